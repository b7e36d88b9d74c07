//! Beside the path: whose it is, the way on, and the puzzle of the day.

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill};
use jiff::ZonedDateTime;

use super::message::Message;
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::player_picker;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::Ui;
use crate::coach::PathStep;
use crate::players::{PathProgress, daily_step_code};
use crate::rules::GameKind;
use crate::text::say;

const WIDTH: f32 = 236.0;
const PADDING: f32 = 12.0;

pub fn view<'a>(
    kind: GameKind,
    progress: PathProgress,
    context: AppContext<'a>,
) -> Element<'a, Message> {
    let ui = context.ui;
    let link = |icon, key, message| {
        let icon = ui.icon(icon, 16.0, ui.palette.muted);
        let content = row![icon, ui.body(say!(ui, key)).size(14)].spacing(6);
        let content = container(content.align_y(Center)).center_y(34);
        ui.row_button(content.width(Fill).padding([0, 8]), message)
    };
    let list = column![
        link(Icon::Left, "back-to-the-game", Message::Close),
        player_picker::narrow_view(context).map(Message::Command),
        next_step_card(kind, progress, ui),
        daily_card(kind, progress, context),
        link(
            Icon::File,
            "rules-and-keys",
            Message::Command(Command::ShowRules)
        ),
    ];
    ui.scrollable(list.spacing(8).padding([14.0, PADDING]))
        .width(WIDTH)
        .into()
}

fn next_step_card<'a>(kind: GameKind, progress: PathProgress, ui: Ui) -> Element<'a, Message> {
    let steps = PathStep::all(kind);
    let all = steps.clone().count();
    let done = steps.filter(|step| progress.is_done(step.code)).count();
    let (title, key) = match progress.next_step(kind) {
        Some(step) if done == 0 => (ui.language.path_step_name(step), "start-lessons"),
        Some(step) => (ui.language.path_step_name(step), "next-lesson"),
        None => (say!(ui, "lessons-finished"), "start-playing"),
    };
    let lines = column![
        ui.body(title).size(18),
        ui.progress_bar(done as f32 / all as f32, WIDTH - 4.0 * PADDING),
        ui.small(say!(ui, "lessons-progress", done, all)),
        ui.wide_button(say!(ui, key), Primary, Message::GoOn),
    ];
    ui.card(lines.spacing(8)).padding(PADDING).into()
}

fn daily_card<'a>(
    kind: GameKind,
    progress: PathProgress,
    context: AppContext,
) -> Element<'a, Message> {
    let (ui, p, now) = (context.ui, context.ui.palette, ZonedDateTime::now());
    let history = context.session.history.contents.puzzle_history();
    let days = history.streak_days(&context.current_player(), &now);
    let with_icon = |icon, color, words| {
        let words = ui.body(words).size(14);
        row![ui.icon(icon, 20.0, color), words]
            .spacing(8)
            .align_y(Center)
    };
    let flame = if days > 0 { p.warning } else { p.muted };
    let streak = with_icon(Icon::Flame, flame, say!(ui, "practice-streak", days));
    let button = |key, message| ui.wide_button(say!(ui, key), Plain, message);
    let lines = match progress.is_done(&daily_step_code(kind, now.date())) {
        true => column![
            streak,
            with_icon(Icon::Check, p.accent, say!(ui, "daily-solved")),
            button("more-puzzles", Message::Puzzles)
        ],
        false => column![streak, button("daily-puzzle", Message::DailyPuzzle)],
    };
    ui.card(lines.spacing(8)).padding(PADDING).into()
}
