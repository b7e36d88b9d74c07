//! How often black won, nobody did, and white won.

use iced::widget::text::Wrapping;
use iced::widget::{row, text};
use iced::{Element, Fill, FillPortion, border, color};

use super::style::{Ui, filled_container, thin_border};
use crate::database::ResultCounts;

/// A smaller share, in percent, has no room for its number.
const MIN_LABELLED: u16 = 24;

impl Ui {
    /// Black's part is on the left. Games with no known result are left out.
    pub fn result_bar<'a, M: 'a>(self, counts: ResultCounts) -> Element<'a, M> {
        let (black, grey, white) = (color!(0x24211d), color!(0x9a948a), color!(0xf7f6f1));
        let known = (counts.black + counts.draws + counts.white).max(1) as f64;
        let part = |games: u64, fill, ink| {
            let percent = (100.0 * games as f64 / known).round() as u16;
            let label = if percent < MIN_LABELLED {
                String::new()
            } else {
                format!("{percent}%")
            };
            let label = text(label).size(11).color(ink).wrapping(Wrapping::None);
            let part = filled_container(label, fill, border::rounded(2)).center_y(15);
            (percent > 0).then(|| part.center_x(FillPortion(percent)).clip(true))
        };
        let parts = row![
            part(counts.black, black, white),
            part(counts.draws, grey, black),
            part(counts.white, white, black)
        ];
        let frame = filled_container(
            parts,
            self.palette.sunken,
            thin_border(color!(0x8f887c), 3.0),
        );
        frame.padding(1).width(Fill).height(17).into()
    }
}
