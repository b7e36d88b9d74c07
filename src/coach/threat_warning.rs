//! The opponent's threats against the side to move.

use super::position_after;
use crate::engine::{self, ThreatShape};
use crate::rules::{Position, Spot, coded_enum};

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) enum ThreatWarning {
        Four = "four",
        OpenThree = "three",
        Capture = "capture",
    }
}

impl ThreatWarning {
    /// The most urgent threat, with the stones that form it or would be captured.
    pub fn most_urgent(position: &Position) -> Option<(Self, Vec<Spot>)> {
        let mover = position.to_move();
        if position.rule().is_watermelon() {
            let mut setup = position.to_setup();
            setup.to_move = !mover;
            let after_pass = Position::try_from(&setup).ok()?;
            let mut stones = Vec::new();
            for mv in after_pass.legal_moves() {
                let next = position_after(&after_pass, mv);
                let own = position.stones(mover).into_iter();
                stones.extend(own.filter(|&spot| next.stone_at(spot).is_none()));
            }
            return (!stones.is_empty()).then_some((Self::Capture, stones));
        }
        let mut threats = engine::threat_moves(position, !mover);
        let threatens = |shape| threats.iter().any(|threat| threat.shape == shape);
        let (warning, shape) = match threatens(ThreatShape::Five) {
            true => (Self::Four, ThreatShape::Five),
            false => (Self::OpenThree, ThreatShape::OpenFour),
        };
        threats.retain(|threat| threat.shape == shape);
        let stones = threats.iter().flat_map(|threat| threat.stones.clone());
        (!threats.is_empty()).then(|| (warning, stones.collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;

    #[test]
    fn a_four_takes_priority_over_an_open_three() {
        let warning = |white| {
            ThreatWarning::most_urgent(&Position::with_stones(15, "a2", white, Color::Black))
                .map(|(warning, _)| warning)
        };
        assert_eq!(warning("h8 i8"), None);
        assert_eq!(warning("h8 i8 j8"), Some(ThreatWarning::OpenThree));
        assert_eq!(warning("h8 i8 j8 a3 a4 a5 a6"), Some(ThreatWarning::Four));
    }

    #[test]
    fn a_stone_whose_last_liberty_can_be_filled_is_in_danger() {
        let warning = |diagram| ThreatWarning::most_urgent(&Position::from_diagram(diagram));
        assert_eq!(warning(".bbbbb.wwwww.b.w..... b"), None);
        let (warning, stones) = warning("bw...bbb...w....w.... b").unwrap();
        assert_eq!(warning, ThreatWarning::Capture);
        assert!(stones.iter().all(|spot| spot.to_string() == "0"));
    }
}
