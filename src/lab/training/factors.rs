//! What similar inputs have in common.
//!
//! Each half of an embedding belongs to one side's *view* of the input. Most views are rare, so
//! the half is learned as a sum of *factors*, which similar views share.

use std::array::from_fn;

use crate::engine::gomoku::network::inputs::{FIRST_QUADRANT, LINE_KEYS, Row};
use crate::engine::gomoku::pattern::{Pattern, PatternTable};
use crate::engine::gomoku::window::{WindowKey, WindowLayout};
use crate::rules::gomoku::Occupant::{self, Edge, Empty, Enemy, Own};
use crate::rules::{Color, Rule};

/// An input from one side's point of view. Its mirror image has the same view.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum View {
    /// The middle, and the halves with their nearest points first.
    Line(Occupant, [[Occupant; 5]; 2]),
    /// The points on the diagonal, and those on either side of it.
    Quadrant([Occupant; 2], [[Occupant; 3]; 2]),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Factor {
    /// The part of the view that matters to the side itself, or to its enemy.
    Part(Occupant, View),
    /// The middle of a line, and what each side would make there.
    Patterns(Occupant, [Pattern; 2]),
    /// Each side's stones in a quadrant.
    Counts([usize; 2]),
}

impl View {
    pub fn new(row: Row, color: Color) -> Self {
        let occupant = |digit: Row| match digit % 3 {
            0 => Empty,
            digit if digit == 1 + color as Row => Own,
            _ => Enemy,
        };
        match row.checked_sub(FIRST_QUADRANT) {
            Some(key) => {
                let at = |place: usize| occupant(key / 3u16.pow(place as u32));
                let sides = from_fn(|side| from_fn(|index| at(3 * side + index)));
                Self::Quadrant([at(6), at(7)], sorted(sides))
            }
            None => {
                let halves = WindowLayout::SHORT.decode_key((row % LINE_KEYS).into(), color);
                Self::Line(occupant(row / LINE_KEYS), sorted(halves))
            }
        }
    }

    /// The factors of the view that `row` and `color` give.
    pub fn factors(self, row: Row, color: Color) -> [Factor; 3] {
        let summary = match self {
            Self::Line(middle, _) => {
                let (table, key) = (PatternTable::for_rule(Rule::Freestyle), row % LINE_KEYS);
                let pattern = |color| table.get(WindowKey::from(key), color);
                Factor::Patterns(middle, [color, !color].map(pattern))
            }
            Self::Quadrant(..) => Factor::Counts([Own, Enemy].map(|owner| self.count(owner))),
        };
        let part = |owner| Factor::Part(owner, self.part_for(owner));
        [part(Own), part(Enemy), summary]
    }

    pub fn count(self, owner: Occupant) -> usize {
        let count = |points: &[Occupant]| points.iter().filter(|&&at| at == owner).count();
        match self {
            Self::Line(middle, halves) => count(&[middle]) + count(halves.as_flattened()),
            Self::Quadrant(diagonal, sides) => count(&diagonal) + count(sides.as_flattened()),
        }
    }

    /// A line as far as `owner` is not blocked, or a quadrant with only its stones.
    fn part_for(self, owner: Occupant) -> Self {
        let up_to_blocker = |mut half: [Occupant; 5]| {
            let open = half
                .iter()
                .take_while(|&&at| at == owner || at == Empty)
                .count();
            half[open..].fill(Edge);
            half
        };
        let only_own = |at| if at == owner { at } else { Empty };
        match self {
            Self::Line(middle, halves) => Self::Line(middle, sorted(halves.map(up_to_blocker))),
            Self::Quadrant(diagonal, sides) => {
                let sides = sides.map(|side| side.map(only_own));
                Self::Quadrant(diagonal.map(only_own), sorted(sides))
            }
        }
    }
}

fn sorted<const N: usize>(mut halves: [[Occupant; N]; 2]) -> [[Occupant; N]; 2] {
    halves.sort_by_key(|half| half.map(|at| at as u8));
    halves
}
