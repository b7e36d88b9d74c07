//! The list of players, beside the page that is shown.

use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, row, text};
use iced::{Center, Element, Fill, Padding};

use super::state::{Message, PLAYERS_PER_PAGE, SCROLL_AREA, StatisticsPage, StatisticsScreen};
use super::{best_times, everybody, profile};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Flat, Selected};
use crate::app::widgets::ellipsize;
use crate::players::Standing;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a StatisticsScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let (reader, ui) = (&context.session.history, context.ui);
    let history = &reader.contents;
    let page = match &screen.page {
        StatisticsPage::Everybody => everybody::view(screen, context),
        StatisticsPage::Player(player) => profile::view(player, context),
        StatisticsPage::BestTimes(tables) => best_times::view(tables, history.games(), ui),
    };
    let damage = reader.file.damage_warning().map(|error| {
        ui.small(error.localize(ui.language))
            .color(ui.palette.warning)
    });
    let retry = |error| ui.error_with_retry(error, Message::Command(Command::Retry));
    let page = column![
        reader.error().map(retry),
        damage,
        screen.notice.as_ref().map(|text| ui.small(text)),
        page
    ]
    .spacing(12);
    let page = page.max_width(860).padding(Padding::new(16.0).left(4));
    let page = ui.scrollable(container(page).center_x(Fill));
    row![sidebar(screen, context), page.id(SCROLL_AREA).height(Fill)].into()
}

fn sidebar<'a>(screen: &StatisticsScreen, context: AppContext) -> Element<'a, Message> {
    let ui = context.ui;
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
    let player = |Standing { name, .. }: &Standing| {
        let content = row![
            ui.avatar(name, context.roster(), 20.0),
            label(ellipsize(name.as_str(), 15))
        ];
        let is_shown = matches!(&screen.page, StatisticsPage::Player(page) if page.name == *name);
        entry(content, is_shown, Message::ShowPlayer(name.clone()))
    };
    let (all, page) = (&screen.standings, screen.list_page);
    let players = all
        .iter()
        .skip(page * PLAYERS_PER_PAGE)
        .take(PLAYERS_PER_PAGE);
    let heading = container(ui.small(say!(ui, "players"))).padding(Padding::new(10.0).bottom(2));
    let shows_everybody = matches!(screen.page, StatisticsPage::Everybody);
    let shows_best_times = matches!(screen.page, StatisticsPage::BestTimes(_));
    let list = column![
        entry(link(Icon::Left, "back-to-the-game"), false, Message::Close),
        entry(
            link(Icon::People, "everybody"),
            shows_everybody,
            Message::ShowEverybody
        ),
        entry(
            link(Icon::Stopwatch, "best-times"),
            shows_best_times,
            Message::ShowBestTimes
        ),
        (!all.is_empty()).then_some(heading),
        column(players.map(player)).spacing(2),
        ui.pager(
            page,
            all.len().div_ceil(PLAYERS_PER_PAGE),
            Message::PlayersPage
        ),
    ];
    let list = ui.scrollable(list.spacing(2).padding([16, 12]));
    list.width(200).into()
}
