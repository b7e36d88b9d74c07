//! Which menu is open, and how the keys move through it.

use super::contents::{MenuEntry, TITLES, entries};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::{Arrow, Key};
use crate::app::stack::LayerStack;

/// Opens the first menu.
pub const KEY: Key = Key::Function(10);

#[derive(Default)]
pub struct MenuBar {
    pub(super) open: Option<usize>,
    /// The entry that the pointer or the keys are on.
    pub(super) entry: Option<usize>,
}

#[derive(Clone)]
pub enum MenuMessage {
    Toggle(usize),
    /// The pointer has come onto a title.
    Hover(usize),
    /// A menu, and an entry of it.
    Point(usize, Option<usize>),
    Choose(Command),
    Close,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn update(&mut self, message: MenuMessage) {
        (self.open, self.entry) = match message {
            MenuMessage::Toggle(menu) => (self.open.is_none().then_some(menu), None),
            MenuMessage::Hover(menu) => (self.open.and(Some(menu)), None),
            MenuMessage::Point(menu, entry) => (Some(menu), entry),
            MenuMessage::Choose(_) | MenuMessage::Close => (None, None),
        };
    }

    pub fn press(&self, key: Key, layers: &LayerStack, context: Context) -> Option<MenuMessage> {
        let commands = |menu| {
            entries(menu, layers, context)
                .into_iter()
                .map(MenuEntry::into_command)
        };
        let usable = |menu| {
            commands(menu)
                .enumerate()
                .filter_map(|(index, command)| command.and(Some(index)))
        };
        let top_of = |menu: usize| (menu % TITLES.len(), usable(menu % TITLES.len()).next());
        let (menu, entry) = match (self.open, key) {
            (None, _) => top_of(0),
            (_, KEY | Key::Escape) => return Some(MenuMessage::Close),
            (Some(menu), Key::Enter | Key::Space) => {
                return commands(menu).nth(self.entry?)?.map(MenuMessage::Choose);
            }
            (Some(menu), Key::Arrow(Arrow::Right) | Key::Tab) => top_of(menu + 1),
            (Some(menu), Key::Arrow(Arrow::Left) | Key::BackTab) => top_of(menu + TITLES.len() - 1),
            (Some(menu), Key::Arrow(Arrow::Down)) => (
                menu,
                usable(menu)
                    .find(|&next| Some(next) > self.entry)
                    .or(top_of(menu).1),
            ),
            (Some(menu), Key::Arrow(Arrow::Up)) => {
                let above = usable(menu).rfind(|&next| Some(next) < self.entry);
                (menu, above.or(usable(menu).next_back()))
            }
            _ => return None,
        };
        Some(MenuMessage::Point(menu, entry))
    }
}
