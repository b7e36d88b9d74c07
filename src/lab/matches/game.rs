//! One game of a match: its opening, its clocks and its forfeits.

use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits};
use crate::gomocup::{EngineError, ExternalEngine, MoveTime};
use crate::record::{Record, Skill, TimedMove};
use crate::rules::gomoku::opening::{Opening, OpeningChoice};
use crate::rules::{ByColor, Color, Move, Outcome, Position, WinBy};

pub(crate) struct MatchGame {
    pub record: Record,
    /// The error by which the loser's engine forfeited, if it did.
    pub forfeit: Option<EngineError>,
}

/// A contestant within one game.
pub(super) enum MatchPlayer {
    Skill(Skill, Box<Engine>),
    Program(Box<ExternalEngine>),
}

impl MatchGame {
    /// Plays the record to its end, with the opening rule and the clock that it names.
    pub(super) fn play(record: Record, mut players: ByColor<MatchPlayer>, limits: &Limits) -> Self {
        let forfeit = None;
        let mut game = Self { record, forfeit };
        if let Some(mut opening) = game.record.metadata.opening.take() {
            game.play_opening(&mut opening, &mut players, limits);
            game.record.metadata.opening = Some(opening);
        }
        game.play_moves(&mut players, limits);
        game.record.metadata.had_result = true;
        game
    }

    fn play_opening(
        &mut self,
        opening: &mut Opening,
        players: &mut ByColor<MatchPlayer>,
        limits: &Limits,
    ) {
        // The clocks start after the opening, whose steps get the time of an ordinary move.
        let clock = self.record.metadata.clock;
        let share = clock.map(|clock| clock.share_for_move(clock.total));
        let limits = Limits {
            time: limits.time.or(share),
            ..limits.clone()
        };
        while let Some(color) = opening.step().map(|step| step.acting_color()) {
            let choice = match players[color].choose_in_opening(opening, &limits) {
                Ok(choice) => choice,
                Err(error) => return self.forfeit(color, error),
            };
            let placed = opening.choose(choice).expect("it has been checked");
            let spent = Duration::ZERO;
            let moves = placed.map(|mv| TimedMove { mv, spent });
            self.record.moves.extend(moves);
            if choice == OpeningChoice::Swap {
                players.swap();
                self.record.seats.swap();
            }
        }
    }

    fn play_moves(&mut self, players: &mut ByColor<MatchPlayer>, limits: &Limits) {
        let (mut position, control) = (self.record.end(), self.record.metadata.clock);
        let mut clocks = ByColor::from_fn(|_| control.map(|clock| (clock, clock.total)));
        while self.record.outcome.is_none() {
            let (color, started) = (position.to_move(), Instant::now());
            let moves = Vec::from_iter(self.record.main_line());
            let time = MoveTime {
                turn: limits.time,
                clock: clocks[color],
            };
            let chosen = players[color].choose_move(&position, &moves, time, limits);
            let spent = started.elapsed();
            if let Some((clock, left)) = &mut clocks[color] {
                if spent >= *left {
                    self.record.thinking_time = *left;
                    self.record.outcome = Some(Outcome::Win(!color, WinBy::Time));
                    return;
                }
                *left = *left - spent + clock.increment;
            }
            match chosen {
                Ok(mv) => {
                    position.play(mv).expect("it has been checked");
                    self.record.moves.push(TimedMove { mv, spent });
                    self.record.outcome = position.outcome();
                }
                Err(error) => self.forfeit(color, error),
            }
        }
    }

    fn forfeit(&mut self, loser: Color, error: EngineError) {
        self.forfeit = Some(error);
        self.record.outcome = Some(Outcome::Win(!loser, WinBy::Forfeit));
    }
}

impl MatchPlayer {
    fn choose_in_opening(
        &mut self,
        opening: &Opening,
        limits: &Limits,
    ) -> Result<OpeningChoice, EngineError> {
        match self {
            Self::Skill(skill, engine) => {
                let choice = engine.choose_in_opening(opening, *skill, limits);
                Ok(choice.expect("the opening goes on"))
            }
            Self::Program(engine) => {
                engine.choose_in_swap2(opening, limits.time.unwrap_or_default(), &limits.stop)
            }
        }
    }

    fn choose_move(
        &mut self,
        position: &Position,
        moves: &[Move],
        time: MoveTime,
        limits: &Limits,
    ) -> Result<Move, EngineError> {
        match self {
            Self::Skill(skill, engine) => {
                let share = time.clock.map(|(clock, left)| clock.share_for_move(left));
                let limits = Limits {
                    time: time.turn.into_iter().chain(share).min(),
                    ..limits.clone()
                };
                let analysis = engine.search(position, Some(*skill), &limits);
                Ok(analysis.best_move().expect("the game goes on"))
            }
            Self::Program(engine) => {
                engine.choose_move(position, moves, time, &limits.stop, &|_| {})
            }
        }
    }
}
