//! Pruning, reductions and extensions.

use super::params::{PARAMS, PLY};
use super::transposition::{Bound, TtEntry};
use super::value::{LIKELY_WIN, is_likely_win_or_loss};
use super::{SearchNode, Searcher};
use crate::engine::analysis::PROVED_WIN;
use crate::engine::gomoku::{CellIndex, EnemyThreat, Threat};

/// A move's place in the move ordering.
#[derive(Clone, Copy)]
pub(super) struct MoveRank {
    /// The number of moves searched before it.
    pub index: i32,
    pub policy_gap: i32,
}

/// Whether the transposition-table entry allows a cutoff. A proof holds at any depth.
pub(super) fn allows_tt_cutoff(entry: TtEntry, node: SearchNode) -> bool {
    let (is_cutoff, is_proof) = match entry.value {
        value if value >= node.beta => (entry.bound != Bound::Upper, value >= PROVED_WIN),
        value if value <= node.alpha => (entry.bound != Bound::Lower, value <= -PROVED_WIN),
        value => (false, value >= PROVED_WIN && entry.bound != Bound::Upper),
    };
    match node.is_pv() {
        true => is_proof && (is_cutoff || node.depth <= 0),
        false => is_cutoff && (is_proof || entry.depth >= node.depth),
    }
}

/// The static evaluation, corrected by the table's value where its bound allows.
pub(super) fn tt_adjusted_eval(static_eval: i32, tt_entry: Option<TtEntry>) -> i32 {
    tt_entry.map_or(static_eval, |entry| match entry.bound {
        Bound::Exact => entry.value,
        Bound::Lower => entry.value.max(static_eval),
        Bound::Upper => entry.value.min(static_eval),
    })
}

/// Whether the node is so far above beta that a search of this depth would hardly change that.
pub(super) fn reverse_futility(eval: i32, node: SearchNode) -> bool {
    let is_threatened = node.enemy_threat != EnemyThreat::None;
    let threat_margin = i32::from(is_threatened) * PARAMS.rfp_threat_margin;
    !node.is_pv()
        && !is_likely_win_or_loss(eval)
        && node.beta > -LIKELY_WIN
        && eval - PARAMS.rfp_margin.at(node.depth) - threat_margin >= node.beta
}

/// Whether the node is so far below alpha that only a win by fours could help.
pub(super) fn razoring(eval: i32, node: SearchNode) -> bool {
    !node.is_pv()
        && node.depth <= PARAMS.razor_depth
        && !is_likely_win_or_loss(node.alpha)
        && eval + PARAMS.razor_margin.at(node.depth) < node.alpha
}

/// The depth to take from a node without a TT move, which is likely to matter less.
pub(super) fn internal_iterative_reduction(tt_move: Option<CellIndex>, node: SearchNode) -> i32 {
    PLY * i32::from(tt_move.is_none() && node.depth >= PARAMS.iir_depth)
}

/// Forcing play has few branches, and so costs less depth.
pub(super) fn depth_cost(threat: Threat, enemy_threat: EnemyThreat) -> i32 {
    match enemy_threat {
        EnemyThreat::Five => 0,
        _ if threat >= Threat::Four => PARAMS.four_cost,
        EnemyThreat::OpenFour => PARAMS.three_defence_cost,
        EnemyThreat::FourThree(_) => PARAMS.four_three_defence_cost,
        EnemyThreat::None => PLY,
    }
}

/// Whether to skip the remaining moves. While all lose, many more are tried, and every defence.
pub(super) fn late_move_pruning(rank: MoveRank, best: i32, node: SearchNode) -> bool {
    if best <= -LIKELY_WIN {
        return node.enemy_threat == EnemyThreat::None
            && rank.index >= PARAMS.lmp_losing_count.at(node.depth);
    }
    rank.index >= PARAMS.lmp_count.at(node.depth) || rank.policy_gap > PARAMS.lmp_gap.at(node.depth)
}

/// The depth to take from the first search of a late move.
pub(super) fn late_move_reduction(rank: MoveRank, node: SearchNode) -> i32 {
    let base = fixed_point_log2(rank.index + 1)
        * fixed_point_log2(node.depth / PLY + 1)
        * PARAMS.lmr_factor
        / (2 * PLY * PLY);
    let by_node_type = match node.is_pv() {
        true => -PARAMS.lmr_pv_bonus,
        false => i32::from(node.is_cut_node) * PARAMS.lmr_cut_node,
    };
    let reduction = base + rank.policy_gap * PLY / PARAMS.lmr_gap_per_ply + by_node_type;
    reduction.min(node.depth - PLY).max(0)
}

/// The logarithm in sixteenths, interpolated linearly between the powers of two.
fn fixed_point_log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    PLY * whole as i32 + ((PLY * number.max(1)) >> whole) - PLY
}

impl Searcher<'_> {
    /// The extra depth for the TT move, if no other move comes close to its value.
    pub(super) fn singular_extension(&mut self, entry: TtEntry, node: SearchNode) -> i32 {
        let applies = node.depth >= PARAMS.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && !is_likely_win_or_loss(entry.value);
        if !applies || entry.best_move.is_none() {
            return 0;
        }
        let beta = entry.value - PARAMS.singular_margin.at(node.depth);
        let others = SearchNode {
            depth: node.depth / 2,
            alpha: beta - 1,
            beta,
            ..node
        };
        let (second_best, _) = self.search_moves(others, None, entry.best_move);
        i32::from(second_best < beta) * PARAMS.singular_extension
    }
}
