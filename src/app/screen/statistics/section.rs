//! The cards and lines that the statistics' pages are made of.

use iced::widget::{Column, Row, column, container};
use iced::{Center, Element, Fill};

use super::state::Message;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui};

/// A card with a heading.
pub fn titled_card(heading: String, content: Column<'_, Message>, ui: Ui) -> Element<'_, Message> {
    let card = ui.card(column![ui.body(heading), content].spacing(8));
    card.padding([12, 14]).width(Fill).into()
}

/// A line that reopens a past game.
pub fn past_game_row(cells: Row<'_, Message>, index: usize, ui: Ui) -> Element<'_, Message> {
    let cells = cells.push(ui.icon(Icon::Right, 14.0, ui.palette.muted));
    let content = container(cells.spacing(8).align_y(Center)).width(Fill);
    let button = ui.unfocusable_button(content.padding([5, 6]), ButtonKind::Flat, None);
    ui.with_tab_stop(button, Some(Message::OpenGame(index)))
}
