//! One player's page.

use std::cmp::Reverse;

use iced::widget::{Column, Text, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::chart;
use super::section::{past_game_row, section};
use super::state::{Message, NAME_FIELD, PlayerPage};
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{
    OpponentId, PastGame, PlayerResult, PlayerStatistics, Rating, suggested_skill,
};
use crate::rules::Color;
use crate::text::{self, Localize, say};

const GAMES_PER_PAGE: usize = 10;
/// Beyond so many, those who were played least are left out.
const MAX_OPPONENTS: usize = 100;

pub fn view<'a>(
    player: &'a PlayerPage,
    is_taken: bool,
    games: &[PastGame],
    look: Ui,
) -> Element<'a, Message> {
    let profile = &player.profile;
    let mut page = column![
        heading(player, is_taken, look),
        summary_tiles(profile, look),
        chart_card(player, games, look)
    ];
    if !profile.games.is_empty() {
        let opponents = results_by_opponent(profile, look);
        let games = past_games(player, games, look);
        page = page.push(section(say!(look, "by-opponent"), opponents, look));
        page = page.push(section(say!(look, "past-games"), games, look));
    }
    page.spacing(12).into()
}

/// One of the player's ratings, or after them all, wins less losses.
fn chart_card<'a>(player: &PlayerPage, games: &[PastGame], look: Ui) -> Element<'a, Message> {
    let (profile, ratings) = (&player.profile, &player.ratings);
    let labels = ratings.iter().map(|(kind, _)| match kind {
        Some(kind) => look.name("rule", *kind),
        None => say!(look, "puzzles"),
    });
    let labels = labels.chain([say!(look, "chart-title")]);
    let chart = match ratings.get(player.chart_index) {
        Some((kind, trend)) => {
            let (value, margin) = (trend.rating.value(), trend.rating.error_margin());
            let mut caption = say!(look, "rating-is", value = value, doubt = margin);
            if let &Some(kind) = kind {
                let skill = look.name("skill", suggested_skill(trend.rating, kind));
                caption = format!("{caption} · {}", say!(look, "try-next", skill = skill));
            }
            let first = Rating::default().value();
            chart::view(first, &trend.values, trend.span, caption, look)
        }
        None => {
            let at = |game: Option<&(usize, Color)>| Some(games.get(game?.0)?.at);
            let span = at(profile.games.first()).zip(at(profile.games.last()));
            chart::view(0, &profile.net_wins, span.map(Into::into), "".into(), look)
        }
    };
    let choice = look.segmented(labels.enumerate(), player.chart_index, Message::SelectChart);
    let card = look.card(column![choice, chart].spacing(8));
    card.padding([12, 14]).into()
}

fn heading(player: &PlayerPage, is_taken: bool, look: Ui) -> Column<'_, Message> {
    let edit = |typed| Message::EditName(Some(typed));
    let line = match &player.new_name {
        None => row![
            look.title(player.name.as_str()).width(Fill),
            look.button(say!(look, "rename"), Plain, edit(player.name.to_string())),
            look.button(say!(look, "delete"), Plain, Message::Delete),
        ],
        Some(typed) => {
            let field = look.text_field(&say!(look, "name"), typed, edit);
            let rename = (!is_taken && player.typed_name().is_some()).then_some(Message::Rename);
            row![
                field.id(NAME_FIELD).on_submit(Message::Rename),
                look.button(say!(look, "cancel"), Plain, Message::EditName(None)),
                look.button(say!(look, "rename"), Primary, rename),
            ]
        }
    };
    let warning = look
        .small(say!(look, "name-taken"))
        .color(look.palette.warning);
    column![line.spacing(8).align_y(Center), is_taken.then_some(warning)].spacing(4)
}

fn summary_tiles<'a>(profile: &PlayerStatistics, look: Ui) -> Element<'a, Message> {
    let (verdict, length) = profile.streak.unwrap_or((PlayerResult::Won, 0));
    let figures = [
        (profile.total.wins, say!(look, "column-wins")),
        (profile.total.losses, say!(look, "column-losses")),
        (profile.total.draws, say!(look, "column-draws")),
        (length, look.name("streak", verdict)),
        (profile.longest_winning_streak, say!(look, "longest-streak")),
    ];
    let tile = |(figure, label): (u32, String)| {
        let lines = column![look.title(figure).size(26), look.small(label)].align_x(Center);
        look.card(lines).center_x(Fill).padding([8, 2]).into()
    };
    row(figures.map(tile)).spacing(8).into()
}

fn results_by_opponent<'a>(profile: &PlayerStatistics, look: Ui) -> Column<'a, Message> {
    let mut rivals: Vec<_> = profile.by_opponent.iter().collect();
    rivals.sort_by_key(|(_, tally)| Reverse(tally.games()));
    rivals.truncate(MAX_OPPONENTS);
    rivals.sort_by_key(|&(rival, _)| rival);
    let line = |name: Text<'a>, counts: [Text<'a>; 3], score: Element<'a, Message>| {
        row![container(name).width(Fill)]
            .extend(counts.map(|count| count.width(52).align_x(Right).into()))
            .push(container(score).align_right(112))
            .align_y(Center)
    };
    let title = |key| look.small(say!(look, key));
    let mut lines = Column::new().spacing(6);
    for of_one_game in rivals.chunk_by(|a, b| a.0.0 == b.0.0) {
        let game = look.small(look.name("rule", of_one_game[0].0.0));
        let titles = ["column-wins", "column-losses", "column-draws"].map(title);
        let header = line(game, titles, title("column-score").into());
        lines = lines.push(header).push(look.divider());
        for ((_, rival), tally) in of_one_game {
            let name = look.body(ellipsize(&rival.localize(look.language), 26));
            let counts = [tally.wins, tally.losses, tally.draws].map(|n| look.body(n).size(14));
            let fraction = tally.score_fraction();
            let percent = look.body(format!("{:.0}%", fraction * 100.0)).size(14);
            let bar = look.progress_bar(fraction as f32, 52.0);
            let score = row![bar, percent.width(38).align_x(Right)].spacing(4);
            lines = lines.push(line(name.size(14), counts, score.align_y(Center).into()));
        }
    }
    lines
}

fn past_games<'a>(player: &PlayerPage, games: &[PastGame], look: Ui) -> Column<'a, Message> {
    let line = |&(place, color): &(usize, Color)| {
        let (past, p) = (games.get(place)?, look.palette);
        let ink = match past.result_for(color) {
            PlayerResult::Won => p.accent,
            PlayerResult::Lost => p.warning,
            PlayerResult::Drew => p.muted,
        };
        let summary = &past.summary;
        let rival = OpponentId::from(&summary.seats[!color]).localize(look.language);
        let mut about = vec![
            look.language.game_name(summary.rule, summary.size),
            say!(look, "moves-count", count = summary.moves),
        ];
        about.extend(summary.is_assisted.then(|| say!(look, "assisted")));
        let about = look.small(about.join(" · "));
        let result = look.body(look.name("verdict", past.result_for(color)));
        let cells = row![
            look.stone_icon(color, 16.0),
            result.size(14).color(ink).width(44),
            column![look.body(ellipsize(&rival, 32)).size(14), about].width(Fill),
            look.small(text::format_date(past.at)),
        ];
        Some(past_game_row(cells, place, look))
    };
    let (all, page) = (&player.profile.games, player.games_page);
    let shown = all.iter().rev().skip(page * GAMES_PER_PAGE);
    let list = column(shown.take(GAMES_PER_PAGE).filter_map(line));
    let pager = look.pager(page, all.len().div_ceil(GAMES_PER_PAGE), Message::GamesPage);
    column![list, pager].align_x(Center)
}
