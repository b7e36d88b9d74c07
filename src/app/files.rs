//! The actions that choose and open files. Reads are jobs; writes go to the writer thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;
use iced::Task;

use super::action::{
    Action, CollectionListState, DeferredActions, DialogRequest, FileDialogRequest, FilePurpose,
    LayerInput, Prompt, StudyRequest, StudyTab,
};
use super::layer::AppContext;
use super::system_dialog::{self, FileDialogResult};
use super::widgets::ellipsize;

use crate::gomocup::{EngineProgram, ExternalEngine};
use crate::record::{ParseError, ReadError, ReadOptions, Record, printable};
use crate::rules::{Position, Rule};
use crate::session::JobContext;
use crate::store::{self, GameCollection, OpenedGame, StudyAutosave};
use crate::text::{Language, Localize, say};

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy())
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// `path`, with the chosen extension added if it names no format.
pub fn with_default_extension(purpose: &FilePurpose, path: &Path) -> PathBuf {
    let is_image = has_extension(path, "png") || has_extension(path, "svg");
    let is_named = match purpose {
        FilePurpose::Save(_) => store::format_of(path).is_ok(),
        FilePurpose::ExportImage(..) => is_image,
        _ => false,
    };
    match purpose.extension() {
        Some(extension) if !is_named && !has_extension(path, extension) => {
            path.with_added_extension(extension)
        }
        _ => path.into(),
    }
}

/// Opens the system's dialog. Its answer is carried out whatever the window shows by then.
pub fn choose_file(purpose: FilePurpose, context: AppContext) -> Vec<Action> {
    let file = match &purpose {
        FilePurpose::Save(request) => request.file.as_ref().map(|file| &*file.path),
        FilePurpose::ExportImage(.., file) | FilePurpose::Print(.., file) => file.as_deref(),
        FilePurpose::ExportHistory | FilePurpose::SaveCollection(_) => None,
        _ => context.session.file().map(|file| &*file.path),
    };
    let extension = purpose.extension().unwrap_or_default();
    let recent = context.settings.recent_files.iter().map(PathBuf::as_path);
    let mut folders = file.into_iter().chain(recent).filter_map(Path::parent);
    let folder = folders.find(|folder| folder.is_dir());
    let folder = folder.map_or_else(|| context.session.home.documents_dir(), PathBuf::from);
    let now = jiff::ZonedDateTime::now()
        .strftime("%Y-%m-%d-%H%M")
        .to_string();
    let name = file_name(&file.unwrap_or(Path::new(&now)).with_extension(extension));
    let request = FileDialogRequest {
        purpose,
        folder,
        name,
    };
    let language = context.ui.language;
    let dialog = system_dialog::show(request.clone(), language);
    let waiting = Action::OpenDialog(DialogRequest::SystemFile(request.clone()));
    let answer =
        dialog.then(move |result| handle_dialog_result(request.purpose.clone(), result, language));
    vec![waiting, Action::RunTask(answer)]
}

fn handle_dialog_result(
    purpose: FilePurpose,
    result: FileDialogResult,
    language: Language,
) -> Task<Action> {
    let closed = Task::done(Action::Broadcast(LayerInput::FileDialogClosed));
    let path = match result {
        FileDialogResult::NoDialog => {
            return Task::done(Action::Broadcast(LayerInput::NoFileDialog));
        }
        FileDialogResult::Cancelled => return closed,
        FileDialogResult::Chosen(path) => path,
    };
    let full_path = with_default_extension(&purpose, &path);
    // The system has not asked whether the file with the extension may be replaced.
    let (must_ask, name) = (
        full_path != path && full_path.exists(),
        file_name(&full_path),
    );
    let mut action = Action::UseFile(purpose, full_path);
    if must_ask {
        let keys = ["replace-title", "file-exists", "replace"];
        action = Prompt::confirmation(keys, &name, vec![action], language).into();
    }
    closed.chain(Task::done(action))
}

/// `encoding` replaces the guess.
pub fn open(path: PathBuf, encoding: Option<&'static Encoding>, context: AppContext) -> Action {
    let path = std::path::absolute(&path).unwrap_or(path);
    let (language, home) = (context.ui.language, context.session.home.clone());
    let choices = context.settings.new_game.clone();
    let name = ellipsize(&file_name(&path), 26);
    let title = say!(language, "opening-file", file = name);
    let read = move |job: &JobContext<f32>| {
        let collection = {
            let progress = |fraction| job.progress.send(fraction);
            let (region, progress) = (language.region(), Some(&progress as _));
            GameCollection::read(
                &path,
                ReadOptions {
                    encoding,
                    region,
                    progress,
                    ..ReadOptions::default()
                },
            )?
        };
        let mut actions = vec![Action::Broadcast(LayerInput::FileDone)];
        if !home.is_in_unfinished_dir(&path) {
            actions.push(add_to_recent(path.clone()));
        }
        let list = CollectionListState::new(collection);
        if let Some(mut record) = list.collection.sole_playable_game().cloned() {
            let names = language.default_player_names();
            choices
                .clone()
                .fill_seats_of_anonymous_record(&mut record, names);
            let game = OpenedGame::from_file(&home, record, &list.collection.file);
            actions.push(Action::StartGame(game.into()));
            actions.extend(partial_read_prompt(&list.collection, 0, language));
        } else if list.collection.games.len() == 1 {
            actions.extend(open_for_study(list, 0, language));
        } else {
            actions.push(Action::OpenDialog(DialogRequest::Collection(list)));
        }
        Ok(actions)
    };
    Action::open_progress_dialog(title, None, Arc::new(read))
}

/// Opens one game of a file for study.
pub fn open_for_study(list: CollectionListState, index: usize, language: Language) -> Vec<Action> {
    let warning = partial_read_prompt(&list.collection, index, language);
    let mut request = StudyRequest::new(list.collection.games[index].clone(), StudyTab::Notes);
    if !request.record.review.is_empty() {
        request.tab = StudyTab::Review;
    }
    request.source = Some(CollectionListState {
        opened: Some(index),
        ..list
    });
    [request.into()].into_iter().chain(warning).collect()
}

fn partial_read_prompt(
    collection: &GameCollection,
    index: usize,
    language: Language,
) -> Option<Action> {
    let text = language.partial_read_warning(
        &collection.file.path,
        collection.games[index].warning.as_ref()?,
    );
    Some(Prompt::notice(say!(language, "file-trouble"), text).into())
}

/// Reads a game, a list of moves or a link. A bare list takes the rule and the size of `shown`.
pub fn paste(text: String, shown: Position, language: Language) -> Action {
    let title = say!(language, "pasting");
    let read = move |_: &JobContext<f32>| {
        let options = ReadOptions {
            shown: Some(&shown),
            ..ReadOptions::default()
        };
        let notice = |text| Action::from(Prompt::notice(say!(language, "pasting"), text));
        let (record, games) = match Record::read_pasted(&text, options) {
            Ok(pasted) => pasted,
            Err(ReadError(ParseError::Empty | ParseError::UnknownFormat)) => {
                return Ok(vec![notice(say!(language, "nothing-to-paste"))]);
            }
            Err(error) => return Ok(vec![notice(error.localize(language))]),
        };
        let status = match &record.warning {
            Some(warning) => Some(notice(warning.localize(language))),
            None => {
                (games > 1).then(|| Action::StatusText(say!(language, "pasted-the-first", games)))
            }
        };
        Ok([Action::open_study(record, StudyTab::Notes)]
            .into_iter()
            .chain(status)
            .collect())
    };
    Action::open_progress_dialog(title, None, Arc::new(read))
}

/// Rebuilds a study that was left open. `then` follows, whether that works or not.
pub fn resume_study(autosave: StudyAutosave, then: Vec<Action>, language: Language) -> Action {
    let (autosave, then) = (Arc::new(autosave), DeferredActions::new(then));
    let load = move |job: &JobContext<f32>| {
        let progress = |fraction| job.progress.send(fraction);
        let mut actions = match autosave.load(ReadOptions {
            progress: Some(&progress),
            ..ReadOptions::default()
        }) {
            Ok((study, file)) => {
                let mut request = StudyRequest::new(study.to_record(), StudyTab::Notes);
                request.resumed = Some((study, file, autosave.clone()));
                vec![
                    request.into(),
                    Action::StatusText(say!(language, "study-resumed")),
                ]
            }
            Err(error) => vec![Prompt::file_error(&error, language).into()],
        };
        actions.extend(then.take());
        Ok(actions)
    };
    Action::open_progress_dialog(say!(language, "resuming-study"), None, Arc::new(load))
}

pub fn add_to_recent(path: PathBuf) -> Action {
    Action::change_settings(move |settings| settings.add_recent_file(&path))
}

/// Starts a program, to see whether it is an engine before it is added.
pub fn add_engine(path: &Path, context: AppContext) -> Action {
    let (settings, language) = (context.settings, context.ui.language);
    let program = EngineProgram::new(std::path::absolute(path).unwrap_or_else(|_| path.into()));
    let name = settings.unique_engine_name(&program.default_name(), &program.path);
    let program = settings.engines.get(&name).cloned().unwrap_or(program);
    let short_name = ellipsize(name.as_str(), 30);
    let text = say!(language, "testing-engine", name = short_name);
    let check = move |_: &JobContext<f32>| {
        if let Err(error) = ExternalEngine::check_protocol(&program) {
            let cause = language.engine_error(&name, &error);
            let prompt = Prompt::notice(say!(language, "not-an-engine"), cause);
            return Ok(vec![prompt.into()]);
        }
        let tested = EngineProgram {
            knows_swap2: ExternalEngine::knows_swap2(&program, &Position::start(Rule::Standard)),
            ..program.clone()
        };
        let engine = (name.clone(), tested);
        let add =
            Action::change_settings(move |settings| settings.engines.extend([engine.clone()]));
        Ok(vec![
            add,
            Action::Broadcast(LayerInput::FileDone),
            Action::Broadcast(LayerInput::EngineAdded(name.clone())),
        ])
    };
    let title = say!(language, "add-engine-title");
    Action::open_progress_dialog(title, Some(text), Arc::new(check))
}
