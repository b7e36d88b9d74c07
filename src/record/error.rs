//! Errors in reading and writing game files.

use super::Format;
use crate::rules::{BadNotation, IllegalMove, Position, SetupError};

/// Why a file could not be read as a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub(crate) ParseError);

/// A problem in a game file. It is either fatal, or a warning that one variation was cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ParseError {
    Empty,
    UnknownFormat,
    NoGames,
    Truncated,
    /// It is over the limit once it is unpacked, or cannot be read in parts.
    TooLarge,
    /// A game to merge starts from a position that the tree lacks.
    OtherStart,
    NewerVersion(u64),
    Syntax {
        line: usize,
        column: usize,
    },
    Xml,
    Unexpected(String),
    /// The number of bytes after the end of the data.
    TrailingBytes(usize),
    AtLine(usize, Box<ParseError>),
    /// A `.wuzi` field is missing or has an invalid value.
    BadField(&'static str),
    Notation(BadNotation),
    Setup(SetupError),
    BadSize(i64, i64),
    Illegal {
        number: usize,
        cause: IllegalMove,
    },
    OffBoard {
        number: usize,
        word: String,
    },
    /// A move number that does not fit the moves before it.
    MoveNumber(u32),
    /// The name of a game that Wuzi does not play.
    OtherGame(String),
    LinkWithoutMoves,
    TooLong(usize),
    WzqLine(usize),
    WzqLength(usize),
}

pub(super) type ParseResult<T> = Result<T, ParseError>;

impl ParseError {
    pub(super) fn at_line(self, line: usize) -> Self {
        Self::AtLine(line, self.into())
    }
}

/// The start of `text`, short enough to quote in an error.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(12).collect()
}

/// Why a format cannot hold a game at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError {
    pub(crate) format: Format,
    pub(crate) cause: FormatLimitation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatLimitation {
    GomokuOnly,
    /// The board size that the format requires, and the game's size.
    WrongSize(u8, u8),
    /// The game has a pass, or a setup that can only be written with passes.
    Passes,
}

pub(super) fn require_size(position: &Position, required: u8) -> Result<(), FormatLimitation> {
    match position.size().ok_or(FormatLimitation::GomokuOnly)? {
        size if size == required => Ok(()),
        size => Err(FormatLimitation::WrongSize(required, size)),
    }
}
