//! The log beside an unfinished network game's file, from which the game can be resumed.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};

use super::{FileError, FileErrorKind, disk};

const EXTENSION: &str = "link";

/// The log, open for appending. The lock on the game's autosave also protects it.
pub(crate) struct NetLogFile {
    path: PathBuf,
    file: File,
    /// Asks a thread to sync the file. A written line already survives a crash of the program, and
    /// waiting for the disk would delay every move.
    syncer: SyncSender<()>,
}

impl NetLogFile {
    /// The complete lines of a game's log, or `None` if it has no log.
    pub fn read(game: &Path) -> Option<Result<Vec<u8>, FileError>> {
        match disk::read(&game.with_extension(EXTENSION)) {
            Err(error) if error.is_missing() => None,
            read => Some(read.map(|mut bytes| {
                bytes.truncate(memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1));
                bytes
            })),
        }
    }

    /// Truncates the log to `length` bytes, and opens it for appending.
    pub fn truncate_and_open(game: &Path, length: usize) -> Result<Self, FileError> {
        let path = game.with_extension(EXTENSION);
        let mut options = File::options();
        // The log holds the secrets that let a player rejoin the game.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).write(true);
        let open = || -> io::Result<_> {
            options.open(&path)?.set_len(length as u64)?;
            let file = File::options().append(true).open(&path)?;
            Ok((file.try_clone()?, file))
        };
        let (copy, file) = disk::retry_while_in_use(open)
            .map_err(|error| FileErrorKind::Writing(error).at(&path))?;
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
        // If this fails, only a small file is left behind.
        let _ = disk::delete(&game.with_extension(EXTENSION));
    }
}
