//! A point of the Gomoku board, and its notation.

use std::fmt;

/// Counted from 0 at the bottom left, which is `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Every point of a board, by column and then by row.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |column| (0..size).map(move |row| Self::new(column, row)))
    }

    pub fn parse(word: &str) -> Option<Self> {
        let (letter, digits) = word.as_bytes().split_first()?;
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let row = word[1..].parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self::new(letter.to_ascii_lowercase() - b'a', row))
    }

    pub fn column_letter(self) -> char {
        char::from(b'a' + self.column)
    }

    pub fn is_within(self, size: u8) -> bool {
        self.column < size && self.row < size
    }

    /// The Chebyshev distance: the number of steps along rows, columns and diagonals.
    pub fn distance(self, other: Self) -> u8 {
        let columns = self.column.abs_diff(other.column);
        columns.max(self.row.abs_diff(other.row))
    }

    /// The point `right` columns and `up` rows away, if it is on the board.
    pub fn offset(self, (right, up): (i8, i8), size: u8) -> Option<Self> {
        let column = self.column.checked_add_signed(right)?;
        let next = Self::new(column, self.row.checked_add_signed(up)?);
        next.is_within(size).then_some(next)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}
