//! Reads and parses the player's commands. A line is read only on request.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Sender};

use crate::gomocup::read_line;
use crate::play::Event;
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{BadNotation, Rule};

pub(super) enum TypedCommand<'a> {
    Game(Event),
    Save(&'a Path),
    Say(&'a str),
    Help,
    Quit,
    Blank,
}

pub(super) fn parse(line: &str, rule: Rule) -> Result<TypedCommand<'_>, BadNotation> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let event = match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => return Ok(TypedCommand::Blank),
        ("save", file) => return Ok(TypedCommand::Save(Path::new(file))),
        ("say", text) => return Ok(TypedCommand::Say(text)),
        ("help" | "?", _) => return Ok(TypedCommand::Help),
        ("quit", "") => return Ok(TypedCommand::Quit),
        ("undo", "") => Event::Undo,
        ("redo", "") => Event::Redo,
        ("hint", "") => Event::Hint,
        ("draw", "") => Event::OfferDraw,
        ("resign", "") => Event::Resign,
        ("withdraw", "") => Event::Withdraw,
        ("claim", "") => Event::ClaimWin,
        ("yes", "") => Event::Answer(true),
        ("no", "") => Event::Answer(false),
        _ => match OpeningChoice::parse(line) {
            Ok(choice) if choice.stone().is_none() && !rule.is_watermelon() => {
                Event::Choose(choice)
            }
            _ => Event::Move(rule.parse_move(line)?),
        },
    };
    Ok(TypedCommand::Game(event))
}

/// Reads standard input on its own thread, so that clocks run while a person thinks.
pub(super) struct StdinReader(Sender<()>);

impl StdinReader {
    /// `deliver` is given each line, or `None` at the end of the input.
    pub fn new(deliver: impl Fn(Option<String>) + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            for () in requests {
                deliver(read_line(&mut io::stdin().lock()));
            }
        });
        Self(sender)
    }

    pub fn request_line(&self) {
        let _ = self.0.send(());
    }
}
