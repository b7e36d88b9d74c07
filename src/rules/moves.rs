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

/// A stone placed (displayed as `h8`) or slid (`1-12`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Option<Spot>,
    pub(crate) to: Spot,
}

impl From<gomoku::Point> for Move {
    fn from(point: gomoku::Point) -> Self {
        Self {
            from: None,
            to: Spot::Grid(point),
        }
    }
}

impl From<watermelon::Slide> for Move {
    fn from(slide: watermelon::Slide) -> Self {
        Self {
            from: Some(Spot::Round(slide.from)),
            to: Spot::Round(slide.to),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.from {
            Some(from) => write!(f, "{from}-{}", self.to),
            None => self.to.fmt(f),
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
}
