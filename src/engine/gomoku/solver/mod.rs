//! Proofs that a side wins by force.

mod quick_vcf;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;

pub(super) use quick_vcf::{line_to_five, quick_vcf};
pub(super) use vcf::shortest_vcf;
pub(crate) use vcf::{VcfResult, prove_vcf};
use vct::DfPnSearch;

use super::{Network, SearchBoard, to_proved_line};
use crate::engine::limits::ThreadBudget;
use crate::engine::{Limits, Score, ScoredLine};
use crate::rules::{Color, gomoku::Position};

/// The nodes of the first attempts. Proving one side's win is often quick where disproving the
/// other's is not, so the two sides take turns, with more nodes each time.
const INITIAL_NODES: u64 = 100_000;
const NODE_GROWTH: u64 = 8;
const MAX_VCF_NODES: u64 = NODE_GROWTH * INITIAL_NODES;

/// A win for either side by fours and threats, or a draw on a board without room for a five. The
/// win is the shortest by fours if there is one, and otherwise the first that is found.
pub(crate) fn solve(position: &Position, limits: &Limits) -> Option<ScoredLine> {
    let (mut board, budget) = (SearchBoard::new(position), ThreadBudget::new(limits));
    if board.is_dead_draw() {
        return Some(ScoredLine {
            moves: Vec::new(),
            score: Score::Draw,
        });
    }
    let mover = position.to_move();
    let mut vcf_budget = budget.divided_by(2).with_max_nodes(MAX_VCF_NODES);
    if let Some(pv) = shortest_vcf(&mut board, &mut vcf_budget) {
        return Some(to_proved_line(&pv, Score::Win));
    }
    let (mut attackers, mut nodes) = (vec![mover, !mover], INITIAL_NODES);
    while !attackers.is_empty() {
        let attacker = attackers.remove(0);
        let is_last = attackers.is_empty();
        let max_nodes = if is_last { u64::MAX } else { nodes };
        let mut attempt = budget.clone().with_max_nodes(max_nodes);
        if let Some(win) = prove_vct(&board, attacker, &mut attempt) {
            return Some(win);
        }
        if attempt.nodes == nodes && !is_last {
            attackers.push(attacker);
        }
        nodes *= if attacker == mover { 1 } else { NODE_GROWTH };
    }
    None
}

/// A win for `side`, whichever side is to move. The score is for the side to move.
pub(crate) fn prove_win(side: Color, position: &Position, limits: &Limits) -> Option<ScoredLine> {
    let board = SearchBoard::new(position);
    prove_vct(&board, side, &mut ThreadBudget::new(limits))
}

fn prove_vct(board: &SearchBoard, side: Color, budget: &mut ThreadBudget) -> Option<ScoredLine> {
    let network = Network::built_in(board.rule());
    let pv = DfPnSearch::new(board, &network, side, budget).prove()?;
    match side == board.to_move() {
        true => Some(to_proved_line(&pv, Score::Win)),
        false => Some(to_proved_line(&pv, Score::Loss)),
    }
}
