//! One line through a point, as one side sees it, and what counts as a five there.

use std::ops::RangeInclusive;

use super::Point;
use crate::rules::{Color, Rule};

pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// Far enough to see what lies beyond either end of a five.
const RADIUS: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Occupant {
    Empty,
    Own,
    Enemy,
    Edge,
}

/// Whether a run of `length` stones of `color` wins, given what lies at its two `ends`.
pub(crate) fn is_five(rule: Rule, color: Color, length: usize, ends: [Occupant; 2]) -> bool {
    match (rule, color) {
        (Rule::Standard, _) | (Rule::Renju, Color::Black) => length == 5,
        (Rule::Caro, _) => length == 5 && ends != [Occupant::Enemy; 2],
        _ => length >= 5,
    }
}

/// The points of a line around an own stone, addressed by their offset from that stone.
#[derive(Clone, Copy)]
pub(super) struct LineWindow {
    middle: Point,
    direction: (i8, i8),
    occupants: [Occupant; 2 * RADIUS as usize + 1],
}

impl LineWindow {
    pub fn all_through(middle: Point, size: u8, occupant: impl Fn(Point) -> Occupant) -> [Self; 4] {
        DIRECTIONS.map(|direction @ (right, up)| {
            let at = |index: usize| match index as i8 - RADIUS {
                0 => Occupant::Own,
                offset => middle
                    .offset((right * offset, up * offset), size)
                    .map_or(Occupant::Edge, &occupant),
            };
            Self {
                middle,
                direction,
                occupants: std::array::from_fn(at),
            }
        })
    }

    pub fn occupant_at(&self, offset: i8) -> Occupant {
        let occupant = self.occupants.get((offset + RADIUS) as usize);
        *occupant.unwrap_or(&Occupant::Edge)
    }

    pub fn with_stone(mut self, offset: i8) -> Self {
        self.occupants[(offset + RADIUS) as usize] = Occupant::Own;
        self
    }

    /// `offset` must be on the board.
    pub fn point(&self, offset: i8) -> Point {
        let along = |start: u8, step: i8| start.wrapping_add_signed(step * offset);
        let (right, up) = self.direction;
        Point::new(along(self.middle.column, right), along(self.middle.row, up))
    }

    /// The offsets of the unbroken run of own stones through the middle.
    pub fn run_range(&self) -> RangeInclusive<i8> {
        let is_own = |offset| self.occupant_at(offset) == Occupant::Own;
        let length = |side: i8| (1..).take_while(|n| is_own(side * n)).count() as i8;
        -length(-1)..=length(1)
    }

    pub fn is_five(&self, rule: Rule, color: Color) -> bool {
        let ends = self.offsets_beyond_run().map(|end| self.occupant_at(end));
        is_five(rule, color, self.run_range().len(), ends)
    }

    /// The offsets just beyond the run.
    pub fn offsets_beyond_run(&self) -> [i8; 2] {
        let run = self.run_range();
        [run.start() - 1, run.end() + 1]
    }

    pub fn run_stones(self) -> impl Iterator<Item = Point> {
        self.run_range().map(move |offset| self.point(offset))
    }
}
