//! Hosting, inviting and joining, until the game begins.

mod state;
mod view;

use iced::Element;

use super::frame::enter_or_escape;
use crate::app::action::{Action, Input};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use state::Message;
pub use state::NetworkDialog;

impl Layer for NetworkDialog {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        match input {
            Input::Shown => Some(Message::Shown),
            Input::Command(Command::Paste) => Some(Message::Paste),
            Input::Command(Command::Pasted(text)) => Some(Message::Type(
                Vec::from_iter(text.split_whitespace()).join(" "),
            )),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        self.page(context)
    }
}
