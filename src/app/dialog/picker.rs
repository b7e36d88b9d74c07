//! Our own file dialog, for systems that have none, and what is shown beside the system's.

use std::path::{Path, PathBuf};

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, row, text};
use iced::{Center, Element, Fill};

use super::frame::{cancel_or, enter_or_escape, frame, only_cancel};
use crate::app::action::{Action, DialogRequest, FileChoice, FilePurpose, Input};
use crate::app::files::{completed, file_name};
use crate::app::layer::{Context, Layer};
use crate::app::look::{Key, Weight, shortened};
use crate::app::paint::Icon;
use crate::app::system_dialog::title;
use crate::record::printable;
use crate::session::{Job, JobUpdate, Outbox};
use crate::store;
use crate::text::{Language, Worded, say};

const FIELD: Id = Id::new("file name");
/// Of a larger folder, the rest is reached by typing.
const MOST_LISTED: usize = 300;

/// Each path with whether it is a file, folders first; or why the folder cannot be read.
type Listing = Result<Vec<(bool, PathBuf)>, String>;

pub struct FilePicker {
    /// Its name is what has been typed: a name in the folder, or a whole path.
    choice: FileChoice,
    listing: Option<Listing>,
    job: Option<Job<Listing>>,
    /// Whether the user has been told that the file exists.
    is_warned: bool,
    outbox: Outbox<Message>,
}

/// Shown while the system's dialog is open, in case that never appears.
pub struct SystemFileDialog(pub FileChoice);

#[derive(Clone)]
pub enum Message {
    Shown,
    Listed(JobUpdate<Listing>),
    Type(String),
    Pick(PathBuf),
    Confirm,
    Close,
}

impl FilePicker {
    pub fn new(choice: FileChoice, outbox: Outbox<Message>) -> Self {
        let mut picker = Self {
            choice,
            listing: None,
            job: None,
            is_warned: false,
            outbox,
        };
        if !picker.writes() {
            picker.choice.name.clear();
        }
        picker
    }

    fn writes(&self) -> bool {
        matches!(
            self.choice.purpose,
            FilePurpose::Save(_) | FilePurpose::Export(..)
        )
    }

    fn path(&self) -> PathBuf {
        let typed = self.choice.name.trim();
        match typed.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.choice.folder.join(typed),
        }
    }

    fn enter(&mut self, folder: PathBuf, language: Language) {
        // On Windows, a canonical path has a prefix that nobody knows it by.
        let plain = if cfg!(windows) {
            std::path::absolute(&folder)
        } else {
            folder.canonicalize()
        };
        let folder = plain.unwrap_or(folder);
        let shows_all = matches!(self.choice.purpose, FilePurpose::AddEngine);
        (self.choice.folder, self.listing) = (folder.clone(), None);
        let outbox = self.outbox.map(Message::Listed);
        self.job = Some(Job::spawn("folder", outbox, move |_| {
            list(&folder, shows_all, language)
        }));
    }
}

impl Layer for FilePicker {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        match input {
            Input::Shown => Some(Message::Shown),
            Input::FileUsed => Some(Message::Close),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        let (language, purpose) = (context.look.language, self.choice.purpose.clone());
        match message {
            Message::Shown => {
                self.enter(self.choice.folder.clone(), language);
                return vec![Action::focus(FIELD)];
            }
            Message::Listed(update) => {
                let listing = self.job.as_mut().and_then(|job| job.result(update));
                self.listing = listing.or(self.listing.take());
                return Vec::new();
            }
            Message::Close => return vec![Action::Close],
            Message::Type(typed) => self.choice.name = typed,
            Message::Pick(path) if path.is_dir() => self.enter(path, language),
            Message::Pick(path) if !self.writes() => return vec![Action::UseFile(purpose, path)],
            Message::Pick(path) => self.choice.name = file_name(&path),
            Message::Confirm if self.choice.name.trim().is_empty() => {}
            Message::Confirm if self.path().is_dir() => {
                self.enter(self.path(), language);
                self.choice.name.clear();
            }
            Message::Confirm => {
                let path = completed(&purpose, &self.path());
                self.is_warned = self.writes() && path.exists() && !self.is_warned;
                return Vec::from_iter((!self.is_warned).then_some(Action::UseFile(purpose, path)));
            }
        }
        self.is_warned = false;
        Vec::new()
    }

    fn view<'a>(&'a self, Context { look, .. }: Context<'a>) -> Element<'a, Message> {
        let FileChoice {
            purpose,
            folder,
            name,
        } = &self.choice;
        let pick = |path: &Path| Message::Pick(path.into());
        let entry = |(is_file, path): &(bool, PathBuf)| {
            let icon = look.icon(
                if *is_file { Icon::Sheet } else { Icon::Folder },
                18.0,
                look.palette.faint,
            );
            let name = text(shortened(&file_name(path), 56))
                .size(14)
                .wrapping(Wrapping::None);
            let face = container(row![icon, name].spacing(8).align_y(Center))
                .center_y(28)
                .padding([0, 8]);
            look.stop(
                look.pad(face.width(Fill), Weight::Quiet, None),
                Some(pick(path)),
            )
        };
        let note = |words| center(look.small(words)).padding(16).into();
        let list: Element<_> = match (self.job.as_ref().and_then(Job::error), &self.listing) {
            (Some(error), _) => center(look.failure(error, Message::Shown)).into(),
            (_, None) => note(String::new()),
            (_, Some(Err(error))) => note(error.clone()),
            (_, Some(Ok(entries))) if !entries.is_empty() => look
                .scroller(Column::with_children(entries.iter().map(entry)).padding(4))
                .into(),
            _ if matches!(purpose, FilePurpose::AddEngine) => note(say!(look, "no-files-here")),
            _ => note(say!(look, "no-games-here")),
        };
        let up = look.icon_button(Icon::Up, "parent-folder", folder.parent().map(pick));
        let place = look.small(printable(&folder.to_string_lossy())).size(14);
        let warning = look
            .small(say!(look, "file-exists"))
            .color(look.palette.warning);
        let body = column![
            row![up, place].spacing(6).align_y(Center),
            look.card(list).padding(2).width(Fill).height(250),
            look.field(&say!(look, "file-name"), name, Message::Type)
                .id(FIELD),
            self.is_warned.then_some(warning),
        ];
        let (key, weight) = match purpose {
            FilePurpose::Open => ("open", Weight::Primary),
            FilePurpose::AddEngine => ("add", Weight::Primary),
            _ if self.is_warned => ("replace", Weight::Grave),
            _ => ("save", Weight::Primary),
        };
        let confirm = (!name.trim().is_empty()).then_some(Message::Confirm);
        let buttons = cancel_or(say!(look, key), weight, confirm, Message::Close, look);
        frame(
            title(purpose, look.language),
            body.spacing(8),
            buttons,
            560.0,
            look,
        )
    }
}

fn list(folder: &Path, shows_all: bool, language: Language) -> Listing {
    let paths = store::list(folder).map_err(|error| error.words(language))?;
    let visible = paths
        .into_iter()
        .filter(|path| !file_name(path).starts_with('.'));
    let mut entries: Vec<_> = visible.map(|path| (!path.is_dir(), path)).collect();
    entries.retain(|(is_file, path)| !is_file || shows_all || store::looks_like_a_game(path));
    entries.sort_by_cached_key(|(is_file, path)| (*is_file, file_name(path).to_lowercase()));
    entries.truncate(MOST_LISTED);
    Ok(entries)
}

impl Layer for SystemFileDialog {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        match input {
            Input::NoFileDialog => Some(Message::Confirm),
            Input::FileDialogClosed | Input::Key(Key::Escape) => Some(Message::Close),
            _ => None,
        }
    }

    fn update(&mut self, message: Message, _: Context) -> Vec<Action> {
        let picker = Action::OpenDialog(DialogRequest::FilePicker(self.0.clone()));
        match message {
            Message::Confirm => vec![Action::Close, picker],
            _ => vec![Action::Close],
        }
    }

    fn view<'a>(&'a self, Context { look, .. }: Context<'a>) -> Element<'a, Message> {
        let own = look.button(
            say!(look, "use-own-dialog"),
            Weight::Plain,
            Message::Confirm,
        );
        let (body, buttons) = (
            look.body(say!(look, "system-dialog")),
            row![own, only_cancel(Message::Close, look)],
        );
        frame(
            title(&self.0.purpose, look.language),
            body,
            buttons,
            460.0,
            look,
        )
    }
}
