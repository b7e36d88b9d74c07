//! The two sides, and a value for each.

use std::ops::{Index, IndexMut, Not};

use super::coded_enum;

coded_enum! {
    /// The colour of a side's stones. `!color` is the other side.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Color {
        /// The side that usually starts.
        Black = "black",
        /// The side that usually moves second.
        White = "white",
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    pub const fn new(black: T, white: T) -> Self {
        Self([black, white])
    }

    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self([value(Color::Black), value(Color::White)])
    }

    /// `own` for `color`, and `other` for its opponent.
    pub fn from_own_and_other(color: Color, own: T, other: T) -> Self {
        match color {
            Color::Black => Self([own, other]),
            Color::White => Self([other, own]),
        }
    }

    /// Gives each side the other's value.
    pub fn swap(&mut self) {
        self.0.reverse();
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
