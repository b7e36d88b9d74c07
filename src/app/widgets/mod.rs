//! The colours, text styles and controls that every screen is built from.

mod avatar;
mod board_screen;
mod controls;
mod focus;
mod keyboard;
mod palette;
mod pointer;
mod result_bar;
mod status_bar;
mod style;

pub use controls::{ButtonKind, adjacent_steps, previous_and_next};
pub use focus::{FOCUS_TRAP, move_focus, unfocus};
pub use keyboard::{ArrowKey, KeyListener, KeyPress};
pub use palette::{CONTRAST_DARK, CONTRAST_LIGHT, DARK, LIGHT, Palette};
pub use status_bar::StatusBarContent;
pub use style::{BODY_SIZE, Ui, canvas_frame, ellipsize, filled_container, thin_border};
