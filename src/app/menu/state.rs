//! Which menu is open, and how the keys move through it.

use super::contents::{MenuEntry, TITLES, entries};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::stack::LayerStack;
use crate::app::widgets::{ArrowKey, KeyPress};

/// Opens the first menu.
pub const MENU_KEY: KeyPress = KeyPress::Function(10);

#[derive(Default)]
pub struct MenuBar {
    pub(super) open: Option<usize>,
    /// The entry that the pointer or the keys are on.
    pub(super) highlighted: Option<usize>,
}

#[derive(Clone)]
pub enum MenuMessage {
    Toggle(usize),
    /// The pointer has come onto a title.
    Hover(usize),
    /// A menu, and an entry of it.
    Highlight(usize, Option<usize>),
    Choose(Command),
    Close,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn update(&mut self, message: MenuMessage) {
        (self.open, self.highlighted) = match message {
            MenuMessage::Toggle(menu) => (self.open.is_none().then_some(menu), None),
            MenuMessage::Hover(menu) => (self.open.and(Some(menu)), None),
            MenuMessage::Highlight(menu, entry) => (Some(menu), entry),
            MenuMessage::Choose(_) | MenuMessage::Close => (None, None),
        };
    }

    pub fn message_for_key(
        &self,
        key: KeyPress,
        layers: &LayerStack,
        context: AppContext,
    ) -> Option<MenuMessage> {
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
            (_, MENU_KEY | KeyPress::Escape) => return Some(MenuMessage::Close),
            (Some(menu), KeyPress::Enter | KeyPress::Space) => {
                return commands(menu)
                    .nth(self.highlighted?)?
                    .map(MenuMessage::Choose);
            }
            (Some(menu), KeyPress::Arrow(ArrowKey::Right) | KeyPress::Tab) => top_of(menu + 1),
            (Some(menu), KeyPress::Arrow(ArrowKey::Left) | KeyPress::BackTab) => {
                top_of(menu + TITLES.len() - 1)
            }
            (Some(menu), KeyPress::Arrow(ArrowKey::Down)) => (
                menu,
                usable(menu)
                    .find(|&next| Some(next) > self.highlighted)
                    .or(top_of(menu).1),
            ),
            (Some(menu), KeyPress::Arrow(ArrowKey::Up)) => {
                let above = usable(menu).rfind(|&next| Some(next) < self.highlighted);
                (menu, above.or(usable(menu).next_back()))
            }
            _ => return None,
        };
        Some(MenuMessage::Highlight(menu, entry))
    }
}
