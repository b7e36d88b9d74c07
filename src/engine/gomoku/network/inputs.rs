//! The network's inputs. Each point has eight: its [window](super::super::window) on each line
//! together with the point itself, and four *quadrants*. A quadrant is the other eight points of a
//! 3×3 square with the point as its corner, and counts those off the board as free.
//!
//! An input's *row* is its index in the table of embeddings. A stone adds a constant to the row of
//! each input that contains it.

use std::sync::LazyLock;

use crate::engine::gomoku::cells::{CELLS, CellIndex, DIRECTIONS};
use crate::engine::gomoku::window::{WindowKey, WindowKeys, WindowLayout};
use crate::rules::gomoku::Point;
use crate::rules::{ByColor, Color};

pub(crate) type Row = u16;
/// The four lines, and then the four quadrants.
pub(crate) type PointRows = [Row; 8];

/// The lines come first: those of a free point, of a black stone, and of a white one.
pub(crate) const LINE_KEYS: Row = WindowLayout::SHORT.key_count() as Row;
pub(crate) const FIRST_QUADRANT: Row = 3 * LINE_KEYS;
/// The rows from here on belong to points off the board, and their embeddings are zero.
pub(crate) const ROWS: Row = FIRST_QUADRANT + 3u16.pow(QUADRANT.len() as u32);
const _: () = assert!(ROWS.checked_add(LINE_KEYS).is_some());

/// A quadrant's points, as the digits of a number in base 3, the lowest first. The mirror image
/// exchanges the first three with the next three.
const QUADRANT: [(i8, i8); 8] = [
    (1, 0),
    (2, 0),
    (2, 1),
    (0, 1),
    (0, 2),
    (1, 2),
    (1, 1),
    (2, 2),
];

/// The points whose inputs contain a stone: a 5×5 square, and two more on each of eight rays.
pub(super) const AFFECTED_POINTS: usize = 41;

/// The row of the same input in a mirror, which has the same embedding.
pub(crate) fn mirror_row(row: Row) -> Row {
    match row.checked_sub(FIRST_QUADRANT) {
        Some(key) => FIRST_QUADRANT + key / 729 * 729 + key % 27 * 27 + key / 27 % 27,
        None => {
            let key = row % LINE_KEYS;
            row - key + WindowLayout::SHORT.mirror_key(key.into()) as Row
        }
    }
}

/// For each affected point, its offset from the stone and what the stone adds to its rows.
type Stencil = [(i16, PointRows); AFFECTED_POINTS];

static STENCILS: LazyLock<ByColor<Stencil>> = LazyLock::new(|| {
    ByColor::from_fn(|color| {
        let offsets = (-4..=4).flat_map(|up| (-4..=4).map(move |across| (across, up)));
        let mut affected = offsets
            .map(|offset| (-CellIndex::step(offset), row_deltas(color, offset)))
            .filter(|&(_, deltas)| deltas != PointRows::default());
        std::array::from_fn(|_| affected.next().expect("the count is right"))
    })
});

/// What a stone at this offset from a point adds to the point's rows.
fn row_deltas(color: Color, offset: (i8, i8)) -> PointRows {
    let (digit, layout) = (1 + color as Row, WindowLayout::SHORT);
    let mut deltas = PointRows::default();
    let mut turned = offset;
    for (index, (across, up)) in DIRECTIONS.into_iter().enumerate() {
        let is_at = |&distance: &isize| (across * distance as i8, up * distance as i8) == offset;
        deltas[index] = match layout.offsets().find(is_at) {
            Some(distance) => layout.key_delta(color, distance) as Row,
            None => Row::from(offset == (0, 0)) * digit * LINE_KEYS,
        };
        if let Some(place) = QUADRANT.iter().position(|&point| point == turned) {
            deltas[4 + index] = digit * 3u16.pow(place as u32);
        }
        turned = (-turned.1, turned.0);
    }
    deltas
}

/// The rows of every point.
#[derive(Clone)]
pub(crate) struct BoardInputs {
    rows: Box<[PointRows; CELLS]>,
    stencils: &'static ByColor<Stencil>,
}

impl BoardInputs {
    pub fn empty(size: u8) -> Self {
        let mut rows = Box::new([[ROWS; 8]; CELLS]);
        let windows = WindowKeys::empty(size, WindowLayout::SHORT);
        for cell in Point::all(size).map(CellIndex::from) {
            let (lines, quadrants) = rows[cell.index()].split_at_mut(4);
            lines.copy_from_slice(&windows.get(cell).map(|key: WindowKey| key as Row));
            quadrants.fill(FIRST_QUADRANT);
        }
        Self {
            rows,
            stencils: &STENCILS,
        }
    }

    #[cfg(feature = "train")]
    pub fn rows(&self, cell: CellIndex) -> PointRows {
        self.rows[cell.index()]
    }

    /// Adds a stone, and calls `on_change` with each affected cell and its new rows.
    #[inline(always)]
    pub fn add_stone(
        &mut self,
        stone: (CellIndex, Color),
        on_change: impl FnMut(CellIndex, &PointRows),
    ) {
        self.apply_stencil(stone, Row::wrapping_add, on_change);
    }

    /// Removes a stone, and calls `on_change` for the same cells in the same order.
    #[inline(always)]
    pub fn remove_stone(
        &mut self,
        stone: (CellIndex, Color),
        on_change: impl FnMut(CellIndex, &PointRows),
    ) {
        self.apply_stencil(stone, Row::wrapping_sub, on_change);
    }

    #[inline(always)]
    fn apply_stencil(
        &mut self,
        (stone, color): (CellIndex, Color),
        apply: impl Fn(Row, Row) -> Row,
        mut on_change: impl FnMut(CellIndex, &PointRows),
    ) {
        for &(step, deltas) in &self.stencils[color] {
            let cell = stone.after_step(step);
            let rows = &mut self.rows[cell.index()];
            *rows = std::array::from_fn(|input| apply(rows[input], deltas[input]));
            on_change(cell, rows);
        }
    }
}
