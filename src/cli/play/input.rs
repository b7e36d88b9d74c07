//! What the player types. A line is read only when one is asked for.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Sender};

use crate::gomocup::read_line;
use crate::play::Event;
use crate::rules::gomoku::opening::Choice;
use crate::rules::{BadNotation, Rule};

pub(super) enum Order<'a> {
    Game(Event),
    Save(&'a Path),
    Say(&'a str),
    Help,
    Quit,
    Nothing,
}

pub(super) fn parse(line: &str, rule: Rule) -> Result<Order<'_>, BadNotation> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    Ok(match (word.to_lowercase().as_str(), rest.trim()) {
        ("", _) => Order::Nothing,
        ("undo", "") => Order::Game(Event::Undo),
        ("redo", "") => Order::Game(Event::Redo),
        ("hint", "") => Order::Game(Event::Hint),
        ("draw", "") => Order::Game(Event::OfferDraw),
        ("resign", "") => Order::Game(Event::Resign),
        ("withdraw", "") => Order::Game(Event::Withdraw),
        ("claim", "") => Order::Game(Event::Claim),
        ("yes", "") => Order::Game(Event::Answer(true)),
        ("no", "") => Order::Game(Event::Answer(false)),
        ("save", file) => Order::Save(Path::new(file)),
        ("say", text) => Order::Say(text),
        ("help" | "?", _) => Order::Help,
        ("quit", "") => Order::Quit,
        _ => Order::Game(match Choice::parse(line) {
            Ok(choice) if choice.stone().is_none() && !rule.is_watermelon() => {
                Event::Choose(choice)
            }
            _ => Event::Move(rule.parse_move(line)?),
        }),
    })
}

/// Reads on a thread of its own, so that clocks run while a person thinks.
pub(super) struct Keyboard(Sender<()>);

impl Keyboard {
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

    pub fn ask(&self) {
        let _ = self.0.send(());
    }
}
