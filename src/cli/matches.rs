//! `match`: two skills against each other.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::position::BoardArgs;
use super::{Answer, Context, Failure, flags, table};
use crate::engine::{self, Limits};
use crate::lab::{self, Match};
use crate::record::wuzi::GameFile;
use crate::record::{Record, Skill, encoding, printable};
use crate::rules::{Position, watermelon};
use crate::store;
use crate::text::say;

#[derive(Args)]
pub(super) struct MatchCommand {
    /// The skill whose score is told
    #[arg(value_parser = flags::coded::<Skill>(), ignore_case = true)]
    a: Skill,
    /// Its opponent
    #[arg(value_parser = flags::coded::<Skill>(), ignore_case = true)]
    b: Skill,
    /// One start a line, as moves or a Watermelon position; each is played with both colours
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start Watermelon Chess from random middle games
    #[arg(long, conflicts_with = "openings")]
    middle_game: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "100", value_parser = flags::count())]
    games: usize,
    /// The most time for a move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = flags::seconds)]
    time: Duration,
    #[command(flatten)]
    board: BoardArgs,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::threads())]
    jobs: usize,
    /// Write the games here in the .wuzi format, one a line
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Makes the match repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl MatchCommand {
    pub fn run(self, context: &Context) -> Result<Answer, Failure> {
        let (start, language) = (self.board.normal_start()?, context.language);
        let offered = |skill| flags::offered(skill, start.rule(), language);
        let skills = [offered(self.a)?, offered(self.b)?];
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let openings = self.openings(&start, seed, context)?;
        // Better to fail now than after the games.
        self.out.as_deref().map(store::check_writable).transpose()?;

        let is_perfect = skills.contains(&Skill::Unlimited);
        let contest = Match {
            skills,
            openings,
            games: self.games,
            limits: Limits::of(self.time),
            jobs: self.jobs,
            seed,
            solution: is_perfect
                .then(|| table::fetch(start.rule(), context))
                .flatten(),
        };
        let bar = ProgressBar::new(self.games as u64);
        let (tally, records) = contest.play(|| bar.inc(1));
        bar.finish_and_clear();
        if let Some(path) = &self.out {
            let line = |record| json!(GameFile::from(record)).to_string() + "\n";
            store::replace(
                path,
                records.iter().map(line).collect::<String>().as_bytes(),
            )?;
        }

        let (elo, error) = lab::elo(tally);
        let store::Tally {
            wins,
            losses,
            draws,
        } = tally;
        Ok(Answer {
            text: say!(
                language,
                "match-score",
                first = language.name("skill", self.a),
                second = language.name("skill", self.b),
                wins = wins,
                losses = losses,
                draws = draws,
                percent = format!("{:.1}", 100.0 * tally.share()),
                elo = format!("{elo:+.0}"),
                error = format!("{error:.0}"),
            ),
            json: json!({ "wins": wins, "losses": losses, "draws": draws, "elo": elo, "elo_error": error }),
        })
    }

    fn openings(
        &self,
        start: &Position,
        seed: u64,
        context: &Context,
    ) -> Result<Vec<Position>, Failure> {
        if let Some(path) = &self.openings {
            return read_openings(path, start, context);
        } else if !self.middle_game {
            return Ok(vec![start.clone()]);
        }
        let mut rng = fastrand::Rng::with_seed(seed);
        let starts = (0..self.games.div_ceil(2)).map(|_| engine::middle_game(start, &mut rng));
        Ok(starts
            .collect::<Option<_>>()
            .ok_or(say!(context.language, "no-middle-games"))?)
    }
}

fn read_openings(
    path: &Path,
    start: &Position,
    context: &Context,
) -> Result<Vec<Position>, Failure> {
    let (language, file) = (context.language, printable(&path.to_string_lossy()));
    let bytes = store::read(path)?;
    let text = encoding::decode(&bytes);
    let read = |(line, text): (usize, &str)| {
        opening(text, start).map_err(|Failure(cause)| {
            say!(
                language,
                "bad-opening",
                file = &file,
                line = line,
                cause = cause.words(language)
            )
        })
    };
    let lines = encoding::lines(&text).filter(|(_, text)| !text.starts_with('#'));
    let openings: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
    if openings.is_empty() {
        return Err(say!(language, "no-openings", file = file).into());
    }
    Ok(openings)
}

fn opening(text: &str, start: &Position) -> Result<Position, Failure> {
    if let Some(setup) = watermelon::parse_diagram(text)
        .ok()
        .filter(|setup| setup.rule == start.rule())
    {
        return Ok(Position::try_from(&setup)?);
    }
    let mut record = Record::new(start.clone());
    record.extend(&start.rule().parse_moves(text)?)?;
    Ok(record.end())
}
