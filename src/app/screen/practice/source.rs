//! Where an exercise comes from, and which one follows it.

use std::sync::Arc;

use jiff::ZonedDateTime;

use crate::app::layer::AppContext;
use crate::coach::{Exercise, LessonTask, PathStep, Problem, StepContent};
use crate::players::{ActivePuzzleAttempt, PuzzleChoice, daily_step_code};
use crate::record::Record;
use crate::rules::GameKind;
use crate::session::Outbox;

pub enum ExerciseSource {
    Lesson(&'static LessonTask, PathPlace),
    /// A puzzle, with its place if it belongs to a step of the path.
    Puzzle(Box<ActivePuzzleAttempt>, Option<PathPlace>),
    /// A game of a collection, and its place among the indices of those to solve.
    Problem {
        problem: Box<Problem>,
        games: Arc<[Record]>,
        indices: Arc<[usize]>,
        place: usize,
    },
    /// A move of a reviewed game, and the plies of the mistakes after it.
    Mistake {
        record: Box<Record>,
        ply: usize,
        later: Vec<usize>,
        on_try: Outbox<usize>,
    },
}

/// A step of the path, and the index of one of its exercises.
#[derive(Clone, Copy)]
pub struct PathPlace {
    pub step: &'static PathStep,
    pub index: usize,
}

impl PathPlace {
    pub fn is_last_of_step(self) -> bool {
        self.index + 1 == self.step.exercise_count()
    }

    /// `None` once the current player has finished every other step.
    pub fn next(self, context: AppContext) -> Option<Self> {
        if !self.is_last_of_step() {
            let index = self.index + 1;
            return Some(Self { index, ..self });
        }
        let history = context.session.history.contents.puzzle_history();
        let progress = history.path_progress(&context.current_player());
        let step = progress.step_after(self.step)?;
        Some(Self { step, index: 0 })
    }
}

impl ExerciseSource {
    pub fn path_step(step: &'static PathStep, context: AppContext) -> Option<Self> {
        Self::path_place(PathPlace { step, index: 0 }, context)
    }

    fn path_place(place: PathPlace, context: AppContext) -> Option<Self> {
        match &place.step.content {
            StepContent::Lesson(tasks) => Some(Self::Lesson(tasks.get(place.index)?, place)),
            StepContent::Puzzles(set) => Self::puzzle(PuzzleChoice::Set(set), Some(place), context),
        }
    }

    pub fn daily_puzzle(kind: GameKind, context: AppContext) -> Option<Self> {
        Self::puzzle(
            PuzzleChoice::Daily(kind, ZonedDateTime::now()),
            None,
            context,
        )
    }

    pub fn puzzle(
        choice: PuzzleChoice,
        place: Option<PathPlace>,
        context: AppContext,
    ) -> Option<Self> {
        let history = context.session.history.contents.puzzle_history();
        let rng = &mut fastrand::Rng::new();
        let attempt = ActivePuzzleAttempt::new(history, context.current_player(), choice, rng)?;
        let rule = attempt.puzzle.start.rule();
        if let Some(loader) = context.engine.tablebase_loader_for(rule) {
            loader.start_loading();
        }
        Some(Self::Puzzle(attempt.into(), place))
    }

    /// The first problem from the place `from` on.
    pub fn problem(games: Arc<[Record]>, indices: Arc<[usize]>, from: usize) -> Option<Self> {
        let (skipped, problem) = Problem::first_among(&games, &indices[from..])?;
        Some(Self::Problem {
            problem: problem.into(),
            games,
            indices,
            place: from + skipped,
        })
    }

    pub fn first_mistake(
        record: Box<Record>,
        plies: &[usize],
        on_try: Outbox<usize>,
    ) -> Option<Self> {
        let (&ply, later) = plies.split_first()?;
        on_try.send(ply);
        Some(Self::Mistake {
            record,
            ply,
            later: later.into(),
            on_try,
        })
    }

    pub(super) fn exercise(&self) -> Exercise {
        match self {
            Self::Lesson(task, _) => task.exercise(),
            Self::Puzzle(attempt, _) => attempt.puzzle.exercise(),
            Self::Problem { problem, .. } => problem.exercise(),
            Self::Mistake { record, ply, .. } => {
                Exercise::from_mistake(record, *ply, &record.review[*ply])
            }
        }
    }

    pub(super) fn place(&self) -> Option<PathPlace> {
        match *self {
            Self::Lesson(_, place) => Some(place),
            Self::Puzzle(_, place) => place,
            Self::Problem { .. } | Self::Mistake { .. } => None,
        }
    }

    pub(super) fn attempt(&self) -> Option<&ActivePuzzleAttempt> {
        match self {
            Self::Puzzle(attempt, _) => Some(attempt),
            _ => None,
        }
    }

    /// The code of the step that is finished by solving this exercise.
    pub(super) fn finished_step_code(&self) -> Option<String> {
        match (self.place(), self.attempt().map(|attempt| &attempt.choice)) {
            (Some(place), _) => place.is_last_of_step().then(|| place.step.code.into()),
            (_, Some(PuzzleChoice::Daily(kind, now))) => Some(daily_step_code(*kind, now.date())),
            _ => None,
        }
    }

    /// A puzzle that is skipped does not count towards its set.
    pub(super) fn next(&self, is_solved: bool, context: AppContext) -> Option<Self> {
        match self {
            Self::Lesson(_, place) => Self::path_place(place.next(context)?, context),
            Self::Puzzle(_, Some(place)) if is_solved => {
                Self::path_place(place.next(context)?, context)
            }
            Self::Puzzle(attempt, place) => {
                let choice = match &attempt.choice {
                    PuzzleChoice::Daily(kind, _) => PuzzleChoice::Rated(kind.default_rule(), None),
                    same => same.clone(),
                };
                Self::puzzle(choice, *place, context)
            }
            Self::Problem {
                games,
                indices,
                place,
                ..
            } => Self::problem(games.clone(), indices.clone(), place + 1),
            Self::Mistake {
                record,
                later,
                on_try,
                ..
            } => Self::first_mistake(record.clone(), later, on_try.clone()),
        }
    }
}
