//! The network dialog's page for each stage of the handshake.

use std::net::IpAddr;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, center, column, container, row, space};
use iced::{Center, Element, Fill, border};

use super::state::{ADDRESS_FIELD, Message, NetworkDialog, active_lobby};
use crate::app::board;
use crate::app::layer::AppContext;
use crate::app::paint::{Icon, SpriteKind};
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_container};
use crate::net::{HandshakeStatus, NearbyGame, NetError};
use crate::record::{PlayerName, Record};
use crate::rules::{Color, Rule};
use crate::session::Job;
use crate::store::ConnectMode;
use crate::text::{Localize, say};

type BodyAndButtons<'a> = (Column<'a, Message>, Row<'a, Message>);

impl NetworkDialog {
    pub(super) fn current_page(&self, context: AppContext) -> Element<'_, Message> {
        use HandshakeStatus::*;
        let ui = context.ui;
        let (body, buttons) = match &active_lobby(context) {
            None => self.setup_page(
                context.session.lobby_status().and_then(|lobby| lobby.error),
                ui,
            ),
            Some(lobby) => match &lobby.status {
                Waiting if !lobby.addresses.is_empty() => {
                    let (body, buttons) = self.waiting_page(&lobby.addresses, ui);
                    let warning = lobby.warning.as_ref().map(|error| warning_row(error, ui));
                    (body.push(warning), buttons)
                }
                Waiting | Connecting => (
                    column![center(ui.body(say!(ui, "connecting"))).height(120)],
                    ui.cancel_button_row(Message::Close),
                ),
                JoinRequested { name, from, .. } => join_request_page(name, *from, ui),
                Offered {
                    host,
                    game,
                    side,
                    has_asked,
                } => game_offer_page(host, game, *side, *has_asked, ui),
            },
        };
        let title = ui.name("connect-title", self.mode);
        ui.dialog(title, body.spacing(10), buttons, 540.0)
    }

    fn setup_page(&self, error: Option<NetError>, ui: Ui) -> BodyAndButtons<'_> {
        let field = |key| {
            ui.text_field(&say!(ui, key), &self.typed, Message::Type)
                .id(ADDRESS_FIELD)
        };
        let (body, key) = match self.mode {
            ConnectMode::Host => (column![], "try-again"),
            ConnectMode::Invite => {
                let label = ui.small(say!(ui, "relay")).size(14);
                let relay = row![label, field("public-relays")];
                let body = column![
                    ui.body(say!(ui, "invite-explained")).size(14),
                    relay.spacing(12).align_y(Center),
                    ui.small(say!(ui, "relay-explained")),
                ];
                (body, "make-invitation")
            }
            ConnectMode::Join => {
                let paste = ui.plain_button("paste", Message::Paste);
                let games = ui.card(self.nearby_games_list(ui));
                let body = column![
                    ui.small(say!(ui, "games-nearby")).size(14),
                    games.padding(2).width(Fill).height(170),
                    row![field("address-or-invitation"), paste].spacing(8),
                ];
                (body, "connect")
            }
        };
        let error = self.input_error.clone().or(error);
        let warning = error.map(|error| warning_row(&error, ui));
        let is_ready = self.mode != ConnectMode::Join || !self.typed.trim().is_empty();
        let confirm = confirm_button(key, is_ready, ui);
        let buttons = ui.cancel_button_row(Message::Close).push(confirm);
        (body.push(warning), buttons)
    }

    fn nearby_games_list(&self, ui: Ui) -> Element<'_, Message> {
        let game_row = |game: &NearbyGame| {
            let rule_name = |rule| ui.small(ui.language.rule_and_size_text(rule, game.size));
            let logo = |rule: Rule| ui.sprite(SpriteKind::GameLogo(rule.kind()), 36.0);
            let host = ui.body(ellipsize(game.name.as_str(), 40));
            let content = row![
                game.rule.map(logo),
                column![host, game.rule.map(rule_name)].width(Fill),
                ui.icon(Icon::Right, 16.0, ui.palette.muted),
            ];
            let content = container(content.spacing(10).align_y(Center)).padding([6, 8]);
            ui.row_button(content, Message::JoinNearby(game.addresses.clone()))
        };
        if let Some(error) = self.browsing.as_ref().and_then(Job::error) {
            return center(ui.error_with_retry(error, Message::Browse)).into();
        }
        let note = match &self.nearby_games {
            Err(error) => error.localize(ui.language),
            Ok(games) if games.is_empty() => say!(ui, "none-nearby"),
            Ok(games) => {
                let rows = Column::with_children(games.iter().map(game_row));
                return ui.scrollable(rows.padding(4)).into();
            }
        };
        center(ui.small(note).center()).padding(24).into()
    }

    fn waiting_page<'a>(&self, addresses: &[String], ui: Ui) -> BodyAndButtons<'a> {
        let (advice, size) = match self.mode {
            ConnectMode::Invite => ("send-the-invitation", 13),
            _ => ("waiting-nearby", 22),
        };
        let address = ui.body(addresses[0].clone()).size(size).width(Fill);
        let address = address.wrapping(Wrapping::Glyph).center();
        let others = addresses[1..addresses.len().min(3)].join("   ");
        let others = (addresses.len() > 1).then(|| say!(ui, "other-addresses", addresses = others));
        let body = column![
            ui.body(say!(ui, advice)).size(14),
            filled_container(address, ui.palette.sunken, border::rounded(8)).padding(14),
            others.map(|others| ui.small(others)),
        ];
        let copy = confirm_button(if self.is_copied { "copied" } else { "copy" }, true, ui);
        let note = ui.small(say!(ui, "waiting-for-a-guest"));
        (body, row![note, ui.cancel_button_row(Message::Close), copy])
    }
}

fn warning_row<'a>(error: &NetError, ui: Ui) -> Row<'a, Message> {
    let color = ui.palette.warning;
    let words = ui.body(error.localize(ui.language)).size(14).color(color);
    row![ui.icon(Icon::Warning, 18.0, color), words].spacing(8)
}

fn join_request_page<'a>(name: &PlayerName, from: Option<IpAddr>, ui: Ui) -> BodyAndButtons<'a> {
    let title = ui.title(say!(
        ui,
        "asks-to-join",
        name = ellipsize(name.as_str(), 40)
    ));
    let origin = match from {
        Some(address) => say!(ui, "from-address", address = address.to_string()),
        None => say!(ui, "with-your-invitation"),
    };
    let lines = column![title.size(19).center(), ui.small(origin)];
    let body = column![center(lines.spacing(4).align_x(Center)).height(120)];
    let decline = ui.plain_button("decline", Message::Close);
    let accept = confirm_button("accept", true, ui);
    (body, row![space::horizontal(), decline, accept])
}

fn confirm_button<'a>(key: &str, is_enabled: bool, ui: Ui) -> Element<'a, Message> {
    let message = is_enabled.then_some(Message::Confirm);
    ui.button(say!(ui, key), ButtonKind::Primary, message)
}

fn game_offer_page<'a>(
    host: &PlayerName,
    game: &Record,
    side: Option<Color>,
    has_asked: bool,
    ui: Ui,
) -> BodyAndButtons<'a> {
    let board = board::view(board::BoardScene::new(game.end()), ui).map(|_| Message::Nothing);
    let host = ellipsize(host.as_str(), 24);
    let terms = ui.language.describe_game_terms(game, side);
    let terms = terms.map(|term| ui.body(term).size(14).into());
    let lines = column![ui.title(say!(ui, "offers", name = &host)).size(18)].extend(terms);
    let body = row![container(board).center(180), lines.spacing(8)];
    let note = has_asked.then(|| ui.small(say!(ui, "waiting-for", name = host)));
    let join = confirm_button("join", !has_asked, ui);
    let buttons = row![note, ui.cancel_button_row(Message::Close).push(join)];
    (column![body.spacing(18).align_y(Center)], buttons)
}
