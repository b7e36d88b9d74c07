//! Reading and replacing whole files, and saying what went wrong.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::record::{ReadError, WriteError};

/// No file that we read is larger, in MiB.
pub(super) const LARGEST: u64 = 256;

#[derive(Debug)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug)]
pub(crate) enum Cause {
    Reading(io::Error),
    Writing(io::Error),
    Deleting(io::Error),
    /// With the limit in MiB.
    TooLarge(u64),
    WouldBeTooLarge(u64),
    NotAGame(ReadError),
    DoesNotFit(WriteError),
    UnknownExtension,
    /// Saving would destroy a file of a newer version.
    WouldReplaceNewer,
    /// Saving one game would destroy a collection of so many.
    WouldReplaceMany(usize),
    DamagedSettings,
    NewerSettings,
    /// Those of a network game are damaged, or of a newer version.
    UnusableNotes,
    /// So many lines of the history could not be read.
    SkippedLines(usize),
    NotAShard,
    /// Its games have another seed, rule or size.
    OtherShard,
    NotWeights,
    /// Weights would take the place of something else.
    NotToBeReplaced,
}

impl Cause {
    pub fn at(self, path: &Path) -> FileError {
        FileError {
            path: path.into(),
            cause: self,
        }
    }
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Reading(e) if matches!(e.kind(), NotFound | NotADirectory))
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let (mut bytes, limit) = (Vec::new(), LARGEST << 20);
    let size = File::open(path).and_then(|file| match file.metadata()?.len() {
        size if size > limit => Ok(size),
        // A pipe or a device does not tell its size.
        _ => Ok(file.take(limit + 1).read_to_end(&mut bytes)? as u64),
    });
    match size {
        Ok(size) if size > limit => Err(Cause::TooLarge(LARGEST).at(path)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(Cause::Reading(error).at(path)),
    }
}

pub(crate) fn modified(path: &Path) -> Option<jiff::Timestamp> {
    path.metadata().ok()?.modified().ok()?.try_into().ok()
}

/// What is in a folder, in no order.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).map_err(|error| Cause::Reading(error).at(folder))?;
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}

/// Afterwards the file holds either all of `bytes` or what it held before.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // Through a link, it is the target that is meant.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let written = match fs::metadata(&target) {
        Ok(existing) if !existing.is_file() => fs::write(&target, bytes),
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        _ => AtomicWriteFile::open(&target).and_then(|mut file| {
            file.write_all(bytes)?;
            file.commit()
        }),
    };
    written.map_err(|error| Cause::Writing(error).at(path))
}

pub(crate) fn delete(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path).map_err(|error| Cause::Deleting(error).at(path))
}

/// Fails if [`replace`] could not even begin.
pub(crate) fn check_writable(path: &Path) -> Result<(), FileError> {
    if path.exists() && !path.is_dir() {
        return Ok(());
    }
    let trial = match path.is_dir() {
        true => Err(io::ErrorKind::IsADirectory.into()),
        false => AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard),
    };
    trial.map_err(|error| Cause::Writing(error).at(path))
}

/// Makes the folder in which one of our own files belongs.
pub(crate) fn make_room_for(path: &Path) -> Result<(), FileError> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|error| Cause::Writing(error).at(path))
}
