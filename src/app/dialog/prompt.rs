//! A notice, or a question before something that cannot be undone.

use std::mem::take;

use iced::Element;

use super::frame::{cancel_or, enter_or_escape, frame, only_close};
use crate::app::action::{Action, Input, Prompt};
use crate::app::layer::{Context, Layer};
use crate::app::look::{Weight, shortened};

#[derive(Clone)]
pub enum Message {
    Confirm,
    Cancel,
}

impl Layer for Prompt {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        enter_or_escape(&input, Message::Confirm, Message::Cancel)
    }

    fn update(&mut self, message: Message, _: Context) -> Vec<Action> {
        let mut actions = match message {
            Message::Confirm => take(&mut self.on_confirm),
            Message::Cancel => take(&mut self.on_cancel),
        };
        actions.push(Action::Close);
        actions
    }

    fn view<'a>(&'a self, Context { look, .. }: Context<'a>) -> Element<'a, Message> {
        let buttons = match self.confirm.clone() {
            Some(label) => cancel_or(
                label,
                Weight::Grave,
                Some(Message::Confirm),
                Message::Cancel,
                look,
            ),
            None => only_close(Message::Cancel, look),
        };
        frame(
            self.title.clone(),
            look.body(shortened(&self.text, 900)),
            buttons,
            460.0,
            look,
        )
    }
}
