//! The engines dialog: thinking time, threads, and the external engines that the user has added.

use std::path::Path;

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::engine_options::{self, EngineOptionsForm, budget_controls};
use super::frame::enter_or_escape;
use crate::app::action::{Action, FilePurpose, LayerInput};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Icon;
use crate::app::widgets::{Ui, ellipsize};
use crate::play::EngineMoveBudget;
use crate::record::{PlayerName, printable};
use crate::text::say;

/// A longer list scrolls.
const LIST_HEIGHT: f32 = 200.0;

#[derive(Default)]
pub struct EnginesDialog {
    /// Shown in place of the list.
    form: Option<EngineOptionsForm>,
}

#[derive(Clone)]
pub enum Message {
    SetBudget(EngineMoveBudget),
    Add,
    Remove(PlayerName),
    Edit(PlayerName),
    Form(engine_options::Message),
    Close,
}

impl Layer for EnginesDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        use engine_options::Message::{Cancel, Save};
        match self.form {
            Some(_) => enter_or_escape(&input, Save, Cancel).map(Message::Form),
            None => enter_or_escape(&input, Message::Close, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        vec![match message {
            Message::Edit(name) => {
                let program = context.settings.engines.get(&name).cloned();
                self.form = program.map(|program| EngineOptionsForm::new(name, program));
                Action::focus_field(engine_options::NAME_FIELD)
            }
            Message::Form(message) => {
                let done = self
                    .form
                    .as_mut()
                    .and_then(|it| it.update(message, context));
                self.form.take_if(|_| done.is_some());
                return done.unwrap_or_default();
            }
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
        if let Some(form) = &self.form {
            return form.view(context).map(Message::Form);
        }
        let (ui, engines) = (context.ui, &context.settings.engines);
        let list = if engines.is_empty() {
            Element::from(ui.small(say!(ui, "no-engines")))
        } else {
            let rows = engines
                .iter()
                .map(|(name, program)| engine_row(name, &program.path, ui));
            let rows = Column::with_children(rows).spacing(6).padding([0, 12]);
            container(ui.scrollable(rows))
                .max_height(LIST_HEIGHT)
                .into()
        };
        let log = printable(&context.session.home.engine_log_path().to_string_lossy());
        let log = ui.small(say!(ui, "engine-log-is", file = log));
        let body = column![
            budget_controls(context.settings.move_budget, Message::SetBudget, ui),
            ui.small(say!(ui, "effort-note")),
            ui.divider(),
            ui.body(say!(ui, "other-engines")),
            list,
            (!engines.is_empty()).then(|| log.wrapping(Wrapping::WordOrGlyph)),
        ];
        let add = ui.plain_button("add-engine", Message::Add);
        let buttons = row![add, ui.close_button_row(Message::Close)];
        ui.dialog(say!(ui, "engines-title"), body.spacing(10), buttons, 520.0)
    }
}

fn engine_row<'a>(name: &PlayerName, path: &Path, ui: Ui) -> Element<'a, Message> {
    let path = ui.small(printable(&path.to_string_lossy()));
    let title = ui.body(ellipsize(name.as_str(), 40));
    let words = column![title, path.wrapping(Wrapping::Glyph)].width(Fill);
    let remove = Some(Message::Remove(name.clone()));
    let remove = ui.icon_button(Icon::Trash, "remove-engine", remove);
    let edit = ui.plain_button("edit-engine", Message::Edit(name.clone()));
    row![words, edit, remove].spacing(8).align_y(Center).into()
}
