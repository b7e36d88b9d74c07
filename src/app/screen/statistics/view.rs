//! The list of players, beside the page that is shown.

use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, Fill, Padding};

use super::state::{Message, PLAYERS_PER_PAGE, SCROLL_AREA, StatisticsPage, StatisticsScreen};
use super::{best_times, profile};
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Flat, Selected};
use crate::app::widgets::{Ui, ellipsize};
use crate::players::Tally;
use crate::record::PlayerName;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a StatisticsScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let (reader, ui) = (&context.session.history, context.ui);
    let history = &reader.contents;
    let page = match &screen.page {
        StatisticsPage::Player(player) => {
            let new_name = player.typed_name().filter(|new| *new != player.name);
            let is_taken = new_name.is_some_and(|new| screen.players.contains_key(&new));
            profile::view(player, is_taken, history.games(), ui)
        }
        StatisticsPage::BestTimes(tables) => best_times::view(tables, history.games(), ui),
    };
    let damage = reader.file.damage_warning().map(|error| {
        ui.small(error.localize(ui.language))
            .color(ui.palette.warning)
    });
    let retry = |error| ui.error_with_retry(error, Message::Retry);
    let page = column![reader.error().map(retry), damage, page].spacing(12);
    let page = page.max_width(860).padding(Padding::new(16.0).left(4));
    let page = ui.scrollable(container(page).center_x(Fill));
    row![sidebar(screen, ui), page.id(SCROLL_AREA).height(Fill)].into()
}

fn sidebar(screen: &StatisticsScreen, ui: Ui) -> Element<'_, Message> {
    let shown = match &screen.page {
        StatisticsPage::Player(player) => Some(&player.name),
        StatisticsPage::BestTimes(_) => None,
    };
    let entry = |content: Row<'static, Message>, is_shown, message| {
        let content = container(content.spacing(6).align_y(Center)).center_y(34);
        let kind = if is_shown { Selected } else { Flat };
        let button = ui.unfocusable_button(content.width(Fill).padding([0, 10]), kind, None);
        ui.with_tab_stop(button, Some(message))
    };
    let label = |content: String| text(content).size(14).wrapping(Wrapping::None);
    let link = |icon, key| {
        let icon = ui.icon(icon, 16.0, ui.palette.muted);
        row![icon, label(say!(ui, key))]
    };
    let player = |(name, tally): (&PlayerName, &Tally)| {
        let short_name = label(ellipsize(name.as_str(), 15));
        let content = row![short_name, space::horizontal(), ui.small(tally.games())];
        let show = Message::ShowPage(Some(name.clone()));
        entry(content, shown == Some(name), show)
    };
    let (all, page) = (&screen.players, screen.list_page);
    let players = all.iter().skip(page * PLAYERS_PER_PAGE);
    let heading = match all.is_empty() {
        true => "stats-none",
        false => "players",
    };
    let best_times = link(Icon::Stopwatch, "best-times");
    let pages = all.len().div_ceil(PLAYERS_PER_PAGE);
    let list = column![
        entry(link(Icon::Left, "back-to-the-game"), false, Message::Close),
        entry(best_times, shown.is_none(), Message::ShowPage(None)),
        container(ui.small(say!(ui, heading))).padding(Padding::new(10.0).bottom(2)),
        column(players.take(PLAYERS_PER_PAGE).map(player)).spacing(2),
        ui.pager(page, pages, Message::PlayersPage),
    ];
    let list = ui.scrollable(list.spacing(2).padding([16, 12]));
    list.width(200).into()
}
