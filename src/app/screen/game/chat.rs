//! What two players say to each other over the network.

use iced::widget::{Column, column, container};
use iced::{Element, Fill, border};

use super::state::Message;
use crate::app::look::{Look, boxed};
use crate::net::{Duel, Saying};
use crate::text::say;

/// Older ones would only slow the window down.
const MOST_SHOWN: usize = 60;

pub fn view<'a>(duel: &'a Duel, draft: &str, look: Look) -> Element<'a, Message> {
    let bubble = |saying: &'a Saying| {
        let is_own = saying.by == duel.pact().role;
        let ground = if is_own {
            look.palette.tint
        } else {
            look.palette.sunken
        };
        let words = boxed(look.body(&saying.text).size(14), ground, border::rounded(9));
        let line = container(words.padding([3, 8]).max_width(184));
        if is_own {
            line.align_right(Fill)
        } else {
            line.align_left(Fill)
        }
        .into()
    };
    let shown = &duel.chat()[duel.chat().len().saturating_sub(MOST_SHOWN)..];
    let sayings = Column::with_children(shown.iter().map(bubble))
        .spacing(4)
        .padding([0, 6]);
    let field = look.field(&say!(look, "say-something"), draft, Message::Draft);
    let lines = column![
        look.scroller(sayings).anchor_bottom().height(Fill),
        container(field.size(14).padding([5, 8]).on_submit(Message::Say)).padding([0, 4]),
    ];
    look.card(lines.spacing(4))
        .padding([6, 2])
        .height(Fill)
        .into()
}
