//! Games that are not over: the one that is open in each window, and those that were set aside.
//!
//! Each is a `.wuzi` file in one folder. An open game has a marker file, which its program keeps
//! locked. An unlocked marker means that the program has ended and the game should be resumed; a
//! game without a marker was set aside.

use std::cmp::Reverse;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::games::SourceFileJson;
use super::{
    AppDirs, FileError, FileErrorKind, NetLogFile, SourceFile, can_save_in_place, disk,
    read_first_game,
};
use crate::record::{PlayerName, Record, Seat, wuzi};
use crate::rules::{Coded, Color};

const GAME_EXTENSION: &str = "wuzi";
const MARKER_EXTENSION: &str = "open";
const SOURCE_EXTENSION: &str = "file";
const SOURCE_VERSION: u64 = 1;

/// Beside an unfinished game: the user's file to which Save writes it.
#[derive(Serialize, Deserialize)]
struct SourceNoteJson {
    version: u64,
    file: SourceFileJson,
}

/// A game that was read from a file, ready to be continued.
pub(crate) struct OpenedGame {
    pub record: Record,
    /// The user's file, if later saves can go there without asking.
    pub file: Option<SourceFile>,
    /// The lock, if it is one of the unfinished games. Autosaves then go to its file.
    pub lock: Option<GameFileLock>,
}

/// Exclusive access to an unfinished game.
pub(crate) struct GameFileLock {
    path: PathBuf,
    _locked_marker: File,
    /// Whether dropping the lock removes the marker, so that the game is not resumed.
    removes_marker: bool,
    /// The lines of a network game's `.link` file.
    pub net_log: Option<Result<Vec<u8>, FileError>>,
}

/// The file of one program's game in progress.
pub(crate) struct AutosaveFile {
    folder: PathBuf,
    lock: Option<GameFileLock>,
    /// The user's file, until it is noted beside the autosave.
    pub unwritten_source: Option<SourceFile>,
}

impl From<Record> for OpenedGame {
    fn from(record: Record) -> Self {
        Self {
            record,
            file: None,
            lock: None,
        }
    }
}

impl OpenedGame {
    /// `record` was read from `source`. A file that could be read only in part is not saved over.
    pub fn from_file(home: &AppDirs, record: Record, source: &SourceFile) -> Self {
        let (is_whole, path) = (record.is_read_whole(), &source.path);
        let is_unfinished = is_whole && home.is_in_unfinished_dir(path);
        let lock = is_unfinished.then(|| GameFileLock::new(path.into()));
        let lock = lock.and_then(Result::ok);
        let file = match &lock {
            Some(lock) => lock.noted_source(),
            None => (is_whole && can_save_in_place(home, path)).then(|| source.clone()),
        };
        Self { record, file, lock }
    }

    /// The newest game that a program was playing when it ended. A game that cannot be read
    /// completely is set aside unchanged.
    pub fn last_left_open(home: &AppDirs) -> Option<Result<Self, FileError>> {
        let mut left = game_files_in(&home.unfinished_dir()).filter(|path| was_left_open(path));
        let mut lock = left.find_map(|path| GameFileLock::new(path).ok())?;
        let record = read_first_game(&lock.path).and_then(|record| match record.warning() {
            Some(warning) => Err(FileErrorKind::NotAGame(warning).at(&lock.path)),
            None => Ok(record),
        });
        lock.removes_marker = record.is_err();
        let (file, lock) = (lock.noted_source(), Some(lock));
        Some(record.map(|record| Self { record, file, lock }))
    }
}

impl GameFileLock {
    fn new(path: PathBuf) -> Result<Self, FileError> {
        let failed = |error| FileErrorKind::Writing(error).at(&path);
        let removes_marker = !was_left_open(&path);
        let create = || File::create(path.with_extension(MARKER_EXTENSION));
        let marker = disk::retry_while_in_use(create).map_err(failed)?;
        // A drive without locks must not stop the saving.
        if let Err(busy @ TryLockError::WouldBlock) = marker.try_lock() {
            return Err(failed(busy.into()));
        }
        let net_log = NetLogFile::read(&path);
        Ok(Self {
            path,
            _locked_marker: marker,
            removes_marker,
            net_log,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn noted_source(&self) -> Option<SourceFile> {
        let bytes = disk::read(&self.path.with_extension(SOURCE_EXTENSION)).ok()?;
        let note: SourceNoteJson = serde_json::from_slice(&bytes).ok()?;
        (note.version == SOURCE_VERSION).then(|| note.file.into())
    }

    /// Unlocks the game and sets it aside. Returns its file.
    pub fn release(mut self) -> PathBuf {
        self.removes_marker = true;
        self.path.clone()
    }
}

impl Drop for GameFileLock {
    fn drop(&mut self) {
        if self.removes_marker {
            // If this fails, the game is only resumed once more.
            let _ = disk::delete(&self.path.with_extension(MARKER_EXTENSION));
        }
    }
}

impl AutosaveFile {
    pub fn new(home: &AppDirs) -> Self {
        Self {
            folder: home.unfinished_dir(),
            lock: None,
            unwritten_source: None,
        }
    }

    pub fn adopt_lock(&mut self, mut lock: GameFileLock) {
        lock.removes_marker = false;
        self.lock = Some(lock);
    }

    pub fn path(&self) -> Option<&Path> {
        self.lock.as_ref().map(GameFileLock::path)
    }

    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        let name = format!("{:016x}.{GAME_EXTENSION}", fastrand::u64(..));
        let path = self.path().map_or(self.folder.join(name), PathBuf::from);
        disk::create_parent_dir(&path)?;
        if self.lock.is_none() {
            self.adopt_lock(GameFileLock::new(path.clone())?);
        }
        let saved = disk::write_atomically(&path, &wuzi::write(record));
        // Nothing would ever remove a marker that has no game.
        if saved.is_err() && !path.exists() {
            self.release();
        }
        saved?;
        let Some(file) = self
            .unwritten_source
            .take()
            .and_then(|source| source.to_json())
        else {
            return Ok(());
        };
        let note = serde_json::to_vec(&SourceNoteJson {
            version: SOURCE_VERSION,
            file,
        });
        disk::write_atomically(
            &path.with_extension(SOURCE_EXTENSION),
            &note.expect("it is plain data"),
        )
    }

    /// Unlocks the game and sets it aside. Returns its file, if it has one.
    pub fn release(&mut self) -> Option<PathBuf> {
        self.lock.take().map(GameFileLock::release)
    }

    /// Deletes the autosave of a game that is finished or saved elsewhere.
    pub fn discard(&mut self) {
        if let Some(path) = self.release() {
            // If this fails, the game only stays among the unfinished games.
            let _ = disk::delete(&path.with_extension(SOURCE_EXTENSION));
            let _ = disk::delete(&path);
        }
    }
}

/// The games that were set aside, newest first.
pub(crate) fn unfinished_games(home: &AppDirs) -> impl Iterator<Item = PathBuf> + use<> {
    let is_in_use = |path: &PathBuf| {
        let marker = File::open(path.with_extension(MARKER_EXTENSION));
        marker.is_ok_and(|marker| matches!(marker.try_lock_shared(), Err(TryLockError::WouldBlock)))
    };
    game_files_in(&home.unfinished_dir()).filter(move |path| !is_in_use(path))
}

/// Whether the game has a marker, because its program did not set it aside.
pub(crate) fn was_left_open(path: &Path) -> bool {
    path.with_extension(MARKER_EXTENSION).exists()
}

/// Applies a rename that was made in the statistics, where these games count once they finish.
pub(crate) fn rename_in_unfinished_games(
    home: &AppDirs,
    old: &PlayerName,
    new: &PlayerName,
) -> Result<(), FileError> {
    for path in unfinished_games(home) {
        if let Ok(mut record) = read_first_game(&path)
            && record.warning.is_none()
            && let Some(color) = Color::all().find(|&color| record.seats[color].name() == Some(old))
            && record.seats[!color].name() != Some(new)
        {
            record.seats[color] = Seat::Person(Some(new.clone()));
            disk::write_atomically(&path, &wuzi::write(&record))?;
        }
    }
    Ok(())
}

pub(crate) fn delete_unfinished_game(path: &Path) -> Result<(), FileError> {
    disk::delete(path)?;
    NetLogFile::remove(path);
    let _ = disk::delete(&path.with_extension(SOURCE_EXTENSION));
    Ok(())
}

fn game_files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut paths = disk::list_folder(folder).unwrap_or_default();
    paths.retain(|path| path.extension() == Some(GAME_EXTENSION.as_ref()));
    paths.sort_by_cached_key(|path| Reverse(disk::modified_time(path)));
    paths.into_iter()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::{Position, Rule};

    fn autosaved(home: &AppDirs, moves: &str) -> (AutosaveFile, Record) {
        let record = Record::from_moves(Position::start(Rule::Freestyle), moves);
        let mut autosave = AutosaveFile::new(home);
        autosave.save(&record).unwrap();
        (autosave, record)
    }

    #[test]
    fn a_game_comes_back_once_its_program_is_gone_and_to_one_window_only() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        let (running, record) = autosaved(&home, "h8");
        assert!(OpenedGame::last_left_open(&home).is_none());
        assert_eq!(unfinished_games(&home).count(), 0);

        drop(running);
        let mut next = AutosaveFile::new(&home);
        let resumed = OpenedGame::last_left_open(&home).unwrap().unwrap();
        assert_eq!(resumed.record, record);
        assert!(OpenedGame::last_left_open(&home).is_none());
        next.adopt_lock(resumed.lock.unwrap());
        next.discard();
        assert_eq!(fs::read_dir(home.unfinished_dir()).unwrap().count(), 0);
    }

    #[test]
    fn a_released_or_damaged_game_is_kept_but_not_resumed() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        drop(autosaved(&home, "a1"));
        let damaged = unfinished_games(&home).next().unwrap();
        fs::write(&damaged, "{").unwrap();
        let (mut autosave, record) = autosaved(&home, "h8");
        assert_eq!(
            read_first_game(&autosave.release().unwrap()).unwrap(),
            record
        );

        let error = OpenedGame::last_left_open(&home).unwrap().err().unwrap();
        assert_eq!(error.path, damaged);
        autosave.save(&record).unwrap();
        assert!(OpenedGame::last_left_open(&home).is_none());
        assert_eq!(fs::read(&damaged).unwrap(), b"{");
        assert_eq!(unfinished_games(&home).count(), 2);
    }
}
