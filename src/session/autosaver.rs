//! Sees to it that no game and no result is lost. It runs on the writer's thread.

use std::path::PathBuf;

use super::{Message, Outbox, SessionEvent};
use crate::record::Record;
use crate::store::{AutosaveFile, FileError, GameLock, HistoryFile, Home, NetLogFile};

pub(super) struct Autosaver {
    autosave: AutosaveFile,
    /// The `.link` file of a network game.
    link: Option<NetLogFile>,
    /// First results that the history has yet to take.
    pending_results: Vec<(Record, HistoryFile)>,
    /// A lasting error is reported once, not after every move.
    is_failing: bool,
    outbox: Outbox<Message>,
}

impl Autosaver {
    pub fn new(home: &Home, outbox: Outbox<Message>) -> Self {
        let autosave = AutosaveFile::new(home);
        Self {
            autosave,
            link: None,
            pending_results: Vec::new(),
            is_failing: false,
            outbox,
        }
    }

    /// Lets go of the last game. With a claim, the next is saved into the file that it came from.
    pub fn switch_game(&mut self, lock: Option<GameLock>) {
        self.link = None;
        self.autosave.release();
        if let Some(lock) = lock {
            self.autosave.adopt_lock(lock);
        }
    }

    /// Opens the `.link` file beside the game, to go on after `length` bytes.
    pub fn open_link(&mut self, record: &Record, length: usize) {
        let saved = self.autosave.save(record);
        let path = saved.map(|()| self.autosave.path().expect("it has just been saved"));
        match path.and_then(|path| NetLogFile::open(path, length)) {
            Ok(link) => self.link = Some(link),
            Err(error) => self.report_error(error),
        }
    }

    /// After a failure no more lines are taken, since they would follow a gap.
    pub fn append_to_link(&mut self, line: &[u8]) {
        if let Some(Err(error)) = self.link.as_mut().map(|link| link.append(line)) {
            self.remove_link();
            self.report_error(error);
        }
    }

    /// From here on it is a game like any other.
    pub fn remove_link(&mut self) {
        if let Some((_, path)) = self.link.take().zip(self.autosave.path()) {
            NetLogFile::remove(path);
        }
    }

    pub fn queue_result(&mut self, record: Record, history: HistoryFile) {
        self.pending_results.push((record, history));
    }

    /// Brings the history and the autosave up to date, in that order: if the program dies between
    /// the two, the game comes back a move short and cannot be counted twice.
    pub fn save_all(&mut self, record: &Record) {
        let recorded = self.write_results();
        let saved = recorded.and(self.save(record));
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
            self.outbox.send(Message::ResultRecorded(
                record.metadata.id.filter(|_| is_new),
            ));
            self.pending_results.remove(0);
        }
        Ok(())
    }

    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        if self.link.is_some() || self.needs_saving(record) {
            return self.autosave.save(record);
        }
        self.autosave.discard();
        Ok(())
    }

    /// Returns the file in which the game waits, if it needs one. A network game stays one if it
    /// is unfinished, or if the other side `is_owed` its result.
    pub fn keep_unfinished(
        &mut self,
        record: &Record,
        is_unsaved: bool,
        is_owed: bool,
    ) -> Result<Option<PathBuf>, FileError> {
        if !is_owed && (record.outcome.is_some() || !self.needs_saving(record)) {
            self.remove_link();
        }
        if is_unsaved || self.link.is_some() {
            self.save(record)?;
        } else {
            self.autosave.discard();
        }
        self.link = None;
        Ok(self.autosave.release())
    }

    /// A finished game waits here while the history cannot take it, to be counted at the next start.
    fn needs_saving(&self, record: &Record) -> bool {
        match record.outcome {
            Some(_) => self
                .pending_results
                .iter()
                .any(|(result, _)| result.metadata.id == record.metadata.id),
            None => !record.moves.is_empty() || !record.undone.is_empty(),
        }
    }

    fn report_error(&self, error: FileError) {
        self.outbox
            .send(Message::Event(SessionEvent::FileError(error)));
    }
}
