//! `pbrain-wuzi`. One thread reads commands, so that a search can be stopped; the other replies.

mod board;
mod command;
mod messages;
mod replies;
mod settings;
mod soosyrv;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use command::{ManagerCommand, parse_commands};
use replies::{CommandArrival, CommandExecutor};

/// Lines this close together come from a script, which wants its replies before `END` takes effect.
const SCRIPT_INTERVAL: Duration = Duration::from_millis(20);

pub(crate) const USAGE: &str =
    "pbrain-wuzi is Wuzi's Gomoku engine. It speaks the Gomocup protocol on its standard input and
output: add it to a manager such as Piskvork or Yixin-Board, or type START 15 and then BEGIN.";

/// Speaks the protocol on standard input and output until `END`.
pub fn run() -> ExitCode {
    let argument = std::env::args_os().nth(1).unwrap_or_default();
    match argument.to_str() {
        Some("-h" | "--help") => print_line(USAGE),
        Some("-V" | "--version") => print_line(concat!("pbrain-wuzi ", env!("CARGO_PKG_VERSION"))),
        _ => {
            let (sender, commands) = mpsc::sync_channel(1_024);
            std::thread::spawn(move || read_commands(&sender));
            let mut brain = CommandExecutor::new(fastrand::u64(..), Arc::new(print_line));
            let is_before_end = |(command, _): &(_, _)| *command != ManagerCommand::End;
            for (command, context) in commands.iter().take_while(is_before_end) {
                brain.execute(command, context);
            }
        }
    }
    ExitCode::SUCCESS
}

fn print_line(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        // The manager is gone.
        std::process::exit(0);
    }
}

fn read_commands(sender: &mpsc::SyncSender<(ManagerCommand, CommandArrival)>) {
    let mut context = CommandArrival::now();
    for command in parse_commands(io::stdin().lock()) {
        match command {
            ManagerCommand::End if context.age() > SCRIPT_INTERVAL => std::process::exit(0),
            ManagerCommand::End | ManagerCommand::Stop => std::mem::take(&mut context.stop).raise(),
            _ => {}
        }
        context.received_at = Instant::now();
        let _ = sender.send((command, context.clone()));
    }
    // The commands that were read still get their replies, but no search may run for ever.
    let _ = sender.send((ManagerCommand::End, context.clone()));
    std::thread::sleep(2 * settings::DEFAULT_TURN_TIME);
    context.stop.raise();
}
