//! Work for those who develop the computer players: matches, and the mining of starts.

mod matches;
mod starts;

pub(crate) use matches::{Match, elo};
pub(crate) use starts::mine_starts;
