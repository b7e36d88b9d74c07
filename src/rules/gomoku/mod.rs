//! Gomoku: stones are placed in turn on a square grid, and five in a row win.

mod foul;
mod line;
mod named;
pub(crate) mod opening;
mod point;
mod position;

use std::ops::RangeInclusive;

pub(crate) use foul::{Foul, FoulKind, judge};
pub(crate) use line::{Holder, is_five};
pub(crate) use named::NamedOpening;
pub(crate) use point::Point;
pub(crate) use position::Position;

/// The largest board has a column for every letter.
pub(crate) const SIZES: RangeInclusive<u8> = 5..=26;
pub(crate) const USUAL_SIZE: u8 = 15;

/// An offset under one of the eight turns and reflections of a square.
fn turned((x, y): (i32, i32), symmetry: u8) -> (i32, i32) {
    let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
    (
        if symmetry & 2 == 0 { x } else { -x },
        if symmetry & 4 == 0 { y } else { -y },
    )
}
