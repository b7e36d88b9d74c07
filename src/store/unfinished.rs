//! Games that are not over: the one on each window's table, and those that were set aside.
//!
//! Each is a `.wuzi` file in one folder. Beside a game that is on a table lies a marker, which its
//! program keeps locked. A marker that nobody has locked means that the program is gone and the
//! game should come back; a game without one is shelved.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::{Cause, FileError, Home, Notes, disk, open_game};
use crate::record::{Name, Record, Seat, wuzi};
use crate::rules::{Coded, Color};

const GAME: &str = "wuzi";
const MARKER: &str = "open";

/// The place of one program's game in progress.
pub(crate) struct Autosave {
    folder: PathBuf,
    /// The game's file, and its locked marker.
    claim: Option<(PathBuf, File)>,
}

impl Autosave {
    pub fn new(home: &Home) -> Self {
        Self {
            folder: home.unfinished(),
            claim: None,
        }
    }

    /// Takes over the newest game that a program left on its table. One that cannot be read to its
    /// end is shelved as it is.
    pub fn resume(&mut self) -> Option<Result<Record, FileError>> {
        let mut left = games_in(&self.folder).filter(|path| is_left_on_a_table(path));
        let path = left.find(|path| self.adopt(path))?;
        let whole = |record: Record| match record.warning() {
            Some(flaw) => Err(Cause::NotAGame(flaw).at(&path)),
            None => Ok(record),
        };
        Some(
            open_game(&path)
                .and_then(whole)
                .inspect_err(|_| drop(self.shelve())),
        )
    }

    /// Goes on saving into `path`, if that is one of these games and no other program has it.
    pub fn adopt(&mut self, path: &Path) -> bool {
        self.holds(path) && self.claim(path.into()).is_ok()
    }

    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|(path, _)| path.as_path())
    }

    pub fn holds(&self, path: &Path) -> bool {
        let real = |path: &Path| fs::canonicalize(path).ok();
        real(path).is_some_and(|path| path.parent() == real(&self.folder).as_deref())
    }

    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        let claimed = self.path().map(PathBuf::from);
        let fresh = || {
            self.folder
                .join(format!("{:016x}.{GAME}", fastrand::u64(..)))
        };
        let path = claimed.unwrap_or_else(fresh);
        disk::make_room_for(&path)?;
        if self.claim.is_none() {
            self.claim(path.clone())?;
        }
        let saved = disk::replace(&path, &wuzi::write(record));
        // A marker without its game would lie there for good.
        if saved.is_err() && !path.exists() {
            self.shelve();
        }
        saved
    }

    /// Lets go of the game, which stays in the folder. Returns its file, if it has one.
    pub fn shelve(&mut self) -> Option<PathBuf> {
        let (path, _marker) = self.claim.take()?;
        // At worst the game comes back once more.
        let _ = fs::remove_file(path.with_extension(MARKER));
        Some(path)
    }

    /// Forgets the game: it is finished, or safe elsewhere.
    pub fn discard(&mut self) {
        if let Some(path) = self.shelve() {
            // At worst it stays on the shelf.
            let _ = fs::remove_file(path);
        }
    }

    fn claim(&mut self, path: PathBuf) -> Result<(), FileError> {
        let failed = |error| Cause::Writing(error).at(&path);
        let marker = File::create(path.with_extension(MARKER)).map_err(failed)?;
        // A drive without locks must not stop the saving.
        if let Err(busy @ TryLockError::WouldBlock) = marker.try_lock() {
            return Err(failed(busy.into()));
        }
        self.claim = Some((path, marker));
        Ok(())
    }
}

/// The games that were set aside, newest first.
pub(crate) fn shelved(home: &Home) -> impl Iterator<Item = PathBuf> + use<> {
    let is_in_use = |path: &PathBuf| {
        let marker = File::open(path.with_extension(MARKER));
        marker.is_ok_and(|marker| matches!(marker.try_lock_shared(), Err(TryLockError::WouldBlock)))
    };
    games_in(&home.unfinished()).filter(move |path| !is_in_use(path))
}

/// Whether a game was not set aside by its program.
pub(crate) fn is_left_on_a_table(path: &Path) -> bool {
    path.with_extension(MARKER).exists()
}

/// Follows a change of name in the statistics, in which these games will one day count.
pub(crate) fn rename_on_the_shelf(home: &Home, old: &Name, new: &Name) -> Result<(), FileError> {
    for path in shelved(home) {
        let Some(mut record) = open_game(&path)
            .ok()
            .filter(|record| record.warning.is_none())
        else {
            continue;
        };
        if let Some(color) = Color::all().find(|&color| record.seats[color].name() == Some(old)) {
            record.seats[color] = Seat::Person(Some(new.clone()));
            disk::replace(&path, &wuzi::write(&record))?;
        }
    }
    Ok(())
}

/// Deletes a game that was set aside.
pub(crate) fn throw_away(path: &Path) -> Result<(), FileError> {
    disk::delete(path)?;
    Notes::remove(path);
    Ok(())
}

fn games_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == GAME));
    paths.sort_by_cached_key(|path| Reverse(disk::modified(path)));
    paths.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rule};

    fn saving(home: &Home, moves: &str) -> (Autosave, Record) {
        let record = Record::of(Position::start(Rule::Freestyle), moves);
        let mut autosave = Autosave::new(home);
        autosave.save(&record).unwrap();
        (autosave, record)
    }

    #[test]
    fn a_game_comes_back_once_its_program_is_gone_and_to_one_window_only() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        let (running, record) = saving(&home, "h8");
        assert!(Autosave::new(&home).resume().is_none());
        assert_eq!(shelved(&home).count(), 0);

        drop(running);
        let mut next = Autosave::new(&home);
        assert_eq!(next.resume().unwrap().unwrap(), record);
        assert!(Autosave::new(&home).resume().is_none());
        next.discard();
        assert_eq!(fs::read_dir(home.unfinished()).unwrap().count(), 0);
    }

    #[test]
    fn a_shelved_or_damaged_game_is_kept_but_does_not_come_back() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        drop(saving(&home, "a1"));
        let damaged = shelved(&home).next().unwrap();
        fs::write(&damaged, "{").unwrap();
        let (mut autosave, record) = saving(&home, "h8");
        assert_eq!(open_game(&autosave.shelve().unwrap()).unwrap(), record);

        assert_eq!(autosave.resume().unwrap().unwrap_err().path, damaged);
        autosave.save(&record).unwrap();
        assert!(Autosave::new(&home).resume().is_none());
        assert_eq!(fs::read(&damaged).unwrap(), b"{");
        assert_eq!(shelved(&home).count(), 2);
    }
}
