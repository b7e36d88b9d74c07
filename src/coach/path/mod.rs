//! The path of lessons and puzzle sets that leads through each game.

mod gomoku;
mod watermelon;

use std::ops::RangeInclusive;

use super::{LessonTask, Puzzle, PuzzleTheme};
use crate::rules::{GameKind, Rule};

/// How many solved puzzles finish a set.
const PUZZLES_PER_SET: usize = 3;

pub(crate) struct PathChapter {
    pub code: &'static str,
    pub steps: &'static [PathStep],
}

#[derive(Debug, PartialEq)]
pub(crate) struct PathStep {
    /// Names the step in the history, and so never changes.
    pub code: &'static str,
    pub content: StepContent,
}

#[derive(Debug, PartialEq)]
pub(crate) enum StepContent {
    Lesson(&'static [LessonTask]),
    Puzzles(PuzzleSet),
}

/// The built-in puzzles that a step draws from.
#[derive(Debug, PartialEq)]
pub(crate) struct PuzzleSet {
    pub rule: Rule,
    /// `None` allows any.
    theme: Option<PuzzleTheme>,
    moves: RangeInclusive<usize>,
    min_difficulty: u16,
}

impl PathChapter {
    pub fn all(kind: GameKind) -> &'static [Self] {
        match kind {
            GameKind::Gomoku => gomoku::CHAPTERS,
            GameKind::Watermelon => watermelon::CHAPTERS,
        }
    }
}

impl PathStep {
    const fn lesson(code: &'static str, tasks: &'static [LessonTask]) -> Self {
        let content = StepContent::Lesson(tasks);
        Self { code, content }
    }

    const fn puzzles(
        code: &'static str,
        rule: Rule,
        theme: Option<PuzzleTheme>,
        moves: RangeInclusive<usize>,
        min_difficulty: u16,
    ) -> Self {
        let content = StepContent::Puzzles(PuzzleSet {
            rule,
            theme,
            moves,
            min_difficulty,
        });
        Self { code, content }
    }

    pub fn all(kind: GameKind) -> impl Iterator<Item = &'static Self> + Clone {
        let chapters = PathChapter::all(kind).iter();
        chapters.flat_map(|chapter| chapter.steps)
    }

    pub fn game_kind(&self) -> GameKind {
        match &self.content {
            StepContent::Lesson(tasks) => tasks[0].start().rule().kind(),
            StepContent::Puzzles(set) => set.rule.kind(),
        }
    }

    /// Its place on its game's path, from 1.
    pub fn number(&self) -> usize {
        let steps = Self::all(self.game_kind());
        steps.take_while(|step| step.code != self.code).count() + 1
    }

    /// How many tasks or puzzles finish it.
    pub fn exercise_count(&self) -> usize {
        match self.content {
            StepContent::Lesson(tasks) => tasks.len(),
            StepContent::Puzzles(_) => PUZZLES_PER_SET,
        }
    }
}

impl PuzzleSet {
    pub fn contains(&self, puzzle: &Puzzle) -> bool {
        puzzle.matches(self.rule, self.theme)
            && self.moves.contains(&puzzle.move_count())
            && puzzle.difficulty >= self.min_difficulty
    }
}
