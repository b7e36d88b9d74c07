//! The statistics: everybody's table, a page for each player, and the best times.

mod best_times;
mod chart;
mod everybody;
mod past_games;
mod profile;
mod section;
mod state;
mod view;

use iced::Element;

use crate::app::action::{Action, LayerInput};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::{ArrowKey, KeyPress};
use state::Message;
pub use state::StatisticsScreen;

impl Layer for StatisticsScreen {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        Some(match input {
            LayerInput::Key(KeyPress::Escape)
            | LayerInput::Command(Command::CloseStudy)
            | LayerInput::OpponentWaiting => Message::Close,
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Up)) => Message::Scroll(-80.0),
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Down)) => Message::Scroll(80.0),
            LayerInput::HistoryChanged => Message::HistoryChanged,
            LayerInput::StatusText(text) => Message::Notice(text),
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        Vec::from_iter(self.handle(message, context))
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        view::view(self, context)
    }
}
