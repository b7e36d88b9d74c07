//! The exchanges with an external engine that come before a move is asked for.

use std::io;
use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::process::EngineProcess;
use super::{LineSink, split_first_word};
use crate::engine::StopFlag;
use crate::record::printable;

const START_TIMEOUT: Duration = Duration::from_secs(10);
/// An engine that takes longer over `RESTART` is started anew.
const RESTART_TIMEOUT: Duration = Duration::from_secs(2);
/// How long an engine gets to become ready, before `ABOUT` is repeated or if it does not know that.
const READY_INTERVAL: Duration = Duration::from_millis(5);
const STOP_POLL_INTERVAL: Duration = Duration::from_millis(50);
const MAX_GREETING_LINES: usize = 64;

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
    /// It does not answer `SWAP2BOARD`.
    NoSwap2,
}

/// A running engine that has accepted `START`.
pub(super) struct EngineConnection {
    process: EngineProcess,
    /// What it printed before its `OK`: any banner, and its reply to `ABOUT`.
    greeting: Vec<String>,
}

impl EngineConnection {
    pub fn start(
        program: &Path,
        size: u8,
        log: Option<&LineSink>,
        stop: &StopFlag,
    ) -> Result<Self, EngineError> {
        let start = |commands: String| {
            Self::greet(EngineProcess::start(program, log.cloned()), &commands, stop)
        };
        match start(format!("ABOUT\nSTART {size}")) {
            // It may be `ABOUT` that it cannot take.
            Err(EngineError::Refused(_) | EngineError::Crashed) => start(format!("START {size}")),
            result => result,
        }
    }

    fn greet(
        process: io::Result<EngineProcess>,
        commands: &str,
        stop: &StopFlag,
    ) -> Result<Self, EngineError> {
        let mut connection = Self {
            process: process.map_err(|error| EngineError::CannotStart(error.kind()))?,
            greeting: Vec::new(),
        };
        connection.send(commands);
        let mut greeting = Vec::new();
        connection.await_line(START_TIMEOUT, stop, |line| {
            let is_ok = split_first_word(line).0 == "OK";
            if !is_ok && (greeting.len() < MAX_GREETING_LINES || is_about_reply(line)) {
                greeting.truncate(MAX_GREETING_LINES);
                greeting.push(line.to_owned());
            }
            is_ok
        })?;
        connection.greeting = greeting;
        Ok(connection)
    }

    /// Empties the engine's board. False if it cannot.
    pub fn restart(&self, stop: &StopFlag) -> bool {
        self.send("RESTART");
        // Not `await_reply`, which skips an `UNKNOWN` that is spelt as the one for `ABOUT` was.
        let is_answer = |line: &str| matches!(&*split_first_word(line).0, "OK" | "UNKNOWN");
        let answer = self.await_line(RESTART_TIMEOUT, stop, is_answer);
        answer.is_ok_and(|line| split_first_word(&line).0 == "OK")
    }

    /// Some engines drop what they read just after their own move, word by word. `ABOUT` is one
    /// word and changes nothing, so it is sent until it is answered.
    pub fn await_ready(&self, stop: &StopFlag) -> Result<(), EngineError> {
        if !self.greeting.iter().any(|line| is_about_reply(line)) {
            std::thread::sleep(READY_INTERVAL);
            return Ok(());
        }
        let (started, mut interval) = (Instant::now(), READY_INTERVAL);
        while started.elapsed() < START_TIMEOUT && !stop.is_raised() {
            self.send("ABOUT");
            match self.await_line(interval, stop, is_about_reply) {
                Err(EngineError::Timeout(_)) => interval *= 2,
                answer => return answer.map(drop),
            }
        }
        Err(EngineError::Timeout(START_TIMEOUT))
    }

    pub fn send(&self, lines: &str) {
        self.process.send(lines);
    }

    /// The first line that `is_reply` accepts, given its first word and the rest. Late replies to
    /// `ABOUT` are skipped.
    pub fn await_reply(
        &self,
        timeout: Duration,
        stop: &StopFlag,
        mut is_reply: impl FnMut(&str, &str) -> bool,
    ) -> Result<String, EngineError> {
        self.await_line(timeout, stop, |line| {
            let (word, rest) = split_first_word(line);
            !is_about_reply(line)
                && !self.greeting.iter().any(|known| known == line)
                && is_reply(&word, rest)
        })
    }

    fn await_line(
        &self,
        timeout: Duration,
        stop: &StopFlag,
        mut is_wanted: impl FnMut(&str) -> bool,
    ) -> Result<String, EngineError> {
        let started = Instant::now();
        while !stop.is_raised()
            && let Some(left) = timeout.checked_sub(started.elapsed())
        {
            let line = match self
                .process
                .output
                .recv_timeout(left.min(STOP_POLL_INTERVAL))
            {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Crashed),
                Err(RecvTimeoutError::Timeout) => continue,
            };
            let (word, rest) = split_first_word(&line);
            if word == "ERROR" {
                return Err(EngineError::Refused(excerpt(rest)));
            } else if is_wanted(&line) {
                return Ok(line);
            }
        }
        Err(EngineError::Timeout(timeout))
    }
}

fn is_about_reply(line: &str) -> bool {
    line.to_ascii_lowercase().starts_with("name=")
}

/// The beginning of an engine's output, for an error message.
pub(super) fn excerpt(output: &str) -> String {
    printable(output).chars().take(120).collect()
}
