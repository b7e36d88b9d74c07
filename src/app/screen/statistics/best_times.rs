//! The fastest wins against each skill.

use std::collections::BTreeMap;

use iced::widget::{column, row};
use iced::{Element, Fill, Right};

use super::section::{past_game_row, titled_card};
use super::state::Message;
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{BestTime, BestTimeCategory, OpponentId, PastGame};
use crate::text::{Localize, format_date_time, format_stopwatch, say};

pub fn view<'a>(
    tables: &BTreeMap<BestTimeCategory, Vec<BestTime>>,
    games: &[PastGame],
    ui: Ui,
) -> Element<'a, Message> {
    let line = |(best, rank): (&BestTime, u8)| {
        let name = OpponentId::Person(best.name.clone()).localize(ui.language);
        let time = ui.body(format_stopwatch(best.time));
        let date = ui.small(format_date_time(games.get(best.game)?.at));
        let cells = row![
            ui.small(rank).width(14),
            ui.body(ellipsize(&name, 28)).size(14).width(Fill),
            time.width(70).align_x(Right),
            date.width(130).align_x(Right)
        ];
        Some(past_game_row(cells, best.game, ui))
    };
    let table = |(category, times): (&BestTimeCategory, &Vec<BestTime>)| {
        let game = ui.language.rule_and_size_text(category.rule, category.size);
        let heading = format!("{game} · {}", ui.name("skill", category.skill));
        let lines = column(times.iter().zip(1..).filter_map(line));
        titled_card(heading, lines, ui)
    };
    let heading = column![
        ui.title(say!(ui, "best-times")),
        ui.small(say!(ui, "best-times-rule"))
    ];
    let empty = ui.card(ui.body(say!(ui, "best-times-none")));
    let empty = tables.is_empty().then(|| empty.center_x(Fill).padding(40));
    let page = column![heading.spacing(4), empty].spacing(12);
    page.extend(tables.iter().map(table)).into()
}
