//! Work for those who develop the computer players: matches, self-play, training, and the mining
//! of starts and puzzles.

mod bench;
mod matches;
mod openings;
mod puzzles;
mod score;
mod self_play;
mod starts;
mod training;

pub(crate) use bench::bench;
pub(crate) use matches::{Contestant, Match};
pub(crate) use openings::level_opening;
pub(crate) use puzzles::mine_puzzles;
pub(crate) use score::{ENOUGH, Sprt, elo};
pub(crate) use self_play::SelfPlay;
pub(crate) use starts::mine_starts;
pub(crate) use training::{Examples, Means, Training};
