//! The inputs that screens and dialogs receive, and the actions that they ask of the model.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use iced::Task;
use iced::widget::{Id, operation};

use super::board::BoardScene;
use super::command::Command;
use super::print::Diagram;
use super::sound::Sound;
use super::widgets::KeyPress;
use crate::coach::{Drill, PathStep};
use crate::database::{GameFilter, PlayerProfile};
use crate::net::{ConnectionMethod, Handshake, PeerId};
use crate::play::{Event, Hand, Study, TossResult};
use crate::players::HistoryEdit;
use crate::record::{Assist, Format, PlayerName, Record};
use crate::rules::{Coded, GameKind, Position, Rule, Symmetry};
use crate::session::{JobContext, NewGameSpec, Outbox};
use crate::store::{
    AppDirs, BoardTheme, FileError, GameCollection, OpenedGame, Settings, SourceFile,
    StudyAutosave, StudyFile,
};
use crate::text::Language;

/// What comes to a screen or a dialog from outside its own view.
#[derive(Clone)]
pub enum LayerInput {
    Key(KeyPress),
    Command(Command),
    /// The layer has come to the front.
    Shown,
    Hidden,
    StatusText(String),
    /// The history has changed, or another player has been chosen.
    HistoryChanged,
    /// The system's file dialog has closed.
    FileDialogClosed,
    NoFileDialog,
    /// The chosen file has been opened, saved or added.
    FileDone,
    EngineAdded(PlayerName),
    GamesImported,
    CollectionSaved(GameCollection),
    /// For the study to merge into its tree.
    Merge(Box<Record>),
    TossResult(TossResult),
    /// The player across the network waits for the user.
    OpponentWaiting,
    /// The user has agreed to lose the changes to a study.
    DiscardChanges,
    /// The user wants a study saved before these actions.
    SaveChanges(DeferredActions),
}

/// Actions that wait for something. All clones share them, and they run at most once.
#[derive(Clone, Default)]
pub struct DeferredActions(Arc<Mutex<Vec<Action>>>);

impl DeferredActions {
    pub fn new(actions: Vec<Action>) -> Self {
        Self(Arc::new(Mutex::new(actions)))
    }

    pub fn take(&self) -> Vec<Action> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub enum Action {
    Command(Command),
    Play(Event),
    MarkAssisted(Assist),
    StartGame(Box<OpenedGame>),
    Network(NetworkAction),
    /// Closes the screen or dialog that returns it.
    Close,
    OpenScreen(ScreenRequest),
    OpenDialog(DialogRequest),
    /// Goes to every screen and dialog.
    Broadcast(LayerInput),
    /// Goes to the status bar of the screen in front.
    StatusText(String),
    Sound(Sound),
    ChooseFile(FilePurpose),
    UseFile(FilePurpose, PathBuf),
    ChangeSettings(SettingsChange),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    EditHistory(HistoryEdit),
    /// Runs on the writer thread, in order with the other saves.
    Write(WriteTask),
    RunTask(Task<Action>),
    Resume(DeferredActions),
    RetryFailedJobs,
    AddedToDesktopMenu,
    /// A game that the user watches has been paused, or goes on.
    PauseChanged,
    SaveAndQuit,
    /// Exits once the writer thread has finished its queue.
    Exit,
}

pub type SettingsChange = Box<dyn Fn(&mut Settings) + Send>;
pub type WriteTask = Box<dyn FnOnce(&AppDirs) -> Result<Vec<Action>, FileError> + Send>;

pub enum NetworkAction {
    Connect(Box<Handshake>, ConnectionMethod),
    Join,
    Admit(PeerId, bool),
    ChooseHand(Hand),
    SendChat(String),
    Disconnect,
}

pub enum ScreenRequest {
    Study(Box<StudyRequest>),
    /// The lessons for the game of this rule.
    Lessons(Rule),
    PathStep(&'static PathStep),
    Puzzle(Rule),
    DailyPuzzle(GameKind),
    /// A reviewed game, the plies of its mistakes, and an outbox that is sent each ply as it is tried.
    RetryMistakes(Box<Record>, Vec<usize>, Outbox<usize>),
    /// A collection's games, and the indices of those to solve.
    Problems(Arc<[Record]>, Arc<[usize]>),
    Drill(Box<Drill>, PlayerName),
    Statistics,
}

pub struct StudyRequest {
    pub record: Record,
    pub tab: StudyTab,
    pub is_setting_up: bool,
    /// The file that the record comes from, with its other games.
    pub source: Option<CollectionListState>,
    /// A position of the record to go to, how it was turned on the screen, and the explorer's filter.
    pub shown: Option<(Position, Symmetry, GameFilter)>,
    /// A study that was left open, which takes the place of the record.
    pub resumed: Option<(Study, Option<StudyFile>, Arc<StudyAutosave>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyTab {
    Notes,
    Analysis,
    Explorer,
    Review,
}

/// A file's games, with the search text and the page of the dialog that lists them.
#[derive(Clone)]
pub struct CollectionListState {
    pub collection: GameCollection,
    pub query: String,
    pub page: usize,
    /// The index of the game that is being studied.
    pub opened: Option<usize>,
}

impl CollectionListState {
    pub fn new(collection: GameCollection) -> Self {
        Self {
            collection,
            query: String::new(),
            page: 0,
            opened: None,
        }
    }
}

pub enum DialogRequest {
    /// Holds the game to continue from, if any.
    NewGame(Option<Box<Record>>),
    /// Without a plan, it is the toss of a network game.
    Toss(Option<NewGameSpec>),
    Network(NewGameSpec),
    /// Shown while the system's file dialog is open.
    SystemFile(FileDialogRequest),
    FilePicker(FileDialogRequest),
    Progress(ProgressDialogRequest),
    Collection(CollectionListState),
    /// With the file of its game.
    Diagram(Box<Diagram>, Option<PathBuf>),
    /// The filter and the rule to change, and where the new ones go.
    GameFilter(GameFilter, Rule, Outbox<(GameFilter, Rule)>),
    PlayerProfile(Box<PlayerProfile>),
    UnfinishedGames,
    /// The new player is then chosen for this place in the start dialog.
    AddPlayer(usize),
    EditPlayer(PlayerName),
    Engines,
    Prompt(Prompt),
    Help(Rule),
    About,
}

/// A job that the user waits for, and can cancel.
pub struct ProgressDialogRequest {
    pub title: String,
    /// Shown in place of a progress bar.
    pub text: Option<String>,
    pub work: Arc<ProgressWork>,
}

pub type ProgressWork = dyn Fn(&JobContext<f32>) -> Result<Vec<Action>, FileError> + Send + Sync;

/// A notice, a choice, or a question before something that cannot be undone.
pub struct Prompt {
    pub title: String,
    pub text: String,
    /// The label of the button that confirms. A notice has none.
    pub confirm: Option<String>,
    pub on_confirm: Vec<Action>,
    pub on_cancel: Vec<Action>,
    /// Off by default, so that Enter never destroys anything.
    pub is_confirmed_by_enter: bool,
    /// Further buttons, each with its label.
    pub choices: Vec<(String, Vec<Action>)>,
    /// The index of the choice that stands out, and that Enter takes.
    pub default_choice: Option<usize>,
}

#[derive(Clone)]
pub struct FileDialogRequest {
    pub purpose: FilePurpose,
    pub folder: PathBuf,
    pub name: String,
}

/// What a file is being chosen for. It holds all that is to be written, so the choice can be
/// carried out whatever is on the screen by then.
#[derive(Clone)]
pub enum FilePurpose {
    Open,
    AddEngine,
    Save(Box<SaveRequest>),
    ExportHistory,
    /// A picture of the board, with its extension and the file of its game.
    ExportImage(Box<BoardScene>, BoardTheme, &'static str, Option<PathBuf>),
    /// A diagram or a worksheet, with its extension and the file of its games.
    Print(Arc<[u8]>, &'static str, Option<PathBuf>),
    /// With the rule for games that name none.
    Import(Rule),
    /// With the study's start.
    Merge(Box<Position>),
    SaveCollection(Arc<[Record]>),
    AddToCollection(Box<Record>),
}

impl FilePurpose {
    /// The extension of the file to be made, or `None` if an existing one is to be chosen.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Save(request) => Some(request.format.unwrap_or(Format::Wuzi).code()),
            Self::SaveCollection(_) => Some(Format::Wuzi.code()),
            Self::ExportHistory => Some("csv"),
            Self::ExportImage(.., extension, _) | Self::Print(_, extension, _) => Some(extension),
            Self::Open
            | Self::AddEngine
            | Self::Import(_)
            | Self::Merge(_)
            | Self::AddToCollection(_) => None,
        }
    }
}

/// A game or a study, as it is to be saved.
#[derive(Clone)]
pub struct SaveRequest {
    pub record: Record,
    pub file: Option<SourceFile>,
    /// The format that the user has chosen, knowing what it leaves out.
    pub format: Option<Format>,
    pub is_study: bool,
    /// Notified after a lossless save to a file that later saves may overwrite.
    pub on_saved: Outbox<(Record, SourceFile)>,
}

impl Action {
    pub fn change_settings(change: impl Fn(&mut Settings) + Send + 'static) -> Self {
        Self::ChangeSettings(Box::new(change))
    }

    pub fn write(
        write: impl FnOnce(&AppDirs) -> Result<Vec<Self>, FileError> + Send + 'static,
    ) -> Self {
        Self::Write(Box::new(write))
    }

    /// Also selects the field's text.
    pub fn focus_field(field: Id) -> Self {
        Self::RunTask(operation::focus(field.clone()).chain(operation::select_all(field)))
    }

    pub fn read_clipboard(then: fn(String) -> Command) -> Self {
        let pasted = move |text: Option<String>| Self::Command(then(text.unwrap_or_default()));
        Self::RunTask(iced::clipboard::read().map(pasted))
    }

    pub fn open_study(record: Record, tab: StudyTab) -> Self {
        StudyRequest::new(record, tab).into()
    }

    /// Runs `work` behind a progress dialog.
    pub fn open_progress_dialog(
        title: String,
        text: Option<String>,
        work: Arc<ProgressWork>,
    ) -> Self {
        let request = ProgressDialogRequest { title, text, work };
        Self::OpenDialog(DialogRequest::Progress(request))
    }

    /// Starts the planned game, with the toss first if there is to be one.
    pub fn toss_or_start_game(plan: NewGameSpec) -> Vec<Self> {
        match plan.pick_side_choice_winner(&mut fastrand::Rng::new()) {
            Some(chosen) => Self::start_game_with_side_choice_winner(&plan, chosen),
            None => vec![Self::OpenDialog(DialogRequest::Toss(Some(plan)))],
        }
    }

    pub fn start_game_with_side_choice_winner(plan: &NewGameSpec, chosen: usize) -> Vec<Self> {
        let record = plan.to_record(chosen, &mut fastrand::Rng::new());
        let start = Self::StartGame(Box::new(record.into()));
        vec![start, Self::Sound(Sound::NewGame)]
    }
}

impl StudyRequest {
    pub fn to_set_up(record: Record) -> Self {
        Self {
            is_setting_up: true,
            ..Self::new(record, StudyTab::Notes)
        }
    }

    pub fn new(record: Record, tab: StudyTab) -> Self {
        Self {
            record,
            tab,
            is_setting_up: false,
            source: None,
            shown: None,
            resumed: None,
        }
    }
}

impl From<Prompt> for Action {
    fn from(prompt: Prompt) -> Self {
        Self::OpenDialog(DialogRequest::Prompt(prompt))
    }
}

impl From<StudyRequest> for Action {
    fn from(request: StudyRequest) -> Self {
        Self::OpenScreen(ScreenRequest::Study(request.into()))
    }
}
