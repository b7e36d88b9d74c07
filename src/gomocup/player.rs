//! An external engine as a player.

use std::time::{Duration, Instant};

use super::analysis::{SHOW_DETAIL, SearchInfoReader};
use super::connection::{EngineConnection, EngineError, excerpt};
use super::process::EngineProcess;
use super::{EngineProgram, LineSink, format_point, parse_numbers, point_from_xy, swap2};
use crate::engine::{SearchResult, StopFlag};
use crate::record::TimeControl;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
use crate::rules::gomoku::{DEFAULT_SIZE, Point};
use crate::rules::{Color, Move, Position, PositionHasher, Rule, Spot};

/// How late an engine's move may be.
const MOVE_GRACE_TIME: Duration = Duration::from_secs(1);
/// The protocol's `time_left` for a game without a clock.
const UNLIMITED_TIME: Duration = Duration::from_millis(i32::MAX as u64);
/// The time for the opening by which an engine shows that it knows Swap2.
const SWAP2_TEST_TIME: Duration = Duration::from_millis(500);
/// An engine's messages are passed on no more often than this.
const MESSAGE_INTERVAL: Duration = Duration::from_millis(100);

/// The time that an engine has for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveTime {
    /// The limit for an engine that has none of its own.
    pub turn: Option<Duration>,
    /// The game's clock, and what the engine has left on it.
    pub clock: Option<(TimeControl, Duration)>,
}

/// One engine in one game. Its process starts with the first move, and ends when this is dropped.
/// An error or a stop ends it too.
pub(crate) struct ExternalEngine {
    program: EngineProgram,
    log: Option<LineSink>,
    connection: Option<EngineConnection>,
    /// The position that the engine has, and the time for a move that it was last sent.
    synced: Option<(Position, Duration)>,
    /// One reply to `SWAP2BOARD` can be several choices. Each is kept with the state it answers.
    planned_choices: Vec<(Opening, OpeningChoice)>,
}

impl ExternalEngine {
    pub fn new(program: EngineProgram, log: Option<LineSink>) -> Self {
        Self {
            program,
            log,
            connection: None,
            synced: None,
            planned_choices: Vec::new(),
        }
    }

    /// Fails if the system cannot run it at all.
    pub fn check_runnable(program: &EngineProgram) -> Result<(), EngineError> {
        let process = EngineProcess::start(&program.path, None).map(drop);
        process.map_err(|error| EngineError::CannotStart(error.kind()))
    }

    /// Fails unless the program answers `START` as an engine does. That may take seconds.
    pub fn check_protocol(program: &EngineProgram) -> Result<(), EngineError> {
        match EngineConnection::start(&program.path, DEFAULT_SIZE, None, &StopFlag::default()) {
            // It knows the protocol, and wants another size.
            Ok(_) | Err(EngineError::Refused(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Whether the program opens a game of Swap2 on this empty board. That may take seconds.
    pub fn knows_swap2(program: &EngineProgram, start: &Position) -> bool {
        let mut engine = Self::new(program.clone(), None);
        engine.program.time = None;
        Opening::new(OpeningRule::Swap2, start).is_some_and(|opening| {
            let choice = engine.choose_in_swap2(&opening, SWAP2_TEST_TIME, &StopFlag::default());
            choice.is_ok()
        })
    }

    /// The engine's move in a Gomoku position that `moves` have led to. `on_message` gets what it
    /// says while it thinks.
    pub fn choose_move(
        &mut self,
        position: &Position,
        moves: &[Move],
        time: MoveTime,
        stop: &StopFlag,
        on_message: &dyn Fn(String),
    ) -> Result<Move, EngineError> {
        let size = position.size().unwrap_or_default();
        let (known, sent_time) = self.synced.take().unzip();
        // `TURN` is enough if the engine lacks only the last move.
        let reply = known.zip(moves.last()).and_then(|(mut known, &last)| {
            last.point()
                .filter(|_| known.play(last).is_ok() && known == *position)
        });
        let (clock, left) = time.clock.unzip();
        let asked = Instant::now();
        let connection = self.ready_connection(position, reply.is_none(), clock, stop)?;
        // Its clock has run while it started.
        let left = left.map(|left| left.saturating_sub(asked.elapsed()));
        let turn = self.program.time.or(time.turn).or(left).unwrap_or_default();
        if reply.is_none() || sent_time != Some(turn) {
            connection.send(&format!("INFO timeout_turn {}", turn.as_millis()));
        }
        let left = left.unwrap_or(UNLIMITED_TIME);
        connection.send(&format!("INFO time_left {}", left.as_millis()));
        connection.send(&match reply {
            Some(point) => format!("TURN {}", format_point(point, size)),
            None => board_command(position, moves),
        });

        let [x, y] = await_move(&connection, turn.min(left), stop, on_message)?;
        let mut next = position.clone();
        let mv = point_from_xy(x, y, size).map(Move::from);
        let mv = mv.filter(|&mv| next.play(mv).is_ok());
        let mv = mv.ok_or_else(|| EngineError::IllegalMove(format!("{x},{y}")))?;
        (self.connection, self.synced) = (Some(connection), Some((next, turn)));
        Ok(mv)
    }

    /// Reports the `lines` best moves at each depth, if the engine tells of its search as Rapfi
    /// does. It searches once for each of `times`. Of any other engine it returns the move that it
    /// finds in the first of them.
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        times: &[Duration],
        stop: &StopFlag,
        on_result: &mut dyn FnMut(SearchResult),
    ) -> Result<Option<Move>, EngineError> {
        if self.report_search(position, lines, times[0], stop, on_result) == Ok(true) {
            for &time in &times[1..] {
                self.report_search(position, lines, time, stop, on_result)?;
            }
            return Ok(None);
        } else if stop.is_raised() {
            return Ok(None);
        }
        let time = MoveTime {
            turn: Some(times[0]),
            clock: None,
        };
        self.choose_move(position, &[], time, stop, &|_| {})
            .map(Some)
    }

    /// Returns whether the engine reported anything.
    fn report_search(
        &mut self,
        position: &Position,
        lines: usize,
        time: Duration,
        stop: &StopFlag,
        on_result: &mut dyn FnMut(SearchResult),
    ) -> Result<bool, EngineError> {
        let connection = self.ready_connection(position, true, None, stop)?;
        let (turn, left) = (time.as_millis(), UNLIMITED_TIME.as_millis());
        connection.send(&format!(
            "INFO timeout_turn {turn}\nINFO time_left {left}\n{SHOW_DETAIL}"
        ));
        let board = board_command(position, &[]).replace("BEGIN", "BOARD\nDONE");
        let hasher = PositionHasher::new(position);
        let asked = lines * hasher.own_symmetries().count();
        connection.send(&format!("YX{board}\nYXNBEST {asked}"));
        let (mut reader, mut has_reported) = (SearchInfoReader::default(), false);
        connection.await_reply(time + MOVE_GRACE_TIME, stop, |word, rest| {
            if word == "INFO"
                && let Some(mut result) = reader.read(rest, position)
            {
                hasher.remove_mirror_images(&mut result.lines, |line| line.moves[0]);
                result.lines.truncate(lines);
                on_result(result);
                has_reported = true;
            }
            !matches!(word, "INFO" | "MESSAGE" | "DEBUG")
        })?;
        self.connection = Some(connection).filter(|_| has_reported);
        Ok(has_reported)
    }

    pub fn choose_in_swap2(
        &mut self,
        opening: &Opening,
        time: Duration,
        stop: &StopFlag,
    ) -> Result<OpeningChoice, EngineError> {
        if let Some(&(_, choice)) = self.planned_choices.iter().find(|it| it.0 == *opening) {
            return Ok(choice);
        }
        self.synced = None;
        let time = self.program.time.unwrap_or(time);
        let mut ask = |has_owners| {
            let connection = self.ready_connection(opening.position(), true, None, stop)?;
            connection.send(&format!("INFO timeout_turn {}", time.as_millis()));
            connection.send(&format!("INFO time_left {}", UNLIMITED_TIME.as_millis()));
            connection.send(&swap2::command(opening, has_owners));
            let is_reply = |word: &str, _: &str| !matches!(word, "MESSAGE" | "DEBUG");
            // An engine may search once for its choice, and again for two more stones.
            let reply = connection.await_reply(2 * time + MOVE_GRACE_TIME, stop, is_reply)?;
            Ok((connection, reply))
        };
        let (connection, reply) = match ask(false) {
            Err(EngineError::Refused(_)) => ask(true),
            answer => answer,
        }?;
        let choices = swap2::choices(opening, &reply).ok_or_else(|| {
            match reply.to_ascii_uppercase().starts_with("UNKNOWN") {
                true => EngineError::NoSwap2,
                false => EngineError::BadReply(excerpt(&reply)),
            }
        })?;
        let mut state = opening.clone();
        for &choice in &choices {
            self.planned_choices.push((state.clone(), choice));
            state.choose(choice).expect("it has been checked");
        }
        self.connection = Some(connection);
        Ok(choices[0])
    }

    /// The engine, listening. With `is_new_game` it has an empty board and the game's settings.
    fn ready_connection(
        &mut self,
        position: &Position,
        is_new_game: bool,
        clock: Option<TimeControl>,
        stop: &StopFlag,
    ) -> Result<EngineConnection, EngineError> {
        let mut running = self.connection.take();
        if let Some(connection) = &running {
            connection.await_ready(stop)?;
        }
        // A second `START` does not empty every engine's board.
        running.take_if(|connection| is_new_game && !connection.restart(stop));
        let size = position.size().unwrap_or_default();
        let start = || EngineConnection::start(&self.program.path, size, self.log.as_ref(), stop);
        let connection = running.map_or_else(start, Ok)?;
        if is_new_game {
            connection.send(&game_settings(&self.program, position.rule(), clock));
            // Allocating its memory can take an engine longer than a short move may.
            connection.await_ready(stop)?;
        }
        Ok(connection)
    }
}

fn game_settings(program: &EngineProgram, rule: Rule, clock: Option<TimeControl>) -> String {
    let rule = match rule {
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 9,
        _ => 0,
    };
    let increment = clock.map(|clock| clock.increment.as_millis());
    let settings = [
        ("rule", Some(rule)),
        (
            "timeout_match",
            Some(clock.map_or(0, |it| it.total.as_millis())),
        ),
        ("time_increment", increment.filter(|&millis| millis > 0)),
        ("max_memory", Some(u128::from(program.memory_mb) << 20)),
        ("thread_num", program.threads.map(|threads| threads as u128)),
    ];
    let line = |&(key, value): &(&str, Option<u128>)| Some(format!("INFO {key} {}", value?));
    Vec::from_iter(settings.iter().filter_map(line)).join("\n")
}

fn await_move(
    connection: &EngineConnection,
    time: Duration,
    stop: &StopFlag,
    on_message: &dyn Fn(String),
) -> Result<[i64; 2], EngineError> {
    let (mut latest, mut next_message_at) = (None, Instant::now());
    let line = connection.await_reply(time + MOVE_GRACE_TIME, stop, |word, rest| {
        match word {
            "MESSAGE" => latest = Some(excerpt(rest)),
            "SUGGEST" => connection.send(&format!("PLAY {rest}")),
            _ => {}
        }
        let is_move = !matches!(word, "MESSAGE" | "DEBUG" | "UNKNOWN" | "SUGGEST");
        if let Some(message) = latest.take_if(|_| is_move || Instant::now() >= next_message_at) {
            on_message(message);
            next_message_at = Instant::now() + MESSAGE_INTERVAL;
        }
        is_move
    })?;
    parse_numbers(&line).ok_or_else(|| EngineError::BadReply(excerpt(&line)))
}

/// The command that sets up a position. Some engines go by the order alone, so the stones
/// alternate as far as they can, up to the opponent's last.
fn board_command(position: &Position, moves: &[Move]) -> String {
    let (size, mover) = (position.size().unwrap_or_default(), position.to_move());
    let stones_of = |color: Color| {
        let is_stone = |&at: &Point| position.stone_at(Spot::Gomoku(at)) == Some(color);
        let mut points: Vec<_> = Point::all(size).filter(is_stone).collect();
        points.sort_by_key(|&at| moves.iter().position(|mv| mv.point() == Some(at)));
        let from_end = points.into_iter().rev().enumerate();
        from_end.map(move |(age, at)| (age, color == mover, at))
    };
    let mut stones: Vec<_> = stones_of(mover).chain(stones_of(!mover)).collect();
    stones.sort_unstable();
    let line = |&(_, is_own, at): &(_, bool, _)| {
        format!("{},{}\n", format_point(at, size), 2 - u8::from(is_own))
    };
    let lines: String = stones.iter().rev().map(line).collect();
    match lines.is_empty() {
        true => "BEGIN".into(),
        false => format!("BOARD\n{lines}DONE"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_sent_in_playing_order_with_rows_from_the_top() {
        let moves = Rule::Renju.parse_moves("h8 a1 b15").unwrap();
        let position = Position::from_moves(Rule::Renju, "h8 a1 b15");
        let command = board_command(&position, &moves);
        assert_eq!(command, "BOARD\n7,7,2\n0,14,1\n1,0,2\nDONE");
        assert_eq!(board_command(&Position::start(Rule::Renju), &[]), "BEGIN");
    }
}
