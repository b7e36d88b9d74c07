//! The network's embeddings while they are trained: a half for each [`View`], as a sum of factors.

use std::collections::HashMap;
use std::hash::Hash;

use candle_core::backprop::GradStore;
use candle_core::{DType, Device::Cpu, Result, Tensor, Var};
use fastrand::Rng;

use super::factors::View;
use super::ops::EmbeddingBags;
use crate::engine::Network;
use crate::engine::gomoku::network::inputs::ROWS;
use crate::engine::gomoku::network::{FEATURES, QUANT_SCALE};
use crate::rules::gomoku::Occupant;
use crate::rules::{ByColor, Color};

/// The number of features that one side has.
pub(super) const HALF: usize = FEATURES / 2;

/// The greatest magnitudes of quantised weights. Two of each add up within a byte.
const MAX_LINE_WEIGHT: f32 = 47.0;
const MAX_QUADRANT_WEIGHT: f32 = 16.0;
const INIT_RANGE: f32 = 0.06;

pub(super) struct FloatEmbeddings {
    /// For each row, the index of each side's view.
    pub view_indices: Vec<ByColor<u32>>,
    /// The factors that views share.
    pub shared: Var,
    shared_bags: EmbeddingBags<HALF>,
    /// The residual of each view, which is the same for both colours.
    pub residuals: Var,
    residual_bags: EmbeddingBags<HALF>,
    /// These have a row for each view.
    base: Tensor,
    min: Tensor,
    max: Tensor,
}

/// The views' halves for one step.
pub(super) struct HalfEmbeddings {
    unclamped: Tensor,
    clamped: Tensor,
    /// Rounded, as the engine will have them.
    pub quantised: Var,
}

impl FloatEmbeddings {
    /// The factors start at 0 on top of a `base`, and at random without one. The colours share
    /// their weights unless `per_color`.
    pub fn new(base: Option<&Network>, per_color: bool, rng: &mut Rng) -> Result<Self> {
        let (mut views, mut shared, mut residuals) =
            (HashMap::new(), HashMap::new(), HashMap::new());
        let (mut shared_bags, mut residual_bags) = (Vec::new(), Vec::new());
        let (mut base_weights, mut min, mut max) = (Vec::new(), Vec::new(), Vec::new());
        let mut view_index = |row, color| {
            let (view, side) = (View::new(row, color), per_color.then_some(color));
            let index = index_of(&mut views, (view, side));
            if index as usize == residual_bags.len() {
                residual_bags.push(index_of(&mut residuals, view));
                for side in [None].into_iter().chain(side.map(Some)) {
                    let factors = view.factors(row, color);
                    shared_bags.extend(factors.map(|it| index_of(&mut shared, (it, side))));
                }
                let embedding = base.map_or([0; FEATURES], |it| it.embeddings()[usize::from(row)]);
                let half = embedding.as_chunks::<HALF>().0[color as usize];
                base_weights.extend(half.map(f32::from));
                let (least, most) = weight_limits(view);
                min.extend([least; HALF]);
                max.extend([most; HALF]);
            }
            index
        };
        let view_indices = (0..ROWS)
            .map(|row| ByColor::from_fn(|color| view_index(row, color)))
            .collect();
        let range = if base.is_some() { 0.0 } else { INIT_RANGE };
        let random = (0..shared.len() * HALF).map(|_| range * (2.0 * rng.f32() - 1.0));
        let unscaled =
            |it| Tensor::from_vec(it, (views.len(), HALF), &Cpu)? / f64::from(QUANT_SCALE);
        let factors_per_view = shared_bags.len() / views.len();
        Ok(Self {
            view_indices,
            shared: Var::from_vec(random.collect(), (shared.len(), HALF), &Cpu)?,
            shared_bags: EmbeddingBags::new(shared_bags, factors_per_view),
            residuals: Var::zeros((residuals.len(), HALF), DType::F32, &Cpu)?,
            residual_bags: EmbeddingBags::new(residual_bags, 1),
            base: unscaled(base_weights)?,
            min: unscaled(min)?,
            max: unscaled(max)?,
        })
    }

    pub fn halves(&self) -> Result<HalfEmbeddings> {
        let shared = self.shared_bags.sum(&self.shared, self.base.shape())?;
        let residuals = self.residual_bags.sum(&self.residuals, self.base.shape())?;
        let unclamped = ((shared + residuals)? + &self.base)?;
        let clamped = unclamped.detach().clamp(&self.min, &self.max)?;
        let scale = f64::from(QUANT_SCALE);
        let quantised = Var::from_tensor(&((&clamped * scale)?.round()? / scale)?)?;
        Ok(HalfEmbeddings {
            unclamped,
            clamped,
            quantised,
        })
    }

    pub fn write_to(&self, network: &mut Network) -> Result<()> {
        let halves = self.halves()?.quantised.to_vec2::<f32>()?;
        for (row, views) in (0..ROWS).zip(&self.view_indices) {
            let [black, white] = [Color::Black, Color::White].map(|it| &halves[views[it] as usize]);
            let weight = |index: usize| [black, white][index / HALF][index % HALF] * QUANT_SCALE;
            network.set_embedding(row, std::array::from_fn(|index| weight(index) as i8));
        }
        Ok(())
    }
}

impl HalfEmbeddings {
    /// The factors' gradients, from that of `quantised`. It passes straight through the rounding,
    /// and a weight beyond its limit is drawn back instead.
    pub fn backward(&self, gradient: &Tensor) -> Result<GradStore> {
        let excess = (self.unclamped.detach() - &self.clamped)?;
        let gradient = excess.eq(0.0)?.where_cond(gradient, &excess)?;
        // The constant keeps Adam's moments from decaying to subnormal numbers, which are very slow.
        (&self.unclamped * (gradient + 1e-12)?)?.backward()
    }
}

fn index_of<K: Eq + Hash>(indices: &mut HashMap<K, u32>, key: K) -> u32 {
    let next = indices.len() as u32;
    *indices.entry(key).or_insert(next)
}

/// A view without stones must have no positive weight.
fn weight_limits(view: View) -> (f32, f32) {
    let limit = match view {
        View::Line(..) => MAX_LINE_WEIGHT,
        View::Quadrant(..) => MAX_QUADRANT_WEIGHT,
    };
    let has_a_stone = view.count(Occupant::Own) + view.count(Occupant::Enemy) > 0;
    (-limit, if has_a_stone { limit } else { 0.0 })
}
