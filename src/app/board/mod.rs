//! The board, as a canvas. It is told what to show and what may be moved, and judges nothing.

mod aim;
mod backdrop;
mod canvas;
mod drawing;
mod export;
mod layout;
mod round;
mod scene;
mod sketch;
mod teaching;

pub use aim::{Aim, Aimed, Miss};
#[cfg(test)]
pub use canvas::pixel_of;
pub use canvas::{Gesture, view};
pub use export::{png, svg};
pub use scene::{Motion, Scene, Teaching};
