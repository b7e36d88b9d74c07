//! Opening and saving games.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use iced::Task;

use super::board::{self, Scene};
use super::dialog::{self, Deed, Dialog, Library, Picker, Purpose, Question, Reading};
use super::model::{Message, Model};
use super::study;
use crate::record::{Format, Record};
use crate::rules::Coded;
use crate::store::{self, Draft, FileError};
use crate::text::say;

/// In bytes. A smaller file is read sooner than a progress bar could be seen.
const READ_AT_ONCE: u64 = 500_000;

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
        match purpose {
            Purpose::Engine => self.dialogs.push(Dialog::System(purpose)),
            _ => self.show_above(Dialog::System(purpose)),
        }
        let (folder, name) = self.suggestion(purpose);
        let language = self.preferences.language();
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(purpose.title(language))
            .set_directory(folder);
        let extensions: Vec<_> = Format::extensions().collect();
        let ask = async move {
            let asked = Instant::now();
            let file = match purpose {
                // macOS would merge the two filters, and so offer no other files.
                Purpose::Open if cfg!(target_os = "macos") => dialog.pick_file().await,
                Purpose::Open => {
                    let dialog = dialog.add_filter(say!(language, "game-files"), &extensions);
                    dialog
                        .add_filter(say!(language, "all-files"), &["*"])
                        .pick_file()
                        .await
                }
                Purpose::Engine => dialog.pick_file().await,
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
                Purpose::Export => {
                    dialog
                        .add_filter("PNG", &["png"])
                        .add_filter("SVG", &["svg"])
                        .set_file_name(name)
                        .save_file()
                        .await
                }
            };
            match file {
                Some(file) => Answer::File(file.path().into()),
                None if cfg!(target_os = "linux") && asked.elapsed() < TOO_QUICK => {
                    Answer::NoDialog
                }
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
            Answer::NoDialog => self.suggestion(purpose),
            Answer::File(path) => match purpose.completed(&path) {
                // The system has not asked whether the file with the extension may be replaced.
                whole if whole != path && whole.exists() => (
                    path.parent().unwrap_or(&path).into(),
                    dialog::file_name(&whole),
                ),
                _ => return self.use_file(purpose, &path),
            },
        };
        self.dialogs
            .push(Dialog::Picker(Picker::new(purpose, folder, name)));
        Picker::focus()
    }

    pub fn use_file(&mut self, purpose: Purpose, path: &Path) -> Task<Message> {
        match purpose {
            Purpose::Open => return self.open(path),
            Purpose::Engine => return self.audition(path),
            Purpose::Save => self.save(&purpose.completed(path)),
            Purpose::Export => self.export(&purpose.completed(path)),
        }
        Task::none()
    }

    /// The file of what is on the screen.
    pub fn file(&self) -> Option<&Path> {
        self.study
            .as_ref()
            .map_or(self.host.file(), |screen| screen.file.as_deref())
    }

    /// A folder, and a name for what is on the screen.
    fn suggestion(&self, purpose: Purpose) -> (PathBuf, String) {
        let recent = self
            .preferences
            .settings
            .recent
            .iter()
            .map(PathBuf::as_path);
        let mut folders = self
            .file()
            .into_iter()
            .chain(recent)
            .filter_map(Path::parent);
        let folder = folders.find(|folder| folder.is_dir()).map(PathBuf::from);
        let by_date = || {
            jiff::ZonedDateTime::now()
                .strftime("%Y-%m-%d-%H%M")
                .to_string()
                .into()
        };
        let extension = if purpose == Purpose::Export {
            "png"
        } else {
            Format::Wuzi.code()
        };
        let name = self
            .file()
            .map_or_else(by_date, PathBuf::from)
            .with_extension(extension);
        (
            folder.unwrap_or_else(|| self.home.documents()),
            dialog::file_name(&name),
        )
    }

    pub fn open(&mut self, path: &Path) -> Task<Message> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        if path
            .metadata()
            .is_ok_and(|file| !file.is_file() || file.len() > READ_AT_ONCE)
        {
            self.dialogs
                .push(Dialog::Reading(Reading::start(path, self.host.waker())));
            return Task::none();
        }
        self.take_in(Library::read(path, &|_| ()))
    }

    pub fn finish_reading(&mut self) -> Task<Message> {
        let Some(read) = self.dialogs.last().and_then(|dialog| match dialog {
            Dialog::Reading(reading) => reading.result(),
            _ => None,
        }) else {
            return Task::none();
        };
        self.dialogs.pop();
        self.take_in(read)
    }

    fn take_in(&mut self, read: Result<Library, FileError>) -> Task<Message> {
        let Ok(library) = read.inspect_err(|error| self.complain(error)) else {
            return Task::none();
        };
        let path = library.path.clone();
        match library.games.len() {
            1 => self.take_from(library, 0),
            _ => self.show(Dialog::Library(library)),
        }
        if !path.starts_with(self.home.unfinished()) {
            self.prefer(|settings| settings.note_recent(&path));
        }
        Library::focus()
    }

    /// A game of ours, or a bare position, goes on where it was. Any other record is for study.
    pub fn take_from(&mut self, library: Library, place: usize) {
        let (mut record, path) = (library.games[place].clone(), library.path.clone());
        let (warning, is_alone) = (record.warning.clone(), library.games.len() == 1);
        let is_own_file = is_alone && warning.is_none() && dialog::is_a(&path, Format::Wuzi.code());
        if is_alone
            && record.study.is_none()
            && record.review.is_empty()
            && (dialog::is_a(&path, Format::Wuzi.code())
                || record.heading.id.is_some()
                || record.turns.is_empty())
        {
            self.seat_if_empty(&mut record);
            self.replace_game(record, warning.is_none().then(|| path.clone()));
        } else {
            let has_a_review = !record.review.is_empty();
            let mut screen = study::Screen::new(record);
            has_a_review.then(|| screen.show_the_review());
            (screen.file, screen.is_own_file, screen.collection) = (
                Some(path.clone()),
                is_own_file,
                (!is_alone).then_some(library),
            );
            self.enter_study(screen);
        }
        let language = self.preferences.language();
        let notice = |flaw| {
            Question::notice(
                say!(language, "file-trouble"),
                language.warning(&path, &flaw),
            )
        };
        self.dialogs
            .extend(warning.map(notice).map(Dialog::Question));
    }

    /// Asks first if the format would leave something out.
    pub fn save(&mut self, path: &Path) {
        let language = self.preferences.language();
        match self
            .record_for(path)
            .and_then(|record| Draft::new(path, &record))
        {
            Err(error) => self.complain(&error),
            Ok(draft) if draft.losses.is_empty() => self.write(path),
            Ok(draft) => {
                let mut question = Question::before(Deed::SaveInPart(draft.path), None, language);
                question.text = format!("{}\n\n{}", language.losses(&draft.losses), question.text);
                self.dialogs.push(Dialog::Question(question));
            }
        }
    }

    fn record_for(&self, path: &Path) -> Result<Record, FileError> {
        Ok(self
            .preferences
            .language()
            .for_format(self.record(), store::format_of(path)?))
    }

    pub fn write(&mut self, path: &Path) {
        let (record, language) = (self.record_for(path), self.preferences.language());
        let written = match &mut self.study {
            None => self
                .host
                .save_to(path, |record, format| language.for_format(record, format))
                .map(drop),
            Some(screen) => record
                .and_then(|record| store::save_game(path, &record))
                .map(|losses| {
                    if losses.is_empty() {
                        (screen.file, screen.is_own_file, screen.study.is_changed) =
                            (Some(path.into()), true, false);
                    }
                }),
        };
        if self.tell_written(path, written) {
            self.prefer(|settings| settings.note_recent(path));
        }
    }

    fn export(&mut self, path: &Path) {
        let settings = &self.preferences.settings;
        let mut scene = self.study.as_ref().map_or_else(
            || Scene::of_game(self.host.game(), settings),
            |screen| screen.scene(settings),
        );
        (scene.variations, scene.forbidden, scene.zone) = Default::default();
        let scene = scene.numbered(self.game());
        let bytes = if dialog::is_a(path, "svg") {
            board::svg(&scene)
        } else {
            board::png(&scene, settings.finish)
        };
        let written = store::replace(path, &bytes);
        self.tell_written(path, written);
    }

    /// Returns whether all went well.
    fn tell_written(&mut self, path: &Path, written: Result<(), FileError>) -> bool {
        let is_written = written.inspect_err(|error| self.complain(error)).is_ok();
        if is_written {
            self.dialogs
                .retain(|dialog| !matches!(dialog, Dialog::Picker(_)));
            self.tell(say!(
                self.preferences.language(),
                "saved",
                file = dialog::file_name(path)
            ));
        }
        is_written
    }
}
