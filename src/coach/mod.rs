//! Teaching: analysis, game reviews and exercises. `docs/coach.md` describes the methods.

mod analysis;
mod annotator;
mod deepen;
mod drill;
mod exercise;
#[cfg(test)]
mod exercise_tests;
mod hint;
mod lesson;
mod move_scan;
mod opening_review;
mod path;
mod positional;
mod problem;
mod puzzle;
mod reason;
mod review;
mod reviewer;
mod stored_analysis;
#[cfg(test)]
mod tests;
mod threat_warning;

pub(crate) use analysis::stream_analysis;
pub(crate) use annotator::Annotator;
pub(crate) use deepen::Deepener;
pub(crate) use drill::{CardSchedule, Drill, DrillState, Repertoire};
pub(crate) use exercise::{Exercise, ExerciseGoal, ExerciseState, HintLevel, MoveVerdict};
pub(crate) use hint::HintKind;
pub(crate) use lesson::{LessonGoal, LessonTask};
pub(crate) use move_scan::{MIN_PLAYABLE_FIFTH, distinct_offers, scan_moves};
pub(crate) use path::{PathChapter, PathStep, PuzzleSet, StepContent};
pub(crate) use positional::PositionalError;
pub(crate) use problem::{Problem, Soundness};
pub(crate) use puzzle::{Puzzle, PuzzleTheme};
pub(crate) use reason::{MistakeExplanation, MistakeReason, WinKind, WinLength};
pub(crate) use review::GameReview;
pub(crate) use reviewer::{NODES_PER_MOVE, nodes_for_time, review};
pub(crate) use stored_analysis::{AnalysisStore, OWN_LINES, combine};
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
