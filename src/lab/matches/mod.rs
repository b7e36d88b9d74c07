//! Many games between computer players, each against each.

mod cross_table;
mod game;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

pub(crate) use cross_table::CrossTable;
pub(crate) use game::MatchGame;
use game::MatchPlayer;

use super::Sprt;
use crate::engine::{Engine, Limits, Tablebase};
use crate::gomocup::{EngineProgram, ExternalEngine};
use crate::record::{MetadataTag, PlayerName, Record, Seat, Skill};
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{ByColor, Color};
use crate::store::EngineLog;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Contestant {
    Skill(Skill),
    Program(PlayerName, EngineProgram),
}

impl Contestant {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Skill(skill) => Seat::computer(*skill),
            Self::Program(name, _) => Seat::Engine(name.clone()),
        }
    }

    /// Tells builds of one engine apart by a number.
    pub fn make_names_unique(contestants: &mut [Self]) {
        let mut taken = Vec::new();
        for contestant in contestants {
            if let Self::Program(name, _) = contestant {
                *name = name.numbered_until(|name| !taken.contains(name));
                taken.push(name.clone());
            }
        }
    }
}

pub(crate) struct Match {
    /// At least two.
    pub contestants: Vec<Contestant>,
    /// Each pair plays each of these twice in a row, with the colours swapped. They hold the
    /// clock and the opening rule.
    pub openings: Vec<Record>,
    pub games_per_pair: usize,
    /// Ends a match of two early, once the test has a verdict.
    pub sprt: Option<Sprt>,
    /// The limits of each move.
    pub limits: Limits,
    pub jobs: usize,
    pub seed: u64,
    pub tablebase: Option<Arc<Tablebase>>,
    pub log: Option<EngineLog>,
}

impl Match {
    pub fn games(&self) -> usize {
        self.games_per_pair.saturating_mul(self.pairs().count())
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.contestants.len();
        (0..count).flat_map(move |first| (first + 1..count).map(move |second| (first, second)))
    }

    /// The contestants of a game as it begins, and its record so far. Every pair finishes a round
    /// of two games before the next round, so that an interrupted match is still fair.
    fn scheduled_game(&self, number: usize) -> (ByColor<usize>, Record) {
        let pairs = Vec::from_iter(self.pairs());
        let (round, index) = (number / (2 * pairs.len()), number % (2 * pairs.len()));
        let length = self.games_per_pair.saturating_sub(2 * round).clamp(1, 2);
        let (first, second) = pairs[index / length % pairs.len()];
        // In a last round of single games, everybody is black about as often as white.
        let turn = if length == 2 {
            index
        } else {
            first + second + 1
        };
        let color = [Color::Black, Color::White][turn % 2];
        let sides = ByColor::from_own_and_other(color, first, second);
        let mut record = self.openings[round % self.openings.len()].clone();
        record.seats = ByColor::from_fn(|color| self.contestants[sides[color]].seat());
        let event = format!("Match {:08x}", self.settings_checksum(record.moves.len()));
        record.metadata.tags.insert(MetadataTag::Event, event);
        (sides, record)
    }

    /// Covers what a record does not hold, so that only the same match is resumed.
    fn settings_checksum(&self, opening_plies: usize) -> u32 {
        let millis = |time: Option<Duration>| time.unwrap_or_default().as_millis();
        let mut text = format!("{} {opening_plies}", millis(self.limits.time));
        for contestant in &self.contestants {
            if let Contestant::Program(_, program) = contestant {
                let (path, time) = (program.path.display(), millis(program.time));
                let threads = program.threads.unwrap_or_default();
                text += &format!("\n{path} {time} {threads} {}", program.memory_mb);
            }
        }
        let mut crc = flate2::Crc::new();
        crc.update(text.as_bytes());
        crc.sum()
    }

    /// Adds the next game to the table. False, with nothing added, if this match would not have
    /// played it.
    pub fn count_game(&self, game: &Record, table: &mut CrossTable) -> bool {
        let (mut sides, mut planned) = self.scheduled_game(table.games());
        let opening = game.metadata.opening.as_ref();
        let choices = opening.map_or(&[][..], |opening| opening.choices());
        for _ in choices.iter().filter(|it| it.1 == OpeningChoice::Swap) {
            sides.swap();
            planned.seats.swap();
        }
        let terms = |game: &Record| {
            let rule = game.metadata.opening.as_ref().map(|opening| opening.rule());
            let clock = game.metadata.clock;
            let clock = clock.map(|it| [it.total, it.increment].map(|time| time.as_millis()));
            let event = game.metadata.tags.get(&MetadataTag::Event).cloned();
            (
                game.seats.clone(),
                game.start.to_setup(),
                clock,
                rule,
                event,
            )
        };
        let first_moves = game.main_line().take(planned.moves.len());
        let fits = terms(game) == terms(&planned) && first_moves.eq(planned.main_line());
        let outcome = game.outcome.filter(|_| fits);
        outcome.map(|outcome| table.add(sides, outcome)).is_some()
    }

    /// Plays the games that the table lacks. `on_game` gets each in order, once it is counted,
    /// and can end the match by raising the limits' stop flag.
    pub fn play(&self, table: &mut CrossTable, mut on_game: impl FnMut(MatchGame, &CrossTable)) {
        if self.has_verdict(table) {
            return;
        }
        let (next, (sender, finished)) = (&AtomicUsize::new(table.games()), mpsc::channel());
        // Not rayon's threads, since a move may need that pool for the tablebase.
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.jobs.min(self.games())) {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let mut numbers = numbers.take_while(|&number| number < self.games());
                let play = move |number| sender.send((number, self.play_game(number))).ok();
                scope.spawn(move || numbers.try_for_each(play));
            }
            // Counting games in the order they end would bias the test towards short ones.
            let mut pending = BTreeMap::new();
            for (number, game) in finished {
                pending.insert(number, game);
                while let Some(game) = pending.remove(&table.games()) {
                    assert!(self.count_game(&game.record, table), "it is the next game");
                    on_game(game, table);
                    if self.has_verdict(table) || self.limits.stop.is_raised() {
                        return self.limits.stop.raise();
                    }
                }
            }
        });
    }

    fn has_verdict(&self, table: &CrossTable) -> bool {
        let verdict = self.sprt.and_then(|test| test.verdict(table.score(0, 1)));
        table.games().is_multiple_of(2) && verdict.is_some()
    }

    fn play_game(&self, number: usize) -> MatchGame {
        let (sides, record) = self.scheduled_game(number);
        let player = |color: Color| match &self.contestants[sides[color]] {
            Contestant::Program(name, program) => {
                let log = self.log.as_ref();
                let log = log.map(|log| log.sink(format!("{} {name}", number + 1)));
                MatchPlayer::Program(ExternalEngine::new(program.clone(), log).into())
            }
            Contestant::Skill(skill) => {
                let stream = 2 * number as u64 + color as u64;
                let mut engine = Engine::new(self.seed.rotate_left(32) ^ stream);
                if let Some(tablebase) = &self.tablebase {
                    engine.set_tablebase(tablebase.clone());
                }
                MatchPlayer::Skill(*skill, engine.into())
            }
        };
        MatchGame::play(record, ByColor::from_fn(player), &self.limits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Skill::{Beginner, Casual, Novice};
    use crate::record::TimeControl;
    use crate::rules::gomoku::opening::{Opening, OpeningRule};
    use crate::rules::{Outcome, Position, WinBy};

    fn between(skills: &[Skill], games_per_pair: usize) -> Match {
        Match {
            contestants: skills.iter().copied().map(Contestant::Skill).collect(),
            openings: vec![Record::new(Position::with_stones(11, "", "", Color::Black))],
            games_per_pair,
            sprt: None,
            limits: Limits::default(),
            jobs: 2,
            seed: 1,
            tablebase: None,
            log: None,
        }
    }

    fn play(planned: &Match) -> (CrossTable, Vec<Record>) {
        let (mut table, mut records) = (CrossTable::new(planned.contestants.len()), Vec::new());
        planned.play(&mut table, |game, _| records.push(game.record));
        (table, records)
    }

    #[test]
    fn single_games_give_everybody_each_colour() {
        let planned = between(&[Beginner, Novice, Casual], 1);
        let mut black = [0, 1, 2].map(|game| planned.scheduled_game(game).0[Color::Black]);
        black.sort_unstable();
        assert_eq!(black, [0, 1, 2]);
    }

    #[test]
    fn colours_swap_and_the_games_do_not_depend_on_the_number_of_jobs() {
        let mut planned = between(&[Beginner, Novice], 7);
        let (table, games) = play(&planned);
        planned.jobs = 1;
        for (game, repeated) in games.iter().zip(&play(&planned).1) {
            assert!(game.main_line().eq(repeated.main_line()));
        }
        assert_eq!(games[1].seats[Color::Black].skill(), Some(Novice));
        assert_eq!((table.score(0, 1).wins, table.games()), (7, 7));
    }

    #[test]
    fn a_sequential_test_ends_a_one_sided_match_after_a_whole_pair() {
        let (lower, upper) = (0.0, 50.0);
        let (test, mut planned) = (Sprt { lower, upper }, between(&[Beginner, Novice], 10_000));
        planned.sprt = Some(test);
        let tally = play(&planned).0.score(0, 1);
        assert_eq!(test.verdict(tally), Some(true));
        assert!(tally.games() < 40 && tally.games().is_multiple_of(2));
    }

    #[test]
    fn every_pair_of_a_round_robin_meets_equally_often_also_after_an_interruption() {
        let planned = between(&[Novice, Beginner, Casual], 3);
        let (table, games) = play(&planned);
        for (first, second) in planned.pairs() {
            assert_eq!(table.score(first, second).games(), 3);
        }
        let mut resumed = CrossTable::new(3);
        assert!(!planned.count_game(&games[1], &mut resumed));
        assert!(
            games[..5]
                .iter()
                .all(|it| planned.count_game(it, &mut resumed))
        );
        planned.play(&mut resumed, |_, _| {});
        assert_eq!(resumed, table);
    }

    #[test]
    fn after_a_swap_the_win_goes_to_the_player_and_not_to_the_colour() {
        let mut planned = between(&[Beginner, Novice], 12);
        let start = &mut planned.openings[0];
        start.metadata.opening = Opening::new(OpeningRule::Swap2, &start.start);
        let (table, games) = play(&planned);
        let is_beginner = |game: &Record, color| game.seats[color].skill() == Some(Beginner);
        let has_won = |game: &&Record| {
            game.outcome
                .unwrap()
                .winner()
                .is_some_and(|it| is_beginner(game, it))
        };
        assert_eq!(
            table.score(0, 1).wins as usize,
            games.iter().filter(has_won).count()
        );
        assert!(
            (0..12).any(|number| is_beginner(&games[number], Color::Black) != (number % 2 == 0))
        );
    }

    #[test]
    fn a_player_whose_clock_runs_out_loses_on_time() {
        let mut planned = between(&[Beginner, Novice], 1);
        let (total, increment) = (Duration::ZERO, Duration::ZERO);
        planned.openings[0].metadata.clock = Some(TimeControl { total, increment });
        let outcome = play(&planned).1[0].outcome;
        assert_eq!(outcome, Some(Outcome::Win(Color::White, WinBy::Time)));
    }
}
