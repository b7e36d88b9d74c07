//! The start dialog: what to play, and against whom.

mod lines;
mod players;
mod state;
mod view;

use iced::Element;

use super::frame::enter_or_escape;
use crate::app::action::{Action, Input};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use state::Message;
pub use state::StartDialog;

impl Layer for StartDialog {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        match input {
            Input::Shown | Input::HistoryChanged => Some(Message::Refresh),
            Input::EngineAdded(name) => Some(Message::EngineAdded(name)),
            Input::Command(Command::Rules) => Some(Message::Rules),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        self.form(context.look)
    }
}
