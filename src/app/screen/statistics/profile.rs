//! One player's page.

use std::cmp::Reverse;

use iced::widget::{Column, Text, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::chart;
use super::section::{past_game_row, titled_card};
use super::state::{Message, NAME_FIELD, PlayerPage};
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{
    OpponentId, PastGame, PlayerResult, PlayerStatistics, Rating, suggested_skill,
};
use crate::rules::Color;
use crate::text::{self, Localize, say};

const GAMES_PER_PAGE: usize = 10;
/// Beyond this, the least played opponents are left out.
const MAX_OPPONENTS: usize = 100;

pub fn view<'a>(
    player: &'a PlayerPage,
    is_taken: bool,
    games: &[PastGame],
    ui: Ui,
) -> Element<'a, Message> {
    let profile = &player.profile;
    let mut page = column![
        name_heading(player, is_taken, ui),
        summary_tiles(profile, ui),
        chart_card(player, games, ui)
    ];
    if !profile.games.is_empty() {
        let opponents = opponent_results_table(profile, ui);
        let games = past_games_list(player, games, ui);
        page = page.push(titled_card(say!(ui, "by-opponent"), opponents, ui));
        page = page.push(titled_card(say!(ui, "past-games"), games, ui));
    }
    page.spacing(12).into()
}

/// A choice of charts: one for each of the player's ratings, then wins less losses.
fn chart_card<'a>(player: &PlayerPage, games: &[PastGame], ui: Ui) -> Element<'a, Message> {
    let (profile, ratings) = (&player.profile, &player.ratings);
    let labels = ratings.iter().map(|(kind, _)| match kind {
        Some(kind) => ui.name("rule", *kind),
        None => say!(ui, "puzzles"),
    });
    let labels = labels.chain([say!(ui, "chart-title")]);
    let chart = match ratings.get(player.chart_index) {
        Some((kind, trend)) => {
            let (value, margin) = (trend.rating.value(), trend.rating.error_margin());
            let mut caption = say!(ui, "rating-is", value = value, doubt = margin);
            if let &Some(kind) = kind {
                let skill = ui.name("skill", suggested_skill(trend.rating, kind));
                caption = format!("{caption} · {}", say!(ui, "try-next", skill = skill));
            }
            let first = Rating::default().value();
            chart::view(first, &trend.values, trend.span, caption, ui)
        }
        None => {
            let at = |game: Option<&(usize, Color)>| Some(games.get(game?.0)?.at);
            let span = at(profile.games.first()).zip(at(profile.games.last()));
            chart::view(0, &profile.net_wins, span.map(Into::into), "".into(), ui)
        }
    };
    let choice = ui.segmented_control(labels.enumerate(), player.chart_index, Message::SelectChart);
    let card = ui.card(column![choice, chart].spacing(8));
    card.padding([12, 14]).into()
}

fn name_heading(player: &PlayerPage, is_taken: bool, ui: Ui) -> Column<'_, Message> {
    let edit = |typed| Message::EditName(Some(typed));
    let line = match &player.new_name {
        None => row![
            ui.title(player.name.as_str()).width(Fill),
            ui.button(say!(ui, "rename"), Plain, edit(player.name.to_string())),
            ui.button(say!(ui, "delete"), Plain, Message::Delete),
        ],
        Some(typed) => {
            let field = ui.text_field(&say!(ui, "name"), typed, edit);
            let rename = (!is_taken && player.typed_name().is_some()).then_some(Message::Rename);
            row![
                field.id(NAME_FIELD).on_submit(Message::Rename),
                ui.button(say!(ui, "cancel"), Plain, Message::EditName(None)),
                ui.button(say!(ui, "rename"), Primary, rename),
            ]
        }
    };
    let warning = ui.small(say!(ui, "name-taken")).color(ui.palette.warning);
    column![line.spacing(8).align_y(Center), is_taken.then_some(warning)].spacing(4)
}

fn summary_tiles<'a>(profile: &PlayerStatistics, ui: Ui) -> Element<'a, Message> {
    let (verdict, length) = profile.streak.unwrap_or((PlayerResult::Won, 0));
    let figures = [
        (profile.total.wins, say!(ui, "column-wins")),
        (profile.total.losses, say!(ui, "column-losses")),
        (profile.total.draws, say!(ui, "column-draws")),
        (length, ui.name("streak", verdict)),
        (profile.longest_winning_streak, say!(ui, "longest-streak")),
    ];
    let tile = |(figure, label): (u32, String)| {
        let lines = column![ui.title(figure).size(26), ui.small(label)].align_x(Center);
        ui.card(lines).center_x(Fill).padding([8, 2]).into()
    };
    row(figures.map(tile)).spacing(8).into()
}

fn opponent_results_table<'a>(profile: &PlayerStatistics, ui: Ui) -> Column<'a, Message> {
    let mut opponents: Vec<_> = profile.by_opponent.iter().collect();
    opponents.sort_by_key(|(_, tally)| Reverse(tally.games()));
    opponents.truncate(MAX_OPPONENTS);
    opponents.sort_by_key(|&(opponent, _)| opponent);
    let line = |name: Text<'a>, counts: [Text<'a>; 3], score: Element<'a, Message>| {
        row![container(name).width(Fill)]
            .extend(counts.map(|count| count.width(52).align_x(Right).into()))
            .push(container(score).align_right(112))
            .align_y(Center)
    };
    let title = |key| ui.small(say!(ui, key));
    let mut lines = Column::new().spacing(6);
    for of_one_game in opponents.chunk_by(|a, b| a.0.0 == b.0.0) {
        let game = ui.small(ui.name("rule", of_one_game[0].0.0));
        let titles = ["column-wins", "column-losses", "column-draws"].map(title);
        let header = line(game, titles, title("column-score").into());
        lines = lines.push(header).push(ui.divider());
        for ((_, opponent), tally) in of_one_game {
            let name = ui.body(ellipsize(&opponent.localize(ui.language), 26));
            let counts = [tally.wins, tally.losses, tally.draws].map(|n| ui.body(n).size(14));
            let fraction = tally.score_fraction();
            let percent = ui.body(format!("{:.0}%", fraction * 100.0)).size(14);
            let bar = ui.progress_bar(fraction as f32, 52.0);
            let score = row![bar, percent.width(38).align_x(Right)].spacing(4);
            lines = lines.push(line(name.size(14), counts, score.align_y(Center).into()));
        }
    }
    lines
}

fn past_games_list<'a>(player: &PlayerPage, games: &[PastGame], ui: Ui) -> Column<'a, Message> {
    let line = |&(index, color): &(usize, Color)| {
        let (past, p) = (games.get(index)?, ui.palette);
        let text_color = match past.result_for(color) {
            PlayerResult::Won => p.accent,
            PlayerResult::Lost => p.warning,
            PlayerResult::Drew => p.muted,
        };
        let summary = &past.summary;
        let opponent = OpponentId::from(&summary.seats[!color]).localize(ui.language);
        let mut about = vec![
            ui.language.rule_and_size_text(summary.rule, summary.size),
            say!(ui, "moves-count", count = summary.moves),
        ];
        about.extend(summary.is_assisted.then(|| say!(ui, "assisted")));
        let about = ui.small(about.join(" · "));
        let result = ui.body(ui.name("verdict", past.result_for(color)));
        let cells = row![
            ui.stone_icon(color, 16.0),
            result.size(14).color(text_color).width(44),
            column![ui.body(ellipsize(&opponent, 32)).size(14), about].width(Fill),
            ui.small(text::format_date_time(past.at)),
        ];
        Some(past_game_row(cells, index, ui))
    };
    let (all, page) = (&player.profile.games, player.games_page);
    let shown = all.iter().rev().skip(page * GAMES_PER_PAGE);
    let list = column(shown.take(GAMES_PER_PAGE).filter_map(line));
    let pager = ui.pager(page, all.len().div_ceil(GAMES_PER_PAGE), Message::GamesPage);
    column![list, pager].align_x(Center)
}
