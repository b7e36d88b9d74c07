//! The menu bar. iced has none of its own.

mod contents;
mod view;

pub(super) use view::{bar, popup};

use super::command::Command;
use super::look::{Arrow, Key};
use super::model;

/// Opens the first menu.
pub(super) const KEY: Key = Key::Function(10);

pub(super) struct Menu {
    title: String,
    entries: Vec<Entry>,
}

enum Entry {
    Item(Item),
    Heading(String),
    Divider,
}

struct Item {
    label: String,
    command: Command,
    is_allowed: bool,
    is_checked: bool,
}

impl Entry {
    fn command(&self) -> Option<Command> {
        match self {
            Self::Item(item) if item.is_allowed => Some(item.command.clone()),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Open {
    menu: usize,
    /// The entry that the pointer or the keys are on.
    entry: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    Toggle(usize),
    /// The pointer has come onto a title.
    Pass(usize),
    Point(Open),
    Close,
}

pub(super) fn update(open: Option<Open>, message: Message) -> Option<Open> {
    let fresh = |menu| Open { menu, entry: None };
    match message {
        Message::Toggle(menu) => open.is_none().then(|| fresh(menu)),
        Message::Pass(menu) => open.map(|_| fresh(menu)),
        Message::Point(open) => Some(open),
        Message::Close => None,
    }
}

pub(super) fn press(open: Option<Open>, key: Key, menus: &[Menu]) -> Option<model::Message> {
    let Open { menu, entry } = open.unwrap_or(Open {
        menu: 0,
        entry: None,
    });
    let usable = |menu: usize| {
        let entries = menus[menu].entries.iter().enumerate();
        entries.filter_map(|(place, entry)| entry.command().and(Some(place)))
    };
    let top_of = |menu: usize| (menu % menus.len(), usable(menu % menus.len()).next());
    let (menu, entry) = match key {
        _ if open.is_none() => top_of(0),
        KEY | Key::Escape => return Some(model::Message::Menu(Message::Close)),
        Key::Enter | Key::Space => {
            return menus[menu]
                .entries
                .get(entry?)?
                .command()
                .map(model::Message::Command);
        }
        Key::Arrow(Arrow::Right) | Key::Tab => top_of(menu + 1),
        Key::Arrow(Arrow::Left) | Key::BackTab => top_of(menu + menus.len() - 1),
        Key::Arrow(Arrow::Down) => (
            menu,
            usable(menu)
                .find(|&next| Some(next) > entry)
                .or(top_of(menu).1),
        ),
        Key::Arrow(Arrow::Up) => {
            let above = usable(menu).rfind(|&next| Some(next) < entry);
            (menu, above.or(usable(menu).next_back()))
        }
        _ => return None,
    };
    Some(model::Message::Menu(Message::Point(Open { menu, entry })))
}
