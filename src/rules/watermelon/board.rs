//! The round board as a graph: its 21 points, the lines between them, and sets of points.
//!
//! Points 0 to 11 lie on the rim, anticlockwise from the east; 12 to 15 on the four arcs and 16 to
//! 19 on the inner circle, likewise; 20 is the centre.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use crate::rules::{ByColor, Spot, Symmetry};

pub(crate) const POINT_COUNT: u8 = 21;
pub(crate) const START_STONES: ByColor<PointSet> = ByColor::new(
    PointSet::of(&[1, 2, 3, 4, 5, 13]),
    PointSet::of(&[7, 8, 9, 10, 11, 15]),
);

/// Each drawn line, by the points that it passes.
const LINES: [&[u8]; 8] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0],
    &[16, 17, 18, 19, 16],
    &[0, 12, 16, 20, 18, 14, 6],
    &[3, 13, 17, 20, 19, 15, 9],
    &[11, 12, 1],
    &[2, 13, 4],
    &[5, 14, 7],
    &[8, 15, 10],
];

/// The neighbours of every set of seven points, for each third of the board.
static NEIGHBOURS: [[u32; 128]; 3] = {
    let mut table = [[0; 128]; 3];
    let mut line = 0;
    while line < LINES.len() {
        let mut step = 1;
        while step < LINES[line].len() {
            let (a, b) = (LINES[line][step - 1] as usize, LINES[line][step] as usize);
            let mut set = 0;
            while set < 128 {
                table[a / 7][set] |= (set as u32 >> (a % 7) & 1) << b;
                table[b / 7][set] |= (set as u32 >> (b % 7) & 1) << a;
                set += 1;
            }
            step += 1;
        }
        line += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point(u8);

impl Point {
    pub fn new(number: u8) -> Option<Self> {
        (number < POINT_COUNT).then_some(Self(number))
    }

    pub fn parse(word: &str) -> Option<Self> {
        Self::new(word.parse().ok().filter(|_| !word.starts_with('+'))?)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn neighbours(self) -> PointSet {
        PointSet::from(self).neighbours()
    }

    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let (first, count) = match self.0 {
            0..12 => (0, 12),
            12..16 => (12, 4),
            16..20 => (16, 4),
            _ => return self,
        };
        let place = self.0 - first;
        let reflected = match symmetry.is_reflection() {
            true => count - place,
            false => place,
        };
        Self(first + (reflected + symmetry.quarter_turns() * count / 4) % count)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of points, one bit each. Iterating yields them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PointSet(pub u32);

impl PointSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << POINT_COUNT) - 1);

    pub const fn of(numbers: &[u8]) -> Self {
        match numbers {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self(1 << *first | Self::of(rest).0),
        }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    /// Every point that is one step from a point of the set.
    pub fn neighbours(self) -> Self {
        let third = |n: usize| NEIGHBOURS[n][(self.0 >> (7 * n) & 127) as usize];
        Self(third(0) | third(1) | third(2))
    }

    /// The points of the set that are joined to `seeds` through the set.
    pub fn connected_to(self, seeds: Self) -> Self {
        let mut reached = seeds & self;
        loop {
            let next = reached | (reached.neighbours() & self);
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The connected groups that make up the set.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let group = self.connected_to(self.into_iter().next()?.into());
            self = self - group;
            Some(group)
        })
    }

    pub fn transformed(self, symmetry: Symmetry) -> Self {
        self.into_iter()
            .map(|at| at.transformed(symmetry))
            .collect()
    }

    pub fn spots(self) -> Vec<Spot> {
        self.into_iter().map(Spot::Watermelon).collect()
    }
}

impl From<Point> for PointSet {
    fn from(point: Point) -> Self {
        Self(1 << point.0)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let sets = points.into_iter().map(Self::from);
        sets.fold(Self::EMPTY, BitOr::bitor)
    }
}

pub(crate) struct PointSetIter(u32);

impl Iterator for PointSetIter {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let lowest = (self.0 != 0).then(|| Point(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = PointSetIter;

    fn into_iter(self) -> PointSetIter {
        PointSetIter(self.0)
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for PointSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for PointSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for PointSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rim_points_have_three_neighbours_and_all_others_four() {
        for point in PointSet::ALL {
            let expected = if point.number() < 12 { 3 } else { 4 };
            assert_eq!(point.neighbours().len(), expected, "{point}");
        }
    }

    #[test]
    fn the_symmetries_are_distinct_and_keep_the_lines() {
        let lopsided = PointSet::of(&[0, 1]);
        let images: std::collections::HashSet<_> =
            Symmetry::all().map(|n| lopsided.transformed(n)).collect();
        assert_eq!(images.len(), 8);
        for symmetry in Symmetry::all() {
            for point in PointSet::ALL {
                let neighbours = point.transformed(symmetry).neighbours();
                assert_eq!(neighbours, point.neighbours().transformed(symmetry));
            }
        }
    }
}
