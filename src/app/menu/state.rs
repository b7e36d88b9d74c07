//! Which menu is open, and how the keys move through it.

use super::contents::{MENU_COUNT, MenuEntry, entries};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::stack::LayerStack;
use crate::app::widgets::{ArrowKey, KeyPress};

/// Opens the first menu.
pub const MENU_KEY: KeyPress = KeyPress::Function(10);

#[derive(Default)]
pub struct MenuBar {
    pub(super) open: Option<usize>,
    /// The index of the highlighted entry in the open menu.
    pub(super) highlighted: Option<usize>,
}

#[derive(Clone)]
pub enum MenuMessage {
    Toggle(usize),
    /// The pointer has entered a menu's title.
    Hover(usize),
    /// The indices of a menu and of its entry.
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
        use {ArrowKey::*, KeyPress::*};
        let commands = |menu| {
            let entries = entries(menu, layers, context).into_iter();
            entries.map(MenuEntry::into_command)
        };
        let enabled = |menu| {
            let commands = commands(menu).enumerate();
            commands.filter_map(|(index, command)| command.and(Some(index)))
        };
        let top_of = |menu: usize| (menu % MENU_COUNT, enabled(menu % MENU_COUNT).next());
        let current = self.highlighted;
        let (menu, entry) = match (self.open, key) {
            (None, _) => top_of(0),
            (_, MENU_KEY | Escape) => return Some(MenuMessage::Close),
            (Some(menu), Enter | Space) => {
                return commands(menu).nth(current?)?.map(MenuMessage::Choose);
            }
            (Some(menu), Arrow(Right) | Tab) => top_of(menu + 1),
            (Some(menu), Arrow(Left) | BackTab) => top_of(menu + MENU_COUNT - 1),
            (Some(menu), Arrow(Down)) => {
                let below = enabled(menu).find(|&next| Some(next) > current);
                (menu, below.or(top_of(menu).1))
            }
            (Some(menu), Arrow(Up)) => {
                let above = enabled(menu).rfind(|&next| Some(next) < current);
                (menu, above.or(enabled(menu).next_back()))
            }
            _ => return None,
        };
        Some(MenuMessage::Highlight(menu, entry))
    }
}
