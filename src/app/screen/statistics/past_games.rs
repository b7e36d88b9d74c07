//! A player's past games, which can be opened, struck out and restored.

use iced::widget::{Row, column, container, row};
use iced::{Center, Element, Fill};

use super::section::{past_game_row, titled_card};
use super::state::{Message, PlayerPage};
use crate::app::widgets::ButtonKind::Flat;
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{History, HistoryEdit, OpponentId, PastGame, PlayerResult};
use crate::record::PlayerName;
use crate::rules::Color;
use crate::text::{Localize, format_date_time, say};

const GAMES_PER_PAGE: usize = 10;

pub fn counted<'a>(
    player: &PlayerPage,
    games: &[PastGame],
    ui: Ui,
) -> Option<Element<'a, Message>> {
    let line = |&(index, color): &(usize, Color)| {
        let past = games.get(index)?;
        let strike = Message::Edit(HistoryEdit::StrikeOut(past.summary.id));
        let strike = ui.button(say!(ui, "strike-out"), Flat, strike);
        let line = row![past_game_row(cells(past, color, ui), index, ui), strike];
        Some(line.align_y(Center).into())
    };
    let all = &player.profile.games;
    let pages = all.len().div_ceil(GAMES_PER_PAGE);
    let page = player.games_page.min(pages.checked_sub(1)?);
    let shown = all
        .iter()
        .rev()
        .skip(page * GAMES_PER_PAGE)
        .take(GAMES_PER_PAGE);
    let list = column![
        column(shown.filter_map(line)),
        ui.pager(page, pages, Message::GamesPage)
    ];
    Some(titled_card(
        say!(ui, "past-games"),
        list.align_x(Center),
        ui,
    ))
}

pub fn struck<'a>(name: &PlayerName, history: &History, ui: Ui) -> Option<Element<'a, Message>> {
    let line = |past: &PastGame| {
        let (color, _) = past.named_players().find(|&(_, player)| player == name)?;
        let restore = ui.plain_button(
            "restore",
            Message::Edit(HistoryEdit::Restore(past.summary.id)),
        );
        let cells = container(cells(past, color, ui).spacing(8).align_y(Center)).padding([5, 6]);
        Some(row![cells.width(Fill), restore].align_y(Center).into())
    };
    let lines = Vec::from_iter(history.struck_games().iter().rev().filter_map(line));
    (!lines.is_empty()).then(|| titled_card(say!(ui, "struck-games"), column(lines), ui))
}

fn cells<'a>(past: &PastGame, color: Color, ui: Ui) -> Row<'a, Message> {
    let (summary, result) = (&past.summary, past.result_for(color));
    let text_color = match result {
        PlayerResult::Won => ui.palette.accent,
        PlayerResult::Lost => ui.palette.warning,
        PlayerResult::Drew => ui.palette.muted,
    };
    let opponent = OpponentId::from(&summary.seats[!color]).localize(ui.language);
    let mut about = vec![
        format_date_time(past.at),
        ui.language.rule_and_size_text(summary.rule, summary.size),
        say!(ui, "moves-count", count = summary.moves),
    ];
    about.extend(summary.is_assisted.then(|| say!(ui, "assisted")));
    let result = ui
        .body(ui.name("verdict", result))
        .size(14)
        .color(text_color);
    let title = row![result, ui.body(ellipsize(&opponent, 28)).size(14)].spacing(10);
    row![
        ui.stone_icon(color, 16.0),
        column![title, ui.small(about.join(" · "))].width(Fill)
    ]
}
