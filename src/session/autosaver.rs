//! Saves the current game and its result so that neither is lost. Runs on the write queue's thread.

use std::path::PathBuf;

use super::{Message, Outbox, SessionEvent};
use crate::record::Record;
use crate::store::{
    AppDirs, AutosaveFile, FileError, GameFileLock, HistoryFile, NetLogFile, SourceFile,
};

pub(super) struct Autosaver {
    autosave: AutosaveFile,
    /// The `.link` file of a network game.
    link: Option<NetLogFile>,
    /// Results that have yet to be appended to the history.
    pending_results: Vec<(Record, HistoryFile)>,
    /// A lasting error is reported once, not after every move.
    is_failing: bool,
    outbox: Outbox<Message>,
}

impl Autosaver {
    pub fn new(home: &AppDirs, outbox: Outbox<Message>) -> Self {
        Self {
            autosave: AutosaveFile::new(home),
            link: None,
            pending_results: Vec::new(),
            is_failing: false,
            outbox,
        }
    }

    /// Releases the last game. With a lock, the next game is saved to the locked file.
    pub fn switch_game(&mut self, lock: Option<GameFileLock>) {
        self.link = None;
        self.autosave.release();
        if let Some(lock) = lock {
            self.autosave.adopt_lock(lock);
        }
    }

    /// Remembers the user's file with the game's next autosave.
    pub fn set_source(&mut self, file: Option<SourceFile>) {
        self.autosave.unwritten_source = file;
    }

    /// Opens the `.link` file beside the game, to go on after `length` bytes.
    pub fn open_net_log(&mut self, record: &Record, length: usize) {
        let saved = self.autosave.save(record);
        let path = saved.map(|()| self.autosave.path().expect("it has just been saved"));
        match path.and_then(|path| NetLogFile::truncate_and_open(path, length)) {
            Ok(link) => self.link = Some(link),
            Err(error) => self.report_error(error),
        }
    }

    /// A failure removes the file, since later lines would follow a gap.
    pub fn append_to_net_log(&mut self, line: &[u8]) {
        if let Some(Err(error)) = self.link.as_mut().map(|link| link.append(line)) {
            self.remove_net_log();
            self.report_error(error);
        }
    }

    /// Removes the `.link` file, which turns a network game into a local one.
    pub fn remove_net_log(&mut self) {
        if let Some((_, path)) = self.link.take().zip(self.autosave.path()) {
            NetLogFile::remove(path);
        }
    }

    pub fn queue_result(&mut self, record: Record, history: HistoryFile) {
        self.pending_results.push((record, history));
    }

    /// Brings the history and the autosave up to date, in that order: if the program dies between
    /// the two, the game comes back a move short and cannot be counted twice.
    pub fn save_results_and_game(&mut self, record: &Record) {
        let recorded = self.write_results();
        let saved = recorded.and(self.save_or_discard(record));
        let was_failing = std::mem::replace(&mut self.is_failing, saved.is_err());
        if let Err(error) = saved
            && (!was_failing || record.outcome.is_some())
        {
            self.report_error(error);
        }
    }

    fn write_results(&mut self) -> Result<(), FileError> {
        while let Some((record, history)) = self.pending_results.first() {
            let is_new = history.add_game(record)?;
            let new_game = record.metadata.id.filter(|_| is_new);
            self.outbox.send(Message::ResultRecorded(new_game));
            self.pending_results.remove(0);
        }
        Ok(())
    }

    pub fn save_or_discard(&mut self, record: &Record) -> Result<(), FileError> {
        if self.link.is_some() || self.is_worth_saving(record) {
            return self.autosave.save(record);
        }
        self.autosave.discard();
        Ok(())
    }

    /// Returns the file that the game was saved to, if it needs one. A network game keeps its
    /// `.link` file if it is unfinished, or if the other side has not confirmed the end.
    pub fn set_game_aside(
        &mut self,
        record: &Record,
        is_unsaved: bool,
        is_end_unconfirmed: bool,
    ) -> Result<Option<PathBuf>, FileError> {
        if !is_end_unconfirmed && (record.outcome.is_some() || !self.is_worth_saving(record)) {
            self.remove_net_log();
        }
        if is_unsaved || self.link.is_some() {
            self.save_or_discard(record)?;
        } else {
            self.autosave.discard();
        }
        self.link = None;
        Ok(self.autosave.release())
    }

    /// A finished game is saved only while its result is pending, to be recorded at the next start.
    fn is_worth_saving(&self, record: &Record) -> bool {
        let mut pending = self.pending_results.iter();
        match record.outcome {
            Some(_) => pending.any(|(result, _)| result.metadata.id == record.metadata.id),
            None => !record.moves.is_empty() || !record.undone.is_empty(),
        }
    }

    pub fn report_error(&self, error: FileError) {
        self.outbox
            .send(Message::Event(SessionEvent::FileError(error)));
    }
}
