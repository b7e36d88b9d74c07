//! A move in any game, and what can be wrong with one.

use std::fmt;

use super::{Rule, gomoku, watermelon};

/// A point on either kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spot {
    Grid(gomoku::Point),
    Round(watermelon::Point),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Grid(point) => point.fmt(f),
            Self::Round(point) => point.fmt(f),
        }
    }
}

/// A stone placed (displayed as `h8`) or slid (`1-12`), or a `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Option<Spot>,
    pub(crate) to: Option<Spot>,
}

impl Move {
    pub(crate) const PASS: Self = Self {
        from: None,
        to: None,
    };

    pub(crate) fn new(from: Option<Spot>, to: Spot) -> Self {
        Self { from, to: Some(to) }
    }

    /// Where it puts a new stone.
    pub(crate) fn point(self) -> Option<gomoku::Point> {
        match self.to? {
            Spot::Grid(point) => Some(point),
            Spot::Round(_) => None,
        }
    }
}

impl From<gomoku::Point> for Move {
    fn from(point: gomoku::Point) -> Self {
        Self::new(None, Spot::Grid(point))
    }
}

impl From<watermelon::Slide> for Move {
    fn from(slide: watermelon::Slide) -> Self {
        Self::new(Some(Spot::Round(slide.from)), Spot::Round(slide.to))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.from, self.to) {
            (Some(from), Some(to)) => write!(f, "{from}-{to}"),
            (None, Some(to)) => to.fmt(f),
            (_, None) => f.write_str("pass"),
        }
    }
}

/// A word that is not a move or a point in the game at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadNotation {
    pub(crate) rule: Rule,
    pub(crate) word: String,
}

impl BadNotation {
    pub(super) fn new(rule: Rule, word: &str) -> Self {
        // Enough to recognise the word by; it may be a whole file.
        let word = word.chars().take(24).collect();
        Self { rule, word }
    }
}

/// A move that the rules do not allow in the position at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub(crate) mv: Move,
    pub(crate) obstacle: Obstacle,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    GameOver,
    OffBoard,
    Occupied,
    NotOwnStone,
    NotAdjacent,
    NoPassing,
}
