//! The network's rows while they are being fitted.
//!
//! Most windows are rare, so each half of a row is the sum of several *factors*, which windows
//! that are alike in some way have in common.

use std::collections::HashMap;

use fastrand::Rng;

use super::adam::{Adam, Step};
use crate::engine::Network;
use crate::engine::gomoku::network::{FEATURES, LARGEST, Row, UNIT};
use crate::engine::gomoku::pattern::{Pattern, Patterns};
use crate::engine::gomoku::vector::Vectors;
use crate::engine::gomoku::window::{Key, Reach};
use crate::rules::gomoku::Holder;
use crate::rules::{Color, Rule};

/// The features that one side has.
pub(super) const HALF: usize = FEATURES / 2;
pub(super) type Half = [f32; HALF];

/// Only with much evidence should a single window differ from those like it.
const WINDOW_DECAY: f32 = 0.5;
const WINDOW_PACE: f32 = 0.5;
const FIRST_SPREAD: f32 = 0.08;

type Window = [[Holder; 5]; 2];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Factor {
    Window(Window),
    /// The part that lies open to the side itself, and to its opponent.
    Own(Window),
    Other(Window),
    Patterns(Pattern, Pattern),
}

/// A window as one side sees it, from either end.
struct View {
    factors: Vec<usize>,
    base: Half,
    /// The greatest that its numbers may be.
    ceiling: f32,
}

pub(super) struct Rows {
    /// For each key, black's and white's.
    pub views_of: Vec<[u16; 2]>,
    views: Vec<View>,
    /// By view, rounded as the engine will have them.
    pub halves: Vec<Half>,
    pub gradients: Vec<Half>,
    factors: Vec<(Half, [Adam; HALF], bool)>,
}

impl Rows {
    /// The factors begin at nothing on top of a `base`, and at random without one. The sides have
    /// the same weights unless they are `uneven`.
    pub fn new(base: Option<&Network>, uneven: bool, rng: &mut Rng) -> Self {
        let (mut view_numbers, mut factor_numbers) = (HashMap::new(), HashMap::new());
        let (mut views, mut factors) = (Vec::new(), Vec::new());
        let mut view_of = |key: Key, color: Color| {
            let window = folded(Reach::SHORT.halves_of(key, color));
            let side = uneven.then_some(color);
            *view_numbers.entry((window, side)).or_insert_with(|| {
                let made = |color| Patterns::of(Rule::Freestyle).get(key, color);
                let shared = [
                    Factor::Own(open_to(Holder::Own, window)),
                    Factor::Other(open_to(Holder::Other, window)),
                    Factor::Patterns(made(color), made(!color)),
                ];
                let sided = shared
                    .into_iter()
                    .filter(|_| uneven)
                    .map(|factor| (factor, side));
                let all = shared
                    .into_iter()
                    .chain([Factor::Window(window)])
                    .map(|factor| (factor, None));
                let number = |factor: (Factor, _)| {
                    *factor_numbers.entry(factor).or_insert_with(|| {
                        let is_window = matches!(factor.0, Factor::Window(_));
                        let spread = if base.is_none() && !is_window {
                            FIRST_SPREAD
                        } else {
                            0.0
                        };
                        let weights = std::array::from_fn(|_| spread * (2.0 * rng.f32() - 1.0));
                        factors.push((weights, [Adam::default(); HALF], is_window));
                        factors.len() - 1
                    })
                };
                let has_a_stone = window
                    .as_flattened()
                    .iter()
                    .any(|at| matches!(at, Holder::Own | Holder::Other));
                let of_base = |i| base.map_or(0, |base| base.row(key).0[color as usize * HALF + i]);
                views.push(View {
                    factors: all.chain(sided).map(number).collect(),
                    base: std::array::from_fn(|i| f32::from(of_base(i)) / UNIT),
                    ceiling: if has_a_stone {
                        f32::from(LARGEST) / UNIT
                    } else {
                        0.0
                    },
                });
                views.len() as u16 - 1
            })
        };
        let keys = 0..Reach::SHORT.keys() as Key;
        let views_of = keys
            .map(|key| [Color::Black, Color::White].map(|color| view_of(key, color)))
            .collect();
        let zeros = vec![[0.0; HALF]; views.len()];
        let mut rows = Self {
            views_of,
            views,
            halves: zeros.clone(),
            gradients: zeros,
            factors,
        };
        rows.add_up(Vectors::PORTABLE);
        rows
    }

    pub fn row(&self, key: Key) -> Row {
        let halves = self.views_of[key as usize].map(|view| self.halves[usize::from(view)]);
        Row(std::array::from_fn(|i| {
            (halves.as_flattened()[i] * UNIT) as i8
        }))
    }

    /// Moves the factors against the gradients, and clears those.
    #[inline(always)]
    pub fn learn(&mut self, vectors: Vectors, step: Step) {
        let mut gradients = vec![[0.0; HALF]; self.factors.len()];
        for ((view, gradient), half) in self.views.iter().zip(&mut self.gradients).zip(&self.halves)
        {
            let mut gradient = std::mem::take(gradient);
            for (gradient, &number) in gradient.iter_mut().zip(half) {
                // No pushing on against a limit.
                let least = if number < view.ceiling { f32::MIN } else { 0.0 };
                let most = if number > -f32::from(LARGEST) / UNIT {
                    f32::MAX
                } else {
                    0.0
                };
                *gradient = gradient.max(least).min(most);
            }
            for &factor in &view.factors {
                vectors.add_scaled(&mut gradients[factor], 1.0, &gradient);
            }
        }
        for ((weights, states, is_window), gradient) in self.factors.iter_mut().zip(&gradients) {
            let step = if *is_window {
                step.slower(WINDOW_PACE, WINDOW_DECAY)
            } else {
                step
            };
            for i in 0..HALF {
                states[i].descend(&mut weights[i], gradient[i], step);
            }
        }
        self.add_up(vectors);
    }

    #[inline(always)]
    fn add_up(&mut self, vectors: Vectors) {
        for (view, half) in self.views.iter().zip(&mut self.halves) {
            let mut sum = view.base;
            for &factor in &view.factors {
                vectors.add_scaled(&mut sum, 1.0, &self.factors[factor].0);
            }
            for (number, sum) in half.iter_mut().zip(sum) {
                let rounded = (sum * UNIT).round_ties_even() / UNIT;
                *number = rounded.max(-f32::from(LARGEST) / UNIT).min(view.ceiling);
            }
        }
    }
}

/// The same for a window and its mirror image.
fn folded(mut window: Window) -> Window {
    window.sort_by_key(|half| half.map(|holder| holder as u8));
    window
}

/// The window with an edge wherever the `owner` is first blocked.
fn open_to(owner: Holder, window: Window) -> Window {
    folded(window.map(|mut half| {
        let open = half
            .iter()
            .take_while(|&&at| at == owner || at == Holder::Nobody)
            .count();
        half[open..].fill(Holder::Edge);
        half
    }))
}
