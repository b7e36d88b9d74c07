//! The menu bar. iced has none of its own.

mod contents;
mod state;
mod view;

pub use state::{MENU_KEY, MenuBar, MenuMessage};
