//! How a game ends.

use super::{Coded, Color};

/// The result of a game, with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Color, WinBy),
    /// Neither side won.
    Draw(DrawBy),
}

/// What decided a won game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WinBy {
    /// Five in a row.
    Five,
    /// The loser has fewer than three stones left.
    Capture,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The loser left a game over the network, and did not return.
    Absence,
    /// Black played on a point that Renju forbids.
    Foul,
    /// The loser is another engine, which crashed, hung or broke the protocol.
    Forfeit,
    /// The record does not say.
    Unknown,
}

/// What decided a drawn game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawBy {
    /// No point is free.
    FullBoard,
    /// The same position came up a third time.
    Repetition,
    /// A hundred moves went by without a capture.
    NoCapture,
    /// One side offered and the other accepted.
    Agreement,
    /// Both sides passed, one after the other.
    Passes,
    /// The record does not say.
    Unknown,
}

impl Outcome {
    /// The side that won, or `None` after a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw(_) => None,
        }
    }

    /// Whether the moves alone show this result, without a word from a player or a clock.
    pub(crate) fn follows_from_moves(self) -> bool {
        !matches!(
            self,
            Self::Win(
                _,
                WinBy::Resignation | WinBy::Time | WinBy::Absence | WinBy::Forfeit | WinBy::Unknown
            ) | Self::Draw(DrawBy::Agreement | DrawBy::Unknown)
        )
    }

    /// `black`, `white` or `draw`.
    pub(crate) fn result_code(self) -> &'static str {
        self.winner().map_or("draw", Color::code)
    }

    pub(crate) fn cause_code(self) -> &'static str {
        match self {
            Self::Win(_, cause) => cause.code(),
            Self::Draw(cause) => cause.code(),
        }
    }

    pub(crate) fn from_codes(result: &str, cause: &str) -> Option<Self> {
        match Color::from_code(result) {
            Some(winner) => Some(Self::Win(winner, WinBy::from_code(cause)?)),
            None if result == "draw" => Some(Self::Draw(DrawBy::from_code(cause)?)),
            None => None,
        }
    }
}

impl Coded for WinBy {
    const CODES: &[(Self, &str)] = &[
        (Self::Five, "five"),
        (Self::Capture, "capture"),
        (Self::Resignation, "resignation"),
        (Self::Time, "time"),
        (Self::Absence, "absence"),
        (Self::Foul, "foul"),
        (Self::Forfeit, "forfeit"),
        (Self::Unknown, "unknown"),
    ];
}

impl Coded for DrawBy {
    const CODES: &[(Self, &str)] = &[
        (Self::FullBoard, "full-board"),
        (Self::Repetition, "repetition"),
        (Self::NoCapture, "no-capture"),
        (Self::Agreement, "agreement"),
        (Self::Passes, "passes"),
        (Self::Unknown, "unknown"),
    ];
}
