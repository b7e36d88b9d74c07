//! Merges games and libraries into one tree, each turned to fit.

use super::tree::LabelIds;
use super::{MoveTree, NodeId, Record};
use crate::rules::{Coded, Color, Position, PositionHasher, Setup, Spot, Symmetry};

/// Where thousands of games end in one position, its comment names only the first.
const MAX_HEADINGS_BYTES: usize = 4_000;

/// Where a node of the other tree has gone, and how its board was turned.
struct MergedNode {
    node: NodeId,
    symmetry: Symmetry,
    hasher: PositionHasher,
}

impl MoveTree {
    /// Adds the moves and the notes of `other`, whatever its rule, and returns the end of its main
    /// line. `None`, with nothing added, if it starts from a position that this tree lacks.
    pub fn merge(&mut self, start: &Position, other: &Record) -> Option<NodeId> {
        let (rule, size) = (start.rule(), start.size());
        let setup = Setup {
            rule,
            ..other.start.to_setup()
        };
        let is_same_board = size == other.start.size();
        let their_start = Position::try_from(&setup).ok().filter(|_| is_same_board)?;
        let (node, to_theirs) = self.nodes_with_position(start, &their_start).next()?;
        let symmetry = to_theirs.inverse();
        let mut path = vec![MergedNode {
            node,
            symmetry,
            hasher: PositionHasher::new(&their_start.transformed(symmetry)),
        }];
        let (theirs, mut label_ids, mut end) = (other.tree(), LabelIds::new(), None);
        for (id, depth) in theirs.preorder() {
            if depth > 0 {
                path.truncate(depth);
                let child = self.merge_move(&path[depth - 1], &theirs, id, size);
                path.push(child);
            }
            let merged = &path[depth];
            self.merge_notes(merged, &theirs, id, size, &mut label_ids);
            if theirs.children(id).next().is_none() {
                end.get_or_insert(merged.node);
            }
        }
        let has_room = |&end: &NodeId| self.comment(end).len() < MAX_HEADINGS_BYTES;
        if let Some((end, heading)) = end.filter(has_room).zip(game_heading(other)) {
            self.merge_comment(end, &heading);
        }
        end
    }

    /// In a symmetric position, a move that mirrors a known one becomes that one, and all after it
    /// is mirrored too.
    fn merge_move(
        &mut self,
        parent: &MergedNode,
        theirs: &Self,
        id: NodeId,
        size: Option<u8>,
    ) -> MergedNode {
        let image = |symmetry: Symmetry| symmetry.apply_to_move(theirs.mv(id), size);
        let own = parent.hasher.own_symmetries();
        let mut symmetries = own.map(|own| parent.symmetry.then(own));
        let is_known = |&symmetry: &Symmetry| {
            let mv = image(symmetry);
            self.children(parent.node).any(|child| self.mv(child) == mv)
        };
        let known = symmetries.find(is_known);
        let symmetry = known.unwrap_or(parent.symmetry);
        let node = self.find_or_add_child(parent.node, image(symmetry));
        if known.is_none() && theirs.extras(id).is_setup {
            self.extras_mut(node).is_setup = true;
        }
        MergedNode {
            node,
            symmetry,
            hasher: parent.hasher.after(image(symmetry)),
        }
    }

    /// Where the labels differ, the other tree's goes into the comment.
    fn merge_notes(
        &mut self,
        &MergedNode {
            node,
            symmetry,
            ref hasher,
        }: &MergedNode,
        theirs: &Self,
        id: NodeId,
        size: Option<u8>,
        label_ids: &mut LabelIds,
    ) {
        self.merge_comment(node, theirs.comment(id));
        if theirs.is_marked(id) && !self.is_marked(node) {
            self.mark(node);
        }
        for (spot, text) in theirs.point_labels(id) {
            // A label on a move goes to the mirror image with which that move is merged.
            let labelled = theirs
                .children(id)
                .map(|it| theirs.mv(it))
                .find(|mv| mv.target() == Some(spot));
            let mut images = labelled
                .into_iter()
                .flat_map(|mv| hasher.mirror_images(symmetry.apply_to_move(mv, size)));
            let known = images.find(|&mv| self.children(node).any(|child| self.mv(child) == mv));
            let spot = known
                .and_then(|mv| mv.target())
                .unwrap_or(symmetry.apply_to_spot(spot, size));
            match self.label_at(node, spot).map(|own| own == text) {
                None => drop(self.add_label(node, spot, text)),
                Some(false) => self.merge_comment(node, &format!("{spot}: {text}")),
                Some(true) => {}
            }
        }
        if let Some(text) = theirs.move_label(id)
            && let Some((parent, spot)) = self.parent(node).zip(self.mv(node).target())
        {
            match self.label_at(parent, spot).map(|own| own == text) {
                None => self.label_move(node, text, label_ids),
                Some(false) => self.merge_comment(node, &format!("{spot}: {text}")),
                Some(true) => {}
            }
        }
    }

    fn label_at(&self, node: NodeId, spot: Spot) -> Option<&str> {
        let mut children = self.children(node);
        let child = children.find(|&child| self.mv(child).target() == Some(spot));
        let on_point = || Some(self.point_labels(node).find(|label| label.0 == spot)?.1);
        child
            .and_then(|child| self.move_label(child))
            .or_else(on_point)
    }

    /// A comment that is there already is not added again.
    fn merge_comment(&mut self, node: NodeId, text: &str) {
        let as_lines = |text: &str| format!("\n{text}\n");
        if !text.is_empty() && !as_lines(self.comment(node)).contains(&as_lines(text)) {
            self.append_comment(node, text);
        }
    }
}

/// Who played the game, how it ended, and its tags, which a tree has no other place for.
fn game_heading(game: &Record) -> Option<String> {
    let name = |color| game.seats[color].export_name().unwrap_or("?".into());
    let mut parts = vec![Vec::from_iter(Color::all().map(name)).join(" – ")];
    parts.extend(game.outcome.map(|outcome| outcome.score_text().into()));
    parts.extend(game.metadata.tags.values().cloned());
    game.has_identified_player().then(|| parts.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Format;
    use crate::rules::Rule;

    fn merged(first: &str, second: &str) -> Option<String> {
        let [mut first, second] = [first, second].map(|it| Record::read(it.as_bytes()).unwrap());
        let start = first.start.clone();
        first.edit_tree(|tree| tree.merge(&start, &second))?;
        let sgf = String::from_utf8(first.write(Format::Sgf).unwrap()).unwrap();
        Some(sgf[sgf.find(";B").unwrap()..].replace('\n', " "))
    }

    #[test]
    fn a_mirrored_line_joins_its_twin_and_both_comments_stay() {
        let first = "(;B[hh];W[hg]C[mine];B[ig]C[same]LB[aa:x])";
        let second = "(;B[hh];W[gh]C[in];B[gi]C[same]LB[oa:y];W[fj])";
        let expected = ";B[hh];W[hg]C[mine in];B[ig]LB[ao:y][aa:x]C[same];W[jf]) ";
        assert_eq!(merged(first, second).unwrap(), expected);
        assert!(
            merged(first, "(;B[hh];W[hg];B[ig]LB[aa:y])")
                .unwrap()
                .contains("a15: y")
        );
    }

    #[test]
    fn a_label_stays_on_its_move() {
        let both = merged("(;B[hh];W[hg])", "(;B[hh]LB[hi:B];W[hi])");
        assert_eq!(both.unwrap(), ";B[hh]LB[hg:B];W[hg]) ");
    }

    #[test]
    fn a_set_up_position_joins_where_it_occurs_or_not_at_all() {
        let line = "(;B[hh];W[hg];B[ig])";
        let joined = merged(line, "(;AB[hh][gi]AW[gh]PL[W];W[fj])").unwrap();
        assert_eq!(joined, ";B[hh];W[hg];B[ig];W[jf]) ");
        assert_eq!(merged(line, "(;AB[aa]PL[W];W[fj])"), None);
        assert_eq!(merged(line, "(;SZ[19];B[hh])"), None);
    }

    #[test]
    fn turned_copies_of_games_add_nothing_and_every_position_is_found() {
        let rng = &mut fastrand::Rng::with_seed(2);
        let small = Position::with_stones(5, "", "", Color::Black);
        for start in [small, Position::start(Rule::Watermelon)] {
            let mut tree = MoveTree::from_moves([]);
            let games = Vec::from_iter((0..40).map(|_| Record::random(&start, 6, rng)));
            for game in &games {
                tree.merge(&start, game).unwrap();
            }
            let before = tree.clone();
            for game in &games {
                let turned = game.turned(Symmetry::from_index(rng.u8(..)));
                let (end, position) = (tree.merge(&start, &turned).unwrap(), turned.end());
                let mut found = tree.nodes_with_position(&start, &position);
                assert!(found.any(|(node, _)| node == end));
            }
            assert_eq!(tree, before);
        }
    }
}
