//! The Watermelon Chess engine: an alpha-beta search, and a tablebase of the whole game.

mod index;
mod perfect;
mod retrograde;
mod search;
mod starts;
mod tablebase;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use search::Strength;
pub(crate) use starts::{is_sharp, middle_game};
pub(crate) use tablebase::Solution;

use super::{Analysis, Limits};
use crate::record::Skill;
use crate::rules::watermelon::Position;

const BEGINNER: Strength = Strength {
    depth: 2,
    noise: 40,
};
const INTERMEDIATE: Strength = Strength {
    depth: 4,
    noise: 10,
};
const EXPERT: Strength = Strength { depth: 7, noise: 4 };
/// Stands in for the solution while that is being worked out.
const FULL_STRENGTH: Strength = Strength {
    depth: 40,
    noise: 2,
};

pub(super) fn think(
    position: &Position,
    skill: Option<Skill>,
    limits: &Limits,
    tablebase: Option<&Solution>,
    rng: &mut Rng,
) -> Analysis {
    let strength = match (skill, tablebase) {
        (Some(Skill::Novice | Skill::Beginner | Skill::Casual), _) => BEGINNER,
        (Some(Skill::Intermediate | Skill::Advanced), _) => INTERMEDIATE,
        (Some(Skill::Expert | Skill::Master), _) => EXPERT,
        (Some(Skill::Unlimited) | None, None) => FULL_STRENGTH,
        (Some(Skill::Unlimited) | None, Some(tablebase)) => {
            return perfect::analyze(position, tablebase, limits, rng);
        }
    };
    search::analyze(position, strength, limits, rng)
}
