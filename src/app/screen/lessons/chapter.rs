//! One chapter of the path: its steps as a row of joined circles.

use iced::widget::{Row, column, container, row, space};
use iced::{Border, Center, Color, Element, Fill};

use super::message::Message;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::Flat;
use crate::app::widgets::{Ui, filled_container, thin_border};
use crate::coach::{PathChapter, PathStep};
use crate::players::PathProgress;
use crate::text::say;

const CIRCLE_SIZE: f32 = 38.0;

pub fn view<'a>(
    chapter: &'static PathChapter,
    progress: PathProgress,
    next: Option<&PathStep>,
    ui: Ui,
) -> Element<'a, Message> {
    let (steps, p) = (chapter.steps, ui.palette);
    let is_done = |index: usize| progress.is_done(steps[index].code);
    // The line that leads to the step at `index`.
    let line = |index: usize| {
        let color = match index {
            _ if index == 0 || index == steps.len() => Color::TRANSPARENT,
            _ if is_done(index - 1) => p.accent,
            _ => p.border,
        };
        let line = filled_container(space(), color, Border::default());
        line.width(Fill).height(2)
    };
    let button = |(index, step): (usize, &'static PathStep)| {
        let is_next = Some(step) == next;
        let circle = circle(step, is_done(index), is_next, ui);
        let name = ui.small(ui.language.path_step_name(step)).center();
        let name = name.color(if is_next { p.accent } else { p.text });
        let content = column![
            row![line(index), circle, line(index + 1)].align_y(Center),
            container(name).padding([0, 2]).center_x(Fill)
        ];
        let button = ui.unfocusable_button(content.spacing(4).padding([6, 0]), Flat, None);
        ui.with_tab_stop(button.width(Fill), Some(Message::Open(step)))
    };
    let done = (0..steps.len()).filter(|&index| is_done(index)).count();
    let title = row![
        ui.body(ui.language.path_chapter_name(chapter)).width(Fill),
        ui.small(say!(ui, "chapter-progress", done, all = steps.len()))
    ];
    let buttons = Row::with_children(steps.iter().enumerate().map(button));
    let content = column![title.align_y(Center).padding([0, 8]), buttons];
    ui.card(content.spacing(2)).padding([10, 6]).into()
}

/// A tick if the step is done, and otherwise its number.
fn circle<'a>(step: &PathStep, is_done: bool, is_next: bool, ui: Ui) -> Element<'a, Message> {
    let p = ui.palette;
    let number = |color| ui.body(step.number()).color(color).into();
    let (content, background, line, width): (Element<'a, Message>, _, _, _) = match is_done {
        true => (
            ui.icon(Icon::Check, 20.0, p.on_accent),
            p.accent,
            p.accent,
            1,
        ),
        false if is_next => (number(p.accent), p.selected, p.accent, 3),
        false => (number(p.muted), p.sunken, p.border, 1),
    };
    let border = thin_border(line, CIRCLE_SIZE / 2.0).width(width);
    filled_container(content, background, border)
        .center(CIRCLE_SIZE)
        .into()
}
