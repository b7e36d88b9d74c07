//! `play`: a game in the terminal.

mod input;
mod network;
mod output;
mod terminal;

use std::time::Duration;

use clap::Args;
use fastrand::Rng;

use network::NetworkArgs;
use terminal::TerminalGame;

use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult, engine_arg, flags, show};
use crate::engine;
use crate::gomocup::EngineProgram;
use crate::record::{Assist, PlayerName, Record, Seat, Skill, TimeControl};
use crate::rules::Color::{self, Black, White};
use crate::rules::gomoku::NamedOpening;
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{ByColor, Coded};
use crate::store::Settings;
use crate::text::{Language, say};

#[derive(Args)]
pub(super) struct PlayCommand {
    /// Who plays black: human, human:NAME, a skill, the path of a Gomocup engine, or remote
    /// [default: as in FILE, or human]
    #[arg(long, value_name = "SEAT", value_parser = parse_seat)]
    black: Option<SeatArg>,
    /// Who plays white, as for --black [default: as in FILE, or beginner]
    #[arg(long, value_name = "SEAT", value_parser = parse_seat)]
    white: Option<SeatArg>,
    /// Each side's time for the game
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    clock: Option<Duration>,
    /// White's time for the game, if it differs; it stays with that player after a swap
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds, requires = "clock")]
    white_clock: Option<Duration>,
    /// Time that is added after each move
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds, requires = "clock")]
    increment: Option<Duration>,
    /// Start Watermelon Chess from a random middle game
    #[arg(long, conflicts_with_all = ["file", "position", "moves", "black_stones", "white_stones"])]
    middle_game: bool,
    /// Start the game with this opening rule
    #[arg(long, value_name = "RULE", value_parser = flags::coded_parser::<OpeningRule>(), ignore_case = true, conflicts_with_all = ["file", "moves", "join"])]
    opening: Option<OpeningRule>,
    /// Begin with this one of Renju's 26 openings, such as D4
    #[arg(long, value_name = "CODE", value_parser = flags::parse_named_opening, requires = "opening", conflicts_with_all = ["host", "invite"])]
    named_opening: Option<NamedOpening>,
    /// In Renju, a foul loses instead of being refused
    #[arg(long)]
    strict: bool,
    /// How long Unlimited or another engine thinks about a move [default: as in the app]
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    time: Option<Duration>,
    /// How many threads Unlimited uses [default: as in the app]
    #[arg(long, value_name = "N", value_parser = flags::threads_parser())]
    threads: Option<usize>,
    /// The random seed, which makes the computer's moves repeatable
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
    Engine(PlayerName, EngineProgram),
    Remote,
}

fn parse_seat(text: &str) -> Result<SeatArg, String> {
    let unknown =
        || flags::unknown_skill_message("human, human:NAME, remote, the path of an engine,");
    let seat = match text.split_once(':') {
        None if text == "remote" => return Ok(SeatArg::Remote),
        None if text == "human" => Seat::Person(None),
        Some(("human", given)) => Seat::Person(Some(flags::parse_name(given)?)),
        _ => match Skill::from_code(text) {
            Some(skill) => Seat::computer(skill),
            None => {
                let (name, program) = engine_arg::parse(text)?.ok_or_else(unknown)?;
                return Ok(SeatArg::Engine(name, program));
            }
        },
    };
    Ok(SeatArg::Local(seat))
}

impl PlayCommand {
    pub fn run(mut self, context: &CliContext) -> CliResult {
        if let (Some(SeatArg::Engine(black, _)), Some(SeatArg::Engine(white, _))) =
            (&self.black, &mut self.white)
        {
            *white = white.numbered_until(|name| name != black);
        }
        let mut terminal = TerminalGame::new(self.seed, self.strict, context);
        let (settings, language) = (self.load_settings(context), context.language);
        terminal.engine.apply_settings(&settings);
        let is_remote = [&self.black, &self.white].map(|seat| *seat == Some(SeatArg::Remote));
        match (self.network.is_hosting(), is_remote) {
            _ if self.network.is_joining() => self.network.join(&mut terminal)?,
            (false, [false, false]) => {
                let record = self.starting_record(context)?;
                let mut engines = Color::all().filter_map(|side| record.seats[side].engine_name());
                if let Some(name) = engines.find(|name| !settings.engines.contains_key(name)) {
                    return Err(say!(language, "play-no-such-engine", name = name.as_str()).into());
                }
                terminal.start_game(record, self.position.file.as_deref());
                terminal.print_board();
            }
            (true, _) if self.engines().next().is_some() => {
                return Err(say!(language, "engines-play-offline").into());
            }
            (true, [false, true] | [true, false]) => {
                let side = if is_remote[0] { White } else { Black };
                let mut record = self.starting_record(context)?;
                // In a network game's terms, black's clock is the host's.
                if side == White {
                    record.metadata.swap_clocks();
                }
                self.network.host(&mut terminal, &record, side)?;
            }
            _ => return Err(say!(language, "play-needs-remote").into()),
        }
        Ok(CliOutput::new("", show::to_json(&terminal.run()?, 1)))
    }

    /// Unreadable settings are ignored here, since the GUI reports them.
    fn load_settings(&self, context: &CliContext) -> Settings {
        let mut settings = Settings::load(&context.home).unwrap_or_default();
        settings.move_budget.time = self.time.unwrap_or(settings.move_budget.time);
        settings.move_budget.threads = self.threads.unwrap_or(settings.move_budget.threads);
        for (name, program) in self.engines() {
            // `starting_record` tests that, if the game needs it.
            let program = EngineProgram {
                knows_swap2: true,
                ..program.clone()
            };
            settings.engines.insert(name.clone(), program);
        }
        settings
    }

    /// The engines that are given by their paths.
    fn engines(&self) -> impl Iterator<Item = (&PlayerName, &EngineProgram)> {
        let seats = [&self.black, &self.white].into_iter();
        seats.filter_map(|seat| match seat {
            Some(SeatArg::Engine(name, program)) => Some((name, program)),
            _ => None,
        })
    }

    fn starting_record(&self, context: &CliContext) -> CliResult<Record> {
        let (mut record, language) = (
            self.position.record_and_game_count(context)?.0,
            context.language,
        );
        if record.move_tree.take().is_some() {
            context.eprint(&say!(language, "play-main-line"));
        }
        if self.middle_game {
            let mut rng = self.seed.map_or_else(Rng::new, Rng::with_seed);
            let start = engine::random_middle_game(&record.start, &mut rng);
            record = Record::new(start.ok_or(say!(language, "no-middle-games"))?);
        }
        record.set_players(self.seats(&record, language)?);
        if self.position.has_moves() {
            record.metadata.assists.insert(Assist::HeadStart);
        }
        if let Some(rule) = self.opening {
            let opening = Opening::new(rule, &record.start);
            record.metadata.opening = Some(opening.ok_or(say!(language, "opening-does-not-fit"))?);
        }
        if self
            .named_opening
            .is_some_and(|named| !record.begin_with_named_opening(named))
        {
            return Err(say!(language, "no-named-openings").into());
        }
        if let Some(total) = self.clock {
            let increment = self.increment.unwrap_or_default();
            record.set_clocks(Some(TimeControl { total, increment }), self.white_clock);
        }
        for (name, program) in self.engines() {
            engine_arg::check(name, program, std::slice::from_ref(&record), language)?;
        }
        Ok(record)
    }

    fn seats(&self, record: &Record, language: Language) -> Result<ByColor<Seat>, String> {
        let asked = ByColor::new(&self.black, &self.white);
        let mut known = record.seats.clone();
        if !record.has_identified_player() && !self.network.is_hosting() {
            known[White] = Seat::computer(Skill::Beginner);
        }
        let mut seats = ByColor::from_fn(|color| match asked[color] {
            Some(SeatArg::Local(Seat::Person(None))) => Seat::Person(known[color].name().cloned()),
            Some(SeatArg::Local(seat)) => seat.clone(),
            Some(SeatArg::Engine(name, _)) => Seat::Engine(name.clone()),
            Some(SeatArg::Remote) => Seat::Person(None),
            None => known[color].clone(),
        });
        for color in Color::all() {
            if let Some(skill) = seats[color].skill() {
                flags::check_skill_available(skill, record.start.rule(), language)?;
            } else if seats[color] == Seat::Person(None) && *asked[color] != Some(SeatArg::Remote) {
                let mut names = language.default_player_names().into_iter();
                seats[color] = Seat::Person(names.find(|name| Some(name) != seats[!color].name()));
            }
        }
        match seats[Black].name() {
            Some(name)
                if seats[White]
                    .name()
                    .is_some_and(|other| other.match_key() == name.match_key()) =>
            {
                Err(say!(language, "same-names", name = name.as_str()))
            }
            _ => Ok(seats),
        }
    }
}
