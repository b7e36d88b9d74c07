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
