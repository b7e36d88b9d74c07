//! The known players in a row, to click, and a button that adds one.

use iced::widget::text::Wrapping;
use iced::widget::{Row, container, row, text};
use iced::{Center, Element};

use super::command::Command;
use super::layer::AppContext;
use super::paint::Icon;
use super::widgets::ButtonKind::{Flat, Plain, Selected};
use super::widgets::ellipsize;
use crate::record::PlayerName;
use crate::text::say;

const HEIGHT: f32 = 34.0;
const AVATAR_SIZE: f32 = 22.0;
const MAX_NAMED: usize = 8;
const MAX_IN_PANEL: usize = 4;

/// Every player by name, for the first (0) or the second (1) person of a game.
pub fn view<'a>(slot: usize, context: AppContext) -> Element<'a, Command> {
    let (ui, chosen) = (context.ui, &context.chosen_players()[slot]);
    let names = context.players_to_offer(chosen, MAX_NAMED);
    // The words help until there is a family, whose names need the room.
    let words = (names.len() < 3).then(|| text(say!(ui, "add-player")).size(14));
    let has_words = words.is_some();
    let add = row![ui.icon(Icon::Plus, 16.0, ui.palette.text), words];
    let add = container(add.spacing(6).align_y(Center))
        .center_y(HEIGHT)
        .padding([0, 9]);
    let add = ui.row_button(add, Command::AddPlayer(slot));
    let add = if has_words {
        add
    } else {
        ui.with_tooltip(add, say!(ui, "add-player"))
    };
    let buttons = names
        .iter()
        .map(|name| player_button(slot, name, name == chosen, true, context));
    Row::with_children(buttons)
        .push(add)
        .spacing(4)
        .wrap()
        .into()
}

/// For a side panel: the current player by name, and the others by their initials.
pub fn narrow_view<'a>(context: AppContext) -> Element<'a, Command> {
    let (ui, chosen) = (context.ui, &context.current_player());
    let names = context.players_to_offer(chosen, MAX_IN_PANEL);
    let last = match context.roster().names().nth(MAX_IN_PANEL) {
        Some(_) => ui.icon_button(
            Icon::People,
            "menu-switch-player",
            Some(Command::SwitchPlayer),
        ),
        None => ui.icon_button(Icon::Plus, "add-player", Some(Command::AddPlayer(0))),
    };
    let buttons = names
        .iter()
        .map(|name| player_button(0, name, name == chosen, name == chosen, context));
    Row::with_children(buttons)
        .push(last)
        .align_y(Center)
        .spacing(2)
        .wrap()
        .into()
}

fn player_button<'a>(
    slot: usize,
    name: &PlayerName,
    is_chosen: bool,
    is_named: bool,
    context: AppContext,
) -> Element<'a, Command> {
    let (ui, label) = (context.ui, ellipsize(name.as_str(), 12));
    let words = is_named.then(|| text(label.clone()).size(14).wrapping(Wrapping::None));
    let content = row![ui.avatar(name, context.roster(), AVATAR_SIZE), words];
    let content = container(content.spacing(6).align_y(Center)).center_y(HEIGHT);
    let (kind, padding) = match (is_chosen, is_named) {
        (true, _) => (Selected, 8),
        (false, true) => (Plain, 8),
        (false, false) => (Flat, 4),
    };
    let button = ui.unfocusable_button(content.padding([0, padding]), kind, None);
    let button = ui.with_tab_stop(button, Some(Command::ChoosePlayer(slot, name.clone())));
    if is_named {
        button
    } else {
        ui.with_tooltip(button, label)
    }
}
