//! The colours, the type and the controls that every screen is made of.

mod controls;
mod focus;
mod keyed;
mod palette;
mod pointer;
mod stage;
mod status;
mod style;

pub use controls::Weight;
pub use focus::{FRONT, step_focus, unfocus};
pub use keyed::{Arrow, Key, Keyed};
pub use palette::{DARK, LIGHT, Palette, STARK_DARK, STARK_LIGHT};
pub use status::Status;
pub use style::{BODY, Look, boxed, edge, sheet, shortened};
