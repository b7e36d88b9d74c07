//! Teaching: analysis, reviews and their reasons, and exercises. `docs/coach.md` has the
//! methods.

mod analysis;
mod annotator;
mod exercise;
mod lesson;
mod mistakes;
mod puzzle;
mod threat_warning;

mod hint;
mod reason;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{AnalysisUpdate, analyse};
pub(crate) use annotator::Annotator;
pub(crate) use exercise::{Exercise, ExerciseGoal, ExerciseState, HintLevel, MoveVerdict};
pub(crate) use lesson::Lesson;
pub(crate) use puzzle::{Puzzle, PuzzleTheme};
pub(crate) use threat_warning::ThreatWarning;

pub(crate) use hint::HintKind;
pub(crate) use reason::{Explanation, MistakeReason, WinKind};
pub(crate) use review::{GameReview, TIME_PER_MOVE, review};

use crate::rules::{Move, Position};

/// The position after a move that is known to be playable.
fn position_after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.replay(mv).expect("the move has been checked");
    next
}

/// How many stones a move takes.
fn capture_count(position: &Position, mv: Move) -> usize {
    let count = |side: &Position| side.stones(!position.to_move()).len();
    count(position) - count(&position_after(position, mv))
}
