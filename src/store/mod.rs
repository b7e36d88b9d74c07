//! All that touches the user's files: games, settings, the history, autosaves and caches.
//!
//! Files are replaced atomically, and one that cannot be read is never overwritten.

mod cache;
mod choices;
mod collection;
mod disk;
mod games;
mod history;
mod home;
mod journal;
pub(crate) mod log;
mod notes;
mod reviews;
mod settings;
#[cfg(test)]
mod tests;
mod unfinished;

pub(crate) use cache::{keep_solution, load_solution};
pub(crate) use choices::{Choices, Opponent, Sides, Venture};
pub(crate) use collection::Collection;
pub(crate) use disk::{
    Cause, FileError, check_writable, delete, list, make_room_for, modified, read, replace,
};
pub(crate) use games::{
    Draft, format_of, games_replaced_at, is_own_file, looks_like_a_game, open_game, open_games,
    save_game,
};
pub(crate) use history::{HistoryFile, NewHistoryLines, read_history};
pub(crate) use home::Home;
pub(crate) use journal::Journal;
pub(crate) use notes::Notes;
pub(crate) use reviews::{keep_review, kept_review, with_cached_review};
pub(crate) use settings::{Appearance, Finish, Settings, Switch};
pub(crate) use unfinished::{
    Autosave, Claim, OpenedGame, is_left_on_a_table, rename_on_the_shelf, shelved, throw_away,
};
