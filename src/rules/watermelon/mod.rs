//! Watermelon Chess: six stones a side slide along the lines of a round board, and surrounded
//! groups are taken.

mod board;
mod position;
mod stones;

pub(crate) use board::{POINTS, Point, Points, START};
pub(crate) use position::{Position, QUIET_LIMIT, parse_diagram};
pub(crate) use stones::{FEWEST_STONES, MOST_STONES, Slide, Stones};
