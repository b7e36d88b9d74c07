//! The application menu of macOS. The default one's Quit ends the program at once, with saves
//! still in the queue; this one's is a message like any other.

use std::sync::Arc;

use iced::{Task, window};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use super::command::Command;
use crate::session::Outbox;

pub fn install<T: Send + 'static>(quit_label: String, outbox: Outbox<Command>) -> Task<T> {
    MenuEvent::set_event_handler(Some(Arc::new(move |_| outbox.send(Command::Quit))));
    // The menu must be set on the main thread, after the window has set the default one.
    let on_main_thread = move |id| {
        let quit_label = quit_label.clone();
        window::run(id, move |_| drop(set_menu(&quit_label)))
    };
    window::latest().and_then(on_main_thread).discard()
}

fn set_menu(quit_label: &str) -> muda::Result<()> {
    let application = Submenu::with_items(
        "Wuzi",
        true,
        &[
            &PredefinedMenuItem::hide(None),
            &PredefinedMenuItem::hide_others(None),
            &PredefinedMenuItem::separator(),
            &MenuItem::new(quit_label, true, "Cmd+Q".parse().ok()),
        ],
    )?;
    let menu = Menu::with_items(&[&application])?;
    menu.init_for_nsapp();
    // It lasts as long as the program.
    std::mem::forget(menu);
    Ok(())
}
