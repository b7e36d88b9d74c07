//! What every screen with a board looks like: the board, a panel beside it and a bar below.

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill, Padding};

use super::style::Ui;
use crate::text::say;

/// With its padding.
const PANEL_WIDTH: f32 = 256.0;
/// Beside a huge board, a taller one would only put its parts far from each other.
const MAX_PANEL_HEIGHT: f32 = 880.0;
/// The status bar, less a gap between the board and the panel.
const BAR_HEIGHT: f32 = 16.0;

impl Ui {
    /// In a wide window the panel stays with the board.
    pub fn board_screen<'a, M: 'a>(
        self,
        board: impl Into<Element<'a, M>>,
        panel: Element<'a, M>,
        status: Element<'a, M>,
    ) -> Element<'a, M> {
        let panel = container(panel)
            .width(PANEL_WIDTH)
            .max_height(MAX_PANEL_HEIGHT)
            .padding(Padding::new(14.0).left(2));
        let board = container(container(board).id(say!(self, "board"))).padding(4);
        let both = container(row![board, panel].align_y(Center));
        let both = both.max_width(self.height - BAR_HEIGHT + PANEL_WIDTH);
        column![container(both).center_x(Fill), status].into()
    }
}
