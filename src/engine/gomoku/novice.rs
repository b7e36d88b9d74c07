//! Novice: an opponent for a child. It has Beginner's method, but often fails to look along one of
//! the opponent's lines.

use fastrand::Rng;

use super::{Board, Cell, urgent};

/// How often, on each move: across, up, and the diagonals, which people miss most too.
const OVERLOOKS: [f32; 4] = [0.16, 0.16, 0.32, 0.32];

pub(super) fn ranked(board: &mut Board, rng: &mut Rng) -> Vec<Cell> {
    let heeded = OVERLOOKS.map(|often| rng.f32() >= often);
    urgent::ranked_heeding(heeded, board, rng)
}
