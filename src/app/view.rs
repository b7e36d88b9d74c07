//! The window as a whole: the menu bar over a screen, and a dialog or a menu in front.

use iced::widget::{center, column, container, opaque, responsive, stack};
use iced::{Element, Fill, Size, Theme, theme};

use super::files::file_name;
use super::model::{Message, Model};
use super::widgets::{FOCUS_TRAP, KeyListener};
use crate::store::Appearance;

pub fn view(model: &Model) -> Element<'_, Message> {
    let (context, layers) = (model.context(), &model.layers);
    let ui = context.ui;
    let screen = responsive(move |Size { height, .. }| {
        let mut context = context;
        context.ui.height = height;
        layers.screen_view(context).map(Message::Layer)
    });
    let dialog = layers.dialog_view(context).map(|dialog| {
        let dialog = container(dialog.map(Message::Layer)).id(FOCUS_TRAP);
        let scrim = move |_: &Theme| container::background(ui.palette.scrim);
        opaque(center(dialog).padding(12).style(scrim))
    });
    let popup = model.menu.dropdown_view(layers, context);
    let popup = popup.map(|popup| popup.map(Message::Menu));
    let below = stack![screen, dialog, popup].width(Fill).height(Fill);
    let front = if model.menu.is_open() {
        u64::MAX
    } else {
        layers.front_id()
    };
    let window = column![model.menu.view(ui).map(Message::Menu), below];
    KeyListener::for_window(window, front, Message::Key).into()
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
