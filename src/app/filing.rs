//! Opening and saving games.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use iced::Task;

use super::dialog::{self, Dialog, Picker, Purpose, Question};
use super::model::{Message, Model};
use super::table::Notice;
use crate::record::Format;
use crate::rules::Coded;
use crate::store;
use crate::text::say;

/// Where the system has no file dialog, the answer is the same as after Cancel, only it comes
/// sooner than a person could give it.
const TOO_QUICK: Duration = Duration::from_millis(1_200);

/// What came of the system's file dialog.
#[derive(Clone, Debug)]
pub enum Answer {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

impl Model {
    pub fn choose_a_file(&mut self, purpose: Purpose) -> Task<Message> {
        if matches!(self.dialogs.last(), Some(Dialog::System(_))) {
            return Task::none();
        }
        self.show_above(Dialog::System(purpose));
        let (folder, name) = self.suggestion();
        let language = self.preferences.language();
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(purpose.title(language))
            .set_directory(folder);
        let extensions: Vec<_> = Format::all().map(Format::code).collect();
        let ask = async move {
            let asked = Instant::now();
            let file = match purpose {
                Purpose::Open => {
                    let dialog = dialog.add_filter(say!(language, "game-files"), &extensions);
                    dialog
                        .add_filter(say!(language, "all-files"), &["*"])
                        .pick_file()
                        .await
                }
                Purpose::Save => {
                    let kind = |dialog: rfd::AsyncFileDialog, format: Format| {
                        dialog.add_filter(language.name("format", format), &[format.code()])
                    };
                    Format::all()
                        .fold(dialog, kind)
                        .set_file_name(name)
                        .save_file()
                        .await
                }
            };
            match file {
                Some(file) => Answer::File(file.path().into()),
                None if asked.elapsed() < TOO_QUICK => Answer::NoDialog,
                None => Answer::Cancelled,
            }
        };
        Task::perform(ask, move |answer| {
            Message::Dialog(dialog::Message::System(purpose, answer))
        })
    }

    pub fn take_answer(&mut self, purpose: Purpose, answer: Answer) -> Task<Message> {
        self.dialogs.pop();
        let (folder, name) = match answer {
            Answer::Cancelled => return Task::none(),
            Answer::NoDialog => self.suggestion(),
            // The system has not asked whether the file with the extension may be replaced.
            Answer::File(path)
                if purpose == Purpose::Save
                    && store::format_of(&path).is_err()
                    && dialog::with_extension(&path).exists() =>
            {
                (
                    path.parent().unwrap_or(&path).into(),
                    dialog::file_name(&dialog::with_extension(&path)),
                )
            }
            Answer::File(path) => {
                self.use_file(purpose, &path);
                return Task::none();
            }
        };
        self.dialogs
            .push(Dialog::Picker(Picker::new(purpose, folder, name)));
        Picker::focus()
    }

    pub fn use_file(&mut self, purpose: Purpose, path: &Path) {
        match purpose {
            Purpose::Open => self.open(path),
            Purpose::Save => self.save(&dialog::with_extension(path)),
        }
    }

    /// A folder, and a name for the game on the table.
    fn suggestion(&self) -> (PathBuf, String) {
        let recent = self
            .preferences
            .settings
            .recent
            .iter()
            .map(PathBuf::as_path);
        let mut folders = self
            .host
            .file()
            .into_iter()
            .chain(recent)
            .filter_map(Path::parent);
        let folder = folders.find(|folder| folder.is_dir()).map(PathBuf::from);
        let by_date = || {
            jiff::ZonedDateTime::now()
                .strftime("%Y-%m-%d-%H%M.wuzi")
                .to_string()
        };
        let name = self.host.file().map_or_else(by_date, dialog::file_name);
        (folder.unwrap_or_else(|| self.home.documents()), name)
    }

    pub fn open(&mut self, path: &Path) {
        let path = &std::path::absolute(path).unwrap_or_else(|_| path.into());
        match store::open_game(path) {
            Ok(mut record) => {
                self.seat_if_empty(&mut record);
                self.replace_game(record, Some(path.into()));
                if !path.starts_with(self.home.unfinished()) {
                    self.prefer(|settings| settings.note_recent(path));
                }
            }
            Err(error) => self.complain(&error),
        }
    }

    pub fn save(&mut self, path: &Path) {
        let losses = match self.host.save_to(path) {
            Ok(losses) => losses,
            Err(error) => return self.complain(&error),
        };
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Picker(_)));
        self.table.tell(Notice::Saved(dialog::file_name(path)));
        if !losses.is_empty() {
            let language = self.preferences.language();
            let notice =
                Question::notice(say!(language, "saved-in-part"), language.losses(&losses));
            self.dialogs.push(Dialog::Question(notice));
        }
        self.prefer(|settings| settings.note_recent(path));
    }
}
