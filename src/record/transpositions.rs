//! Finds a position in a tree, in any orientation and order of moves.

use super::{MoveTree, NodeId};
use crate::rules::{Coded, Color, Position, PositionHasher, Spot, Symmetry};

impl MoveTree {
    /// Every node that has the position, in pre-order, with the symmetry that turns the node's
    /// board into it. No index is needed: in Gomoku only the position's own stones can lead to it.
    pub fn nodes_with_position<'a>(
        &'a self,
        start: &Position,
        position: &'a Position,
    ) -> impl Iterator<Item = (NodeId, Symmetry)> + use<'a> {
        let (wanted, size) = (PositionHasher::new(position), position.size());
        // A bit for each symmetry under which the position has this stone.
        let fitting = move |spot: Spot, color: Color| {
            let fits = |symmetry: &Symmetry| {
                let image = symmetry.apply_to_spot(spot, size);
                size.is_none() || position.stone_at(image) == Some(color)
            };
            let fitting = Symmetry::all().filter(fits);
            fitting.fold(0u8, |bits, symmetry| bits | 1 << symmetry.index())
        };
        let mut stack = Vec::new();
        if start.size() == size {
            let stones = Color::all().flat_map(|color| {
                let own = start.stones(color).into_iter();
                own.map(move |spot| fitting(spot, color))
            });
            let bits = stones.fold(u8::MAX, |all, own| all & own);
            stack.push((NodeId::ROOT, PositionHasher::new(start), bits));
        }
        std::iter::from_fn(move || {
            loop {
                let (node, hasher, bits) = stack.pop()?;
                let first = stack.len();
                for child in self.children(node) {
                    let (mv, mover) = (self.mv(child), hasher.to_move());
                    let bits = bits & mv.target().map_or(bits, |spot| fitting(spot, mover));
                    stack.extend((bits != 0).then(|| (child, hasher.after(mv), bits)));
                }
                stack[first..].reverse();
                if let Some(symmetry) = hasher.symmetry_onto(&wanted) {
                    return Some((node, symmetry));
                }
            }
        })
    }
}
