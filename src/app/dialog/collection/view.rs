//! Lays out the collection dialog.

use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, row, space};
use iced::{Center, Element, Fill};

use super::state::{CollectionDialog, Message, PAGE_SIZE, SEARCH_FIELD, TITLE_FIELD};
use crate::app::files::file_name;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Plain, Selected};
use crate::app::widgets::{Ui, ellipsize};
use crate::coach::Soundness;
use crate::record::MetadataTag;
use crate::text::{Localize, say};

const ROW_HEIGHT: f32 = 44.0;

pub fn view(dialog: &CollectionDialog, ui: Ui) -> Element<'_, Message> {
    let list: Element<_> = match (
        dialog.found.is_empty(),
        dialog.check.as_ref().and_then(|it| it.error()),
    ) {
        (_, Some(error)) => center(ui.error_with_retry(error, Message::ToggleCheck)).into(),
        (true, _) => center(ui.small(say!(ui, "none-found"))).into(),
        _ => Column::with_children(dialog.shown().map(|index| game_row(dialog, index, ui))).into(),
    };
    let search = ui.text_field(
        &say!(ui, "search-games"),
        &dialog.list.query,
        Message::Search,
    );
    let check = say!(
        ui,
        if dialog.check.is_some() {
            "stop"
        } else {
            "check-problems"
        }
    );
    let tools = row![
        ui.wide_button(
            say!(ui, "edit-collection"),
            if dialog.is_editing { Selected } else { Plain },
            Message::ToggleEditing
        ),
        ui.wide_button(say!(ui, "solve-problems"), Plain, Message::Solve),
        ui.wide_button(check, Plain, Message::ToggleCheck),
        ui.wide_button(say!(ui, "worksheet"), Plain, Message::Print),
    ];
    let list = container(list).height(ROW_HEIGHT * PAGE_SIZE as f32);
    let body = column![search.id(SEARCH_FIELD), list, tools.spacing(8)].spacing(8);
    let pages = dialog.found.len().div_ceil(PAGE_SIZE);
    let buttons = row![
        ui.pager(dialog.list.page, pages, Message::ShowPage),
        space::horizontal(),
        ui.small(say!(ui, "games-count", count = dialog.found.len())),
        ui.plain_button("close", Message::Close),
    ];
    let title = ellipsize(&file_name(&dialog.list.collection.file.path), 44);
    ui.dialog(title, body, buttons, 640.0)
}

fn game_row(dialog: &CollectionDialog, index: usize, ui: Ui) -> Element<'_, Message> {
    let games = &dialog.list.collection.games;
    let number = container(ui.small(index + 1)).align_right(44);
    let framed = |content: iced::widget::Row<'static, Message>| {
        container(content.spacing(12).align_y(Center))
            .center_y(ROW_HEIGHT)
            .padding([0, 8])
    };
    if let Some((_, title)) = dialog.new_title.as_ref().filter(|it| it.0 == index) {
        let retitle = move |title| Message::Retitle(Some((index, title)));
        let field = ui
            .text_field(&say!(ui, "title"), title, retitle)
            .id(TITLE_FIELD);
        return framed(row![
            number,
            field,
            ui.plain_button("save", Message::SetTitle)
        ])
        .into();
    }
    let [title, details] = ui.language.record_title_and_details(&games[index]);
    let details = match dialog.verdicts.get(&index) {
        None => (!details.is_empty()).then(|| ui.small(ellipsize(&details, 62))),
        Some(None) => Some(ui.small(say!(ui, "not-a-problem"))),
        Some(Some(verdict)) => {
            let is_sound = matches!(verdict, Soundness::Wins(moves) if moves.len() == 1);
            let color = if is_sound {
                ui.palette.accent
            } else {
                ui.palette.warning
            };
            Some(ui.small(verdict.localize(ui.language)).color(color))
        }
    };
    let lines = [ui.body(ellipsize(&title, 52)).size(14)]
        .into_iter()
        .chain(details);
    let lines = column(lines.map(|line| line.wrapping(Wrapping::None).into()));
    let content = row![number, container(lines).width(Fill).clip(true)];
    if dialog.is_editing {
        let title = games[index].metadata.tags.get(&MetadataTag::Title).cloned();
        let exchange = |other: Option<usize>| {
            Some(Message::Exchange(
                index,
                other.filter(|&it| it < games.len())?,
            ))
        };
        return framed(content.push(row![
            ui.icon_button(
                Icon::Pencil,
                "title",
                Some(Message::Retitle(Some((index, title.unwrap_or_default()))))
            ),
            ui.icon_button(Icon::Up, "move-up", exchange(index.checked_sub(1))),
            ui.icon_button(Icon::Down, "move-down", exchange(Some(index + 1))),
            ui.icon_button(
                Icon::Trash,
                "delete",
                (games.len() > 1).then_some(Message::Delete(index))
            ),
        ]))
        .into();
    }
    let warning = games[index]
        .warning
        .as_ref()
        .map(|_| ui.icon(Icon::Warning, 16.0, ui.palette.warning));
    let length = ui.small(say!(ui, "moves-count", count = games[index].moves.len()));
    ui.row_button(
        framed(content.push(warning).push(length)),
        Message::Open(index),
    )
}
