//! The edits of a study, their undo, and the log from which a study is rebuilt.

use super::{NavigationStep, Study};
use crate::record::{Annotation, NodeId, ParseError, ReadNotice, Record, matching_annotations};
use crate::rules::{Coded, Color, Move, Outcome, Position, Setup, Spot};

/// An edit at the current node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StudyEdit {
    AddMove(Move),
    /// Adds moves from the start on. The board stays where it is.
    AddLine {
        moves: Vec<Move>,
        /// Whether one undo takes back this edit and the one before.
        joins_last_edit: bool,
    },
    /// Adds another record's moves and notes, turned to fit.
    Merge(Box<Record>),
    /// Makes the path to the node the main line.
    Promote,
    /// Deletes the node and all that follows it.
    Delete,
    /// Replaces these bytes of the comment.
    Comment(std::ops::Range<usize>, String),
    /// Empty text removes the label.
    Label(Spot, String),
    /// Another start or rule, under the same moves.
    Setup(Setup),
    Result(Outcome),
    ClearReview,
}

/// Replaying these on the record that was opened gives the study again, with its undo history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StudyChange {
    /// To a node, by the place of each move among its variations.
    Go(Vec<usize>),
    Edit(StudyEdit),
    Undo,
    Redo,
    /// The review of the next move. It is no edit, since it can be computed again.
    Annotate(Annotation),
    /// This revision is in a file.
    Saved(u64),
}

/// A state to which undo or redo returns.
pub(super) struct Snapshot {
    record: Record,
    node: NodeId,
    revision: u64,
}

impl Study {
    /// Makes a change and logs it. One that fails changes nothing.
    pub fn apply(&mut self, change: StudyChange) -> Result<(), ParseError> {
        self.log_current_node();
        match &change {
            StudyChange::Go(places) => self.go_to_places(places)?,
            StudyChange::Edit(edit) => self.make_edit(edit)?,
            StudyChange::Undo => self.restore_snapshot(true),
            StudyChange::Redo => self.restore_snapshot(false),
            StudyChange::Annotate(annotation) => {
                let next = self
                    .next_to_review()
                    .filter(|&(_, mv)| mv == annotation.mv());
                self.record.review.extend(next.map(|_| annotation.clone()));
            }
            &StudyChange::Saved(revision) => {
                (self.saved_revision, self.commented_node) = (revision, None);
            }
        }
        self.log.push(change);
        self.logged_places = Some(self.places());
        Ok(())
    }

    pub fn edit(&mut self, edit: StudyEdit) -> Result<(), ParseError> {
        self.apply(StudyChange::Edit(edit))
    }

    /// The changes since the last call, up to the node that is now on the board.
    pub fn take_changes(&mut self) -> Vec<StudyChange> {
        self.log_current_node();
        std::mem::take(&mut self.log)
    }

    /// Follows the variation with this move, or begins one.
    pub fn play(&mut self, mv: Move) -> Result<(), ParseError> {
        let tree = self.tree();
        let child = tree
            .children(self.node())
            .find(|&child| tree.mv(child) == mv);
        let Some(child) = child else {
            return self.edit(StudyEdit::AddMove(mv));
        };
        self.go(NavigationStep::To(child));
        Ok(())
    }

    pub fn set_comment(&mut self, text: &str) -> Result<(), ParseError> {
        fn shared_bytes(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs
                .take_while(|(old, new)| old == new)
                .map(|(same, _)| same.len_utf8())
                .sum()
        }
        let old = self.tree().comment(self.node());
        let start = shared_bytes(old.chars().zip(text.chars()));
        let end = shared_bytes(old[start..].chars().rev().zip(text[start..].chars().rev()));
        let edit = StudyEdit::Comment(start..old.len() - end, text[start..text.len() - end].into());
        if old == text { Ok(()) } else { self.edit(edit) }
    }

    /// Adds a stone to the start position, or removes it if it is already there.
    pub fn toggle_setup_stone(&mut self, spot: Spot, color: Color) -> Result<(), ParseError> {
        let was_there = self.record.start.stone_at(spot) == Some(color);
        self.edit_setup(|setup| {
            for side in Color::all() {
                setup.stones[side].retain(|&stone| stone != spot);
            }
            setup.stones[color].extend((!was_there).then_some(spot));
        })
    }

    pub fn edit_setup(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), ParseError> {
        let mut setup = self.record.start.to_setup();
        change(&mut setup);
        match setup == self.record.start.to_setup() {
            true => Ok(()),
            false => self.edit(StudyEdit::Setup(setup)),
        }
    }

    /// The user has confirmed the rule.
    pub fn dismiss_rule_notices(&mut self) {
        self.record
            .notices
            .0
            .retain(|notice| !notice.is_about_rule());
    }

    /// Names the state of the record. Undo returns to earlier ones.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_changed(&self) -> bool {
        self.revision != self.saved_revision
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// The first move of the main line that has no review, with the position before it.
    pub fn next_to_review(&self) -> Option<(Position, Move)> {
        self.record
            .positions_and_moves()
            .nth(self.record.review.len())
    }

    fn make_edit(&mut self, edit: &StudyEdit) -> Result<(), ParseError> {
        let (before, node) = (self.snapshot(), self.node());
        let mut target = Some(node);
        match edit {
            &StudyEdit::AddMove(mv) => {
                let (mut position, number) = (self.game.table().position().clone(), self.depth + 1);
                position
                    .play(mv)
                    .map_err(|cause| ParseError::Illegal { number, cause })?;
                target = Some(
                    self.record
                        .edit_tree(|tree| tree.find_or_add_child(node, mv)),
                );
            }
            StudyEdit::AddLine {
                moves,
                joins_last_edit,
            } => {
                let line = Record::checked_line(self.record.start.clone(), moves)?;
                let end = self.record.edit_tree(|tree| {
                    line.main_line()
                        .fold(NodeId::ROOT, |node, mv| tree.find_or_add_child(node, mv))
                });
                let old_end = self.line[self.line.len() - 1];
                self.follow_line_to(if *joins_last_edit { old_end } else { end });
                target = None;
            }
            StudyEdit::Merge(other) => {
                let (mut record, start) = (self.record.clone(), self.record.start.clone());
                let end = record.edit_tree(|tree| tree.merge(&start, other));
                let end = end.ok_or(ParseError::OtherStart)?;
                self.record = record;
                self.follow_line_to(end);
                target = None;
            }
            StudyEdit::Promote => self
                .record
                .edit_tree(|tree| tree.promote_to_main_line(node)),
            StudyEdit::Delete => {
                let Some(parent) = self.tree().parent(node) else {
                    return Ok(());
                };
                self.record.edit_tree(|tree| tree.remove(node));
                target = Some(parent);
            }
            StudyEdit::Comment(range, text) => {
                let mut comment = self.tree().comment(node).to_owned();
                comment
                    .get(range.clone())
                    .ok_or(ParseError::BadField("comment"))?;
                comment.replace_range(range.clone(), text);
                self.record
                    .edit_tree(|tree| tree.set_comment(node, comment));
            }
            StudyEdit::Label(spot, _) if !self.record.start.is_on_board(*spot) => {
                return Err(ParseError::BadField("labels"));
            }
            StudyEdit::Label(spot, text) => self
                .record
                .edit_tree(|tree| tree.set_label(node, *spot, text)),
            StudyEdit::Setup(setup) => {
                let start = Position::try_from(setup).map_err(ParseError::Setup)?;
                let places = self.places();
                self.record = self.record.replayed_from(start)?;
                self.record.move_tree = Some(self.record.tree());
                self.go_to_places(&places)?;
                target = None;
            }
            &StudyEdit::Result(result) => {
                self.record.set_result(result);
                self.record
                    .notices
                    .0
                    .retain(|notice| !matches!(notice, ReadNotice::UnknownResult(_)));
            }
            StudyEdit::ClearReview => self.record.review.clear(),
        }
        if let Some(target) = target {
            self.go_to_node(target);
        }
        // Typing a comment is one step of undo.
        let commented = matches!(edit, StudyEdit::Comment(..)).then_some(node);
        let is_joined = matches!(
            edit,
            StudyEdit::AddLine {
                joins_last_edit: true,
                ..
            }
        );
        if !is_joined && (commented.is_none() || commented != self.commented_node) {
            self.undo.push(before);
        }
        self.redo.clear();
        self.last_revision += 1;
        (self.revision, self.commented_node) = (self.last_revision, commented);
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            record: self.record.clone(),
            node: self.node(),
            revision: self.revision,
        }
    }

    fn restore_snapshot(&mut self, is_undo: bool) {
        let now = self.snapshot();
        let (from, to) = match is_undo {
            true => (&mut self.undo, &mut self.redo),
            false => (&mut self.redo, &mut self.undo),
        };
        let Some(Snapshot {
            mut record,
            node,
            revision,
        }) = from.pop()
        else {
            return;
        };
        // A review that was made since stays, as far as it fits.
        if record.start == now.record.start && now.record.review.starts_with(&record.review) {
            let moves = record.positions_and_moves().map(|(_, mv)| mv);
            record.review = matching_annotations(&now.record.review, moves).into();
        }
        to.push(now);
        (self.record, self.revision, self.commented_node) = (record, revision, None);
        self.go_to_node(node);
    }

    fn log_current_node(&mut self) {
        let places = self.places();
        if self.logged_places.as_ref() != Some(&places) {
            self.log.push(StudyChange::Go(places.clone()));
            self.logged_places = Some(places);
        }
    }

    fn places(&self) -> Vec<usize> {
        let place = |pair: &[NodeId]| {
            self.tree()
                .children(pair[0])
                .take_while(|&child| child != pair[1])
                .count()
        };
        self.line[..=self.depth].windows(2).map(place).collect()
    }

    fn go_to_places(&mut self, places: &[usize]) -> Result<(), ParseError> {
        let node = places.iter().try_fold(NodeId::ROOT, |node, &place| {
            self.tree().children(node).nth(place)
        });
        self.go_to_node(node.ok_or(ParseError::BadField("go"))?);
        Ok(())
    }
}
