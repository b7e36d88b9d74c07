//! Training the network on self-play games. `docs/training.md` has the recipe.

mod adam;
mod embeddings;
mod examples;
mod heads;
mod network;

use fastrand::Rng;

use adam::AdamParams;
pub(crate) use examples::Dataset;
pub(crate) use network::MeanLosses;
use network::{FloatNetwork, LossSums};

use crate::engine::Network;
use crate::engine::gomoku::simd::with_simd;

const BATCH_SIZE: usize = 1_024;

pub(crate) struct Trainer<'a> {
    /// The network to start from, in place of a random one.
    pub base: Option<&'a Network>,
    pub epochs: usize,
    /// The peak learning rate.
    pub learning_rate: f32,
    pub seed: u64,
}

impl Trainer<'_> {
    /// After each epoch, `progress` gets the losses on the training and the validation set.
    pub fn fit(&self, examples: &Dataset, mut progress: impl FnMut(LossSums, LossSums)) -> Network {
        let mut rng = Rng::with_seed(self.seed);
        let mut network = FloatNetwork::new(self.base, examples.has_renju, &mut rng);
        let mut order = examples.training.clone();
        let (steps, mut step) = (self.epochs * order.len().div_ceil(BATCH_SIZE), 0);
        for _ in 0..self.epochs {
            rng.shuffle(&mut order);
            let mut losses = LossSums::default();
            for batch in order.chunks(BATCH_SIZE) {
                network.run_batch(examples, batch, true, &mut losses);
                let params =
                    AdamParams::scheduled((step as f32 + 0.5) / steps as f32, self.learning_rate);
                with_simd(
                    #[inline(always)]
                    |simd| network.embeddings.step(simd, params),
                );
                network.heads.step(params);
                step += 1;
            }
            let mut validation = LossSums::default();
            network.run_batch(examples, &examples.validation, false, &mut validation);
            progress(losses, validation);
        }
        network.quantise()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::lab::SelfPlayGenerator;
    use crate::rules::{Color, Position, Rule};

    fn trainer(base: Option<&Network>, epochs: usize) -> Trainer<'_> {
        Trainer {
            base,
            epochs,
            learning_rate: 0.01,
            seed: 0,
        }
    }

    #[test]
    fn a_random_network_learns_the_moves_of_a_game_and_the_engine_plays_them() {
        let start = Position::with_stones(9, "", "", Color::Black);
        let self_play = SelfPlayGenerator {
            start: start.clone(),
            seed: 1,
            nodes: 200,
            network: None,
        };
        let game = self_play.play_game(0);
        let mut examples = Dataset::default();
        examples.add_game(&game).unwrap();
        let mut losses = Vec::new();
        let network = trainer(None, 60).fit(&examples, |sums, _| {
            losses.push(sums.means().unwrap().policy_loss)
        });
        assert!(losses[59] < losses[0] / 4.0, "{losses:?}");

        let (mut engine, mut position, mut hits) = (Engine::new(0), start, 0);
        engine.set_network(Arc::new(network));
        for turn in &game.turns {
            let policy_only = engine.search(&position, None, &Limits::fixed_nodes(0));
            let first = policy_only.best_move().unwrap().to_string();
            hits += usize::from(turn.1.as_ref().is_some_and(|(best, _)| *best == first));
            position = position.with_moves(&turn.0);
        }
        let count = examples.count();
        assert!(2 * hits > count, "{hits} of {count}");
    }

    #[test]
    fn without_examples_a_network_stays_as_it_is() {
        let base = Network::built_in(Rule::Freestyle);
        assert!(trainer(Some(&base), 1).fit(&Dataset::default(), |_, _| ()) == *base);
    }
}
