//! Beside the board: what is asked, and how it has gone.

use iced::widget::{Column, column, row, space};
use iced::{Center, Element, Fill};

use super::state::{ExerciseSource, Message, PracticeScreen};
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_box, thin_border};
use crate::coach::{ExerciseState, HintLevel, Lesson, PuzzleTheme};
use crate::players::PuzzleAttempt;
use crate::rules::{Coded, Rule};
use crate::text::{Localize, say};

pub fn view(screen: &PracticeScreen, look: Ui) -> Element<'_, Message> {
    let mover = screen.exercise.start().to_move();
    let color = look.name("color", mover);
    let (heading, task) = match &screen.source {
        &ExerciseSource::Lesson(lesson) => (
            lesson_heading(lesson, look),
            look.name("lesson-task", lesson),
        ),
        ExerciseSource::Puzzle(attempt) => {
            let key = if attempt.puzzle.theme == PuzzleTheme::Defence {
                "task-defend"
            } else {
                "task-win"
            };
            (
                puzzle_heading(attempt, look),
                say!(look, key, color = &color),
            )
        }
        ExerciseSource::Mistake { ply, later, .. } => {
            let left = look.small(say!(look, "mistakes-left", count = later.len()));
            (
                column![look.title(say!(look, "try-again")), left],
                say!(look, "task-do-better", color = &color, number = ply + 1),
            )
        }
    };
    let task = column![
        row![
            look.stone_icon(mover, 20.0),
            look.body(say!(look, "you-play", color = &color))
        ]
        .spacing(8)
        .align_y(Center),
        look.body(task).size(14),
    ];
    let task = look
        .card(look.scrollable(task.spacing(8).padding([0, 12])))
        .padding([12, 0])
        .width(Fill)
        .height(Fill);
    column![
        heading.spacing(6),
        task,
        feedback_card(screen, look),
        buttons(screen, look)
    ]
    .spacing(8)
    .width(Fill)
    .into()
}

fn lesson_heading<'a>(lesson: Lesson, look: Ui) -> Column<'a, Message> {
    let turn =
        |icon, label, by| look.icon_button(icon, label, lesson.offset_by(by).map(Message::Lesson));
    let place = say!(
        look,
        "lesson-number",
        number = lesson.index() + 1,
        all = Lesson::all().count()
    );
    column![
        row![
            look.small(place),
            space::horizontal(),
            turn(Icon::Left, "previous", -1),
            turn(Icon::Right, "next", 1)
        ]
        .align_y(Center),
        look.title(look.name("lesson", lesson)),
    ]
}

fn puzzle_heading<'a>(attempt: &PuzzleAttempt, look: Ui) -> Column<'a, Message> {
    let rules = [
        (Rule::Freestyle, "puzzles-gomoku"),
        (Rule::Renju, "puzzles-renju"),
        (Rule::Watermelon, "puzzles-watermelon"),
    ];
    let (before, now) = (attempt.rating_before.value(), attempt.rating.value());
    let ink = if now > before {
        look.palette.accent
    } else {
        look.palette.warning
    };
    let change = (now != before).then(|| {
        look.body(format!("{:+}", now - before).replace('-', "−"))
            .size(14)
            .color(ink)
    });
    let about = match attempt.is_missed_win {
        true => say!(
            look,
            "from-your-game",
            rule = look.name("variant", attempt.puzzle.start.rule())
        ),
        false => say!(look, "difficulty", rating = attempt.puzzle.difficulty),
    };
    column![
        look.title(say!(look, "puzzles")),
        look.segmented(
            rules.map(|(rule, key)| (rule, say!(look, key))),
            attempt.puzzle.start.rule().puzzle_rule(),
            Message::Puzzles
        ),
        row![
            look.body(ellipsize(attempt.player.as_str(), 16))
                .size(14)
                .width(Fill),
            change,
            look.body(now).size(18)
        ]
        .spacing(8)
        .align_y(Center),
        look.small(about),
    ]
}

fn feedback_card<'a>(screen: &PracticeScreen, look: Ui) -> Option<Element<'a, Message>> {
    let (exercise, p) = (&screen.exercise, look.palette);
    let (icon, title, words) = match (exercise.state(), &screen.source) {
        (ExerciseState::Checking(_), _) => {
            return Some(
                look.error_with_retry(screen.judge_job.as_ref()?.error()?, Message::RetryJudging)
                    .into(),
            );
        }
        (ExerciseState::AwaitingMove, _) if exercise.hint_kind().is_some() => {
            (Icon::Hint, "hint", look.name("tip", exercise.hint_kind()?))
        }
        (ExerciseState::AwaitingMove, _) if exercise.is_under_way() => {
            (Icon::Check, "right", say!(look, "keep-going"))
        }
        (ExerciseState::AwaitingMove, _) => return None,
        (ExerciseState::Wrong(_, Some(why)), _) => (
            Icon::Warning,
            "not-this",
            look.language
                .move_warning(why.reason, exercise.start().to_move()),
        ),
        (ExerciseState::Wrong(line, None), ExerciseSource::Mistake { .. }) => (
            Icon::Warning,
            "not-this",
            say!(
                look,
                "there-is-better",
                score = line.score.localize(look.language)
            ),
        ),
        (ExerciseState::Wrong(..), _) => (Icon::Warning, "not-this", say!(look, "look-again")),
        (ExerciseState::Solved, &ExerciseSource::Lesson(lesson)) => {
            (Icon::Check, "right", look.name("lesson-done", lesson))
        }
        (ExerciseState::Solved, ExerciseSource::Puzzle(attempt)) => (
            Icon::Check,
            "solved-it",
            look.name("theme", attempt.puzzle.theme),
        ),
        (ExerciseState::Solved, ExerciseSource::Mistake { .. }) => {
            (Icon::Check, "right", say!(look, "good-enough"))
        }
    };
    let (ink, ground) = if icon == Icon::Warning {
        (p.warning, p.surface)
    } else {
        (p.accent, p.selected)
    };
    let title = row![
        look.icon(icon, 18.0, ink),
        look.body(say!(look, title)).color(ink)
    ]
    .spacing(6)
    .align_y(Center);
    Some(
        filled_box(
            column![title, look.body(words).size(14)].spacing(4),
            ground,
            thin_border(ink, 10.0),
        )
        .padding(12)
        .width(Fill)
        .into(),
    )
}

fn buttons<'a>(screen: &PracticeScreen, look: Ui) -> Element<'a, Message> {
    let (exercise, next) = (&screen.exercise, Message::Next);
    let onward = match &screen.source {
        ExerciseSource::Lesson(lesson) if lesson.offset_by(1).is_none() => "start-playing",
        ExerciseSource::Lesson(_) => "next-lesson",
        ExerciseSource::Puzzle(_) => "next-puzzle",
        ExerciseSource::Mistake { later, .. } if later.is_empty() => "back-to-the-review",
        ExerciseSource::Mistake { .. } => "next-mistake",
    };
    let main = match exercise.state() {
        ExerciseState::Solved => {
            look.wide_button(say!(look, onward), ButtonKind::Primary, next.clone())
        }
        ExerciseState::Wrong(..) => look.wide_button(
            say!(look, "take-it-back"),
            ButtonKind::Primary,
            Message::TakeBack,
        ),
        ExerciseState::AwaitingMove | ExerciseState::Checking(_) => {
            let key = match exercise.next_hint_level() {
                Some(HintLevel::Point) => "show-where",
                Some(HintLevel::Solution) => "show-the-solution",
                _ => "hint",
            };
            look.wide_button(
                say!(look, key),
                ButtonKind::Plain,
                exercise.next_hint_level().map(|_| Message::Hint),
            )
        }
    };
    let skip = (*exercise.state() != ExerciseState::Solved)
        .then(|| look.wide_button(say!(look, "skip"), ButtonKind::Plain, next));
    let close = look.wide_button(say!(look, "close"), ButtonKind::Plain, Message::Close);
    column![main, row![skip, close].spacing(8)]
        .spacing(8)
        .into()
}
