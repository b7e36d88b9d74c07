//! All that touches the user's files: games, settings, the history, autosaves and caches.
//!
//! Files are replaced atomically, and one that cannot be read is never overwritten.

mod best_times;
mod cache;
mod choices;
mod disk;
mod games;
mod history;
mod home;
mod journal;
mod notes;
mod practice;
mod ratings;
mod reviews;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
mod unfinished;

pub(crate) use best_times::{BestTime, Contest, best_times};
pub(crate) use cache::{keep_solution, load_solution};
pub(crate) use choices::{Choices, Opponent, Sides, Venture};
pub(crate) use disk::{
    Cause, FileError, check_writable, delete, list, make_room_for, modified, read, replace,
};
pub(crate) use games::{
    Draft, format_of, games_replaced_at, looks_like_a_game, open_game, open_games, save_game,
};
pub(crate) use history::{History, Past};
pub(crate) use home::Home;
pub(crate) use journal::Journal;
pub(crate) use notes::Notes;
pub(crate) use ratings::{Trend, trend};
pub(crate) use reviews::{keep_review, kept_review};
pub(crate) use settings::{Appearance, Finish, Settings, Switch};
pub(crate) use statistics::{Profile, Rival, Tally, Verdict, players, score_between};
pub(crate) use unfinished::{
    Autosave, is_left_on_a_table, rename_on_the_shelf, shelved, throw_away,
};
