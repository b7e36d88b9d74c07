//! Proofs that a side wins by force.

mod guided;
mod quick_vcf;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;

use std::time::Instant;

use guided::GuidedProver;
pub(super) use quick_vcf::{line_to_five, quick_vcf};
pub(super) use vcf::shortest_vcf;
pub(crate) use vcf::{VcfResult, prove_vcf};
use vct::DfPnSearch;

use super::{Network, SearchBoard, to_proved_line};
use crate::engine::limits::ThreadBudget;
use crate::engine::{Limits, Score, ScoredLine};
use crate::rules::{Color, Position, gomoku};

/// The nodes of the first attempts. Proving one side's win is often quick where disproving the
/// other's is not, so the two sides take turns, with more nodes each time.
const INITIAL_NODES: u64 = 100_000;
const NODE_GROWTH: u64 = 8;
const MAX_VCF_NODES: u64 = NODE_GROWTH * INITIAL_NODES;
/// For each side's win by threats, before the search is asked for guidance.
const UNGUIDED_NODES: u64 = 1_000_000;
const GUIDED_STEP_NODES: u64 = 50_000;
/// Ends a guided proof that has no other limit.
const MAX_GUIDED_NODES: u64 = 100_000_000;

/// A win for either side, or a draw on a board without room for a five. The win is the shortest by
/// fours if there is one, and otherwise the first that is found.
pub(crate) fn solve(position: &Position, limits: &Limits) -> Option<ScoredLine> {
    let (started, budget) = (Instant::now(), ThreadBudget::new(limits));
    let mut board = SearchBoard::new(position.as_gomoku()?);
    if board.is_dead_draw() {
        return Some(ScoredLine {
            moves: Vec::new(),
            score: Score::Draw,
        });
    }
    let mut vcf_budget = budget.divided_by(2).with_max_nodes(MAX_VCF_NODES);
    if let Some(pv) = shortest_vcf(&mut board, &mut vcf_budget) {
        return Some(to_proved_line(&pv, Score::Win));
    }
    let guided = || {
        let default_nodes = limits.time.is_none().then_some(MAX_GUIDED_NODES);
        let limits = Limits {
            time: limits.time.map(|all| all.saturating_sub(started.elapsed())),
            nodes: limits.nodes.or(default_nodes),
            ..limits.clone()
        };
        GuidedProver::new(&limits, GUIDED_STEP_NODES).prove(position)
    };
    either_side_by_threats(&board, &budget.clone().with_max_nodes(UNGUIDED_NODES))
        .or_else(guided)
        .or_else(|| either_side_by_threats(&board, &budget))
}

fn either_side_by_threats(board: &SearchBoard, budget: &ThreadBudget) -> Option<ScoredLine> {
    let mover = board.to_move();
    let (mut attackers, mut nodes) = (vec![mover, !mover], INITIAL_NODES);
    while !attackers.is_empty() {
        let attacker = attackers.remove(0);
        let is_last = attackers.is_empty();
        let max_nodes = if is_last { u64::MAX } else { nodes };
        let mut attempt = budget.clone().with_max_nodes(max_nodes);
        if let Some(win) = prove_vct(board, attacker, &mut attempt) {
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
pub(crate) fn prove_win(
    side: Color,
    position: &gomoku::Position,
    limits: &Limits,
) -> Option<ScoredLine> {
    let board = SearchBoard::new(position);
    prove_vct(&board, side, &mut ThreadBudget::new(limits))
}

fn prove_vct(board: &SearchBoard, side: Color, budget: &mut ThreadBudget) -> Option<ScoredLine> {
    let network = Network::strongest(board.rule());
    let pv = DfPnSearch::new(board, &network, side, budget).prove()?;
    match side == board.to_move() {
        true => Some(to_proved_line(&pv, Score::Win)),
        false => Some(to_proved_line(&pv, Score::Loss)),
    }
}
