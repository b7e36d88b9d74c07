//! The cards and lines that the statistics' pages are made of.

use iced::widget::{column, container};
use iced::{Center, Element, Fill};

use super::state::Message;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui};

/// A card with a heading.
pub fn section<'a>(
    heading: String,
    content: impl Into<Element<'a, Message>>,
    look: Ui,
) -> Element<'a, Message> {
    look.card(column![look.body(heading), content.into()].spacing(8))
        .padding([12, 14])
        .width(Fill)
        .into()
}

/// A line that reopens a past game.
pub fn past_game_row<'a>(
    cells: iced::widget::Row<'a, Message>,
    place: usize,
    look: Ui,
) -> Element<'a, Message> {
    let cells = cells.push(look.icon(Icon::Right, 14.0, look.palette.muted));
    let face = container(cells.spacing(8).align_y(Center))
        .width(Fill)
        .padding([5, 6]);
    look.tab_stop(
        look.mouse_button(face, ButtonKind::Flat, None),
        Some(Message::OpenGame(place)),
    )
}
