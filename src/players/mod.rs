//! The players and their history, and the statistics, best times and ratings that are derived from it.

mod best_times;
mod export;
mod history;
mod practice;
mod rating;
mod rating_history;
mod roster;
mod standings;
mod statistics;

pub(crate) use best_times::{BestTime, BestTimeCategory, best_times};
pub(crate) use export::history_csv;
#[cfg(test)]
pub(crate) use history::tests::game_won_by_black;
pub(crate) use history::{History, HistoryEdit, PastGame};
pub(crate) use practice::{
    ActivePuzzleAttempt, PathProgress, PuzzleChoice, ShownRating, daily_step_code,
};
pub(crate) use rating::{Rating, suggested_skill};
pub(crate) use rating_history::{RatingHistory, rating_history};
pub(crate) use roster::{Merge, PlayerColor, PlayerPreferences, Roster};
pub(crate) use standings::{Standing, standings, suggested_merges};
pub(crate) use statistics::{
    OpponentId, PlayerResult, PlayerStatistics, Tally, head_to_head, tallies_by_player,
};
