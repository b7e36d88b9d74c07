//! Scores, and a review's annotations of single moves.

use crate::rules::{Move, coded_enum};

/// A move and its expected continuation, scored for the side that makes the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScoredLine {
    pub moves: Vec<Move>,
    pub score: Score,
}

/// Wins and losses are proved, and hold the number of plies to the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    Win(u16),
    Loss(u16),
    Draw,
    /// The expected score, from 0 for a loss to 1 for a win.
    Chance(f64),
}

/// A win chance is never NaN.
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

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// How far the win chance is from even.
    pub fn imbalance(self) -> f64 {
        (self.win_chance() - 0.5).abs()
    }

    /// The score of the move that led to a position with this score, for the side that made it.
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Chance(chance) => Self::Chance(1.0 - chance),
        }
    }
}

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub(crate) enum Grade {
        Best = "best",
        Good = "good",
        Inaccuracy = "inaccuracy",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

/// What a move is graded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveAim {
    Win,
    /// A level position, under an opening rule. The stone's colour does not tell who placed it.
    Balance,
}

/// The review of one move. Both variations are legal from the position before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Annotation {
    pub grade: Grade,
    pub played: ScoredLine,
    pub best: ScoredLine,
    pub aim: MoveAim,
}

impl Annotation {
    pub fn mv(&self) -> Move {
        self.played.moves[0]
    }

    pub fn win_chance_lost(&self) -> f64 {
        let (best, played) = (self.best.score, self.played.score);
        let lost = match self.aim {
            MoveAim::Win => best.win_chance() - played.win_chance(),
            MoveAim::Balance => played.imbalance() - best.imbalance(),
        };
        lost.max(0.0)
    }

    /// Whether the played move is proved to lose, and the best move is not.
    pub fn is_losing_move(&self) -> bool {
        matches!(self.played.score, Score::Loss(_)) && !matches!(self.best.score, Score::Loss(_))
    }

    pub fn is_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }
}

/// The leading annotations that still match `moves`, which may have changed since the review.
pub(crate) fn matching_annotations(
    review: &[Annotation],
    moves: impl Iterator<Item = Move>,
) -> &[Annotation] {
    let pairs = review.iter().map(Annotation::mv).zip(moves);
    &review[..pairs.take_while(|(old, new)| old == new).count()]
}
