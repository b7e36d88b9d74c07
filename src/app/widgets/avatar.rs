//! A player's coloured initial.

use iced::widget::text;
use iced::{Color, Element, border, color};

use super::style::{Ui, filled_container};
use crate::players::{PlayerColor, Roster};
use crate::record::PlayerName;

impl Ui {
    /// A player who is not yet known has the colour that they will get.
    pub fn avatar<'a, M: 'a>(
        self,
        name: &PlayerName,
        roster: &Roster,
        size: f32,
    ) -> Element<'a, M> {
        let color = roster
            .get(name)
            .map_or(roster.next_color(), |player| player.color);
        self.avatar_in_color(name.as_str(), color, size)
    }

    pub fn avatar_in_color<'a, M: 'a>(
        self,
        name: &str,
        color: PlayerColor,
        size: f32,
    ) -> Element<'a, M> {
        let initial = String::from_iter(name.chars().take(1).flat_map(char::to_uppercase));
        let initial = text(initial).size(size * 0.54).color(Color::WHITE);
        filled_container(initial, fill(color), border::rounded(size / 2.0))
            .center(size)
            .into()
    }
}

fn fill(color: PlayerColor) -> Color {
    match color {
        PlayerColor::Blue => color!(0x2f6bc2),
        PlayerColor::Orange => color!(0xbd560a),
        PlayerColor::Purple => color!(0x7d4bc0),
        PlayerColor::Green => color!(0x3c7f2a),
        PlayerColor::Red => color!(0xc0343a),
        PlayerColor::Teal => color!(0x0e7c86),
        PlayerColor::Pink => color!(0xc03d8a),
        PlayerColor::Brown => color!(0x85603c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Coded;

    #[test]
    fn every_initial_has_the_contrast_that_wcag_asks_for() {
        for color in PlayerColor::all() {
            assert!(
                fill(color).relative_contrast(Color::WHITE) >= 4.5,
                "{color:?}"
            );
        }
    }
}
