//! The screen on which a record is browsed, edited, analysed and reviewed.

mod analysis;
mod analysis_view;
mod board_input;
mod chart;
mod commands;
mod explorer;
mod explorer_view;
mod message;
mod notices;
mod panel;
mod review;
mod review_view;
mod state;
mod tree_graph;
mod update;
mod view;

use iced::Element;

use super::file_commands;
use crate::app::action::{Action, LayerInput, StudyTab};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::play::{Event, StudyChange, StudyEdit};
use crate::record::Assist;
use crate::rules::{Color, Move, Symmetry};
use explorer::ExplorerMessage;
use message::{EditTool, Message};
pub use state::StudyScreen;

impl Layer for StudyScreen {
    type Message = Message;

    fn message_for(&self, input: LayerInput, context: AppContext) -> Option<Message> {
        let game = self.study.game();
        Some(match input {
            LayerInput::Key(key) => Message::Key(key),
            LayerInput::Shown => Message::Shown(true),
            LayerInput::Hidden => Message::Shown(false),
            LayerInput::StatusText(text) => Message::StatusText(text),
            LayerInput::GamesImported | LayerInput::HistoryChanged => {
                Message::Explorer(ExplorerMessage::Refresh)
            }
            LayerInput::CollectionSaved(collection) => Message::CollectionSaved(collection),
            LayerInput::Merge(other) => Message::Merge(other),
            LayerInput::OpponentWaiting => Message::OpponentWaiting,
            LayerInput::DiscardChanges => {
                Message::Change(StudyChange::Saved(self.study.revision()))
            }
            LayerInput::SaveChanges(then) => Message::SaveThen(then),
            LayerInput::Command(command) => match command {
                Command::Play(Event::Undo) if self.study.can_undo() => {
                    Message::Change(StudyChange::Undo)
                }
                Command::Play(Event::Redo) if self.study.can_redo() => {
                    Message::Change(StudyChange::Redo)
                }
                Command::SetResult(result) => Message::edit(StudyEdit::Result(result)),
                Command::SetUp if context.allows_study() => {
                    Message::Tool(EditTool::Stone(Color::Black))
                }
                Command::Review if self.tab == StudyTab::Review && !self.reviewer.is_active => {
                    Message::ReviewAgain
                }
                Command::Play(Event::Move(Move::PASS))
                    if game.legal_moves().contains(&Move::PASS) =>
                {
                    Message::Play(Move::PASS)
                }
                Command::Analyse => Message::SelectTab(StudyTab::Analysis),
                Command::Explore => Message::SelectTab(StudyTab::Explorer),
                Command::RotateBoard => Message::Turn(Symmetry::CLOCKWISE),
                Command::FlipBoard => Message::Turn(Symmetry::LEFT_TO_RIGHT),
                Command::MergeFile
                | Command::MergeClipboard
                | Command::MergeText(_)
                | Command::AddToCollection
                | Command::Drill => Message::Command(command),
                Command::Review => Message::SelectTab(StudyTab::Review),
                Command::SetRule(rule) if !rule.is_watermelon() => Message::ChangeRule(rule),
                Command::PlayFromHere if !game.is_over() => Message::PlayFromHere,
                Command::CloseStudy => Message::Close,
                _ if file_commands::accepts_command(&command, context) => Message::Command(command),
                _ => return None,
            },
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let start = self.start().clone();
        let mut actions = match message {
            Message::Command(command) => commands::run(self, command, Default::default(), context),
            Message::SaveThen(then) => commands::run(self, Command::Save, then, context),
            other => self.handle(other, context),
        };
        if *self.start() != start {
            self.reviewer.drop_job();
        }
        actions.extend(self.sync_with_position(context));
        if self.reveals_running_game(context) {
            actions.push(Action::MarkAssisted(Assist::Hint));
        }
        // First, since another action may close the study or quit.
        self.autosave_changes().into_iter().chain(actions).collect()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        view::view(self, context)
    }
}
