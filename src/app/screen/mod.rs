//! The screens: the game, and those that can lie above it.

mod drill;
mod file_commands;
mod game;
mod lessons;
mod plot;
mod practice;
mod statistics;
mod study;

use std::path::Path;

use iced::Element;

use super::action::{Action, LayerInput, ScreenRequest};
use super::layer::{AppContext, Layer, layer_enum};
use crate::players::PuzzleChoice;
use crate::rules::Rule;
use crate::session::Outbox;
use drill::DrillScreen;
pub use game::{GameMessage, GameScreen};
use lessons::LessonsScreen;
use practice::{ExerciseSource, PracticeScreen};
use statistics::StatisticsScreen;
pub use study::StudyScreen;

layer_enum!(Screen, ScreenMessage {
    Study(StudyScreen),
    Lessons(LessonsScreen),
    Practice(PracticeScreen),
    Drill(DrillScreen),
    Statistics(StatisticsScreen),
});

impl Screen {
    /// `None` if there is nothing to practise.
    pub fn new(
        request: ScreenRequest,
        context: AppContext,
        outbox: Outbox<ScreenMessage>,
    ) -> Option<Self> {
        let source = match request {
            ScreenRequest::Study(request) => {
                let outbox = outbox.map(ScreenMessage::Study);
                return Some(Self::Study(StudyScreen::new(
                    *request,
                    &context.session.home,
                    outbox,
                )));
            }
            ScreenRequest::Statistics => {
                return Some(Self::Statistics(StatisticsScreen::new(context)));
            }
            ScreenRequest::Lessons(rule) => {
                return Some(Self::Lessons(LessonsScreen::new(rule.kind())));
            }
            ScreenRequest::Drill(drill, player) => {
                return Some(Self::Drill(DrillScreen::new(drill, player)));
            }
            ScreenRequest::Problems(games, indices) => ExerciseSource::problem(games, indices, 0)?,
            ScreenRequest::PathStep(step) => ExerciseSource::path_step(step, context)?,
            ScreenRequest::Puzzle(rule) => {
                ExerciseSource::puzzle(PuzzleChoice::Rated(rule, None), None, context)?
            }
            ScreenRequest::DailyPuzzle(kind) => ExerciseSource::daily_puzzle(kind, context)?,
            ScreenRequest::RetryMistakes(record, plies, on_try) => {
                ExerciseSource::first_mistake(record, &plies, on_try)?
            }
        };
        let outbox = outbox.map(ScreenMessage::Practice);
        Some(Self::Practice(PracticeScreen::new(source, outbox)))
    }

    /// The rule and the file of its board, if it has one.
    pub fn rule_and_file(&self) -> Option<(Rule, Option<&Path>)> {
        match self {
            Self::Study(screen) => Some((screen.rule(), screen.file())),
            Self::Lessons(screen) => Some((screen.kind.default_rule(), None)),
            Self::Practice(screen) => Some((screen.rule(), None)),
            Self::Drill(screen) => Some((screen.rule(), None)),
            Self::Statistics(_) => None,
        }
    }
}
