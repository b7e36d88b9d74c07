//! The study that is open in a window, kept so that it comes back at the next start.
//!
//! A library can be too large to write after each edit. So a `.base` file holds the game as it was
//! opened, and a `.log` file every change since. The program keeps the log locked.

mod json;

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use encoding_rs::Encoding;
use serde::Serialize;

use super::{AppDirs, FileError, FileErrorKind, SourceFile, disk};
use crate::play::{Study, StudyChange};
use crate::record::{ReadOptions, Record, wuzi};
use json::{StudyHeaderJson, StudyLineJson, VERSION};

/// The user's file that a study came from, or was last saved to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudyFile {
    pub source: SourceFile,
    /// Whether Save may replace it without asking for a name.
    pub can_overwrite: bool,
}

pub(crate) struct StudyAutosave {
    log_path: PathBuf,
    state: Mutex<AutosaveState>,
    is_failing: AtomicBool,
}

#[derive(Default)]
struct AutosaveState {
    /// The record and, for a large one, the bytes of its file, until they are written.
    base: Option<(Record, Option<Arc<[u8]>>)>,
    log: Option<File>,
    log_length: u64,
    unwritten: Vec<u8>,
    has_reported: bool,
}

impl StudyAutosave {
    /// Writes nothing yet.
    pub fn new(home: &AppDirs, record: Record, bytes: Option<Arc<[u8]>>) -> Self {
        let encoding = bytes
            .as_ref()
            .and(record.text_encoding())
            .map(|used| used.name().into());
        let state = AutosaveState {
            unwritten: to_line(&StudyHeaderJson {
                version: VERSION,
                encoding,
            }),
            base: Some((record, bytes)),
            ..AutosaveState::default()
        };
        let name = format!("{:016x}.log", fastrand::u64(..));
        Self::with_state(home.studies_dir().join(name), state)
    }

    /// Locks the newest study whose program has ended.
    pub fn last_left_open(home: &AppDirs) -> Option<Self> {
        let mut paths = disk::list_folder(&home.studies_dir()).ok()?;
        paths.retain(|path| path.extension() == Some("log".as_ref()) && base_path(path).exists());
        paths.sort_by_cached_key(|path| Reverse(disk::modified_time(path)));
        paths.into_iter().find_map(|path| {
            let log = Some(open_locked(&path, false).ok()?);
            Some(Self::with_state(
                path,
                AutosaveState {
                    log,
                    ..AutosaveState::default()
                },
            ))
        })
    }

    /// Rebuilds a study that was left open. One that cannot be rebuilt is set aside under another name.
    pub fn load(&self, options: ReadOptions) -> Result<(Study, Option<StudyFile>), FileError> {
        let (mut state, mut lines) = (self.state(), Vec::new());
        let mut log = state.log.as_ref().expect("it was left open");
        let read = log.rewind().and_then(|()| log.read_to_end(&mut lines));
        read.map_err(|error| FileErrorKind::Reading(error).at(&self.log_path))?;
        // A kill may have cut the last line short.
        lines.truncate(memchr::memrchr(b'\n', &lines).map_or(0, |last| last + 1));
        state.log_length = lines.len() as u64;
        let base = disk::read(&base_path(&self.log_path))?;
        replay(&base, &lines, options).ok_or_else(|| {
            let aside = self.log_path.with_extension("unread");
            let _ = fs::rename(&self.log_path, &aside);
            FileErrorKind::UnusableStudyLog.at(&aside)
        })
    }

    /// What cannot be written is tried again with the next changes. A lasting error is returned
    /// once, and only when there is an edit to lose.
    pub fn append(
        &self,
        changes: Vec<StudyChange>,
        file: Option<StudyFile>,
    ) -> Result<(), FileError> {
        let mut state = self.state();
        let has_edits = changes
            .iter()
            .any(|change| matches!(change, StudyChange::Edit(_)));
        let file = file.and_then(|file| {
            Some(StudyLineJson::File {
                file: file.source.to_json()?,
                overwrite: file.can_overwrite,
            })
        });
        for line in changes.into_iter().map(StudyLineJson::from).chain(file) {
            state.unwritten.extend(to_line(&line));
        }
        let written = state.write(&self.log_path, has_edits);
        self.is_failing.store(written.is_err(), Ordering::Relaxed);
        let is_news = has_edits && !state.has_reported;
        state.has_reported = written.is_err() && (state.has_reported || has_edits);
        if is_news { written } else { Ok(()) }
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// Deletes the files of a study that was closed. If that fails, it only comes back once more.
    pub fn discard(&self) {
        let _ = disk::delete(&base_path(&self.log_path));
        *self.state() = AutosaveState::default();
        let _ = disk::delete(&self.log_path);
    }

    fn with_state(log_path: PathBuf, state: AutosaveState) -> Self {
        Self {
            log_path,
            state: Mutex::new(state),
            is_failing: AtomicBool::new(false),
        }
    }

    fn state(&self) -> MutexGuard<'_, AutosaveState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AutosaveState {
    /// The base comes last, since its presence tells that there is a study to rebuild.
    fn write(&mut self, path: &Path, syncs: bool) -> Result<(), FileError> {
        let failed = |error| FileErrorKind::Writing(error).at(path);
        let log = match &mut self.log {
            Some(log) => log,
            None => {
                disk::create_parent_dir(path)?;
                self.log.insert(open_locked(path, true).map_err(failed)?)
            }
        };
        log.set_len(self.log_length).map_err(failed)?;
        log.seek(SeekFrom::End(0))
            .and_then(|_| log.write_all(&self.unwritten))
            .map_err(failed)?;
        self.log_length += std::mem::take(&mut self.unwritten).len() as u64;
        if syncs {
            log.sync_data().map_err(failed)?;
        }
        match &self.base {
            Some((_, Some(bytes))) => disk::write_atomically(&base_path(path), bytes)?,
            Some((record, None)) => disk::write_atomically(&base_path(path), &wuzi::write(record))?,
            None => {}
        }
        self.base = None;
        Ok(())
    }
}

fn replay(base: &[u8], lines: &[u8], options: ReadOptions) -> Option<(Study, Option<StudyFile>)> {
    let mut lines = lines.split_inclusive(|&byte| byte == b'\n');
    let header: StudyHeaderJson = serde_json::from_slice(lines.next()?).ok()?;
    if header.version != VERSION {
        return None;
    }
    let encoding = header
        .encoding
        .and_then(|name| Encoding::for_label(name.as_bytes()));
    let games = Record::read_all(
        base,
        ReadOptions {
            encoding,
            ..options
        },
    )
    .ok()?;
    let (mut study, mut study_file) = (Study::new(games.into_iter().next()?), None);
    for line in lines {
        match serde_json::from_slice(line).ok()? {
            StudyLineJson::File { file, overwrite } => {
                study_file = Some(StudyFile {
                    source: file.into(),
                    can_overwrite: overwrite,
                });
            }
            other => study.apply(other.into_change(&study)?).ok()?,
        }
    }
    study.take_changes();
    Some((study, study_file))
}

fn open_locked(path: &Path, creates: bool) -> io::Result<File> {
    let file = File::options()
        .read(true)
        .write(true)
        .create_new(creates)
        .open(path)?;
    match file.try_lock() {
        Err(busy @ TryLockError::WouldBlock) => Err(busy.into()),
        // A drive without locks must not stop the saving.
        _ => Ok(file),
    }
}

fn base_path(log_path: &Path) -> PathBuf {
    log_path.with_extension("base")
}

fn to_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("it is plain data");
    line.push(b'\n');
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1, with every kind of line.
    const LOG: &str = include_str!("../../../tests/golden/study-1.jsonl");

    #[test]
    fn every_line_of_version_1_is_replayed_and_written_back_alike() {
        let base = b"(;B[hh];W[ii])";
        let (study, file) = replay(base, LOG.as_bytes(), ReadOptions::default()).unwrap();
        let sgf = study.to_record().write(crate::record::Format::Sgf).unwrap();
        let expected = "RU[renju]AB[ao]PL[B]RE[0];B[hh]\n(;W[gg]LB[ao:A]C[好棋])\n(;W[ii]))\n";
        assert!(String::from_utf8(sgf).unwrap().ends_with(expected));
        assert_eq!(file.unwrap().source.path, Path::new("/games/a.sgf"));
        assert!(!study.is_changed());

        let mut study = Study::new(Record::read(base).unwrap());
        for line in LOG.split_inclusive('\n').skip(2) {
            let change = serde_json::from_str::<StudyLineJson>(line)
                .unwrap()
                .into_change(&study)
                .unwrap();
            assert_eq!(
                to_line(&StudyLineJson::from(change.clone())),
                line.as_bytes()
            );
            study.apply(change).unwrap();
        }
    }

    #[test]
    fn a_study_comes_back_to_one_window_without_its_cut_line_and_a_damaged_one_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        let record = Record::read(b"h8i9").unwrap();
        let (autosave, mut study) = (
            StudyAutosave::new(&home, record.clone(), None),
            Study::new(record),
        );
        let path = autosave.log_path.clone();
        study.set_comment("one").unwrap();
        autosave.append(study.take_changes(), None).unwrap();
        assert!(StudyAutosave::last_left_open(&home).is_none());
        drop(autosave);

        // A child process that another test is starting may hold the lock for a moment.
        let resume = || {
            std::iter::repeat_with(|| StudyAutosave::last_left_open(&home))
                .flatten()
                .next()
                .unwrap()
        };
        let add = |text: &str| {
            File::options()
                .append(true)
                .open(&path)
                .unwrap()
                .write_all(text.as_bytes())
                .unwrap()
        };
        for comment in ["two", "three"] {
            add("{\"comm");
            let autosave = resume();
            let (mut back, _) = autosave.load(ReadOptions::default()).unwrap();
            assert_eq!(back.record(), study.record());
            back.set_comment(comment).unwrap();
            autosave.append(back.take_changes(), None).unwrap();
            study = back;
        }
        add("nonsense\n");
        let error = resume().load(ReadOptions::default()).err().unwrap();
        assert!(error.path.exists() && base_path(&path).exists());
        assert!(StudyAutosave::last_left_open(&home).is_none());
    }
}
