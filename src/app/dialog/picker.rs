//! Our own file dialog, for systems that have none.

use std::path::{Path, PathBuf};

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, column, container, operation, row, space, text};
use iced::{Center, Element, Fill, Task};

use super::{cancel_or, frame};
use crate::app::filing::Answer;
use crate::app::look::{Look, Weight, shortened};
use crate::app::paint::Icon;
use crate::record::{Format, printable};
use crate::rules::Coded;
use crate::store::{self, FileError};
use crate::text::{Language, Worded, say};

const FIELD: Id = Id::new("file name");
/// Of a larger folder, the rest is reached by typing.
const MOST_LISTED: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    /// A picture of the board.
    Export,
    /// A program to add to the engines.
    Engine,
}

impl Purpose {
    fn writes(self) -> bool {
        matches!(self, Self::Save | Self::Export)
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Open => say!(language, "open-title"),
            Self::Save => say!(language, "save-title"),
            Self::Engine => say!(language, "add-engine-title"),
            Self::Export => say!(language, "export-title"),
        }
    }

    /// `path`, with the usual extension added if it names no format.
    pub fn completed(self, path: &Path) -> PathBuf {
        match self {
            Self::Save if store::format_of(path).is_err() => {
                path.with_added_extension(Format::Wuzi.code())
            }
            Self::Export if !is_a(path, "png") && !is_a(path, "svg") => {
                path.with_added_extension("png")
            }
            _ => path.into(),
        }
    }
}

pub struct Picker {
    pub purpose: Purpose,
    folder: PathBuf,
    /// Each with whether it is a file. Folders come first.
    entries: Result<Vec<(bool, PathBuf)>, FileError>,
    /// A name in the folder, or a whole path.
    typed: String,
    /// Whether the user has been told that the file exists.
    is_warned: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Type(String),
    Pick(PathBuf),
}

pub fn file_name(path: &Path) -> String {
    printable(
        &path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy(),
    )
}

pub fn is_a(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

impl Picker {
    pub fn new(purpose: Purpose, folder: PathBuf, name: String) -> Self {
        let typed = if purpose.writes() {
            name
        } else {
            String::new()
        };
        Self {
            purpose,
            entries: list(&folder, purpose),
            folder,
            typed,
            is_warned: false,
        }
    }

    pub fn focus<M: Send + 'static>() -> Task<M> {
        operation::focus(FIELD).chain(operation::select_all(FIELD))
    }

    /// Returns the file, once it is chosen.
    pub fn update(&mut self, message: super::Message) -> Option<PathBuf> {
        let was_warned = std::mem::take(&mut self.is_warned);
        match message {
            super::Message::Picker(Message::Type(typed)) => self.typed = typed,
            super::Message::Picker(Message::Pick(path)) if path.is_dir() => self.enter(path),
            super::Message::Picker(Message::Pick(path)) if !self.purpose.writes() => {
                return Some(path);
            }
            super::Message::Picker(Message::Pick(path)) => self.typed = file_name(&path),
            _ if self.typed.trim().is_empty() => {}
            _ if self.path().is_dir() => {
                self.enter(self.path());
                self.typed.clear();
            }
            _ => {
                let replaces =
                    self.purpose.writes() && self.purpose.completed(&self.path()).exists();
                self.is_warned = replaces && !was_warned;
                return (!self.is_warned).then(|| self.path());
            }
        }
        None
    }

    fn path(&self) -> PathBuf {
        match self
            .typed
            .trim()
            .strip_prefix("~/")
            .zip(std::env::home_dir())
        {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(self.typed.trim()),
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        // On Windows, a canonical path has a prefix that nobody knows it by.
        let plain = if cfg!(windows) {
            std::path::absolute(&folder)
        } else {
            folder.canonicalize()
        };
        self.folder = plain.unwrap_or(folder);
        self.entries = list(&self.folder, self.purpose);
    }

    pub fn view(&self, look: Look) -> Element<'_, super::Message> {
        let pick = |path: &Path| super::Message::Picker(Message::Pick(path.into()));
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
        let list: Element<_> = match &self.entries {
            Ok(entries) if entries.is_empty() => container(look.small(say!(
                look,
                if self.purpose == Purpose::Engine {
                    "no-files-here"
                } else {
                    "no-games-here"
                }
            )))
            .center(Fill)
            .into(),
            Ok(entries) => look
                .scroller(
                    Column::with_children(entries.iter().take(MOST_LISTED).map(entry)).padding(4),
                )
                .into(),
            Err(error) => container(look.small(error.words(look.language)))
                .center(Fill)
                .padding(16)
                .into(),
        };
        let place = look
            .small(printable(&self.folder.to_string_lossy()))
            .size(14);
        let field = look.field(&say!(look, "file-name"), &self.typed, |typed| {
            super::Message::Picker(Message::Type(typed))
        });
        let warning = self.is_warned.then(|| {
            look.small(say!(look, "file-exists"))
                .color(look.palette.warning)
        });
        let body = column![
            row![
                look.icon_button(Icon::Up, "parent-folder", self.folder.parent().map(pick)),
                place
            ]
            .spacing(6)
            .align_y(Center),
            look.card(list).padding(2).width(Fill).height(250),
            field.id(FIELD),
            warning,
        ];
        let (key, weight) = match self.purpose {
            Purpose::Open => ("open", Weight::Primary),
            Purpose::Engine => ("add", Weight::Primary),
            _ if self.is_warned => ("replace", Weight::Grave),
            _ => ("save", Weight::Primary),
        };
        let buttons = cancel_or(say!(look, key), weight, !self.typed.trim().is_empty(), look);
        frame(
            self.purpose.title(look.language),
            body.spacing(8),
            buttons,
            560.0,
            look,
        )
    }
}

fn list(folder: &Path, purpose: Purpose) -> Result<Vec<(bool, PathBuf)>, FileError> {
    let paths = store::list(folder)?
        .into_iter()
        .filter(|path| !file_name(path).starts_with('.'));
    let mut entries: Vec<_> = paths.map(|path| (!path.is_dir(), path)).collect();
    entries.retain(|(is_file, path)| {
        !is_file || purpose == Purpose::Engine || store::looks_like_a_game(path)
    });
    entries.sort_by_cached_key(|(is_file, path)| (*is_file, file_name(path).to_lowercase()));
    Ok(entries)
}

/// Shown while the system's dialog is open, in case that never appears.
pub fn waiting<'a>(purpose: Purpose, look: Look) -> Element<'a, super::Message> {
    let buttons = row![
        look.button(
            say!(look, "use-own-dialog"),
            Weight::Plain,
            super::Message::System(purpose, Answer::NoDialog)
        ),
        space::horizontal(),
        look.button(say!(look, "cancel"), Weight::Plain, super::Message::Close),
    ];
    frame(
        purpose.title(look.language),
        look.body(say!(look, "system-dialog")),
        buttons,
        460.0,
        look,
    )
}
