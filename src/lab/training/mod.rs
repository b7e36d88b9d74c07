//! Fitting the network to self-play games. `docs/training.md` has the recipe.

mod adam;
mod examples;
mod heads;
mod rows;
mod student;

use fastrand::Rng;

use adam::Step;
pub(crate) use examples::Examples;
use heads::Heads;
use rows::Rows;
pub(crate) use student::Means;
use student::{Errors, Student};

use crate::engine::Network;
use crate::engine::gomoku::vector::widely;

const BATCH: usize = 1_024;

pub(crate) struct Training<'a> {
    /// The network to go on from, in place of a random one.
    pub base: Option<&'a Network>,
    /// How often each example is shown.
    pub epochs: usize,
    /// The greatest step of a weight.
    pub pace: f32,
    pub seed: u64,
}

impl Training<'_> {
    /// After each epoch, `progress` hears the errors on the fitted and on the held-out examples.
    pub fn fit(&self, examples: &Examples, mut progress: impl FnMut(Errors, Errors)) -> Network {
        let (mut rng, uneven) = (Rng::with_seed(self.seed), examples.has_renju);
        let mut student = Student::new(
            Rows::new(self.base, uneven, &mut rng),
            Heads::new(self.base, uneven, &mut rng),
        );
        let mut order = examples.fitted.clone();
        let (steps, mut taken) = (self.epochs * order.len().div_ceil(BATCH), 0);
        for _ in 0..self.epochs {
            rng.shuffle(&mut order);
            let mut errors = Errors::default();
            for batch in order.chunks(BATCH) {
                errors += answer(&mut student, examples, batch, true);
                let step = Step::at((taken as f32 + 0.5) / steps as f32, self.pace);
                widely(
                    #[inline(always)]
                    |vectors| student.rows.learn(vectors, step),
                );
                student.heads.learn(step);
                taken += 1;
            }
            progress(
                errors,
                answer(&mut student, examples, &examples.held_out, false),
            );
        }
        student.network()
    }
}

fn answer(
    student: &mut Student,
    all: &Examples,
    batch: &[examples::Example],
    learns: bool,
) -> Errors {
    let mut errors = Errors::default();
    widely(
        #[inline(always)]
        |vectors| {
            for &example in batch {
                errors += student.answer(vectors, example, all.moves(example), learns);
            }
        },
    );
    errors
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::lab::SelfPlay;
    use crate::rules::{Color, Position, Rule};

    #[test]
    fn from_nothing_it_learns_the_moves_it_is_shown_and_the_engine_plays_them() {
        let start = Position::with_stones(9, "", "", Color::Black);
        let game = SelfPlay {
            start: start.clone(),
            seed: 1,
            nodes: 200,
            network: None,
        }
        .game(0);
        let mut examples = Examples::default();
        examples.add(&game).unwrap();
        let mut losses = Vec::new();
        let training = Training {
            base: None,
            epochs: 60,
            pace: 0.01,
            seed: 0,
        };
        let network = training.fit(&examples, |fitted, _| {
            losses.push(fitted.means().unwrap().move_loss)
        });
        assert!(losses[59] < losses[0] / 4.0, "{losses:?}");

        let (mut engine, mut position, mut hits) = (Engine::new(0), start, 0);
        engine.adopt(Arc::new(network));
        let glance = Limits {
            nodes: Some(0),
            memory: 0,
            ..Limits::default()
        };
        for turn in &game.turns {
            let first = engine
                .think(&position, None, &glance)
                .best()
                .unwrap()
                .to_string();
            hits += usize::from(turn.1.as_ref().is_some_and(|(best, _)| *best == first));
            position = position.then(&turn.0);
        }
        assert!(
            2 * hits > examples.count(),
            "{hits} of {}",
            examples.count()
        );
    }

    #[test]
    fn without_examples_a_network_stays_as_it_is() {
        let base = Network::built_in(Rule::Freestyle);
        let training = Training {
            base: Some(&base),
            epochs: 1,
            pace: 0.01,
            seed: 0,
        };
        assert!(training.fit(&Examples::default(), |_, _| ()) == *base);
    }
}
