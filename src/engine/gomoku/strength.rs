//! What sets the searching skills apart. The weaker ones err as people do: they look a short way
//! ahead, miss long runs of fours, and misjudge positions.

use crate::engine::analysis::noise;
use crate::record::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strength {
    pub max_depth: u32,
    /// A bound by nodes makes it play equally well on any machine that is quick enough.
    pub max_nodes: u64,
    /// How many of the moves that catch its eye it thinks about.
    pub max_root_moves: usize,
    /// How many fours in a row it sees beyond its depth.
    pub max_fours: u8,
    /// How far it may misjudge a position or a move.
    noise: i32,
}

impl Strength {
    pub const FULL: Self = Self::new(100, u64::MAX, usize::MAX, 12, 0);

    pub fn of(skill: Skill) -> Self {
        match skill {
            // These two have their own methods, and search only for the sake of a score.
            Skill::Novice | Skill::Beginner => Self::new(1, 500, usize::MAX, 0, 0),
            Skill::Casual => Self::new(1, 30, 3, 0, 450),
            Skill::Intermediate => Self::new(2, 150, 5, 0, 240),
            Skill::Advanced => Self::new(4, 500, 8, 2, 190),
            Skill::Expert => Self::new(100, 2_000, usize::MAX, 6, 70),
            Skill::Master => Self::new(100, 10_000, usize::MAX, 12, 10),
            Skill::Unlimited => Self::FULL,
        }
    }

    const fn new(
        max_depth: u32,
        max_nodes: u64,
        max_root_moves: usize,
        max_fours: u8,
        noise: i32,
    ) -> Self {
        Self {
            max_depth,
            max_nodes,
            max_root_moves,
            max_fours,
            noise,
        }
    }

    pub fn noise(&self, hash: u64, seed: u64) -> i32 {
        noise(hash, seed, self.noise)
    }
}
