//! The 26 openings of Renju, which are the ways to play the first three moves around the centre.

use super::Point;
use crate::rules::{Color, Move, Position, Symmetry};

/// The third stone's offset (right, up) from the first, when the second is at (0, 1).
const DIRECT: [(i32, i32); 13] = [
    (0, 2),
    (1, 2),
    (2, 2),
    (1, 1),
    (2, 1),
    (1, 0),
    (2, 0),
    (0, -1),
    (1, -1),
    (2, -1),
    (0, -2),
    (1, -2),
    (2, -2),
];
/// The third stone's offset from the first, when the second is at (1, 1).
const INDIRECT: [(i32, i32); 13] = [
    (2, 2),
    (2, 1),
    (2, 0),
    (2, -1),
    (2, -2),
    (1, 0),
    (1, -1),
    (1, -2),
    (0, -1),
    (0, -2),
    (-1, -1),
    (-1, -2),
    (-2, -2),
];

/// One of the 26 openings, displayed as its code, such as `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedOpening {
    is_direct: bool,
    number: usize,
}

impl NamedOpening {
    /// The opening that these moves begin with, in any orientation.
    pub fn from_moves(start: &Position, mut moves: impl Iterator<Item = Move>) -> Option<Self> {
        let size = start.size().filter(|size| size % 2 == 1)?;
        let from_centre = |line: u8| i32::from(line) - i32::from(size / 2);
        let mut next = || {
            let point = moves.next()?.point()?;
            Some((from_centre(point.column), from_centre(point.row)))
        };
        let (first, second, third) = (next()?, next()?, next()?);
        let named = |symmetry: Symmetry| {
            let (is_direct, thirds) = match symmetry.apply(second) {
                (0, 1) => (true, DIRECT),
                (1, 1) => (false, INDIRECT),
                _ => return None,
            };
            let third = symmetry.apply(third);
            let number = thirds.iter().position(|&known| known == third)? + 1;
            Some(Self { is_direct, number })
        };
        let fits = first == (0, 0) && start.to_move() == Color::Black && start.is_normal_start();
        Symmetry::all().find_map(named).filter(|_| fits)
    }

    /// In the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        let numbered = |is_direct| (1..=DIRECT.len()).map(move |number| Self { is_direct, number });
        [true, false].into_iter().flat_map(numbered)
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::all().find(|opening| opening.to_string().eq_ignore_ascii_case(code.trim()))
    }

    /// The three moves, as the opening is usually drawn.
    pub fn moves(self, size: u8) -> [Move; 3] {
        let (second, thirds) = match self.is_direct {
            true => ((0, 1), DIRECT),
            false => ((1, 1), INDIRECT),
        };
        let line = |offset: i32| (i32::from(size / 2) + offset) as u8;
        [(0, 0), second, thirds[self.number - 1]]
            .map(|(right, up)| Point::new(line(right), line(up)).into())
    }

    /// From 0 to 25, with the direct openings first.
    pub fn index(self) -> usize {
        self.number - 1 + if self.is_direct { 0 } else { DIRECT.len() }
    }
}

impl std::fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let letter = if self.is_direct { 'D' } else { 'I' };
        write!(f, "{letter}{}", self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    fn named(moves: &str) -> Option<String> {
        let moves = Rule::Renju.parse_moves(moves).unwrap().into_iter();
        NamedOpening::from_moves(&Position::start(Rule::Renju), moves)
            .map(|opening| opening.to_string())
    }

    #[test]
    fn an_opening_has_its_name_in_any_orientation() {
        for (moves, code) in [
            ("h8 h9 i9", "D4"),
            ("h8 g8 g7 a1", "D4"),
            ("h8 i9 i7", "I7"),
            ("h8 g7 j10", "I13"),
        ] {
            assert_eq!(named(moves).as_deref(), Some(code));
        }
        for moves in ["h8 h9", "h7 h8 i8", "h8 h10 i9", "h8 h9 k8"] {
            assert_eq!(named(moves), None);
        }
    }

    #[test]
    fn an_openings_moves_have_its_name() {
        let start = Position::start(Rule::Renju);
        for opening in NamedOpening::all() {
            let moves = opening.moves(15).into_iter();
            assert_eq!(NamedOpening::from_moves(&start, moves), Some(opening));
        }
    }

    #[test]
    fn every_start_around_the_centre_is_one_of_26() {
        let square = |radius| {
            let is_near = move |point: &Point| point.distance(Point::new(7, 7)) <= radius;
            Point::all(15).filter(is_near).map(|at| at.to_string())
        };
        let mut codes = std::collections::BTreeSet::new();
        for second in square(1).filter(|point| point != "h8") {
            for third in square(2).filter(|point| point != "h8" && *point != second) {
                codes.insert(named(&format!("h8 {second} {third}")).unwrap());
            }
        }
        assert_eq!(codes.len(), 26);
    }
}
