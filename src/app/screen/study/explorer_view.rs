//! The explorer's table of moves, and its list of games.

use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::explorer::{Explorer, ExplorerAnswer, ExplorerMessage};
use super::message::Message;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Flat, Plain, Selected};
use crate::app::widgets::{Ui, ellipsize};
use crate::database::GAMES_PER_PAGE;
use crate::rules::Position;
use crate::text::{Localize, say};

pub(super) fn view<'a>(
    explorer: &'a Explorer,
    position: &Position,
    ui: Ui,
) -> Element<'a, Message> {
    let retry = Message::Explorer(ExplorerMessage::Refresh);
    let content: Element<_> = match (
        &explorer.answer,
        explorer.job.as_ref().and_then(|job| job.error()),
    ) {
        (_, Some(error)) => center(ui.error_with_retry(error, retry)).into(),
        (Some(Err(error)), _) => {
            let cause = ui
                .small(error.localize(ui.language))
                .color(ui.palette.warning)
                .center();
            center(
                column![cause, ui.plain_button("retry", retry)]
                    .spacing(8)
                    .align_x(Center),
            )
            .into()
        }
        (Some(Ok(answer)), _) => {
            let lists = ui
                .scrollable(lists(explorer, answer, position, ui))
                .spacing(0);
            column![heading(explorer, answer, ui), lists.height(Fill)]
                .spacing(2)
                .into()
        }
        (None, _) => center(ui.small("…")).into(),
    };
    ui.card(content).padding(6).width(Fill).height(Fill).into()
}

fn heading<'a>(explorer: &Explorer, answer: &ExplorerAnswer, ui: Ui) -> Element<'a, Message> {
    let games = say!(ui, "games-count", count = answer.found.total.games);
    let rule = explorer.rule(&answer.position);
    let rule = (!rule.is_watermelon()).then(|| ui.name("variant", rule));
    let player = explorer
        .filter
        .has_player()
        .then(|| ellipsize(&explorer.filter.player, 14));
    let detail = Vec::from_iter(rule.into_iter().chain(player)).join(" · ");
    let lines = [ui.body(games).size(14), ui.small(detail).size(12)];
    let lines = column(lines.map(|line| line.wrapping(Wrapping::None).into()));
    let kind = if explorer.filter.is_empty() {
        Flat
    } else {
        Selected
    };
    let page = explorer.filter.has_player().then(|| {
        ui.icon_button(
            Icon::People,
            "player-page",
            Some(ExplorerMessage::ShowPlayer),
        )
    });
    let heading = row![
        container(lines).width(Fill).padding([0, 6]).clip(true),
        page,
        ui.button(say!(ui, "filter"), kind, ExplorerMessage::ChooseFilter),
    ];
    Element::from(heading.align_y(Center)).map(Message::Explorer)
}

fn lists<'a>(
    explorer: &Explorer,
    answer: &ExplorerAnswer,
    position: &Position,
    ui: Ui,
) -> Column<'a, Message> {
    let (found, is_current) = (&answer.found, answer.position == *position);
    let moves = found.moves.iter().map(|&(mv, counts)| {
        let cells = row![
            ui.body(ui.language.move_text(mv))
                .size(14)
                .width(38)
                .wrapping(Wrapping::None),
            ui.small(counts.games)
                .width(50)
                .align_x(Right)
                .wrapping(Wrapping::None),
            ui.result_bar(counts),
        ];
        let cells = container(cells.spacing(6).align_y(Center))
            .center_y(24)
            .padding([0, 6]);
        // A click on the last position's list, which is about to go, must not play its move.
        ui.row_button(
            cells,
            if is_current {
                Message::Play(mv)
            } else {
                Message::Explorer(ExplorerMessage::ShowPage(0))
            },
        )
    });
    let games = found.games.iter().enumerate().map(|(index, game)| {
        let [title, details] = ui.language.record_title_and_details(game);
        let lines = match game.has_identified_player() {
            true => column![
                ui.body(ellipsize(&title, 34))
                    .size(13)
                    .wrapping(Wrapping::None),
                ui.small(ellipsize(&details, 40))
                    .size(11)
                    .wrapping(Wrapping::None)
            ],
            false => {
                let length = say!(ui, "moves-count", count = game.moves.len());
                let result = game.outcome.map_or("?", |outcome| outcome.score_text());
                column![ui.small(format!("{result} · {length}"))]
            }
        };
        let lines = container(lines).width(Fill).padding([3, 6]).clip(true);
        ui.row_button(lines, Message::Explorer(ExplorerMessage::OpenGame(index)))
    });
    let others = answer.other_rules.iter().map(|&(rule, count)| {
        let label = format!(
            "{}: {}",
            ui.name("variant", rule),
            say!(ui, "games-count", count)
        );
        let label = container(ui.small(label).color(ui.palette.accent))
            .padding([4, 6])
            .width(Fill);
        ui.row_button(
            label,
            Message::Explorer(ExplorerMessage::SetFilter(explorer.filter.clone(), rule)),
        )
    });
    let pages = (found.total.games as usize).div_ceil(GAMES_PER_PAGE);
    let pager = ui.pager(explorer.page, pages, |page| {
        Message::Explorer(ExplorerMessage::ShowPage(page))
    });
    let sources = (!found.has_imported_games).then(|| {
        let import = ui.wide_button(
            say!(ui, "menu-import"),
            Plain,
            Message::Explorer(ExplorerMessage::Import),
        );
        column![ui.small(say!(ui, "where-to-get-games")), import]
            .spacing(8)
            .padding(6)
    });
    let divider = (!found.moves.is_empty()).then(|| container(ui.divider()).padding(6));
    Column::with_children(others)
        .extend(moves)
        .push(divider)
        .extend(games)
        .push(container(pager).center_x(Fill))
        .push(sources)
}
