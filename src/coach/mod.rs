//! Teaching: analysis, reviews and their reasons, and exercises. `docs/coach.md` has the
//! methods.

mod analysis;
mod danger;
mod exercise;
mod judge;
mod lesson;
mod mistakes;
mod puzzle;

mod reason;
mod review;
#[cfg(test)]
mod tests;
mod tip;

pub(crate) use analysis::{Outlook, analyse};
pub(crate) use danger::Danger;
pub(crate) use exercise::{Exercise, Goal, Help, Ruling, Stage};
pub(crate) use judge::Judge;
pub(crate) use lesson::Lesson;
pub(crate) use puzzle::{Puzzle, Theme};

pub(crate) use reason::{Explanation, Reason, Way};
pub(crate) use review::{Report, TIME_PER_MOVE, review};
pub(crate) use tip::Tip;

use crate::rules::{Move, Position};

/// The position after a move that is known to be playable.
fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.replay(mv).expect("the move has been checked");
    next
}

/// How many stones a move takes.
fn captives(position: &Position, mv: Move) -> usize {
    let count = |side: &Position| side.stones(!position.to_move()).len();
    count(position) - count(&after(position, mv))
}
