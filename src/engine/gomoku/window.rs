//! A point's *window* on a line is the few points on either side of it, and its *key* numbers
//! what they hold.
//!
//! Each half is a number in base 3 with the nearest point last, after all the numbers for halves
//! that the edge cuts shorter. So keys have no gaps, and a stone adds a constant to each that
//! sees it.

use super::cells::{CELLS, Cell};
use crate::rules::Color;
use crate::rules::gomoku::{Holder, Point};

pub(crate) type Key = u32;

/// How many points a window has on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reach(usize);

impl Reach {
    /// All the points that can share a five with the middle.
    pub const SHORT: Self = Self(4);
    /// And those that can spoil such a five.
    pub(super) const LONG: Self = Self(5);

    pub const fn keys(self) -> usize {
        (self.halves() * self.halves()) as usize
    }

    /// The key of the same window, read from the other end.
    pub fn mirrored(self, key: Key) -> Key {
        key % self.halves() * self.halves() + key / self.halves()
    }

    /// What the halves behind and ahead hold, nearest first, as `color` sees it.
    pub fn halves_of(self, key: Key, color: Color) -> [[Holder; 5]; 2] {
        [key / self.halves(), key % self.halves()].map(|half| self.half(half, color))
    }

    pub(super) const fn halves(self) -> Key {
        shorter_than(self.0 + 1)
    }

    pub(super) fn half(self, half: Key, color: Color) -> [Holder; 5] {
        let length = (0..self.0)
            .take_while(|&n| shorter_than(n + 1) <= half)
            .count();
        let digits = half - shorter_than(length);
        std::array::from_fn(|place| match digits / POWERS[place] % 3 {
            _ if place >= length => Holder::Edge,
            0 => Holder::Nobody,
            digit if digit == 1 + color as Key => Holder::Own,
            _ => Holder::Other,
        })
    }

    #[inline(always)]
    pub(super) fn distances(self) -> impl Iterator<Item = isize> + Clone {
        const ALL: [isize; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
        ALL[5 - self.0..5 + self.0].iter().copied()
    }

    /// What a stone so far from the middle adds to the key.
    #[inline(always)]
    pub(super) fn stone(self, color: Color, distance: isize) -> Key {
        let half = if distance < 0 { self.halves() } else { 1 };
        (1 + color as Key) * POWERS[distance.unsigned_abs() - 1] * half
    }
}

const POWERS: [Key; 7] = [1, 3, 9, 27, 81, 243, 729];

/// How many halves have fewer points than this.
const fn shorter_than(length: usize) -> Key {
    POWERS[length] / 2
}

/// The keys of every point, on each of its four lines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keys(Box<[[Key; 4]; CELLS]>);

impl Keys {
    pub fn of_empty_board(size: u8, reach: Reach) -> Self {
        let mut keys = Box::new([[0; 4]; CELLS]);
        let half = |room: u8| shorter_than(reach.0.min(room.into()));
        for point @ Point { column, row } in Point::all(size) {
            let (right, above) = (size - 1 - column, size - 1 - row);
            let rooms = [
                (column, right),
                (row, above),
                (column.min(row), right.min(above)),
                (right.min(row), column.min(above)),
            ];
            keys[Cell::from(point).index()] =
                rooms.map(|(behind, ahead)| half(behind) * reach.halves() + half(ahead));
        }
        Self(keys)
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> [Key; 4] {
        self.0[cell.index()]
    }

    #[inline(always)]
    pub(super) fn on_line(&self, cell: Cell, line: usize) -> Key {
        self.0[cell.index()][line % 4]
    }

    /// Adds a stone, and tells `changed` of each cell that sees it: its index, on which line, and the key
    /// before and after.
    #[inline(always)]
    pub fn add(
        &mut self,
        reach: Reach,
        (stone, color): (Cell, Color),
        mut changed: impl FnMut(usize, usize, Key, Key),
    ) {
        for line in 0..4 {
            for distance in reach.distances() {
                let place = stone.index_along(line, -distance);
                let key = &mut self.0[place][line];
                let old = std::mem::replace(key, *key + reach.stone(color, distance));
                changed(place, line, old, *key);
            }
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, reach: Reach, (stone, color): (Cell, Color)) {
        for line in 0..4 {
            for distance in reach.distances() {
                self.0[stone.index_along(line, -distance)][line] -= reach.stone(color, distance);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Holder::*;

    #[test]
    fn a_key_tells_the_stones_and_the_edge() {
        let cell = |column| Cell::from(Point::new(column, 0));
        let mut keys = Keys::of_empty_board(15, Reach::LONG);
        keys.add(Reach::LONG, (cell(0), Color::Black), |_, _, _, _| ());
        keys.add(Reach::LONG, (cell(7), Color::White), |_, _, _, _| ());
        let key = keys.of(cell(2))[0];
        let halves = [
            [Nobody, Own, Edge, Edge, Edge],
            [Nobody, Nobody, Nobody, Nobody, Other],
        ];
        assert_eq!(Reach::LONG.halves_of(key, Color::Black), halves);
        let mirrored = Reach::LONG.halves_of(Reach::LONG.mirrored(key), Color::Black);
        assert_eq!(mirrored, [halves[1], halves[0]]);
    }
}
