//! The window as a whole: the menu bar over a screen, and a dialog or a menu in front.

use iced::widget::{center, column, container, opaque, responsive, stack};
use iced::{Element, Fill, Size, Theme, theme};

use super::dialog::file_name;
use super::look::{FRONT, Keyed, Look};
use super::menu;
use super::model::{Message, Model};
use crate::store::Appearance;

impl Model {
    pub fn title(&self) -> String {
        let shown = self
            .practice
            .as_ref()
            .map_or(self.game(), |screen| screen.game());
        let game = shown.table().start().rule();
        let game = || self.preferences.language().name("rule", game);
        format!(
            "{} – Wuzi",
            self.file()
                .filter(|_| self.practice.is_none())
                .map_or_else(game, file_name)
        )
    }

    /// Only the window's frame follows this. `None` leaves it to the system.
    pub fn theme(&self) -> Option<Theme> {
        match self.preferences.settings.appearance {
            Appearance::System => None,
            Appearance::Light => Some(Theme::Light),
            Appearance::Dark => Some(Theme::Dark),
        }
    }

    pub fn style(&self) -> theme::Style {
        let palette = self.preferences.look().palette;
        theme::Style {
            background_color: palette.ground,
            text_color: palette.ink,
        }
    }

    fn screen(&self, look: Look) -> Element<'_, Message> {
        match (&self.statistics, &self.practice, &self.study) {
            (Some(statistics), ..) => statistics
                .view(self.host.history(), look)
                .map(Message::Statistics),
            (None, Some(practice), _) => practice
                .view(&self.host, &self.preferences.settings, look)
                .map(Message::Practice),
            (None, None, Some(study)) => study
                .view(&self.host, &self.preferences.settings, look)
                .map(Message::Study),
            (None, None, None) => self
                .table
                .view(&self.host, &self.preferences.settings, look)
                .map(Message::Table),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let look = self.preferences.look();
        let screen = responsive(move |Size { height, .. }| self.screen(Look { height, ..look }));
        let dialog = self.dialogs.last().map(|dialog| {
            let dialog = container(dialog.view(look).map(Message::Dialog)).id(FRONT);
            let veil = move |_: &Theme| container::background(look.palette.veil);
            opaque(center(dialog).padding(12).style(veil))
        });
        let menus = self.menus();
        let popup = self.menu.map(|open| menu::popup(&menus, open, look));
        let below = stack![screen, dialog, popup].width(Fill).height(Fill);
        Keyed::around(
            column![menu::bar(&menus, self.menu, look), below],
            Message::Key,
        )
        .into()
    }
}
