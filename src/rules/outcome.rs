//! How a game ends.

use super::{Coded, Color, coded_enum};

/// The result of a game, with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Color, WinBy),
    /// Neither side won.
    Draw(DrawBy),
}

coded_enum! {
    /// What decided a won game.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum WinBy {
        /// Five in a row.
        Five = "five",
        /// The loser has fewer than three stones left.
        Capture = "capture",
        /// The loser gave up.
        Resignation = "resignation",
        /// The loser's clock ran out.
        Time = "time",
        /// The loser left a game over the network, and did not return.
        Absence = "absence",
        /// Black played on a point that Renju forbids.
        Foul = "foul",
        /// The loser is another engine, which crashed, hung or broke the protocol.
        Forfeit = "forfeit",
        /// The record does not say.
        Unknown = "unknown",
    }
}

coded_enum! {
    /// What decided a drawn game.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum DrawBy {
        /// No point is free.
        FullBoard = "full-board",
        /// The same position came up a third time.
        Repetition = "repetition",
        /// A hundred moves went by without a capture.
        NoCapture = "no-capture",
        /// One side offered and the other accepted.
        Agreement = "agreement",
        /// Both sides passed, one after the other.
        Passes = "passes",
        /// The record does not say.
        Unknown = "unknown",
    }
}

impl Outcome {
    /// As in a tournament's table, with black's points first.
    pub(crate) fn score_text(self) -> &'static str {
        match self.winner() {
            Some(Color::Black) => "1–0",
            Some(Color::White) => "0–1",
            None => "½–½",
        }
    }

    /// The side that won, or `None` after a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw(_) => None,
        }
    }

    /// Whether replaying the moves gives this result, unlike a resignation or a timeout.
    pub(crate) fn follows_from_moves(self) -> bool {
        match self {
            Self::Win(_, cause) => matches!(cause, WinBy::Five | WinBy::Capture | WinBy::Foul),
            Self::Draw(cause) => !matches!(cause, DrawBy::Agreement | DrawBy::Unknown),
        }
    }

    pub(crate) fn without_cause(self) -> Self {
        self.winner().map_or(Self::Draw(DrawBy::Unknown), |winner| {
            Self::Win(winner, WinBy::Unknown)
        })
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
