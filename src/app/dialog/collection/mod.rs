//! The games of a file: to search, to edit, and to use as problems.

mod state;
mod view;

use iced::Element;

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::layer::{AppContext, Layer};
pub use state::CollectionDialog;
use state::Message;

impl Layer for CollectionDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        let first = self.shown().next().filter(|_| !self.is_editing);
        match input {
            LayerInput::Shown => Some(Message::Shown),
            LayerInput::CollectionSaved(saved) => Some(Message::Saved(saved)),
            _ if self.new_title.is_some() => {
                enter_or_escape(&input, Message::SetTitle, Message::Retitle(None))
            }
            _ => enter_or_escape(&input, first.map(Message::Open), Some(Message::Close))?,
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        view::view(self, context.ui)
    }
}
