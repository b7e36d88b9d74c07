//! Beside the board: what is asked, and how it has gone.

use iced::widget::{Column, column, row, space};
use iced::{Center, Element, Fill};

use super::state::{Message, PracticeScreen, Source};
use crate::app::look::{Look, Weight, boxed, edge, shortened};
use crate::app::paint::Icon;
use crate::coach::{Help, Lesson, Stage, Theme};
use crate::players::PuzzleAttempt;
use crate::rules::{Coded, Rule};
use crate::text::{Worded, say};

pub fn view(screen: &PracticeScreen, look: Look) -> Element<'_, Message> {
    let mover = screen.exercise.start().to_move();
    let color = look.name("color", mover);
    let (heading, task) = match &screen.source {
        &Source::Lesson(lesson) => (
            lesson_heading(lesson, look),
            look.name("lesson-task", lesson),
        ),
        Source::Puzzle(attempt) => {
            let key = if attempt.puzzle.theme == Theme::Defence {
                "task-defend"
            } else {
                "task-win"
            };
            (
                puzzle_heading(attempt, look),
                say!(look, key, color = &color),
            )
        }
        Source::Mistake { ply, later, .. } => {
            let left = look.small(say!(look, "mistakes-left", count = later.len()));
            (
                column![look.title(say!(look, "try-again")), left],
                say!(look, "task-do-better", color = &color, number = ply + 1),
            )
        }
    };
    let task = column![
        row![
            look.stone(mover, 20.0),
            look.body(say!(look, "you-play", color = &color))
        ]
        .spacing(8)
        .align_y(Center),
        look.body(task).size(14),
    ];
    let task = look
        .card(look.scroller(task.spacing(8).padding([0, 12])))
        .padding([12, 0])
        .width(Fill)
        .height(Fill);
    column![
        heading.spacing(6),
        task,
        feedback(screen, look),
        buttons(screen, look)
    ]
    .spacing(8)
    .width(Fill)
    .into()
}

fn lesson_heading<'a>(lesson: Lesson, look: Look) -> Column<'a, Message> {
    let turn =
        |icon, label, by| look.icon_button(icon, label, lesson.step(by).map(Message::Lesson));
    let place = say!(
        look,
        "lesson-number",
        number = lesson.place() + 1,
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

fn puzzle_heading<'a>(attempt: &PuzzleAttempt, look: Look) -> Column<'a, Message> {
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
    let about = match attempt.is_own {
        true => say!(
            look,
            "from-your-game",
            rule = look.name("variant", attempt.puzzle.start.rule())
        ),
        false => say!(look, "difficulty", rating = attempt.puzzle.difficulty),
    };
    column![
        look.title(say!(look, "puzzles")),
        look.segments(
            rules.map(|(rule, key)| (rule, say!(look, key))),
            attempt.puzzle.start.rule().puzzles(),
            Message::Puzzles
        ),
        row![
            look.body(shortened(attempt.player.as_str(), 16))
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

fn feedback<'a>(screen: &PracticeScreen, look: Look) -> Option<Element<'a, Message>> {
    let (exercise, p) = (&screen.exercise, look.palette);
    let (icon, title, words) = match (exercise.stage(), &screen.source) {
        (Stage::Judging(_), _) => {
            return Some(
                look.failure(screen.judging.as_ref()?.error()?, Message::JudgeAgain)
                    .into(),
            );
        }
        (Stage::Asking, _) if exercise.tip().is_some() => {
            (Icon::Hint, "hint", look.name("tip", exercise.tip()?))
        }
        (Stage::Asking, _) if exercise.is_under_way() => {
            (Icon::Check, "right", say!(look, "keep-going"))
        }
        (Stage::Asking, _) => return None,
        (Stage::Wrong(_, Some(why)), _) => (
            Icon::Warning,
            "not-this",
            look.language
                .warning_of(why.reason, exercise.start().to_move()),
        ),
        (Stage::Wrong(line, None), Source::Mistake { .. }) => (
            Icon::Warning,
            "not-this",
            say!(
                look,
                "there-is-better",
                score = line.score.words(look.language)
            ),
        ),
        (Stage::Wrong(..), _) => (Icon::Warning, "not-this", say!(look, "look-again")),
        (Stage::Solved, &Source::Lesson(lesson)) => {
            (Icon::Check, "right", look.name("lesson-done", lesson))
        }
        (Stage::Solved, Source::Puzzle(attempt)) => (
            Icon::Check,
            "solved-it",
            look.name("theme", attempt.puzzle.theme),
        ),
        (Stage::Solved, Source::Mistake { .. }) => {
            (Icon::Check, "right", say!(look, "good-enough"))
        }
    };
    let (ink, ground) = if icon == Icon::Warning {
        (p.warning, p.surface)
    } else {
        (p.accent, p.tint)
    };
    let title = row![
        look.icon(icon, 18.0, ink),
        look.body(say!(look, title)).color(ink)
    ]
    .spacing(6)
    .align_y(Center);
    Some(
        boxed(
            column![title, look.body(words).size(14)].spacing(4),
            ground,
            edge(ink, 10.0),
        )
        .padding(12)
        .width(Fill)
        .into(),
    )
}

fn buttons<'a>(screen: &PracticeScreen, look: Look) -> Element<'a, Message> {
    let (exercise, next) = (&screen.exercise, Message::Next);
    let onward = match &screen.source {
        Source::Lesson(lesson) if lesson.step(1).is_none() => "start-playing",
        Source::Lesson(_) => "next-lesson",
        Source::Puzzle(_) => "next-puzzle",
        Source::Mistake { later, .. } if later.is_empty() => "back-to-the-review",
        Source::Mistake { .. } => "next-mistake",
    };
    let main = match exercise.stage() {
        Stage::Solved => look.wide_button(say!(look, onward), Weight::Primary, next.clone()),
        Stage::Wrong(..) => look.wide_button(
            say!(look, "take-it-back"),
            Weight::Primary,
            Message::TakeBack,
        ),
        Stage::Asking | Stage::Judging(_) => {
            let key = match exercise.next_help() {
                Some(Help::Point) => "show-where",
                Some(Help::Solution) => "show-the-solution",
                _ => "hint",
            };
            look.wide_button(
                say!(look, key),
                Weight::Plain,
                exercise.next_help().map(|_| Message::Help),
            )
        }
    };
    let skip = (*exercise.stage() != Stage::Solved)
        .then(|| look.wide_button(say!(look, "skip"), Weight::Plain, next));
    let close = look.wide_button(say!(look, "close"), Weight::Plain, Message::Close);
    column![main, row![skip, close].spacing(8)]
        .spacing(8)
        .into()
}
