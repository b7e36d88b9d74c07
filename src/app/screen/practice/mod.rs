//! The screen on which a move is to be found: in a puzzle, a lesson, or one's own game.

mod panel;
mod state;
mod view;

use iced::Element;

use crate::app::action::{Action, Input};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use crate::coach::Stage;
use crate::play::Event;
use state::Message;
pub use state::{PracticeScreen, Source};

impl Layer for PracticeScreen {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        let is_wrong = matches!(self.exercise.stage(), Stage::Wrong(..));
        let has_help = is_wrong || self.exercise.next_help().is_some();
        Some(match input {
            Input::Key(key) => Message::Key(key),
            Input::Command(Command::Play(Event::Hint)) if has_help => Message::Help,
            Input::Command(Command::Play(Event::Undo)) if is_wrong => Message::TakeBack,
            Input::Command(Command::CloseStudy) | Input::WantedInGame => Message::Close,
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
