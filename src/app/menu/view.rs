//! Draws the bar and the menu that is open.

use iced::widget::{Column, Row, column, container, mouse_area, opaque, row, space, text};
use iced::{Border, Center, Color, Element, Fill, border};

use super::contents::{MENU_COUNT, MenuEntry, MenuItem, entries, title_key};
use super::state::{MenuBar, MenuMessage};
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::stack::LayerStack;
use crate::app::widgets::ButtonKind::{Flat, Selected};
use crate::app::widgets::{Ui, filled_container};
use crate::text::say;

const WIDTH: f32 = 320.0;
const INSET: f32 = 6.0;

impl MenuBar {
    pub fn view<'a>(&self, ui: Ui) -> Element<'a, MenuMessage> {
        let button = |menu| {
            let is_open = self.open == Some(menu);
            let kind = if is_open { Selected } else { Flat };
            let title = title_view(menu, ui.palette.text, ui);
            let button = ui.unfocusable_button(title, kind, Some(MenuMessage::Toggle(menu)));
            mouse_area(button).on_enter(MenuMessage::Hover(menu)).into()
        };
        let titles = Row::with_children((0..MENU_COUNT).map(button));
        let bar = filled_container(titles, ui.palette.surface, Border::default());
        column![bar.width(Fill).padding([3.0, INSET]), ui.divider()].into()
    }

    /// Covers the window below the bar, so that a click anywhere else closes the menu.
    pub fn dropdown_view<'a>(
        &self,
        layers: &LayerStack,
        context: AppContext,
    ) -> Option<Element<'a, MenuMessage>> {
        let (menu, ui) = (self.open?, context.ui);
        let line = |(index, entry)| match entry {
            MenuEntry::Divider => container(ui.divider()).padding([4, 0]).into(),
            MenuEntry::Heading(words) => container(ui.small(words)).padding([3, 32]).into(),
            MenuEntry::Item(entry) => {
                let area = mouse_area(item_view(&entry, self.highlighted == Some(index), ui));
                let hovered = entry.is_enabled.then_some(index);
                let area = area.on_enter(MenuMessage::Highlight(menu, hovered));
                if entry.is_enabled {
                    area.on_release(MenuMessage::Choose(entry.command)).into()
                } else {
                    area.into()
                }
            }
        };
        let entries = entries(menu, layers, context).into_iter().enumerate();
        let lines = Column::with_children(entries.map(line));
        let card = opaque(ui.card(ui.scrollable(lines)).padding(5).width(WIDTH));
        // Invisible copies of the earlier titles push the menu under its own title.
        let before = (0..menu).map(|menu| title_view(menu, Color::TRANSPARENT, ui));
        let before =
            container(Row::with_children(before)).max_width(ui.width - WIDTH - 2.0 * INSET);
        let layer = container(row![before, card]).padding([2.0, INSET]);
        let layer = mouse_area(layer.width(Fill).height(Fill));
        Some(opaque(layer.on_press(MenuMessage::Close)))
    }
}

fn title_view<'a>(menu: usize, color: Color, ui: Ui) -> Element<'a, MenuMessage> {
    let words = text(say!(ui, title_key(menu)))
        .size(14)
        .color(color)
        .wrapping(text::Wrapping::None);
    container(words).center_y(26).padding([0, 10]).into()
}

fn item_view<'a>(item: &MenuItem, is_highlighted: bool, ui: Ui) -> Element<'a, MenuMessage> {
    let p = ui.palette;
    let (color, muted) = if item.is_enabled {
        (p.text, p.muted)
    } else {
        (p.disabled, p.disabled)
    };
    let check = item.is_checked.then(|| ui.icon(Icon::Check, 16.0, color));
    let shortcut = item.command.shortcut_label();
    let label = text(item.label.clone()).size(14).color(color);
    let line = row![
        container(check).width(24),
        label.wrapping(text::Wrapping::None),
        space::horizontal(),
        shortcut.map(|keys| ui.small(keys).color(muted)),
    ];
    let background = if is_highlighted {
        p.sunken
    } else {
        Color::TRANSPARENT
    };
    let line = filled_container(line.align_y(Center), background, border::rounded(6));
    line.center_y(28).padding([0, 8]).into()
}
