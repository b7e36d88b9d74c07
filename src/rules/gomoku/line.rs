//! One line through a point, as one side sees it, and what counts as a five there.

use std::ops::RangeInclusive;

use super::Point;
use crate::rules::{Color, Rule};

pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// Far enough to see what lies beyond either end of a five.
const REACH: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Nobody,
    Own,
    Other,
    Edge,
}

/// Whether a run of so many of `color`'s stones wins, between these two ends.
pub(crate) fn is_five(rule: Rule, color: Color, length: usize, ends: [Holder; 2]) -> bool {
    match (rule, color) {
        (Rule::Standard, _) | (Rule::Renju, Color::Black) => length == 5,
        (Rule::Caro, _) => length == 5 && ends != [Holder::Other; 2],
        _ => length >= 5,
    }
}

/// Places on it are counted from its middle, which holds a stone of the side.
#[derive(Clone, Copy)]
pub(super) struct Line {
    middle: Point,
    direction: (i8, i8),
    holders: [Holder; 2 * REACH as usize + 1],
}

impl Line {
    pub fn through(middle: Point, size: u8, holder: impl Fn(Point) -> Holder) -> [Self; 4] {
        DIRECTIONS.map(|direction @ (right, up)| {
            let at = |index: usize| match index as i8 - REACH {
                0 => Holder::Own,
                place => middle
                    .step((right * place, up * place), size)
                    .map_or(Holder::Edge, &holder),
            };
            Self {
                middle,
                direction,
                holders: std::array::from_fn(at),
            }
        })
    }

    pub fn at(&self, place: i8) -> Holder {
        self.holders
            .get((place + REACH) as usize)
            .copied()
            .unwrap_or(Holder::Edge)
    }

    pub fn with(mut self, place: i8) -> Self {
        self.holders[(place + REACH) as usize] = Holder::Own;
        self
    }

    /// `place` must be on the board.
    pub fn point(&self, place: i8) -> Point {
        let along = |start: u8, step: i8| start.wrapping_add_signed(step * place);
        Point::new(
            along(self.middle.column, self.direction.0),
            along(self.middle.row, self.direction.1),
        )
    }

    /// The unbroken row through the middle.
    pub fn run(&self) -> RangeInclusive<i8> {
        let length = |side: i8| {
            (1..)
                .take_while(|&far| self.at(side * far) == Holder::Own)
                .count() as i8
        };
        -length(-1)..=length(1)
    }

    pub fn is_five(&self, rule: Rule, color: Color) -> bool {
        let run = self.run();
        is_five(rule, color, run.len(), self.ends().map(|end| self.at(end)))
    }

    /// The places just beyond the run.
    pub fn ends(&self) -> [i8; 2] {
        let run = self.run();
        [run.start() - 1, run.end() + 1]
    }

    /// The stones of the run.
    pub fn stones(self) -> impl Iterator<Item = Point> {
        self.run().map(move |place| self.point(place))
    }
}
