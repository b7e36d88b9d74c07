//! The screen on which a record is walked and edited.

mod analysis;
mod chart;
mod graph;
mod message;
mod panel;
mod review;
mod review_view;
mod state;
mod view;

use iced::Element;

use super::document;
use crate::app::action::StudyPage;
use crate::app::action::{Action, Input};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use crate::play::Event;
use crate::rules::Move;
use message::Message;
pub use state::StudyScreen;

impl Layer for StudyScreen {
    type Message = Message;

    fn input(&self, input: Input, context: Context) -> Option<Message> {
        let game = self.study.game();
        Some(match input {
            Input::Key(key) => Message::Key(key),
            Input::Shown => Message::Shown(true),
            Input::Hidden => Message::Shown(false),
            Input::Notice(words) => Message::Notice(words),
            Input::WantedInGame => Message::WantedInGame,
            Input::DiscardChanges => Message::DiscardChanges,
            Input::Command(command) => match command {
                Command::Play(Event::Undo) if self.study.can_restore() => Message::Restore,
                Command::Play(Event::Move(Move::PASS)) if game.moves().contains(&Move::PASS) => {
                    Message::Play(Move::PASS)
                }
                Command::Analyse => Message::Page(StudyPage::Analysis),
                Command::Review => Message::Page(StudyPage::Review),
                Command::Rule(rule) if !rule.is_watermelon() => Message::JudgeBy(rule),
                Command::PlayFromHere if !game.is_over() => Message::PlayFromHere,
                Command::CloseStudy => Message::Close,
                _ if document::takes(&command, context) => Message::Command(command),
                _ => return None,
            },
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        let mut actions = self.handle(message, context);
        actions.extend(self.follow_the_position(context));
        actions
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        view::view(self, context)
    }
}
