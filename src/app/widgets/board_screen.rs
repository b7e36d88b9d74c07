//! The layout of every screen with a board: the board, a side panel and a status bar.

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill, Padding};

use super::style::Ui;
use crate::text::say;

/// These include the padding.
const MIN_PANEL_WIDTH: f32 = 256.0;
const MAX_PANEL_WIDTH: f32 = 360.0;
const MAX_WIDE_PANEL_WIDTH: f32 = 780.0;
/// Beside a huge board, a taller panel would only spread its parts out.
const MAX_PANEL_HEIGHT: f32 = 880.0;
/// The status bar's height, less the gap between the board and the panel.
const BAR_HEIGHT: f32 = 16.0;

impl Ui {
    /// Whether two columns of controls fit beside the board.
    pub fn has_room_for_wide_panel(self) -> bool {
        self.width - (self.height - BAR_HEIGHT) >= 2.0 * MIN_PANEL_WIDTH
    }

    /// In a wide window, the panel grows, and stays next to the board.
    pub fn board_screen_layout<'a, M: 'a>(
        self,
        board: impl Into<Element<'a, M>>,
        panel: Element<'a, M>,
        status: Element<'a, M>,
    ) -> Element<'a, M> {
        self.board_and_panel(board, panel, status, MAX_PANEL_WIDTH)
    }

    /// For a panel that has two columns where they fit.
    pub fn wide_board_screen_layout<'a, M: 'a>(
        self,
        board: impl Into<Element<'a, M>>,
        panel: Element<'a, M>,
        status: Element<'a, M>,
    ) -> Element<'a, M> {
        let is_wide = self.has_room_for_wide_panel();
        self.board_and_panel(
            board,
            panel,
            status,
            if is_wide {
                MAX_WIDE_PANEL_WIDTH
            } else {
                MAX_PANEL_WIDTH
            },
        )
    }

    fn board_and_panel<'a, M: 'a>(
        self,
        board: impl Into<Element<'a, M>>,
        panel: Element<'a, M>,
        status: Element<'a, M>,
        max_panel_width: f32,
    ) -> Element<'a, M> {
        let board_width = self.height - BAR_HEIGHT;
        let panel_width = (self.width - board_width).clamp(MIN_PANEL_WIDTH, max_panel_width);
        let panel = container(panel)
            .width(panel_width)
            .max_height(MAX_PANEL_HEIGHT)
            .padding(Padding::new(14.0).left(2));
        let board = container(container(board).id(say!(self, "board"))).padding(4);
        let both = container(row![board, panel].align_y(Center));
        let both = both.max_width(board_width + panel_width);
        column![container(both).center_x(Fill), status].into()
    }
}
