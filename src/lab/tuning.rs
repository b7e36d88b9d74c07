//! Tunes the search's parameters by SPSA, and tests one set against another. The games are bound by
//! nodes, so the results depend on the seed and not on the machine.

use std::sync::Arc;

use fastrand::Rng;
use rayon::prelude::*;

use super::Sprt;
use super::openings::balanced_opening;
use crate::engine::{Engine, Limits, Network, SearchParams};
use crate::players::Tally;
use crate::rules::{Color, Position};

/// The nodes that judge an opening, and how far from even it may be.
const OPENING_BALANCE: (u64, f64) = (3_000, 0.12);
/// These are played at once, with the same parameters.
const PAIRS_PER_BATCH: usize = 32;
/// Divided by the root of the number of pairs, this is the first learning rate, in steps.
const LEARNING_RATE: f64 = 2.0;
/// A game ends once both sides in turn give the same one this winning chance.
const DECIDED_CHANCE: f64 = 0.98;
/// A longer game is a draw.
const MAX_PLIES: usize = 80;
const TT_BYTES_PER_NODE: u64 = 64;
const MAX_TT_BYTES: u64 = 64 << 20;

pub(crate) struct Tuner {
    /// Empty Gomoku boards, of which each pair of games takes one at random.
    pub starts: Vec<Position>,
    /// For each move.
    pub nodes: u64,
    /// Each opening is played with both colours.
    pub pairs: usize,
    pub seed: u64,
}

impl Tuner {
    /// Each pair of games is between two sets that lie one step to either side of the current one, in
    /// random directions, and the current one moves towards the winner. `progress` gets the pairs
    /// played so far.
    pub fn tune(
        &self,
        mut start: SearchParams,
        mut progress: impl FnMut(usize, SearchParams),
    ) -> SearchParams {
        let tunable = SearchParams::TUNABLE;
        let mut values =
            Vec::from_iter(tunable.iter().map(|it| f64::from(*(it.field)(&mut start))));
        for batch in self.batches() {
            let play = |number| {
                let mut rng = self.rng_of_pair(number);
                let direction = |step: i32| f64::from(if rng.bool() { step } else { -step });
                let steps = Vec::from_iter(tunable.iter().map(|it| it.step).map(direction));
                let sides = [1.0, -1.0].map(|sign| {
                    to_params(
                        values
                            .iter()
                            .zip(&steps)
                            .map(|(value, step)| value + sign * step),
                    )
                });
                (self.play_pair(sides, None, &mut rng), steps)
            };
            let results =
                Vec::from_par_iter(batch.clone().into_par_iter().with_max_len(1).map(play));
            let left = 1.0 - batch.start as f64 / self.pairs as f64;
            let learning_rate = LEARNING_RATE / (self.pairs as f64).sqrt() * left;
            for (tally, steps) in results {
                let lead = 2.0 * tally.score_fraction() - 1.0;
                for ((value, step), param) in values.iter_mut().zip(steps).zip(tunable) {
                    let (min, max) = param.range.clone().into_inner();
                    *value = (*value + learning_rate * lead * step).clamp(min.into(), max.into());
                }
            }
            progress(batch.end, to_params(values.iter().copied()));
        }
        to_params(values.into_iter())
    }

    /// The results of `params` and `network` against the built-in ones, until the test has a verdict.
    pub fn test(
        &self,
        params: SearchParams,
        network: Option<&Arc<Network>>,
        sprt: Sprt,
        mut progress: impl FnMut(usize, Tally),
    ) -> Tally {
        let mut total = Tally::default();
        for batch in self.batches() {
            let play = |number| {
                self.play_pair(
                    [params, SearchParams::TUNED],
                    network,
                    &mut self.rng_of_pair(number),
                )
            };
            for tally in Vec::from_par_iter(batch.clone().into_par_iter().with_max_len(1).map(play))
            {
                total.wins += tally.wins;
                total.losses += tally.losses;
                total.draws += tally.draws;
            }
            progress(batch.end, total);
            if sprt.verdict(total).is_some() {
                break;
            }
        }
        total
    }

    fn batches(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (0..self.pairs).step_by(PAIRS_PER_BATCH);
        starts.map(|start| start..self.pairs.min(start + PAIRS_PER_BATCH))
    }

    fn rng_of_pair(&self, number: usize) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ number as u64)
    }

    /// The results of the first side, which alone gets `network`.
    fn play_pair(
        &self,
        sides: [SearchParams; 2],
        network: Option<&Arc<Network>>,
        rng: &mut Rng,
    ) -> Tally {
        let mut start = self.starts[rng.usize(..self.starts.len())].clone();
        for mv in balanced_opening(&start, &mut Engine::new(0), OPENING_BALANCE, rng) {
            start.play(mv).expect("the opening is legal");
        }
        let mut tally = Tally::default();
        for first_color in [Color::Black, Color::White] {
            let mut engines = sides.map(|params| Engine::with_search_params(rng.u64(..), params));
            if let Some(network) = network {
                engines[0].set_network(network.clone());
            }
            if first_color != start.to_move() {
                engines.reverse();
            }
            *match self.winner(start.clone(), engines) {
                Some(color) if color == first_color => &mut tally.wins,
                Some(_) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
        }
        tally
    }

    /// The first engine moves first.
    fn winner(&self, mut position: Position, mut engines: [Engine; 2]) -> Option<Color> {
        let limits = Limits {
            nodes: Some(self.nodes),
            tt_bytes: self
                .nodes
                .saturating_mul(TT_BYTES_PER_NODE)
                .min(MAX_TT_BYTES) as usize,
            is_move_only: true,
            ..Limits::default()
        };
        let mut last_chance = 0.5;
        for ply in 0..MAX_PLIES {
            let Some(line) = engines[ply % 2]
                .search(&position, None, &limits)
                .lines
                .pop()
            else {
                break;
            };
            let chance = line.score.win_chance();
            if chance >= DECIDED_CHANCE && 1.0 - last_chance >= DECIDED_CHANCE {
                return Some(position.to_move());
            }
            last_chance = chance;
            position
                .play(line.moves[0])
                .expect("the engine's moves are legal");
        }
        position.outcome()?.winner()
    }
}

fn to_params(values: impl Iterator<Item = f64>) -> SearchParams {
    let mut params = SearchParams::TUNED;
    for (param, value) in SearchParams::TUNABLE.iter().zip(values) {
        *(param.field)(&mut params) =
            (value.round() as i32).clamp(*param.range.start(), *param.range.end());
    }
    params
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    #[test]
    fn tuning_repeats_with_its_seed_and_stays_in_the_ranges() {
        let tuner = Tuner {
            starts: vec![Position::start(Rule::Renju)],
            nodes: 30,
            pairs: 3,
            seed: 1,
        };
        let mut tuned = tuner.tune(SearchParams::TUNED, |_, _| ());
        assert_ne!(tuned, SearchParams::TUNED);
        assert_eq!(tuned, tuner.tune(SearchParams::TUNED, |_, _| ()));
        let mut built_in = SearchParams::TUNED;
        for param in SearchParams::TUNABLE {
            for params in [&mut tuned, &mut built_in] {
                assert!(
                    param.range.contains((param.field)(params)),
                    "{}",
                    param.name
                );
            }
        }
    }
}
