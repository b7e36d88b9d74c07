//! Pruning, reductions and extensions.

use super::params::{FULL_WEIGHT, PLY, SearchParams, scaled_by_depth};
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

/// The most that the evaluation's distance from the window counts for.
const MAX_EVAL_DISTANCE: i32 = 400;

impl SearchParams {
    pub(super) fn is_past_horizon(&self, node: SearchNode) -> bool {
        node.depth + i32::from(node.enemy_threat != EnemyThreat::None) * self.threat_horizon <= 0
    }

    /// A value, if the node is so far above beta that a search of this depth would hardly change that.
    pub(super) fn reverse_futility(&self, eval: i32, node: SearchNode) -> Option<i32> {
        let margin = scaled_by_depth(self.rfp_margin, self.rfp_margin_per_ply, node.depth)
            + i32::from(node.enemy_threat != EnemyThreat::None) * self.rfp_threat_margin;
        let applies = !node.is_pv()
            && !is_likely_win_or_loss(eval)
            && node.beta > -LIKELY_WIN
            && eval - margin.max(0) >= node.beta;
        applies.then(|| node.beta + (eval - node.beta) * self.rfp_eval_weight / FULL_WEIGHT)
    }

    /// Whether the node is so far below alpha that only a win by fours could help.
    pub(super) fn razoring(&self, eval: i32, node: SearchNode) -> bool {
        let margin = scaled_by_depth(self.razor_margin, self.razor_margin_per_ply, node.depth);
        !node.is_pv()
            && node.depth <= self.razor_depth
            && !is_likely_win_or_loss(node.alpha)
            && eval + margin.max(0) < node.alpha
    }

    /// The depth to add to a node that is likely to fail high, where a cutoff costs few nodes.
    pub(super) fn fail_high_extension(&self, eval: i32, node: SearchNode) -> i32 {
        let applies = !node.is_pv() && !is_likely_win_or_loss(node.beta);
        i32::from(applies)
            * (eval - node.beta).clamp(0, MAX_EVAL_DISTANCE)
            * self.fail_high_extension
            / FULL_WEIGHT
    }

    /// The depth to take from a node without a TT move, which is likely to matter less.
    pub(super) fn internal_iterative_reduction(
        &self,
        tt_move: Option<CellIndex>,
        node: SearchNode,
    ) -> i32 {
        self.iir_reduction * i32::from(tt_move.is_none() && node.depth >= self.iir_depth)
    }

    /// Whether a new entry for a position is worth more than its old one.
    pub(super) fn replaces(&self, old: TtEntry, new: TtEntry) -> bool {
        new.bound == Bound::Exact
            || is_likely_win_or_loss(new.value)
            || old.depth - new.depth <= self.tt_keep_margin
    }

    /// Forcing play has few branches, and so costs less depth.
    pub(super) fn depth_cost(&self, threat: Threat, enemy_threat: EnemyThreat) -> i32 {
        match enemy_threat {
            EnemyThreat::Five => 0,
            EnemyThreat::None if threat >= Threat::Four => self.four_cost,
            _ if threat >= Threat::Four => self.counter_four_cost,
            EnemyThreat::OpenFour => self.three_defence_cost,
            EnemyThreat::FourThree(_) => self.four_three_defence_cost,
            EnemyThreat::None if threat >= Threat::Three => self.three_cost,
            EnemyThreat::None => PLY,
        }
    }

    /// Whether to skip the remaining moves. While all lose, many more are tried, and every defence.
    pub(super) fn late_move_pruning(&self, rank: MoveRank, best: i32, node: SearchNode) -> bool {
        let at_depth = |base, per_ply| scaled_by_depth(base, per_ply, node.depth);
        if best <= -LIKELY_WIN {
            return node.enemy_threat == EnemyThreat::None
                && rank.index
                    >= at_depth(self.lmp_losing_count, self.lmp_losing_count_per_ply) / PLY;
        }
        let count = self.lmp_count + i32::from(node.is_pv()) * self.lmp_pv_count;
        let gap = self.lmp_gap - distance_below_alpha(node) * self.lmp_eval_weight / FULL_WEIGHT;
        rank.index >= at_depth(count, self.lmp_count_per_ply) / PLY
            || rank.policy_gap > at_depth(gap, self.lmp_gap_per_ply)
    }

    /// The depth to take from the first search of a late move.
    pub(super) fn late_move_reduction(&self, rank: MoveRank, node: SearchNode) -> i32 {
        let by_index = fixed_point_log2(rank.index + 1)
            * fixed_point_log2(node.depth / PLY + 1)
            * self.lmr_factor
            / PLY.pow(3);
        let by_node_type = match node.is_pv() {
            true => -self.lmr_pv_bonus,
            false => i32::from(node.is_cut_node) * self.lmr_cut_node,
        };
        let reduction = by_index
            + by_node_type
            + rank.policy_gap * PLY / self.lmr_gap_per_ply
            + distance_below_alpha(node) * self.lmr_below_alpha / FULL_WEIGHT;
        reduction.min(node.depth - self.lmr_min_depth).max(0)
    }
}

fn distance_below_alpha(node: SearchNode) -> i32 {
    match is_likely_win_or_loss(node.alpha) {
        true => 0,
        false => (node.alpha - node.eval).clamp(-MAX_EVAL_DISTANCE, MAX_EVAL_DISTANCE),
    }
}

/// The logarithm in sixteenths, interpolated linearly between the powers of two.
fn fixed_point_log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    PLY * whole as i32 + ((PLY * number.max(1)) >> whole) - PLY
}

impl Searcher<'_> {
    /// The extra depth for the TT move, if no other move comes close to its value.
    pub(super) fn singular_extension(&mut self, entry: TtEntry, node: SearchNode) -> i32 {
        let applies = node.depth >= self.params.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && !is_likely_win_or_loss(entry.value);
        if !applies || entry.best_move.is_none() {
            return 0;
        }
        let beta = entry.value
            - scaled_by_depth(
                self.params.singular_margin,
                self.params.singular_margin_per_ply,
                node.depth,
            );
        let others = SearchNode {
            depth: node.depth / 2,
            alpha: beta - 1,
            beta,
            ..node
        };
        let (second_best, _) = self.search_moves(others, None, entry.best_move);
        i32::from(second_best < beta) * self.params.singular_extension
    }
}
