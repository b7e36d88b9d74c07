//! Beginner and Novice: the classic "urgent point" method, which looks one move ahead. Novice, an
//! opponent for a child, often overlooks the enemy stones in a direction.

use fastrand::Rng;

use super::{CellIndex, Pattern, SearchBoard};
use crate::record::Skill;

/// Novice's chance of overlooking each direction on a move. People miss diagonals most.
const OVERLOOK_RATES: [f32; 4] = [0.16, 0.16, 0.32, 0.32];
/// The urgency of making a threat, by its grade. Lower is more urgent.
const ATTACK_URGENCY: [u16; 21] = [
    0, 2, 4, 5, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 34, 36, 38, 40,
];
/// The urgency of taking the point where the opponent would make one.
const DEFENCE_URGENCY: [u16; 21] = [
    1, 3, 6, 7, 9, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 33, 35, 37, 39, 41,
];

/// The classic grade of what a stone makes in its four lines, from 0 for a five to 20 for nothing.
fn threat_rank(mut patterns: [Pattern; 4]) -> usize {
    use Pattern::*;
    patterns.sort_unstable();
    let [.., second, best] = patterns;
    match (best, second) {
        (Five, _) => 0,
        (OpenFour, _) => 1,
        (Four, Four) => 2,
        (Four, WideThree | OpenThree) => 3,
        (WideThree | OpenThree, WideThree | OpenThree) => 4,
        (Four, Three) => 5,
        (Four, WideTwo | OpenTwo) => 6,
        (WideThree | OpenThree, Three) => 7,
        (WideThree | OpenThree, WideTwo | OpenTwo) => 8,
        (WideThree, _) => 9,
        (OpenThree, _) => 10,
        (Four, _) => 11,
        (Three, Three) => 12,
        (Three, WideTwo | OpenTwo) => 13,
        (WideTwo | OpenTwo, WideTwo | OpenTwo) => 14,
        (Three, _) => 15,
        (WideTwo, _) => 16,
        (OpenTwo, _) => 17,
        (Two, Two) => 18,
        (Two, _) => 19,
        (OpenOne | One | Dead | Foul, _) => 20,
    }
}

fn urgency_rank(board: &SearchBoard, cell: CellIndex, is_seen: [bool; 4]) -> u16 {
    let mut seen = board.patterns_at(cell, !board.to_move());
    for direction in (0..4).filter(|&direction| !is_seen[direction]) {
        seen[direction] = seen[direction].min(Pattern::One);
    }
    let attack = ATTACK_URGENCY[threat_rank(board.patterns_at(cell, board.to_move()))];
    let defence = DEFENCE_URGENCY[threat_rank(seen)];
    45 * attack.min(defence) + attack.max(defence)
}

/// The legal moves, most urgent first. Among equals, those beside a stone lead, in random order.
pub(super) fn ranked_moves(board: &mut SearchBoard, skill: Skill, rng: &mut Rng) -> Vec<CellIndex> {
    let is_seen = OVERLOOK_RATES.map(|rate| skill != Skill::Novice || rng.f32() >= rate);
    let beside = board.nearby_cells(1, 1);
    let free = board.free_cells().iter();
    let mut cells: Vec<_> = free.filter(|&cell| board.is_legal(cell)).collect();
    rng.shuffle(&mut cells);
    cells.sort_by_cached_key(|&cell| (urgency_rank(board, cell, is_seen), !beside.contains(cell)));
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_urgencies_are_equal_and_attack_comes_before_defence() {
        let mut all = [ATTACK_URGENCY, DEFENCE_URGENCY].concat();
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(0..42));
        assert!((0..21).all(|grade| ATTACK_URGENCY[grade] < DEFENCE_URGENCY[grade]));
    }
}
