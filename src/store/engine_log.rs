//! The log of what external engines were sent, and what they printed.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{FileError, FileErrorKind, disk};
use crate::gomocup::LineSink;
use crate::record::printable;

#[derive(Clone)]
pub(crate) struct EngineLog(Arc<Mutex<LogFile>>);

struct LogFile {
    path: PathBuf,
    /// A larger file gets the extension `.old`, and a new one is begun.
    max_bytes: u64,
    file: Option<File>,
}

impl EngineLog {
    /// The file is opened with the first line.
    pub fn rotating(path: PathBuf, max_bytes: u64) -> Self {
        let file = None;
        Self(Arc::new(Mutex::new(LogFile {
            path,
            max_bytes,
            file,
        })))
    }

    /// A log without a limit, which goes on after what is in the file.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        open_for_appending(path).map_err(|error| FileErrorKind::Writing(error).at(path))?;
        Ok(Self::rotating(path.into(), u64::MAX))
    }

    /// Logs each line with the time and this label. A log that fails must not end a game, so
    /// errors are ignored.
    pub fn sink(&self, label: String) -> LineSink {
        let log = self.0.clone();
        Arc::new(move |text| {
            let line = format!(
                "{:.3} {label} {}\n",
                jiff::Timestamp::now(),
                printable(text)
            );
            let _ = log
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .append(&line);
        })
    }
}

impl LogFile {
    fn append(&mut self, line: &str) -> io::Result<()> {
        let mut file = match self.file.take() {
            Some(file) => file,
            None => {
                let _ = disk::create_parent_dir(&self.path);
                open_for_appending(&self.path)?
            }
        };
        file.write_all(line.as_bytes())?;
        if file.metadata()?.len() > self.max_bytes {
            drop(file);
            return std::fs::rename(&self.path, self.path.with_added_extension("old"));
        }
        self.file = Some(file);
        Ok(())
    }
}

fn open_for_appending(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(path)
}

#[test]
fn the_log_stays_small_and_an_engine_cannot_forge_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/engines.log");
    let sink = EngineLog::rotating(path.clone(), 100).sink("pela".into());
    sink(&"x".repeat(100));
    sink("< 7,7\n\u{1b}[2J");
    let log = std::fs::read_to_string(path).unwrap();
    assert!(
        log.ends_with("Z pela < 7,7 [2J\n") && log.len() < 50,
        "{log}"
    );
}
