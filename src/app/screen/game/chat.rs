//! The chat box of a network game.

use iced::widget::{column, container};
use iced::{Element, Fill, Left, Right, border};

use super::state::Message;
use crate::app::widgets::{Ui, filled_container};
use crate::net::{ChatMessage, NetGame};
use crate::text::say;

/// Older messages would only slow the window down.
const MAX_MESSAGES_SHOWN: usize = 60;

pub fn view<'a>(net_game: &'a NetGame, draft: &str, ui: Ui) -> Element<'a, Message> {
    let bubble = |chat: &'a ChatMessage| {
        let (background, side) = match chat.by == net_game.agreement().role {
            true => (ui.palette.selected, Right),
            false => (ui.palette.sunken, Left),
        };
        let bubble = filled_container(ui.body(&chat.text).size(14), background, border::rounded(9));
        let line = container(bubble.padding([3, 8]).max_width(184));
        line.width(Fill).align_x(side).into()
    };
    let shown = &net_game.chat_messages()[net_game
        .chat_messages()
        .len()
        .saturating_sub(MAX_MESSAGES_SHOWN)..];
    let bubbles = column(shown.iter().map(bubble)).spacing(4).padding([0, 6]);
    let field = ui.text_field(&say!(ui, "say-something"), draft, Message::ChatChanged);
    let lines = column![
        ui.scrollable(bubbles).anchor_bottom().height(Fill),
        container(field.size(14).padding([5, 8]).on_submit(Message::SendChat)).padding([0, 4]),
    ];
    let card = ui.card(lines.spacing(4)).padding([6, 2]);
    card.height(Fill).into()
}
