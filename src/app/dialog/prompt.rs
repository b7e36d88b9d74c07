//! A notice, or a question before something that cannot be undone.

use std::mem::take;

use iced::Element;

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput, Prompt};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::{ButtonKind, ellipsize};

#[derive(Clone)]
pub enum Message {
    Confirm,
    Cancel,
}

impl Layer for Prompt {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        enter_or_escape(&input, Message::Confirm, Message::Cancel)
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        let mut actions = match message {
            Message::Confirm => take(&mut self.on_confirm),
            Message::Cancel => take(&mut self.on_cancel),
        };
        actions.push(Action::Close);
        actions
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let buttons = match self.confirm.clone() {
            Some(label) => {
                let confirm = ui.button(label, ButtonKind::Danger, Message::Confirm);
                ui.cancel_button_row(Message::Cancel).push(confirm)
            }
            None => ui.close_button_row(Message::Cancel),
        };
        let body = ui.body(ellipsize(&self.text, 900));
        ui.dialog(self.title.clone(), body, buttons, 460.0)
    }
}
