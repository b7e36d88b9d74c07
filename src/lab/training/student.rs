//! The network in floating point: its answer to one example, and the gradient of its error.

use std::collections::HashMap;
use std::ops::AddAssign;

use super::examples::Example;
use super::heads::Heads;
use super::rows::{HALF, Rows};
use crate::engine::Network;
use crate::engine::gomoku::cells::{Cell, Cells};
use crate::engine::gomoku::network::{FEATURES, Head, UNIT, nearness};
use crate::engine::gomoku::vector::Vectors;
use crate::engine::gomoku::window::{Keys, Reach};
use crate::rules::Color;
use crate::rules::gomoku::Point;

/// How much the choice of the move counts beside the value.
const MOVE_WEIGHT: f32 = 0.15;
const GREATEST_FEATURE: f32 = i8::MAX as f32 / UNIT;

/// Sums over examples.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Errors {
    /// Cross-entropies.
    value: f64,
    choice: f64,
    examples: u32,
    choices: u32,
    hits: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Means {
    pub value_loss: f64,
    pub move_loss: f64,
    /// How often the search's move was ranked first.
    pub hit_rate: f64,
}

impl Errors {
    /// `None` without examples.
    pub fn means(self) -> Option<Means> {
        (self.choices > 0).then(|| Means {
            value_loss: self.value / f64::from(self.examples),
            move_loss: self.choice / f64::from(self.choices),
            hit_rate: f64::from(self.hits) / f64::from(self.choices),
        })
    }
}

impl AddAssign for Errors {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.choice += other.choice;
        self.examples += other.examples;
        self.choices += other.choices;
        self.hits += other.hits;
    }
}

/// A free point that has a stone in sight.
struct Site {
    cell: Cell,
    views: [[u16; 2]; 4],
    features: [f32; FEATURES],
    nearness: [usize; 2],
    /// First the logarithm of its odds of being the move, and then the error in that.
    odds: f32,
}

pub(super) struct Student {
    pub rows: Rows,
    pub heads: Heads,
    /// The keys and the points of an empty board of each size.
    boards: HashMap<u8, (Keys, Cells)>,
    sites: Vec<Site>,
}

impl Student {
    pub fn new(rows: Rows, heads: Heads) -> Self {
        Self {
            rows,
            heads,
            boards: HashMap::new(),
            sites: Vec::new(),
        }
    }

    pub fn network(&self) -> Network {
        Network::new(|key| self.rows.row(key), self.heads.heads.clone())
    }

    /// Answers the example, and if it `learns`, adds to the gradients.
    #[inline(always)]
    pub fn answer(
        &mut self,
        vectors: Vectors,
        example: Example,
        moves: &[Cell],
        learns: bool,
    ) -> Errors {
        let mover = [Color::Black, Color::White][moves.len() % 2];
        let mut inputs = self.survey(vectors, example.size, moves);
        for input in &mut inputs {
            *input = Head::input(*input);
        }
        let head = &self.heads.heads[mover];
        let hidden = head.hidden(vectors, &inputs);
        let (odds, taste) = (head.value(vectors, &hidden), head.taste(vectors, &hidden));
        let value = (odds.max(0.0) + (-odds.abs()).exp().ln_1p() - example.chance * odds).into();
        let errors = Errors {
            value,
            examples: 1,
            ..choose(vectors, &mut self.sites, head, &taste, example.best)
        };
        if !learns {
            return errors;
        }

        // Each `by_…` is the derivative of the error by that.
        let (gradient, by_odds) = (
            &mut self.heads.gradients[mover],
            1.0 / (1.0 + (-odds).exp()) - example.chance,
        );
        let mut by_taste = [0.0; FEATURES];
        for site in &self.sites {
            vectors.add_scaled(&mut by_taste, site.odds, &site.features);
            gradient.nearness[0][site.nearness[0]] += site.odds;
            gradient.nearness[1][site.nearness[1]] += site.odds;
        }
        gradient.value_bias += by_odds;
        vectors.add_scaled(&mut gradient.value, by_odds, &hidden);
        vectors.add_scaled(&mut gradient.taste_bias, 1.0, &by_taste);
        let mut by_hidden = hidden;
        for (unit, by_unit) in by_hidden
            .iter_mut()
            .enumerate()
            .filter(|(_, unit)| **unit > 0.0)
        {
            vectors.add_scaled(&mut gradient.taste[unit], hidden[unit], &by_taste);
            *by_unit = by_odds * head.value[unit] + vectors.dot(&head.taste[unit], &by_taste);
        }
        vectors.add_scaled(&mut gradient.hidden_bias, 1.0, &by_hidden);
        let mut by_sums = [0.0; FEATURES];
        for (feature, by_sum) in by_sums.iter_mut().enumerate() {
            vectors.add_scaled(&mut gradient.hidden[feature], inputs[feature], &by_hidden);
            *by_sum =
                vectors.dot(&head.hidden[feature], &by_hidden) / (2.0 * (inputs[feature] + 1.0));
        }
        self.blame_rows(vectors, &by_sums, &taste);
        errors
    }

    /// Lists the sites, and returns the sums of their features.
    #[inline(always)]
    fn survey(&mut self, vectors: Vectors, size: u8, moves: &[Cell]) -> [f32; FEATURES] {
        let empty = || {
            (
                Keys::of_empty_board(size, Reach::SHORT),
                Point::all(size).map(Cell::from).collect(),
            )
        };
        let (keys, board) = self.boards.entry(size).or_insert_with(empty);
        let stones = moves
            .iter()
            .copied()
            .zip([Color::Black, Color::White].into_iter().cycle());
        let mut free = *board;
        for stone in stones.clone() {
            keys.add(Reach::SHORT, stone, |_, _, _, _| ());
            free.toggle(stone.0);
        }
        let mut recent = moves.iter().rev().copied();
        let (to_last, to_own) = (nearness(recent.next()), nearness(recent.next()));
        let mut sums = [0.0; FEATURES];
        self.sites.clear();
        for cell in Cells::from_iter(moves.iter().copied())
            .surroundings(2, 4, &free)
            .iter()
        {
            let views = [0, 1, 2, 3].map(
                #[inline(always)]
                |line| self.rows.views_of[keys.of(cell)[line] as usize],
            );
            let mut features = [0.0; FEATURES];
            for (side, half) in features.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
                for views in views {
                    vectors.add_scaled(half, 1.0, &self.rows.halves[usize::from(views[side])]);
                }
            }
            vectors.clip(&mut features, GREATEST_FEATURE);
            vectors.add_scaled(&mut sums, 1.0, &features);
            self.sites.push(Site {
                cell,
                views,
                features,
                nearness: [to_last(cell), to_own(cell)],
                odds: 0.0,
            });
        }
        for stone in stones {
            keys.remove(Reach::SHORT, stone);
        }
        sums
    }

    #[inline(always)]
    fn blame_rows(&mut self, vectors: Vectors, by_sums: &[f32; FEATURES], taste: &[f32; FEATURES]) {
        for site in &self.sites {
            let mut by_features = *by_sums;
            vectors.add_scaled(&mut by_features, site.odds, taste);
            vectors.mute(&mut by_features, &site.features, GREATEST_FEATURE);
            for (side, half) in by_features.as_chunks::<HALF>().0.iter().enumerate() {
                for views in site.views {
                    vectors.add_scaled(
                        &mut self.rows.gradients[usize::from(views[side])],
                        1.0,
                        half,
                    );
                }
            }
        }
    }
}

/// Weighs the sites as moves, and leaves in each the error of its odds.
#[inline(always)]
fn choose(
    vectors: Vectors,
    sites: &mut [Site],
    head: &Head,
    taste: &[f32; FEATURES],
    best: Option<Cell>,
) -> Errors {
    let Some(best) = sites.iter().position(|site| Some(site.cell) == best) else {
        return Errors::default();
    };
    let mut top = f32::MIN;
    for site in sites.iter_mut() {
        site.odds = vectors.dot(&site.features, taste)
            + head.nearness[0][site.nearness[0]]
            + head.nearness[1][site.nearness[1]];
        top = top.max(site.odds);
    }
    let (shortfall, mut total) = (top - sites[best].odds, 0.0);
    for site in sites.iter_mut() {
        // Far enough from the subnormal numbers, which are very slow.
        site.odds = (site.odds - top).max(-20.0).exp();
        total += site.odds;
    }
    sites
        .iter_mut()
        .for_each(|site| site.odds *= MOVE_WEIGHT / total);
    sites[best].odds -= MOVE_WEIGHT;
    Errors {
        choice: (total.ln() + shortfall).into(),
        choices: 1,
        hits: (shortfall == 0.0).into(),
        ..Errors::default()
    }
}
