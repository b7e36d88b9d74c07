//! Many games between two skills.

use std::sync::Arc;
use std::time::Instant;

use crate::engine::{Engine, Limits, Solution};
use crate::record::{Record, Seat, Skill, Turn};
use crate::rules::{ByColor, Color, Position};
use crate::store::{Tally, Verdict};

pub(crate) struct Match {
    pub skills: [Skill; 2],
    /// Taken in turn, each for two games with the colours swapped.
    pub openings: Vec<Position>,
    pub games: usize,
    /// For each move.
    pub limits: Limits,
    pub jobs: usize,
    pub seed: u64,
    pub solution: Option<Arc<Solution>>,
}

impl Match {
    /// The first skill's score, and the games in order. `progress` is called after each.
    pub fn play(&self, progress: impl Fn() + Sync) -> (Tally, Vec<Record>) {
        let game = |number| self.play_game(number);
        // Threads of its own, since a move may need the common pool for the table.
        let records: Vec<Vec<Record>> = std::thread::scope(|scope| {
            let job = |first: usize| {
                let numbers = (first..self.games).step_by(self.jobs);
                scope.spawn(|| {
                    numbers
                        .map(game)
                        .inspect(|_| progress())
                        .collect::<Vec<_>>()
                })
            };
            let jobs: Vec<_> = (0..self.jobs.min(self.games)).map(job).collect();
            jobs.into_iter()
                .map(|job| job.join().expect("a game does not panic"))
                .collect()
        });
        let in_order = |number: usize| records[number % self.jobs][number / self.jobs].clone();
        let records: Vec<Record> = (0..self.games).map(in_order).collect();

        let mut tally = Tally::default();
        for (number, record) in records.iter().enumerate() {
            let outcome = record.outcome.expect("the games are played out");
            tally.add(Verdict::of(outcome, Self::side_of_first(number)));
        }
        (tally, records)
    }

    fn side_of_first(number: usize) -> Color {
        [Color::Black, Color::White][number % 2]
    }

    fn play_game(&self, number: usize) -> Record {
        let skills = ByColor::seen_by(Self::side_of_first(number), self.skills[0], self.skills[1]);
        let mut position = self.openings[number / 2 % self.openings.len()].clone();
        let mut record = Record::new(position.clone());
        record.seats = ByColor::from_fn(|color| Seat::computer(skills[color]));
        let mut engine = Engine::new(self.seed.rotate_left(32) ^ number as u64);
        if let Some(solution) = &self.solution {
            engine.consult(solution.clone());
        }
        loop {
            let (began, skill) = (Instant::now(), skills[position.to_move()]);
            let Some(mv) = engine.think(&position, Some(skill), &self.limits).best() else {
                record.outcome = position.outcome();
                return record;
            };
            position.play(mv).expect("the engine's moves are legal");
            record.turns.push(Turn {
                mv,
                spent: began.elapsed(),
            });
        }
    }
}

/// The difference in Elo rating that a score suggests, and half the width of its 95% interval.
/// A clean sweep is given one imagined draw, so that it still has numbers.
pub(crate) fn elo(mut tally: Tally) -> (f64, f64) {
    let is_sweep = tally.draws == 0 && tally.wins.min(tally.losses) == 0;
    tally.draws += u32::from(is_sweep);
    let (games, share) = (f64::from(tally.games()), tally.share());
    let spread = |count: u32, points: f64| f64::from(count) * (points - share).powi(2);
    let variance =
        (spread(tally.wins, 1.0) + spread(tally.draws, 0.5) + spread(tally.losses, 0.0)) / games;
    let slope = 400.0 / std::f64::consts::LN_10 / (share * (1.0 - share));
    (
        400.0 * (share / (1.0 - share)).log10(),
        1.96 * (variance / games).sqrt() * slope,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_swap_and_the_games_do_not_depend_on_the_number_of_jobs() {
        let play = |jobs| {
            let contest = Match {
                skills: [Skill::Beginner, Skill::Novice],
                openings: vec![Position::with_stones(11, "", "", Color::Black)],
                games: 7,
                limits: Limits::default(),
                jobs,
                seed: 1,
                solution: None,
            };
            contest.play(|| ())
        };
        let ((tally, games), (_, again)) = (play(1), play(3));
        assert!(
            games
                .iter()
                .zip(&again)
                .all(|(a, b)| a.main_line().eq(b.main_line()))
        );
        assert_eq!(games[1].seats[Color::Black].skill(), Some(Skill::Novice));
        assert_eq!((tally.wins, tally.games()), (7, 7));
    }

    #[test]
    fn three_to_one_is_191_elo_and_a_sweep_is_finite() {
        let of = |wins, losses| {
            elo(Tally {
                wins,
                losses,
                draws: 0,
            })
        };
        let (difference, error) = of(75, 25);
        assert_eq!((difference.round(), error.round()), (191.0, 79.0));
        assert_eq!(of(0, 10).0.round(), -529.0);
    }
}
