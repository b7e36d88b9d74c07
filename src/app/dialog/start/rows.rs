//! The rows of the start dialog's form.

use iced::widget::{container, row};
use iced::{Center, Element};

use super::state::Message;
use crate::app::widgets::Ui;
use crate::text::say;

/// The key of a row's label, and its control.
pub(super) type FormRow<'a> = (&'static str, Element<'a, Message>);

pub(super) fn form_row<'a>((key, control): FormRow<'a>, ui: Ui) -> Element<'a, Message> {
    let label = ui.small(say!(ui, key)).size(14).width(104);
    row![label, control].align_y(Center).into()
}

/// Stands in for a control, so that the dialog does not jump under the pointer.
pub(super) fn control_placeholder<'a>(key: &str, ui: Ui) -> Element<'a, Message> {
    let words = ui.small(say!(ui, key)).size(14);
    container(words).center_y(34).into()
}
