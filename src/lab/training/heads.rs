//! The network's heads while they are being fitted.

use fastrand::Rng;

use super::adam::{Adam, Step};
use super::rows::HALF;
use crate::engine::Network;
use crate::engine::gomoku::network::Head;
use crate::rules::{ByColor, Color};

const FIRST_SPREAD: f32 = 0.12;

pub(super) struct Heads {
    pub heads: ByColor<Head>,
    pub gradients: ByColor<Head>,
    states: ByColor<Vec<Adam>>,
    uneven: bool,
}

impl Heads {
    pub fn new(base: Option<&Network>, uneven: bool, rng: &mut Rng) -> Self {
        let mut random = Head::ZERO;
        random
            .weights()
            .for_each(|weight| *weight = FIRST_SPREAD * (2.0 * rng.f32() - 1.0));
        Self {
            states: ByColor::from_fn(|_| vec![Adam::default(); random.weights().count()]),
            heads: base.map_or_else(
                || ByColor::new(random.clone(), for_the_other_side(&random)),
                |base| base.heads.clone(),
            ),
            gradients: ByColor::from_fn(|_| Head::ZERO),
            uneven,
        }
    }

    /// Moves the weights against the gradients, and clears those.
    pub fn learn(&mut self, step: Step) {
        let mut gradients =
            std::mem::replace(&mut self.gradients, ByColor::from_fn(|_| Head::ZERO));
        if self.uneven {
            self.descend(Color::Black, &mut gradients[Color::Black], step);
            self.descend(Color::White, &mut gradients[Color::White], step);
        } else {
            let mut both = for_the_other_side(&gradients[Color::White]);
            both.weights()
                .zip(gradients[Color::Black].weights())
                .for_each(|(sum, own)| *sum += *own);
            self.descend(Color::Black, &mut both, step);
            self.heads[Color::White] = for_the_other_side(&self.heads[Color::Black]);
        }
    }

    fn descend(&mut self, color: Color, gradients: &mut Head, step: Step) {
        let weights = self.heads[color].weights().zip(&mut self.states[color]);
        for ((weight, state), gradient) in weights.zip(gradients.weights()) {
            state.descend(weight, *gradient, step);
        }
    }
}

/// The head that treats white's features as this one treats black's.
fn for_the_other_side(head: &Head) -> Head {
    let mut other = head.clone();
    other.hidden.rotate_left(HALF);
    other
        .taste
        .iter_mut()
        .for_each(|weights| weights.rotate_left(HALF));
    other.taste_bias.rotate_left(HALF);
    other
}
