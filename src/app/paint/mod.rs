//! Pictures, painted at the very size in pixels at which they are shown.
//!
//! The software renderer is quick and sharp only with images that it need not stretch, and it
//! repaints every shape in every frame. So all that is not a box or a line of text is an image.

mod emblem;
mod fonts;
mod hand;
mod icon;
mod marks;
mod material;
mod pen;
mod sprite;
mod stone;
mod wood;

pub use emblem::logo;
pub use fonts::{FONT, has_chinese_font};
pub use icon::Icon;
pub use marks::{Mark, ink_of};
pub use material::Material;
pub use pen::Pen;
pub use sprite::{Sprite, Sprites, rgba};
pub use wood::{Outline, plank};
