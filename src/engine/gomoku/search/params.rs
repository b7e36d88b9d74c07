//! The numbers of the search. Depths are in sixteenths of a ply. Values and promises are in the
//! units of [`VALUE_SCALE`](crate::engine::gomoku::VALUE_SCALE), and a move's *gap* is how much less promising
//! it is than the best.

pub(super) const PLY: i32 = 16;

/// So much, and so much more for each ply of depth.
#[derive(Clone, Copy)]
pub(super) struct DepthScaled(i32, i32);

impl DepthScaled {
    pub fn at(self, depth: i32) -> i32 {
        self.0 + self.1 * depth / PLY
    }
}

pub(super) struct SearchParams {
    /// The depth that a four costs together with its block.
    pub four_cost: i32,
    /// The depth that an answer to an open three costs, and one to a four-three.
    pub three_defence_cost: i32,
    pub four_three_defence_cost: i32,
    /// How far above beta a position must be to be left unsearched, and further when in danger.
    pub rfp_margin: DepthScaled,
    pub rfp_threat_margin: i32,
    /// How far below alpha a position must be for only fours to be tried, up to which depth.
    pub razor_margin: DepthScaled,
    pub razor_depth: i32,
    /// How many moves are tried, and up to which gap.
    pub lmp_count: DepthScaled,
    pub lmp_gap: DepthScaled,
    /// How many are tried while all of them lose.
    pub lmp_losing_count: DepthScaled,
    /// A late move loses depth by its number, and a ply for each such gap.
    pub lmr_factor: i32,
    pub lmr_gap_per_ply: i32,
    /// It loses more where a cut is expected, and less on the main line.
    pub lmr_cut_node: i32,
    pub lmr_pv_bonus: i32,
    /// From this depth on, a position without a remembered move is searched a ply less.
    pub iir_depth: i32,
    /// From this depth on, a remembered move that beats all others by the margin gains depth.
    pub singular_depth: i32,
    pub singular_margin: DepthScaled,
    pub singular_extension: i32,
    /// The most that its record elsewhere in the tree adds to a move's promise.
    pub max_history: i32,
    /// The first window round the last value at the root.
    pub aspiration_width: i32,
}

pub(super) const PARAMS: SearchParams = SearchParams {
    four_cost: 12,
    three_defence_cost: 10,
    four_three_defence_cost: 14,
    rfp_margin: DepthScaled(20, 55),
    rfp_threat_margin: 100,
    razor_margin: DepthScaled(120, 110),
    razor_depth: 56,
    lmp_count: DepthScaled(2, 2),
    lmp_gap: DepthScaled(380, 110),
    lmp_losing_count: DepthScaled(8, 5),
    lmr_factor: 6,
    lmr_gap_per_ply: 400,
    lmr_cut_node: 14,
    lmr_pv_bonus: 12,
    iir_depth: 80,
    singular_depth: 112,
    singular_margin: DepthScaled(20, 4),
    singular_extension: 16,
    max_history: 150,
    aspiration_width: 40,
};
