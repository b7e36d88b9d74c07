//! Gomoku: stones are placed in turn on a square grid, and five in a row win.

mod foul;
mod line;
mod named_opening;
pub(crate) mod opening;
mod point;
mod position;

use std::ops::RangeInclusive;

pub(crate) use foul::{Foul, FoulKind, find_foul};
pub(crate) use line::{Occupant, is_five};
pub(crate) use named_opening::NamedOpening;
pub(crate) use point::Point;
pub(crate) use position::Position;

/// The largest board has a column for every letter.
pub(crate) const SIZES: RangeInclusive<u8> = 5..=26;
pub(crate) const DEFAULT_SIZE: u8 = 15;
