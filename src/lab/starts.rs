//! Finds the middle games from which Watermelon Chess can be started.

use std::collections::HashSet;

use fastrand::Rng;

use crate::engine::Tablebase;
use crate::engine::watermelon::is_good_start;
use crate::rules::watermelon::{MAX_STONES, RelativeBoard};
use crate::rules::{Position, PositionKind, Rule, Symmetry};

/// How many random plies from the normal start lead to a candidate.
const WALK_PLIES: std::ops::Range<usize> = 16..60;
/// The search ends after this many candidates, whatever it has found.
const MAX_WALKS: usize = 5_000_000;

/// Diagrams of good starts that play can reach, none a mirror image of another.
pub(crate) fn mine_watermelon_starts(
    tablebase: &Tablebase,
    mut rng: Rng,
) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    let candidates = (0..MAX_WALKS).filter_map(move |_| position_after_random_moves(&mut rng));
    candidates.filter_map(move |position| match position.kind() {
        PositionKind::Watermelon(board) if is_good_start(board.stones(), tablebase) => seen
            .insert(canonical_position_key(board.stones()))
            .then(|| board.to_string()),
        _ => None,
    })
}

fn position_after_random_moves(rng: &mut Rng) -> Option<Position> {
    let mut position = Position::start(Rule::Watermelon);
    for _ in 0..rng.usize(WALK_PLIES) {
        position.play(rng.choice(position.legal_moves())?).ok()?;
        if position.stones(position.to_move()).len() < MAX_STONES {
            return None;
        }
    }
    Some(position)
}

fn canonical_position_key(stones: RelativeBoard) -> Option<(u32, u32)> {
    let images = |symmetry| {
        let [a, b] = [stones.mover, stones.opponent].map(|side| side.transformed(symmetry).0);
        [(a, b), (b, a)]
    };
    Symmetry::all().flat_map(images).min()
}
