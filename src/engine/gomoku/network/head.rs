//! The dense layers that turn the accumulated features into a value and policy weights.

use std::array::from_fn;
use std::sync::LazyLock;

use super::{FEATURES, HIDDEN};
use crate::engine::gomoku::cells::{CELLS, CellIndex};
use crate::engine::gomoku::simd::SimdDispatcher;
use crate::rules::gomoku::Point;

/// The offsets between two points, up to symmetry. Class 0 is "far apart".
pub(crate) const OFFSET_CLASSES: usize = 32;
/// The quantised policy weight that stands for 1.
pub(crate) const POLICY_SCALE: f32 = 16.0;
/// The greatest magnitudes of quantised policy weights, for a move's features and its neighbours'.
pub(crate) const MAX_POLICY_WEIGHT: f32 = 127.0;
pub(crate) const MAX_NEIGHBOUR_WEIGHT: f32 = 63.0;

#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub(crate) struct Head {
    pub hidden: [[f32; HIDDEN]; FEATURES],
    pub hidden_bias: [f32; HIDDEN],
    /// The second hidden layer, which only the value uses.
    pub value_hidden: [[f32; HIDDEN]; HIDDEN],
    pub value_hidden_bias: [f32; HIDDEN],
    pub value: [f32; HIDDEN],
    pub policy: [[f32; FEATURES]; HIDDEN],
    pub policy_bias: [f32; FEATURES],
    /// The policy weights of the points beside a move, and of those diagonal to it.
    pub neighbours: [[f32; FEATURES]; 2],
    /// What a move's logit gains by its offset from the last move and the one before.
    pub offset_bias: [[f32; OFFSET_CLASSES]; 2],
    pub value_bias: f32,
}

impl Head {
    pub const PARAMETERS: usize = 10;
    pub const VERSION_1_PARAMETERS: usize = 7;

    /// All zero, but for a second hidden layer that changes nothing.
    pub fn neutral() -> Self {
        Self {
            hidden: [[0.0; HIDDEN]; FEATURES],
            hidden_bias: [0.0; HIDDEN],
            value_hidden: from_fn(|input| from_fn(|output| f32::from(input == output))),
            value_hidden_bias: [0.0; HIDDEN],
            value: [0.0; HIDDEN],
            policy: [[0.0; FEATURES]; HIDDEN],
            policy_bias: [0.0; FEATURES],
            neighbours: [[0.0; FEATURES]; 2],
            offset_bias: [[0.0; OFFSET_CLASSES]; 2],
            value_bias: 0.0,
        }
    }

    /// In the order of the file.
    pub fn parameters_mut(&mut self) -> [&mut [f32]; Self::PARAMETERS] {
        [
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            std::slice::from_mut(&mut self.value_bias),
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.offset_bias.as_flattened_mut(),
            self.value_hidden.as_flattened_mut(),
            &mut self.value_hidden_bias,
            self.neighbours.as_flattened_mut(),
        ]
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
        let mut hidden = linear(simd, inputs, &self.hidden, self.hidden_bias);
        simd.relu(&mut hidden);
        hidden
    }

    /// The logit of the winning chance of the side to move.
    #[inline(always)]
    pub fn value_logit(&self, simd: SimdDispatcher, hidden: &[f32; HIDDEN]) -> f32 {
        let mut second = linear(simd, hidden, &self.value_hidden, self.value_hidden_bias);
        simd.relu(&mut second);
        self.value_bias + simd.dot(&second, &self.value)
    }

    /// The quantised weight of each of a move's own features in its policy logit.
    #[inline(always)]
    pub fn policy_weights(&self, simd: SimdDispatcher, hidden: &[f32; HIDDEN]) -> [i8; FEATURES] {
        let weights = linear(simd, hidden, &self.policy, self.policy_bias);
        quantise(&weights, MAX_POLICY_WEIGHT)
    }

    pub fn neighbour_weights(&self) -> [[i8; FEATURES]; 2] {
        self.neighbours
            .map(|weights| quantise(&weights, MAX_NEIGHBOUR_WEIGHT))
    }
}

#[inline(always)]
fn linear<const IN: usize, const OUT: usize>(
    simd: SimdDispatcher,
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    bias: [f32; OUT],
) -> [f32; OUT] {
    let mut outputs = bias;
    for (&input, weights) in inputs.iter().zip(weights) {
        simd.add_scaled(&mut outputs, input, weights);
    }
    outputs
}

#[inline(always)]
fn quantise(weights: &[f32; FEATURES], max: f32) -> [i8; FEATURES] {
    let mut bytes = [0; FEATURES];
    for (byte, weight) in bytes.iter_mut().zip(weights) {
        let scaled = (weight * POLICY_SCALE).clamp(-max, max);
        // The low bits of this sum are the rounded number, which is far quicker than a cast.
        *byte = (scaled + 1.5 * (1 << 23) as f32).to_bits() as i8;
    }
    bytes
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
