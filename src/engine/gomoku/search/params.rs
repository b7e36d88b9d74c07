//! The search's parameters. Depths are in sixteenths of a ply. Values and policy logits are in the
//! units of [`VALUE_SCALE`](crate::engine::gomoku::VALUE_SCALE), and a move's *policy gap* is how
//! far its logit is below the best.

pub(super) const PLY: i32 = 16;

/// A base, and an increment for each ply of depth.
#[derive(Clone, Copy)]
pub(super) struct DepthScaledParam(i32, i32);

impl DepthScaledParam {
    pub fn at(self, depth: i32) -> i32 {
        self.0 + self.1 * depth / PLY
    }
}

pub(super) struct SearchParams {
    /// The depth that a four costs together with its block.
    pub four_cost: i32,
    pub three_defence_cost: i32,
    pub four_three_defence_cost: i32,
    /// Reverse futility pruning: the margin above beta, and what is added to it under a threat.
    pub rfp_margin: DepthScaledParam,
    pub rfp_threat_margin: i32,
    /// Razoring: the margin below alpha, and the greatest depth at which it applies.
    pub razor_margin: DepthScaledParam,
    pub razor_depth: i32,
    /// Late move pruning: the limits on the number of moves and on their policy gap.
    pub lmp_count: DepthScaledParam,
    pub lmp_gap: DepthScaledParam,
    /// The limit on the number of moves while all of them lose.
    pub lmp_losing_count: DepthScaledParam,
    /// Late move reduction: the factor of the logarithms, and the policy gap that costs a ply.
    pub lmr_factor: i32,
    pub lmr_gap_per_ply: i32,
    /// The reduction is greater in a cut node, and smaller in a PV node.
    pub lmr_cut_node: i32,
    pub lmr_pv_bonus: i32,
    /// The least depth for internal iterative reduction.
    pub iir_depth: i32,
    /// The least depth for a singular extension.
    pub singular_depth: i32,
    pub singular_margin: DepthScaledParam,
    pub singular_extension: i32,
    pub max_history: i32,
    pub aspiration_width: i32,
}

pub(super) const PARAMS: SearchParams = SearchParams {
    four_cost: 12,
    three_defence_cost: 10,
    four_three_defence_cost: 14,
    rfp_margin: DepthScaledParam(20, 55),
    rfp_threat_margin: 100,
    razor_margin: DepthScaledParam(120, 110),
    razor_depth: 56,
    lmp_count: DepthScaledParam(2, 2),
    lmp_gap: DepthScaledParam(380, 110),
    lmp_losing_count: DepthScaledParam(8, 5),
    lmr_factor: 6,
    lmr_gap_per_ply: 400,
    lmr_cut_node: 14,
    lmr_pv_bonus: 12,
    iir_depth: 80,
    singular_depth: 112,
    singular_margin: DepthScaledParam(20, 4),
    singular_extension: 16,
    max_history: 150,
    aspiration_width: 40,
};
