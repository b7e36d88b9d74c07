//! The pages of a meeting.

use std::net::IpAddr;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, Row, center, column, container, row, space};
use iced::{Center, Element, Fill, border};

use super::{Message, Rendezvous};
use crate::app::board;
use crate::app::dialog::{self, cancel_or, frame};
use crate::app::look::{Look, Weight, boxed, shortened};
use crate::app::paint::{Icon, Sprite};
use crate::host::Lobby;
use crate::net::{Neighbour, PeerId, Scene};
use crate::record::{Name, Record};
use crate::rules::Color;
use crate::store::Venture;
use crate::text::{Worded, say};

pub(super) const FIELD: Id = Id::new("where");

/// A body, and the buttons under it.
type Page<'a> = (Column<'a, dialog::Message>, Row<'a, dialog::Message>);

fn own(message: Message) -> dialog::Message {
    dialog::Message::Network(message)
}

impl Rendezvous {
    pub fn view(&self, look: Look) -> Element<'_, dialog::Message> {
        let (body, buttons) = match &self.lobby {
            None => self.preparing(look),
            Some(Lobby { scene, places, .. }) => match scene {
                Scene::Waiting if !places.is_empty() => self.waiting(places, look),
                Scene::Waiting | Scene::Calling => (
                    column![center(look.body(say!(look, "connecting"))).height(120)],
                    only_cancel(look),
                ),
                Scene::Knocking { peer, name, from } => knocking(*peer, name, *from, look),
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

    fn preparing(&self, look: Look) -> Page<'_> {
        let field = |key| {
            look.field(&say!(look, key), &self.typed, |typed| {
                own(Message::Type(typed))
            })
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
                let paste = look.button(say!(look, "paste"), Weight::Plain, own(Message::Paste));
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
        let warning = self.fault.as_ref().map(|fault| {
            let words = look
                .body(fault.words(look.language))
                .size(14)
                .color(look.palette.warning);
            row![look.icon(Icon::Warning, 18.0, look.palette.warning), words].spacing(8)
        });
        let is_ready = self.venture != Venture::Join || !self.typed.trim().is_empty();
        (
            body.push(warning),
            cancel_or(say!(look, key), Weight::Primary, is_ready, look),
        )
    }

    fn nearby(&self, look: Look) -> Element<'_, dialog::Message> {
        let line = |neighbour: &Neighbour| {
            let game = neighbour
                .rule
                .map(|rule| look.small(look.language.game(rule, neighbour.size)));
            let face = row![
                neighbour
                    .rule
                    .map(|rule| look.picture(Sprite::Emblem(rule), 36.0)),
                column![look.body(shortened(neighbour.name.as_str(), 40)), game].width(Fill),
                look.icon(Icon::Right, 16.0, look.palette.faint),
            ];
            let face = container(face.spacing(10).align_y(Center)).padding([6, 8]);
            look.stop(
                look.pad(face, Weight::Quiet, None),
                Some(own(Message::Visit(neighbour.addresses.clone()))),
            )
        };
        let note = match &self.lookout {
            Some(Err(fault)) => fault.words(look.language),
            _ if self.neighbours.is_empty() => say!(look, "none-nearby"),
            _ => {
                return look
                    .scroller(Column::with_children(self.neighbours.iter().map(line)).padding(4))
                    .into();
            }
        };
        center(look.small(note).center()).padding(24).into()
    }

    fn waiting<'a>(&self, places: &'a [String], look: Look) -> Page<'a> {
        let (advice, size) = match self.venture {
            Venture::Invite => ("send-the-invitation", 13),
            _ => ("waiting-nearby", 22),
        };
        let place = look
            .body(&places[0])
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
        let copy = look.button(
            say!(look, key),
            Weight::Primary,
            own(Message::Copy(places[0].clone())),
        );
        (
            body,
            row![
                look.small(say!(look, "waiting-for-a-guest")),
                only_cancel(look),
                copy
            ],
        )
    }
}

fn only_cancel<'a>(look: Look) -> Row<'a, dialog::Message> {
    row![
        space::horizontal(),
        look.button(say!(look, "cancel"), Weight::Plain, dialog::Message::Close)
    ]
}

fn knocking<'a>(peer: PeerId, name: &Name, from: Option<IpAddr>, look: Look) -> Page<'a> {
    let lines = column![
        look.title(say!(look, "knocks", name = shortened(name.as_str(), 40)))
            .size(19)
            .center(),
        look.small(from.map_or_else(
            || say!(look, "with-your-invitation"),
            |from| say!(look, "from-address", address = from.to_string())
        )),
    ];
    let answer =
        |key, weight, yes| look.button(say!(look, key), weight, own(Message::Admit(peer, yes)));
    let buttons = row![
        space::horizontal(),
        answer("decline", Weight::Plain, false),
        answer("accept", Weight::Primary, true)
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
    let body = row![board.map(|_| dialog::Message::Nothing), lines.spacing(8)];
    let note = has_asked.then(|| look.small(say!(look, "waiting-for", name = host)));
    let buttons = row![
        note,
        cancel_or(say!(look, "join"), Weight::Primary, !has_asked, look)
    ];
    (column![body.spacing(18).align_y(Center)], buttons)
}
