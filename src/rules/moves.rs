//! A move in any game, and what can be wrong with one.

use std::fmt;

use super::{Rule, gomoku, watermelon};

/// A point on either kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spot {
    Gomoku(gomoku::Point),
    Watermelon(watermelon::Point),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gomoku(point) => point.fmt(f),
            Self::Watermelon(point) => point.fmt(f),
        }
    }
}

/// A stone placed (displayed as `h8`) or slid (`1-12`), or a `pass`. A record with a diagram in
/// it may also take a stone off the board (`-h8`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) MoveKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveKind {
    Place(gomoku::Point),
    Slide(watermelon::Slide),
    Pass,
    /// Takes a stone off the board, as a diagram in a record may. No player can make it.
    Clear(gomoku::Point),
}

impl Move {
    pub(crate) const PASS: Self = Self(MoveKind::Pass);

    /// The move that ends on `to`, if the points fit one. Only a slide has an origin.
    pub(crate) fn from_origin_and_target(from: Option<Spot>, to: Spot) -> Option<Self> {
        match (from, to) {
            (None, Spot::Gomoku(point)) => Some(point.into()),
            (Some(Spot::Watermelon(from)), Spot::Watermelon(to)) => {
                Some(watermelon::Slide { from, to }.into())
            }
            _ => None,
        }
    }

    /// The column and the row of a placed stone, which count from 0 at the bottom left.
    pub fn coordinates(self) -> Option<(u8, u8)> {
        self.point().map(|point| (point.column, point.row))
    }

    /// The numbers of the points that a Watermelon stone leaves and reaches.
    pub fn slide_points(self) -> Option<(u8, u8)> {
        match self.0 {
            MoveKind::Slide(slide) => Some((slide.from.number(), slide.to.number())),
            _ => None,
        }
    }

    /// The point on which the move places a stone.
    pub(crate) fn point(self) -> Option<gomoku::Point> {
        match self.0 {
            MoveKind::Place(point) => Some(point),
            _ => None,
        }
    }

    pub(crate) fn origin(self) -> Option<Spot> {
        match self.0 {
            MoveKind::Slide(slide) => Some(Spot::Watermelon(slide.from)),
            _ => None,
        }
    }

    pub(crate) fn target(self) -> Option<Spot> {
        match self.0 {
            MoveKind::Slide(slide) => Some(Spot::Watermelon(slide.to)),
            _ => self.point().map(Spot::Gomoku),
        }
    }
}

impl From<gomoku::Point> for Move {
    fn from(point: gomoku::Point) -> Self {
        Self(MoveKind::Place(point))
    }
}

impl From<watermelon::Slide> for Move {
    fn from(slide: watermelon::Slide) -> Self {
        Self(MoveKind::Slide(slide))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            MoveKind::Place(point) => point.fmt(f),
            MoveKind::Slide(slide) => write!(f, "{}-{}", slide.from, slide.to),
            MoveKind::Pass => f.write_str("pass"),
            MoveKind::Clear(point) => write!(f, "-{point}"),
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
        // The word may be a whole file, and its start is enough for an error message.
        let word = word.chars().take(24).collect();
        Self { rule, word }
    }
}

/// A move that the rules do not allow in the position at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub(crate) mv: Move,
    pub(crate) reason: IllegalReason,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalReason {
    GameOver,
    OffBoard,
    Occupied,
    NotOwnStone,
    NotAdjacent,
    NoPassing,
}
