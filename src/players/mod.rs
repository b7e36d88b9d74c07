//! Who has played, and the statistics, best times and ratings of the games that it is handed.

mod best_times;
mod history;
mod practice;
mod rating;
mod statistics;
mod trend;

pub(crate) use best_times::{BestTime, Contest, best_times};
#[cfg(test)]
pub(crate) use history::tests::won;
pub(crate) use history::{History, HistoryEdit, Past};
pub(crate) use practice::PuzzleAttempt;
pub(crate) use rating::{Rating, suggested_skill};
pub(crate) use statistics::{Profile, Rival, Tally, Verdict, players, score_between};
pub(crate) use trend::{Trend, trend};
