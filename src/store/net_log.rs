//! The lines that lie beside an unfinished network game, from which it can go on.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};

use super::{FileError, FileErrorKind, disk};

const EXTENSION: &str = "link";

/// Whoever has the game's autosave has these.
pub(crate) struct NetLogFile {
    path: PathBuf,
    file: File,
    /// A line survives the program as soon as it is written. Waiting for the disk as well would
    /// hold up every move, so a thread does that.
    syncer: SyncSender<()>,
}

impl NetLogFile {
    /// The whole lines beside a game, if it has any.
    pub fn read(game: &Path) -> Option<Result<Vec<u8>, FileError>> {
        match disk::read(&game.with_extension(EXTENSION)) {
            Err(error) if error.is_missing() => None,
            read => Some(read.map(|mut bytes| {
                bytes.truncate(memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1));
                bytes
            })),
        }
    }

    /// Goes on after so many bytes.
    pub fn open(game: &Path, length: usize) -> Result<Self, FileError> {
        let path = game.with_extension(EXTENSION);
        let mut options = File::options();
        // They hold the secrets of the seat.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).write(true);
        let open = || -> io::Result<_> {
            options.open(&path)?.set_len(length as u64)?;
            let file = File::options().append(true).open(&path)?;
            Ok((file.try_clone()?, file))
        };
        let (copy, file) = open().map_err(|error| FileErrorKind::Writing(error).at(&path))?;
        let (syncer, requests) = mpsc::sync_channel(1);
        std::thread::spawn(move || requests.iter().for_each(|()| drop(copy.sync_data())));
        Ok(Self { path, file, syncer })
    }

    pub fn append(&mut self, line: &[u8]) -> Result<(), FileError> {
        let written = self.file.write_all(line);
        let _ = self.syncer.try_send(());
        written.map_err(|error| FileErrorKind::Writing(error).at(&self.path))
    }

    pub fn unusable_error(game: &Path) -> FileError {
        FileErrorKind::UnusableNetLog.at(&game.with_extension(EXTENSION))
    }

    pub fn remove(game: &Path) {
        // At worst a few lines stay behind.
        let _ = fs::remove_file(game.with_extension(EXTENSION));
    }
}
