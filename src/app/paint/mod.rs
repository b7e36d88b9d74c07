//! Paints images at exactly the size in pixels at which they are shown.
//!
//! The software renderer is quick and sharp only with images that it need not stretch, and it
//! repaints every shape in every frame. So all that is not a box or a line of text is an image.

mod board_colors;
mod fonts;
mod icon;
mod logo;
mod marks;
mod painter;
mod sprite;
mod stone;
mod toss_hand;
mod wood;

pub use board_colors::BoardColors;
pub use fonts::{FONT, has_font_for, text_outline, use_character_forms_of};
pub use icon::Icon;
pub use logo::app_logo;
pub use marks::{Mark, grade_color};
pub use painter::Painter;
pub use sprite::{SpriteCache, SpriteKind, png_bytes, rgba_bytes};
pub use stone::smoothstep;
pub use wood::{BoardOutline, wooden_board};
