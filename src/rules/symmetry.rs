//! The eight rotations and reflections of a square, which both kinds of board have.

/// Indices 0 to 3 are that many anticlockwise quarter turns, and 4 to 7 the same after a reflection
/// in the horizontal axis. The layout of the Watermelon tablebase depends on this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: u8 = 8;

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

    /// The image of an offset to the right and up.
    pub fn apply(self, (x, y): (i32, i32)) -> (i32, i32) {
        let y = if self.is_reflection() { -y } else { y };
        (0..self.quarter_turns()).fold((x, y), |(x, y), _| (-y, x))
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
