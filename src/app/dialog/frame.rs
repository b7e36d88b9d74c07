//! The card, the buttons and the keys that dialogs share.

use iced::widget::{Row, column, container, row, space};
use iced::{Center, Element};

use crate::app::action::LayerInput;
use crate::app::widgets::{ButtonKind, KeyPress, Ui};
use crate::text::say;

/// A dialog's title, buttons, padding and margin.
const FRAME_HEIGHT: f32 = 152.0;

impl Ui {
    /// A dialog's card: a title, a body, and a row of buttons.
    pub(super) fn dialog<'a, M: 'a>(
        self,
        title: String,
        body: impl Into<Element<'a, M>>,
        buttons: Row<'a, M>,
        width: f32,
    ) -> Element<'a, M> {
        let buttons = buttons.spacing(8).align_y(Center);
        let content = column![self.title(title), body.into(), buttons].spacing(14);
        self.card(content).padding([18, 22]).width(width).into()
    }

    /// Lets a dialog's body scroll where the window is too low for it.
    pub(super) fn dialog_scroll_area<'a, M: 'a>(
        self,
        body: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        // The padding keeps focus rings from being cut off.
        let area = self.scrollable(container(body).padding(2)).spacing(4);
        container(area)
            .max_height(self.height - FRAME_HEIGHT)
            .into()
    }

    /// Cancel, aligned to the right. A confirm button can be pushed after it.
    pub(super) fn cancel_button_row<'a, M: Clone + 'a>(self, cancel: M) -> Row<'a, M> {
        row![space::horizontal(), self.plain_button("cancel", cancel)].spacing(8)
    }

    pub(super) fn close_button_row<'a, M: Clone + 'a>(self, close: M) -> Row<'a, M> {
        let close = self.button(say!(self, "close"), ButtonKind::Primary, close);
        row![space::horizontal(), close]
    }
}

pub fn enter_or_escape<M>(input: &LayerInput, on_enter: M, on_escape: M) -> Option<M> {
    match input {
        LayerInput::Key(KeyPress::Enter) => Some(on_enter),
        LayerInput::Key(KeyPress::Escape) => Some(on_escape),
        _ => None,
    }
}
