//! The pages of a meeting.

use std::net::IpAddr;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, center, column, container, row, space};
use iced::{Center, Element, Fill, border};

use super::state::{ADDRESS_FIELD, Message, NetworkDialog, active_lobby};
use crate::app::board;
use crate::app::layer::AppContext;
use crate::app::paint::{Icon, Sprite};
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_box};
use crate::net::{HandshakeStatus, NearbyGame, NetError};
use crate::record::{PlayerName, Record};
use crate::rules::{Color, Rule};
use crate::session::Job;
use crate::store::ConnectMode;
use crate::text::{Localize, say};

/// A body, and the buttons under it.
type BodyAndButtons<'a> = (Column<'a, Message>, Row<'a, Message>);

impl NetworkDialog {
    pub(super) fn current_page(&self, context: AppContext) -> Element<'_, Message> {
        use HandshakeStatus::*;
        let look = context.look;
        let (body, buttons) = match &active_lobby(context) {
            None => self.setup_page(context.session.lobby().and_then(|lobby| lobby.error), look),
            Some(lobby) => match &lobby.status {
                Waiting if !lobby.addresses.is_empty() => self.waiting_page(&lobby.addresses, look),
                Waiting | Connecting => (
                    column![center(look.body(say!(look, "connecting"))).height(120)],
                    look.cancel_button(Message::Close),
                ),
                JoinRequested { name, from, .. } => join_request_page(name, *from, look),
                Offered {
                    host,
                    game,
                    side,
                    has_asked,
                } => offer_page(host, game, *side, *has_asked, look),
            },
        };
        let title = look.name("venture-title", self.mode);
        look.dialog(title, body.spacing(10), buttons, 540.0)
    }

    fn setup_page(&self, fault: Option<NetError>, look: Ui) -> BodyAndButtons<'_> {
        let field = |key| {
            look.text_field(&say!(look, key), &self.typed, Message::Type)
                .id(ADDRESS_FIELD)
        };
        let (body, key) = match self.mode {
            ConnectMode::Host => (column![], "try-again"),
            ConnectMode::Invite => {
                let label = look.small(say!(look, "relay")).size(14);
                let relay = row![label, field("public-relays")];
                let body = column![
                    look.body(say!(look, "invite-explained")).size(14),
                    relay.spacing(12).align_y(Center),
                    look.small(say!(look, "relay-explained")),
                ];
                (body, "make-invitation")
            }
            ConnectMode::Join => {
                let paste = look.plain_button("paste", Message::Paste);
                let games = look.card(self.nearby_games_list(look));
                let body = column![
                    look.small(say!(look, "games-nearby")).size(14),
                    games.padding(2).width(Fill).height(170),
                    row![field("address-or-invitation"), paste].spacing(8),
                ];
                (body, "connect")
            }
        };
        let warning = self.input_error.clone().or(fault).map(|fault| {
            let color = look.palette.warning;
            let words = look
                .body(fault.localize(look.language))
                .size(14)
                .color(color);
            row![look.icon(Icon::Warning, 18.0, color), words].spacing(8)
        });
        let is_ready = self.mode != ConnectMode::Join || !self.typed.trim().is_empty();
        let confirm = confirm_button(key, is_ready, look);
        let buttons = look.cancel_button(Message::Close).push(confirm);
        (body.push(warning), buttons)
    }

    fn nearby_games_list(&self, look: Ui) -> Element<'_, Message> {
        let game_row = |game: &NearbyGame| {
            let rule_name = |rule| look.small(look.language.game_name(rule, game.size));
            let logo = |rule: Rule| look.sprite(Sprite::GameLogo(rule.kind()), 36.0);
            let host = look.body(ellipsize(game.name.as_str(), 40));
            let face = row![
                game.rule.map(logo),
                column![host, game.rule.map(rule_name)].width(Fill),
                look.icon(Icon::Right, 16.0, look.palette.muted),
            ];
            let face = container(face.spacing(10).align_y(Center)).padding([6, 8]);
            look.row_button(face, Message::JoinNearby(game.addresses.clone()))
        };
        if let Some(error) = self.browsing.as_ref().and_then(Job::error) {
            return center(look.error_with_retry(error, Message::Browse)).into();
        }
        let note = match &self.nearby_games {
            Err(fault) => fault.localize(look.language),
            Ok(games) if games.is_empty() => say!(look, "none-nearby"),
            Ok(games) => {
                let rows = Column::with_children(games.iter().map(game_row));
                return look.scrollable(rows.padding(4)).into();
            }
        };
        center(look.small(note).center()).padding(24).into()
    }

    fn waiting_page<'a>(&self, places: &[String], look: Ui) -> BodyAndButtons<'a> {
        let (advice, size) = match self.mode {
            ConnectMode::Invite => ("send-the-invitation", 13),
            _ => ("waiting-nearby", 22),
        };
        let place = look.body(places[0].clone()).size(size).width(Fill);
        let place = place.wrapping(Wrapping::Glyph).center();
        let others = places[1..places.len().min(3)].join("   ");
        let others = (places.len() > 1).then(|| say!(look, "other-addresses", addresses = others));
        let body = column![
            look.body(say!(look, advice)).size(14),
            filled_box(place, look.palette.sunken, border::rounded(8)).padding(14),
            others.map(|others| look.small(others)),
        ];
        let copy = confirm_button(if self.is_copied { "copied" } else { "copy" }, true, look);
        let note = look.small(say!(look, "waiting-for-a-guest"));
        (body, row![note, look.cancel_button(Message::Close), copy])
    }
}

fn join_request_page<'a>(name: &PlayerName, from: Option<IpAddr>, look: Ui) -> BodyAndButtons<'a> {
    let title = look.title(say!(look, "knocks", name = ellipsize(name.as_str(), 40)));
    let origin = match from {
        Some(address) => say!(look, "from-address", address = address.to_string()),
        None => say!(look, "with-your-invitation"),
    };
    let lines = column![title.size(19).center(), look.small(origin)];
    let body = column![center(lines.spacing(4).align_x(Center)).height(120)];
    let decline = look.plain_button("decline", Message::Close);
    let accept = confirm_button("accept", true, look);
    (body, row![space::horizontal(), decline, accept])
}

fn confirm_button<'a>(key: &str, is_enabled: bool, look: Ui) -> Element<'a, Message> {
    let message = is_enabled.then_some(Message::Confirm);
    look.button(say!(look, key), ButtonKind::Primary, message)
}

fn offer_page<'a>(
    host: &PlayerName,
    game: &Record,
    side: Option<Color>,
    has_asked: bool,
    look: Ui,
) -> BodyAndButtons<'a> {
    let board = board::view(board::BoardScene::new(game.end()), look).map(|_| Message::Nothing);
    let host = ellipsize(host.as_str(), 24);
    let terms = look.language.describe_terms(game, side);
    let terms = terms.map(|term| look.body(term).size(14).into());
    let lines = column![look.title(say!(look, "offers", name = &host)).size(18)].extend(terms);
    let body = row![container(board).center(180), lines.spacing(8)];
    let note = has_asked.then(|| look.small(say!(look, "waiting-for", name = host)));
    let join = confirm_button("join", !has_asked, look);
    let buttons = row![note, look.cancel_button(Message::Close).push(join)];
    (column![body.spacing(18).align_y(Center)], buttons)
}
