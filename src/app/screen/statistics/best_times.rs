//! The fastest wins against each skill.

use std::collections::BTreeMap;

use iced::widget::{column, row};
use iced::{Element, Fill, Right};

use super::section::{past_game_row, section};
use super::state::Message;
use crate::app::widgets::{Ui, ellipsize};
use crate::players::{BestTime, BestTimeCategory, OpponentId, PastGame};
use crate::text::{Localize, format_date, format_stopwatch, say};

pub fn view<'a>(
    tables: &BTreeMap<BestTimeCategory, Vec<BestTime>>,
    games: &[PastGame],
    look: Ui,
) -> Element<'a, Message> {
    let line = |(best, rank): (&BestTime, u8)| {
        let name = OpponentId::Person(best.name.clone()).localize(look.language);
        let time = look.body(format_stopwatch(best.time));
        let date = look.small(format_date(games.get(best.game)?.at));
        let cells = row![
            look.small(rank).width(14),
            look.body(ellipsize(&name, 28)).size(14).width(Fill),
            time.width(70).align_x(Right),
            date.width(130).align_x(Right)
        ];
        Some(past_game_row(cells, best.game, look))
    };
    let table = |(contest, times): (&BestTimeCategory, &Vec<BestTime>)| {
        let game = look.language.game_name(contest.rule, contest.size);
        let heading = format!("{game} · {}", look.name("skill", contest.skill));
        let lines = column(times.iter().zip(1..).filter_map(line));
        section(heading, lines, look)
    };
    let heading = column![
        look.title(say!(look, "best-times")),
        look.small(say!(look, "best-times-rule"))
    ];
    let empty = look.card(look.body(say!(look, "best-times-none")));
    let empty = tables.is_empty().then(|| empty.center_x(Fill).padding(40));
    let page = column![heading.spacing(4), empty].spacing(12);
    page.extend(tables.iter().map(table)).into()
}
