//! What moves are worth, and what a review says of each.

use crate::rules::{Coded, Move};

/// A move, the play expected after it, and what it is worth to the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub moves: Vec<Move>,
    pub score: Score,
}

/// Wins and losses are proved, and count both sides' plies up to the last one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    Win(u16),
    Loss(u16),
    Draw,
    /// An estimate of the share of points that the side will take.
    Chance(f64),
}

/// A chance is always a number.
impl Eq for Score {}

impl Score {
    pub fn win_chance(self) -> f64 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Draw => 0.5,
            Self::Chance(chance) => chance,
        }
    }

    /// The worth of the move that led to a position with this score.
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Chance(chance) => Self::Chance(1.0 - chance),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Coded for Grade {
    const CODES: &[(Self, &str)] = &[
        (Self::Best, "best"),
        (Self::Good, "good"),
        (Self::Inaccuracy, "inaccuracy"),
        (Self::Mistake, "mistake"),
        (Self::Blunder, "blunder"),
    ];
}

/// What a review says of one move. Both lines begin in the position before it, and are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub grade: Grade,
    pub played: Line,
    pub best: Line,
}

impl Remark {
    pub fn mv(&self) -> Move {
        self.played.moves[0]
    }

    /// How much of the winning chance the move gave away.
    pub fn cost(&self) -> f64 {
        (self.best.score.win_chance() - self.played.score.win_chance()).max(0.0)
    }

    /// Whether it is proved to lose, and the best move is not.
    pub fn walks_into_a_loss(&self) -> bool {
        matches!(self.played.score, Score::Loss(_)) && !matches!(self.best.score, Score::Loss(_))
    }

    pub fn is_a_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }
}

/// The remarks that are still about `moves`, which may have changed since.
pub(crate) fn remarks_on(review: &[Remark], moves: impl Iterator<Item = Move>) -> &[Remark] {
    let pairs = review.iter().zip(moves);
    &review[..pairs
        .take_while(|(annotation, mv)| annotation.mv() == *mv)
        .count()]
}
