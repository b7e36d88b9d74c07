//! `match`: skills or engines against each other.

mod openings;
mod report;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde_json::json;

use openings::{random_middle_games, read_openings};
use report::MatchReport;
pub(super) use report::pair_summary;

use super::position::RuleAndSizeArgs;
use super::{CliContext, CliResult, engine_arg, flags, tablebase};
use crate::engine::Limits;
use crate::lab::{Contestant, CrossTable, Match, MatchGame, Sprt};
use crate::record::wuzi::GameFile;
use crate::record::{Format, ReadOptions, Record, Skill, TimeControl, printable};
use crate::rules::Coded;
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::store::{self, AppendOnlyFile, EngineLog, FileError, FileErrorKind};
use crate::text::{Language, say};

const DEFAULT_GAMES: usize = 100;
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
const MAX_CONTESTANTS: usize = 64;

#[derive(Args)]
pub(super) struct MatchCommand {
    /// A skill, or the path of a Gomocup engine; the score is from its point of view. Options may
    /// follow a path, as in ./new,name=NAME,time=SECONDS,threads=N,memory=MB
    #[arg(value_parser = parse_contestant)]
    a: Contestant,
    /// The opponent: a skill, or the path of a Gomocup engine
    #[arg(value_parser = parse_contestant)]
    b: Contestant,
    /// More players, for a round robin
    #[arg(value_parser = parse_contestant, conflicts_with = "sprt")]
    more: Vec<Contestant>,
    /// A file with one opening per line, as moves or a Watermelon position; each is played with
    /// both colours
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start Watermelon Chess from random middle games
    #[arg(long, conflicts_with = "openings")]
    middle_game: bool,
    /// Start each game with this opening rule; other engines can know only swap2
    #[arg(long, value_name = "RULE", value_parser = flags::coded_parser::<OpeningRule>(), ignore_case = true, conflicts_with_all = ["openings", "middle_game"])]
    opening: Option<OpeningRule>,
    /// How many games each pair plays at most [default: 100, or no limit with --sprt]
    #[arg(long, value_name = "N", value_parser = flags::count_parser())]
    games: Option<usize>,
    /// Stop when a sequential test (SPRT) decides between two Elo differences, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The time limit for each move [default: 1, or none with --clock]
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    time: Option<Duration>,
    /// Each side's time for the game
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    clock: Option<Duration>,
    /// Time that is added after each move
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds, requires = "clock")]
    increment: Option<Duration>,
    #[command(flatten)]
    board: RuleAndSizeArgs,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::threads_parser())]
    jobs: usize,
    /// Write the games to this file: as SGF for .sgf, as move lists for .txt, and otherwise in the
    /// .wuzi format
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// Count the games that are in that file, and play the rest
    #[arg(long, requires = "out", conflicts_with = "force")]
    resume: bool,
    /// Add all that the engines are sent and print to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// The random seed; it makes the match repeatable unless a player is limited by time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_contestant(text: &str) -> Result<Contestant, String> {
    if let Some(skill) = Skill::from_code(text) {
        return Ok(Contestant::Skill(skill));
    }
    let unknown = || flags::unknown_skill_message("the path of an engine,");
    let (name, program) = engine_arg::parse(text)?.ok_or_else(unknown)?;
    Ok(Contestant::Program(name, program))
}

pub(super) fn parse_sprt(text: &str) -> Result<Sprt, &'static str> {
    let elo = |text: &str| text.trim().parse::<f64>().ok();
    let (low, high) = text.split_once(',').unwrap_or_default();
    match (elo(low), elo(high)) {
        (Some(lower @ -1e3..), Some(upper @ ..=1e3)) if lower < upper => Ok(Sprt { lower, upper }),
        _ => Err("expected two differences in Elo, the lower first"),
    }
}

impl MatchCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let planned = self.build_match(context)?;
        let has_length = self.games.is_some() || self.sprt.is_none();
        let (mut report, mut written) = (MatchReport::new(&planned, has_length, context), Ok(()));
        let mut table = self.resumed_table(&planned, &mut report, context.language)?;
        planned.play(&mut table, |game, table| {
            written = self.write_game(&game.record, table.games() == 1);
            if written.is_err() {
                planned.limits.stop.raise();
            }
            report.add_game(&game, table);
        });
        let summary = report.finish(&table);
        written.inspect_err(|_| context.eprint(&summary.text))?;
        Ok(summary)
    }

    /// Writes a game as soon as it ends, so that an interrupted match keeps its games.
    fn write_game(&self, game: &Record, is_first: bool) -> Result<(), FileError> {
        let Some(path) = &self.out else { return Ok(()) };
        let bytes = encode_game(game, path)?;
        match is_first {
            true => store::write_atomically(path, &bytes),
            false => AppendOnlyFile::new(path.clone()).append(bytes.trim_ascii_end()),
        }
    }

    /// The results so far: none, unless `--resume` finds games.
    fn resumed_table(
        &self,
        planned: &Match,
        report: &mut MatchReport,
        language: Language,
    ) -> CliResult<CrossTable> {
        let mut table = CrossTable::new(planned.contestants.len());
        let is_resumed = |path: &&PathBuf| self.resume && has_content(path);
        let Some(path) = self.out.as_ref().filter(is_resumed) else {
            return Ok(table);
        };
        let bytes = store::read(path)?;
        let read = |bytes| store::parse_games(path, bytes, ReadOptions::default());
        // A power cut may have left a part of the last game's line.
        let whole_lines = &bytes[..memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1)];
        let (games, is_cut) = match read(&bytes) {
            Ok(games) => (games, false),
            Err(error) => (read(whole_lines).map_err(|_| error)?, true),
        };
        for record in games {
            if !(record.is_read_whole() && planned.count_game(&record, &mut table)) {
                let (file, game) = (printable(&path.to_string_lossy()), table.games() + 1);
                return Err(say!(language, "match-other-games", file, game).into());
            }
            let forfeit = None;
            report.add_game(&MatchGame { record, forfeit }, &table);
        }
        if is_cut {
            store::write_atomically(path, whole_lines)?;
        }
        Ok(table)
    }

    /// Validates the arguments and the output file, so that errors come before any game is played.
    fn build_match(&self, context: &CliContext) -> CliResult<Match> {
        let language = context.language;
        let mut contestants = [&[self.a.clone(), self.b.clone()], &self.more[..]].concat();
        if contestants.len() > MAX_CONTESTANTS {
            return Err(say!(language, "match-player-count", most = MAX_CONTESTANTS).into());
        }
        Contestant::make_names_unique(&mut contestants);
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let games_per_pair = self.games.unwrap_or(match self.sprt {
            Some(_) => u32::MAX as usize,
            None => DEFAULT_GAMES,
        });
        let openings = self.starting_records(games_per_pair, seed, language)?;
        let rule = openings[0].start.rule();
        for contestant in &contestants {
            match contestant {
                Contestant::Skill(skill) => flags::check_skill_available(*skill, rule, language)?,
                Contestant::Program(name, program) => {
                    engine_arg::check(name, program, &openings, language)?
                }
            }
        }
        if let Some(path) = &self.out {
            self.check_out_file(path, &openings[0], language)?;
        }
        let needs_tablebase = contestants.contains(&Contestant::Skill(Skill::Unlimited));
        let default_time = self.clock.is_none().then_some(DEFAULT_MOVE_TIME);
        Ok(Match {
            contestants,
            openings,
            games_per_pair,
            sprt: self.sprt,
            limits: Limits {
                time: self.time.or(default_time),
                is_move_only: true,
                ..Limits::default()
            },
            jobs: self.jobs,
            seed,
            log: self.log.as_deref().map(EngineLog::open).transpose()?,
            tablebase: needs_tablebase
                .then(|| tablebase::load_or_build(rule, context))
                .flatten(),
        })
    }

    fn starting_records(
        &self,
        games: usize,
        seed: u64,
        language: Language,
    ) -> CliResult<Vec<Record>> {
        let start = self.board.start_position()?;
        let mut records = match &self.openings {
            Some(path) => read_openings(path, &start, language)?,
            None if self.middle_game => {
                random_middle_games(&start, games, seed).ok_or(say!(language, "no-middle-games"))?
            }
            None => vec![Record::new(start.clone())],
        };
        if let Some(rule) = self.opening {
            let opening =
                Opening::new(rule, &start).ok_or(say!(language, "opening-does-not-fit"))?;
            records[0].metadata.opening = Some(opening);
        }
        let increment = self.increment.unwrap_or_default();
        for record in &mut records {
            record.metadata.clock = self.clock.map(|total| TimeControl { total, increment });
        }
        Ok(records)
    }

    fn check_out_file(&self, path: &Path, game: &Record, language: Language) -> CliResult<()> {
        let format = store::format_of(path);
        let is_foreign = matches!(format, Ok(Format::Sgf | Format::Text));
        if !is_foreign && !matches!(format, Ok(Format::Wuzi)) && store::has_game_extension(path) {
            return Err(say!(language, "not-for-many-games").into());
        } else if is_foreign && self.resume {
            return Err(say!(language, "match-resume-format").into());
        }
        encode_game(game, path)?;
        store::check_writable(path)?;
        store::check_replaceable(path, true)?;
        if !self.force && !self.resume && has_content(path) {
            let file = printable(&path.to_string_lossy());
            return Err(say!(language, "would-replace-file", file).into());
        }
        Ok(())
    }
}

fn has_content(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// A game as `--out` stores it: as SGF or text if the extension says so, or else as a JSON line.
fn encode_game(game: &Record, path: &Path) -> Result<Vec<u8>, FileError> {
    match store::format_of(path) {
        Ok(format @ (Format::Sgf | Format::Text)) => game
            .write(format)
            .map_err(|error| FileErrorKind::UnfitForFormat(error).at(path)),
        _ => Ok(format!("{}\n", json!(GameFile::from(game))).into_bytes()),
    }
}
