//! `play`: a game in the terminal.

mod input;
mod session;

use std::time::Duration;

use clap::Args;

use super::position::PositionArgs;
use super::{Answer, Context, Failure, flags, show};
use crate::engine;
use crate::record::{Aid, Name, Record, Seat, Skill, TimeControl};
use crate::rules::{ByColor, Coded, Color};
use crate::text::{Language, say};

#[derive(Args)]
pub(super) struct Play {
    /// human, human:NAME or a skill [default: as in FILE, or human]
    #[arg(long, value_name = "SEAT", value_parser = seat)]
    black: Option<Seat>,
    /// Likewise [default: as in FILE, or beginner]
    #[arg(long, value_name = "SEAT", value_parser = seat)]
    white: Option<Seat>,
    /// Each side's time for the game
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    clock: Option<Duration>,
    /// Time that is added after each move
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, requires = "clock")]
    increment: Option<Duration>,
    /// Start Watermelon Chess from a random middle game
    #[arg(long, conflicts_with_all = ["file", "position", "moves", "black_stones", "white_stones"])]
    middle_game: bool,
    /// Makes the computer repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    position: PositionArgs,
}

fn seat(text: &str) -> Result<Seat, String> {
    match text.split_once(':') {
        Some(("human", name)) => match Name::new(name) {
            Some(name) if name.as_str().chars().count() <= Name::LONGEST => {
                Ok(Seat::Person(Some(name)))
            }
            _ => Err(format!("a name has 1 to {} characters", Name::LONGEST)),
        },
        None if text == "human" => Ok(Seat::Person(None)),
        _ => Skill::from_code(text).map(Seat::computer).ok_or_else(|| {
            let skills: Vec<_> = Skill::all().map(Skill::code).collect();
            format!("expected human, human:NAME or one of {}", skills.join(", "))
        }),
    }
}

impl Play {
    pub fn run(self, context: &Context) -> Result<Answer, Failure> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let (mut record, _) = self.position.record(context)?;
        if self.middle_game {
            let start = engine::middle_game(&record.start, &mut fastrand::Rng::with_seed(seed));
            record = Record::new(start.ok_or(say!(context.language, "no-middle-games"))?);
        }
        record.reseat(self.seats(&record, context.language)?);
        if self.position.has_moves() {
            record.heading.aids.insert(Aid::HeadStart);
        }
        if let Some(total) = self.clock {
            let increment = self.increment.unwrap_or_default();
            record.heading.clock = Some(TimeControl { total, increment });
        }
        let record = session::play(record, self.position.file.as_deref(), self.seed, context);
        Ok(Answer {
            text: String::new(),
            json: show::to_json(&record, 1),
        })
    }

    fn seats(&self, record: &Record, language: Language) -> Result<ByColor<Seat>, String> {
        let asked = ByColor::new(&self.black, &self.white);
        let usual = ByColor::new(Seat::Person(None), Seat::computer(Skill::Beginner));
        let known = if record.is_seated() {
            &record.seats
        } else {
            &usual
        };
        let mut seats = ByColor::from_fn(|color| match asked[color] {
            Some(Seat::Person(None)) => Seat::Person(known[color].name().cloned()),
            Some(seat) => seat.clone(),
            None => known[color].clone(),
        });
        for color in Color::all() {
            if let Some(skill) = seats[color].skill() {
                flags::offered(skill, record.start.rule(), language)?;
            } else if seats[color].name().is_none() {
                let mut names = (0..2).map(|player| Name::new(&language.default_name(player)));
                let name = names.find(|name| name.as_ref() != seats[!color].name());
                seats[color] = Seat::Person(name.flatten());
            }
        }
        match seats[Color::Black].name() {
            Some(name) if seats[Color::White].name() == Some(name) => {
                Err(say!(language, "same-names", name = name.as_str()))
            }
            _ => Ok(seats),
        }
    }
}
