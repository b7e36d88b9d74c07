//! The actions that choose, open and save files. Reads are jobs; writes go to the writer thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;

use super::action::{
    Action, CollectionListState, DialogRequest, FileDialogRequest, FilePurpose, LayerInput, Prompt,
    SaveRequest, StudyRequest, StudyTab,
};
use super::board;
use super::layer::AppContext;
use super::system_dialog::{self, FileDialogResult};
use super::widgets::ellipsize;
use crate::gomocup::EnginePath;
use crate::record::{Format, printable};
use crate::rules::Coded;
use crate::session::JobContext;
use crate::store::{self, AppDirs, EncodedGame, GameCollection, OpenedGame};
use crate::text::{Language, say};

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy())
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// `path`, with the usual extension added if it names no format.
pub fn with_default_extension(purpose: &FilePurpose, path: &Path) -> PathBuf {
    let is_image = has_extension(path, "png") || has_extension(path, "svg");
    match purpose {
        FilePurpose::Save(_) if store::format_of(path).is_err() => {
            path.with_added_extension(Format::Wuzi.code())
        }
        FilePurpose::ExportImage(..) if !is_image => path.with_added_extension("png"),
        _ => path.into(),
    }
}

/// Opens the system's dialog. Its answer is carried out whatever the window shows by then.
pub fn choose_file(purpose: FilePurpose, context: AppContext) -> Vec<Action> {
    let (file, extension) = match &purpose {
        FilePurpose::Save(request) => (request.file.as_deref(), Format::Wuzi.code()),
        FilePurpose::ExportImage(.., file) => (file.as_deref(), "png"),
        FilePurpose::Open | FilePurpose::AddEngine => (context.session.file(), ""),
    };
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
    let dialog = Task::future(system_dialog::show(request.clone(), context.ui.language));
    let waiting = Action::OpenDialog(DialogRequest::SystemFile(request.clone()));
    let answer = dialog.then(move |result| handle_dialog_result(request.clone(), result));
    vec![waiting, Action::RunTask(answer)]
}

fn handle_dialog_result(mut request: FileDialogRequest, result: FileDialogResult) -> Task<Action> {
    let closed = Task::done(Action::Broadcast(LayerInput::FileDialogClosed));
    let path = match result {
        FileDialogResult::NoDialog => {
            return Task::done(Action::Broadcast(LayerInput::NoFileDialog));
        }
        FileDialogResult::Cancelled => return closed,
        FileDialogResult::Chosen(path) => path,
    };
    let full_path = with_default_extension(&request.purpose, &path);
    // The system has not asked whether the file with the extension may be replaced.
    if full_path != path && full_path.exists() {
        (request.folder, request.name) =
            (path.parent().unwrap_or(&path).into(), file_name(&full_path));
        let picker = Action::OpenDialog(DialogRequest::FilePicker(request));
        return closed.chain(Task::done(picker));
    }
    closed.chain(Task::done(Action::UseFile(request.purpose, full_path)))
}

pub fn handle_chosen_file(purpose: FilePurpose, path: PathBuf, context: AppContext) -> Action {
    let language = context.ui.language;
    match purpose {
        FilePurpose::Open => open(path, context),
        FilePurpose::AddEngine => add_engine(&path, context),
        FilePurpose::Save(request) => save(*request, path, language),
        FilePurpose::ExportImage(scene, theme, _) => Action::write(move |_| {
            let bytes = match has_extension(&path, "svg") {
                true => board::svg(&scene),
                false => board::png(&scene, theme),
            };
            store::write_atomically(&path, &bytes)?;
            Ok(announce_saved(&path, language))
        }),
    }
}

pub fn open(path: PathBuf, context: AppContext) -> Action {
    let path = std::path::absolute(&path).unwrap_or(path);
    let (language, home) = (context.ui.language, context.session.home.clone());
    let choices = context.settings.new_game.clone();
    let name = ellipsize(&file_name(&path), 26);
    let title = say!(language, "opening-file", file = name);
    let read = move |job: &JobContext<f32>| {
        let collection = GameCollection::read(path.clone(), &|share| job.progress.send(share))?;
        let mut actions = vec![Action::Broadcast(LayerInput::FileDone)];
        if !home.is_in_unfinished_dir(&path) {
            actions.push(add_to_recent(path.clone()));
        }
        let list = CollectionListState {
            collection,
            query: String::new(),
            page: 0,
        };
        if let Some(mut record) = list.collection.sole_playable_game().cloned() {
            let names = language.default_player_names();
            choices.clone().fill_empty_seats(&mut record, names);
            let game = OpenedGame::from_file(&home, record, &path);
            actions.push(Action::StartGame(game.into()));
            actions.extend(partial_read_prompt(&list.collection, 0, language));
        } else if list.collection.games.len() == 1 {
            actions.extend(open_for_study(list, 0, language));
        } else {
            actions.push(Action::OpenDialog(DialogRequest::Collection(list)));
        }
        Ok(actions)
    };
    Action::run_with_progress(title, None, Arc::new(read))
}

/// Opens one game of a file for study.
pub fn open_for_study(list: CollectionListState, index: usize, language: Language) -> Vec<Action> {
    let warning = partial_read_prompt(&list.collection, index, language);
    let mut request = StudyRequest::new(list.collection.games[index].clone(), StudyTab::Notes);
    if !request.record.review.is_empty() {
        request.tab = StudyTab::Review;
    }
    request.source = Some(list);
    [request.into()].into_iter().chain(warning).collect()
}

fn partial_read_prompt(
    collection: &GameCollection,
    index: usize,
    language: Language,
) -> Option<Action> {
    let text =
        language.partial_read_warning(&collection.path, collection.games[index].warning.as_ref()?);
    Some(Prompt::notice(say!(language, "file-trouble"), text).into())
}

/// Asks first if the format would leave something out.
pub fn save(request: SaveRequest, path: PathBuf, language: Language) -> Action {
    Action::write(move |home| {
        let record = store::with_cached_review(home, request.record.clone());
        let record = language.convert_review_to_comments(record, store::format_of(&path)?);
        let encoded = EncodedGame::new(&path, &record)?;
        let omissions = encoded.omissions.clone();
        let write = move |home: &AppDirs| {
            encoded.save()?;
            if encoded.omissions.is_empty()
                && (request.is_study || store::can_save_in_place(home, &path))
            {
                request.on_saved.send((request.record, path.clone()));
            }
            let mut actions = announce_saved(&path, language);
            actions.push(add_to_recent(path));
            Ok(actions)
        };
        if omissions.is_empty() {
            return write(home);
        }
        let keys = ["save-in-part-title", "save-in-part-text", "save-anyway"];
        let prompt = Prompt::confirmation(keys, "", vec![Action::write(write)], language);
        let cause = language.describe_omitted_parts(&omissions);
        Ok(vec![prompt.with_cause(cause).into()])
    })
}

fn announce_saved(path: &Path, language: Language) -> Vec<Action> {
    let status = Action::StatusText(say!(language, "saved", file = file_name(path)));
    vec![Action::Broadcast(LayerInput::FileDone), status]
}

fn add_to_recent(path: PathBuf) -> Action {
    Action::change_settings(move |settings| settings.add_recent_file(&path))
}

/// Starts a program, to see whether it is an engine before it is added.
fn add_engine(path: &Path, context: AppContext) -> Action {
    let (settings, language) = (context.settings, context.ui.language);
    let program = EnginePath(std::path::absolute(path).unwrap_or_else(|_| path.into()));
    let name = settings.unique_engine_name(&program.name(), &program.0);
    let short_name = ellipsize(name.as_str(), 30);
    let text = say!(language, "auditioning", name = short_name);
    let check = move |_: &JobContext<f32>| {
        if let Err(error) = program.check_protocol() {
            let cause = language.engine_error(&program.name(), &error);
            let prompt = Prompt::notice(say!(language, "not-an-engine"), cause);
            return Ok(vec![prompt.into()]);
        }
        let engine = (name.clone(), program.0.clone());
        let add =
            Action::change_settings(move |settings| settings.engines.extend([engine.clone()]));
        Ok(vec![
            add,
            Action::Broadcast(LayerInput::FileDone),
            Action::Broadcast(LayerInput::EngineAdded(name.clone())),
        ])
    };
    let title = say!(language, "add-engine-title");
    Action::run_with_progress(title, Some(text), Arc::new(check))
}
