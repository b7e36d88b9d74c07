//! The actions that change collections, print them, import them and merge them into a study.

use std::path::PathBuf;
use std::sync::Arc;

use super::action::{Action, CollectionListState, DialogRequest, FilePurpose, LayerInput, Prompt};
use super::files::{add_to_recent, file_name};
use super::layer::AppContext;
use super::print;
use super::widgets::ellipsize;
use crate::coach::Problem;
use crate::database::{GameDatabase, ImportOptions};
use crate::record::{MoveTree, ParseError, ReadOptions, Record};
use crate::rules::{Position, Rule};
use crate::session::JobContext;
use crate::store::{self, FileError, FileErrorKind, GameCollection, SourceFile};
use crate::text::{Language, Localize, say};

/// Replaces a collection, unless its file has changed, and then performs `then`.
pub fn save_over(file: SourceFile, games: Vec<Record>, then: Vec<Action>) -> Action {
    Action::write(move |_| {
        let saved = GameCollection::save_over(&file, games)?;
        Ok([Action::Broadcast(LayerInput::CollectionSaved(saved))]
            .into_iter()
            .chain(then)
            .collect())
    })
}

pub fn save_new(path: PathBuf, games: Arc<[Record]>) -> Action {
    Action::write(move |_| Ok(show_saved(GameCollection::save_new(&path, games)?)))
}

pub fn add_game(path: PathBuf, game: Record) -> Action {
    Action::write(move |_| {
        let old = GameCollection::read(&path, ReadOptions::default())?;
        if !old.is_editable() {
            return Err(FileErrorKind::NotEditable.at(&path));
        }
        let games = old.games.iter().cloned().chain([game]).collect();
        Ok(show_saved(GameCollection::save_over(&old.file, games)?))
    })
}

fn show_saved(collection: GameCollection) -> Vec<Action> {
    vec![
        Action::Broadcast(LayerInput::FileDone),
        Action::Broadcast(LayerInput::CollectionSaved(collection.clone())),
        add_to_recent(collection.file.path.clone()),
        Action::OpenDialog(DialogRequest::Collection(CollectionListState::new(
            collection,
        ))),
    ]
}

/// Asks where a study is to go. `source` is the collection that it came from.
pub fn ask_where_to_add(
    game: Record,
    source: Option<&CollectionListState>,
    context: AppContext,
) -> Prompt {
    let (ui, mut choices) = (context.ui, Vec::new());
    let name = |path: &PathBuf| ellipsize(&file_name(path), 30);
    let source = source.filter(|list| list.collection.is_editable());
    if let Some((list, index)) = source.and_then(|list| Some((list, list.opened?))) {
        let (file, mut games) = (list.collection.file.clone(), list.collection.games.to_vec());
        // Its title may have been changed in the list meanwhile.
        let tags = std::mem::replace(&mut games[index], game.clone())
            .metadata
            .tags;
        games[index].metadata.tags = tags;
        let done = Action::StatusText(say!(ui, "saved", file = name(&file.path)));
        let label = say!(
            ui,
            "replace-in-collection",
            number = index + 1,
            file = name(&file.path)
        );
        choices.push((label, save_over(file, games, vec![done])));
    }
    let recent = context
        .settings
        .recent_files
        .first()
        .filter(|path| store::is_wuzi_file(path));
    if let Some(path) = source.map(|list| &list.collection.file.path).or(recent) {
        choices.push((
            say!(ui, "add-to-file", file = name(path)),
            add_game(path.clone(), game.clone()),
        ));
    }
    let new = FilePurpose::SaveCollection([game.clone()].into());
    choices.push((say!(ui, "new-collection"), Action::ChooseFile(new)));
    choices.push((
        say!(ui, "other-collection"),
        Action::ChooseFile(FilePurpose::AddToCollection(game.into())),
    ));
    let choices = choices
        .into_iter()
        .map(|(label, action)| (label, vec![action]));
    Prompt::choice(say!(ui, "add-to-collection-title"), String::new(), choices)
}

pub fn no_problems_prompt(language: Language) -> Prompt {
    Prompt::notice(
        say!(language, "not-a-problem"),
        say!(language, "what-problems-are"),
    )
}

/// The solver supplies the answers that the games lack.
pub fn print_worksheet(
    collection: GameCollection,
    indices: Vec<usize>,
    language: Language,
) -> Action {
    let work = move |job: &JobContext<f32>| {
        let mut problems = Vec::new();
        for (done, &index) in indices
            .iter()
            .enumerate()
            .take_while(|_| !job.stop.is_raised())
        {
            problems.extend(
                Problem::from_record(&collection.games[index]).map(|problem| {
                    let solution = problem.solution(&job.stop);
                    (problem, solution)
                }),
            );
            job.progress.send(done as f32 / indices.len() as f32);
        }
        if problems.is_empty() {
            return Ok(vec![no_problems_prompt(language).into()]);
        }
        let title = file_name(&collection.file.path.with_extension(""));
        let pages = print::worksheet_pages(&title, &problems, language);
        let bytes = print::pdf(pages.take_while(|_| !job.stop.is_raised())).into();
        let purpose = FilePurpose::Print(bytes, "pdf", Some(collection.file.path.clone()));
        Ok(vec![Action::ChooseFile(purpose)])
    };
    Action::open_progress_dialog(say!(language, "worksheet"), None, Arc::new(work))
}

/// Games whose file names no rule get `rule`.
pub fn import(path: PathBuf, rule: Rule, context: AppContext) -> Action {
    let (language, home) = (context.ui.language, context.session.home.clone());
    let title = say!(
        language,
        "importing",
        file = ellipsize(&file_name(&path), 26)
    );
    let work = move |job: &JobContext<f32>| {
        let options = ImportOptions {
            read: ReadOptions {
                region: language.region(),
                ..ReadOptions::default()
            },
            rule: None,
            default_rule: Some(rule)
                .filter(|rule| !rule.is_watermelon() && *rule != Rule::Freestyle),
            progress: &|fraction| job.progress.send(fraction),
        };
        let mut report =
            GameDatabase::open(&home, &job.stop)?.import(std::slice::from_ref(&path), options)?;
        report.unread.pop().map_or(Ok(()), Err)?;
        let (summary, remarks) = language.describe_import(&report);
        Ok(vec![
            Action::Broadcast(LayerInput::FileDone),
            Action::Broadcast(LayerInput::GamesImported),
            Prompt::notice(
                say!(language, "imported"),
                [vec![summary], remarks].concat().join("\n\n"),
            )
            .into(),
        ])
    };
    Action::open_progress_dialog(title, None, Arc::new(work))
}

/// `start` is that of the study.
pub fn merge_file(path: PathBuf, start: Position, language: Language) -> Action {
    merge(start, language, move |options| {
        store::read_games(&path, options).map_err(|error: FileError| error.localize(language))
    })
}

pub fn merge_text(text: String, start: Position, language: Language) -> Action {
    merge(start, language, move |options| {
        Record::read_all_pasted(&text, options).map_err(|error| match error.0 {
            ParseError::Empty | ParseError::UnknownFormat => say!(language, "nothing-to-paste"),
            _ => error.localize(language),
        })
    })
}

/// Many games become one tree here, so that the study has one edit to make.
fn merge(
    start: Position,
    language: Language,
    read: impl Fn(ReadOptions) -> Result<Vec<Record>, String> + Send + Sync + 'static,
) -> Action {
    let work = move |job: &JobContext<f32>| {
        let notice = |text| Action::from(Prompt::notice(say!(language, "merging"), text));
        let options = ReadOptions {
            region: language.region(),
            shown: Some(&start),
            ..ReadOptions::default()
        };
        let mut games = match read(options) {
            Ok(games) => games,
            Err(error) => return Ok(vec![notice(error)]),
        };
        let warning = games
            .iter()
            .find_map(|game| Some(game.warning.as_ref()?.localize(language)));
        if games.len() > 1 {
            let mut tree = MoveTree::from_moves([]);
            for (done, game) in games
                .iter()
                .enumerate()
                .take_while(|_| !job.stop.is_raised())
            {
                if tree.merge(&games[0].start, game).is_none() {
                    return Ok(vec![notice(ParseError::OtherStart.localize(language))]);
                } else if done.is_multiple_of(1 << 11) {
                    job.progress.send(done as f32 / games.len() as f32);
                }
            }
            games = vec![Record::from_tree(games[0].start.clone(), tree.into())];
        }
        let inputs = [
            LayerInput::FileDone,
            LayerInput::Merge(games.remove(0).into()),
        ];
        Ok(inputs
            .map(Action::Broadcast)
            .into_iter()
            .chain(warning.map(notice))
            .collect())
    };
    Action::open_progress_dialog(say!(language, "merging"), None, Arc::new(work))
}
