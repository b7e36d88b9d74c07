//! The window as a whole: the menu bar over a screen, and a dialog or a menu in front.

use iced::widget::{center, column, container, opaque, responsive, sensor, stack};
use iced::{Element, Fill, Size, Theme, theme};

use super::files::file_name;
use super::model::{Message, Model};
use super::widgets::{FOCUS_TRAP, KeyListener};
use crate::store::Appearance;

pub fn view(model: &Model) -> Element<'_, Message> {
    let below = responsive(|size| below_menu_bar(model, size));
    let front = if model.menu.is_open() {
        u64::MAX
    } else {
        model.layers.front_id()
    };
    let window = column![
        model.menu.view(model.preferences.ui()).map(Message::Menu),
        below
    ];
    // The window's own events do not say under which zoom they were measured.
    let zoom = model.preferences.zoom();
    let resized = move |size: Size| Message::Resized(size * zoom);
    let window = sensor(window).on_show(resized).on_resize(resized);
    KeyListener::for_window(window, front, Message::Key).into()
}

fn below_menu_bar(model: &Model, size: Size) -> Element<'_, Message> {
    let (mut context, layers) = (model.context(), &model.layers);
    (context.ui.width, context.ui.height) = (size.width, size.height);
    let screen = layers.screen_view(context).map(Message::Layer);
    let dialog = layers.dialog_view(context).map(|dialog| {
        let dialog = container(dialog.map(Message::Layer)).id(FOCUS_TRAP);
        let scrim = move |_: &Theme| container::background(context.ui.palette.scrim);
        opaque(center(dialog).padding(12).style(scrim))
    });
    let popup = model.menu.dropdown_view(layers, context);
    let popup = popup.map(|popup| popup.map(Message::Menu));
    let screen = container(screen).width(Fill).height(Fill);
    stack![screen, dialog, popup].into()
}

pub fn title(model: &Model) -> String {
    let context = model.context();
    let (rule, file) = model.layers.front_rule_and_file(context);
    let subject = file.map_or_else(|| context.ui.name("rule", rule), file_name);
    let is_unsaved = match model.layers.study() {
        Some(study) => study.is_changed(),
        None => file.is_some() && context.session.is_unsaved(),
    };
    format!("{}{subject} – Wuzi", if is_unsaved { "*" } else { "" })
}

/// Only the window's frame follows this. `None` leaves it to the system.
pub fn theme(model: &Model) -> Option<Theme> {
    match model.preferences.settings.appearance {
        Appearance::System => None,
        Appearance::Light => Some(Theme::Light),
        Appearance::Dark => Some(Theme::Dark),
    }
}

pub fn style(model: &Model, _: &Theme) -> theme::Style {
    let palette = model.preferences.ui().palette;
    theme::Style {
        background_color: palette.background,
        text_color: palette.text,
    }
}
