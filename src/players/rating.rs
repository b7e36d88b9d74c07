//! Glicko-2 ratings, each result a period of its own.

use std::ops::RangeInclusive;

use jiff::SignedDuration;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::record::Skill;
use crate::rules::GameKind;

/// The Glicko-2 rating deviations of a skill and of a puzzle.
const SKILL_DEVIATION: f64 = 60.0;
const PUZZLE_DEVIATION: f64 = 150.0;
/// That of a revision of a skill that has not been measured.
const UNMEASURED_DEVIATION: f64 = 200.0;

const RATINGS: RangeInclusive<f64> = 400.0..=3_000.0;
const DEVIATIONS: RangeInclusive<f64> = 45.0..=350.0;
const MAX_VOLATILITY: f64 = 0.1;
/// Without a result, the smallest deviation grows to the largest in this many days.
const DAYS_TO_UNRATED: f64 = 5.0 * 365.0;

/// Each revision of a skill with its Gomoku rating. A new revision adds a row, and earlier games
/// keep the old one. Beginner is set at 900, and the steps are those measured in `docs/computer.md`.
const GOMOKU_SKILLS: [(Skill, u32, u16); 9] = [
    (Skill::Novice, 2, 550),
    (Skill::Beginner, 1, 900),
    (Skill::Casual, 1, 1_160),
    (Skill::Intermediate, 2, 1_400),
    (Skill::Advanced, 1, 1_640),
    (Skill::Expert, 2, 1_840),
    (Skill::Master, 1, 2_110),
    (Skill::Unlimited, 1, 2_700),
    (Skill::Unlimited, 2, 2_790),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating(Glicko2Rating);

impl Default for Rating {
    /// The rating of a new player who knows the rules.
    fn default() -> Self {
        Self::new(900.0, 350.0)
    }
}

impl Rating {
    fn new(rating: f64, deviation: f64) -> Self {
        Self(Glicko2Rating {
            rating,
            deviation,
            ..Glicko2Rating::new()
        })
    }

    pub fn of_skill(skill: Skill, revision: u32, kind: GameKind) -> Self {
        if kind == GameKind::Watermelon {
            let rating = match skill.round_down_to_available(kind.default_rule()) {
                Skill::Beginner => 900.0,
                Skill::Intermediate => 1_520.0,
                Skill::Expert => 2_020.0,
                _ => 2_150.0,
            };
            return Self::new(rating, SKILL_DEVIATION);
        }
        let rows = GOMOKU_SKILLS.into_iter().filter(|row| row.0 == skill);
        let nearest = rows.min_by_key(|row| row.1.abs_diff(revision));
        let (_, measured, rating) = nearest.expect("every skill has a row");
        let deviation = if measured == revision {
            SKILL_DEVIATION
        } else {
            UNMEASURED_DEVIATION
        };
        Self::new(rating.into(), deviation)
    }

    pub fn of_puzzle(difficulty: u16) -> Self {
        Self::new(difficulty.into(), PUZZLE_DEVIATION)
    }

    pub fn value(self) -> i32 {
        self.0.rating.round() as i32
    }

    /// Whether it rests on too few or too old results to mean much.
    pub fn is_provisional(self) -> bool {
        self.error_margin() > 220
    }

    /// Half the width of its 95% interval.
    pub fn error_margin(self) -> i32 {
        (1.96 * self.0.deviation).round() as i32
    }

    /// The rating after a game. `has_won` is `None` for a draw.
    pub fn after_game(self, opponent: Self, has_won: Option<bool>) -> Self {
        let outcome = has_won.map_or(Outcomes::DRAW, |won| {
            if won { Outcomes::WIN } else { Outcomes::LOSS }
        });
        let (new, _) = glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new());
        Self(new).clamped()
    }

    /// The rating after a time without results, which makes it less certain.
    pub fn after_pause(mut self, pause: SignedDuration) -> Self {
        let days = pause.as_secs_f64().max(0.0) / 86_400.0;
        let per_day = (DEVIATIONS.end().powi(2) - DEVIATIONS.start().powi(2)) / DAYS_TO_UNRATED;
        self.0.deviation = (self.0.deviation.powi(2) + days * per_day).sqrt();
        self.clamped()
    }

    fn clamped(self) -> Self {
        let clamp =
            |value: f64, range: RangeInclusive<f64>| value.clamp(*range.start(), *range.end());
        Self(Glicko2Rating {
            rating: clamp(self.0.rating, RATINGS),
            deviation: clamp(self.0.deviation, DEVIATIONS),
            volatility: self.0.volatility.min(MAX_VOLATILITY),
        })
    }
}

/// The skill that is nearest to an even match.
pub(crate) fn suggested_skill(rating: Rating, kind: GameKind) -> Skill {
    let rating_of = |skill: Skill| Rating::of_skill(skill, skill.revision(), kind).value();
    let skills = Skill::available(kind.default_rule()).iter().copied();
    let nearest = skills.min_by_key(|&skill| rating_of(skill).abs_diff(rating.value()));
    nearest.unwrap_or(Skill::Beginner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Coded;

    #[test]
    fn no_run_of_results_leaves_the_bounds() {
        for (has_won, opponent, bound) in [(false, 400, 400), (true, 3_000, 3_000)] {
            let opponent = Rating::of_puzzle(opponent);
            let rating = (0..2_000).fold(Rating::default(), |rating, _| {
                rating.after_game(opponent, Some(has_won))
            });
            assert_eq!(rating.value(), bound);
        }
    }

    #[test]
    fn a_rating_grows_less_certain_with_time_but_no_less_than_a_new_players() {
        let after = |days: i64| {
            Rating::new(1_500.0, 45.0).after_pause(SignedDuration::from_hours(24 * days))
        };
        assert_eq!(
            [-5, 0, 365, 9_000].map(|days| after(days).error_margin()),
            [88, 88, 317, 686]
        );
        assert_eq!(after(365).value(), 1_500);
    }

    #[test]
    fn the_current_revision_of_every_skill_has_its_own_row() {
        for skill in Skill::all() {
            let rating = Rating::of_skill(skill, skill.revision(), GameKind::Gomoku);
            assert_eq!(rating.0.deviation, SKILL_DEVIATION, "{skill:?}");
        }
    }
}
