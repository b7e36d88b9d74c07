//! The players' history, and the statistics, best times and ratings that are derived from it.

mod best_times;
mod history;
mod practice;
mod rating;
mod rating_history;
mod statistics;

pub(crate) use best_times::{BestTime, BestTimeCategory, best_times};
#[cfg(test)]
pub(crate) use history::tests::game_won_by_black;
pub(crate) use history::{History, HistoryEdit, PastGame};
pub(crate) use practice::ActivePuzzleAttempt;
pub(crate) use rating::{Rating, suggested_skill};
pub(crate) use rating_history::{RatingHistory, rating_history};
pub(crate) use statistics::{
    OpponentId, PlayerResult, PlayerStatistics, Tally, head_to_head, tallies_by_player,
};
