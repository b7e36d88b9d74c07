//! The Watermelon Chess engine: fallible searches, and the solution of the whole game.

mod index;
mod perfect;
mod retrograde;
mod search;
mod solution;
mod starts;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use search::Style;
pub(crate) use solution::Solution;
pub(crate) use starts::{is_sharp, middle_game};

use super::{Analysis, Limits};
use crate::record::Skill;
use crate::rules::watermelon::Position;

const BEGINNER: Style = Style {
    depth: 2,
    noise: 40,
};
const INTERMEDIATE: Style = Style {
    depth: 4,
    noise: 10,
};
const EXPERT: Style = Style { depth: 7, noise: 4 };
/// Stands in for the solution while that is being worked out.
const FULL_STRENGTH: Style = Style {
    depth: 40,
    noise: 2,
};

pub(super) fn think(
    position: &Position,
    skill: Option<Skill>,
    limits: &Limits,
    solution: Option<&Solution>,
    rng: &mut Rng,
) -> Analysis {
    let style = match (skill, solution) {
        (Some(Skill::Novice | Skill::Beginner | Skill::Casual), _) => BEGINNER,
        (Some(Skill::Intermediate | Skill::Advanced), _) => INTERMEDIATE,
        (Some(Skill::Expert | Skill::Master), _) => EXPERT,
        (Some(Skill::Unlimited) | None, None) => FULL_STRENGTH,
        (Some(Skill::Unlimited) | None, Some(solution)) => {
            return perfect::analyze(position, solution, limits, rng);
        }
    };
    search::analyze(position, style, limits, rng)
}
