//! The network for evaluation and move ordering. `docs/engine.md` has a diagram.
//!
//! Each of the [`inputs`] has an [`Embedding`]. A point's *features* are the ReLU of the sum of its
//! eight embeddings. The [`Accumulator`] sums the features of all points, and from that sum a
//! [`Head`] computes the value of the position and the policy weights of the features.

mod accumulator;
mod file;
pub(crate) mod head;
pub(crate) mod inputs;

use std::sync::{Arc, LazyLock};

use bytemuck::allocation::zeroed_slice_box;

pub(super) use accumulator::Accumulator;
#[cfg(all(test, feature = "train"))]
pub(crate) use accumulator::logits_after;
use head::Head;
use inputs::{Row, mirror_row};

use crate::rules::{ByColor, Rule};

/// Half of the features are for black's chances, and half for white's.
pub(crate) const FEATURES: usize = 64;
/// The width of each of the two hidden layers.
pub(crate) const HIDDEN: usize = 32;
/// The quantised weight that stands for 1.
pub(crate) const QUANT_SCALE: f32 = 64.0;

pub(crate) type Embedding = [i8; FEATURES];
/// An embedding for every [`Row`], which spares the bounds checks.
type EmbeddingTable = [Embedding; 1 << Row::BITS];

/// The network in this file of `resources/networks`, which is parsed at its first use.
macro_rules! built_in_network {
    ($name:literal) => {{
        static FILE: &[u8] = include_bytes!(concat!("../../../../resources/networks/", $name));
        static NETWORK: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(FILE).expect("tested weights")));
        NETWORK.clone()
    }};
}

pub(crate) struct Network {
    /// The table, and room to align it to a cache line by hand. The system zeroes an unaligned
    /// allocation lazily, so rows that are never set cost no memory.
    table_bytes: Box<[i8]>,
    /// Indexed by the side to move.
    pub heads: ByColor<Head>,
}

impl Network {
    pub fn with_zero_embeddings(heads: ByColor<Head>) -> Self {
        Self {
            table_bytes: zeroed_slice_box(size_of::<EmbeddingTable>() + FEATURES),
            heads,
        }
    }

    /// The network of full strength.
    pub fn strongest(rule: Rule) -> Arc<Self> {
        match rule {
            Rule::Renju => built_in_network!("renju.bin"),
            Rule::Caro => built_in_network!("caro.bin"),
            _ => built_in_network!("gomoku.bin"),
        }
    }

    /// The network of the other skills. People's ratings rest on them, so it never changes.
    pub fn of_skills(rule: Rule) -> Arc<Self> {
        match rule {
            Rule::Renju => built_in_network!("skills/renju.bin"),
            _ => built_in_network!("skills/gomoku.bin"),
        }
    }

    pub fn embeddings(&self) -> &EmbeddingTable {
        let (rows, _) = self.table_bytes[self.table_start()..].as_chunks();
        rows.first_chunk().expect("the table is whole")
    }

    /// Also sets the mirror image. An input without stones must have no positive weight: then empty
    /// space has no features, and the network serves for boards of every size.
    pub fn set_embedding(&mut self, row: Row, embedding: Embedding) {
        let start = self.table_start();
        let (rows, _) = self.table_bytes[start..].as_chunks_mut();
        rows[usize::from(row)] = embedding;
        rows[usize::from(mirror_row(row))] = embedding;
    }

    fn table_start(&self) -> usize {
        self.table_bytes.as_ptr().addr().wrapping_neg() % FEATURES
    }
}
