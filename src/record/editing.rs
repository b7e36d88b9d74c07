//! Changes to a record's tree or start that keep everything else.

use std::mem::take;

use super::builder::RecordBuilder;
use super::error::ParseResult;
use super::{Assist, MoveTree, NodeId, ParseError, Record, TimedMove, sgf};
use crate::rules::gomoku::opening::Opening;
use crate::rules::{Move, MoveKind, Outcome, Position, Rule, Setup, SetupError, Spot};

impl Record {
    /// Edits the tree, whose nodes keep their ids. Moves that leave the main line take their times
    /// and reviews along, and bring them back when they return.
    pub(crate) fn edit_tree<T>(&mut self, edit: impl FnOnce(&mut MoveTree) -> T) -> T {
        let mut tree = MoveTree::clone(&self.tree());
        let main_line = |tree: &MoveTree| Vec::from_iter(tree.main_line_after(NodeId::ROOT));
        let old = main_line(&tree);
        let result = edit(&mut tree);
        let new = main_line(&tree);
        if new != old {
            self.change_main_line(&mut tree, &old, &new);
        }
        self.move_tree = Some(tree.into());
        result
    }

    fn change_main_line(&mut self, tree: &mut MoveTree, old: &[NodeId], new: &[NodeId]) {
        let was_played = self.has_identified_player() || self.has_result_on_record();
        let kept = self
            .outcome
            .filter(|end| was_played || !end.follows_from_moves());
        let shared = old
            .iter()
            .zip(new)
            .take_while(|(old, new)| old == new)
            .count();

        let mut leaf = old.last().copied().unwrap_or_default();
        for undone in take(&mut self.undone) {
            leaf = tree.find_or_add_child(leaf, undone.mv);
            tree.extras_mut(leaf).spent = undone.spent;
        }
        let mut annotations = self
            .review
            .split_off(shared.min(self.review.len()))
            .into_iter();
        for (&node, timed) in old[shared..].iter().zip(self.moves.drain(shared..)) {
            let extras = tree.extras_mut(node);
            extras.spent = timed.spent;
            extras.annotation = annotations.next().or(extras.annotation.take());
        }
        for &node in &new[shared..] {
            let (mv, extras) = (tree.mv(node), tree.extras_mut(node));
            if self.review.len() == self.moves.len() {
                self.review.extend(extras.annotation.take());
            }
            self.moves.push(TimedMove {
                mv,
                spent: take(&mut extras.spent),
            });
        }
        let reviewable = self.positions_and_moves().count();
        self.review.truncate(reviewable);

        let metadata = &mut self.metadata;
        let opening = metadata
            .opening
            .take()
            .or(metadata.variation_opening.take());
        self.set_opening(opening);
        self.mark_head_start();
        self.judge_again(kept);
    }

    /// The game of these moves, or why one of them cannot be recorded.
    pub(crate) fn checked_line(start: Position, moves: &[Move]) -> ParseResult<Self> {
        let line = RecordBuilder::new(start).finish_with_moves(moves.into());
        line.warning.clone().map_or(Ok(line), Err)
    }

    /// The record without its tree, if that holds only the main line.
    pub(crate) fn without_bare_tree(mut self) -> Self {
        self.move_tree.take_if(|tree| tree.is_bare_main_line());
        self
    }

    /// The game from a start with another rule, size or set-up. It fails if a move does not fit.
    pub(crate) fn replayed_from(&self, start: Position) -> ParseResult<Self> {
        let mut replayed = self.clone();
        let rule = self.start.rule();
        if (Setup {
            rule,
            ..start.to_setup()
        }) != self.start.to_setup()
        {
            if !self.can_share_tree_with(&start) {
                replayed.move_tree = self.copy_subtree(NodeId::ROOT, start.clone())?.move_tree;
            }
            replayed.review.clear();
            sgf::shift_points(&mut replayed.metadata.properties, &self.start, &start);
        }
        if start.rule() != rule {
            replayed.metadata.properties.remove("RU");
            replayed.notices.0.retain(|notice| !notice.is_about_rule());
        }
        replayed.start = start;
        let mut end = replayed.end();
        for (number, undone) in (replayed.moves.len() + 1..).zip(&self.undone) {
            end.play_lenient(undone.mv)
                .map_err(|cause| ParseError::Illegal { number, cause })?;
        }
        let reviewable = replayed.positions_and_moves().count();
        replayed.review.truncate(reviewable);

        let metadata = &mut replayed.metadata;
        let opening = metadata
            .opening
            .take()
            .or(metadata.variation_opening.take());
        replayed.set_opening(opening.and_then(|opening| {
            let mut again = Opening::new(opening.rule(), &replayed.start)?;
            let mut choices = opening.choices().iter();
            choices
                .all(|&(_, choice)| again.choose(choice).is_ok())
                .then_some(again)
        }));
        replayed.mark_head_start();
        let is_kept = |end: &Outcome| self.has_result_on_record() || !end.follows_from_moves();
        replayed.judge_again(self.outcome.filter(is_kept));
        Ok(replayed)
    }

    /// Whether every node fits `start` as it is, so that a large tree need not be copied.
    fn can_share_tree_with(&self, start: &Position) -> bool {
        let tree = self.tree();
        let fits = |(id, _)| match tree.mv(id).0 {
            _ if tree.extras(id).annotation.is_some() => false,
            MoveKind::Place(point) => start.stone_at(Spot::Gomoku(point)).is_none(),
            kind => kind == MoveKind::Pass,
        };
        start.size().is_some() && start.size() == self.start.size() && tree.preorder().all(fits)
    }

    /// `None` if the game's start is illegal under that rule.
    pub(crate) fn with_rule(&self, rule: Rule) -> Option<Self> {
        let setup = Setup {
            rule,
            ..self.start.to_setup()
        };
        self.replayed_from(Position::try_from(&setup).ok()?).ok()
    }

    /// A new record that begins at `start`, with the notes of `root` and all that follows it.
    pub(crate) fn copy_subtree(&self, root: NodeId, start: Position) -> ParseResult<Self> {
        let (tree, mut builder) = (self.tree(), RecordBuilder::new(start.clone()));
        for (id, depth) in tree.preorder_from(root) {
            let mut extras = tree.extras(id).clone();
            extras.annotation = None;
            if depth > 0 {
                builder.rewind_to(depth - 1);
                builder.play(tree.mv(id));
            } else {
                (extras.is_setup, extras.spent) = Default::default();
            }
            sgf::shift_points(&mut extras.properties, &self.start, &start);
            builder.set_extras(extras);
            builder.add_comment(tree.comment(id));
            if tree.is_marked(id) {
                builder.mark();
            }
            for (spot, text) in tree.labels(id) {
                if !start.is_on_board(spot) {
                    builder.warn(ParseError::Setup(SetupError::OffBoard(spot)));
                }
                builder.add_label(spot, text);
            }
        }
        let copy = builder.finish();
        copy.warning.clone().map_or(Ok(copy), Err)
    }

    /// Replaces the result by the user's word.
    pub(crate) fn set_result(&mut self, result: Outcome) {
        self.metadata.properties.remove("RE");
        self.judge_again(Some(result));
    }

    pub(super) fn set_opening(&mut self, opening: Option<Opening>) {
        let fits_main_line = |opening: &Opening| {
            let moves: Vec<_> = self.main_line().collect();
            match opening.step() {
                None => moves.starts_with(opening.stones()),
                Some(_) => moves == opening.stones() && self.undone.is_empty(),
            }
        };
        match opening.as_ref().is_some_and(fits_main_line) {
            true => self.metadata.opening = opening,
            false => self.metadata.variation_opening = opening,
        }
    }

    /// Whether the result was played out in Wuzi or stated by a file, and not just read off the board.
    fn has_result_on_record(&self) -> bool {
        self.metadata.id.is_some() || self.metadata.properties.contains_key("RE")
    }

    /// An edited game that is yet to be counted must not set a best time.
    fn mark_head_start(&mut self) {
        if self.metadata.id.is_some() && !self.metadata.had_result && !self.moves.is_empty() {
            self.metadata.assists.insert(Assist::HeadStart);
        }
    }

    /// Takes the result from the board, unless `kept` has another winner or a cause off the board.
    fn judge_again(&mut self, kept: Option<Outcome>) {
        let on_board = self.end().outcome();
        let kept = kept.map(|end| match end.follows_from_moves() {
            true => end.without_cause(),
            false => end,
        });
        let is_explained = kept == on_board.map(Outcome::without_cause);
        self.outcome = kept.filter(|_| !is_explained).or(on_board);
        self.metadata.had_result |= self.outcome.is_some();
    }
}
