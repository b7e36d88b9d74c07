//! Draws the bar and the menu that is open.

use iced::widget::{Column, Row, Text, column, container, mouse_area, opaque, row, space, text};
use iced::{Border, Center, Color, Element, Fill, border};

use super::{Entry, Item, Menu, Message, Open};
use crate::app::look::{Look, Weight, boxed};
use crate::app::model;
use crate::app::paint::Icon;

const WIDTH: f32 = 292.0;
const INSET: f32 = 6.0;

fn title<'a>(menu: &Menu, color: Color) -> Element<'a, model::Message> {
    container(text(menu.title.clone()).size(14).color(color))
        .center_y(26)
        .padding([0, 10])
        .into()
}

pub fn bar<'a>(menus: &[Menu], open: Option<Open>, look: Look) -> Element<'a, model::Message> {
    let button = |(place, menu)| {
        let is_open = open.is_some_and(|open| open.menu == place);
        let weight = if is_open {
            Weight::Chosen
        } else {
            Weight::Quiet
        };
        let toggle = model::Message::Menu(Message::Toggle(place));
        let pad = look.pad(title(menu, look.palette.ink), weight, Some(toggle));
        mouse_area(pad)
            .on_enter(model::Message::Menu(Message::Pass(place)))
            .into()
    };
    let titles = Row::with_children(menus.iter().enumerate().map(button));
    let bar = boxed(titles, look.palette.surface, Border::default());
    column![bar.width(Fill).padding([3.0, INSET]), look.divider()].into()
}

/// Covers the window below the bar, so that a click anywhere else closes the menu.
pub fn popup<'a>(menus: &[Menu], open: Open, look: Look) -> Element<'a, model::Message> {
    let point = |entry| model::Message::Menu(Message::Point(Open { entry, ..open }));
    let line = |(place, entry): (usize, &Entry)| match entry {
        Entry::Divider => container(look.divider()).padding([4, 0]).into(),
        Entry::Heading(words) => container(look.small(words.clone())).padding([3, 32]).into(),
        Entry::Item(item) => {
            let area = mouse_area(self::item(item, open.entry == Some(place), look));
            let area = area.on_enter(point(item.is_allowed.then_some(place)));
            match entry.command() {
                Some(command) => area.on_release(model::Message::Command(command)).into(),
                None => area.into(),
            }
        }
    };
    let lines = Column::with_children(menus[open.menu].entries.iter().enumerate().map(line));
    let card = opaque(look.card(look.scroller(lines)).padding(5).width(WIDTH));
    // The titles before it are there unseen, to put the menu under its own.
    let before = menus[..open.menu]
        .iter()
        .map(|menu| title(menu, Color::TRANSPARENT));
    let layer = container(Row::with_children(before).push(card)).padding([2.0, INSET]);
    opaque(
        mouse_area(layer.width(Fill).height(Fill)).on_press(model::Message::Menu(Message::Close)),
    )
}

fn item<'a>(item: &Item, is_pointed_at: bool, look: Look) -> Element<'a, model::Message> {
    let p = look.palette;
    let (ink, faint) = if item.is_allowed {
        (p.ink, p.faint)
    } else {
        (p.disabled, p.disabled)
    };
    let check = item.is_checked.then(|| look.icon(Icon::Check, 16.0, ink));
    let shortcut: Option<Text> = item
        .command
        .shortcut()
        .map(|keys| look.small(keys).color(faint));
    let line = row![
        container(check).width(24),
        text(item.label.clone())
            .size(14)
            .color(ink)
            .wrapping(text::Wrapping::None),
        space::horizontal(),
        shortcut,
    ];
    let ground = if is_pointed_at {
        p.sunken
    } else {
        Color::TRANSPARENT
    };
    boxed(line.align_y(Center), ground, border::rounded(6))
        .center_y(28)
        .padding([0, 8])
        .into()
}
