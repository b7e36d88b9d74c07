//! The screen on which games are played: the board, the side panel and the status bar.

mod banner;
mod card_parts;
mod chat;
mod coach;
mod notice;
mod panel;
mod result;
mod state;
mod status;

use iced::Element;

use super::file_commands;
use crate::app::action::{Action, LayerInput};
use crate::app::board;
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use state::Message;
pub use state::{GameScreen, Message as GameMessage};

impl Layer for GameScreen {
    type Message = Message;

    fn message_for(&self, input: LayerInput, context: AppContext) -> Option<Message> {
        Some(match input {
            LayerInput::Key(key) => Message::Key(key),
            LayerInput::Command(command) if accepts_command(&command, context) => {
                Message::Command(command)
            }

            LayerInput::Hidden => Message::Hidden,
            LayerInput::HistoryChanged => Message::HistoryChanged,
            LayerInput::StatusText(text) => Message::StatusText(text),
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        self.handle(message, context)
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let board = board::view(self.scene(context), context.ui).map(Message::Board);
        let (panel, status) = (panel::view(self, context), status::view(self, context));
        context.ui.board_screen_layout(board, panel, status)
    }
}

fn accepts_command(command: &Command, context: AppContext) -> bool {
    match command {
        Command::Play(event) => context.game.allows(event.clone()),
        Command::PlayAgain | Command::PlayAgainst(_) => true,
        Command::Study | Command::Analyse | Command::Explore => context.allows_study(),
        Command::Review => context.allows_study() && context.game.board.plies() > 0,
        other => file_commands::accepts_command(other, context),
    }
}
