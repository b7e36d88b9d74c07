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
        let default = if self.choices.is_empty() {
            Message::Confirm
        } else {
            Message::Choose(0)
        };
        enter_or_escape(&input, default, Message::Cancel)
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
        let mut body = column![ui.body(ellipsize(&self.text, 900))].spacing(14);
        let choices = self.choices.iter().enumerate().map(|(index, (label, _))| {
            let kind = if index == 0 {
                ButtonKind::Primary
            } else {
                ButtonKind::Plain
            };
            (label.clone(), kind, Message::Choose(index))
        });
        let buttons = match self.confirm.clone() {
            Some(label) => {
                let kind = if self.choices.is_empty() {
                    ButtonKind::Danger
                } else {
                    ButtonKind::Plain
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
        ui.dialog(self.title.clone(), body, buttons, 460.0)
    }
}
