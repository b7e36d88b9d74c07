//! One external engine's name, time, threads and memory.

use std::time::Duration;

use iced::widget::{Column, Id, column, container, row};
use iced::{Center, Element, Fill};

use crate::app::action::Action;
use crate::app::layer::AppContext;
use crate::app::widgets::ButtonKind::Primary;
use crate::app::widgets::{Ui, adjacent_steps};
use crate::gomocup::EngineProgram;
use crate::play::EngineMoveBudget;
use crate::record::{PlayerName, Seat};
use crate::rules::{Coded, Color};
use crate::text::say;

pub const NAME_FIELD: Id = Id::new("engine name");
const MOVE_TIMES_MS: [u64; 12] = [
    200, 500, 1_000, 2_000, 3_000, 5_000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000,
];
const MEMORY_STEPS_MB: [u32; 9] = [64, 128, 256, 350, 512, 1_024, 2_048, 4_096, 8_192];

pub struct EngineOptionsForm {
    name: PlayerName,
    typed_name: String,
    program: EngineProgram,
}

#[derive(Clone)]
pub enum Message {
    TypeName(String),
    SetBudget(EngineMoveBudget),
    SetMemory(u32),
    Save,
    Cancel,
}

impl EngineOptionsForm {
    pub fn new(name: PlayerName, program: EngineProgram) -> Self {
        let typed_name = name.to_string();
        Self {
            name,
            typed_name,
            program,
        }
    }

    /// `Some` when the form is done.
    pub fn update(&mut self, message: Message, context: AppContext) -> Option<Vec<Action>> {
        match message {
            Message::TypeName(typed) => {
                self.typed_name = typed.chars().take(PlayerName::MAX_CHARS).collect()
            }
            Message::SetBudget(budget) if budget.time == self.budget(context).time => {
                self.program.threads = Some(budget.threads)
            }
            Message::SetBudget(budget) => self.program.time = Some(budget.time),
            Message::SetMemory(megabytes) => self.program.memory_mb = megabytes,
            Message::Save => {
                let (old, new) = (self.name.clone(), self.new_name(context).ok()?);
                let program = self.program.clone();
                return Some(vec![Action::change_settings(move |settings| {
                    settings.replace_engine(&old, new.clone(), program.clone())
                })]);
            }
            Message::Cancel => return Some(Vec::new()),
        }
        None
    }

    fn budget(&self, context: AppContext) -> EngineMoveBudget {
        EngineMoveBudget {
            time: self
                .program
                .time
                .unwrap_or(context.settings.move_budget.time),
            threads: self.program.threads.unwrap_or(1),
        }
    }

    /// The error is the key of the text that says why the typed name will not do.
    fn new_name(&self, context: AppContext) -> Result<PlayerName, &'static str> {
        let (seats, own) = (context.game.seats(), Seat::Engine(self.name.clone()));
        let is_playing = !context.game.is_over() && Color::all().any(|side| seats[side] == own);
        match PlayerName::new(&self.typed_name).ok_or("engine-name-taken")? {
            name if name == self.name => Ok(name),
            name if context.settings.engines.contains_key(&name) => Err("engine-name-taken"),
            _ if is_playing => Err("engine-is-playing"),
            name => Ok(name),
        }
    }

    pub fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let (ui, new_name) = (context.ui, self.new_name(context));
        let megabytes = self.program.memory_mb;
        let steps = adjacent_steps(&MEMORY_STEPS_MB, megabytes);
        let label = say!(ui, "megabytes", count = megabytes);
        let warning = new_name.as_ref().err().map(|&key| say!(ui, key));
        let body = column![
            ui.text_field(&say!(ui, "name"), &self.typed_name, Message::TypeName)
                .id(NAME_FIELD),
            warning.map(|text| ui.small(text).color(ui.palette.warning)),
            budget_controls(self.budget(context), Message::SetBudget, ui),
            labelled_row("memory", ui.stepper(label, steps, Message::SetMemory), ui),
        ];
        let save = new_name.ok().map(|_| Message::Save);
        let save = ui.button(say!(ui, "save"), Primary, save);
        let buttons = ui.cancel_button_row(Message::Cancel).push(save);
        ui.dialog(say!(ui, "engine-options"), body.spacing(8), buttons, 520.0)
    }
}

pub fn budget_controls<'a, M: Clone + 'a>(
    budget: EngineMoveBudget,
    set: fn(EngineMoveBudget) -> M,
    ui: Ui,
) -> Column<'a, M> {
    let EngineMoveBudget { time, threads } = budget;
    let seconds = say!(ui, "seconds", count = time.as_secs_f32().to_string());
    let steps = adjacent_steps(&MOVE_TIMES_MS.map(Duration::from_millis), time);
    let set_time = |time| set(EngineMoveBudget { time, threads });
    let time_stepper = ui.stepper(seconds, steps, set_time);

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let fewer = (threads > 1).then(|| threads - 1);
    let more = (threads < cores).then(|| threads + 1);
    let set_threads = |threads| set(EngineMoveBudget { time, threads });
    let thread_stepper = ui.stepper(threads.to_string(), [fewer, more], set_threads);

    let rows = [("time-per-move", time_stepper), ("threads", thread_stepper)];
    Column::with_children(rows.map(|(key, stepper)| labelled_row(key, stepper, ui))).spacing(8)
}

fn labelled_row<'a, M: 'a>(key: &str, control: Element<'a, M>, ui: Ui) -> Element<'a, M> {
    let (label, control) = (ui.body(say!(ui, key)), container(control).width(200));
    row![label.width(Fill), control].align_y(Center).into()
}
