//! The screens: the game, and those that can lie above it.

mod document;
mod game;
mod practice;
mod statistics;
mod study;

use std::path::Path;

use iced::Element;

use super::action::{Action, Input, ScreenRequest};
use super::layer::{Context, Layer, layer_enum};
use crate::rules::Rule;
use crate::session::Outbox;
pub use game::{GameMessage, GameScreen};
use practice::{PracticeScreen, Source};
use statistics::StatisticsScreen;
use study::StudyScreen;

layer_enum!(Screen, ScreenMessage {
    Study(StudyScreen),
    Practice(PracticeScreen),
    Statistics(StatisticsScreen),
});

impl Screen {
    /// `None` if there is nothing to practise.
    pub fn new(
        request: ScreenRequest,
        context: Context,
        outbox: Outbox<ScreenMessage>,
    ) -> Option<Self> {
        let source = match request {
            ScreenRequest::Study(request) => {
                return Some(Self::Study(StudyScreen::new(
                    *request,
                    outbox.map(ScreenMessage::Study),
                )));
            }
            ScreenRequest::Statistics => {
                return Some(Self::Statistics(StatisticsScreen::new(context)));
            }
            ScreenRequest::Lesson(lesson) => Source::Lesson(lesson),
            ScreenRequest::Puzzle(rule) => Source::puzzle(rule, context)?,
            ScreenRequest::Mistakes(record, plies, on_try) => {
                Source::mistake(record, &plies, on_try)?
            }
        };
        Some(Self::Practice(PracticeScreen::new(
            source,
            outbox.map(ScreenMessage::Practice),
        )))
    }

    /// The rule and the file of its board, if it has one.
    pub fn subject(&self) -> Option<(Rule, Option<&Path>)> {
        match self {
            Self::Study(screen) => Some((screen.rule(), screen.file())),
            Self::Practice(screen) => Some((screen.rule(), None)),
            Self::Statistics(_) => None,
        }
    }

    pub fn loses_changes_by(&self, action: &Action) -> bool {
        matches!(self, Self::Study(screen) if screen.loses_changes_by(action))
    }
}
