//! How hard the strongest players think, and the other engines that the user has added.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use iced::futures::channel::oneshot;
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill, Task};

use super::{Dialog, Purpose, Question, frame, only_close};
use crate::app::look::{Look, Weight, shortened};
use crate::app::model::{self, Model};
use crate::app::paint::Icon;
use crate::gomocup::{Blunder, Program};
use crate::play::Effort;
use crate::record::{Name, printable};
use crate::store::Settings;
use crate::text::say;

const TIMES: [u64; 12] = [
    200, 500, 1_000, 2_000, 3_000, 5_000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000,
];
/// A longer list scrolls.
const LIST_HEIGHT: f32 = 200.0;

pub struct Engines {
    effort: Effort,
    programs: BTreeMap<Name, PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Effort(Effort),
    Add,
    Auditioned(Program, Result<(), Blunder>),
    Remove(Name),
}

impl Engines {
    pub fn of(settings: &Settings) -> Self {
        Self {
            effort: settings.effort,
            programs: settings.engines.clone(),
        }
    }

    pub fn view(&self, look: Look) -> Element<'_, super::Message> {
        let list: Element<_> = match self.programs.is_empty() {
            true => look.small(say!(look, "no-engines")).into(),
            false => {
                let lines = self
                    .programs
                    .iter()
                    .map(|(name, path)| entry(name, path, look));
                container(look.scroller(Column::with_children(lines).spacing(6).padding([0, 12])))
                    .max_height(LIST_HEIGHT)
                    .into()
            }
        };
        let body = column![
            self.effort(look),
            look.small(say!(look, "effort-note")),
            look.divider(),
            look.body(say!(look, "other-engines")),
            list,
        ];
        let add = look.button(
            say!(look, "add-engine"),
            Weight::Plain,
            super::Message::Engines(Message::Add),
        );
        let body = Element::from(body.spacing(10)).map(super::Message::Engines);
        frame(
            say!(look, "engines-title"),
            body,
            row![add, only_close(look)],
            520.0,
            look,
        )
    }

    fn effort(&self, look: Look) -> Column<'_, Message> {
        let effort @ Effort { time, threads } = self.effort;
        let mut times = TIMES.into_iter().map(Duration::from_millis);
        let with_time = |time| Message::Effort(Effort { time, ..effort });
        let (less, more) = (
            times.clone().rfind(|&step| step < time),
            times.find(|&step| step > time),
        );
        let seconds = say!(look, "seconds", count = time.as_secs_f32().to_string());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let with_threads = |threads| Message::Effort(Effort { threads, ..effort });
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
}

fn entry<'a>(name: &Name, path: &Path, look: Look) -> Element<'a, Message> {
    let words = column![
        look.body(shortened(name.as_str(), 40)),
        look.small(printable(&path.to_string_lossy()))
            .wrapping(Wrapping::Glyph),
    ];
    let remove = look.icon_button(
        Icon::Bin,
        "remove-engine",
        Some(Message::Remove(name.clone())),
    );
    row![words.width(Fill), remove]
        .spacing(8)
        .align_y(Center)
        .into()
}

pub fn waiting<'a>(program: &Program, look: Look) -> Element<'a, super::Message> {
    let words = say!(
        look,
        "auditioning",
        name = shortened(program.name().as_str(), 30)
    );
    let cancel = look.button(say!(look, "cancel"), Weight::Plain, super::Message::Close);
    frame(
        say!(look, "add-engine-title"),
        look.body(words),
        row![space::horizontal(), cancel],
        460.0,
        look,
    )
}

impl Model {
    /// Starts a program, to see whether it is an engine before it is added.
    pub fn audition(&mut self, path: &Path) -> Task<model::Message> {
        let program = Program(std::path::absolute(path).unwrap_or_else(|_| path.into()));
        self.dialogs.push(Dialog::Audition(program.clone()));
        let (sender, verdict) = oneshot::channel();
        std::thread::spawn(move || {
            sender
                .send(Message::Auditioned(program.clone(), program.audition()))
                .ok()
        });
        Task::future(async { verdict.await.ok() }).and_then(|message| {
            Task::done(model::Message::Dialog(super::Message::Engines(message)))
        })
    }

    pub(super) fn update_engines(&mut self, message: Message) -> Task<model::Message> {
        let mut added = None;
        match message {
            Message::Add => return self.choose_a_file(Purpose::Engine),
            Message::Effort(effort) => self.prefer(|settings| settings.effort = effort),
            Message::Remove(name) => self.prefer(|settings| drop(settings.engines.remove(&name))),
            Message::Auditioned(program, verdict) => {
                let is_awaited = |dialog: &mut Dialog| matches!(dialog, Dialog::Audition(tried) if *tried == program);
                if self.dialogs.pop_if(is_awaited).is_some() {
                    added = self.admit(&program, verdict);
                }
            }
        }
        for dialog in &mut self.dialogs {
            match dialog {
                Dialog::Engines(engines) => *engines = Engines::of(&self.preferences.settings),
                Dialog::Start(start) => {
                    start.take_engines(&self.preferences.settings, added.clone())
                }
                _ => {}
            }
        }
        Task::none()
    }

    fn admit(&mut self, program: &Program, verdict: Result<(), Blunder>) -> Option<Name> {
        let language = self.preferences.language();
        if let Err(blunder) = verdict {
            let cause = language.blunder(&program.name(), &blunder);
            self.dialogs.push(Dialog::Question(Question::notice(
                say!(language, "not-an-engine"),
                cause,
            )));
            return None;
        }
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Picker(_)));
        let name = self
            .preferences
            .settings
            .engine_name(&program.name(), &program.0);
        self.prefer(|settings| settings.engines.extend([(name.clone(), program.0.clone())]));
        Some(name)
    }
}
