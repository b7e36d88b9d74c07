//! The status bar at the bottom of a screen with a board.

use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, row, space};
use iced::{Border, Center, Element, Fill};

use super::controls::ButtonKind;
use super::style::{Ui, filled_container, thin_border};
use crate::app::paint::Icon;
use crate::rules::Color;
use crate::session::{TablebaseLoader, TablebaseStatus};
use crate::text::say;

pub struct StatusBarContent<'a> {
    /// The side to move, or the winner.
    pub side: Option<Color>,
    pub state: String,
    pub message: Option<String>,
    pub is_warning: bool,
    /// The part of a move that has been typed so far.
    pub typed: &'a str,
}

impl Ui {
    /// Shown while the Watermelon tablebase is being computed, or after that has failed.
    pub fn tablebase_progress<'a, M: Clone + 'a>(
        self,
        loader: &TablebaseLoader,
        retry: M,
    ) -> Option<Row<'a, M>> {
        let parts = match (loader.error(), loader.status()) {
            (Some(_), _) => row![
                self.small(say!(self, "solving-failed"))
                    .color(self.palette.warning),
                self.button(say!(self, "retry"), ButtonKind::Flat, retry)
            ],
            (None, TablebaseStatus::Solving(fraction)) => row![
                self.small(say!(self, "solving")),
                self.progress_bar(fraction, 80.0)
            ],
            (None, _) => return None,
        };
        Some(parts.spacing(8).align_y(Center))
    }

    pub fn status_bar<'a, M: 'a>(
        self,
        status: StatusBarContent,
        extra: Option<Row<'a, M>>,
    ) -> Element<'a, M> {
        let p = self.palette;
        let line = |words: String| self.body(words).size(14).wrapping(Wrapping::None);
        let spaced = |row: Row<'a, M>| row.spacing(8).align_y(Center);
        let message = status.message.map(|words| {
            let (icon, color) = match status.is_warning {
                true => (self.icon(Icon::Warning, 16.0, p.warning), p.warning),
                false => (line("·".into()).color(p.muted).into(), p.muted),
            };
            spaced(row![icon, line(words).color(color)])
        });
        let typed = (!status.typed.is_empty()).then(|| {
            let border = thin_border(p.accent, 5.0);
            let keys =
                filled_container(line(status.typed.into()), p.selected, border).padding([1, 8]);
            spaced(row![keys, self.small(say!(self, "enter-to-play"))])
        });
        let stone = status.side.map(|color| self.stone_icon(color, 16.0));
        let left = spaced(row![
            stone,
            line(status.state),
            message,
            space::horizontal()
        ]);
        let bar = row![container(left).clip(true), typed, extra].spacing(12);
        let bar = filled_container(bar.align_y(Center), p.surface, Border::default());
        let bar = bar.width(Fill).center_y(30).padding([0, 16]);
        column![self.divider(), bar].into()
    }
}
