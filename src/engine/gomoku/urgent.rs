//! Beginner: the classic "urgent point" method, which looks one move ahead.

use fastrand::Rng;

use super::{Board, Cell};

/// The urgency of making a threat, by its grade. Lower is more urgent.
const MAKING: [u16; 21] = [
    0, 2, 4, 5, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 34, 36, 38, 40,
];
/// The urgency of taking the point where the opponent would make one.
const BLOCKING: [u16; 21] = [
    1, 3, 6, 7, 9, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 33, 35, 37, 39, 41,
];

fn urgency(board: &Board, cell: Cell) -> u16 {
    let making = MAKING[board.shape(cell, board.to_move()).grade()];
    let blocking = BLOCKING[board.shape(cell, !board.to_move()).grade()];
    45 * making.min(blocking) + making.max(blocking)
}

/// The points that can be played, most urgent first. Among equals those beside a stone lead, in random order.
pub(super) fn ranked(board: &Board, rng: &mut Rng) -> Vec<Cell> {
    let beside = board.near(1);
    let mut cells: Vec<_> = board
        .free()
        .iter()
        .filter(|&cell| board.allows(cell))
        .collect();
    rng.shuffle(&mut cells);
    cells.sort_by_cached_key(|&cell| (urgency(board, cell), !beside.contains(cell)));
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_urgencies_are_equal_and_making_comes_before_blocking() {
        let mut all = [MAKING, BLOCKING].concat();
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(0..42));
        assert!(
            MAKING
                .iter()
                .zip(BLOCKING)
                .all(|(&making, blocking)| making < blocking)
        );
    }
}
