//! The dialogs, and the enum that holds any of them.

mod collection;
mod diagram;
mod engine_options;
mod engines;
mod file_picker;
mod frame;
mod game_filter;
mod help;
mod network;
mod player;
mod player_profile;
mod progress;
mod prompt;
mod start;
mod toss;
mod unfinished;

use iced::Element;

use super::action::{Action, DialogRequest, LayerInput, Prompt};
use super::layer::{AppContext, Layer, layer_enum};
use crate::session::Outbox;
use collection::CollectionDialog;
use diagram::DiagramDialog;
use engines::EnginesDialog;
use file_picker::{FilePicker, SystemDialogPlaceholder};
use game_filter::GameFilterDialog;
use help::{AboutDialog, HelpDialog};
use network::NetworkDialog;
use player::PlayerDialog;
use player_profile::PlayerProfileDialog;
use progress::ProgressDialog;
use start::StartDialog;
use toss::TossDialog;
use unfinished::UnfinishedGamesDialog;

layer_enum!(Dialog, DialogMessage {
    Start(StartDialog),
    Player(PlayerDialog),
    Toss(TossDialog),
    Network(NetworkDialog),
    SystemFile(SystemDialogPlaceholder),
    FilePicker(FilePicker),
    Progress(ProgressDialog),
    Collection(CollectionDialog),
    Diagram(DiagramDialog),
    GameFilter(GameFilterDialog),
    PlayerProfile(PlayerProfileDialog),
    Unfinished(UnfinishedGamesDialog),
    Engines(EnginesDialog),
    Prompt(Prompt),
    Help(HelpDialog),
    About(AboutDialog),
});

impl Dialog {
    pub fn new(request: DialogRequest, context: AppContext, outbox: Outbox<DialogMessage>) -> Self {
        use {DialogMessage as M, DialogRequest as R};
        match request {
            R::NewGame(origin) => Self::Start(StartDialog::new(origin, context)),
            R::AddPlayer(slot) => Self::Player(PlayerDialog::to_add(slot, context)),
            R::EditPlayer(name) => Self::Player(PlayerDialog::to_edit(name, context)),
            R::Toss(plan) => Self::Toss(TossDialog::new(plan, context)),
            R::Network(plan) => {
                Self::Network(NetworkDialog::new(plan, context, outbox.map(M::Network)))
            }
            R::SystemFile(request) => Self::SystemFile(SystemDialogPlaceholder(request)),
            R::FilePicker(request) => {
                Self::FilePicker(FilePicker::new(request, outbox.map(M::FilePicker)))
            }
            R::Progress(request) => {
                Self::Progress(ProgressDialog::new(request, outbox.map(M::Progress)))
            }
            R::Collection(list) => {
                Self::Collection(CollectionDialog::new(list, outbox.map(M::Collection)))
            }
            R::Diagram(diagram, file) => Self::Diagram(DiagramDialog::new(*diagram, file)),
            R::GameFilter(filter, rule, outbox) => {
                Self::GameFilter(GameFilterDialog::new(filter, rule, outbox))
            }
            R::PlayerProfile(profile) => Self::PlayerProfile(PlayerProfileDialog(profile)),
            R::UnfinishedGames => Self::Unfinished(UnfinishedGamesDialog::new(
                context,
                outbox.map(M::Unfinished),
            )),
            R::Engines => Self::Engines(EnginesDialog::default()),
            R::Prompt(prompt) => Self::Prompt(prompt),
            R::Help(rule) => Self::Help(HelpDialog::Game(rule)),
            R::About => Self::About(AboutDialog),
        }
    }

    pub fn is_visible(&self) -> bool {
        !matches!(self, Self::Progress(progress) if !progress.is_visible)
    }

    /// Asked when a network game begins.
    pub fn stays_open_on_new_game(&self) -> bool {
        match self {
            Self::Prompt(prompt) => prompt.on_confirm.is_empty(),
            other => matches!(other, Self::Toss(_)),
        }
    }
}
