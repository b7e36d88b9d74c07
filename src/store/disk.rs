//! Reading and replacing whole files, and saying what went wrong.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::record::{MAX_FILE_MIB, ReadError, WriteError};

#[derive(Debug)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub kind: FileErrorKind,
}

#[derive(Debug)]
pub(crate) enum FileErrorKind {
    Reading(io::Error),
    Writing(io::Error),
    Deleting(io::Error),
    /// With the limit in MiB.
    TooLarge(u64),
    WouldBeTooLarge(u64),
    NotAGame(ReadError),
    UnfitForFormat(WriteError),
    UnknownExtension,
    /// Saving would destroy a file of a newer version.
    WouldReplaceNewer,
    /// Saving one game would destroy a collection of this many.
    WouldReplaceMany(usize),
    /// Saving would destroy the part of a file that could not be read.
    WouldReplaceUnread,
    /// The log of an open study is damaged, or of a newer version.
    UnusableStudyLog,
    DamagedSettings,
    NewerSettings,
    /// The log of a network game is damaged, or of a newer version.
    UnusableNetLog,
    /// This many lines of the history could not be read.
    SkippedLines(usize),
    /// Another program is writing to it.
    DatabaseBusy,
    DamagedDatabase,
    NewerDatabase(i64),
    /// With SQLite's message.
    Database(String),
    /// A collection has changed on the disk since it was opened.
    ChangedOnDisk,
    /// Only a `.wuzi` collection that was read whole can be changed.
    NotEditable,
    NotAShard,
    /// The shard's games have another seed, rule or size.
    MismatchedShard,
    NotWeights,
    /// Saving weights would overwrite a file of another kind.
    #[cfg(feature = "train")]
    WouldReplaceOther,
}

impl FileErrorKind {
    pub fn at(self, path: &Path) -> FileError {
        FileError {
            path: path.into(),
            kind: self,
        }
    }
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        let is_absent = |error: &io::Error| matches!(error.kind(), NotFound | NotADirectory);
        matches!(&self.kind, FileErrorKind::Reading(error) if is_absent(error))
    }
}

/// On Windows, a virus scanner or a backup shuts others out of a file while it reads it. So an
/// operation that is refused there is tried again, for about two seconds.
pub(super) fn retry_while_in_use<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const USER_MAPPED_FILE: i32 = 1224;
    let mut pauses = (0..11).map(|doublings| Duration::from_millis(1 << doublings));
    loop {
        let result = operation();
        let code = result.as_ref().err().and_then(io::Error::raw_os_error);
        let is_in_use = matches!(
            code,
            Some(ACCESS_DENIED | SHARING_VIOLATION | USER_MAPPED_FILE)
        );
        match pauses.next() {
            Some(pause) if cfg!(windows) && is_in_use => std::thread::sleep(pause),
            _ => return result,
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MIB << 20);
    let size =
        retry_while_in_use(|| File::open(path)).and_then(|file| match file.metadata()?.len() {
            size if size > limit => Ok(size),
            // A pipe or a device does not tell its size.
            _ => Ok(file.take(limit + 1).read_to_end(&mut bytes)? as u64),
        });
    match size {
        Ok(size) if size > limit => Err(FileErrorKind::TooLarge(MAX_FILE_MIB).at(path)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(FileErrorKind::Reading(error).at(path)),
    }
}

pub(crate) fn modified_time(path: &Path) -> Option<jiff::Timestamp> {
    path.metadata().ok()?.modified().ok()?.try_into().ok()
}

/// The entries of a folder, in no particular order.
pub(crate) fn list_folder(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).map_err(|error| FileErrorKind::Reading(error).at(folder))?;
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}

/// Afterwards the file holds either all of `bytes` or what it held before.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let written = match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => fs::write(path, bytes),
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        existing => replace(&link_target(path), bytes, existing.ok()),
    };
    written.map_err(|error| FileErrorKind::Writing(error).at(path))
}

fn replace(path: &Path, bytes: &[u8], existing: Option<fs::Metadata>) -> io::Result<()> {
    let mut file = temporary_file_beside(path)?;
    if let Some(existing) = existing {
        // Some drives have no owners or modes.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(file.as_file(), Some(existing.uid()), Some(existing.gid()));
        }
        let _ = file.as_file().set_permissions(existing.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    let mut temporary = file.into_temp_path();
    retry_while_in_use(|| fs::rename(&temporary, path))?;
    temporary.disable_cleanup(true);
    // This makes the new name outlast a power cut, on the systems that can open a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A symbolic link stays, and the file that it names is replaced or made.
fn link_target(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.into()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."))
}

/// Unlike the library's own temporary files, it gets the default permissions.
fn temporary_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}

pub(crate) fn delete(path: &Path) -> Result<(), FileError> {
    retry_while_in_use(|| fs::remove_file(path))
        .map_err(|error| FileErrorKind::Deleting(error).at(path))
}

/// Fails if [`write_atomically`] could not even begin.
pub(crate) fn check_writable(path: &Path) -> Result<(), FileError> {
    if path.exists() && !path.is_dir() {
        return Ok(());
    }
    let trial = match path.is_dir() {
        true => Err(io::ErrorKind::IsADirectory.into()),
        false => temporary_file_beside(&link_target(path)).map(drop),
    };
    trial.map_err(|error| FileErrorKind::Writing(error).at(path))
}

pub(crate) fn create_parent_dir(path: &Path) -> Result<(), FileError> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|error| FileErrorKind::Writing(error).at(path))
}

#[cfg(all(test, windows))]
#[test]
fn a_file_that_another_program_holds_for_a_moment_is_still_saved_read_and_deleted() {
    use std::os::windows::fs::OpenOptionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let hold = || {
        let file = File::options()
            .read(true)
            .share_mode(0)
            .open(&path)
            .unwrap();
        assert!(File::open(&path).is_err());
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(100));
            drop(file);
        });
    };
    fs::write(&path, "old").unwrap();
    hold();
    write_atomically(&path, b"new\n").unwrap();
    hold();
    super::AppendOnlyFile::new(path.clone())
        .append(b"more")
        .unwrap();
    hold();
    assert_eq!(read(&path).unwrap(), b"new\nmore\n");
    hold();
    delete(&path).unwrap();
    assert!(list_folder(folder.path()).unwrap().is_empty());
}
