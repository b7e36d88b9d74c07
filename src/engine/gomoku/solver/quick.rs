//! A quick look for a win by fours, for the leaves of a search. A win that it finds is real, but
//! it tries only fours that lead somewhere, each in line with the one before.

use crate::engine::gomoku::cells::Cells;
use crate::engine::gomoku::pattern::Pattern;
use crate::engine::gomoku::tactics::{Danger, Situation};
use crate::engine::gomoku::threat::Threat;
use crate::engine::gomoku::{Board, Cell};
use crate::engine::limits::Budget;

/// The first four of a win with at `most` so many, and the plies of that win. The side to move
/// must not be facing a four.
#[inline]
pub(in crate::engine::gomoku) fn quick_win(
    board: &mut Board,
    budget: &mut Budget,
    most: u8,
) -> Option<(Cell, i32)> {
    if most == 0 || !board.can_make_a_four(board.to_move()) {
        return None;
    }
    win_among(board.fours(board.to_move()), board, budget, most)
}

fn win_among(
    fours: Cells,
    board: &mut Board,
    budget: &mut Budget,
    most: u8,
) -> Option<(Cell, i32)> {
    fours.iter().find_map(|four| {
        let is_worth_it = leads_on(board, four) && board.allows(four);
        Some((
            four,
            is_worth_it.then(|| win_by(four, board, budget, most))??,
        ))
    })
}

/// Whether a four also starts something in another line, or may have to be blocked by a foul.
fn leads_on(board: &Board, four: Cell) -> bool {
    let attacker = board.to_move();
    let patterns = board.patterns(four, attacker);
    patterns
        .iter()
        .filter(|&&made| made >= Pattern::OpenTwo)
        .count()
        > 1
        || board.is_hampered(!attacker) && board.may_be_foul(board.block_of(four, attacker))
}

fn win_by(four: Cell, board: &mut Board, budget: &mut Budget, most: u8) -> Option<i32> {
    if budget.runs_out() {
        return None;
    }
    board.after(four, |board| {
        let mut after_block = |board: &mut Board, block| {
            budget.runs_out();
            Some(2 + board.after(block, |board| go_on(four, board, budget, most - 1))?)
        };
        match board.situation() {
            Situation::Lost => Some(3),
            Situation::MustBlock(block) => after_block(board, block),
            Situation::Open(Danger::Five) => {
                let mut blocks = board.defences(Danger::Five).iter();
                blocks.try_fold(0, |longest, block| {
                    Some(after_block(board, block)?.max(longest))
                })
            }
            _ => None,
        }
    })
}

fn go_on(last: Cell, board: &mut Board, budget: &mut Budget, most: u8) -> Option<i32> {
    let attacker = board.to_move();
    match board.situation() {
        Situation::Won(_, plies) => Some(plies),
        _ if most == 0 => None,
        Situation::MustBlock(block) if board.threat(block, attacker) >= Threat::Four => {
            win_by(block, board, budget, most)
        }
        Situation::Open(danger) if danger != Danger::Five => {
            let fours = board
                .fours(attacker)
                .iter()
                .filter(|four| four.is_in_line_with(last));
            win_among(fours.collect(), board, budget, most).map(|(_, plies)| plies)
        }
        _ => None,
    }
}

/// Both sides' moves up to the five, from a position in which [`quick_win`] or the situation itself
/// shows how the game ends. It stops early in any other.
pub(in crate::engine::gomoku) fn play_out(board: &mut Board, most: u8) -> Vec<Cell> {
    let next = match board.situation() {
        Situation::Won(five, 1) => return vec![five],
        Situation::Won(cell, _) | Situation::MustBlock(cell) => Some(cell),
        Situation::Lost | Situation::Open(Danger::Five) => board.last_stand(Danger::Five),
        Situation::Open(danger) => {
            let mut shortest =
                (1..=most).filter_map(|most| quick_win(board, &mut Budget::unlimited(), most));
            shortest
                .next()
                .map(|(four, _)| four)
                .or_else(|| board.last_stand(danger))
        }
    };
    next.map_or_else(Vec::new, |cell| {
        [vec![cell], board.after(cell, |board| play_out(board, most))].concat()
    })
}
