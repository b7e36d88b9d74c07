//! `match`: two skills or engines against each other.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::position::RuleAndSizeArgs;
use super::{CliContext, CliError, CliOutput, CliResult, flags, tablebase};
use crate::engine::{self, Limits};
use crate::gomocup::EnginePath;
use crate::lab::{self, Contestant, Match, Sprt};
use crate::players::Tally;
use crate::record::wuzi::GameFile;
use crate::record::{Format, PlayerName, Record, Seat, Skill, encoding, printable};
use crate::rules::gomoku::Point;
use crate::rules::{Coded, Move, Position, watermelon};
use crate::store::{self, AppendOnlyFile, FileError, FileErrorKind};
use crate::text::{Language, say};

const DEFAULT_GAMES: usize = 100;
/// The allowance for pipe and scheduler latency before a move counts as late.
const TIME_MARGIN: Duration = Duration::from_millis(20);
/// A longer match reuses its middle games.
const MAX_MIDDLE_GAMES: usize = 5_000;

#[derive(Args)]
pub(super) struct MatchCommand {
    /// A skill, or the path of a Gomocup engine; the score is from its point of view
    #[arg(value_parser = parse_contestant)]
    a: Contestant,
    /// The opponent: a skill, or the path of a Gomocup engine
    #[arg(value_parser = parse_contestant)]
    b: Contestant,
    /// A file with one opening per line, as moves or a Watermelon position; each is played with
    /// both colours
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start Watermelon Chess from random middle games
    #[arg(long, conflicts_with = "openings")]
    middle_game: bool,
    /// How many games to play at most [default: 100, or no limit with --sprt]
    #[arg(long, value_name = "N", value_parser = flags::count_parser())]
    games: Option<usize>,
    /// Stop when a sequential test (SPRT) decides between two Elo differences, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The time limit for each move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = flags::parse_seconds)]
    time: Duration,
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
    /// The random seed; it makes the match repeatable unless a player is limited by time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_contestant(text: &str) -> Result<Contestant, String> {
    match Skill::from_code(text) {
        Some(skill) => Ok(Contestant::Skill(skill)),
        None if text.contains(std::path::is_separator) || Path::new(text).is_file() => {
            Ok(Contestant::Program(EnginePath(text.into())))
        }
        None => Err(flags::unknown_skill_message("the path of an engine,")),
    }
}

fn parse_sprt(text: &str) -> Result<Sprt, &'static str> {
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
        let (language, games, mut written) = (context.language, planned.games as u64, Ok(()));
        let (mut seen_games, mut repeats, mut late) = (HashSet::new(), 0, BTreeMap::new());
        let (bar, template) = match self.games.is_none() && self.sprt.is_some() {
            true => (ProgressBar::no_length(), "{pos} {msg}"),
            false => (ProgressBar::new(games), "{wide_bar} {pos}/{len} {msg}"),
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        let tally = planned.play(|played, tally| {
            let loser = played.record.seats[played.record.end().to_move()].engine_name();
            if let Some((name, error)) = loser.zip(played.forfeit.as_ref()) {
                let (game, cause) = (tally.games(), language.engine_error(name, error));
                let message = say!(language, "match-forfeit", game = game, cause = cause);
                bar.suspend(|| context.eprint(&message));
            }
            if written.is_ok() {
                written = self.write_game(&played.record, tally.games() == 1);
            }
            for name in late_move_engine_names(&played.record, self.time) {
                *late.entry(name.to_string()).or_insert(0) += 1;
            }
            let moves: Vec<_> = played.record.main_line().collect();
            let game = seen_games.hasher().hash_one((tally.games() % 2, &moves));
            repeats += u32::from(played.forfeit.is_none() && !seen_games.insert(game));
            let (elo, error) = lab::elo_estimate(tally);
            let mut message = format!("{tally} {elo:+.0} ± {error:.0}");
            if let Some(sprt) = self.sprt {
                message += &format!(" LLR {:+.2} (±{:.2})", sprt.llr(tally), lab::LLR_BOUND);
            }
            bar.set_message(message);
            bar.inc(1);
        });
        bar.finish_and_clear();
        written?;
        if repeats > 0 {
            context.eprint(&say!(language, "match-repeats", games = repeats));
        }
        for (name, moves) in late {
            context.eprint(&say!(language, "match-late", name = name, moves = moves));
        }
        Ok(self.result_summary(tally, language))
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

    /// Validates the arguments and the output file, so that errors come before any game is played.
    fn build_match(&self, context: &CliContext) -> CliResult<Match> {
        let (start, language) = (self.board.start_position()?, context.language);
        let contestants = [self.a.clone(), self.b.clone()];
        for contestant in &contestants {
            match contestant {
                &Contestant::Skill(skill) => {
                    flags::check_skill_available(skill, start.rule(), language)?
                }
                Contestant::Program(_) if start.size().is_none() => {
                    return Err(say!(language, "engines-need-gomoku").into());
                }
                Contestant::Program(program) => program
                    .check_runnable()
                    .map_err(|error| language.engine_error(&program.name(), &error))?,
            }
        }
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let games = self.games.unwrap_or(match self.sprt {
            Some(_) => u32::MAX as usize,
            None => DEFAULT_GAMES,
        });
        let openings = match &self.openings {
            Some(path) => read_openings(path, &start, language)?,
            None if self.middle_game => {
                random_middle_games(&start, games, seed).ok_or(say!(language, "no-middle-games"))?
            }
            None => vec![Record::new(start.clone())],
        };
        if let Some(path) = &self.out {
            let format = store::format_of(path);
            let holds_many = matches!(format, Ok(Format::Sgf | Format::Text | Format::Wuzi));
            if !holds_many && store::has_game_extension(path) {
                return Err(say!(language, "not-for-many-games").into());
            }
            encode_game(&openings[0], path)?;
            store::check_writable(path)?;
            store::check_replaceable(path, true)?;
            if !self.force
                && path
                    .metadata()
                    .is_ok_and(|file| file.is_file() && file.len() > 0)
            {
                let file = printable(&path.to_string_lossy());
                return Err(say!(language, "would-replace-file", file).into());
            }
        }
        let needs_tablebase = contestants.contains(&Contestant::Skill(Skill::Unlimited));
        Ok(Match {
            contestants,
            openings,
            games,
            sprt: self.sprt,
            limits: Limits::move_time(self.time),
            jobs: self.jobs,
            seed,
            tablebase: needs_tablebase
                .then(|| tablebase::load_or_build(start.rule(), context))
                .flatten(),
        })
    }

    fn result_summary(&self, tally: Tally, language: Language) -> CliOutput {
        let (wins, losses, draws) = (tally.wins, tally.losses, tally.draws);
        let (elo, error) = lab::elo_estimate(tally);
        let name = |seat: Seat| match seat.skill() {
            Some(skill) => language.name("skill", skill),
            None => seat.export_name().unwrap_or_default(),
        };
        let [first, second] = Contestant::seats([&self.a, &self.b]).map(name);
        let mut text = say!(
            language,
            "match-score",
            first = first,
            second = second,
            wins = wins,
            losses = losses,
            draws = draws,
            percent = format!("{:.1}", 100.0 * tally.score_fraction()),
            elo = format!("{elo:+.0}"),
            error = format!("{error:.0}"),
        );
        let mut json = json!({ "wins": wins, "losses": losses, "draws": draws, "elo": elo, "elo_error": error });
        if let Some(sprt) = self.sprt {
            let (code, key) = match sprt.verdict(tally) {
                Some(true) => ("passed", "sprt-passed"),
                Some(false) => ("failed", "sprt-failed"),
                None => ("open", "sprt-open"),
            };
            let [lower, upper] = [sprt.lower, sprt.upper].map(|elo| format!("{elo:+}"));
            text.push('\n');
            text += &say!(language, key, lower = lower, upper = upper);
            (json["sprt"], json["llr"]) = (code.into(), sprt.llr(tally).into());
        }
        CliOutput { text, json }
    }
}

/// One start for each pair of games. `None` in Gomoku.
fn random_middle_games(start: &Position, games: usize, seed: u64) -> Option<Vec<Record>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let random = |_| engine::random_middle_game(start, &mut rng).map(Record::new);
    let count = games.div_ceil(2).min(MAX_MIDDLE_GAMES);
    (0..count).map(random).collect()
}

/// The engine's name for each move that was well over time. Each side's first move is skipped,
/// since it includes the engine's start-up.
fn late_move_engine_names(game: &Record, time: Duration) -> impl Iterator<Item = &PlayerName> {
    let allowed = time + time / 4 + TIME_MARGIN;
    game.positions_and_moves()
        .zip(&game.moves)
        .filter(|(_, timed)| !timed.spent.is_zero())
        .skip(2)
        .filter(move |(_, timed)| timed.spent > allowed)
        .filter_map(|((position, _), _)| game.seats[position.to_move()].engine_name())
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

fn read_openings(path: &Path, start: &Position, language: Language) -> CliResult<Vec<Record>> {
    let file = printable(&path.to_string_lossy());
    let bytes = store::read(path)?;
    let text = encoding::decode(&bytes);
    let read = |(line, text): (usize, &str)| {
        let cause = match parse_opening(text, start) {
            Ok(record) if record.end().outcome().is_none() => return Ok(record),
            Ok(_) => say!(language, "opening-is-over"),
            Err(CliError(cause)) => cause.localize(language),
        };
        Err(say!(
            language,
            "bad-opening",
            file = &file,
            line = line,
            cause = cause
        ))
    };
    let lines = encoding::numbered_lines(&text).filter(|(_, text)| !text.starts_with('#'));
    let openings: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
    if openings.is_empty() {
        return Err(say!(language, "no-openings", file = file).into());
    }
    Ok(openings)
}

fn parse_opening(text: &str, start: &Position) -> CliResult<Record> {
    if let Ok(setup) = watermelon::parse_diagram(text)
        && setup.rule == start.rule()
    {
        return Ok(Record::new(Position::try_from(&setup)?));
    }
    let mut record = Record::new(start.clone());
    let moves = match start
        .size()
        .and_then(|size| parse_gomocup_opening(text, size))
    {
        Some(moves) => moves,
        None => start.rule().parse_moves(text)?,
    };
    record.append_moves(&moves)?;
    Ok(record)
}

/// Gomocup's openings are offsets from the centre, with rows counted downwards.
fn parse_gomocup_opening(text: &str, size: u8) -> Option<Vec<Move>> {
    let numbers = encoding::parse_integers(text).filter(|all| all.len().is_multiple_of(2))?;
    let centre = Point::new(size / 2, size - 1 - size / 2);
    let step = |&[x, y]: &[i64; 2]| {
        let offset = (x.try_into().ok()?, (-y).try_into().ok()?);
        centre.offset(offset, size).map(Move::from)
    };
    numbers.as_chunks().0.iter().map(step).collect()
}
