//! How hard the strongest players think, and the other engines that the user has added.

use std::path::Path;
use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::frame::{close_button, dialog_frame, enter_or_escape};
use crate::app::action::{Action, FilePurpose, LayerInput};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize};
use crate::play::MoveBudget;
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
    Effort(MoveBudget),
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
            Message::Effort(effort) => {
                Action::change_settings(move |settings| settings.move_budget = effort)
            }
            Message::Add => Action::ChooseFile(FilePurpose::AddEngine),
            Message::Remove(name) => {
                Action::change_settings(move |settings| drop(settings.engines.remove(&name)))
            }
            Message::Close => Action::Close,
        }]
    }

    fn view<'a>(
        &'a self,
        AppContext { look, settings, .. }: AppContext<'a>,
    ) -> Element<'a, Message> {
        let lines = settings
            .engines
            .iter()
            .map(|(name, path)| engine_row(name, path, look));
        let list: Element<_> = if settings.engines.is_empty() {
            look.small(say!(look, "no-engines")).into()
        } else {
            let lines = Column::with_children(lines).spacing(6).padding([0, 12]);
            container(look.scrollable(lines))
                .max_height(LIST_HEIGHT)
                .into()
        };
        let body = column![
            effort_controls(settings.move_budget, look),
            look.small(say!(look, "effort-note")),
            look.divider(),
            look.body(say!(look, "other-engines")),
            list,
        ];
        let add = look.button(say!(look, "add-engine"), ButtonKind::Plain, Message::Add);
        let buttons = row![add, close_button(Message::Close, look)];
        dialog_frame(
            say!(look, "engines-title"),
            body.spacing(10),
            buttons,
            520.0,
            look,
        )
    }
}

fn effort_controls<'a>(effort: MoveBudget, look: Ui) -> Column<'a, Message> {
    let MoveBudget { time, threads } = effort;
    let mut times = MOVE_TIMES_MS.into_iter().map(Duration::from_millis);
    let with_time = |time| Message::Effort(MoveBudget { time, ..effort });
    let (less, more) = (
        times.clone().rfind(|&step| step < time),
        times.find(|&step| step > time),
    );
    let seconds = say!(look, "seconds", count = time.as_secs_f32().to_string());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let with_threads = |threads| Message::Effort(MoveBudget { threads, ..effort });
    let (fewer, further) = (
        (threads > 1).then(|| threads - 1),
        (threads < cores).then_some(threads + 1),
    );
    let line = |key, stepper| {
        row![
            look.body(say!(look, key)).width(Fill),
            container(stepper).width(200)
        ]
        .align_y(Center)
    };
    column![
        line(
            "time-per-move",
            look.stepper(seconds, less.map(with_time), more.map(with_time))
        ),
        line(
            "threads",
            look.stepper(
                threads.to_string(),
                fewer.map(with_threads),
                further.map(with_threads)
            )
        ),
    ]
    .spacing(8)
}

fn engine_row<'a>(name: &PlayerName, path: &Path, look: Ui) -> Element<'a, Message> {
    let words = column![
        look.body(ellipsize(name.as_str(), 40)),
        look.small(printable(&path.to_string_lossy()))
            .wrapping(Wrapping::Glyph),
    ];
    let remove = look.icon_button(
        Icon::Trash,
        "remove-engine",
        Some(Message::Remove(name.clone())),
    );
    row![words.width(Fill), remove]
        .spacing(8)
        .align_y(Center)
        .into()
}
