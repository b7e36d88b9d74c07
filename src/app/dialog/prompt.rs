//! A notice, a choice, or a question before something that cannot be undone.

use std::mem::take;

use iced::Element;
use iced::widget::column;

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput, Prompt};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::{ButtonKind, ellipsize};

#[derive(Clone)]
pub enum Message {
    Confirm,
    Cancel,
    Choose(usize),
}

impl Layer for Prompt {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        let on_enter = match self.confirm {
            _ if !self.choices.is_empty() => self.default_choice.map(Message::Choose),
            Some(_) if !self.is_confirmed_by_enter => None,
            _ => Some(Message::Confirm),
        };
        enter_or_escape(&input, on_enter, Some(Message::Cancel))?
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        let mut actions = match message {
            Message::Confirm => take(&mut self.on_confirm),
            Message::Cancel => take(&mut self.on_cancel),
            Message::Choose(index) => take(&mut self.choices[index].1),
        };
        actions.push(Action::Close);
        actions
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let text = (!self.text.is_empty()).then(|| ui.body(ellipsize(&self.text, 900)));
        let mut body = column![text].spacing(14);
        let choices = self.choices.iter().enumerate().map(|(index, (label, _))| {
            let kind = if Some(index) == self.default_choice {
                ButtonKind::Primary
            } else {
                ButtonKind::Plain
            };
            (label.clone(), kind, Message::Choose(index))
        });
        let buttons = match self.confirm.clone() {
            Some(label) => {
                let kind = match self.choices.is_empty() {
                    true if self.is_confirmed_by_enter => ButtonKind::Primary,
                    true => ButtonKind::Danger,
                    false => ButtonKind::Plain,
                };
                let all = [(label, kind, Message::Confirm)].into_iter().chain(choices);
                let all = all.map(|(label, kind, message)| ui.button(label, kind, message));
                ui.cancel_button_row(Message::Cancel).extend(all)
            }
            None if self.choices.is_empty() => ui.close_button_row(Message::Cancel),
            None => {
                let list =
                    choices.map(|(label, kind, message)| ui.wide_button(label, kind, message));
                body = body.push(column(list).spacing(6));
                ui.cancel_button_row(Message::Cancel)
            }
        };
        ui.dialog(
            self.title.clone(),
            ui.dialog_scroll_area(body),
            buttons,
            500.0,
        )
    }
}
