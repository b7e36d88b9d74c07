//! The learned evaluation and move order. `docs/engine.md` draws the whole of it.
//!
//! Each window has a [`Row`] of small numbers. A free point's *features* are the sum of its four
//! rows, with what is negative cut off. The features of all free points add up to a summary of the
//! board, from which a [`Head`] judges the position and says which features a good move has.

mod file;
mod head;
mod sight;

use std::sync::{Arc, OnceLock};

pub(crate) use head::{Head, nearness};
pub(super) use sight::Sight;

use super::vector::Vectors;
use super::window::{Key, Reach};
use crate::rules::{ByColor, Rule};

/// Half of the features are for black's chances, and half for white's.
pub(crate) const FEATURES: usize = 64;
pub(crate) const HIDDEN: usize = 32;
/// The number in a row that stands for 1.
pub(crate) const UNIT: f32 = 64.0;
/// No number in a row is further from 0, so that two rows add up without overflow.
pub(crate) const LARGEST: i8 = 63;

/// One line of the processor's cache.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row(pub [i8; FEATURES]);

const ROOM: usize = Reach::SHORT.keys().next_power_of_two();

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    rows: Box<[Row; ROOM]>,
    /// By the side to move.
    pub heads: ByColor<Head>,
}

impl Network {
    /// A window without stones must have nothing positive in its row: then empty space counts for
    /// nothing, and the network serves for boards of every size.
    pub fn new(row: impl Fn(Key) -> Row, heads: ByColor<Head>) -> Self {
        let mut rows: Vec<_> = (0..Reach::SHORT.keys() as Key).map(row).collect();
        rows.resize(ROOM, Row([0; FEATURES]));
        Self {
            rows: rows.try_into().expect("the length is right"),
            heads,
        }
    }

    /// The one that comes with the program.
    pub fn built_in(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 2] = [const { OnceLock::new() }; 2];
        const FILES: [&[u8]; 2] = [
            include_bytes!("../../../../resources/networks/gomoku.bin"),
            include_bytes!("../../../../resources/networks/renju.bin"),
        ];
        let which = usize::from(rule == Rule::Renju);
        let read =
            || Arc::new(Self::from_bytes(FILES[which]).expect("the built-in weights are sound"));
        NETWORKS[which].get_or_init(read).clone()
    }

    #[inline(always)]
    pub fn row(&self, key: Key) -> &Row {
        &self.rows[key as usize % ROOM]
    }

    #[inline(always)]
    fn features(&self, vectors: Vectors, [a, b, c, d]: [Key; 4]) -> [i8; FEATURES] {
        vectors.features([
            &self.row(a).0,
            &self.row(b).0,
            &self.row(c).0,
            &self.row(d).0,
        ])
    }
}
