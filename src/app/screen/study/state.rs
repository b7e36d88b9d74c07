//! The study screen's state, and its handling of clicks, keys and commands.

use std::path::Path;
use std::sync::Arc;

use iced::mouse;
use iced::widget::text_editor;

use super::analysis::Analyser;
use super::explorer::Explorer;
use super::message::{EditTool, Message};
use super::notices;
use super::review::{self, ReviewRunner};
use crate::app::action::{
    Action, CollectionListState, DialogRequest, Prompt, ScreenRequest, StudyRequest, StudyTab,
};
use crate::app::board::{BoardGesture, BoardScene, MoveInput, MoveInputError, MoveInputResult};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::{ArrowKey, KeyPress};
use crate::play::{NavigationStep, Refusal, Study, StudyChange, StudyEdit, TransposedNotes};
use crate::record::{Assist, NodeId, ParseError, Record, printable};
use crate::rules::{Color, Position, Rule, Setup, SetupError, Spot, Symmetry};
use crate::session::Outbox;
use crate::store::{AppDirs, GameCollection, Settings, StudyAutosave, StudyFile};
use crate::text::say;

const SCROLL_PIXELS_PER_MOVE: f32 = 40.0;
const MAX_LABEL_LEN: usize = 8;

pub struct StudyScreen {
    pub(super) study: Study,
    pub(super) file: Option<StudyFile>,
    /// Whether the autosave has yet to hear of that file.
    is_file_new: bool,
    pub autosave: Arc<StudyAutosave>,
    /// The games of its file, if there are several.
    pub(super) collection: Option<CollectionListState>,
    pub(super) tab: StudyTab,
    is_shown: bool,
    pub(super) analyser: Analyser,
    pub(super) explorer: Explorer,
    pub(super) transposed: TransposedNotes,
    orientation: Symmetry,
    pub(super) reviewer: ReviewRunner,
    pub(super) tool: EditTool,
    pub(super) label: String,
    pub(super) comment: text_editor::Content,
    /// The node and the revision whose comment is in the editor.
    comment_source: (NodeId, u64),
    pub(super) input: MoveInput,
    scrolled: f32,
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

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (language, is_typing) = (context.ui.language, !self.input.typed.is_empty());
        if !matches!(
            message,
            Message::Analyser(_)
                | Message::Explorer(_)
                | Message::CollectionSaved(_)
                | Message::Reviewed(_)
                | Message::Shown(_)
        ) {
            self.notice = None;
        }
        match message {
            Message::Key(KeyPress::Escape) if !is_typing && self.input.selected.is_none() => {
                self.tool = EditTool::Move
            }
            Message::Key(KeyPress::Enter) if self.tab == StudyTab::Review && !is_typing => {
                return self.retry_mistakes();
            }
            Message::Key(key) => self.handle_key(key),
            Message::Board(BoardGesture::Click(spot)) => {
                // A review may show the position before the move, where the click is meant.
                if self.tab == StudyTab::Review && self.reviewer.shows_previous_position() {
                    self.study.go(NavigationStep::Back);
                    self.sync_with_position(context);
                }
                self.click(spot);
            }
            Message::Board(BoardGesture::Drag(mv)) | Message::Play(mv) => {
                self.handle_move_input(Ok(Some(mv)))
            }
            Message::Wheel(delta) => self.step_by_wheel(delta),
            Message::Go(step) => self.go(step),
            Message::GoToPly(plies) => self.study.go_to_ply(plies),
            Message::SelectTab(tab) => {
                (self.tab, self.tool) = (tab, EditTool::Move);
                if tab == StudyTab::Review {
                    self.reviewer.resume();
                }
            }
            Message::Analyser(message) => {
                return Vec::from_iter(self.analyser.update(message, &mut self.study, context));
            }
            Message::Explorer(message) => {
                let position = self.study.game().table().position();
                return Vec::from_iter(self.explorer.update(
                    message,
                    position,
                    self.orientation,
                    context,
                ));
            }
            Message::Turn(symmetry) => self.orientation = self.orientation.then(symmetry),
            Message::Merge(other) => {
                let count = |study: &Study| study.tree().preorder().count();
                let before = count(&self.study);
                self.change(StudyChange::Edit(StudyEdit::Merge(other)));
                let merged = say!(language, "merged", count = count(&self.study) - before);
                self.notice.get_or_insert(StudyNotice::Text(merged));
            }
            Message::CollectionSaved(saved) => self.follow_saved_collection(saved),
            Message::StepLine(count) => {
                let stepper = match &mut self.analyser.live {
                    Some(analysis) => &mut analysis.proof,
                    None => &mut self.reviewer.stepper,
                };
                if let Some(stepper) = stepper {
                    stepper.show(count);
                }
            }
            Message::Reviewed(update) => self.reviewer.handle_update(update, &mut self.study),
            Message::StopReviewing => self.reviewer.is_active = false,
            Message::RetryMistakes => return self.retry_mistakes(),
            Message::ReviewAgain => {
                self.change(StudyChange::Edit(StudyEdit::ClearReview));
                self.reviewer.resume();
            }
            Message::Change(change) => self.change(change),
            Message::ChangeAssumption(notice) => {
                return Vec::from_iter(
                    notices::choices(&notice, self.file(), language).map(Into::into),
                );
            }
            Message::Tool(EditTool::Stone(_)) if self.study.node() != NodeId::ROOT => {
                return vec![self.set_up_from_here()];
            }
            Message::Tool(tool @ EditTool::Stone(_)) => {
                (self.tab, self.tool) = (StudyTab::Notes, tool)
            }
            Message::Tool(tool) => self.tool = tool,
            Message::Label(label) => {
                self.label = printable(&label).chars().take(MAX_LABEL_LEN).collect()
            }
            Message::Comment(action) => {
                let is_edit = action.is_edit();
                self.comment.perform(action);
                if is_edit {
                    self.notice = self
                        .study
                        .set_comment(&self.comment.text())
                        .err()
                        .map(StudyNotice::BadEdit);
                    self.comment_source.1 = self.study.revision();
                }
            }
            Message::SetUpToMove(color) => self.edit_setup(|setup| setup.to_move = color),
            Message::SetUpRule(rule) => self.edit_setup(|setup| setup.rule = rule),
            Message::ClearSetUp if self.study.record().moves.is_empty() => {
                self.edit_setup(|setup| setup.stones = Setup::start(setup.rule).stones)
            }
            // Moves make no sense without their stones, so this begins another study.
            Message::ClearSetUp => {
                let setup = Setup {
                    size: self.start().size(),
                    ..Setup::start(self.rule())
                };
                let start =
                    Position::try_from(&setup).unwrap_or_else(|_| Position::start(self.rule()));
                return vec![StudyRequest::to_set_up(Record::new(start)).into()];
            }
            Message::ChangeRule(rule) => {
                self.edit_setup(|setup| setup.rule = rule);
                self.study.dismiss_rule_notices();
            }
            Message::PlayFromHere => {
                let origin = self.study.game().record().into();
                return vec![Action::OpenDialog(DialogRequest::NewGame(Some(origin)))];
            }
            Message::OtherGames => {
                let request = self.collection.clone().map(DialogRequest::Collection);
                return Vec::from_iter(request.map(Action::OpenDialog));
            }
            // `commands::run` takes these.
            Message::Command(_) | Message::SaveThen(_) => {}
            Message::Saved(revision, source, then) => {
                self.change(StudyChange::Saved(revision));
                (self.file, self.is_file_new) = (
                    Some(StudyFile {
                        source,
                        can_overwrite: true,
                    }),
                    true,
                );
                return then.take();
            }
            Message::StatusText(text) => self.notice = Some(StudyNotice::Text(text)),
            Message::Shown(is_shown) => self.is_shown = is_shown,

            Message::OpponentWaiting if self.study.is_changed() => {
                self.notice = Some(StudyNotice::Text(say!(language, "game-needs-you")))
            }
            Message::Close if self.study.is_changed() => {
                let close = Action::Command(Command::CloseStudy);
                return vec![Prompt::unsaved_study(close, language).into()];
            }
            Message::Close | Message::OpponentWaiting => return vec![Action::Close],
        }
        Vec::new()
    }

    /// A new study from the stones on the board. The notes and variations from here on come along.
    fn set_up_from_here(&self) -> Action {
        let (record, start) = (
            self.study.record(),
            self.study.game().table().position().without_history(),
        );
        let copy = (!self.study.tree().is_bare_main_line())
            .then(|| record.copy_subtree(self.study.node(), start.clone()));
        let record = copy
            .and_then(Result::ok)
            .unwrap_or_else(|| Record::new(start));
        StudyRequest::to_set_up(record).into()
    }

    /// A study that has gone into a collection counts as saved, unless it has a file of its own.
    fn follow_saved_collection(&mut self, saved: GameCollection) {
        let has_own_file = self.file.is_some() && self.collection.is_none();
        if !has_own_file && saved.position_of(&self.study.to_record()).is_some() {
            self.change(StudyChange::Saved(self.study.revision()));
        }
        if let Some(list) = self
            .collection
            .as_mut()
            .filter(|it| it.collection.file.path == saved.file.path)
        {
            let own = list.opened.map(|index| &list.collection.games[index]);
            let moved = saved.games.iter().position(|game| Some(game) == own);
            list.opened = moved.or_else(|| saved.position_of(&self.study.to_record()));
            (list.collection, list.page) = (saved, 0);
        }
    }

    /// Past the end of a line, going forward follows a line that has the same position.
    fn go(&mut self, step: NavigationStep) {
        match (
            step,
            self.study.step_target(step),
            self.transposed.moves.first(),
        ) {
            (NavigationStep::Forward, None, Some(&mv)) => self.handle_move_input(Ok(Some(mv))),
            _ => self.study.go(step),
        }
    }

    fn change(&mut self, change: StudyChange) {
        let deletes =
            change == StudyChange::Edit(StudyEdit::Delete) && self.study.node() != NodeId::ROOT;
        let error = self.study.apply(change).err().map(StudyNotice::BadEdit);
        self.notice = error.or(deletes.then_some(StudyNotice::Deleted));
    }

    fn retry_mistakes(&self) -> Vec<Action> {
        let plies = review::plies_to_retry(&self.study);
        let on_try = self.outbox.map(|ply: usize| Message::GoToPly(ply + 1));
        let request = ScreenRequest::RetryMistakes(self.study.to_record().into(), plies, on_try);
        vec![Action::OpenScreen(request)]
    }

    fn edit_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let edited = self.study.edit_setup(change);
        self.notice = edited.err().map(StudyNotice::BadEdit);
    }

    fn handle_key(&mut self, key: KeyPress) {
        match key {
            KeyPress::Home => self.study.go(NavigationStep::Start),
            KeyPress::End => self.study.go(NavigationStep::End),
            KeyPress::Arrow(ArrowKey::Left) => self.study.go(NavigationStep::Back),
            KeyPress::Arrow(ArrowKey::Right) => self.go(NavigationStep::Forward),
            KeyPress::Arrow(arrow @ (ArrowKey::Up | ArrowKey::Down))
                if self.tab == StudyTab::Review =>
            {
                if let Some(plies) = review::nearest_mistake(&self.study, arrow == ArrowKey::Down) {
                    self.study.go_to_ply(plies);
                }
            }
            KeyPress::Arrow(ArrowKey::Up) => self.study.go(NavigationStep::Previous),
            KeyPress::Arrow(ArrowKey::Down) => self.study.go(NavigationStep::Next),
            KeyPress::Delete => self.change(StudyChange::Edit(StudyEdit::Delete)),
            KeyPress::Enter if self.tool != EditTool::Move && !self.input.typed.is_empty() => {
                let position = self.study.game().table().position();
                let typed = std::mem::take(&mut self.input.typed);
                self.notice = Some(match position.rule().parse_spot(&typed) {
                    Ok(spot) if position.is_on_board(spot) => return self.click(spot),
                    Ok(spot) => StudyNotice::BadEdit(ParseError::Setup(SetupError::OffBoard(spot))),
                    Err(error) => StudyNotice::BadMove(MoveInputError::Notation(error)),
                });
            }
            _ => {
                let input = self.input.press_key(key, self.study.game().as_ref());
                self.handle_move_input(input);
            }
        }
    }

    fn step_by_wheel(&mut self, delta: mouse::ScrollDelta) {
        self.scrolled += match delta {
            mouse::ScrollDelta::Lines { y, .. } => y,
            mouse::ScrollDelta::Pixels { y, .. } => y / SCROLL_PIXELS_PER_MOVE,
        };
        if self.scrolled.abs() >= 1.0 {
            self.study.go(if std::mem::take(&mut self.scrolled) > 0.0 {
                NavigationStep::Back
            } else {
                NavigationStep::Forward
            });
        }
    }

    fn click(&mut self, spot: Spot) {
        match self.tool {
            EditTool::Move => {
                let input = self.input.click(spot, self.study.game().as_ref(), false);
                self.handle_move_input(input);
            }
            EditTool::Stone(color) => {
                let toggled = self.study.toggle_setup_stone(spot, color);
                self.notice = toggled.err().map(StudyNotice::BadEdit)
            }
            EditTool::Label if !self.study.game().table().position().is_on_board(spot) => {}
            EditTool::Label => {
                let labels = self.study.tree().labels(self.study.node());
                if labels.iter().any(|label| label.0 == spot) {
                    return self.change(StudyChange::Edit(StudyEdit::Label(spot, String::new())));
                }
                self.change(StudyChange::Edit(StudyEdit::Label(
                    spot,
                    self.label.trim().into(),
                )));
                // A single letter or digit advances, ready for the next label.
                if let &[c @ (b'A'..=b'Y' | b'a'..=b'y' | b'0'..=b'8')] = self.label.as_bytes() {
                    self.label = char::from(c + 1).into();
                }
            }
        }
    }

    fn handle_move_input(&mut self, input: MoveInputResult) {
        self.notice = match input.map(|mv| mv.map(|mv| self.study.play(mv))) {
            Err(error) => Some(StudyNotice::BadMove(error)),
            Ok(Some(Err(ParseError::Illegal { cause, .. }))) => Some(StudyNotice::BadMove(
                MoveInputError::Refused(Refusal::Illegal(cause)),
            )),
            Ok(_) => None,
        };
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
