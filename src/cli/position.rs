//! The arguments that name a position.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use encoding_rs::Encoding;

use super::{CliContext, CliResult, flags};
use crate::record::{ParseError, ReadError, ReadNotice, ReadOptions, Record};
use crate::rules::{ByColor, Color, Position, Rule, Setup, SetupError, gomoku, watermelon};
use crate::store;
use crate::text::{Localize, say};

const MAX_DAMAGED_NAMED: usize = 10;

#[derive(Args)]
pub(super) struct RuleAndSizeArgs {
    /// The rule to play by [default: freestyle]
    #[arg(long, value_parser = flags::coded_parser::<Rule>(), ignore_case = true)]
    pub rule: Option<Rule>,
    /// The size of a Gomoku board [default: 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(board_size_range()))]
    pub size: Option<u8>,
}

fn board_size_range() -> std::ops::RangeInclusive<i64> {
    (*gomoku::SIZES.start()).into()..=(*gomoku::SIZES.end()).into()
}

impl RuleAndSizeArgs {
    pub fn start_position(&self) -> Result<Position, SetupError> {
        Position::try_from(&self.apply_to_setup(Setup::start(self.rule.unwrap_or(Rule::Freestyle))))
    }

    /// A file's game, replayed under the rule and on the board that the flags name.
    pub fn apply_to_record(&self, record: Record) -> Result<Record, ParseError> {
        let setup = self.apply_to_setup(record.start.to_setup());
        if setup == record.start.to_setup() {
            return Ok(record);
        }
        record.replayed_from(Position::try_from(&setup).map_err(ParseError::Setup)?)
    }

    fn apply_to_setup(&self, mut setup: Setup) -> Setup {
        let has_fixed_size = self.rule.is_some_and(Rule::is_watermelon);
        setup.rule = self.rule.unwrap_or(setup.rule);
        setup.size = self.size.or(setup.size.filter(|_| !has_fixed_size));
        setup
    }
}

#[derive(Args)]
#[command(next_help_heading = "Position")]
pub(super) struct PositionArgs {
    /// A saved game; the position is the one at its end
    #[arg(conflicts_with_all = ["black_stones", "white_stones", "position", "to_move"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    /// Black's set-up stones, such as "h8 i9"
    #[arg(long, value_name = "POINTS")]
    black_stones: Option<String>,
    /// White's set-up stones
    #[arg(long, value_name = "POINTS")]
    white_stones: Option<String>,
    /// A Watermelon position, such as ".bbbbb.wwwww.b.w..... b"
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["black_stones", "white_stones"])]
    position: Option<String>,
    /// Who moves first from the set-up [default: black]
    #[arg(long, value_name = "COLOR", value_parser = flags::coded_parser::<Color>(), ignore_case = true)]
    to_move: Option<Color>,
    /// Moves to play from that position, such as "h8i9g7" or "1-12 7-14"; or a pasted game or link
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
}

impl PositionArgs {
    pub fn position(&self, context: &CliContext) -> CliResult<Position> {
        Ok(self.record_and_game_count(context)?.0.end())
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.trim().is_empty()
    }

    /// The game that leads to the position, and how many games its file has.
    pub fn record_and_game_count(&self, context: &CliContext) -> CliResult<(Record, usize)> {
        let (mut record, games) = match &self.file {
            Some(path) => {
                let (record, games) = self.read.load_game(path, context)?;
                (self.read.board.apply_to_record(record)?, games)
            }
            None => (Record::new(Position::try_from(&self.setup()?)?), 1),
        };
        let not_plain = match record.start.rule().parse_moves(&self.moves) {
            Ok(moves) => return Ok(record.append_moves(&moves).map(|()| (record, games))?),
            Err(error) if record.start.size().is_none() => return Err(error.into()),
            Err(error) => error,
        };
        let options = ReadOptions {
            shown: Some(&record.start),
            ..self.read.options(context)
        };
        let (pasted, pasted_games) = match Record::read_pasted(&self.moves, options) {
            Err(ReadError(ParseError::UnknownFormat)) => return Err(not_plain.into()),
            read => read?,
        };
        if let Some(error) = pasted.warning() {
            return Err(error.into());
        } else if self.file.is_none() && self.to_move.is_none() && record.start.is_normal_start() {
            self.read.print_notices(&pasted, context);
            return Ok((self.read.board.apply_to_record(pasted)?, pasted_games));
        }
        record.append_moves(&Vec::from_iter(pasted.main_line()))?;
        Ok((record, games))
    }

    fn setup(&self) -> CliResult<Setup> {
        let mut setup = self.read.board.apply_to_setup(match &self.position {
            Some(diagram) => watermelon::parse_diagram(diagram)?,
            None => Setup::start(self.read.board.rule.unwrap_or(Rule::Freestyle)),
        });
        if self.black_stones.is_some() || self.white_stones.is_some() {
            let spots =
                |text: &Option<String>| setup.rule.parse_spots(text.as_deref().unwrap_or(""));
            setup.stones = ByColor::new(spots(&self.black_stones)?, spots(&self.white_stones)?);
        }
        setup.to_move = self.to_move.unwrap_or(setup.to_move);
        Ok(setup)
    }
}

/// The flags that say how a file is read.
#[derive(Args)]
pub(super) struct ReadArgs {
    /// The number of the game in a file with several, from 1
    #[arg(long, value_name = "K", requires = "file", value_parser = flags::count_parser())]
    pub index: Option<usize>,
    /// The encoding of the file's text, such as gbk, big5 or windows-1251 [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    pub board: RuleAndSizeArgs,
}

pub(super) fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    let encoding = Encoding::for_label(name.as_bytes()).filter(|known| known.is_ascii_compatible());
    encoding.ok_or("expected a name such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1251")
}

impl ReadArgs {
    /// The game as its file has it, and the file's number of games.
    pub fn load_game(&self, path: &Path, context: &CliContext) -> CliResult<(Record, usize)> {
        let records = store::read_games(path, self.options(context))?;
        let (index, games, language) = (self.index.unwrap_or(1), records.len(), context.language);
        let others = (1..)
            .zip(&records)
            .filter(|&(number, _)| number != index && self.index.is_none());
        let damaged =
            others.filter_map(|(number, record)| Some((number, record.warning.as_ref()?)));
        for (number, warning) in damaged.take(MAX_DAMAGED_NAMED) {
            context.eprint(&say!(
                language,
                "damaged-game",
                number = number.to_string(),
                cause = warning.localize(language)
            ));
        }
        let missing = || say!(language, "no-such-game", index = index, games = games);
        let record = records.into_iter().nth(index - 1).ok_or_else(missing)?;
        if let Some(warning) = &record.warning {
            context.eprint(&language.partial_read_warning(path, warning));
        }
        self.print_notices(&record, context);
        Ok((record, games))
    }

    fn options(&self, context: &CliContext) -> ReadOptions<'static> {
        ReadOptions {
            size: self.board.size,
            encoding: self.encoding,
            region: context.language.region(),
            ..ReadOptions::default()
        }
    }

    /// Says what was assumed, unless a flag has settled it.
    fn print_notices(&self, record: &Record, context: &CliContext) {
        for notice in &record.notices.0 {
            let (text, language) = (notice.localize(context.language), context.language);
            let flag = match notice {
                _ if notice.is_about_rule() && self.board.rule.is_some() => continue,
                ReadNotice::Encoding(_) if self.encoding.is_some() => continue,
                _ if notice.is_about_rule() => Some("--rule"),
                _ if notice.is_about_encoding() => Some("--encoding"),
                _ => None,
            };
            let with_flag =
                flag.map(|flag| say!(language, "change-with-flag", notice = text.as_str(), flag));
            context.eprint(&with_flag.unwrap_or(text));
        }
    }
}
