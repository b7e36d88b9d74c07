//! `pbrain-wuzi`. One thread listens, so that a search can be stopped, while the other answers.

mod answers;
mod command;
mod settings;
mod stones;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use answers::{Arrival, Brain};
use command::{Command, Parser};

use crate::engine::Stop;

/// Lines that come this close together were sent by a script, which wants the answers before `END`.
const TOGETHER: Duration = Duration::from_millis(20);

pub(crate) const USAGE: &str =
    "pbrain-wuzi is Wuzi's Gomoku engine. It speaks the Gomocup protocol on its standard input and
output: add it to a manager such as Piskvork or Yixin-Board, or type START 15 and then BEGIN.";

/// Speaks the protocol on standard input and output until `END`.
pub fn run() -> ExitCode {
    match std::env::args_os()
        .nth(1)
        .as_ref()
        .and_then(|argument| argument.to_str())
    {
        Some("-h" | "--help") => say(USAGE),
        Some("-V" | "--version") => say(concat!("pbrain-wuzi ", env!("CARGO_PKG_VERSION"))),
        _ => {
            let (sender, commands) = mpsc::sync_channel(1_024);
            std::thread::spawn(move || listen(&sender));
            let mut brain = Brain::new(fastrand::u64(..), Arc::new(say));
            for (command, arrival) in commands
                .iter()
                .take_while(|(command, _)| *command != Command::End)
            {
                brain.obey(command, &arrival);
            }
        }
    }
    ExitCode::SUCCESS
}

fn say(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        // The manager is gone.
        std::process::exit(0);
    }
}

fn listen(sender: &mpsc::SyncSender<(Command, Arrival)>) {
    let (mut parser, mut arrival) = (
        Parser::default(),
        Arrival {
            at: Instant::now(),
            stop: Stop::default(),
        },
    );
    for command in super::lines(io::stdin().lock()).filter_map(|line| parser.read(&line)) {
        match command {
            Command::End if arrival.at.elapsed() > TOGETHER => std::process::exit(0),
            Command::End | Command::Stop => std::mem::take(&mut arrival.stop).raise(),
            _ => {}
        }
        arrival.at = Instant::now();
        let _ = sender.send((command, arrival.clone()));
    }
    // What was asked before the input ended is answered, but no search may run on for ever.
    let _ = sender.send((Command::End, arrival.clone()));
    std::thread::sleep(2 * settings::DEFAULT_TURN);
    arrival.stop.raise();
}
