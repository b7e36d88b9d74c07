//! Many games between two computer players.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use super::Sprt;
use crate::engine::{Engine, Limits, Tablebase};
use crate::gomocup::{EngineError, EnginePath, ExternalEngine};
use crate::players::{PlayerResult, Tally};
use crate::record::{PlayerName, Record, Seat, Skill, TimedMove};
use crate::rules::{ByColor, Color, Move, Outcome, WinBy};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Contestant {
    Skill(Skill),
    Program(EnginePath),
}

impl Contestant {
    /// Two builds of one engine are told apart by a number.
    pub fn seats(both: [&Self; 2]) -> [Seat; 2] {
        let mut seats = both.map(|contestant| match contestant {
            Self::Skill(skill) => Seat::computer(*skill),
            Self::Program(program) => Seat::Engine(program.name()),
        });
        if let [Seat::Engine(first), Seat::Engine(second)] = &mut seats
            && first == second
        {
            let stem = String::from_iter(first.as_str().chars().take(PlayerName::MAX_CHARS - 2));
            *second = PlayerName::new(&format!("{stem} 2")).expect("it is not blank");
        }
        seats
    }
}

pub(crate) struct Match {
    pub contestants: [Contestant; 2],
    /// Each opening is played twice in a row, with the colours swapped.
    pub openings: Vec<Record>,
    pub games: usize,
    /// Ends the match early, once the test has a verdict.
    pub sprt: Option<Sprt>,
    /// The limits of each move.
    pub limits: Limits,
    pub jobs: usize,
    pub seed: u64,
    pub tablebase: Option<Arc<Tablebase>>,
}

pub(crate) struct MatchGameResult {
    pub record: Record,
    /// The error by which the loser's engine forfeited, if it did.
    pub forfeit: Option<EngineError>,
}

/// A contestant within one game.
enum ContestantEngine {
    Skill(Skill, Box<Engine>),
    Program(Box<ExternalEngine>),
}

impl Match {
    /// The first contestant's score. `on_game` gets each game in order, with the score so far.
    pub fn play(&self, mut on_game: impl FnMut(MatchGameResult, Tally)) -> Tally {
        let (next, (sender, finished)) = (&AtomicUsize::new(0), mpsc::channel());
        // Not rayon's threads, since a move may need that pool for the tablebase.
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.jobs.min(self.games)) {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let mut numbers = numbers.take_while(|&number| number < self.games);
                let play = move |number| sender.send((number, self.play_game(number))).ok();
                scope.spawn(move || numbers.try_for_each(play));
            }
            // Counting games in the order they end would bias the test towards short ones.
            let (mut tally, mut pending) = (Tally::default(), BTreeMap::new());
            for (number, game) in finished {
                pending.insert(number, game);
                while let Some(game) = pending.remove(&(tally.games() as usize)) {
                    let outcome = game.record.outcome.expect("the games are played out");
                    let color = first_contestant_color(tally.games() as usize);
                    tally.add(PlayerResult::of(outcome, color));
                    on_game(game, tally);
                    if tally.games().is_multiple_of(2)
                        && self.sprt.and_then(|test| test.verdict(tally)).is_some()
                    {
                        self.limits.stop.raise();
                        return tally;
                    }
                }
            }
            tally
        })
    }

    fn play_game(&self, number: usize) -> MatchGameResult {
        let [first, second] = &self.contestants;
        let contestants =
            ByColor::from_own_and_other(first_contestant_color(number), first, second);
        let mut players = ByColor::from_fn(|color| {
            self.new_engine(contestants[color], 2 * number as u64 + color as u64)
        });
        let mut record = self.openings[number / 2 % self.openings.len()].clone();
        let [own, other] = Contestant::seats([first, second]);
        record.seats = ByColor::from_own_and_other(first_contestant_color(number), own, other);
        record.metadata.had_result = true;
        let (mut position, mut forfeit) = (record.end(), None);
        record.outcome = position.outcome();
        while record.outcome.is_none() {
            let started = Instant::now();
            let chosen = match &mut players[position.to_move()] {
                ContestantEngine::Skill(skill, engine) => {
                    let analysis = engine.search(&position, Some(*skill), &self.limits);
                    Ok(analysis.best_move().expect("the game goes on"))
                }
                ContestantEngine::Program(player) => {
                    let moves: Vec<Move> = record.main_line().collect();
                    let time = self.limits.time.unwrap_or_default();
                    player.choose_move(&position, &moves, time, &self.limits.stop)
                }
            };
            record.outcome = match chosen {
                Ok(mv) => {
                    position.play(mv).expect("the move has been checked");
                    let spent = started.elapsed();
                    record.moves.push(TimedMove { mv, spent });
                    position.outcome()
                }
                Err(error) => {
                    forfeit = Some(error);
                    Some(Outcome::Win(!position.to_move(), WinBy::Forfeit))
                }
            };
        }
        MatchGameResult { record, forfeit }
    }

    fn new_engine(&self, contestant: &Contestant, number: u64) -> ContestantEngine {
        match contestant {
            Contestant::Program(program) => {
                ContestantEngine::Program(ExternalEngine::new(program.clone()).into())
            }
            Contestant::Skill(skill) => {
                let mut engine = Engine::new(self.seed.rotate_left(32) ^ number);
                if let Some(tablebase) = &self.tablebase {
                    engine.set_tablebase(tablebase.clone());
                }
                ContestantEngine::Skill(*skill, engine.into())
            }
        }
    }
}

fn first_contestant_color(number: usize) -> Color {
    [Color::Black, Color::White][number % 2]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;

    fn play(games: usize, jobs: usize, sprt: Option<Sprt>) -> (Tally, Vec<Record>) {
        let setup = Match {
            contestants: [Skill::Beginner, Skill::Novice].map(Contestant::Skill),
            openings: vec![Record::new(Position::with_stones(11, "", "", Color::Black))],
            games,
            sprt,
            limits: Limits::default(),
            jobs,
            seed: 1,
            tablebase: None,
        };
        let mut records = Vec::new();
        (setup.play(|game, _| records.push(game.record)), records)
    }

    #[test]
    fn colours_swap_and_the_games_do_not_depend_on_the_number_of_jobs() {
        let ((tally, games), (_, again)) = (play(7, 1, None), play(7, 3, None));
        for (game, repeated) in games.iter().zip(&again) {
            assert!(game.main_line().eq(repeated.main_line()));
        }
        assert_eq!(games[1].seats[Color::Black].skill(), Some(Skill::Novice));
        assert_eq!((tally.wins, tally.games()), (7, 7));
    }

    #[test]
    fn a_sequential_test_ends_a_one_sided_match_after_a_whole_pair() {
        let (lower, upper) = (0.0, 50.0);
        let test = Sprt { lower, upper };
        let (tally, _) = play(10_000, 2, Some(test));
        assert_eq!(test.verdict(tally), Some(true));
        assert!(tally.games() < 40 && tally.games().is_multiple_of(2));
    }
}
