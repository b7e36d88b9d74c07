//! An external engine as a player.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::process::EngineProcess;
use super::{format_point, parse_numbers, point_from_xy, split_first_word};
use crate::engine::StopFlag;
use crate::record::{PlayerName, printable};
use crate::rules::gomoku::{DEFAULT_SIZE, Point};
use crate::rules::{Color, Move, Position, Rule, Spot};

/// How long an engine may take to start, and how late its move may be.
const START_TIMEOUT: Duration = Duration::from_secs(10);
const MOVE_GRACE_TIME: Duration = Duration::from_secs(1);
/// Some engines print their move just before they are ready to read again.
const SEND_DELAY: Duration = Duration::from_millis(3);
const STOP_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// Gomocup's limit, in bytes.
const MAX_MEMORY: u32 = 350 << 20;

/// The path of an engine's executable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EnginePath(pub PathBuf);

impl EnginePath {
    pub fn name(&self) -> PlayerName {
        let file = match self.0.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("exe") => self.0.file_stem(),
            _ => self.0.file_name(),
        };
        let file = file.unwrap_or_default().to_string_lossy();
        let name = file.strip_prefix("pbrain-").unwrap_or(&file);
        let short: String = name.chars().take(PlayerName::MAX_CHARS).collect();
        let name = PlayerName::new(&short).or_else(|| PlayerName::new("?"));
        name.expect("that is printable")
    }

    /// Fails if the system cannot run it at all.
    pub fn check_runnable(&self) -> Result<(), EngineError> {
        self.spawn().map(drop)
    }

    /// Fails unless the program answers `START` as an engine does. That may take seconds.
    pub fn check_protocol(&self) -> Result<(), EngineError> {
        match ExternalEngine::new(self.clone()).start_game(DEFAULT_SIZE, &StopFlag::default()) {
            // It knows the protocol, and wants another size.
            Err(EngineError::Refused(_)) => Ok(()),
            answer => answer,
        }
    }

    fn spawn(&self) -> Result<EngineProcess, EngineError> {
        EngineProcess::start(&self.0).map_err(|error| EngineError::CannotStart(error.kind()))
    }
}

/// Why an engine forfeits its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EngineError {
    CannotStart(io::ErrorKind),
    Crashed,
    /// It did not reply within this time.
    Timeout(Duration),
    /// It replied `ERROR`, with this text.
    Refused(String),
    BadReply(String),
    IllegalMove(String),
}

/// One engine in one game. Its process starts with the first move, and ends when this is dropped.
pub(crate) struct ExternalEngine {
    program: EnginePath,
    process: Option<EngineProcess>,
    /// The position that the engine has, and the time for a move that it was last sent.
    synced: Option<(Position, Duration)>,
}

impl ExternalEngine {
    pub fn new(program: EnginePath) -> Self {
        Self {
            program,
            process: None,
            synced: None,
        }
    }

    /// The engine's move in a Gomoku position that `moves` have led to. An error or a stop ends its
    /// process.
    pub fn choose_move(
        &mut self,
        position: &Position,
        moves: &[Move],
        time: Duration,
        stop: &StopFlag,
    ) -> Result<Move, EngineError> {
        let result = self.request_move(position, moves, time, stop);
        if result.is_err() {
            (self.process, self.synced) = (None, None);
        }
        result
    }

    fn request_move(
        &mut self,
        position: &Position,
        moves: &[Move],
        time: Duration,
        stop: &StopFlag,
    ) -> Result<Move, EngineError> {
        let size = position.size().unwrap_or_default();
        let (known, sent_time) = self.synced.take().unzip();
        // `TURN` is enough if the engine lacks only the last move.
        let reply = known.zip(moves.last()).and_then(|(mut known, &last)| {
            last.point()
                .filter(|_| known.play(last).is_ok() && known == *position)
        });
        if reply.is_none() {
            self.start_game(size, stop)?;
            let rule = match position.rule() {
                Rule::Standard => 1,
                Rule::Renju => 4,
                Rule::Caro => 9,
                _ => 0,
            };
            self.send(&format!(
                "INFO rule {rule}\nINFO timeout_match 0\nINFO max_memory {MAX_MEMORY}"
            ));
        }
        std::thread::sleep(SEND_DELAY);
        if reply.is_none() || sent_time != Some(time) {
            self.send(&format!("INFO timeout_turn {}", time.as_millis()));
        }
        self.send(&format!("INFO time_left {}", i32::MAX));
        self.send(&match reply {
            Some(point) => format!("TURN {}", format_point(point, size)),
            None => board_command(position, moves),
        });

        let line = self.await_reply(time + MOVE_GRACE_TIME, stop, |word, rest| match word {
            "MESSAGE" | "DEBUG" | "UNKNOWN" => false,
            "SUGGEST" => {
                self.send(&format!("PLAY {rest}"));
                false
            }
            _ => true,
        })?;
        let [x, y] = parse_numbers(&line).ok_or_else(|| EngineError::BadReply(excerpt(&line)))?;
        let mut next = position.clone();
        let mv = point_from_xy(x, y, size).map(Move::from);
        let mv = mv.filter(|&mv| next.play(mv).is_ok());
        self.synced = Some((next, time));
        mv.ok_or_else(|| EngineError::IllegalMove(format!("{x},{y}")))
    }

    fn start_game(&mut self, size: u8, stop: &StopFlag) -> Result<(), EngineError> {
        if self.process.is_none() {
            self.process = Some(self.program.spawn()?);
        }
        self.send(&format!("START {size}"));
        // Anything may come first: some engines print a banner.
        self.await_reply(START_TIMEOUT, stop, |word, _| word == "OK")?;
        Ok(())
    }

    fn send(&self, lines: &str) {
        if let Some(process) = &self.process {
            process.send(lines);
        }
    }

    /// The first line that `is_reply` accepts, given its first word and the rest.
    fn await_reply(
        &self,
        timeout: Duration,
        stop: &StopFlag,
        is_reply: impl Fn(&str, &str) -> bool,
    ) -> Result<String, EngineError> {
        let process = self.process.as_ref().ok_or(EngineError::Crashed)?;
        let started = Instant::now();
        while !stop.is_raised()
            && let Some(left) = timeout.checked_sub(started.elapsed())
        {
            let line = match process.output.recv_timeout(left.min(STOP_POLL_INTERVAL)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Crashed),
                Err(RecvTimeoutError::Timeout) => continue,
            };
            let (word, rest) = split_first_word(&line);
            if word == "ERROR" {
                return Err(EngineError::Refused(excerpt(rest)));
            } else if is_reply(&word, rest) {
                return Ok(line);
            }
        }
        Err(EngineError::Timeout(timeout))
    }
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

/// The beginning of an engine's output, for an error message.
fn excerpt(output: &str) -> String {
    printable(output).chars().take(120).collect()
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

    #[test]
    fn an_engine_is_named_after_its_file() {
        for (path, name) in [
            ("a/pbrain-pela.EXE", "pela"),
            ("embryo-2.1", "embryo-2.1"),
            ("pbrain-", "?"),
        ] {
            assert_eq!(EnginePath(path.into()).name().as_str(), name);
        }
    }
}
