//! The statistics: a page for each player, and the best times.

mod best_times;
mod chart;
mod profile;
mod section;
mod state;
mod view;

use iced::Element;

use crate::app::action::{Action, Input};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use crate::app::look::{Arrow, Key};
use state::Message;
pub use state::StatisticsScreen;

impl Layer for StatisticsScreen {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        Some(match input {
            Input::Key(Key::Escape) if self.is_renaming() => Message::Edit(None),
            Input::Key(Key::Escape) | Input::Command(Command::CloseStudy) | Input::WantedInGame => {
                Message::Close
            }
            Input::Key(Key::Arrow(Arrow::Up)) => Message::Scroll(-80.0),
            Input::Key(Key::Arrow(Arrow::Down)) => Message::Scroll(80.0),
            Input::HistoryChanged => Message::HistoryChanged,
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        view::view(self, context)
    }
}
