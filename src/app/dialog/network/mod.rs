//! The network dialog: hosting, inviting and joining, until the game begins.

mod state;
mod view;

use iced::Element;

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use state::Message;
pub use state::NetworkDialog;

impl Layer for NetworkDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Shown => Some(Message::Shown),
            LayerInput::Command(Command::Paste) => Some(Message::Paste),
            LayerInput::Command(Command::Pasted(text)) => Some(Message::Type(
                Vec::from_iter(text.split_whitespace()).join(" "),
            )),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        self.current_page(context)
    }
}
