//! Navigating and editing the move tree of a record.

mod edit;
#[cfg(test)]
mod tests;
mod transposed;

use super::Game;
use crate::record::{Annotation, MoveTree, NodeId, Record};
use crate::rules::Move;
use edit::Snapshot;
pub(crate) use edit::{StudyChange, StudyEdit};
pub(crate) use transposed::TransposedNotes;

pub(crate) struct Study {
    /// It always has a tree, so that nodes keep their ids.
    record: Record,
    /// The current variation, from the root to a leaf. Going back and forward again stays on it.
    line: Vec<NodeId>,
    depth: usize,
    /// The moves up to the current node, as a game without named players.
    game: Game,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// The node of the last edit, if that was to a comment.
    commented_node: Option<NodeId>,
    revision: u64,
    last_revision: u64,
    saved_revision: u64,
    log: Vec<StudyChange>,
    /// The node at which a replay of the log would be.
    logged_places: Option<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NavigationStep {
    Start,
    Back,
    Forward,
    End,
    /// To the variation before or after this one, at the nearest fork.
    Previous,
    Next,
    To(NodeId),
}

impl Study {
    /// Opens a plain or reviewed game at its end, and one with variations or notes at its start.
    pub fn new(mut record: Record) -> Self {
        let tree = record.tree();
        let is_annotated = |(id, _)| tree.next_sibling(id).is_some() || tree.has_shown_notes(id);
        let opens_at_start = record.review.is_empty() && tree.preorder().any(is_annotated);
        (record.move_tree, record.warning) = (Some(tree), None);
        let mut study = Self {
            game: Game::new(&Record::new(record.start.clone())),
            record,
            line: Vec::new(),
            depth: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            commented_node: None,
            revision: 0,
            last_revision: 0,
            saved_revision: 0,
            log: Vec::new(),
            logged_places: None,
        };
        study.go_to_node(NodeId::ROOT);
        study.go_to_depth(if opens_at_start { 0 } else { usize::MAX });
        study
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn tree(&self) -> &MoveTree {
        self.record.move_tree.as_ref().expect("a study has a tree")
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The nodes from the root to the current one, and on to a leaf.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    /// The record as it is to be saved.
    pub fn to_record(&self) -> Record {
        self.record.clone().without_bare_tree()
    }

    /// Whether the study has the start and the moves of `game`, and no variations or notes.
    pub fn is_same_game_as(&self, game: &Record) -> bool {
        let own = self.to_record();
        own.move_tree.is_none() && own.start == game.start && own.main_line().eq(game.main_line())
    }

    pub fn review(&self) -> &[Annotation] {
        &self.record.review
    }

    /// Goes to the position after `plies` moves of the main line.
    pub fn go_to_ply(&mut self, plies: usize) {
        let node = self.tree().main_line_after(NodeId::ROOT).take(plies).last();
        self.go_to_node(node.unwrap_or_default());
    }

    /// The node that a step leads to, if it leads anywhere.
    pub fn step_target(&self, step: NavigationStep) -> Option<NodeId> {
        let tree = self.tree();
        let previous = |node| {
            let siblings = tree.children(tree.parent(node)?);
            siblings.take_while(|&sibling| sibling != node).last()
        };
        let has_sibling = |&node: &NodeId| previous(node).or(tree.next_sibling(node)).is_some();
        let fork = || self.path_to_current().rfind(has_sibling);
        let target = match step {
            NavigationStep::Start => Some(NodeId::ROOT),
            NavigationStep::Back => self.tree().parent(self.node()),
            NavigationStep::Forward => self.line.get(self.depth + 1).copied(),
            NavigationStep::End => self.line.last().copied(),
            NavigationStep::Previous => previous(fork()?),
            NavigationStep::Next => tree.next_sibling(fork()?),
            // A click can arrive after a key press has deleted its node or replaced the study.
            NavigationStep::To(node) => self.tree().contains(node).then_some(node),
        };
        target.filter(|&node| node != self.node())
    }

    pub fn go(&mut self, step: NavigationStep) {
        let Some(node) = self.step_target(step) else {
            return;
        };
        match self.line.iter().position(|&known| known == node) {
            Some(depth) => self.go_to_depth(depth),
            None => self.go_to_node(node),
        }
    }

    pub fn is_on_main_line(&self) -> bool {
        let main_line = self.tree().main_line_after(NodeId::ROOT);
        main_line.take(self.depth).eq(self.path_to_current())
    }

    /// Whether the tree has these moves from its start.
    pub fn has_line(&self, moves: &[Move]) -> bool {
        let tree = self.tree();
        let child = |node, &mv| tree.children(node).find(|&child| tree.mv(child) == mv);
        moves.iter().try_fold(NodeId::ROOT, child).is_some()
    }

    /// Stays at the current node. Going forward leads to `end`, if that lies ahead.
    fn follow_line_to(&mut self, end: NodeId) {
        let (node, depth) = (self.node(), self.depth);
        let is_ahead = node == NodeId::ROOT || self.tree().path_to(end).contains(&node);
        self.go_to_node(if is_ahead { end } else { node });
        self.go_to_depth(depth);
    }

    /// The nodes from the first move to the current one.
    fn path_to_current(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.line[1..=self.depth].iter().copied()
    }

    fn go_to_node(&mut self, node: NodeId) {
        self.line = [vec![NodeId::ROOT], self.tree().path_to(node)].concat();
        let depth = self.line.len() - 1;
        let rest = Vec::from_iter(self.tree().main_line_after(node));
        self.line.extend(rest);
        self.go_to_depth(depth);
    }

    fn go_to_depth(&mut self, depth: usize) {
        self.depth = depth.min(self.line.len() - 1);
        let moves = MoveTree::from_moves(self.path_to_current().map(|node| self.tree().mv(node)));
        let record = Record::from_tree(self.record.start.clone(), moves.into());
        self.game = Game::new(&record);
    }
}
