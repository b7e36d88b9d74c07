//! `play`: a game in the terminal.

mod input;
mod network;
mod output;
mod terminal;

use std::time::Duration;

use clap::Args;

use network::NetworkArgs;
use terminal::TerminalGame;

use super::position::PositionArgs;
use super::{CliContext, CliError, CliOutput, flags, show};
use crate::engine;
use crate::record::{Assist, PlayerName, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{ByColor, Coded, Color};
use crate::store::Settings;
use crate::text::{Language, say};

#[derive(Args)]
pub(super) struct PlayCommand {
    /// human, human:NAME, a skill or remote [default: as in FILE, or human]
    #[arg(long, value_name = "SEAT", value_parser = parse_seat)]
    black: Option<SeatArg>,
    /// Likewise [default: as in FILE, or beginner]
    #[arg(long, value_name = "SEAT", value_parser = parse_seat)]
    white: Option<SeatArg>,
    /// Each side's time for the game
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    clock: Option<Duration>,
    /// Time that is added after each move
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds, requires = "clock")]
    increment: Option<Duration>,
    /// Start Watermelon Chess from a random middle game
    #[arg(long, conflicts_with_all = ["file", "position", "moves", "black_stones", "white_stones"])]
    middle_game: bool,
    /// Begin by this opening rule
    #[arg(long, value_name = "RULE", value_parser = flags::coded_parser::<OpeningRule>(), ignore_case = true, conflicts_with_all = ["file", "moves", "join"])]
    opening: Option<OpeningRule>,
    /// In Renju, a foul loses instead of being refused
    #[arg(long)]
    strict: bool,
    /// How long Unlimited or another engine thinks about a move [default: as in the app]
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    time: Option<Duration>,
    /// How many threads Unlimited uses [default: as in the app]
    #[arg(long, value_name = "N", value_parser = flags::threads_parser())]
    threads: Option<usize>,
    /// Makes the computer repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, PartialEq)]
enum SeatArg {
    Local(Seat),
    Remote,
}

fn parse_name(text: &str) -> Result<PlayerName, String> {
    let name =
        PlayerName::new(text).filter(|name| name.as_str().chars().count() <= PlayerName::MAX_CHARS);
    name.ok_or_else(|| format!("a name has 1 to {} characters", PlayerName::MAX_CHARS))
}

fn parse_seat(text: &str) -> Result<SeatArg, String> {
    let seat = match text.split_once(':') {
        None if text == "remote" => return Ok(SeatArg::Remote),
        None if text == "human" => Seat::Person(None),
        Some(("human", given)) => Seat::Person(Some(parse_name(given)?)),
        _ => Skill::from_code(text).map(Seat::computer).ok_or_else(|| {
            let skills: Vec<_> = Skill::all().map(Skill::code).collect();
            format!(
                "expected human, human:NAME, remote or one of {}",
                skills.join(", ")
            )
        })?,
    };
    Ok(SeatArg::Local(seat))
}

impl PlayCommand {
    pub fn run(self, context: &CliContext) -> Result<CliOutput, CliError> {
        let mut terminal = TerminalGame::new(self.seed, self.strict, context);
        let settings = self.settings(context);
        terminal.engine.configure(&settings);
        let is_remote = [&self.black, &self.white].map(|seat| *seat == Some(SeatArg::Remote));
        match (self.network.is_hosting(), is_remote) {
            _ if self.network.is_joining() => self.network.join(&mut terminal)?,
            (false, [false, false]) => {
                let record = self.starting_record(context)?;
                let mut engines =
                    Color::all().filter_map(|color| record.seats[color].engine_name());
                if let Some(name) = engines.find(|name| !settings.engines.contains_key(name)) {
                    return Err(say!(
                        context.language,
                        "play-no-such-engine",
                        name = name.as_str()
                    )
                    .into());
                }
                terminal.start_game(record, self.position.file.as_deref());
                terminal.show_board();
            }
            (true, [false, true]) => {
                self.network
                    .host(&mut terminal, &self.starting_record(context)?, Color::Black)?
            }
            (true, [true, false]) => {
                self.network
                    .host(&mut terminal, &self.starting_record(context)?, Color::White)?
            }
            _ => return Err(say!(context.language, "play-needs-remote").into()),
        }
        Ok(CliOutput {
            text: String::new(),
            json: show::to_json(&terminal.run()?, 1),
        })
    }

    /// Settings that cannot be read are the app's to complain about.
    fn settings(&self, context: &CliContext) -> Settings {
        let mut settings = Settings::load(&context.home).unwrap_or_default();
        settings.move_budget.time = self.time.unwrap_or(settings.move_budget.time);
        settings.move_budget.threads = self.threads.unwrap_or(settings.move_budget.threads);
        settings
    }

    fn starting_record(&self, context: &CliContext) -> Result<Record, CliError> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let (mut record, _) = self.position.record(context)?;
        if record.move_tree.take().is_some() {
            context.eprint(&say!(context.language, "play-main-line"));
        }
        if self.middle_game {
            let start =
                engine::random_middle_game(&record.start, &mut fastrand::Rng::with_seed(seed));
            record = Record::new(start.ok_or(say!(context.language, "no-middle-games"))?);
        }
        record.set_players(self.seats(&record, context.language)?);
        if self.position.has_moves() {
            record.metadata.assists.insert(Assist::HeadStart);
        }
        if let Some(rule) = self.opening {
            let opening = Opening::new(rule, &record.start);
            record.metadata.opening =
                Some(opening.ok_or(say!(context.language, "opening-does-not-fit"))?);
        }
        if let Some(total) = self.clock {
            let increment = self.increment.unwrap_or_default();
            record.metadata.clock = Some(TimeControl { total, increment });
        }
        Ok(record)
    }

    fn seats(&self, record: &Record, language: Language) -> Result<ByColor<Seat>, String> {
        let asked = ByColor::new(&self.black, &self.white);
        let opponent = if self.network.is_hosting() {
            Seat::Person(None)
        } else {
            Seat::computer(Skill::Beginner)
        };
        let usual = ByColor::new(Seat::Person(None), opponent);
        let known = if record.has_players() {
            &record.seats
        } else {
            &usual
        };
        let mut seats = ByColor::from_fn(|color| match asked[color] {
            Some(SeatArg::Local(Seat::Person(None))) => Seat::Person(known[color].name().cloned()),
            Some(SeatArg::Local(seat)) => seat.clone(),
            Some(SeatArg::Remote) => Seat::Person(None),
            None => known[color].clone(),
        });
        for color in Color::all() {
            if let Some(skill) = seats[color].skill() {
                flags::check_skill(skill, record.start.rule(), language)?;
            } else if seats[color] == Seat::Person(None) && *asked[color] != Some(SeatArg::Remote) {
                let mut names = language.default_names().into_iter();
                seats[color] = Seat::Person(names.find(|name| Some(name) != seats[!color].name()));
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
