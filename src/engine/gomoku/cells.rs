//! Points as indices into a padded array, so that a step off the board needs no test.

use std::ops::{BitAnd, BitOr};

use crate::rules::{Move, gomoku::Point};

const WIDTH: usize = 32;
/// How far a stone matters along a line, and so the padding around the board.
pub(super) const REACH: usize = 5;
/// A power of two, which spares the bounds checks.
pub(super) const CELLS: usize = 2048;
/// Across, up, and the two diagonals.
const STEPS: [isize; 4] = [1, WIDTH as isize, WIDTH as isize + 1, WIDTH as isize - 1];
/// The distances along a line that make up a point's window, in the order of its key.
const WINDOW: [isize; 2 * REACH] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    /// The cells in this one's window on one of the four lines, each with its slot there.
    pub fn window(self, line: usize) -> impl Iterator<Item = (usize, Self)> {
        let along = move |distance| Self((self.0 as isize + distance * STEPS[line]) as u16);
        WINDOW.into_iter().map(along).enumerate()
    }

    fn at(column: usize, row: usize) -> Self {
        Self(((row + REACH) * WIDTH + column + REACH) as u16)
    }

    fn column_and_row(self) -> (usize, usize) {
        let from_corner = usize::from(self.0.wrapping_sub(Self::at(0, 0).0));
        (from_corner % WIDTH, from_corner / WIDTH % WIDTH)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::at(point.column.into(), point.row.into())
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        let (column, row) = cell.column_and_row();
        Self::new(column as u8, row as u8)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Point::from(cell).into()
    }
}

/// A set of points on the board, as a mask for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u32; WIDTH]);

impl Cells {
    pub fn toggle(&mut self, cell: Cell) {
        let (column, row) = cell.column_and_row();
        self.0[row] ^= 1 << column;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (column, row) = cell.column_and_row();
        self.0[row] >> column & 1 == 1
    }

    /// The set with every point that touches it, diagonally too.
    pub fn grown(&self) -> Self {
        let wide = self.0.map(|row| row | row << 1 | row >> 1);
        let or_beside = |row: usize| wide[row.saturating_sub(1)] | wide[(row + 1).min(WIDTH - 1)];
        Self(std::array::from_fn(|row| wide[row] | or_beside(row)))
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut rows, mut row) = (self.0, 0);
        std::iter::from_fn(move || {
            while *rows.get(row)? == 0 {
                row += 1;
            }
            let column = rows[row].trailing_zeros() as usize;
            rows[row] &= rows[row] - 1;
            Some(Cell::at(column, row))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(distinct: I) -> Self {
        let mut set = Self::default();
        distinct.into_iter().for_each(|cell| set.toggle(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }
}
