//! The card, the buttons and the keys that dialogs share.

use iced::widget::{Row, column, row, space};
use iced::{Center, Element};

use crate::app::action::Input;
use crate::app::look::{Key, Look, Weight};
use crate::text::say;

/// The card that every dialog is: a title, a body, and a row of buttons.
pub fn frame<'a, M: 'a>(
    title: String,
    body: impl Into<Element<'a, M>>,
    buttons: Row<'a, M>,
    width: f32,
    look: Look,
) -> Element<'a, M> {
    let content = column![
        look.title(title),
        body.into(),
        buttons.spacing(8).align_y(Center)
    ];
    look.card(content.spacing(14))
        .padding([18, 22])
        .width(width)
        .into()
}

/// Cancel, and the button that Enter stands for.
pub fn cancel_or<'a, M: Clone + 'a>(
    label: String,
    weight: Weight,
    confirm: Option<M>,
    cancel: M,
    look: Look,
) -> Row<'a, M> {
    only_cancel(cancel, look).push(look.button(label, weight, confirm))
}

pub fn only_cancel<'a, M: Clone + 'a>(cancel: M, look: Look) -> Row<'a, M> {
    let cancel = look.button(say!(look, "cancel"), Weight::Plain, cancel);
    row![space::horizontal(), cancel].spacing(8)
}

pub fn only_close<'a, M: Clone + 'a>(close: M, look: Look) -> Row<'a, M> {
    row![
        space::horizontal(),
        look.button(say!(look, "close"), Weight::Primary, close)
    ]
}

pub fn enter_or_escape<M>(input: &Input, on_enter: M, on_escape: M) -> Option<M> {
    match input {
        Input::Key(Key::Enter) => Some(on_enter),
        Input::Key(Key::Escape) => Some(on_escape),
        _ => None,
    }
}
