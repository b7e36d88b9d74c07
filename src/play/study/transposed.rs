//! What a study's other lines say about the position on the board.

use super::Study;
use crate::record::NodeId;
use crate::rules::{Move, PositionHasher, Spot};

/// From the nodes that reach the same position by another order of moves or in another
/// orientation. Moves and labels are turned to fit, and those that the node has itself are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TransposedNotes {
    pub moves: Vec<Move>,
    pub labels: Vec<(Spot, String)>,
    pub comments: Vec<String>,
    /// The first of those nodes that has anything to say.
    pub source: Option<NodeId>,
}

impl Study {
    pub fn transposed_notes(&self) -> TransposedNotes {
        let (tree, here, position) = (self.tree(), self.node(), self.game.table().position());
        let (hasher, size) = (PositionHasher::new(position), position.size());
        let mut known = Vec::from_iter(
            tree.children(here)
                .map(|it| hasher.canonical_move(tree.mv(it))),
        );
        let mut labelled = Vec::from_iter(tree.labels(here).into_iter().map(|label| label.0));
        let mut notes = TransposedNotes::default();
        let others = tree.nodes_with_position(&self.record.start, position);
        for (node, symmetry) in others.filter(|&(node, _)| node != here) {
            let before = (notes.moves.len(), notes.labels.len(), notes.comments.len());
            for child in tree
                .children(node)
                .filter(|&child| !tree.extras(child).is_setup)
            {
                let mv = symmetry.apply_to_move(tree.mv(child), size);
                if !known.contains(&hasher.canonical_move(mv)) {
                    known.push(hasher.canonical_move(mv));
                    notes.moves.push(mv);
                }
            }
            for (spot, text) in tree.labels(node) {
                let spot = symmetry.apply_to_spot(spot, size);
                if !labelled.contains(&spot) {
                    labelled.push(spot);
                    notes.labels.push((spot, text.into()));
                }
            }
            let comment = tree.comment(node);
            if !["", tree.comment(here)].contains(&comment)
                && !notes.comments.iter().any(|it| it == comment)
            {
                notes.comments.push(comment.into());
            }
            if before != (notes.moves.len(), notes.labels.len(), notes.comments.len()) {
                notes.source.get_or_insert(node);
            }
        }
        notes
    }
}
