//! The list of players, beside the page that is shown.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space, text};
use iced::{Center, Element, Fill, Padding};

use super::state::{Message, PLAYERS_PER_PAGE, SCROLL_AREA, StatisticsPage, StatisticsScreen};
use super::{best_times, profile};
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize};
use crate::players::Tally;
use crate::record::PlayerName;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a StatisticsScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let (reader, look) = (&context.session.history, context.look);
    let history = &reader.contents;
    let page = match &screen.page {
        StatisticsPage::Player(player) => {
            let is_taken = player
                .typed_name()
                .is_some_and(|new| new != player.name && screen.players.contains_key(&new));
            profile::view(player, is_taken, history.games(), look)
        }
        StatisticsPage::BestTimes(tables) => best_times::view(tables, history.games(), look),
    };
    let damage = reader.file.damage_warning().map(|error| {
        look.small(error.localize(look.language))
            .color(look.palette.warning)
    });
    let page = column![
        reader
            .error()
            .map(|error| look.error_with_retry(error, Message::Retry)),
        damage,
        page
    ]
    .spacing(12)
    .max_width(860)
    .padding(Padding::new(16.0).left(4));
    row![
        sidebar(screen, look),
        look.scrollable(container(page).center_x(Fill))
            .id(SCROLL_AREA)
            .height(Fill)
    ]
    .into()
}

fn sidebar(screen: &StatisticsScreen, look: Ui) -> Element<'_, Message> {
    let shown = match &screen.page {
        StatisticsPage::Player(player) => Some(&player.name),
        StatisticsPage::BestTimes(_) => None,
    };
    let entry = |face: iced::widget::Row<'static, Message>, is_shown, message| {
        let face = container(face.spacing(6).align_y(Center))
            .center_y(34)
            .width(Fill)
            .padding([0, 10]);
        look.tab_stop(
            look.mouse_button(
                face,
                if is_shown {
                    ButtonKind::Selected
                } else {
                    ButtonKind::Flat
                },
                None,
            ),
            Some(message),
        )
    };
    let label = |words: String| text(words).size(14).wrapping(Wrapping::None);
    let link = |icon, key| {
        row![
            look.icon(icon, 16.0, look.palette.muted),
            label(say!(look, key))
        ]
    };
    let player = |(name, tally): (&PlayerName, &Tally)| {
        let face = row![
            label(ellipsize(name.as_str(), 15)),
            space::horizontal(),
            look.small(tally.games())
        ];
        entry(
            face,
            shown == Some(name),
            Message::ShowPage(Some(name.clone())),
        )
    };
    let players = screen
        .players
        .iter()
        .skip(screen.list_page * PLAYERS_PER_PAGE)
        .take(PLAYERS_PER_PAGE);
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
            Message::ShowPage(None)
        ),
        container(look.small(say!(look, heading))).padding(Padding::new(10.0).bottom(2)),
        Column::with_children(players.map(player)).spacing(2),
        look.pager(
            screen.list_page,
            screen.players.len().div_ceil(PLAYERS_PER_PAGE),
            Message::PlayersPage
        ),
    ];
    look.scrollable(list.spacing(2).padding([16, 12]))
        .width(200)
        .into()
}
