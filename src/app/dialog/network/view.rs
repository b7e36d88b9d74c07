//! The pages of a meeting.

use std::net::IpAddr;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, center, column, container, row, space};
use iced::{Center, Element, Fill, border};

use super::state::{FIELD, Message, NetworkDialog, lobby};
use crate::app::board;
use crate::app::dialog::frame::{cancel_or, frame, only_cancel};
use crate::app::layer::Context;
use crate::app::look::{Look, Weight, boxed, shortened};
use crate::app::paint::{Icon, Sprite};

use crate::net::{Fault, Neighbour, Scene};
use crate::record::{Name, Record};
use crate::rules::Color;
use crate::session::{Job, Lobby};
use crate::store::Venture;
use crate::text::{Worded, say};

/// A body, and the buttons under it.
type Page<'a> = (Column<'a, Message>, Row<'a, Message>);

impl NetworkDialog {
    pub(super) fn page(&self, context: Context) -> Element<'_, Message> {
        let look = context.look;
        let (body, buttons) = match &lobby(context) {
            None => self.preparing(context.session.lobby().and_then(|lobby| lobby.fault), look),
            Some(Lobby { scene, places, .. }) => match scene {
                Scene::Waiting if !places.is_empty() => self.waiting(places, look),
                Scene::Waiting | Scene::Calling => (
                    column![center(look.body(say!(look, "connecting"))).height(120)],
                    only_cancel(Message::Close, look),
                ),
                Scene::Knocking { name, from, .. } => knocking(name, *from, look),
                Scene::Offered {
                    host,
                    game,
                    side,
                    has_asked,
                } => offered(host, game, *side, *has_asked, look),
            },
        };
        frame(
            look.name("venture-title", self.venture),
            body.spacing(10),
            buttons,
            540.0,
            look,
        )
    }

    fn preparing(&self, fault: Option<Fault>, look: Look) -> Page<'_> {
        let field = |key| {
            look.field(&say!(look, key), &self.typed, Message::Type)
                .id(FIELD)
        };
        let (body, key) = match self.venture {
            Venture::Host => (column![], "try-again"),
            Venture::Invite => {
                let relay = row![
                    look.small(say!(look, "relay")).size(14),
                    field("public-relays")
                ];
                let body = column![
                    look.body(say!(look, "invite-explained")).size(14),
                    relay.spacing(12).align_y(Center),
                    look.small(say!(look, "relay-explained")),
                ];
                (body, "make-invitation")
            }
            Venture::Join => {
                let paste = look.button(say!(look, "paste"), Weight::Plain, Message::Paste);
                let body = column![
                    look.small(say!(look, "games-nearby")).size(14),
                    look.card(self.nearby(look))
                        .padding(2)
                        .width(Fill)
                        .height(170),
                    row![field("address-or-invitation"), paste].spacing(8),
                ];
                (body, "connect")
            }
        };
        let warning = self.fault.clone().or(fault).map(|fault| {
            let words = look
                .body(fault.words(look.language))
                .size(14)
                .color(look.palette.warning);
            row![look.icon(Icon::Warning, 18.0, look.palette.warning), words].spacing(8)
        });
        let is_ready = self.venture != Venture::Join || !self.typed.trim().is_empty();
        (
            body.push(warning),
            cancel_or(
                say!(look, key),
                Weight::Primary,
                is_ready.then_some(Message::Confirm),
                Message::Close,
                look,
            ),
        )
    }

    fn nearby(&self, look: Look) -> Element<'_, Message> {
        let line = |neighbour: &Neighbour| {
            let game = neighbour
                .rule
                .map(|rule| look.small(look.language.game(rule, neighbour.size)));
            let face = row![
                neighbour
                    .rule
                    .map(|rule| look.picture(Sprite::Emblem(rule.kind()), 36.0)),
                column![look.body(shortened(neighbour.name.as_str(), 40)), game].width(Fill),
                look.icon(Icon::Right, 16.0, look.palette.faint),
            ];
            let face = container(face.spacing(10).align_y(Center)).padding([6, 8]);
            look.stop(
                look.pad(face, Weight::Quiet, None),
                Some(Message::Visit(neighbour.addresses.clone())),
            )
        };
        if let Some(error) = self.browsing.as_ref().and_then(Job::error) {
            return center(look.failure(error, Message::Browse)).into();
        }
        let note = match &self.neighbours {
            Err(fault) => fault.words(look.language),
            Ok(games) if games.is_empty() => say!(look, "none-nearby"),
            Ok(games) => {
                return look
                    .scroller(Column::with_children(games.iter().map(line)).padding(4))
                    .into();
            }
        };
        center(look.small(note).center()).padding(24).into()
    }

    fn waiting<'a>(&self, places: &[String], look: Look) -> Page<'a> {
        let (advice, size) = match self.venture {
            Venture::Invite => ("send-the-invitation", 13),
            _ => ("waiting-nearby", 22),
        };
        let place = look
            .body(places[0].clone())
            .size(size)
            .wrapping(Wrapping::Glyph)
            .center()
            .width(Fill);
        let others = places
            .get(1..places.len().min(3))
            .filter(|others| !others.is_empty());
        let body = column![
            look.body(say!(look, advice)).size(14),
            boxed(place, look.palette.sunken, border::rounded(8)).padding(14),
            others.map(|others| look.small(say!(
                look,
                "other-addresses",
                addresses = others.join("   ")
            ))),
        ];
        let key = if self.is_copied { "copied" } else { "copy" };
        let copy = look.button(say!(look, key), Weight::Primary, Message::Confirm);
        (
            body,
            row![
                look.small(say!(look, "waiting-for-a-guest")),
                only_cancel(Message::Close, look),
                copy
            ],
        )
    }
}

fn knocking<'a>(name: &Name, from: Option<IpAddr>, look: Look) -> Page<'a> {
    let lines = column![
        look.title(say!(look, "knocks", name = shortened(name.as_str(), 40)))
            .size(19)
            .center(),
        look.small(from.map_or_else(
            || say!(look, "with-your-invitation"),
            |from| say!(look, "from-address", address = from.to_string())
        )),
    ];
    let answer = |key, weight, message| look.button(say!(look, key), weight, message);
    let buttons = row![
        space::horizontal(),
        answer("decline", Weight::Plain, Message::Close),
        answer("accept", Weight::Primary, Message::Confirm)
    ];
    (
        column![center(lines.spacing(4).align_x(Center)).height(120)],
        buttons,
    )
}

fn offered<'a>(
    host: &Name,
    game: &Record,
    side: Option<Color>,
    has_asked: bool,
    look: Look,
) -> Page<'a> {
    let board =
        Element::from(container(board::view(board::Scene::of(game.end()), look)).center(180));
    let host = shortened(host.as_str(), 24);
    let terms = look
        .language
        .terms(game, side)
        .map(|term| look.body(term).size(14).into());
    let lines = column![look.title(say!(look, "offers", name = &host)).size(18)].extend(terms);
    let body = row![board.map(|_| Message::Nothing), lines.spacing(8)];
    let note = has_asked.then(|| look.small(say!(look, "waiting-for", name = host)));
    let buttons = row![
        note,
        cancel_or(
            say!(look, "join"),
            Weight::Primary,
            (!has_asked).then_some(Message::Confirm),
            Message::Close,
            look
        )
    ];
    (column![body.spacing(18).align_y(Center)], buttons)
}
