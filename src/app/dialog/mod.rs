//! The dialogs.

mod collection;
mod engines;
mod file_picker;
mod frame;
mod help;
mod network;
mod progress;
mod prompt;
mod start;
mod toss;
mod unfinished;

use iced::Element;

use super::action::{Action, DialogRequest, LayerInput, Prompt};
use super::layer::{AppContext, Layer, layer_enum};
use crate::session::Outbox;

layer_enum!(Dialog, DialogMessage {
    Start(start::StartDialog),
    Toss(toss::TossDialog),
    Network(network::NetworkDialog),
    SystemFile(file_picker::SystemFileDialog),
    FilePicker(file_picker::FilePicker),
    Progress(progress::ProgressDialog),
    Collection(collection::CollectionDialog),
    Unfinished(unfinished::UnfinishedGamesDialog),
    Engines(engines::EnginesDialog),
    Prompt(Prompt),
    Help(help::HelpDialog),
    About(help::AboutDialog),
});

impl Dialog {
    pub fn new(request: DialogRequest, context: AppContext, outbox: Outbox<DialogMessage>) -> Self {
        use DialogMessage as M;
        match request {
            DialogRequest::NewGame(origin) => Self::Start(start::StartDialog::new(origin, context)),
            DialogRequest::Toss(plan) => Self::Toss(toss::TossDialog::new(plan, context)),
            DialogRequest::Network(plan) => Self::Network(network::NetworkDialog::new(
                plan,
                context,
                outbox.map(M::Network),
            )),
            DialogRequest::SystemFile(choice) => {
                Self::SystemFile(file_picker::SystemFileDialog(choice))
            }
            DialogRequest::FilePicker(choice) => Self::FilePicker(file_picker::FilePicker::new(
                choice,
                outbox.map(M::FilePicker),
            )),
            DialogRequest::Progress(request) => Self::Progress(progress::ProgressDialog::new(
                request,
                outbox.map(M::Progress),
            )),
            DialogRequest::Collection(list) => {
                Self::Collection(collection::CollectionDialog::new(list))
            }
            DialogRequest::UnfinishedGames => Self::Unfinished(
                unfinished::UnfinishedGamesDialog::new(context, outbox.map(M::Unfinished)),
            ),
            DialogRequest::Engines => Self::Engines(engines::EnginesDialog),
            DialogRequest::Prompt(prompt) => Self::Prompt(prompt),
            DialogRequest::Help(rule) => Self::Help(help::HelpDialog::Game(rule)),
            DialogRequest::About => Self::About(help::AboutDialog),
        }
    }

    pub fn is_visible(&self) -> bool {
        !matches!(self, Self::Progress(progress) if !progress.is_visible)
    }

    /// Whether it stays open when a network game begins.
    pub fn stays_open_on_new_game(&self) -> bool {
        match self {
            Self::Prompt(prompt) => prompt.on_confirm.is_empty(),
            other => matches!(other, Self::Toss(_)),
        }
    }
}
