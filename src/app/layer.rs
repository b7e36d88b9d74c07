//! What every screen and dialog has in common.

use iced::Element;

use super::action::{Action, LayerInput};
use super::widgets::Ui;
use crate::play::GameRef;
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
    pub ui: Ui,
}

impl AppContext<'_> {
    /// Study would be cheating during a network game.
    pub fn allows_study(self) -> bool {
        self.session.net_game().is_none() || self.game.is_over()
    }

    /// The first name in the new-game dialog.
    pub fn current_player(self) -> PlayerName {
        let [usual, _] = self.ui.language.default_player_names();
        self.settings.new_game.names[0].clone().unwrap_or(usual)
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
