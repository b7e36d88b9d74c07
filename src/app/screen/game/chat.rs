//! What two players say to each other over the network.

use iced::widget::{column, container};
use iced::{Element, Fill, Left, Right, border};

use super::state::Message;
use crate::app::widgets::{Ui, filled_box};
use crate::net::{ChatMessage, NetGame};
use crate::text::say;

/// Older ones would only slow the window down.
const MAX_MESSAGES_SHOWN: usize = 60;

pub fn view<'a>(duel: &'a NetGame, draft: &str, look: Ui) -> Element<'a, Message> {
    let bubble = |saying: &'a ChatMessage| {
        let (ground, side) = match saying.by == duel.agreement().role {
            true => (look.palette.selected, Right),
            false => (look.palette.sunken, Left),
        };
        let words = filled_box(look.body(&saying.text).size(14), ground, border::rounded(9));
        let line = container(words.padding([3, 8]).max_width(184));
        line.width(Fill).align_x(side).into()
    };
    let shown = &duel.chat()[duel.chat().len().saturating_sub(MAX_MESSAGES_SHOWN)..];
    let sayings = column(shown.iter().map(bubble)).spacing(4).padding([0, 6]);
    let field = look.text_field(&say!(look, "say-something"), draft, Message::ChatChanged);
    let lines = column![
        look.scrollable(sayings).anchor_bottom().height(Fill),
        container(field.size(14).padding([5, 8]).on_submit(Message::SendChat)).padding([0, 4]),
    ];
    let card = look.card(lines.spacing(4)).padding([6, 2]);
    card.height(Fill).into()
}
