//! The Gomoku engine. `docs/engine.md` explains it.
//!
//! Every skill uses the same [`SearchBoard`], which knows for each free point what a stone there
//! would make: a [`pattern`] in each direction, and the [`threat`] that they add up to.

mod beginner;
mod board;
pub(crate) mod cells;
pub(crate) mod network;
pub(crate) mod pattern;
mod search;
pub(super) mod shapes;
pub(crate) mod simd;
mod solver;
pub(super) mod stone_lines;
mod strength;
mod tactics;
#[cfg(test)]
pub(super) mod tests;
mod threat;
pub(crate) mod window;

use std::sync::Arc;

use fastrand::Rng;

use board::SearchBoard;
use cells::{CellIndex, CellSet};
use network::Network;
use pattern::{Pattern, PatternTable};
pub(crate) use search::SearchParams;
use search::{SearchRequest, TranspositionTable};
use solver::shortest_vcf;
pub(crate) use solver::{VcfResult, prove_vcf, prove_win, solve};
use strength::SkillParams;
use tactics::{EnemyThreat, TacticalState};
use threat::Threat;

use super::limits::ThreadBudget;
use super::{Limits, Score, ScoredLine, SearchResult};
use crate::record::Skill;
use crate::rules::{Move, PositionHasher, Rule, gomoku::Position};

/// The value at which the odds of winning are e to 1.
const VALUE_SCALE: f64 = 200.0;
/// The search for a win by fours gets the budget divided by this.
const VCF_DIVISOR: u32 = 10;
/// The most that one node can fill of the transposition table.
const BYTES_PER_NODE: u64 = 16;

/// The state that lasts from move to move.
#[derive(Default)]
pub(super) struct GomokuEngine {
    pub tt: TranspositionTable,
    /// Replaces the built-in networks.
    pub network: Option<Arc<Network>>,
    /// Replaces the tuned parameters.
    pub params: Option<SearchParams>,
}

impl GomokuEngine {
    /// With the position's `hasher`, only one of moves that mirror each other is searched.
    pub fn search(
        &mut self,
        position: &Position,
        hasher: Option<&PositionHasher>,
        skill: Option<Skill>,
        limits: &Limits,
        rng: &mut Rng,
    ) -> SearchResult {
        let budget = ThreadBudget::new(limits);
        let mut board = SearchBoard::new(position);
        let Some((mut cells, mut is_complete)) = root_moves(&mut board, limits) else {
            return SearchResult::from_move(Move::PASS);
        };
        if hasher.is_some() {
            // Of mirror images the uppermost is kept, as in the explorer.
            cells.reverse();
        }
        let mut strength = skill.map_or(SkillParams::FULL, SkillParams::for_skill);
        if let Some(skill @ (Skill::Novice | Skill::Beginner)) = skill {
            cells = beginner::ranked_moves(&mut board, skill, rng);
            is_complete = false;
        }
        if let Some(hasher) = hasher {
            hasher.remove_mirror_images(&mut cells, |&cell| cell.into());
        }
        if matches!(skill, Some(Skill::Novice | Skill::Beginner)) {
            cells.truncate(limits.multi_pv);
        }

        let (params, built_in): (_, fn(Rule) -> _) = match strength == SkillParams::FULL {
            true => (
                self.params.unwrap_or(SearchParams::TUNED),
                Network::strongest,
            ),
            false => (SearchParams::SKILLS, Network::of_skills),
        };
        // A weaker skill's noisy values must not get into the table that is kept between moves.
        let (mut tt, mut tt_bytes) = (&mut self.tt, limits.tt_bytes);
        let mut temporary_tt = TranspositionTable::default();
        if strength != SkillParams::FULL {
            tt = &mut temporary_tt;
            tt_bytes = tt_bytes.min((strength.max_nodes * BYTES_PER_NODE) as usize);
        }
        tt.new_search(tt_bytes);
        let network = self
            .network
            .clone()
            .unwrap_or_else(|| built_in(position.rule()));
        let mut budget = budget.with_max_nodes(strength.max_nodes);
        let mut win = None;
        if strength.max_fours == SkillParams::FULL.max_fours && limits.excluded.is_empty() {
            // The VCF cache comes on top of the transposition table, and must stay small beside it.
            let max_nodes = limits.tt_bytes as u64 / 256;
            let mut vcf_budget = budget.divided_by(VCF_DIVISOR).with_max_nodes(max_nodes);
            let last_ply = limits.plies_to_draw.map_or(usize::MAX, usize::from);
            win = shortest_vcf(&mut board, &mut vcf_budget)
                .filter(|pv| pv.len() <= last_ply)
                .map(|pv| to_proved_line(&pv, Score::Win));
            budget.nodes += vcf_budget.nodes;
        }
        if let Some(win) = win.as_ref().filter(|_| limits.multi_pv == 1) {
            // All that is left to find is a quicker win.
            strength.max_depth = strength.max_depth.min(win.moves.len() as u32 / 2).min(6);
        }
        let request = SearchRequest {
            board: &board,
            cells: &cells,
            is_complete,
            network: &network,
            tt,
            strength,
            params,
            limits,
            seed: rng.u64(..),
        };
        let mut analysis = request.run(budget);
        if let Some(win) = win.filter(|win| {
            win.score.proved_value_or_zero() >= analysis.lines[0].score.proved_value_or_zero()
        }) {
            analysis.lines.retain(|line| line.moves[0] != win.moves[0]);
            analysis.lines.insert(0, win);
            analysis.lines.truncate(limits.multi_pv);
        }
        analysis
    }
}

/// The root moves, and whether no other move can be better. `None` if black must pass.
fn root_moves(board: &mut SearchBoard, limits: &Limits) -> Option<(Vec<CellIndex>, bool)> {
    let forced = match board.tactical_state() {
        TacticalState::Won(cell, ..=3) | TacticalState::MustBlock(cell) => {
            CellSet::from_iter([cell])
        }
        TacticalState::Lost => CellSet::from_iter(board.fallback_defence(EnemyThreat::Five)),
        TacticalState::Won(..) | TacticalState::Undecided(EnemyThreat::None) => CellSet::default(),
        TacticalState::Undecided(threat) => {
            let defences = board.defences(threat).iter();
            defences.chain(board.fallback_defence(threat)).collect()
        }
    };
    let near = board.nearby_cells(3, 4);
    let first = match limits.multi_pv {
        1 => (forced, true),
        _ if board.stone_stack().is_empty() => {
            (near.neighbourhood(1, 1, &board.free_cells()), false)
        }
        _ => (forced | near, !forced.is_empty()),
    };
    let tiers = [first, (near, false), (board.free_cells(), true)];
    let mut legal_among = |(cells, is_complete): (CellSet, bool), excluded: &[Move]| {
        let is_allowed =
            |&cell: &CellIndex| !excluded.contains(&cell.into()) && board.is_legal(cell);
        let cells: Vec<_> = cells.iter().filter(is_allowed).collect();
        (!cells.is_empty()).then_some((cells, is_complete && excluded.is_empty()))
    };
    let allowed = |tier| legal_among(tier, &limits.excluded);
    let cells = tiers.into_iter().find_map(allowed);
    cells.or_else(|| legal_among(tiers[2], &[]))
}

/// Builds the tables that the first search under this rule would otherwise have to build.
pub(crate) fn init_tables(rule: Rule) {
    PatternTable::for_rule(rule);
    Network::strongest(rule);
}

pub(crate) fn value_to_win_chance(value: i64) -> f64 {
    Score::from_value(value.clamp(-10_000, 10_000) as i32, VALUE_SCALE).win_chance()
}

/// Whether the position has no forced block and no win within five plies.
pub(crate) fn is_quiet(position: &Position) -> bool {
    let state = SearchBoard::new(position).tactical_state();
    matches!(state, TacticalState::Undecided(threat) if threat != EnemyThreat::Five)
}

/// A proved variation up to the five. `score` is `Score::Win` or `Score::Loss`.
fn to_proved_line(pv: &[CellIndex], score: fn(u16) -> Score) -> ScoredLine {
    ScoredLine {
        moves: to_moves(pv),
        score: score(pv.len() as u16),
    }
}

fn to_moves(cells: &[CellIndex]) -> Vec<Move> {
    cells.iter().map(|&cell| cell.into()).collect()
}
