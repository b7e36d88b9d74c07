//! What every screen and dialog has in common.

use iced::Element;

use super::action::{Action, LayerInput};
use super::widgets::Ui;
use crate::play::GameRef;
use crate::players::Roster;
use crate::record::PlayerName;
use crate::session::{EngineRunner, Session};
use crate::store::Settings;
use crate::text::Language;

/// A screen or a dialog.
pub trait Layer {
    type Message;

    /// `None` if the layer ignores the input. Menus grey out the commands that no layer accepts.
    fn message_for(&self, input: LayerInput, context: AppContext) -> Option<Self::Message>;

    fn update(&mut self, message: Self::Message, context: AppContext) -> Vec<Action>;

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Self::Message>;
}

/// The parts of the model that a screen or dialog may read.
#[derive(Clone, Copy)]
pub struct AppContext<'a> {
    pub game: GameRef<'a>,
    pub session: &'a Session,
    pub engine: &'a EngineRunner,
    pub settings: &'a Settings,
    /// `None` follows the system.
    pub chosen_language: Option<Language>,
    /// Whether the desktop's menu of applications lacks Wuzi.
    pub is_missing_from_menu: bool,
    pub ui: Ui,
}

impl<'a> AppContext<'a> {
    /// Study would be cheating during a network game.
    pub fn allows_study(self) -> bool {
        self.session.net_game().is_none() || self.game.is_over()
    }

    pub fn roster(self) -> &'a Roster {
        self.session.history.contents.roster()
    }

    /// The two people of the start dialog.
    pub fn chosen_players(self) -> [PlayerName; 2] {
        self.settings
            .new_game
            .people(self.ui.language.default_player_names())
    }

    /// The player whose lessons, puzzles, language and text size are shown.
    pub fn current_player(self) -> PlayerName {
        let [first, _] = self.chosen_players();
        first
    }

    /// The chosen and the most recent players, in alphabetical order.
    pub fn players_to_offer(self, chosen: &PlayerName, count: usize) -> Vec<PlayerName> {
        let recent = self.roster().recent_names(count);
        let mut names = vec![chosen.clone()];
        for name in self.settings.new_game.names.iter().flatten().chain(recent) {
            if names.len() < count && !names.contains(name) {
                names.push(name.clone());
            }
        }
        names.sort_by_cached_key(PlayerName::match_key);
        names
    }
}

/// Declares an enum of layers and an enum of their messages, and makes the first a layer itself.
macro_rules! layer_enum {
    ($name:ident, $message:ident { $($variant:ident($layer:ty),)* }) => {
        #[allow(clippy::large_enum_variant)]
        pub enum $name { $($variant($layer),)* }

        #[allow(clippy::large_enum_variant)]
        pub enum $message { $($variant(<$layer as Layer>::Message),)* }

        impl Layer for $name {
            type Message = $message;

            fn message_for(&self, input: LayerInput, context: AppContext) -> Option<$message> {
                match self { $(Self::$variant(layer) => layer.message_for(input, context).map($message::$variant),)* }
            }

            fn update(&mut self, message: $message, context: AppContext) -> Vec<Action> {
                match (self, message) {
                    $((Self::$variant(layer), $message::$variant(message)) => layer.update(message, context),)*
                    _ => unreachable!("a message is addressed to the layer that made it"),
                }
            }

            fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, $message> {
                match self { $(Self::$variant(layer) => layer.view(context).map($message::$variant),)* }
            }
        }
    };
}
pub(super) use layer_enum;
