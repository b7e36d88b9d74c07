//! The built-in file picker, for systems without one, and the dialog shown beside the system's.

use std::path::{Path, PathBuf};

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, row, text};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, DialogRequest, FileDialogRequest, FilePurpose, LayerInput};
use crate::app::files::{file_name, with_default_extension};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Icon;
use crate::app::system_dialog::title;
use crate::app::widgets::{ButtonKind, KeyPress, ellipsize};
use crate::record::printable;
use crate::session::{Job, JobMessage, Outbox};
use crate::store;
use crate::text::{Language, Localize, say};

const NAME_FIELD: Id = Id::new("file name");
/// In a larger folder, the other files are reached by typing their names.
const MAX_LISTED: usize = 300;

/// Each path with whether it is a file, folders first; or why the folder cannot be read.
type FolderListing = Result<Vec<(bool, PathBuf)>, String>;

pub struct FilePicker {
    /// Its `name` is the typed text: a file name in the folder, or a whole path.
    request: FileDialogRequest,
    listing: Option<FolderListing>,
    job: Option<Job<FolderListing>>,
    /// Whether the user has been told that the file exists.
    is_warned: bool,
    outbox: Outbox<Message>,
}

/// Shown while the system's dialog is open, to offer the built-in picker if that never appears.
pub struct SystemDialogPlaceholder(pub FileDialogRequest);

#[derive(Clone)]
pub enum Message {
    Shown,
    Listed(JobMessage<FolderListing>),
    Type(String),
    Pick(PathBuf),
    Confirm,
    Close,
}

impl FilePicker {
    pub fn new(request: FileDialogRequest, outbox: Outbox<Message>) -> Self {
        let mut picker = Self {
            request,
            listing: None,
            job: None,
            is_warned: false,
            outbox,
        };
        if !picker.is_saving() {
            picker.request.name.clear();
        }
        picker
    }

    fn is_saving(&self) -> bool {
        self.request.purpose.extension().is_some()
    }

    fn typed_path(&self) -> PathBuf {
        let typed = self.request.name.trim();
        match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.request.folder.join(typed),
        }
    }

    fn open_folder(&mut self, folder: PathBuf, language: Language) {
        // On Windows, a canonical path has a `\\?\` prefix that users do not recognise.
        let absolute = if cfg!(windows) {
            std::path::absolute(&folder)
        } else {
            folder.canonicalize()
        };
        let folder = absolute.unwrap_or(folder);
        let shows_all = matches!(self.request.purpose, FilePurpose::AddEngine);
        (self.request.folder, self.listing) = (folder.clone(), None);
        let outbox = self.outbox.map(Message::Listed);
        self.job = Some(Job::spawn("folder", outbox, move |_| {
            list_folder(&folder, shows_all, language)
        }));
    }
}

impl Layer for FilePicker {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Shown => Some(Message::Shown),
            LayerInput::FileDone => Some(Message::Close),
            LayerInput::Key(KeyPress::Enter) if self.is_warned => None,
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (language, purpose) = (context.ui.language, self.request.purpose.clone());
        match message {
            Message::Shown => {
                self.open_folder(self.request.folder.clone(), language);
                return vec![Action::focus_field(NAME_FIELD)];
            }
            Message::Listed(update) => {
                let listing = self.job.as_mut().and_then(|job| job.receive_result(update));
                self.listing = listing.or(self.listing.take());
                return Vec::new();
            }
            Message::Close => return vec![Action::Close],
            Message::Type(typed) => self.request.name = typed,
            Message::Pick(path) if path.is_dir() => self.open_folder(path, language),
            Message::Pick(path) if !self.is_saving() => {
                return vec![Action::UseFile(purpose, path)];
            }
            Message::Pick(path) => self.request.name = file_name(&path),
            Message::Confirm if self.request.name.trim().is_empty() => {}
            Message::Confirm if self.typed_path().is_dir() => {
                self.open_folder(self.typed_path(), language);
                self.request.name.clear();
            }
            Message::Confirm => {
                let path = with_default_extension(&purpose, &self.typed_path());
                self.is_warned = self.is_saving() && path.exists() && !self.is_warned;
                return Vec::from_iter((!self.is_warned).then_some(Action::UseFile(purpose, path)));
            }
        }
        self.is_warned = false;
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let (purpose, folder) = (&self.request.purpose, &self.request.folder);
        let pick = |path: &Path| Message::Pick(path.into());
        let entry = |(is_file, path): &(bool, PathBuf)| {
            let icon = if *is_file { Icon::File } else { Icon::Folder };
            let icon = ui.icon(icon, 18.0, ui.palette.muted);
            let name = text(ellipsize(&file_name(path), 56)).size(14);
            let content = row![icon, name.wrapping(Wrapping::None)].spacing(8);
            let content = container(content.align_y(Center))
                .center_y(28)
                .padding([0, 8]);
            ui.row_button(content.width(Fill), pick(path))
        };
        let note = |words| center(ui.small(words)).padding(16).into();
        let list: Element<_> = match (self.job.as_ref().and_then(Job::error), &self.listing) {
            (Some(error), _) => center(ui.error_with_retry(error, Message::Shown)).into(),
            (_, None) => note(String::new()),
            (_, Some(Err(error))) => note(error.clone()),
            (_, Some(Ok(entries))) if !entries.is_empty() => ui
                .scrollable(Column::with_children(entries.iter().map(entry)).padding(4))
                .into(),
            _ if matches!(purpose, FilePurpose::AddEngine) => note(say!(ui, "no-files-here")),
            _ => note(say!(ui, "no-games-here")),
        };
        let up = ui.icon_button(Icon::Up, "parent-folder", folder.parent().map(pick));
        let location = ui.small(printable(&folder.to_string_lossy())).size(14);
        let warning = ui.small(say!(ui, "file-exists")).color(ui.palette.warning);
        let name = ui.text_field(&say!(ui, "file-name"), &self.request.name, Message::Type);
        let body = column![
            row![up, location].spacing(6).align_y(Center),
            ui.card(list)
                .padding(2)
                .width(Fill)
                .height((ui.height - 270.0).min(250.0)),
            name.id(NAME_FIELD),
            self.is_warned.then_some(warning),
        ];
        let (key, kind) = match purpose {
            FilePurpose::Open => ("open", ButtonKind::Primary),
            FilePurpose::AddEngine | FilePurpose::AddToCollection(_) => {
                ("add", ButtonKind::Primary)
            }
            FilePurpose::Import(_) => ("import", ButtonKind::Primary),
            FilePurpose::Merge(_) => ("merge", ButtonKind::Primary),
            _ if self.is_warned => ("replace", ButtonKind::Danger),
            _ => ("save", ButtonKind::Primary),
        };
        let confirm = (!self.request.name.trim().is_empty()).then_some(Message::Confirm);
        let confirm = ui.button(say!(ui, key), kind, confirm);
        let buttons = ui.cancel_button_row(Message::Close).push(confirm);
        ui.dialog(title(purpose, ui.language), body.spacing(8), buttons, 560.0)
    }
}

fn list_folder(folder: &Path, shows_all: bool, language: Language) -> FolderListing {
    let paths = store::list_folder(folder).map_err(|error| error.localize(language))?;
    let mut entries = Vec::from_iter(paths.into_iter().map(|path| (!path.is_dir(), path)));
    entries.retain(|(_, path)| !file_name(path).starts_with('.'));
    entries.retain(|(is_file, path)| !is_file || shows_all || store::has_game_extension(path));
    entries.sort_by_cached_key(|(is_file, path)| (*is_file, file_name(path).to_lowercase()));
    entries.truncate(MAX_LISTED);
    Ok(entries)
}

impl Layer for SystemDialogPlaceholder {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::NoFileDialog => Some(Message::Confirm),
            LayerInput::FileDialogClosed | LayerInput::Key(KeyPress::Escape) => {
                Some(Message::Close)
            }
            _ => None,
        }
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        let picker = Action::OpenDialog(DialogRequest::FilePicker(self.0.clone()));
        match message {
            Message::Confirm => vec![Action::Close, picker],
            _ => vec![Action::Close],
        }
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let own = ui.plain_button("use-own-dialog", Message::Confirm);
        let buttons = row![own, ui.cancel_button_row(Message::Close)];
        let body = ui.body(say!(ui, "system-dialog"));
        ui.dialog(title(&self.0.purpose, ui.language), body, buttons, 460.0)
    }
}
