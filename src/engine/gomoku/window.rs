//! A point's *window* in a direction is the few points on either side of it, and its *key* encodes
//! their contents.
//!
//! Each half is a number in base 3 with the nearest point last, offset by the count of all halves
//! that the edge cuts shorter. So keys have no gaps, and a stone adds a constant to the key of each
//! window that contains it.

use super::cells::{CELLS, CellIndex};
use crate::rules::Color;
use crate::rules::gomoku::{Occupant, Point};

pub(crate) type WindowKey = u32;

/// How many points a window has on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WindowLayout(usize);

impl WindowLayout {
    /// All the points that can share a five with the middle.
    pub const SHORT: Self = Self(4);
    /// Also the points that can spoil such a five.
    pub(super) const LONG: Self = Self(5);

    pub const fn key_count(self) -> usize {
        (self.half_key_count() * self.half_key_count()) as usize
    }

    /// The key of the same window, read from the other end.
    pub fn mirror_key(self, key: WindowKey) -> WindowKey {
        key % self.half_key_count() * self.half_key_count() + key / self.half_key_count()
    }

    /// The contents of the halves behind and ahead, nearest first, from the side of `color`.
    #[cfg(any(test, feature = "train"))]
    pub fn decode_key(self, key: WindowKey, color: Color) -> [[Occupant; 5]; 2] {
        [key / self.half_key_count(), key % self.half_key_count()]
            .map(|half| self.decode_half(half, color))
    }

    pub(super) const fn half_key_count(self) -> WindowKey {
        half_key_offset(self.0 + 1)
    }

    pub(super) fn decode_half(self, half: WindowKey, color: Color) -> [Occupant; 5] {
        let length = (0..self.0)
            .take_while(|&n| half_key_offset(n + 1) <= half)
            .count();
        let digits = half - half_key_offset(length);
        std::array::from_fn(|index| match digits / POWERS_OF_3[index] % 3 {
            _ if index >= length => Occupant::Edge,
            0 => Occupant::Empty,
            digit if digit == 1 + color as WindowKey => Occupant::Own,
            _ => Occupant::Enemy,
        })
    }

    #[inline(always)]
    pub(super) fn offsets(self) -> impl Iterator<Item = isize> + Clone {
        const ALL: [isize; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
        ALL[5 - self.0..5 + self.0].iter().copied()
    }

    /// What a stone at this distance from the middle adds to the key.
    #[inline(always)]
    pub(super) fn key_delta(self, color: Color, distance: isize) -> WindowKey {
        let behind = self.half_key_count();
        let half = if distance < 0 { behind } else { 1 };
        (1 + color as WindowKey) * POWERS_OF_3[distance.unsigned_abs() - 1] * half
    }
}

const POWERS_OF_3: [WindowKey; 7] = [1, 3, 9, 27, 81, 243, 729];

const fn half_key_offset(length: usize) -> WindowKey {
    POWERS_OF_3[length] / 2
}

/// The keys of every point, by direction.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WindowKeys(Box<[[WindowKey; 4]; CELLS]>);

impl WindowKeys {
    pub fn empty(size: u8, radius: WindowLayout) -> Self {
        let mut keys = Box::new([[0; 4]; CELLS]);
        let half = |room: u8| half_key_offset(radius.0.min(room.into()));
        for point @ Point { column, row } in Point::all(size) {
            let (right, above) = (size - 1 - column, size - 1 - row);
            let rooms = [
                (column, right),
                (row, above),
                (column.min(row), right.min(above)),
                (right.min(row), column.min(above)),
            ];
            keys[CellIndex::from(point).index()] =
                rooms.map(|(behind, ahead)| half(behind) * radius.half_key_count() + half(ahead));
        }
        Self(keys)
    }

    #[inline(always)]
    pub fn get(&self, cell: CellIndex) -> [WindowKey; 4] {
        self.0[cell.index()]
    }

    /// Adds a stone, and calls `on_change` for each window that contains it, with the index of the
    /// window's cell, and the old and new keys.
    #[inline(always)]
    pub fn add_stone(
        &mut self,
        radius: WindowLayout,
        (stone, color): (CellIndex, Color),
        mut on_change: impl FnMut(usize, WindowKey, WindowKey),
    ) {
        for direction in 0..4 {
            for distance in radius.offsets() {
                let index = stone.index_after_step(direction, -distance);
                let key = &mut self.0[index][direction];
                let old = std::mem::replace(key, *key + radius.key_delta(color, distance));
                on_change(index, old, *key);
            }
        }
    }

    #[inline(always)]
    pub fn remove_stone(&mut self, radius: WindowLayout, (stone, color): (CellIndex, Color)) {
        for direction in 0..4 {
            for distance in radius.offsets() {
                self.0[stone.index_after_step(direction, -distance)][direction] -=
                    radius.key_delta(color, distance);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Occupant::*;

    #[test]
    fn a_key_encodes_the_stones_and_the_edge() {
        let cell = |column| CellIndex::from(Point::new(column, 0));
        let mut keys = WindowKeys::empty(15, WindowLayout::LONG);
        keys.add_stone(WindowLayout::LONG, (cell(0), Color::Black), |_, _, _| ());
        keys.add_stone(WindowLayout::LONG, (cell(7), Color::White), |_, _, _| ());
        let key = keys.get(cell(2))[0];
        let halves = [
            [Empty, Own, Edge, Edge, Edge],
            [Empty, Empty, Empty, Empty, Enemy],
        ];
        assert_eq!(WindowLayout::LONG.decode_key(key, Color::Black), halves);
        let mirrored =
            WindowLayout::LONG.decode_key(WindowLayout::LONG.mirror_key(key), Color::Black);
        assert_eq!(mirrored, [halves[1], halves[0]]);
    }
}
