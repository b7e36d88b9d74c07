//! The tasks that lessons are made of: a small position, and what to find in it.

use super::puzzle::parse_position_key;
use super::{Exercise, ExerciseGoal};
use crate::engine::ThreatShape;
use crate::rules::{Move, Position};

/// What makes a move right. The tests hold each task's answers to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LessonGoal {
    Make(ThreatShape),
    /// Leave the other side no forced win.
    Defend,
    /// Win by force, in any way.
    Win,
    /// Point out a move that Renju forbids.
    Foul,
    /// Play within this many lines of the centre.
    NearCentre(u8),
    /// Complete the Renju opening with this code.
    Opening(&'static str),
    /// Slide a stone to the point with this number.
    Reach(u8),
    Capture,
    /// Leave the other side no capture.
    Escape,
}

#[derive(Debug, PartialEq)]
pub(crate) struct LessonTask {
    /// Names the task's text.
    pub code: &'static str,
    pub goal: LessonGoal,
    /// In the form of [`Puzzle::position_key_text`](super::Puzzle::position_key_text).
    position: &'static str,
    /// Every right first move. With [`LessonGoal::Win`], just one of them.
    answers: &'static str,
    /// The moves after the first answer, if the task is played on to the win.
    continuation: &'static str,
}

impl LessonTask {
    pub(super) const fn new(
        code: &'static str,
        position: &'static str,
        goal: LessonGoal,
        answers: &'static str,
    ) -> Self {
        Self {
            code,
            goal,
            position,
            answers,
            continuation: "",
        }
    }

    pub(super) const fn then(self, continuation: &'static str) -> Self {
        Self {
            continuation,
            ..self
        }
    }

    pub(super) fn start(&self) -> Position {
        parse_position_key(self.position).expect("the lessons are tested")
    }

    pub(super) fn answers(&self) -> Vec<Move> {
        self.parse_moves(self.answers)
    }

    pub(super) fn solution(&self) -> Vec<Move> {
        [&self.answers()[..1], &self.parse_moves(self.continuation)].concat()
    }

    pub fn exercise(&self) -> Exercise {
        let goal = match self.goal {
            LessonGoal::Win => ExerciseGoal::Win,
            _ if self.continuation.is_empty() => ExerciseGoal::Find(self.answers()),
            _ => ExerciseGoal::WinStartingWith(self.answers()),
        };
        Exercise::from_solution(&self.start(), goal, self.solution())
    }

    fn parse_moves(&self, text: &str) -> Vec<Move> {
        let moves = self.start().rule().parse_moves(text);
        moves.expect("the lessons are tested")
    }
}
