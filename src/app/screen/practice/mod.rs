//! The screen on which a move is to be found: in a puzzle, a lesson, or one's own game.

mod heading;
mod panel;
mod source;
mod state;
mod view;

use iced::Element;

use crate::app::action::{Action, LayerInput};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::coach::ExerciseState;
use crate::play::Event;
pub use source::ExerciseSource;
use state::Message;
pub use state::PracticeScreen;

impl Layer for PracticeScreen {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        let is_wrong = matches!(self.exercise.state(), ExerciseState::Wrong(..));
        let has_help = is_wrong || self.exercise.next_hint_level().is_some();
        Some(match input {
            LayerInput::Key(key) => Message::Key(key),
            LayerInput::Command(Command::Play(Event::Hint)) if has_help => Message::Hint,
            LayerInput::Command(Command::Play(Event::Undo)) if is_wrong => Message::TakeBack,
            LayerInput::Command(Command::CloseStudy) | LayerInput::OpponentWaiting => {
                Message::Close
            }
            LayerInput::Shown | LayerInput::HistoryChanged => Message::Refresh,
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        view::view(self, context)
    }
}
