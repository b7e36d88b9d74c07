//! The parameters of each skill. The weaker ones err as people do: they search shallowly, miss
//! long runs of fours, and misjudge positions.

use crate::engine::analysis::eval_noise;
use crate::record::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SkillParams {
    pub max_depth: u32,
    /// A node limit makes a skill equally strong on any machine that is fast enough.
    pub max_nodes: u64,
    pub max_root_moves: usize,
    /// The most consecutive fours that the quiescence search tries.
    pub max_fours: u8,
    /// The amplitude of the noise on evaluations and on the order of the root moves.
    noise: i32,
}

impl SkillParams {
    pub const FULL: Self = Self::for_skill(Skill::Unlimited);

    pub const fn for_skill(skill: Skill) -> Self {
        let (max_depth, max_nodes, max_root_moves, max_fours, noise) = match skill {
            // These two choose their move in `beginner`, and search only to get a score.
            Skill::Novice | Skill::Beginner => (1, 500, usize::MAX, 0, 0),
            Skill::Casual => (1, 30, 3, 0, 450),
            Skill::Intermediate => (2, 150, 5, 0, 240),
            Skill::Advanced => (4, 500, 8, 2, 190),
            Skill::Expert => (100, 2_000, usize::MAX, 6, 70),
            Skill::Master => (100, 10_000, usize::MAX, 12, 10),
            Skill::Unlimited => (100, u64::MAX, usize::MAX, 12, 0),
        };
        Self {
            max_depth,
            max_nodes,
            max_root_moves,
            max_fours,
            noise,
        }
    }

    pub fn eval_noise(&self, hash: u64, seed: u64) -> i32 {
        eval_noise(hash, seed, self.noise)
    }
}
