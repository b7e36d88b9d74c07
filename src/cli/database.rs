//! `database` and `explore`: imported games, and what they played in a position.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::position::{PositionArgs, parse_encoding};
use super::table::align_columns;
use super::{CliContext, CliOutput, CliResult, flags, to_strings};
use crate::database::{GameDatabase, GameFilter, GameResult, ImportOptions, parse_years};
use crate::engine::StopFlag;
use crate::record::ReadOptions;
use crate::rules::gomoku::NamedOpening;
use crate::rules::{Color, Rule};
use crate::text::say;

#[derive(Subcommand)]
pub(super) enum DatabaseCommand {
    /// Import games; those that are there already are skipped
    Add {
        /// Games or collections in any format that Wuzi reads
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// The rule of all the games [default: as each file says, or as assumed]
        #[arg(long, value_parser = flags::coded_parser::<Rule>(), ignore_case = true)]
        rule: Option<Rule>,
        /// The encoding of the files' text, such as gbk or windows-1251 [default: guessed]
        #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
        encoding: Option<&'static Encoding>,
    },
}

impl DatabaseCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let Self::Add {
            files,
            rule,
            encoding,
        } = self;
        let (language, bar) = (context.language, ProgressBar::new(100));
        bar.set_style(
            ProgressStyle::with_template("{wide_bar} {pos}%").expect("the template is valid"),
        );
        let options = ImportOptions {
            read: ReadOptions {
                encoding,
                region: language.region(),
                ..ReadOptions::default()
            },
            rule,
            default_rule: None,
            progress: &|fraction| bar.set_position((100.0 * fraction) as u64),
        };
        let report =
            GameDatabase::open(&context.home, &StopFlag::default())?.import(&files, options);
        bar.finish_and_clear();
        let report = report?;
        let (summary, remarks) = language.describe_import(&report);
        if !report.unread.is_empty() {
            return Err([remarks, vec![summary]].concat().join("\n").into());
        }
        remarks.iter().for_each(|remark| context.eprint(remark));
        let json = json!({
            "added": report.added, "duplicates": report.duplicates, "refused": report.refused,
        });
        Ok(CliOutput::new(summary, json))
    }
}

#[derive(Args)]
pub(super) struct ExploreCommand {
    /// Only the games of this player; case and accents do not matter
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which that player had this colour
    #[arg(long, requires = "player", value_parser = flags::coded_parser::<Color>(), ignore_case = true)]
    color: Option<Color>,
    /// Only this one of the 26 openings, such as D4
    #[arg(long, value_name = "CODE", value_parser = flags::parse_named_opening)]
    opening: Option<NamedOpening>,
    /// Only under an opening rule with this in its name, such as taraguchi
    #[arg(long, value_name = "TEXT")]
    opening_rule: Option<String>,
    /// Only from these years, such as 2019, 2015-2019 or 2015-
    #[arg(long, allow_hyphen_values = true, value_parser = |text: &str| parse_years(text).ok_or("expected a year, or two with a hyphen"))]
    years: Option<[u16; 2]>,
    /// Only with this result
    #[arg(long, value_parser = flags::coded_parser::<GameResult>(), ignore_case = true)]
    result: Option<GameResult>,
    #[command(flatten)]
    position: PositionArgs,
}

impl ExploreCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (position, language) = (self.position.position(context)?, context.language);
        let filter = GameFilter {
            player: self.player.unwrap_or_default(),
            color: self.color,
            opening: self.opening,
            opening_rule: self.opening_rule.unwrap_or_default(),
            years: self.years,
            result: self.result,
        };
        let database = GameDatabase::open(&context.home, &StopFlag::default())?;
        let found = database.explore(&position, &filter, 0)?;
        let headings = [
            "explorer-move",
            "explorer-games",
            "result-black",
            "result-white",
            "result-draw",
        ];
        let (mut rows, mut moves) = (
            vec![headings.map(|key| say!(language, key)).into()],
            Vec::new(),
        );
        for (mv, it) in &found.moves {
            rows.push(
                [
                    vec![mv.to_string()],
                    to_strings([it.games, it.black, it.white, it.draws]),
                ]
                .concat(),
            );
            moves.push(json!({
                "move": mv.to_string(), "games": it.games, "black": it.black, "white": it.white, "draws": it.draws,
            }));
        }
        let game = language.rule_and_size_text(position.rule(), position.size());
        let mut text = format!(
            "{game}: {}",
            say!(language, "games-count", count = found.total.games)
        );
        if !moves.is_empty() {
            text = format!("{text}\n{}", align_columns(&rows));
        } else if !found.has_imported_games {
            context.eprint(&say!(language, "where-to-get-games"));
        }
        Ok(CliOutput::new(
            text,
            json!({ "games": found.total.games, "moves": moves }),
        ))
    }
}
