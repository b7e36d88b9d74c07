//! The engines dialog: thinking time, threads, and the external engines that the user has added.

use std::path::Path;
use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, FilePurpose, LayerInput};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Icon;
use crate::app::widgets::{Ui, adjacent_steps, ellipsize};
use crate::play::EngineMoveBudget;
use crate::record::{PlayerName, printable};
use crate::text::say;

const MOVE_TIMES_MS: [u64; 12] = [
    200, 500, 1_000, 2_000, 3_000, 5_000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000,
];
/// A longer list scrolls.
const LIST_HEIGHT: f32 = 200.0;

pub struct EnginesDialog;

#[derive(Clone)]
pub enum Message {
    SetBudget(EngineMoveBudget),
    Add,
    Remove(PlayerName),
    Close,
}

impl Layer for EnginesDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        enter_or_escape(&input, Message::Close, Message::Close)
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        vec![match message {
            Message::SetBudget(budget) => {
                Action::change_settings(move |settings| settings.move_budget = budget)
            }
            Message::Add => Action::ChooseFile(FilePurpose::AddEngine),
            Message::Remove(name) => {
                Action::change_settings(move |settings| drop(settings.engines.remove(&name)))
            }
            Message::Close => Action::Close,
        }]
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let (ui, engines) = (context.ui, &context.settings.engines);
        let list = if engines.is_empty() {
            Element::from(ui.small(say!(ui, "no-engines")))
        } else {
            let rows = engines
                .iter()
                .map(|(name, path)| engine_row(name, path, ui));
            let rows = Column::with_children(rows).spacing(6).padding([0, 12]);
            container(ui.scrollable(rows))
                .max_height(LIST_HEIGHT)
                .into()
        };
        let body = column![
            budget_controls(context.settings.move_budget, ui),
            ui.small(say!(ui, "effort-note")),
            ui.divider(),
            ui.body(say!(ui, "other-engines")),
            list,
        ];
        let add = ui.plain_button("add-engine", Message::Add);
        let buttons = row![add, ui.close_button_row(Message::Close)];
        ui.dialog(say!(ui, "engines-title"), body.spacing(10), buttons, 520.0)
    }
}

fn budget_controls<'a>(budget: EngineMoveBudget, ui: Ui) -> Column<'a, Message> {
    let EngineMoveBudget { time, threads } = budget;
    let seconds = say!(ui, "seconds", count = time.as_secs_f32().to_string());
    let steps = adjacent_steps(&MOVE_TIMES_MS.map(Duration::from_millis), time);
    let set_time = |time| Message::SetBudget(EngineMoveBudget { time, threads });
    let time_stepper = ui.stepper(seconds, steps, set_time);

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let fewer = (threads > 1).then(|| threads - 1);
    let more = (threads < cores).then(|| threads + 1);
    let set_threads = |threads| Message::SetBudget(EngineMoveBudget { time, threads });
    let thread_stepper = ui.stepper(threads.to_string(), [fewer, more], set_threads);

    let rows = [("time-per-move", time_stepper), ("threads", thread_stepper)];
    let rows = rows.map(|(key, stepper)| {
        let (label, stepper) = (ui.body(say!(ui, key)), container(stepper).width(200));
        row![label.width(Fill), stepper].align_y(Center).into()
    });
    Column::with_children(rows).spacing(8)
}

fn engine_row<'a>(name: &PlayerName, path: &Path, ui: Ui) -> Element<'a, Message> {
    let path = ui.small(printable(&path.to_string_lossy()));
    let title = ui.body(ellipsize(name.as_str(), 40));
    let words = column![title, path.wrapping(Wrapping::Glyph)].width(Fill);
    let remove = Some(Message::Remove(name.clone()));
    let remove = ui.icon_button(Icon::Trash, "remove-engine", remove);
    row![words, remove].spacing(8).align_y(Center).into()
}
