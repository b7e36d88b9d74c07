//! The start dialog: what to play, and against whom.

mod players;
mod rows;
mod state;
mod view;

use iced::Element;

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use state::Message;
pub use state::StartDialog;

impl Layer for StartDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Shown | LayerInput::HistoryChanged => Some(Message::Refresh),
            LayerInput::EngineAdded(name) => Some(Message::EngineAdded(name)),
            LayerInput::Command(Command::ShowRules) => Some(Message::Rules),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        self.form(context)
    }
}
