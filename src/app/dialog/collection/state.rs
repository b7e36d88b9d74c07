//! The collection dialog's state, and its handling of searches, edits and checks.

use std::collections::BTreeMap;

use iced::widget::Id;

use crate::app::action::{Action, CollectionListState, FilePurpose, Prompt, ScreenRequest};
use crate::app::layer::AppContext;
use crate::app::{collections, files};
use crate::coach::{Problem, Soundness};
use crate::record::{MetadataTag, Record};
use crate::session::{Job, JobEvent, JobMessage, Outbox};
use crate::store::GameCollection;

pub(super) const SEARCH_FIELD: Id = Id::new("search");
pub(super) const TITLE_FIELD: Id = Id::new("title");
pub(super) const PAGE_SIZE: usize = 6;
const MAX_TITLE_CHARS: usize = 200;

/// A game's index, and the solver's verdict if the game sets a problem.
type CheckResult = (usize, Option<Soundness>);

pub struct CollectionDialog {
    pub(super) list: CollectionListState,
    /// The indices of the games that match the query.
    pub(super) found: Vec<usize>,
    pub(super) is_editing: bool,
    /// A game's index, and the title that is being typed for it.
    pub(super) new_title: Option<(usize, String)>,
    /// An edit waits for the one before it, whose result it builds on.
    is_saving: bool,
    pub(super) check: Option<Job<(), CheckResult>>,
    pub(super) verdicts: BTreeMap<usize, Option<Soundness>>,
    outbox: Outbox<Message>,
}

#[derive(Clone)]
pub enum Message {
    Shown,
    Search(String),
    ShowPage(usize),
    Open(usize),
    ToggleEditing,
    /// Begins, changes or cancels the typing of a title.
    Retitle(Option<(usize, String)>),
    SetTitle,
    Exchange(usize, usize),
    Delete(usize),
    Saved(GameCollection),
    Solve,
    ToggleCheck,
    Checked(JobMessage<(), CheckResult>),
    Print,
    Close,
}

impl CollectionDialog {
    pub fn new(list: CollectionListState, outbox: Outbox<Message>) -> Self {
        Self {
            found: list.collection.search(&list.query),
            list,
            is_editing: false,
            new_title: None,
            is_saving: false,
            check: None,
            verdicts: BTreeMap::new(),
            outbox,
        }
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = usize> {
        self.found_from_this_page().take(PAGE_SIZE)
    }

    fn found_from_this_page(&self) -> impl Iterator<Item = usize> {
        self.found.iter().copied().skip(self.list.page * PAGE_SIZE)
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (language, collection) = (context.ui.language, self.list.collection.clone());
        match message {
            Message::Shown => {
                self.is_saving = false;
                return vec![Action::focus_field(SEARCH_FIELD)];
            }
            Message::Search(query) => {
                self.found = collection.search(&query);
                (self.list.query, self.list.page) = (query, 0);
            }
            Message::ShowPage(page) => self.list.page = page,
            Message::Open(index) if index < collection.games.len() => {
                return files::open_for_study(self.list.clone(), index, language);
            }
            Message::ToggleEditing if !collection.is_editable() => {
                let copy = Action::ChooseFile(FilePurpose::SaveCollection(collection.games));
                let keys = ["edit-copy-title", "edit-copy-text", "save"];
                return vec![
                    Prompt::confirmation(keys, "", vec![copy], language)
                        .confirmed_by_enter()
                        .into(),
                ];
            }
            Message::ToggleEditing => (self.is_editing, self.new_title) = (!self.is_editing, None),
            Message::Retitle(title) => {
                let is_new =
                    self.new_title.as_ref().map(|it| it.0) != title.as_ref().map(|it| it.0);
                let shorten = |(index, text): (usize, String)| {
                    (index, text.chars().take(MAX_TITLE_CHARS).collect())
                };
                self.new_title = title.map(shorten);
                return Vec::from_iter(is_new.then(|| Action::focus_field(TITLE_FIELD)));
            }
            Message::SetTitle if !self.is_saving => {
                if let Some((index, title)) = self.new_title.take() {
                    return Vec::from_iter(self.edit(index, |games| {
                        games[index].metadata.tags.remove(&MetadataTag::Title);
                        games[index].metadata.set_tag(MetadataTag::Title, &title);
                    }));
                }
            }
            Message::Exchange(one, other) => {
                return Vec::from_iter(self.edit(one.max(other), |games| games.swap(one, other)));
            }
            Message::Delete(index) if collection.games.len() > 1 => {
                let delete = Vec::from_iter(self.edit(index, |games| drop(games.remove(index))));
                let keys = ["delete-game-title", "delete-game-text", "delete"];
                return vec![Prompt::confirmation(keys, "", delete, language).into()];
            }
            Message::Saved(saved) if saved.file.path == collection.file.path => {
                self.found = saved.search(&self.list.query);
                self.list.page = self
                    .list
                    .page
                    .min(self.found.len().saturating_sub(1) / PAGE_SIZE);
                (self.list.collection, self.is_saving) = (saved, false);
                (self.check, self.verdicts, self.new_title) = Default::default();
            }
            Message::Solve => {
                let indices = Vec::from_iter(self.found_from_this_page());
                return vec![match Problem::first_among(&collection.games, &indices) {
                    Some(_) => Action::OpenScreen(ScreenRequest::Problems(
                        collection.games,
                        indices.into(),
                    )),
                    None => collections::no_problems_prompt(language).into(),
                }];
            }
            Message::ToggleCheck if self.check.take().is_none() => self.start_check(context),
            Message::Checked(update) => {
                match self.check.as_mut().and_then(|job| job.receive(update)) {
                    Some(JobEvent::Progress((index, verdict))) => {
                        drop(self.verdicts.insert(index, verdict))
                    }
                    Some(JobEvent::Done(())) => self.check = None,
                    None => {}
                }
            }
            Message::Print => {
                return vec![collections::print_worksheet(
                    collection,
                    self.found.clone(),
                    language,
                )];
            }
            Message::Close => return vec![Action::Close],
            _ => {}
        }
        Vec::new()
    }

    /// The action that saves the changed games. `last` is the greatest index that is touched.
    fn edit(&mut self, last: usize, change: impl FnOnce(&mut Vec<Record>)) -> Option<Action> {
        let collection = &self.list.collection;
        if last >= collection.games.len() || std::mem::replace(&mut self.is_saving, true) {
            return None;
        }
        let mut games = collection.games.to_vec();
        change(&mut games);
        Some(collections::save_over(
            collection.file.clone(),
            games,
            Vec::new(),
        ))
    }

    fn start_check(&mut self, context: AppContext) {
        let games = self.list.collection.games.clone();
        let indices = self
            .found_from_this_page()
            .filter(|index| !self.verdicts.contains_key(index));
        let (indices, loader) = (Vec::from_iter(indices), context.engine.tablebase.clone());
        let check = Job::spawn("check", self.outbox.map(Message::Checked), move |job| {
            for index in indices.into_iter().take_while(|_| !job.stop.is_raised()) {
                let verdict = Problem::from_record(&games[index]).map(|problem| {
                    let is_watermelon = problem.position.rule().is_watermelon();
                    problem.check(
                        &job.stop,
                        is_watermelon.then(|| loader.wait(job, true)).flatten(),
                    )
                });
                job.progress.send((index, verdict));
            }
        });
        self.check = Some(check);
    }
}
