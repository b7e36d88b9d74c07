//! The side panel: the task, and feedback on the last attempt.

use iced::widget::{Column, column, row, space};
use iced::{Center, Element, Fill};

use super::state::{ExerciseSource, Message, PracticeScreen};
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize, filled_container, thin_border};
use crate::coach::{ExerciseState, HintLevel, Lesson, PuzzleTheme};
use crate::players::ActivePuzzleAttempt;
use crate::rules::{Coded, Rule};
use crate::text::{Localize, say};

pub fn view(screen: &PracticeScreen, ui: Ui) -> Element<'_, Message> {
    let mover = screen.exercise.start_position().to_move();
    let color = ui.name("color", mover);
    let (heading, task) = match &screen.source {
        &ExerciseSource::Lesson(lesson) => {
            (lesson_heading(lesson, ui), ui.name("lesson-task", lesson))
        }
        ExerciseSource::Puzzle(attempt) => {
            let key = match attempt.puzzle.theme {
                PuzzleTheme::Defence => "task-defend",
                _ => "task-win",
            };
            (puzzle_heading(attempt, ui), say!(ui, key, color = &color))
        }
        ExerciseSource::Mistake { ply, later, .. } => {
            let left = ui.small(say!(ui, "mistakes-left", count = later.len()));
            let task = say!(ui, "task-do-better", color = &color, number = ply + 1);
            (column![ui.title(say!(ui, "try-again")), left], task)
        }
    };
    let side = ui.body(say!(ui, "you-play", color = &color));
    let side = row![ui.stone_icon(mover, 20.0), side].spacing(8);
    let task = column![side.align_y(Center), ui.body(task).size(14)];
    let task = ui.card(ui.scrollable(task.spacing(8).padding([0, 12])));
    let panel = column![
        heading.spacing(6),
        task.padding([12, 0]).width(Fill).height(Fill),
        feedback_card(screen, ui),
        buttons(screen, ui)
    ];
    panel.spacing(8).width(Fill).into()
}

fn lesson_heading<'a>(lesson: Lesson, ui: Ui) -> Column<'a, Message> {
    let step =
        |icon, label, by| ui.icon_button(icon, label, lesson.offset_by(by).map(Message::Lesson));
    let (number, all) = (lesson.index() + 1, Lesson::all().count());
    let pager = row![
        ui.small(say!(ui, "lesson-number", number = number, all = all)),
        space::horizontal(),
        step(Icon::Left, "previous", -1),
        step(Icon::Right, "next", 1)
    ];
    column![pager.align_y(Center), ui.title(ui.name("lesson", lesson))]
}

fn puzzle_heading<'a>(attempt: &ActivePuzzleAttempt, ui: Ui) -> Column<'a, Message> {
    let rules = [
        (Rule::Freestyle, "puzzles-gomoku"),
        (Rule::Renju, "puzzles-renju"),
        (Rule::Watermelon, "puzzles-watermelon"),
    ];
    let rules = rules.map(|(rule, key)| (rule, say!(ui, key)));
    let (p, rule) = (ui.palette, attempt.puzzle.start.rule());
    let (before, now) = (attempt.rating_before.value(), attempt.rating.value());
    let text_color = if now > before { p.accent } else { p.warning };
    let change = format!("{:+}", now - before).replace('-', "−");
    let change = (now != before).then(|| ui.body(change).size(14).color(text_color));
    let name = ui.body(ellipsize(attempt.player.as_str(), 16)).size(14);
    let rating = row![name.width(Fill), change, ui.body(now).size(18)];
    let about = match attempt.is_missed_win {
        true => say!(ui, "from-your-game", rule = ui.name("variant", rule)),
        false => say!(ui, "difficulty", rating = attempt.puzzle.difficulty),
    };
    column![
        ui.title(say!(ui, "puzzles")),
        ui.segmented_control(rules, rule.puzzle_set_rule(), Message::Puzzles),
        rating.spacing(8).align_y(Center),
        ui.small(about),
    ]
}

fn feedback_card<'a>(screen: &PracticeScreen, ui: Ui) -> Option<Element<'a, Message>> {
    let (exercise, p, language) = (&screen.exercise, ui.palette, ui.language);
    let (icon, title, text) = match exercise.state() {
        ExerciseState::Checking(_) => {
            let error = screen.judge_job.as_ref()?.error()?;
            return Some(ui.error_with_retry(error, Message::RetryJudging).into());
        }
        ExerciseState::AwaitingMove => match exercise.hint_kind() {
            Some(kind) => (Icon::Hint, "hint", ui.name("tip", kind)),
            None if exercise.has_progress() => (Icon::Check, "right", say!(ui, "keep-going")),
            None => return None,
        },
        ExerciseState::Wrong(line, why) => {
            let text = match (why, &screen.source) {
                (Some(why), _) => {
                    language.losing_move_warning(why.reason, exercise.start_position().to_move())
                }
                (None, ExerciseSource::Mistake { .. }) => {
                    say!(ui, "there-is-better", score = line.score.localize(language))
                }
                (None, _) => say!(ui, "look-again"),
            };
            (Icon::Warning, "not-this", text)
        }
        ExerciseState::Solved => {
            let (title, text) = match &screen.source {
                &ExerciseSource::Lesson(lesson) => ("right", ui.name("lesson-done", lesson)),
                ExerciseSource::Puzzle(attempt) => {
                    ("solved-it", ui.name("theme", attempt.puzzle.theme))
                }
                ExerciseSource::Mistake { .. } => ("right", say!(ui, "good-enough")),
            };
            (Icon::Check, title, text)
        }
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

fn buttons<'a>(screen: &PracticeScreen, ui: Ui) -> Element<'a, Message> {
    let exercise = &screen.exercise;
    let button = |key, kind, message| ui.wide_button(say!(ui, key), kind, message);
    let next_key = match &screen.source {
        ExerciseSource::Lesson(lesson) if lesson.offset_by(1).is_none() => "start-playing",
        ExerciseSource::Lesson(_) => "next-lesson",
        ExerciseSource::Puzzle(_) => "next-puzzle",
        ExerciseSource::Mistake { later, .. } if later.is_empty() => "back-to-the-review",
        ExerciseSource::Mistake { .. } => "next-mistake",
    };
    let main = match (exercise.state(), exercise.next_hint_level()) {
        (ExerciseState::Solved, _) => button(next_key, Primary, Some(Message::Next)),
        (ExerciseState::Wrong(..), _) => button("take-it-back", Primary, Some(Message::TakeBack)),
        (_, Some(HintLevel::Point)) => button("show-where", Plain, Some(Message::Hint)),
        (_, Some(HintLevel::Solution)) => button("show-the-solution", Plain, Some(Message::Hint)),
        (_, level) => button("hint", Plain, level.map(|_| Message::Hint)),
    };
    let can_skip = *exercise.state() != ExerciseState::Solved;
    let skip = can_skip.then(|| button("skip", Plain, Some(Message::Next)));
    let others = row![skip, button("close", Plain, Some(Message::Close))];
    column![main, others.spacing(8)].spacing(8).into()
}
