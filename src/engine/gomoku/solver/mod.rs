//! Proofs that a side wins by force.

mod fours;
mod quick;
#[cfg(test)]
mod tests;
mod threats;

pub(super) use fours::prove;
pub(crate) use fours::{Proof, prove_by_fours};
pub(super) use quick::{play_out, quick_win};
use threats::Siege;

use super::network::{Network, Sight};
use super::{Board, moves};
use crate::engine::limits::Budget;
use crate::engine::{Limits, Line, Score};
use crate::rules::{Color, gomoku::Position};

/// The nodes of the first attempts. A proof is often quick where ruling out the other is not, so
/// the two sides take turns, with more nodes each time.
const FIRST_NODES: u64 = 100_000;
const GROWTH: u64 = 8;

/// A win for either side by fours and threats, or a draw on a board without room for a five. The
/// win is the shortest by fours if there is one, and otherwise the first that is found.
pub(crate) fn solve(position: &Position, limits: &Limits) -> Option<Line> {
    let (mut board, budget) = (Board::new(position), Budget::new(limits));
    if board.is_dead() {
        return Some(Line {
            moves: Vec::new(),
            score: Score::Draw,
        });
    }
    let mover = position.to_move();
    if let Proof::Win(line) = prove(
        &mut board,
        &mut budget.share(2).at_most(GROWTH * FIRST_NODES),
    ) {
        return Some(Line {
            score: Score::Win(line.len() as u16),
            moves: moves(&line),
        });
    }
    let (mut attackers, mut nodes) = (vec![mover, !mover], FIRST_NODES);
    while !attackers.is_empty() {
        let attacker = attackers.remove(0);
        let mut share = budget.clone().at_most(if attackers.is_empty() {
            u64::MAX
        } else {
            nodes
        });
        if let Some(line) = besiege(&board, attacker, &mut share) {
            return Some(line);
        }
        let is_open = share.nodes == nodes && !attackers.is_empty();
        attackers.extend(is_open.then_some(attacker));
        nodes *= if attacker == mover { 1 } else { GROWTH };
    }
    None
}

/// A win for this side, whichever is to move, as it is worth to the side to move.
pub(crate) fn prove_for(attacker: Color, position: &Position, limits: &Limits) -> Option<Line> {
    besiege(&Board::new(position), attacker, &mut Budget::new(limits))
}

fn besiege(board: &Board, attacker: Color, budget: &mut Budget) -> Option<Line> {
    let network = Network::built_in(board.rule());
    let line = Siege::new(board.clone(), Sight::new(&network, board), attacker, budget).prove()?;
    let score = if attacker == board.to_move() {
        Score::Win
    } else {
        Score::Loss
    };
    Some(Line {
        score: score(line.len() as u16),
        moves: moves(&line),
    })
}
