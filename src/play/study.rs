//! Navigating and editing the move tree of a record.

use std::sync::Arc;

use super::Game;
use crate::record::{Annotation, Metadata, MoveTree, NodeId, Record, matching_annotations};
use crate::rules::{Coded, Color, IllegalMove, Move, Position, Rule, Setup, SetupError, Spot};

pub(crate) struct Study {
    /// The record as it was opened. Edits update its start position, but not its moves.
    original: Record,
    tree: Arc<MoveTree>,
    /// The current variation, from the root to a leaf. Going back and forward again stays on it.
    line: Vec<NodeId>,
    depth: usize,
    /// The moves up to the current node, as a game without named players.
    game: Game,
    /// Deleted nodes, each with its previous sibling. Any other edit of the moves clears it.
    deleted: Vec<(NodeId, Option<NodeId>)>,
    pub is_changed: bool,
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
        let opens_at_start = record.move_tree.take().is_some() && record.review.is_empty();
        let game = Game::new(&Record::new(record.start.clone()));
        let mut study = Self {
            original: record,
            tree,
            line: Vec::new(),
            depth: 0,
            game,
            deleted: Vec::new(),
            is_changed: false,
        };
        study.go_to_node(NodeId::ROOT);
        study.go_to_depth(if opens_at_start { 0 } else { usize::MAX });
        study
    }

    pub fn original(&self) -> &Record {
        &self.original
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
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

    /// The edited record. It keeps the times and a declared result if the main line is unchanged.
    pub fn record(&self) -> Record {
        let edited = Record::from_tree(self.original.start.clone(), self.tree.clone());
        let original = Record {
            warning: None,
            review: self.review().into(),
            ..self.original.clone()
        };
        if edited.main_line().eq(original.main_line()) {
            return Record {
                move_tree: edited.move_tree,
                ..original
            };
        }
        let metadata = Metadata {
            id: None,
            opening: None,
            had_result: edited.metadata.had_result,
            ..original.metadata
        };
        Record {
            metadata,
            seats: original.seats,
            review: original.review,
            ..edited
        }
    }

    /// Whether the study has the start and the moves of `game`, and no variations or notes.
    pub fn is_same_game_as(&self, game: &Record) -> bool {
        let own = self.record();
        own.move_tree.is_none() && own.start == game.start && own.main_line().eq(game.main_line())
    }

    /// Notes that `saved` was written to a file. Edits made since that copy still count as unsaved.
    pub fn mark_saved(&mut self, saved: &Record) {
        let own = self.record();
        self.is_changed = (&own.start, &own.move_tree) != (&saved.start, &saved.move_tree)
            || !own.main_line().eq(saved.main_line());
    }

    /// The review's annotations that still match the main line.
    pub fn review(&self) -> &[Annotation] {
        let nodes = self.tree.main_line_after(NodeId::ROOT);
        matching_annotations(&self.original.review, nodes.map(|node| self.tree.mv(node)))
    }

    /// Annotates the first unannotated move of the main line, leaving `is_changed` alone.
    pub fn add_annotation(&mut self, annotation: Annotation) {
        let kept = self.review().len();
        self.original.review.truncate(kept);
        self.original.review.push(annotation);
    }

    /// Goes to the position after `plies` moves of the main line.
    pub fn go_to_ply(&mut self, plies: usize) {
        let node = self.tree.main_line_after(NodeId::ROOT).take(plies).last();
        self.go_to_node(node.unwrap_or_default());
    }

    /// The node that a step leads to, if it leads anywhere.
    pub fn step_target(&self, step: NavigationStep) -> Option<NodeId> {
        let tree = &self.tree;
        let previous = |node| {
            let siblings = tree.children(tree.parent(node)?);
            siblings.take_while(|&sibling| sibling != node).last()
        };
        let has_sibling = |&node: &NodeId| previous(node).or(tree.next_sibling(node)).is_some();
        let fork = || self.path_to_current().rfind(has_sibling);
        let target = match step {
            NavigationStep::Start => Some(NodeId::ROOT),
            NavigationStep::Back => self.tree.parent(self.node()),
            NavigationStep::Forward => self.line.get(self.depth + 1).copied(),
            NavigationStep::End => self.line.last().copied(),
            NavigationStep::Previous => previous(fork()?),
            NavigationStep::Next => tree.next_sibling(fork()?),
            // A click can arrive after a key press has deleted its node or replaced the study.
            NavigationStep::To(node) => self.tree.contains(node).then_some(node),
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

    /// Follows the variation with this move, or begins one.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (node, tree) = (self.node(), &self.tree);
        let child = tree.children(node).find(|&child| tree.mv(child) == mv);
        if child.is_none() {
            self.game.table().position().clone().play(mv)?;
        }
        let child =
            child.unwrap_or_else(|| self.tree_mut_clearing_deleted().find_or_add_child(node, mv));
        self.go(NavigationStep::To(child));
        Ok(())
    }

    pub fn is_on_main_line(&self) -> bool {
        let main_line = self.tree.main_line_after(NodeId::ROOT);
        main_line.take(self.depth).eq(self.path_to_current())
    }

    pub fn promote_variation(&mut self) {
        let node = self.node();
        self.tree_mut_clearing_deleted().promote_to_main_line(node);
    }

    /// Deletes the current move and all that follows it.
    pub fn delete_variation(&mut self) {
        let node = self.node();
        if let Some(parent) = self.tree.parent(node) {
            let previous = self.tree_mut().remove(node);
            self.deleted.push((node, previous));
            self.go_to_node(parent);
        }
    }

    pub fn can_restore_deleted(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn restore_deleted(&mut self) {
        if let Some((node, previous)) = self.deleted.pop() {
            self.tree_mut().restore(node, previous);
            self.go_to_node(node);
        }
    }

    pub fn set_comment(&mut self, text: String) {
        let node = self.node();
        self.tree_mut().set_comment(node, text);
    }

    pub fn set_label(&mut self, spot: Spot, text: &str) {
        let node = self.node();
        self.tree_mut().set_label(node, spot, text);
    }

    /// Only a study without moves can be set up.
    pub fn has_moves(&self) -> bool {
        self.tree.children(NodeId::ROOT).next().is_some()
    }

    /// Adds a stone to the start position, or removes it if it is already there.
    pub fn toggle_setup_stone(&mut self, spot: Spot, color: Color) -> Result<(), SetupError> {
        let was_there = self.original.start.stone_at(spot) == Some(color);
        self.edit_setup(|setup| {
            for side in Color::all() {
                setup.stones[side].retain(|&stone| stone != spot);
            }
            setup.stones[color].extend((!was_there).then_some(spot));
        })
    }

    pub fn edit_setup(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), SetupError> {
        let mut setup = self.original.start.setup();
        change(&mut setup);
        if !self.has_moves() {
            let mut record = Record::new(Position::try_from(&setup)?).with_stated_result(None);
            record.seats = self.original.seats.clone();
            record.metadata.tags = self.original.metadata.tags.clone();
            self.original = record;
            self.tree_mut_clearing_deleted();
            self.go_to_depth(0);
        }
        Ok(())
    }

    /// Keeps the moves and the notes. Returns whether anything has changed.
    pub fn change_rule(&mut self, rule: Rule) -> bool {
        let is_new = rule != self.original.start.rule();
        let Some(record) = self.record().with_rule(rule).filter(|_| is_new) else {
            return false;
        };
        let (depth, is_changed) = (self.depth, self.is_changed);
        *self = Self::new(record);
        self.is_changed = is_changed;
        self.go_to_depth(depth);
        true
    }

    fn tree_mut(&mut self) -> &mut MoveTree {
        self.is_changed = true;
        Arc::make_mut(&mut self.tree)
    }

    fn tree_mut_clearing_deleted(&mut self) -> &mut MoveTree {
        self.deleted.clear();
        self.tree_mut()
    }

    /// The nodes from the first move to the current one.
    fn path_to_current(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.line[1..=self.depth].iter().copied()
    }

    fn go_to_node(&mut self, node: NodeId) {
        self.line = [vec![NodeId::ROOT], self.tree.path_to(node)].concat();
        let depth = self.line.len() - 1;
        self.line.extend(self.tree.main_line_after(node));
        self.go_to_depth(depth);
    }

    fn go_to_depth(&mut self, depth: usize) {
        self.depth = depth.min(self.line.len() - 1);
        let moves = MoveTree::from_moves(self.path_to_current().map(|node| self.tree.mv(node)));
        let record = Record::from_tree(self.original.start.clone(), moves.into());
        self.game = Game::new(&record);
    }
}

#[cfg(test)]
mod tests {
    use super::NavigationStep::*;
    use super::*;
    use crate::record::Format;

    fn study() -> Study {
        Study::new(Record::read(b"(;RE[W+R];B[hh](;W[ig];B[aa])(;W[gg];B[bb]))").unwrap())
    }

    fn line(record: &Record) -> String {
        record.main_line().map(|mv| mv.to_string()).collect()
    }

    fn walk(study: &mut Study, steps: &[NavigationStep]) -> String {
        for &step in steps {
            study.go(step);
        }
        line(&study.game().record())
    }

    #[test]
    fn going_back_and_forward_stays_in_the_variation() {
        let mut study = study();
        assert_eq!(walk(&mut study, &[End, Next]), "h8g9");
        assert_eq!(walk(&mut study, &[Start, End]), "h8g9b14");
        assert_eq!(walk(&mut study, &[Next, Previous]), "h8i9");
        assert!(!study.is_changed);
    }

    #[test]
    fn a_new_main_line_loses_the_result_of_the_old_one() {
        let mut study = study();
        walk(&mut study, &[End, Next]);
        study.set_comment("Better".into());
        assert!(study.record().outcome.is_some() && !study.is_on_main_line());
        study.promote_variation();
        assert_eq!(line(&study.record()), "h8g9b14");
        assert_eq!(study.record().outcome, None);
    }

    #[test]
    fn a_deletion_can_be_taken_back() {
        let (mut study, before) = (study(), study().record());
        study.go(Forward);
        let i9 = Rule::Freestyle.parse_move("i9").unwrap();
        study.play(i9).unwrap();
        study.delete_variation();
        assert_eq!(line(&study.record()), "h8g9b14");
        study.delete_variation();
        study.restore_deleted();
        study.restore_deleted();
        assert_eq!(study.record(), before);
    }

    #[test]
    fn whatever_is_done_the_board_shows_the_current_node_and_the_record_can_be_saved() {
        for (seed, rule) in (0..).zip(Rule::all()) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut study = Study::new(Record::new(Position::start(rule)));
            for _ in 0..300 {
                let moves = study.game().legal_moves();
                let mv = rng.choice(moves).unwrap_or(Move::PASS);
                match (rng.u8(..16), mv.target()) {
                    (0, _) => study.delete_variation(),
                    (1, _) => study.restore_deleted(),
                    (2, _) => study.promote_variation(),
                    (3, Some(spot)) => study.set_label(spot, "a"),
                    (4, Some(spot)) => drop(study.toggle_setup_stone(spot, Color::White)),
                    (5..10, _) => study.go(rng.choice([Back, Back, End, Previous, Next]).unwrap()),
                    _ => drop(study.play(mv)),
                }
                let path = study.tree.path_to(study.node());
                let moves = path.iter().map(|&node| study.tree.mv(node));
                assert!(study.game().record().main_line().eq(moves));
                let saved = study.record().write(Format::Wuzi).unwrap();
                assert_eq!(Record::read(&saved), Ok(study.record()));
            }
        }
    }
}
