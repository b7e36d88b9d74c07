//! One player's page.

use std::cmp::Reverse;

use iced::widget::{Column, Text, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::section::titled_card;
use super::state::{Message, PlayerPage};
use super::{chart, past_games};
use crate::app::layer::AppContext;
use crate::app::widgets::ButtonKind::Plain;
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{PastGame, PlayerResult, PlayerStatistics, Rating, suggested_skill};
use crate::record::PlayerName;
use crate::rules::Color;
use crate::text::{Localize, say};

/// Beyond this, the least played opponents are left out.
const MAX_OPPONENTS: usize = 100;

pub fn view<'a>(player: &PlayerPage, context: AppContext) -> Element<'a, Message> {
    let (ui, history, profile) = (
        context.ui,
        &context.session.history.contents,
        &player.profile,
    );
    let games = history.games();
    let mut page = column![
        name_heading(&player.name, context),
        summary_tiles(profile, ui)
    ];
    if !profile.games.is_empty() || !player.ratings.is_empty() {
        page = page.push(chart_card(player, games, ui));
    }
    if !profile.games.is_empty() {
        let opponents = opponent_results_table(profile, ui);
        page = page.push(titled_card(say!(ui, "by-opponent"), opponents, ui));
    }
    let lists = [
        past_games::counted(player, games, ui),
        past_games::struck(&player.name, history, ui),
    ];
    page.extend(lists.into_iter().flatten()).spacing(12).into()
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
            let rating = trend.rating_at(jiff::Timestamp::now());
            let key = if rating.is_provisional() {
                "rating-so-far"
            } else {
                "rating-is"
            };
            let mut caption = say!(ui, key, value = rating.value());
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

fn name_heading<'a>(name: &PlayerName, context: AppContext) -> Column<'a, Message> {
    let (ui, roster) = (context.ui, context.roster());
    let merge = roster
        .names()
        .nth(1)
        .map(|_| Message::ChooseMergeTarget(name.clone()));
    let buttons = row![
        ui.plain_button("edit-player", Message::EditPlayer(name.clone())),
        ui.button(say!(ui, "merge-player"), Plain, merge),
        ui.plain_button("delete-player", Message::Delete(name.clone())),
    ];
    let title = row![ui.avatar(name, roster, 32.0), ui.title(name.to_string())];
    column![title.spacing(10).align_y(Center), buttons.spacing(8)].spacing(10)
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
        let lines = column![ui.title(figure).size(26), ui.small(label).center()].align_x(Center);
        ui.card(lines)
            .center_x(Fill)
            .height(Fill)
            .padding([8, 2])
            .into()
    };
    row(figures.map(tile))
        .height(iced::Shrink)
        .spacing(8)
        .into()
}

fn opponent_results_table<'a>(profile: &PlayerStatistics, ui: Ui) -> Column<'a, Message> {
    let mut opponents: Vec<_> = profile.by_opponent.iter().collect();
    opponents.sort_by_key(|(_, tally)| Reverse(tally.games()));
    opponents.truncate(MAX_OPPONENTS);
    opponents.sort_by_key(|&(opponent, _)| opponent);
    let line = |name: Text<'a>, counts: [Text<'a>; 3], score: Element<'a, Message>| {
        row![container(name).width(Fill)]
            .extend(counts.map(|count| count.width(76).align_x(Right).into()))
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
