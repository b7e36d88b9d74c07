//! The card, the buttons and the keys that dialogs share.

use iced::widget::{Row, column, row, space};
use iced::{Center, Element};

use crate::app::action::LayerInput;
use crate::app::widgets::{ButtonKind, KeyPress, Ui};
use crate::text::say;

/// The card that every dialog is: a title, a body, and a row of buttons.
pub fn dialog_frame<'a, M: 'a>(
    title: String,
    body: impl Into<Element<'a, M>>,
    buttons: Row<'a, M>,
    width: f32,
    look: Ui,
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
pub fn confirm_buttons<'a, M: Clone + 'a>(
    label: String,
    weight: ButtonKind,
    confirm: Option<M>,
    cancel: M,
    look: Ui,
) -> Row<'a, M> {
    cancel_button(cancel, look).push(look.button(label, weight, confirm))
}

pub fn cancel_button<'a, M: Clone + 'a>(cancel: M, look: Ui) -> Row<'a, M> {
    let cancel = look.button(say!(look, "cancel"), ButtonKind::Plain, cancel);
    row![space::horizontal(), cancel].spacing(8)
}

pub fn close_button<'a, M: Clone + 'a>(close: M, look: Ui) -> Row<'a, M> {
    row![
        space::horizontal(),
        look.button(say!(look, "close"), ButtonKind::Primary, close)
    ]
}

pub fn enter_or_escape<M>(input: &LayerInput, on_enter: M, on_escape: M) -> Option<M> {
    match input {
        LayerInput::Key(KeyPress::Enter) => Some(on_enter),
        LayerInput::Key(KeyPress::Escape) => Some(on_escape),
        _ => None,
    }
}
