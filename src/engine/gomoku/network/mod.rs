//! The network for evaluation and move ordering. `docs/engine.md` has a diagram.
//!
//! Each window has an [`Embedding`]. A free point's *features* are the ReLU of the sum of its four
//! embeddings. The [`Accumulator`] sums the features of all free points, and from that sum a
//! [`Head`] computes the value of the position and the policy weights of the features.

mod accumulator;
mod file;
mod head;

use std::sync::{Arc, OnceLock};

pub(super) use accumulator::Accumulator;
pub(crate) use head::{Head, offset_classifier};

use super::simd::SimdDispatcher;
use super::window::{WindowKey, WindowLayout};
use crate::rules::{ByColor, Rule};

/// Half of the features are for black's chances, and half for white's.
pub(crate) const FEATURES: usize = 64;
pub(crate) const HIDDEN: usize = 32;
/// The quantised weight that stands for 1.
pub(crate) const QUANT_SCALE: f32 = 64.0;
/// The greatest magnitude of a quantised weight, so that two embeddings add without overflow.
pub(crate) const MAX_WEIGHT: i8 = 63;

/// Fills exactly one cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Embedding(pub [i8; FEATURES]);

const TABLE_SIZE: usize = WindowLayout::SHORT.key_count().next_power_of_two();

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    embeddings: Box<[Embedding; TABLE_SIZE]>,
    /// Indexed by the side to move.
    pub heads: ByColor<Head>,
}

impl Network {
    /// The embedding of a window without stones must have no positive weight: then empty space has
    /// no features, and the network serves for boards of every size.
    pub fn new(embedding: impl Fn(WindowKey) -> Embedding, heads: ByColor<Head>) -> Self {
        let mut embeddings: Vec<_> = (0..WindowLayout::SHORT.key_count() as WindowKey)
            .map(embedding)
            .collect();
        embeddings.resize(TABLE_SIZE, Embedding([0; FEATURES]));
        Self {
            embeddings: embeddings.try_into().expect("the length is right"),
            heads,
        }
    }

    pub fn built_in(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 2] = [const { OnceLock::new() }; 2];
        const FILES: [&[u8]; 2] = [
            include_bytes!("../../../../resources/networks/gomoku.bin"),
            include_bytes!("../../../../resources/networks/renju.bin"),
        ];
        let index = usize::from(rule == Rule::Renju);
        let read = || Arc::new(Self::from_bytes(FILES[index]).expect("tested weights"));
        NETWORKS[index].get_or_init(read).clone()
    }

    #[inline(always)]
    pub fn embedding(&self, key: WindowKey) -> &Embedding {
        &self.embeddings[key as usize % TABLE_SIZE]
    }

    #[inline(always)]
    fn cell_features(&self, simd: SimdDispatcher, [a, b, c, d]: [WindowKey; 4]) -> [i8; FEATURES] {
        let row = |key| &self.embedding(key).0;
        simd.relu_of_sum([row(a), row(b), row(c), row(d)])
    }
}
