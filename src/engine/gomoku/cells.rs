//! Points as indices into a padded array, so that a step off the board needs no test.

use std::ops::{BitAnd, BitOr};

use crate::rules::{Move, gomoku::Point};

const WIDTH: usize = 32;
/// The greatest distance at which a stone affects a pattern.
const PADDING: usize = 5;
/// A power of two, which spares the bounds checks.
pub(crate) const CELLS: usize = 2048;
/// Across, up, and the two diagonals.
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
const DIRECTION_STEPS: [isize; 4] = [
    CellIndex::step(DIRECTIONS[0]) as isize,
    CellIndex::step(DIRECTIONS[1]) as isize,
    CellIndex::step(DIRECTIONS[2]) as isize,
    CellIndex::step(DIRECTIONS[3]) as isize,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellIndex(pub(super) u16);

impl CellIndex {
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    /// What an offset in columns and rows adds to an index.
    pub(super) const fn step((across, up): (i8, i8)) -> i16 {
        up as i16 * WIDTH as i16 + across as i16
    }

    #[inline(always)]
    pub(super) fn after_step(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    /// The indices of the four cells beside this one, and then of the four diagonal to it.
    #[inline(always)]
    pub fn neighbour_indices(self) -> [[usize; 4]; 2] {
        let index = |direction, distance| self.index_after_step(direction, distance);
        [
            [index(0, -1), index(0, 1), index(1, -1), index(1, 1)],
            [index(2, -1), index(2, 1), index(3, -1), index(3, 1)],
        ]
    }

    /// The cell at a signed distance in one of the four directions.
    #[inline(always)]
    pub(super) fn step_along(self, direction: usize, distance: isize) -> Self {
        Self((self.0 as isize + distance * DIRECTION_STEPS[direction % 4]) as u16)
    }

    /// The index of [`Self::step_along`], computed so that the compiler can drop the bounds check.
    #[inline(always)]
    pub(super) fn index_after_step(self, direction: usize, distance: isize) -> usize {
        let corner = Self::at(0, 0).0;
        let from_corner = usize::from(self.0.wrapping_sub(corner)) % (WIDTH * WIDTH);
        (usize::from(corner) + from_corner)
            .wrapping_add_signed(distance * DIRECTION_STEPS[direction % 4])
    }

    /// An index that depends only on the offset between the two cells.
    #[inline(always)]
    pub(super) fn index_of_offset_from(self, other: Self) -> usize {
        usize::from(self.0.wrapping_sub(other.0)) % CELLS
    }

    /// Whether the two cells can be in one five.
    pub(super) fn can_share_five_with(self, other: Self) -> bool {
        let ((column, row), (to_column, to_row)) = (self.column_and_row(), other.column_and_row());
        let (across, up) = (column.abs_diff(to_column), row.abs_diff(to_row));
        across.max(up) < 5 && (across == up || across.min(up) == 0)
    }

    #[inline(always)]
    fn at(column: usize, row: usize) -> Self {
        Self(((row + PADDING) * WIDTH + column + PADDING) as u16)
    }

    #[inline(always)]
    fn column_and_row(self) -> (usize, usize) {
        let from_corner = usize::from(self.0.wrapping_sub(Self::at(0, 0).0));
        (from_corner % WIDTH, from_corner / WIDTH % WIDTH)
    }
}

impl From<Point> for CellIndex {
    fn from(point: Point) -> Self {
        Self::at(point.column.into(), point.row.into())
    }
}

impl From<CellIndex> for Point {
    fn from(cell: CellIndex) -> Self {
        let (column, row) = cell.column_and_row();
        Self::new(column as u8, row as u8)
    }
}

impl From<CellIndex> for Move {
    fn from(cell: CellIndex) -> Self {
        Point::from(cell).into()
    }
}

/// A bitboard, with one mask for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet {
    rows: [u32; WIDTH],
    /// A bit for each row, which speeds up iteration: most sets are nearly empty.
    nonempty_rows: u32,
}

impl CellSet {
    #[inline(always)]
    pub fn toggle(&mut self, cell: CellIndex) {
        let (column, row) = cell.column_and_row();
        self.rows[row] ^= 1 << column;
        self.nonempty_rows =
            self.nonempty_rows & !(1 << row) | u32::from(self.rows[row] != 0) << row;
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: CellIndex) {
        let (column, row) = cell.column_and_row();
        self.rows[row] |= 1 << column;
        self.nonempty_rows |= 1 << row;
    }

    #[inline(always)]
    pub fn contains(&self, cell: CellIndex) -> bool {
        let (column, row) = cell.column_and_row();
        self.rows[row] >> column & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.nonempty_rows == 0
    }

    #[inline(always)]
    pub fn first(&self) -> Option<CellIndex> {
        let row = self.nonempty_rows.trailing_zeros() as usize;
        Some(CellIndex::at(
            self.rows.get(row)?.trailing_zeros() as usize,
            row,
        ))
    }

    /// The cells of `within` that lie within `square_radius` of a cell of the set, or within
    /// `line_radius` of one along a row, a column or a diagonal.
    #[inline(always)]
    pub fn neighbourhood(&self, square_radius: usize, line_radius: usize, within: &Self) -> Self {
        let mut padded = [0; WIDTH + 2 * PADDING];
        padded[PADDING..][..WIDTH].copy_from_slice(&self.rows);
        let mut rows = [0; WIDTH];
        for up in 0..line_radius.min(PADDING) + 1 {
            let below = &padded[PADDING - up..][..WIDTH];
            let above = &padded[PADDING + up..][..WIDTH];
            let is_near = |&across: &usize| {
                across.max(up) <= square_radius || across.min(up) == 0 || across == up
            };
            for across in (0..line_radius + 1).filter(is_near) {
                for row in 0..WIDTH {
                    let both = below[row] | above[row];
                    rows[row] |= both << across | both >> across;
                }
            }
        }
        Self::from_rows(rows) & *within
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = CellIndex> {
        let (mut nonempty_rows, mut row, mut columns) = (self.nonempty_rows, 0, 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if columns == 0 {
                    row = nonempty_rows.trailing_zeros() as usize;
                    columns = *self.rows.get(row)?;
                    nonempty_rows &= nonempty_rows - 1;
                }
                let column = columns.trailing_zeros() as usize;
                columns &= columns - 1;
                Some(CellIndex::at(column, row))
            },
        )
    }

    #[inline(always)]
    fn from_rows(rows: [u32; WIDTH]) -> Self {
        let nonempty_rows = (0..WIDTH).fold(0, |all, row| all | u32::from(rows[row] != 0) << row);
        Self {
            rows,
            nonempty_rows,
        }
    }
}

impl Extend<CellIndex> for CellSet {
    fn extend<I: IntoIterator<Item = CellIndex>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl FromIterator<CellIndex> for CellSet {
    fn from_iter<I: IntoIterator<Item = CellIndex>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_rows(std::array::from_fn(|row| self.rows[row] & other.rows[row]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            rows: std::array::from_fn(|row| self.rows[row] | other.rows[row]),
            nonempty_rows: self.nonempty_rows | other.nonempty_rows,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_neighbourhood_is_a_square_with_longer_lines_cut_off_at_the_edge() {
        let board: CellSet = Point::all(26).map(CellIndex::from).collect();
        let count = |column, row| {
            let stone = CellSet::from_iter([Point::new(column, row).into()]);
            stone.neighbourhood(2, 3, &board).iter().count()
        };
        assert_eq!((count(7, 7), count(0, 0), count(25, 25)), (33, 12, 12));
    }
}
