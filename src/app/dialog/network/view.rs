//! The pages of a meeting.

use std::net::IpAddr;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, center, column, container, row, space};
use iced::{Center, Element, Fill, border};

use super::state::{ADDRESS_FIELD, Message, NetworkDialog, active_lobby};
use crate::app::board;
use crate::app::dialog::frame::{cancel_button, confirm_buttons, dialog_frame};
use crate::app::layer::AppContext;
use crate::app::paint::{Icon, Sprite};
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_box};

use crate::net::{HandshakeStatus, NearbyGame, NetError};
use crate::record::{PlayerName, Record};
use crate::rules::Color;
use crate::session::{Job, Lobby};
use crate::store::ConnectMode;
use crate::text::{Localize, say};

/// A body, and the buttons under it.
type BodyAndButtons<'a> = (Column<'a, Message>, Row<'a, Message>);

impl NetworkDialog {
    pub(super) fn current_page(&self, context: AppContext) -> Element<'_, Message> {
        let look = context.look;
        let (body, buttons) = match &active_lobby(context) {
            None => self.setup_page(context.session.lobby().and_then(|lobby| lobby.error), look),
            Some(Lobby {
                status: scene,
                addresses: places,
                ..
            }) => match scene {
                HandshakeStatus::Waiting if !places.is_empty() => self.waiting_page(places, look),
                HandshakeStatus::Waiting | HandshakeStatus::Connecting => (
                    column![center(look.body(say!(look, "connecting"))).height(120)],
                    cancel_button(Message::Close, look),
                ),
                HandshakeStatus::JoinRequested { name, from, .. } => {
                    join_request_page(name, *from, look)
                }
                HandshakeStatus::Offered {
                    host,
                    game,
                    side,
                    has_asked,
                } => offer_page(host, game, *side, *has_asked, look),
            },
        };
        dialog_frame(
            look.name("venture-title", self.mode),
            body.spacing(10),
            buttons,
            540.0,
            look,
        )
    }

    fn setup_page(&self, fault: Option<NetError>, look: Ui) -> BodyAndButtons<'_> {
        let field = |key| {
            look.text_field(&say!(look, key), &self.typed, Message::Type)
                .id(ADDRESS_FIELD)
        };
        let (body, key) = match self.mode {
            ConnectMode::Host => (column![], "try-again"),
            ConnectMode::Invite => {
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
            ConnectMode::Join => {
                let paste = look.button(say!(look, "paste"), ButtonKind::Plain, Message::Paste);
                let body = column![
                    look.small(say!(look, "games-nearby")).size(14),
                    look.card(self.nearby_games_list(look))
                        .padding(2)
                        .width(Fill)
                        .height(170),
                    row![field("address-or-invitation"), paste].spacing(8),
                ];
                (body, "connect")
            }
        };
        let warning = self.input_error.clone().or(fault).map(|fault| {
            let words = look
                .body(fault.localize(look.language))
                .size(14)
                .color(look.palette.warning);
            row![look.icon(Icon::Warning, 18.0, look.palette.warning), words].spacing(8)
        });
        let is_ready = self.mode != ConnectMode::Join || !self.typed.trim().is_empty();
        (
            body.push(warning),
            confirm_buttons(
                say!(look, key),
                ButtonKind::Primary,
                is_ready.then_some(Message::Confirm),
                Message::Close,
                look,
            ),
        )
    }

    fn nearby_games_list(&self, look: Ui) -> Element<'_, Message> {
        let line = |neighbour: &NearbyGame| {
            let game = neighbour
                .rule
                .map(|rule| look.small(look.language.game_name(rule, neighbour.size)));
            let face = row![
                neighbour
                    .rule
                    .map(|rule| look.sprite(Sprite::GameLogo(rule.kind()), 36.0)),
                column![look.body(ellipsize(neighbour.name.as_str(), 40)), game].width(Fill),
                look.icon(Icon::Right, 16.0, look.palette.muted),
            ];
            let face = container(face.spacing(10).align_y(Center)).padding([6, 8]);
            look.tab_stop(
                look.mouse_button(face, ButtonKind::Flat, None),
                Some(Message::JoinNearby(neighbour.addresses.clone())),
            )
        };
        if let Some(error) = self.browsing.as_ref().and_then(Job::error) {
            return center(look.error_with_retry(error, Message::Browse)).into();
        }
        let note = match &self.nearby_games {
            Err(fault) => fault.localize(look.language),
            Ok(games) if games.is_empty() => say!(look, "none-nearby"),
            Ok(games) => {
                return look
                    .scrollable(Column::with_children(games.iter().map(line)).padding(4))
                    .into();
            }
        };
        center(look.small(note).center()).padding(24).into()
    }

    fn waiting_page<'a>(&self, places: &[String], look: Ui) -> BodyAndButtons<'a> {
        let (advice, size) = match self.mode {
            ConnectMode::Invite => ("send-the-invitation", 13),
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
            filled_box(place, look.palette.sunken, border::rounded(8)).padding(14),
            others.map(|others| look.small(say!(
                look,
                "other-addresses",
                addresses = others.join("   ")
            ))),
        ];
        let key = if self.is_copied { "copied" } else { "copy" };
        let copy = look.button(say!(look, key), ButtonKind::Primary, Message::Confirm);
        (
            body,
            row![
                look.small(say!(look, "waiting-for-a-guest")),
                cancel_button(Message::Close, look),
                copy
            ],
        )
    }
}

fn join_request_page<'a>(name: &PlayerName, from: Option<IpAddr>, look: Ui) -> BodyAndButtons<'a> {
    let lines = column![
        look.title(say!(look, "knocks", name = ellipsize(name.as_str(), 40)))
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
        answer("decline", ButtonKind::Plain, Message::Close),
        answer("accept", ButtonKind::Primary, Message::Confirm)
    ];
    (
        column![center(lines.spacing(4).align_x(Center)).height(120)],
        buttons,
    )
}

fn offer_page<'a>(
    host: &PlayerName,
    game: &Record,
    side: Option<Color>,
    has_asked: bool,
    look: Ui,
) -> BodyAndButtons<'a> {
    let board =
        Element::from(container(board::view(board::BoardScene::new(game.end()), look)).center(180));
    let host = ellipsize(host.as_str(), 24);
    let terms = look
        .language
        .describe_terms(game, side)
        .map(|term| look.body(term).size(14).into());
    let lines = column![look.title(say!(look, "offers", name = &host)).size(18)].extend(terms);
    let body = row![board.map(|_| Message::Nothing), lines.spacing(8)];
    let note = has_asked.then(|| look.small(say!(look, "waiting-for", name = host)));
    let buttons = row![
        note,
        confirm_buttons(
            say!(look, "join"),
            ButtonKind::Primary,
            (!has_asked).then_some(Message::Confirm),
            Message::Close,
            look
        )
    ];
    (column![body.spacing(18).align_y(Center)], buttons)
}
