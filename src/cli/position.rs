//! The arguments that name a position.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::{CliContext, CliResult, flags};
use crate::record::{ParseError, Record};
use crate::rules::{ByColor, Color, Position, Rule, Setup, SetupError, gomoku, watermelon};
use crate::store;
use crate::text::say;

#[derive(Args)]
pub(super) struct BoardArgs {
    /// The rule to play by [default: freestyle]
    #[arg(long, value_parser = flags::coded_parser::<Rule>(), ignore_case = true)]
    rule: Option<Rule>,
    /// The size of a Gomoku board [default: 15]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(board_size_range()))]
    size: Option<u8>,
}

fn board_size_range() -> std::ops::RangeInclusive<i64> {
    (*gomoku::SIZES.start()).into()..=(*gomoku::SIZES.end()).into()
}

impl BoardArgs {
    pub fn start_position(&self) -> Result<Position, SetupError> {
        Position::try_from(&self.apply_to_setup(Setup::start(self.rule.unwrap_or(Rule::Freestyle))))
    }

    /// A file's game, replayed under the rule and on the board that the flags name.
    pub fn apply_to_record(&self, record: Record) -> Result<Record, ParseError> {
        let setup = self.apply_to_setup(record.start.setup());
        if setup == record.start.setup() {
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
    /// The number of the game in a file with several, from 1
    #[arg(long, value_name = "K", requires = "file", value_parser = flags::count_parser())]
    index: Option<usize>,
    #[command(flatten)]
    board: BoardArgs,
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
    /// Moves to play from that position, such as "h8i9g7" or "1-12 7-14"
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
                let (record, games) = load_game(path, self.index, context)?;
                (self.board.apply_to_record(record)?, games)
            }
            None => (Record::new(Position::try_from(&self.setup()?)?), 1),
        };
        record.append_moves(&record.start.rule().parse_moves(&self.moves)?)?;
        Ok((record, games))
    }

    fn setup(&self) -> CliResult<Setup> {
        let mut setup = self.board.apply_to_setup(match &self.position {
            Some(diagram) => watermelon::parse_diagram(diagram)?,
            None => Setup::start(self.board.rule.unwrap_or(Rule::Freestyle)),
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

/// Loads the game numbered `index`, from 1, and returns it with the file's number of games.
pub(super) fn load_game(
    path: &Path,
    index: Option<usize>,
    context: &CliContext,
) -> CliResult<(Record, usize)> {
    let records = store::read_games(path, &|_| ())?;
    let (index, games, language) = (index.unwrap_or(1), records.len(), context.language);
    let missing = || say!(language, "no-such-game", index = index, games = games);
    let record = records.into_iter().nth(index - 1).ok_or_else(missing)?;
    if let Some(warning) = &record.warning {
        context.eprint(&language.partial_read_warning(path, warning));
    }
    Ok((record, games))
}
