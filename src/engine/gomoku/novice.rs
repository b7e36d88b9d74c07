//! Novice: an opponent for a child. It has Beginner's method, but often fails to look along one of
//! the opponent's lines.

use fastrand::Rng;

use super::{Cell, SearchBoard, beginner};

/// How often, on each move: across, up, and the diagonals, which people miss most too.
const OVERLOOK_RATES: [f32; 4] = [0.16, 0.16, 0.32, 0.32];

pub(super) fn ranked_moves(board: &mut SearchBoard, rng: &mut Rng) -> Vec<Cell> {
    let is_seen = OVERLOOK_RATES.map(|rate| rng.f32() >= rate);
    beginner::ranked_moves_seeing(is_seen, board, rng)
}
