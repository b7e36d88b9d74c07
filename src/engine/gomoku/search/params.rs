//! The search's parameters. Depths are in sixteenths of a ply, counts of moves in sixteenths of a
//! move, and weights in 256ths. Values and policy logits are in the units of
//! [`VALUE_SCALE`](crate::engine::gomoku::VALUE_SCALE), and a move's *policy gap* is how far its
//! logit is below the best.

use std::ops::RangeInclusive;

pub(super) const PLY: i32 = 16;
pub(super) const FULL_WEIGHT: i32 = 256;

pub(crate) struct TunableParam {
    pub name: &'static str,
    pub range: RangeInclusive<i32>,
    /// A change that is expected to cost or gain about ten Elo.
    pub step: i32,
    pub field: fn(&mut SearchParams) -> &mut i32,
}

macro_rules! search_params {
    ($($(#[$doc:meta])* $name:ident: $tuned:literal, $skills:literal, $range:expr, $step:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct SearchParams {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl SearchParams {
            /// For full strength.
            pub const TUNED: Self = Self { $($name: $tuned,)* };
            /// For the other skills. People's ratings rest on them, so these never change.
            pub const SKILLS: Self = Self { $($name: $skills,)* };
            pub const TUNABLE: &[TunableParam] = &[$(TunableParam {
                name: stringify!($name),
                range: $range,
                step: $step,
                field: |params| &mut params.$name,
            },)*];
        }
    };
}

// Each line has the tuned value, the skills' value, the range and the step.
search_params! {
    /// The depth that a four costs together with its block.
    four_cost: 9, 12, 2..=32, 4;
    counter_four_cost: 9, 12, 2..=32, 4;
    three_cost: 14, 16, 4..=32, 3;
    three_defence_cost: 7, 10, 0..=32, 4;
    four_three_defence_cost: 12, 14, 0..=32, 4;
    /// How far beyond the horizon a threat is still answered.
    threat_horizon: 10, 0, -16..=32, 6;

    /// The weight of the previous ply's evaluation in this one's.
    eval_smoothing: 30, 0, -64..=160, 30;
    /// The weights of the correction history, by the last move and by the one before.
    last_move_correction: 102, 0, -128..=384, 60;
    own_move_correction: 97, 0, -128..=384, 60;

    /// Reverse futility pruning: the margin above beta, and what is added to it under a threat.
    rfp_margin: -24, 20, -100..=300, 35;
    rfp_margin_per_ply: 65, 55, 5..=200, 18;
    rfp_threat_margin: 287, 100, -100..=400, 60;
    /// The weight of the evaluation, against beta, in the value of a pruned node.
    rfp_eval_weight: 181, 256, 0..=256, 60;
    /// Razoring: the margin below alpha, and the greatest depth at which it applies.
    razor_margin: 37, 120, -100..=400, 60;
    razor_margin_per_ply: 105, 110, 5..=300, 35;
    razor_depth: 57, 56, 0..=160, 20;
    /// The depth that a node gains for each 256 of its evaluation above beta.
    fail_high_extension: 15, 0, -32..=24, 10;
    /// Internal iterative reduction: the least depth, and the amount.
    iir_depth: 62, 80, 33..=160, 24;
    iir_reduction: 17, 16, 0..=32, 8;

    /// Late move pruning: the limits on the number of moves and on their policy gap.
    lmp_count: 32, 32, 0..=160, 16;
    lmp_count_per_ply: 23, 32, 2..=96, 11;
    lmp_pv_count: 43, 0, -32..=160, 24;
    lmp_gap: 496, 380, 0..=900, 90;
    lmp_gap_per_ply: 122, 110, 0..=300, 35;
    /// The weight with which the evaluation's distance below alpha narrows that gap.
    lmp_eval_weight: 174, 0, -128..=512, 90;
    /// The limit on the number of moves while all of them lose.
    lmp_losing_count: 149, 128, 16..=400, 48;
    lmp_losing_count_per_ply: 79, 80, 16..=200, 30;

    /// Late move reduction: the factor of the logarithms, and the policy gap that costs a ply.
    lmr_factor: 47, 48, 0..=200, 20;
    lmr_gap_per_ply: 370, 400, 80..=1000, 110;
    /// The reduction is greater in a cut node, and smaller in a PV node.
    lmr_cut_node: 18, 14, -16..=48, 8;
    lmr_pv_bonus: 17, 12, -16..=48, 8;
    /// What it grows by for each 256 of the evaluation below alpha.
    lmr_below_alpha: 7, 0, -16..=64, 9;
    /// The depth that a reduced move keeps.
    lmr_min_depth: 27, 16, -16..=32, 8;

    /// Singular extension: the least depth, the margin and the amount.
    singular_depth: 123, 112, 48..=240, 22;
    singular_margin: 41, 20, 0..=200, 20;
    singular_margin_per_ply: 5, 4, 0..=20, 3;
    singular_extension: 18, 16, 0..=24, 6;

    /// What the history of a good move tends to, and of a bad one.
    history_bonus: 450, 150, 0..=900, 80;
    history_malus: 301, 150, 0..=900, 80;
    /// For the move that last refuted the opponent's move, and the one that last followed one's own.
    counter_move_bonus: 256, 0, -100..=600, 80;
    follow_up_bonus: 73, 0, -100..=600, 80;
    /// A table entry stays if it is this much deeper than the new one.
    tt_keep_margin: 75, 10_000, 0..=160, 24;
    aspiration_width: 31, 40, 8..=200, 16;
}

/// A base, and an increment for each ply of depth.
pub(super) fn scaled_by_depth(base: i32, per_ply: i32, depth: i32) -> i32 {
    base + per_ply * depth / PLY
}
