//! The network's embeddings, with their gradients and optimiser state.
//!
//! Most windows are rare, so each half of an embedding is the sum of several *factors*, which
//! similar windows share.

use std::array::from_fn;
use std::collections::HashMap;

use fastrand::Rng;

use super::adam::{AdamParams, AdamState};
use crate::engine::Network;
use crate::engine::gomoku::network::{Embedding, FEATURES, MAX_WEIGHT, QUANT_SCALE};
use crate::engine::gomoku::pattern::{Pattern, PatternTable};
use crate::engine::gomoku::simd::SimdDispatcher;
use crate::engine::gomoku::window::{WindowKey, WindowLayout};
use crate::rules::gomoku::Occupant;
use crate::rules::{Color, Rule};

/// The number of features that one side has.
pub(super) const HALF: usize = FEATURES / 2;
pub(super) type HalfEmbedding = [f32; HALF];

/// The factor of a single window learns slowly, so that only much evidence sets it apart.
const WINDOW_WEIGHT_DECAY: f32 = 0.5;
const WINDOW_LR_SCALE: f32 = 0.5;
const INIT_RANGE: f32 = 0.08;
const MAX_VALUE: f32 = MAX_WEIGHT as f32 / QUANT_SCALE;

type Window = [[Occupant; 5]; 2];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum EmbeddingFactorKey {
    Window(Window),
    /// The part of the window that the side itself can use, and the part that its opponent can.
    Own(Window),
    Other(Window),
    Patterns(Pattern, Pattern),
}

/// A window from one side's point of view. Its mirror image has the same view.
struct FactorisedHalfEmbedding {
    factors: Vec<usize>,
    base: HalfEmbedding,
    /// 0 for a window without stones, which must have no positive weight.
    max_value: f32,
}

pub(super) struct FloatEmbeddings {
    /// For each key, the indices of black's view and of white's.
    pub view_indices: Vec<[u16; 2]>,
    views: Vec<FactorisedHalfEmbedding>,
    /// Each view's half of an embedding, rounded as the engine will have it.
    pub values: Vec<HalfEmbedding>,
    pub gradients: Vec<HalfEmbedding>,
    factors: Vec<(HalfEmbedding, [AdamState; HALF], bool)>,
}

impl FloatEmbeddings {
    /// The factors start at 0 on top of a `base`, and at random without one. The colours share
    /// their weights unless `per_color`.
    pub fn new(base: Option<&Network>, per_color: bool, rng: &mut Rng) -> Self {
        let (mut view_index_of, mut factor_index_of) = (HashMap::new(), HashMap::new());
        let (mut views, mut factors) = (Vec::new(), Vec::new());
        let mut view_of = |key: WindowKey, color: Color| {
            let window = canonical_window(WindowLayout::SHORT.decode_key(key, color));
            let side = per_color.then_some(color);
            *view_index_of.entry((window, side)).or_insert_with(|| {
                let pattern = |color| PatternTable::for_rule(Rule::Freestyle).get(key, color);
                let shared = [
                    EmbeddingFactorKey::Own(truncate_at_blocker(Occupant::Own, window)),
                    EmbeddingFactorKey::Other(truncate_at_blocker(Occupant::Enemy, window)),
                    EmbeddingFactorKey::Patterns(pattern(color), pattern(!color)),
                ];
                let mut all = shared.map(|factor| (factor, None)).to_vec();
                all.push((EmbeddingFactorKey::Window(window), None));
                if per_color {
                    all.extend(shared.map(|factor| (factor, side)));
                }
                let index_of = |factor: (EmbeddingFactorKey, _)| {
                    *factor_index_of.entry(factor).or_insert_with(|| {
                        let is_window = matches!(factor.0, EmbeddingFactorKey::Window(_));
                        let is_random = base.is_none() && !is_window;
                        let range = if is_random { INIT_RANGE } else { 0.0 };
                        let weights = from_fn(|_| range * (2.0 * rng.f32() - 1.0));
                        factors.push((weights, [AdamState::default(); HALF], is_window));
                        factors.len() - 1
                    })
                };
                let is_stone = |at: &Occupant| matches!(at, Occupant::Own | Occupant::Enemy);
                let has_a_stone = window.as_flattened().iter().any(is_stone);
                let of_base =
                    |i| base.map_or(0, |base| base.embedding(key).0[color as usize * HALF + i]);
                views.push(FactorisedHalfEmbedding {
                    factors: all.into_iter().map(index_of).collect(),
                    base: from_fn(|i| f32::from(of_base(i)) / QUANT_SCALE),
                    max_value: if has_a_stone { MAX_VALUE } else { 0.0 },
                });
                views.len() as u16 - 1
            })
        };
        let keys = 0..WindowLayout::SHORT.key_count() as WindowKey;
        let view_indices = keys
            .map(|key| [Color::Black, Color::White].map(|color| view_of(key, color)))
            .collect();
        let zeros = vec![[0.0; HALF]; views.len()];
        let mut embeddings = Self {
            view_indices,
            views,
            values: zeros.clone(),
            gradients: zeros,
            factors,
        };
        embeddings.recompute_from_factors(SimdDispatcher::PORTABLE);
        embeddings
    }

    pub fn quantised_embedding(&self, key: WindowKey) -> Embedding {
        let halves = self.view_indices[key as usize].map(|view| self.values[usize::from(view)]);
        Embedding(from_fn(|i| (halves.as_flattened()[i] * QUANT_SCALE) as i8))
    }

    /// Takes one optimiser step, and clears the gradients.
    #[inline(always)]
    pub fn step(&mut self, simd: SimdDispatcher, params: AdamParams) {
        let mut gradients = vec![[0.0; HALF]; self.factors.len()];
        for ((view, gradient), half) in self.views.iter().zip(&mut self.gradients).zip(&self.values)
        {
            let mut gradient = std::mem::take(gradient);
            for (gradient, &value) in gradient.iter_mut().zip(half) {
                // A value at a limit gets no gradient that would push it further.
                let (can_rise, can_fall) = (value < view.max_value, value > -MAX_VALUE);
                let min = if can_rise { f32::MIN } else { 0.0 };
                let max = if can_fall { f32::MAX } else { 0.0 };
                *gradient = gradient.max(min).min(max);
            }
            for &factor in &view.factors {
                simd.add_scaled(&mut gradients[factor], 1.0, &gradient);
            }
        }
        for ((weights, states, is_window), gradient) in self.factors.iter_mut().zip(&gradients) {
            let params = match is_window {
                true => params.with_lr_scale_and_decay(WINDOW_LR_SCALE, WINDOW_WEIGHT_DECAY),
                false => params,
            };
            for i in 0..HALF {
                states[i].step(&mut weights[i], gradient[i], params);
            }
        }
        self.recompute_from_factors(simd);
    }

    #[inline(always)]
    fn recompute_from_factors(&mut self, simd: SimdDispatcher) {
        for (view, half) in self.views.iter().zip(&mut self.values) {
            let mut sum = view.base;
            for &factor in &view.factors {
                simd.add_scaled(&mut sum, 1.0, &self.factors[factor].0);
            }
            for (value, sum) in half.iter_mut().zip(sum) {
                let rounded = (sum * QUANT_SCALE).round_ties_even() / QUANT_SCALE;
                *value = rounded.max(-MAX_VALUE).min(view.max_value);
            }
        }
    }
}

/// The one form that a window and its mirror image share.
fn canonical_window(mut window: Window) -> Window {
    window.sort_by_key(|half| half.map(|state| state as u8));
    window
}

/// The window with an edge wherever the `owner` is first blocked.
fn truncate_at_blocker(owner: Occupant, window: Window) -> Window {
    canonical_window(window.map(|mut half| {
        let is_usable = |at: &&Occupant| **at == owner || **at == Occupant::Empty;
        let open = half.iter().take_while(is_usable).count();
        half[open..].fill(Occupant::Edge);
        half
    }))
}
