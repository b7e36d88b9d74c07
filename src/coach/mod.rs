//! Teaching: analysis, game reviews and exercises. `docs/coach.md` describes the methods.

mod analysis;
mod annotator;
mod exercise;
#[cfg(test)]
mod exercise_tests;
mod hint;
mod lesson;
mod opening_review;
mod path;
mod positional;
mod puzzle;
mod reason;
mod review;
mod reviewer;
#[cfg(test)]
mod tests;
mod threat_warning;

pub(crate) use analysis::{AnalysisUpdate, stream_analysis};
pub(crate) use annotator::Annotator;
pub(crate) use exercise::{Exercise, ExerciseGoal, ExerciseState, HintLevel, MoveVerdict};
pub(crate) use hint::HintKind;
pub(crate) use lesson::{LessonGoal, LessonTask};
pub(crate) use path::{PathChapter, PathStep, PuzzleSet, StepContent};
pub(crate) use positional::PositionalError;
pub(crate) use puzzle::{Puzzle, PuzzleTheme};
pub(crate) use reason::{MistakeExplanation, MistakeReason, WinKind, WinLength};
pub(crate) use review::GameReview;
pub(crate) use reviewer::{NODES_PER_MOVE, nodes_for_time, review};
pub(crate) use threat_warning::ThreatWarning;

use crate::rules::{Move, Position};

/// The position after a move that is known to be playable.
fn position_after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play_lenient(mv).expect("the move has been checked");
    next
}

fn capture_count(position: &Position, mv: Move) -> usize {
    let count = |side: &Position| side.stones(!position.to_move()).len();
    count(position) - count(&position_after(position, mv))
}
