//! The dense layers that turn the accumulated features into a value and policy weights.

use std::sync::LazyLock;

use super::{FEATURES, HIDDEN};
use crate::engine::gomoku::cells::{CELLS, CellIndex};
use crate::engine::gomoku::simd::SimdDispatcher;
use crate::rules::gomoku::Point;

/// The offsets between two points, up to symmetry. Class 0 is "far apart".
pub(super) const OFFSET_CLASSES: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Head {
    pub hidden: [[f32; HIDDEN]; FEATURES],
    pub hidden_bias: [f32; HIDDEN],
    pub value: [f32; HIDDEN],
    pub value_bias: f32,
    pub policy: [[f32; FEATURES]; HIDDEN],
    pub policy_bias: [f32; FEATURES],
    /// What a move's logit gains by its [`offset_class`] from the last move and the one before.
    pub offset_bias: [[f32; OFFSET_CLASSES]; 2],
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; FEATURES],
        hidden_bias: [0.0; HIDDEN],
        value: [0.0; HIDDEN],
        value_bias: 0.0,
        policy: [[0.0; FEATURES]; HIDDEN],
        policy_bias: [0.0; FEATURES],
        offset_bias: [[0.0; OFFSET_CLASSES]; 2],
    };

    /// Every weight, in the order of the file.
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let parts = [
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            std::slice::from_mut(&mut self.value_bias),
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.offset_bias.as_flattened_mut(),
        ];
        parts.into_iter().flatten()
    }

    /// Compresses a feature's sum, so that its first occurrence counts for more than its tenth.
    #[inline(always)]
    pub fn input_activation(sum: f32) -> f32 {
        (sum + 1.0).sqrt() - 1.0
    }

    #[inline(always)]
    pub fn hidden_activations(
        &self,
        simd: SimdDispatcher,
        inputs: &[f32; FEATURES],
    ) -> [f32; HIDDEN] {
        let mut hidden = self.hidden_bias;
        for (&input, weights) in inputs.iter().zip(&self.hidden) {
            simd.add_scaled(&mut hidden, input, weights);
        }
        simd.clipped_relu(&mut hidden, f32::MAX);
        hidden
    }

    /// The logit of the winning chance of the side to move.
    #[inline(always)]
    pub fn value_logit(&self, simd: SimdDispatcher, hidden: &[f32; HIDDEN]) -> f32 {
        self.value_bias + simd.dot(hidden, &self.value)
    }

    /// The weight of each feature in a move's policy logit.
    #[inline(always)]
    pub fn policy_weights(&self, simd: SimdDispatcher, hidden: &[f32; HIDDEN]) -> [f32; FEATURES] {
        let mut policy_weights = self.policy_bias;
        for (&unit, weights) in hidden.iter().zip(&self.policy) {
            simd.add_scaled(&mut policy_weights, unit, weights);
        }
        policy_weights
    }
}

/// A function from a cell to the class of its offset from `other`, for [`Head::offset_bias`].
#[inline(always)]
pub(crate) fn offset_classifier(other: Option<CellIndex>) -> impl Fn(CellIndex) -> usize {
    static TABLE: LazyLock<[u8; CELLS]> = LazyLock::new(|| {
        let (mut table, middle) = ([0; CELLS], Point::new(5, 5));
        for point in Point::all(11) {
            let across = point.column.abs_diff(middle.column);
            let up = point.row.abs_diff(middle.row);
            let (long, short) = (across.max(up), across.min(up));
            table[CellIndex::from(point).index_of_offset_from(middle.into())] =
                long * (long + 1) / 2 + short;
        }
        table
    });
    let table = &*TABLE;
    let mask = other.map_or(0, |_| OFFSET_CLASSES - 1);
    move |cell| usize::from(table[cell.index_of_offset_from(other.unwrap_or_default())]) & mask
}
