//! The eight rotations and reflections of a square, which both kinds of board have.

use super::{Move, MoveKind, Spot, gomoku, watermelon};

/// Indices 0 to 3 are that many anticlockwise quarter turns, and 4 to 7 the same after a reflection
/// in the horizontal axis. The layout of the Watermelon tablebase depends on this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: u8 = 8;
    pub const IDENTITY: Self = Self(0);
    pub const CLOCKWISE: Self = Self(3);
    pub const LEFT_TO_RIGHT: Self = Self(6);

    /// In index order, so the identity is first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    pub fn from_index(index: u8) -> Self {
        Self(index % Self::COUNT)
    }

    pub fn index(self) -> usize {
        // The remainder lets the compiler drop the bounds check of a lookup.
        usize::from(self.0 % Self::COUNT)
    }

    pub fn is_reflection(self) -> bool {
        self.0 >= 4
    }

    pub fn quarter_turns(self) -> u8 {
        self.0 % 4
    }

    pub fn inverse(self) -> Self {
        match self.is_reflection() {
            true => self,
            false => Self((4 - self.0) % 4),
        }
    }

    /// This symmetry, and then `next`.
    pub fn then(self, next: Self) -> Self {
        let own_turns = if next.is_reflection() {
            4 - self.quarter_turns()
        } else {
            self.quarter_turns()
        };
        let is_reflection = self.is_reflection() != next.is_reflection();
        Self((own_turns + next.quarter_turns()) % 4 + 4 * u8::from(is_reflection))
    }

    /// `size` is that of a Gomoku board.
    pub fn apply_to_spot(self, spot: Spot, size: Option<u8>) -> Spot {
        match spot {
            Spot::Gomoku(point) => Spot::Gomoku(self.apply_to_point(point, size)),
            Spot::Watermelon(point) => Spot::Watermelon(point.transformed(self)),
        }
    }

    pub fn apply_to_move(self, mv: Move, size: Option<u8>) -> Move {
        Move(match mv.0 {
            MoveKind::Place(point) => MoveKind::Place(self.apply_to_point(point, size)),
            MoveKind::Clear(point) => MoveKind::Clear(self.apply_to_point(point, size)),
            MoveKind::Slide(slide) => {
                let [from, to] = [slide.from, slide.to].map(|point| point.transformed(self));
                MoveKind::Slide(watermelon::Slide { from, to })
            }
            MoveKind::Pass => MoveKind::Pass,
        })
    }

    fn apply_to_point(self, point: gomoku::Point, size: Option<u8>) -> gomoku::Point {
        let last = i32::from(size.unwrap_or(1)) - 1;
        let from_centre = |line: u8| 2 * i32::from(line) - last;
        let (x, y) = self.apply((from_centre(point.column), from_centre(point.row)));
        gomoku::Point::new(((x + last) / 2) as u8, ((y + last) / 2) as u8)
    }

    /// The image of an offset to the right and up.
    pub fn apply(self, (x, y): (i32, i32)) -> (i32, i32) {
        let y = if self.is_reflection() { -y } else { y };
        [(x, y), (-y, x), (-x, -y), (y, -x)][usize::from(self.quarter_turns())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::watermelon::PointSet;

    #[test]
    fn both_boards_have_the_symmetries_in_the_order_of_the_tablebase() {
        // The rim points of the round board, each at about this offset from the centre.
        let rim = [1, 4, 7, 10, 11, 2, 5, 8];
        let offsets = [(2, 1), (-1, 2), (-2, -1), (1, -2)];
        let reflected = [(2, -1), (1, 2), (-2, 1), (-1, -2)];
        for (symmetry, offset) in Symmetry::all().zip([offsets, reflected].concat()) {
            assert_eq!(symmetry.apply((2, 1)), offset);
            assert_eq!(symmetry.inverse().apply(offset), (2, 1));
            let image = PointSet::of(&[1]).transformed(symmetry);
            assert_eq!(image, PointSet::of(&[rim[symmetry.index()]]));
        }
    }
}
