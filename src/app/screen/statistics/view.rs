//! The list of players, beside the page that is shown.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space, text};
use iced::{Center, Element, Fill, Padding};

use super::state::{Message, PAGE, PLAYERS_AT_ONCE, Page, StatisticsScreen};
use super::{best_times, profile};
use crate::app::layer::Context;
use crate::app::look::{Look, Weight, shortened};
use crate::app::paint::Icon;
use crate::players::Tally;
use crate::record::Name;
use crate::text::{Worded, say};

pub fn view<'a>(screen: &'a StatisticsScreen, context: Context<'a>) -> Element<'a, Message> {
    let (reader, look) = (&context.session.history, context.look);
    let history = &reader.contents;
    let page = match &screen.page {
        Page::Player(player) => {
            let is_taken = player
                .typed_name()
                .is_some_and(|new| new != player.name && screen.players.contains_key(&new));
            profile::view(player, is_taken, history.games(), look)
        }
        Page::BestTimes(tables) => best_times::view(tables, history.games(), look),
    };
    let damage = reader.file.damage().map(|error| {
        look.small(error.words(look.language))
            .color(look.palette.warning)
    });
    let page = column![
        reader
            .error()
            .map(|error| look.failure(error, Message::Retry)),
        damage,
        page
    ]
    .spacing(12)
    .max_width(860)
    .padding(Padding::new(16.0).left(4));
    row![
        index(screen, look),
        look.scroller(container(page).center_x(Fill))
            .id(PAGE)
            .height(Fill)
    ]
    .into()
}

fn index(screen: &StatisticsScreen, look: Look) -> Element<'_, Message> {
    let shown = match &screen.page {
        Page::Player(player) => Some(&player.name),
        Page::BestTimes(_) => None,
    };
    let entry = |face: iced::widget::Row<'static, Message>, is_shown, message| {
        let face = container(face.spacing(6).align_y(Center))
            .center_y(34)
            .width(Fill)
            .padding([0, 10]);
        look.stop(
            look.pad(
                face,
                if is_shown {
                    Weight::Chosen
                } else {
                    Weight::Quiet
                },
                None,
            ),
            Some(message),
        )
    };
    let label = |words: String| text(words).size(14).wrapping(Wrapping::None);
    let link = |icon, key| {
        row![
            look.icon(icon, 16.0, look.palette.faint),
            label(say!(look, key))
        ]
    };
    let player = |(name, tally): (&Name, &Tally)| {
        let face = row![
            label(shortened(name.as_str(), 15)),
            space::horizontal(),
            look.small(tally.games())
        ];
        entry(face, shown == Some(name), Message::Show(Some(name.clone())))
    };
    let players = screen
        .players
        .iter()
        .skip(screen.leaf * PLAYERS_AT_ONCE)
        .take(PLAYERS_AT_ONCE);
    let heading = if screen.players.is_empty() {
        "stats-none"
    } else {
        "players"
    };
    let list = column![
        entry(link(Icon::Left, "back-to-the-game"), false, Message::Close),
        entry(
            link(Icon::Stopwatch, "best-times"),
            shown.is_none(),
            Message::Show(None)
        ),
        container(look.small(say!(look, heading))).padding(Padding::new(10.0).bottom(2)),
        Column::with_children(players.map(player)).spacing(2),
        look.pager(
            screen.leaf,
            screen.players.len().div_ceil(PLAYERS_AT_ONCE),
            Message::TurnPlayers
        ),
    ];
    look.scroller(list.spacing(2).padding([16, 12]))
        .width(200)
        .into()
}
