//! The screen on which games are played: the board, the side panel and the status bar.

mod banner;
mod chat;
mod coach;
mod notice;
mod panel;
mod state;
mod status;

use iced::Element;

use super::document;
use crate::app::action::{Action, Input};
use crate::app::board;
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use state::Message;
pub use state::{GameScreen, Message as GameMessage};

impl Layer for GameScreen {
    type Message = Message;

    fn input(&self, input: Input, context: Context) -> Option<Message> {
        Some(match input {
            Input::Key(key) => Message::Key(key),
            Input::Command(command) if takes(&command, context) => Message::Command(command),
            Input::Shown => Message::Shown,
            Input::Hidden => Message::Hidden,
            Input::HistoryChanged => Message::HistoryChanged,
            Input::Notice(words) => Message::Notice(words),
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let board = board::view(self.scene(context), context.look).map(Message::Board);
        context.look.stage(
            board,
            panel::view(self, context),
            status::view(self, context),
        )
    }
}

fn takes(command: &Command, context: Context) -> bool {
    match command {
        Command::Play(event) => context.game.allows(event.clone()),
        Command::PlayAgain => true,
        Command::Study | Command::Analyse => context.allows_study(),
        Command::Review => context.allows_study() && context.game.board.plies() > 0,
        other => document::takes(other, context),
    }
}
