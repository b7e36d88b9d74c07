//! What the player types. A line is read only when one is asked for.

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
    Ok(match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => TypedCommand::Blank,
        ("undo", "") => TypedCommand::Game(Event::Undo),
        ("redo", "") => TypedCommand::Game(Event::Redo),
        ("hint", "") => TypedCommand::Game(Event::Hint),
        ("draw", "") => TypedCommand::Game(Event::OfferDraw),
        ("resign", "") => TypedCommand::Game(Event::Resign),
        ("withdraw", "") => TypedCommand::Game(Event::Withdraw),
        ("claim", "") => TypedCommand::Game(Event::ClaimWin),
        ("yes", "") => TypedCommand::Game(Event::Answer(true)),
        ("no", "") => TypedCommand::Game(Event::Answer(false)),
        ("save", file) => TypedCommand::Save(Path::new(file)),
        ("say", text) => TypedCommand::Say(text),
        ("help" | "?", _) => TypedCommand::Help,
        ("quit", "") => TypedCommand::Quit,
        _ => TypedCommand::Game(match OpeningChoice::parse(line) {
            Ok(choice) if choice.stone().is_none() && !rule.is_watermelon() => {
                Event::Choose(choice)
            }
            _ => Event::Move(rule.parse_move(line)?),
        }),
    })
}

/// Reads on a thread of its own, so that clocks run while a person thinks.
pub(super) struct StdinReader(Sender<()>);

impl StdinReader {
    /// `deliver` is given each line, or `None` at the end of the input.
    pub fn new(deliver: impl Fn(Option<String>) + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            requests
                .iter()
                .for_each(|()| deliver(read_line(&mut io::stdin().lock())))
        });
        Self(sender)
    }

    pub fn request_line(&self) {
        let _ = self.0.send(());
    }
}
