//! The numbers of the search. Depths are in sixteenths of a ply. Values and promises are in the
//! units of [`SCALE`](crate::engine::gomoku::SCALE), and a move's *gap* is how much less promising
//! it is than the best.

pub(super) const PLY: i32 = 16;

/// So much, and so much more for each ply of depth.
#[derive(Clone, Copy)]
pub(super) struct Slope(i32, i32);

impl Slope {
    pub fn at(self, depth: i32) -> i32 {
        self.0 + self.1 * depth / PLY
    }
}

pub(super) struct Tuning {
    /// The depth that a four costs together with its block.
    pub four: i32,
    /// The depth that an answer to an open three costs, and one to a four-three.
    pub defence: i32,
    pub fork_defence: i32,
    /// How far above beta a position must be to be left unsearched, and further when in danger.
    pub comfort: Slope,
    pub comfort_in_danger: i32,
    /// How far below alpha a position must be for only fours to be tried, up to which depth.
    pub despond: Slope,
    pub despond_depth: i32,
    /// How many moves are tried, and up to which gap.
    pub breadth: Slope,
    pub widest_gap: Slope,
    /// How many are tried while all of them lose.
    pub last_hopes: Slope,
    /// A late move loses depth by its number, and a ply for each such gap.
    pub lateness: i32,
    pub gap_per_ply: i32,
    /// It loses more where a cut is expected, and less on the main line.
    pub cut_reduction: i32,
    pub main_line_relief: i32,
    /// From this depth on, a position without a remembered move is searched a ply less.
    pub unknown_depth: i32,
    /// From this depth on, a remembered move that beats all others by the margin gains depth.
    pub singular_depth: i32,
    pub singular_margin: Slope,
    pub singular_extension: i32,
    /// The most that its record elsewhere in the tree adds to a move's promise.
    pub history: i32,
    /// The first window round the last value at the root.
    pub aspiration: i32,
}

pub(super) const TUNING: Tuning = Tuning {
    four: 12,
    defence: 10,
    fork_defence: 14,
    comfort: Slope(20, 55),
    comfort_in_danger: 100,
    despond: Slope(120, 110),
    despond_depth: 56,
    breadth: Slope(2, 2),
    widest_gap: Slope(380, 110),
    last_hopes: Slope(8, 5),
    lateness: 6,
    gap_per_ply: 400,
    cut_reduction: 14,
    main_line_relief: 12,
    unknown_depth: 80,
    singular_depth: 112,
    singular_margin: Slope(20, 4),
    singular_extension: 16,
    history: 150,
    aspiration: 40,
};
