//! Watermelon Chess: six stones a side slide along the lines of a round board, and surrounded
//! groups are taken.

mod board;
mod position;
mod stones;

pub(crate) use board::{POINT_COUNT, Point, PointSet, START_STONES};
pub(crate) use position::{NO_CAPTURE_LIMIT, Position, parse_diagram};
pub(crate) use stones::{MAX_STONES, MIN_STONES, RelativeBoard, Slide};
