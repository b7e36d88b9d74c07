//! What each message does to the study screen.

use super::message::{EditTool, Message};
use super::state::{StudyNotice, StudyScreen};
use super::{notices, review};
use crate::app::action::{Action, DialogRequest, Prompt, ScreenRequest, StudyRequest, StudyTab};
use crate::app::board::BoardGesture;
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::KeyPress;
use crate::play::{NavigationStep, Study, StudyChange, StudyEdit};
use crate::record::{NodeId, Record, printable};
use crate::rules::{Position, Setup};
use crate::store::{GameCollection, StudyFile};
use crate::text::say;

const MAX_LABEL_LEN: usize = 8;

impl StudyScreen {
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

    pub(super) fn change(&mut self, change: StudyChange) {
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
}
