//! The side panel: the task, feedback on the last attempt, and the buttons.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::heading;
use super::source::ExerciseSource;
use super::state::{Message, PracticeScreen};
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, filled_container, thin_border};
use crate::coach::ExerciseState::{AwaitingMove, Checking, Solved, Wrong};
use crate::coach::HintLevel;
use crate::players::PuzzleChoice;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a PracticeScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let ui = context.ui;
    // The feedback goes first, so that a small window scrolls the task away instead.
    let is_solved = *screen.exercise.state() == Solved;
    let task = (!is_solved).then(|| task_card(screen, ui));
    let cards = column![feedback_card(screen, context), task].spacing(8);
    let panel = column![
        heading::view(screen, context),
        ui.scrollable(cards).height(Fill),
        (screen.line.as_ref()).map(|line| line.view(ui, Message::StepLine)),
        buttons(screen, context)
    ];
    panel.spacing(8).width(Fill).into()
}

fn task_card<'a>(screen: &PracticeScreen, ui: Ui) -> Element<'a, Message> {
    let mover = screen.exercise.start_position().to_move();
    let color = ui.name("color", mover);
    let task = match &screen.source {
        ExerciseSource::Lesson(task, _) => ui.language.lesson_task_text(task),
        ExerciseSource::Puzzle(attempt, _) => ui.language.puzzle_task_text(&attempt.puzzle),
        ExerciseSource::Problem { problem, .. } => ui.language.problem_task(problem),
        ExerciseSource::Mistake { ply, .. } => {
            say!(ui, "task-do-better", color = &color, number = ply + 1)
        }
    };
    let rule = ui.name("variant", screen.rule());
    let missed = screen.source.attempt().filter(|it| it.is_missed_win);
    let side = ui.body(say!(ui, "you-play", color));
    let lines = column![
        row![ui.stone_icon(mover, 20.0), side]
            .spacing(8)
            .align_y(Center),
        ui.body(task).size(14),
        missed.map(|_| ui.small(say!(ui, "from-your-game", rule))),
    ];
    ui.card(lines.spacing(8)).padding(12).width(Fill).into()
}

fn feedback_card<'a>(screen: &PracticeScreen, context: AppContext) -> Option<Element<'a, Message>> {
    let (ui, p) = (context.ui, context.ui.palette);
    let (icon, (title, text)) = match screen.exercise.state() {
        Checking(_) => {
            let error = screen.judge_job.as_ref()?.error()?;
            return Some(ui.error_with_retry(error, Message::RetryJudging).into());
        }
        AwaitingMove => match hint_text(screen, ui) {
            Some(hint) => (Icon::Hint, ("hint", hint)),
            None if screen.exercise.has_progress() => {
                (Icon::Check, ("right", say!(ui, "keep-going")))
            }
            None => return None,
        },
        Wrong(line, _) => {
            let mover = screen.exercise.start_position().to_move();
            let text = match (screen.refutation(), &screen.source) {
                (Some(why), _) => ui.language.losing_move_warning(why.reason, mover),
                (None, ExerciseSource::Mistake { .. }) => {
                    say!(
                        ui,
                        "there-is-better",
                        score = line.score.localize(ui.language)
                    )
                }
                (None, _) => lesson_tip(screen, ui).unwrap_or_else(|| say!(ui, "look-again")),
            };
            (Icon::Warning, ("not-this", text))
        }
        Solved => (Icon::Check, solved_title_and_text(screen, context)),
    };
    let (text_color, background) = match icon {
        Icon::Warning => (p.warning, p.surface),
        _ => (p.accent, p.selected),
    };
    let title = ui.body(say!(ui, title)).color(text_color);
    let title = row![ui.icon(icon, 18.0, text_color), title].spacing(6);
    let lines = column![title.align_y(Center), ui.body(text).size(14)];
    let card = filled_container(lines.spacing(4), background, thin_border(text_color, 10.0));
    Some(card.padding(12).width(Fill).into())
}

fn hint_text(screen: &PracticeScreen, ui: Ui) -> Option<String> {
    let kind = screen.exercise.hint_kind()?;
    Some(match screen.exercise.revealed_answer(HintLevel::Point) {
        Some(line) => say!(
            ui,
            "tip-point",
            point = ui.language.move_text(line.moves[0])
        ),
        None => lesson_tip(screen, ui).unwrap_or_else(|| ui.name("tip", kind)),
    })
}

/// What a lesson's first move must do.
fn lesson_tip(screen: &PracticeScreen, ui: Ui) -> Option<String> {
    let goal = screen
        .lesson_goal()
        .filter(|_| !screen.exercise.has_progress());
    ui.language.lesson_goal_tip(goal?)
}

/// The key of the title, and the text.
fn solved_title_and_text(screen: &PracticeScreen, context: AppContext) -> (&'static str, String) {
    let ui = context.ui;
    match (&screen.source, screen.source.place()) {
        (_, Some(place)) if place.is_last_of_step() => {
            ("lesson-finished", ui.language.path_step_summary(place.step))
        }
        (ExerciseSource::Lesson(..), _) => ("right", say!(ui, "try-another")),
        (ExerciseSource::Puzzle(attempt, _), _) => {
            let mut text = ui.name("theme", attempt.puzzle.theme);
            if let PuzzleChoice::Daily(..) = attempt.choice {
                text = format!("{text}\n{}", say!(ui, "daily-tomorrow"));
            }
            ("solved-it", text)
        }
        (ExerciseSource::Problem { .. }, _) => ("solved-it", String::new()),
        (ExerciseSource::Mistake { .. }, _) => ("right", say!(ui, "good-enough")),
    }
}

fn buttons<'a>(screen: &PracticeScreen, context: AppContext) -> Column<'a, Message> {
    let (ui, exercise, source) = (context.ui, &screen.exercise, &screen.source);
    let button = |key, kind, message| ui.wide_button(say!(ui, key), kind, message);
    let main = match (exercise.state(), exercise.next_hint_level()) {
        (Solved, _) => button(next_key(source, context), Primary, Some(Message::Next)),
        (Wrong(..), _) => button("take-it-back", Primary, Some(Message::TakeBack)),
        (_, Some(HintLevel::Point)) => button("show-where", Plain, Some(Message::Hint)),
        (_, Some(HintLevel::Solution)) => button("show-the-solution", Plain, Some(Message::Hint)),
        (_, level) => button("hint", Plain, level.map(|_| Message::Hint)),
    };
    let second = match (source, exercise.state()) {
        (ExerciseSource::Lesson(..), _) | (ExerciseSource::Mistake { .. }, Solved) => None,
        (_, Solved) => Some(button("study-puzzle", Plain, Some(Message::Study))),
        _ => Some(button("skip", Plain, Some(Message::Next))),
    };
    let leave = match source.place() {
        Some(_) => button("all-lessons", Plain, Some(Message::ShowLessons)),
        None => button("close", Plain, Some(Message::Close)),
    };
    column![main, row![second, leave].spacing(8)].spacing(8)
}

fn next_key(source: &ExerciseSource, context: AppContext) -> &'static str {
    match (source, source.place()) {
        (_, Some(place)) if place.next(context).is_none() => "finish-lessons",
        (_, Some(place)) if place.is_last_of_step() => "next-lesson",
        (ExerciseSource::Lesson(..), _) => "next-part",
        (ExerciseSource::Problem { indices, place, .. }, _) if place + 1 == indices.len() => {
            "close"
        }
        (ExerciseSource::Puzzle(..) | ExerciseSource::Problem { .. }, _) => "next-puzzle",
        (ExerciseSource::Mistake { later, .. }, _) if later.is_empty() => "back-to-the-review",
        (ExerciseSource::Mistake { .. }, _) => "next-mistake",
    }
}
