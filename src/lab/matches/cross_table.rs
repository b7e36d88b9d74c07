//! The score of each contestant against each other one, and the ratings that follow.

use crate::players::{PlayerResult, Tally};
use crate::rules::{ByColor, Coded, Color, Outcome};

const RATING_ITERATIONS: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CrossTable {
    /// By contestant, and then by opponent.
    scores: Vec<Vec<Tally>>,
}

impl CrossTable {
    pub fn new(contestants: usize) -> Self {
        let scores = vec![vec![Tally::default(); contestants]; contestants];
        Self { scores }
    }

    pub(super) fn add(&mut self, contestants: ByColor<usize>, outcome: Outcome) {
        for color in Color::all() {
            let result = PlayerResult::of(outcome, color);
            self.scores[contestants[color]][contestants[!color]].add(result);
        }
    }

    pub fn score(&self, contestant: usize, opponent: usize) -> Tally {
        self.scores[contestant][opponent]
    }

    pub fn total(&self, contestant: usize) -> Tally {
        let sum = |count: fn(&Tally) -> u32| self.scores[contestant].iter().map(count).sum();
        Tally {
            wins: sum(|tally| tally.wins),
            losses: sum(|tally| tally.losses),
            draws: sum(|tally| tally.draws),
        }
    }

    pub fn games(&self) -> usize {
        let scores = self.scores.iter().flatten();
        scores.map(|tally| tally.games() as usize).sum::<usize>() / 2
    }

    /// The Elo ratings under which the results are likeliest (the Bradley-Terry model), with a
    /// mean of 0. Each pair gets one extra draw, so that a clean sweep has a finite rating.
    pub fn ratings(&self) -> Vec<f64> {
        let count = self.scores.len();
        let mut strengths = vec![1.0_f64; count];
        for own in (0..count).cycle().take(RATING_ITERATIONS * count) {
            let (mut points, mut expected) = (0.0, 0.0);
            for other in (0..count).filter(|&other| other != own) {
                let tally = self.score(own, other);
                points += f64::from(tally.wins) + f64::from(tally.draws + 1) / 2.0;
                expected += f64::from(tally.games() + 1) / (strengths[own] + strengths[other]);
            }
            strengths[own] = points / expected;
        }
        let ratings = strengths.iter().map(|strength| 400.0 * strength.log10());
        let mean = ratings.clone().sum::<f64>() / count as f64;
        ratings.map(|rating| rating - mean).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::WinBy;

    #[test]
    fn ratings_are_those_that_the_odds_were_made_from() {
        let mut table = CrossTable::new(3);
        // Odds of three to one are 191 Elo.
        for (winner, loser, games) in [
            (0, 1, 3),
            (1, 0, 1),
            (1, 2, 3),
            (2, 1, 1),
            (0, 2, 9),
            (2, 0, 1),
        ] {
            for _ in 0..1_000 * games {
                let outcome = Outcome::Win(Color::White, WinBy::Time);
                table.add(ByColor::new(loser, winner), outcome);
            }
        }
        let ratings = table.ratings().into_iter().map(f64::round);
        assert_eq!(Vec::from_iter(ratings), [191.0, 0.0, -191.0]);
        assert_eq!((table.games(), table.total(0).wins), (18_000, 12_000));
    }
}
