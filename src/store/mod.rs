//! All that touches the user's files: games, settings, the history, autosaves and caches.
//!
//! Files are replaced atomically, and one that cannot be read is never overwritten.

mod app_dirs;
mod append_only;
mod cache;
mod collection;
mod disk;
mod engine_log;
mod games;
mod history;
pub(crate) mod log;
mod net_log;
mod new_game;
mod reviews;
mod settings;
mod study_autosave;
#[cfg(test)]
mod tests;
mod unfinished;

pub(crate) use app_dirs::AppDirs;
pub(crate) use append_only::AppendOnlyFile;
pub(crate) use cache::{cache_tablebase, load_cached_tablebase};
pub(crate) use collection::GameCollection;
pub(crate) use disk::{
    FileError, FileErrorKind, check_writable, create_parent_dir, delete, list_folder,
    modified_time, read, write_atomically,
};
pub(crate) use engine_log::EngineLog;
pub(crate) use games::{
    EncodedGame, SourceFile, can_save_in_place, check_replaceable, format_of, has_game_extension,
    is_wuzi_file, parse_games, read_first_game, read_games,
};
pub(crate) use history::{HistoryFile, NewHistoryLines, read_history};
pub(crate) use net_log::NetLogFile;
pub(crate) use new_game::{ConnectMode, NewGameOptions, OpponentKind, SideChoice};
pub(crate) use reviews::{cache_review, cached_review, with_cached_review};
pub(crate) use settings::{Appearance, BoardTheme, Settings, Switch, TextSize, WindowSize};
pub(crate) use study_autosave::{StudyAutosave, StudyFile};
pub(crate) use unfinished::{
    AutosaveFile, GameFileLock, OpenedGame, delete_unfinished_game, rename_in_unfinished_games,
    unfinished_games, was_left_open,
};
