//! Everybody's wins and the score of each pair, with the merges that are offered or can be undone.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::section::titled_card;
use super::state::{Message, PLAYERS_PER_PAGE, StatisticsScreen};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::Plain;
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{HistoryEdit, Merge, Standing, Tally};
use crate::record::PlayerName;
use crate::text::say;

const NAME_WIDTH: f32 = 120.0;
const CELL_WIDTH: f32 = 70.0;
const ROW_HEIGHT: f32 = 36.0;
const MAX_OPPONENT_COLUMNS: usize = 12;
const MAX_SUGGESTIONS: usize = 3;

pub fn view<'a>(screen: &StatisticsScreen, context: AppContext) -> Element<'a, Message> {
    let (ui, history) = (context.ui, &context.session.history.contents);
    let has_games = !history.games().is_empty();
    let export = has_games.then_some(Message::Command(Command::ExportHistory));
    let heading = row![
        ui.title(say!(ui, "everybody")).width(Fill),
        ui.button(say!(ui, "menu-export-history"), Plain, export),
    ];
    let table = match has_games {
        true => ui
            .card(table(screen, context))
            .padding([10, 14])
            .width(Fill),
        false => ui
            .card(ui.body(say!(ui, "stats-none")))
            .center_x(Fill)
            .padding(40),
    };
    let suggestions = screen.suggested_merges.iter().take(MAX_SUGGESTIONS);
    let merges = context.roster().merges();
    let merged = column(merges.iter().rev().map(|merge| merge_row(merge, ui))).spacing(4);
    column![heading.align_y(Center)]
        .extend(suggestions.map(|pair| merge_suggestion(pair, ui)))
        .push(table)
        .push((!merges.is_empty()).then(|| titled_card(say!(ui, "merged-players"), merged, ui)))
        .spacing(12)
        .into()
}

/// The totals stay in place, and the scores beside them scroll if there are many players.
fn table<'a>(screen: &StatisticsScreen, context: AppContext) -> Column<'a, Message> {
    let (ui, all) = (context.ui, &screen.standings);
    let shown = all
        .iter()
        .skip(screen.list_page * PLAYERS_PER_PAGE)
        .take(PLAYERS_PER_PAGE);
    let opponents = all.iter().filter(|row| !row.against_people.is_empty());
    let opponents = Vec::from_iter(opponents.take(MAX_OPPONENT_COLUMNS).map(|row| &row.name));
    let has_computer = all.iter().any(|row| row.against_computers.games() > 0);
    let heading = |words: String| cell(ui.small(ellipsize(&words, 10)).wrapping(Wrapping::None));
    let score = |tally: Option<&Tally>| match tally.filter(|tally| tally.games() > 0) {
        Some(tally) => cell(
            ui.body(format!("{} : {}", tally.wins, tally.losses))
                .size(14),
        ),
        None => cell(ui.small("–").color(ui.palette.disabled)),
    };

    let mut totals = column![row![
        space().width(NAME_WIDTH),
        heading(say!(ui, "column-wins")),
        heading(say!(ui, "column-games"))
    ]];
    let names = opponents.iter().map(|name| name.to_string());
    let names = names.chain(has_computer.then(|| say!(ui, "column-computer")));
    let mut scores = column![Row::with_children(names.map(heading))];
    for standing in shown {
        let is_leading = standing.total.wins > 0 && standing.total.wins == all[0].total.wins;
        totals = totals.push(totals_row(standing, is_leading, context));
        let people = opponents
            .iter()
            .map(|&name| standing.against_people.get(name));
        let tallies = people.chain(has_computer.then_some(Some(&standing.against_computers)));
        scores = scores.push(Row::with_children(tallies.map(score)));
    }
    let table = row![totals, ui.horizontal_scrollable(scores)].spacing(8);
    column![table, ui.small(say!(ui, "table-explained"))].spacing(8)
}

fn totals_row<'a>(standing: &Standing, is_leading: bool, context: AppContext) -> Row<'a, Message> {
    let (ui, name) = (context.ui, &standing.name);
    let label = text(ellipsize(name.as_str(), 12))
        .size(14)
        .wrapping(Wrapping::None);
    let player = row![ui.avatar(name, context.roster(), 24.0), label]
        .spacing(8)
        .align_y(Center);
    let player = container(player)
        .width(NAME_WIDTH)
        .center_y(ROW_HEIGHT)
        .padding([0, 4])
        .clip(true);
    let trophy = is_leading.then(|| {
        ui.with_tooltip(
            ui.icon(Icon::Trophy, 18.0, ui.palette.trophy),
            say!(ui, "most-wins"),
        )
    });
    let wins = row![trophy, ui.body(standing.total.wins).size(18)];
    row![
        ui.row_button(player, Message::ShowPlayer(name.clone())),
        cell(wins.spacing(4).align_y(Center)),
        cell(ui.body(standing.total.games()).size(14)),
    ]
}

fn cell<'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    container(content)
        .center_x(CELL_WIDTH)
        .center_y(ROW_HEIGHT)
        .into()
}

fn merge_suggestion<'a>(pair: &[PlayerName; 2], ui: Ui) -> Element<'a, Message> {
    let [from, into] = &pair.each_ref().map(|name| ellipsize(name.as_str(), 16));
    let keep = |kept: usize, into: &str| {
        let merge = HistoryEdit::merge(pair[1 - kept].clone(), pair[kept].clone());
        ui.button(say!(ui, "merge-into", into), Plain, Message::Edit(merge))
    };
    let buttons = row![
        keep(1, into),
        keep(0, from),
        ui.plain_button(
            "two-people",
            Message::Edit(HistoryEdit::MarkDistinct(pair.clone()))
        ),
    ];
    titled_card(
        say!(ui, "same-person", from, into),
        column![buttons.spacing(8).wrap()],
        ui,
    )
}

fn merge_row<'a>(merge: &Merge, ui: Ui) -> Element<'a, Message> {
    let [from, into] = [&merge.from, &merge.into].map(|name| ellipsize(name.as_str(), 16));
    let words = ui.body(say!(ui, "was-merged", from, into)).size(14);
    let undo = ui.plain_button(
        "undo-merge",
        Message::Edit(HistoryEdit::UndoMerge(merge.id)),
    );
    row![words.width(Fill), undo].align_y(Center).into()
}
