//! A quick search for a win by fours, for the leaves of other searches. A win that it finds is
//! real, but it tries only fours with a follow-up, each in line with the one before.

use crate::engine::Limits;
use crate::engine::gomoku::{
    CellIndex, CellSet, EnemyThreat, Pattern, SearchBoard, TacticalState, Threat,
};
use crate::engine::limits::ThreadBudget;

/// The first four of a win with at most `max_fours`, and the plies of that win. The side to move
/// must not be facing a four.
#[inline]
pub fn quick_vcf(
    board: &mut SearchBoard,
    budget: &mut ThreadBudget,
    max_fours: u8,
) -> Option<(CellIndex, i32)> {
    if max_fours == 0 || !board.can_make_a_four(board.to_move()) {
        return None;
    }
    first_winning_four(
        board.cells_making_four(board.to_move()),
        board,
        budget,
        max_fours,
    )
}

fn first_winning_four(
    fours: CellSet,
    board: &mut SearchBoard,
    budget: &mut ThreadBudget,
    max_fours: u8,
) -> Option<(CellIndex, i32)> {
    fours.iter().find_map(|four| {
        if !has_follow_up(board, four) || !board.is_legal(four) {
            return None;
        }
        Some((four, try_four(four, board, budget, max_fours)?))
    })
}

/// Whether a four also makes an open two or better in another direction, or may force a foul.
fn has_follow_up(board: &SearchBoard, four: CellIndex) -> bool {
    let attacker = board.to_move();
    let patterns = board.patterns_at(four, attacker).into_iter();
    patterns.filter(|&it| it >= Pattern::OpenTwo).count() > 1
        || board.is_subject_to_fouls(!attacker)
            && board.may_be_foul(board.block_of_four(four, attacker))
}

fn try_four(
    four: CellIndex,
    board: &mut SearchBoard,
    budget: &mut ThreadBudget,
    max_fours: u8,
) -> Option<i32> {
    if budget.count_node_and_check_stop() {
        return None;
    }
    board.with_move(four, |board| {
        let mut after_block = |board: &mut SearchBoard, block| {
            budget.count_node_and_check_stop();
            let rest = |board: &mut _| continue_vcf(four, board, budget, max_fours - 1);
            Some(2 + board.with_move(block, rest)?)
        };
        match board.tactical_state() {
            TacticalState::Lost => Some(3),
            TacticalState::MustBlock(block) => after_block(board, block),
            TacticalState::Undecided(EnemyThreat::Five) => {
                let mut blocks = board.defences(EnemyThreat::Five).iter();
                blocks.try_fold(0, |longest, block| {
                    Some(after_block(board, block)?.max(longest))
                })
            }
            _ => None,
        }
    })
}

fn continue_vcf(
    last: CellIndex,
    board: &mut SearchBoard,
    budget: &mut ThreadBudget,
    max_fours: u8,
) -> Option<i32> {
    let attacker = board.to_move();
    match board.tactical_state() {
        TacticalState::Won(_, plies) => Some(plies),
        _ if max_fours == 0 => None,
        TacticalState::MustBlock(block) if board.threat_at(block, attacker) >= Threat::Four => {
            try_four(block, board, budget, max_fours)
        }
        TacticalState::Undecided(enemy_threat) if enemy_threat != EnemyThreat::Five => {
            let fours = board.cells_making_four(attacker).iter();
            let fours = fours.filter(|four| four.can_share_five_with(last));
            first_winning_four(fours.collect(), board, budget, max_fours).map(|(_, plies)| plies)
        }
        _ => None,
    }
}

/// Both sides' moves up to the five, from a position that [`quick_vcf`] or the tactical state
/// decides. In any other position the variation ends early.
pub fn line_to_five(board: &mut SearchBoard, max_fours: u8) -> Vec<CellIndex> {
    let next = match board.tactical_state() {
        TacticalState::Won(five, 1) => return vec![five],
        TacticalState::Won(cell, _) | TacticalState::MustBlock(cell) => Some(cell),
        TacticalState::Lost | TacticalState::Undecided(EnemyThreat::Five) => {
            board.fallback_defence(EnemyThreat::Five)
        }
        TacticalState::Undecided(enemy_threat) => {
            let mut unlimited = ThreadBudget::new(&Limits::default());
            let shortest = (1..=max_fours).find_map(|max| quick_vcf(board, &mut unlimited, max));
            let four = shortest.map(|(four, _)| four);
            four.or_else(|| board.fallback_defence(enemy_threat))
        }
    };
    let Some(cell) = next else { return Vec::new() };
    let rest = board.with_move(cell, |board| line_to_five(board, max_fours));
    [vec![cell], rest].concat()
}
