//! Work for those who develop the computer players: matches, self-play, training, tuning, the
//! opening book, and the mining of starts and puzzles.

mod bench;
mod book;
mod elo;
mod matches;
mod openings;
mod puzzles;
mod self_play;
mod starts;
#[cfg(feature = "train")]
mod training;
mod tuning;

pub(crate) use bench::bench;
pub(crate) use book::BookBuilder;
pub(crate) use elo::{LLR_BOUND, Sprt, elo_estimate};
pub(crate) use matches::{Contestant, CrossTable, Match, MatchGame};
pub(crate) use openings::balanced_opening;
pub(crate) use puzzles::mine_puzzles;
pub(crate) use self_play::SelfPlayGenerator;
pub(crate) use starts::mine_watermelon_starts;
#[cfg(feature = "train")]
pub(crate) use training::{Dataset, MeanLosses, Trainer};
pub(crate) use tuning::Tuner;
