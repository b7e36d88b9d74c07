//! What can go wrong in reading and writing a game.

use super::Format;
use crate::rules::{BadNotation, BadSetup, IllegalMove, Position};

/// Why some bytes are not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub(crate) Flaw);

/// It stops the reading of a file, or only of one line of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Empty,
    Foreign,
    NoGames,
    Truncated,
    Newer(u64),
    Syntax {
        line: usize,
        column: usize,
    },
    Xml,
    Unexpected(String),
    /// So many bytes follow the end.
    Leftover(usize),
    AtLine(usize, Box<Flaw>),
    /// A field of ours is missing, or holds a value that it cannot have.
    Field(&'static str),
    Notation(BadNotation),
    Setup(BadSetup),
    Size(i64, i64),
    Illegal {
        number: usize,
        cause: IllegalMove,
    },
    OffBoard {
        number: usize,
        word: String,
    },
    /// Stones are set up after so many moves.
    LateSetUp(usize),
    TooLong(usize),
    WzqLine(usize),
    WzqLength(usize),
}

impl Flaw {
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
    pub(crate) misfit: Misfit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    Game,
    /// The one that the format holds, and the game's.
    Size(u8, u8),
    /// The colours do not simply take turns from black's first move.
    Passes,
}

pub(super) fn require_size(position: &Position, required: u8) -> Result<(), Misfit> {
    match position.size().ok_or(Misfit::Game)? {
        size if size == required => Ok(()),
        size => Err(Misfit::Size(required, size)),
    }
}
