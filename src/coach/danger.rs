//! What the other side threatens, for a player who is about to move.

use super::after;
use crate::engine::{self, Shape};
use crate::rules::{Coded, Position, Setup, Spot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Danger {
    Four,
    OpenThree,
    Capture,
}

impl Coded for Danger {
    const CODES: &[(Self, &str)] = &[
        (Self::Four, "four"),
        (Self::OpenThree, "three"),
        (Self::Capture, "capture"),
    ];
}

impl Danger {
    /// The gravest one, with the stones that make it or would be taken.
    pub fn of(position: &Position) -> Option<(Self, Vec<Spot>)> {
        let (mover, mut stones) = (position.to_move(), Vec::new());
        if position.rule().slides() {
            let passed = Position::try_from(&Setup {
                to_move: !mover,
                ..position.setup()
            })
            .ok()?;
            for next in passed
                .legal_moves()
                .into_iter()
                .map(|mv| after(&passed, mv))
            {
                stones.extend(
                    position
                        .stones(mover)
                        .into_iter()
                        .filter(|&spot| next.stone_at(spot).is_none()),
                );
            }
            return (!stones.is_empty()).then_some((Self::Capture, stones));
        }
        let threats = engine::signs(position, !mover);
        let (danger, shape) = [
            (Self::Four, Shape::Five),
            (Self::OpenThree, Shape::OpenFour),
        ]
        .into_iter()
        .find(|&(_, shape)| threats.iter().any(|threat| threat.shape == shape))?;
        stones.extend(
            threats
                .into_iter()
                .filter(|threat| threat.shape == shape)
                .flat_map(|threat| threat.stones),
        );
        Some((danger, stones))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Color, watermelon};

    #[test]
    fn a_four_takes_priority_over_an_open_three() {
        let danger = |white| {
            Danger::of(&Position::with_stones(15, "a2", white, Color::Black))
                .map(|(danger, _)| danger)
        };
        assert_eq!(danger("h8 i8"), None);
        assert_eq!(danger("h8 i8 j8"), Some(Danger::OpenThree));
        assert_eq!(danger("h8 i8 j8 a3 a4 a5 a6"), Some(Danger::Four));
    }

    #[test]
    fn a_stone_whose_last_liberty_can_be_filled_is_in_danger() {
        let position =
            |diagram| Position::try_from(&watermelon::parse_diagram(diagram).unwrap()).unwrap();
        assert_eq!(Danger::of(&position(".bbbbb.wwwww.b.w..... b")), None);
        let (danger, stones) = Danger::of(&position("bw...bbb...w....w.... b")).unwrap();
        assert_eq!(danger, Danger::Capture);
        assert!(stones.iter().all(|spot| spot.to_string() == "0"));
    }
}
