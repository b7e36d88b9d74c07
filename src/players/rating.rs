//! Glicko-2 ratings, each result a period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::record::Skill;
use crate::rules::GameKind;

/// The Glicko-2 rating deviations of a skill and of a puzzle.
const SKILL_DEVIATION: f64 = 60.0;
const PUZZLE_DEVIATION: f64 = 150.0;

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

    /// Beginner is set at 900, and the steps are those measured in `docs/computer.md`.
    pub fn of_skill(skill: Skill, kind: GameKind) -> Self {
        let rating: u16 = match (skill.round_down_to_available(kind.default_rule()), kind) {
            (Skill::Novice, _) => 550,
            (Skill::Beginner, _) => 900,
            (Skill::Intermediate, GameKind::Watermelon) => 1_520,
            (Skill::Expert, GameKind::Watermelon) => 2_020,
            (_, GameKind::Watermelon) => 2_150,
            (Skill::Casual, _) => 1_160,
            (Skill::Intermediate, _) => 1_400,
            (Skill::Advanced, _) => 1_640,
            (Skill::Expert, _) => 1_840,
            (Skill::Master, _) => 2_110,
            (Skill::Unlimited, _) => 2_700,
        };
        Self::new(f64::from(rating), SKILL_DEVIATION)
    }

    pub fn of_puzzle(difficulty: u16) -> Self {
        Self::new(difficulty.into(), PUZZLE_DEVIATION)
    }

    pub fn value(self) -> i32 {
        self.0.rating.round() as i32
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
        Self(glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new()).0)
    }
}

/// The skill that is nearest to an even match.
pub(crate) fn suggested_skill(rating: Rating, kind: GameKind) -> Skill {
    let rating_of = |skill| Rating::of_skill(skill, kind).value();
    let skills = Skill::available(kind.default_rule()).iter().copied();
    let nearest = skills.min_by_key(|&skill| rating_of(skill).abs_diff(rating.value()));
    nearest.unwrap_or(Skill::Beginner)
}
