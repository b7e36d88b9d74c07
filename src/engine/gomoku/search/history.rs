//! What one thread's search has learned about moves, wherever it met them.

use super::params::{FULL_WEIGHT, PLY, SearchParams};
use crate::engine::gomoku::SearchBoard;
use crate::engine::gomoku::cells::{CELLS, CellIndex};
use crate::rules::{ByColor, Color};

/// The most that one search result counts for in a correction.
const MAX_CORRECTION: i32 = 400;

#[derive(Clone, Copy, Default)]
struct CellHistory {
    /// The history heuristic, in the units of a policy logit.
    score: i16,
    /// The last cutoff one ply after a stone here, and two plies after it.
    replies: [CellIndex; 2],
    /// By how much the search exceeded the evaluation on those plies.
    corrections: [i16; 2],
}

pub(super) struct MoveHistory(Box<[ByColor<CellHistory>; CELLS]>);

impl MoveHistory {
    pub fn new() -> Self {
        Self(Box::new([ByColor::default(); CELLS]))
    }

    fn at(&self, (cell, color): (CellIndex, Color)) -> &CellHistory {
        &self.0[cell.index()][color]
    }

    fn at_mut(&mut self, (cell, color): (CellIndex, Color)) -> &mut CellHistory {
        &mut self.0[cell.index()][color]
    }

    /// A function from a move of the side to move to what is added to its policy logit.
    #[inline(always)]
    pub fn ordering_bonus(
        &self,
        board: &SearchBoard,
        params: &SearchParams,
    ) -> impl Fn(CellIndex) -> i32 {
        let (mover, [last, own]) = (board.to_move(), last_two_stones(board));
        let (counter, follow_up) = (self.at(last).replies[0], self.at(own).replies[1]);
        let (counter_bonus, follow_up_bonus) = (params.counter_move_bonus, params.follow_up_bonus);
        #[inline(always)]
        move |cell| {
            i32::from(self.at((cell, mover)).score)
                + i32::from(cell == counter) * counter_bonus
                + i32::from(cell == follow_up) * follow_up_bonus
        }
    }

    /// Moves a stone's score towards `target`, faster at greater depth.
    pub fn update_score(&mut self, stone: (CellIndex, Color), target: i32, depth: i32) {
        let score = &mut self.at_mut(stone).score;
        *score += ((target - i32::from(*score)) * depth.clamp(0, 8 * PLY) / (32 * PLY)) as i16;
    }

    pub fn add_cutoff(&mut self, board: &SearchBoard, cell: CellIndex) {
        for (distance, stone) in last_two_stones(board).into_iter().enumerate() {
            self.at_mut(stone).replies[distance] = cell;
        }
    }

    /// What to add to the static evaluation.
    pub fn correction(&self, board: &SearchBoard, params: &SearchParams) -> i32 {
        let [last, own] = last_two_stones(board);
        (i32::from(self.at(last).corrections[0]) * params.last_move_correction
            + i32::from(self.at(own).corrections[1]) * params.own_move_correction)
            / FULL_WEIGHT
    }

    /// `error` is the search's value less the static evaluation.
    pub fn update_corrections(&mut self, board: &SearchBoard, error: i32, depth: i32) {
        let (error, rate) = (
            error.clamp(-MAX_CORRECTION, MAX_CORRECTION),
            depth.clamp(PLY, 8 * PLY),
        );
        for (distance, stone) in last_two_stones(board).into_iter().enumerate() {
            let correction = &mut self.at_mut(stone).corrections[distance];
            *correction += ((error - i32::from(*correction)) * rate / (32 * PLY)) as i16;
        }
    }
}

/// The last stone first. A point off the board stands for a missing one.
#[inline(always)]
fn last_two_stones(board: &SearchBoard) -> [(CellIndex, Color); 2] {
    let mut stones = board.stone_stack().iter().rev().copied();
    [(); 2].map(|()| {
        stones
            .next()
            .unwrap_or((CellIndex::default(), Color::Black))
    })
}
