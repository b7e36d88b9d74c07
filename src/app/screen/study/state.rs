//! The study screen's state, and what follows from it.

use std::path::Path;
use std::sync::Arc;

use iced::widget::text_editor;

use super::analysis::Analyser;
use super::explorer::Explorer;
use super::message::{EditTool, Message};
use super::review::ReviewRunner;
use crate::app::action::{Action, CollectionListState, ScreenRequest, StudyRequest, StudyTab};
use crate::app::board::{BoardScene, MoveInput, MoveInputError};
use crate::app::layer::AppContext;
use crate::play::{NavigationStep, Study, TransposedNotes};
use crate::record::{Assist, NodeId, ParseError, printable};
use crate::rules::{Color, Position, Rule, Setup, Symmetry};
use crate::session::Outbox;
use crate::store::{AppDirs, Settings, StudyAutosave, StudyFile};

pub struct StudyScreen {
    pub(super) study: Study,
    pub(super) file: Option<StudyFile>,
    /// Whether the autosave has yet to hear of that file.
    pub(super) is_file_new: bool,
    pub autosave: Arc<StudyAutosave>,
    /// The games of its file, if there are several.
    pub(super) collection: Option<CollectionListState>,
    pub(super) tab: StudyTab,
    pub(super) is_shown: bool,
    pub(super) analyser: Analyser,
    pub(super) explorer: Explorer,
    pub(super) transposed: TransposedNotes,
    pub(super) orientation: Symmetry,
    pub(super) reviewer: ReviewRunner,
    pub(super) tool: EditTool,
    pub(super) label: String,
    pub(super) comment: text_editor::Content,
    /// The node and the revision whose comment is in the editor.
    pub(super) comment_source: (NodeId, u64),
    pub(super) input: MoveInput,
    pub(super) scrolled: f32,
    pub(super) notice: Option<StudyNotice>,
    pub(super) outbox: Outbox<Message>,
}

pub(super) enum StudyNotice {
    BadMove(MoveInputError),
    BadEdit(ParseError),
    Deleted,
    Text(String),
}

impl StudyScreen {
    pub fn new(request: StudyRequest, home: &AppDirs, outbox: Outbox<Message>) -> Self {
        let (tab, source) = (request.tab, request.source);
        let (mut study, file, autosave) = request.resumed.unwrap_or_else(|| {
            let collection = source.as_ref().map(|list| &list.collection);
            let file = collection.map(|collection| StudyFile {
                source: collection.file.clone(),
                can_overwrite: collection.can_be_saved_over(),
            });
            let bytes = collection.and_then(|collection| collection.large_bytes.clone());
            let autosave = StudyAutosave::new(home, request.record.clone(), bytes);
            (Study::new(request.record), file, autosave.into())
        });
        let reviewer = ReviewRunner::new(&mut study, tab == StudyTab::Review);
        let (mut explorer, mut orientation) = (
            Explorer::new(outbox.map(Message::Explorer)),
            Symmetry::IDENTITY,
        );
        if let Some((position, shown_as, filter)) = request.shown {
            let start = &study.record().start;
            let position = Position::try_from(&Setup {
                rule: start.rule(),
                ..position.to_setup()
            });
            let found = position
                .ok()
                .and_then(|it| study.tree().nodes_with_position(start, &it).next());
            let (node, symmetry) = found.unwrap_or_default();
            study.go(NavigationStep::To(node));
            (explorer.filter, orientation) = (filter, symmetry.then(shown_as));
        }
        Self {
            explorer,
            orientation,
            transposed: study.transposed_notes(),
            comment: text_editor::Content::with_text(study.tree().comment(study.node())),
            comment_source: (study.node(), study.revision()),
            study,
            file,
            is_file_new: true,
            autosave,
            collection: source.filter(|list| list.collection.games.len() > 1),
            tab,
            is_shown: false,
            analyser: Analyser::new(outbox.map(Message::Analyser)),
            reviewer,
            tool: match request.is_setting_up {
                true => EditTool::Stone(Color::Black),
                false => EditTool::Move,
            },
            label: "A".into(),
            input: MoveInput::default(),
            scrolled: 0.0,
            notice: None,
            outbox,
        }
    }

    pub fn start(&self) -> &Position {
        &self.study.record().start
    }

    pub fn rule(&self) -> Rule {
        self.start().rule()
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.source.path)
    }

    pub fn is_changed(&self) -> bool {
        self.study.is_changed()
    }

    pub fn would_lose_changes(&self, action: &Action) -> bool {
        match action {
            _ if !self.is_changed() => false,
            Action::StartGame(game) => !self.study.is_same_game_as(&game.record),
            // A line that was played only to look a game up is in that game.
            Action::OpenScreen(ScreenRequest::Study(request)) => {
                let is_at_end = self.study.step_target(NavigationStep::End).is_none();
                let is_bare =
                    self.file.is_none() && is_at_end && self.study.tree().is_bare_main_line();
                !(is_bare && request.shown.is_some())
            }
            Action::SaveAndQuit => self.autosave.is_failing(),
            _ => false,
        }
    }

    /// Whether the study is of the unfinished game's position, however it got there.
    pub(super) fn reveals_running_game(&self, AppContext { game, .. }: AppContext) -> bool {
        let (running, shown) = (game.board.position(), self.study.game().table());
        if game.is_over()
            || game.board.plies() == 0
            || game.metadata().assists.contains(&Assist::Hint)
        {
            return false;
        }
        // Many games share their first moves, so merely passing through those does not count.
        let is_studied =
            self.tab != StudyTab::Notes || shown.plies() == self.study.record().moves.len();
        is_studied && shown.position().is_symmetric_to(running)
    }

    pub(super) fn autosave_changes(&mut self) -> Option<Action> {
        let (changes, autosave) = (self.study.take_changes(), self.autosave.clone());
        let is_file_new = std::mem::take(&mut self.is_file_new);
        let file = self.file.clone().filter(|_| is_file_new);
        let has_news = !changes.is_empty() || file.is_some();
        has_news
            .then(|| Action::write(move |_| autosave.append(changes, file).map(|()| Vec::new())))
    }

    /// Updates the comment editor and the engine jobs for the position on the board.
    pub(super) fn sync_with_position(&mut self, context: AppContext) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.tab == StudyTab::Review || self.reviewer.is_active {
            let (study, outbox) = (&self.study, self.outbox.map(Message::Reviewed));
            actions = self.reviewer.start_or_stop_job(study, context, outbox);
            self.reviewer.explain_last_move(study);
        }
        let board = self.study.game().table();
        let is_wanted =
            self.is_shown && self.tab == StudyTab::Analysis && board.outcome().is_none();
        self.analyser
            .follow(Some(board.position()).filter(|_| is_wanted), context);
        self.explorer.follow(board.position(), context);
        let (node, revision) = (self.study.node(), self.study.revision());
        if (node, revision) != self.comment_source {
            self.transposed = self.study.transposed_notes();
            // Deepening edits the tree all the time, and must not disturb what is being typed.
            let comment = self.study.tree().comment(node);
            if node != self.comment_source.0 || self.comment.text() != comment {
                self.comment = text_editor::Content::with_text(comment);
            }
            if node != self.comment_source.0 || self.analyser.deepening.is_none() {
                self.input = MoveInput::default();
            }
            self.comment_source = (node, revision);
        }
        if node != NodeId::ROOT && matches!(self.tool, EditTool::Stone(_)) {
            self.tool = EditTool::Move;
        }
        actions
    }

    pub(super) fn scene(&self, settings: &Settings) -> BoardScene {
        let (tree, node) = (self.study.tree(), self.study.node());
        let labels = tree.labels(node).into_iter();
        let mut scene = BoardScene {
            selected: self.input.selected,
            labels: labels.map(|(at, text)| (at, printable(text))).collect(),
            variations: tree.children(node).map(|child| tree.mv(child)).collect(),
            ..BoardScene::from_game(self.study.game().as_ref(), settings)
        };
        scene.orientation = self.orientation;
        scene.variations.extend(&self.transposed.moves);
        scene.labels.extend(
            self.transposed
                .labels
                .iter()
                .map(|(at, text)| (*at, printable(text))),
        );
        scene.moves.retain(|_| self.tool == EditTool::Move);
        scene
    }
}
