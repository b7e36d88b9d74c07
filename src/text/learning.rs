//! The names and tasks of lessons and puzzles.

use super::{Language, message_key, say};
use crate::coach::{
    LessonGoal, LessonTask, PathChapter, PathStep, Puzzle, PuzzleTheme, StepContent,
};

/// A longer solution is not known to be the shortest, so its length is not told.
const MAX_TOLD_MOVES: usize = 2;

impl Language {
    pub fn path_chapter_name(self, chapter: &PathChapter) -> String {
        self.coded_text("chapter", chapter.code)
    }

    pub fn path_step_name(self, step: &PathStep) -> String {
        self.coded_text("lesson", step.code)
    }

    /// What the step has taught.
    pub fn path_step_summary(self, step: &PathStep) -> String {
        match step.content {
            StepContent::Lesson(_) => self.coded_text("lesson-done", step.code),
            StepContent::Puzzles(_) => say!(self, "set-done", count = step.exercise_count()),
        }
    }

    pub fn lesson_task_text(self, task: &LessonTask) -> String {
        self.coded_text("lesson-task", task.code)
    }

    /// `None` if the position says more than the goal does.
    pub fn lesson_goal_tip(self, goal: LessonGoal) -> Option<String> {
        Some(match goal {
            LessonGoal::Make(shape) => self.name("tip-make", shape),
            LessonGoal::Defend => say!(self, "tip-defend"),
            LessonGoal::Win => return None,
            LessonGoal::Foul => say!(self, "tip-foul"),
            LessonGoal::NearCentre(lines) => say!(self, "tip-near-centre", lines),
            LessonGoal::Opening(_) => say!(self, "tip-opening"),
            LessonGoal::Reach(point) => say!(self, "tip-reach", point),
            LessonGoal::Capture => say!(self, "tip-last-way-out"),
            LessonGoal::Escape => say!(self, "tip-escape"),
        })
    }

    pub fn puzzle_task_text(self, puzzle: &Puzzle) -> String {
        let color = self.name("color", puzzle.start.to_move());
        match (puzzle.theme, puzzle.move_count()) {
            (PuzzleTheme::Defence, _) => say!(self, "task-defend", color),
            (_, moves @ ..=MAX_TOLD_MOVES) => say!(self, "task-win-in", color, moves),
            _ => say!(self, "task-win", color),
        }
    }

    fn coded_text(self, family: &str, code: &str) -> String {
        say!(self, &message_key(family, code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Coded, GameKind};

    /// Formatting a missing sentence panics in a test.
    #[test]
    fn every_part_of_the_path_has_its_words_in_every_language() {
        for language in Language::all() {
            for chapter in GameKind::all().flat_map(PathChapter::all) {
                language.path_chapter_name(chapter);
                for step in chapter.steps {
                    language.path_step_name(step);
                    language.path_step_summary(step);
                    if let StepContent::Lesson(tasks) = step.content {
                        for task in tasks {
                            language.lesson_task_text(task);
                            language.lesson_goal_tip(task.goal);
                        }
                    }
                }
            }
        }
    }
}
