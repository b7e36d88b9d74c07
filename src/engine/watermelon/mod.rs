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

pub(crate) use starts::{is_good_start, random_middle_game};
pub(crate) use tablebase::Tablebase;

use super::{Limits, SearchResult};
use crate::record::Skill;
use crate::rules::watermelon::Position;

pub(super) fn best_lines(
    position: &Position,
    skill: Option<Skill>,
    limits: &Limits,
    tablebase: Option<&Tablebase>,
    rng: &mut Rng,
) -> SearchResult {
    let (depth, noise) = match (skill, tablebase) {
        (Some(Skill::Novice | Skill::Beginner | Skill::Casual), _) => (2, 40),
        (Some(Skill::Intermediate | Skill::Advanced), _) => (4, 10),
        (Some(Skill::Expert | Skill::Master), _) => (7, 4),
        // The search stands in for the tablebase while that is being generated.
        (Some(Skill::Unlimited) | None, None) => (40, 2),
        (Some(Skill::Unlimited) | None, Some(tablebase)) => {
            return perfect::analyze(position, tablebase, limits, rng);
        }
    };
    search::analyze(position, (depth, noise), limits, rng)
}
