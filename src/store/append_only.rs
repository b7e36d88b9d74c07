//! A file of lines that is only ever appended to, by any number of programs at once.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{FileError, FileErrorKind, disk};

#[derive(Clone)]
pub(crate) struct AppendOnlyFile {
    path: PathBuf,
    read_offset: u64,
}

impl AppendOnlyFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            read_offset: 0,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_unread(&self) -> bool {
        self.read_offset == 0
    }

    /// Whether the file is shorter than what was read of it, as when the user has deleted it.
    pub fn has_shrunk(&self) -> bool {
        self.path.metadata().map_or(0, |file| file.len()) < self.read_offset
    }

    /// Visits each line that is new since the last call, with its offset.
    pub fn read_new_lines(&mut self, mut visit: impl FnMut(u64, &[u8])) -> Result<(), FileError> {
        let mut end = self.read_offset;
        let read = self.reader_at(end).and_then(|mut lines| {
            let mut line = Vec::new();
            while lines.read_until(b'\n', &mut line)? > 0 {
                visit(end, &line);
                end += line.len() as u64;
                line.clear();
            }
            Ok(())
        });
        self.read_offset = end;
        match read.map_err(|error| FileErrorKind::Reading(error).at(&self.path)) {
            Err(error) if error.is_missing() => Ok(()),
            other => other,
        }
    }

    pub fn line_at(&self, offset: u64) -> Result<Vec<u8>, FileError> {
        let mut line = Vec::new();
        let lines = self.reader_at(offset);
        let read = lines.and_then(|mut lines| lines.read_until(b'\n', &mut line));
        read.map_err(|error| FileErrorKind::Reading(error).at(&self.path))?;
        Ok(line)
    }

    fn reader_at(&self, offset: u64) -> io::Result<BufReader<File>> {
        let mut file = disk::retry_while_in_use(|| File::open(&self.path))?;
        let _ = file.lock_shared();
        file.seek(SeekFrom::Start(offset))?;
        Ok(BufReader::with_capacity(1 << 16, file))
    }

    pub fn append(&self, line: &[u8]) -> Result<(), FileError> {
        disk::create_parent_dir(&self.path)?;
        let mut options = File::options();
        // Windows cannot shorten a file that is open for appending.
        options.append(!cfg!(windows));
        options.create(true).read(true).write(true);
        let file = disk::retry_while_in_use(|| options.open(&self.path));
        let appended = file.and_then(|mut file| {
            // Some network drives have no locks. Appending is nearly as safe without them.
            let _ = file.lock();
            let length = file.metadata()?.len();
            let mut last = [b'\n'];
            if length > 0 {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            // After a truncated last line, start a new one.
            let separator: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
            let written = file.write_all(&[separator, line, b"\n"].concat());
            if written.is_err() {
                let _ = file.set_len(length);
            }
            written?;
            file.sync_data()
        });
        appended.map_err(|error| FileErrorKind::Writing(error).at(&self.path))
    }
}
