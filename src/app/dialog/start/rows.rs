//! The two kinds of line that the start dialog is made of.

use iced::widget::{container, row};
use iced::{Center, Element};

use super::state::Message;
use crate::app::widgets::Ui;
use crate::text::say;

pub(super) fn form_row<'a>(
    key: &str,
    control: impl Into<Element<'a, Message>>,
    look: Ui,
) -> Element<'a, Message> {
    let label = look.small(say!(look, key)).size(14).width(92);
    row![label, control.into()].align_y(Center).into()
}

/// Stands in for a control, so that the dialog does not jump under the pointer.
pub(super) fn placeholder_text<'a>(words: String, look: Ui) -> Element<'a, Message> {
    container(look.small(words).size(14)).center_y(34).into()
}
