//! Sees to it that no game and no result is lost. It runs on the writer's thread.

use std::path::PathBuf;

use super::{Message, Outbox, Report};
use crate::record::Record;
use crate::store::{Autosave, Claim, FileError, HistoryFile, Home, Notes};

pub(super) struct Autosaver {
    autosave: Autosave,
    /// The `.link` file of a network game.
    link: Option<Notes>,
    /// First results that the history has yet to take.
    results: Vec<(Record, HistoryFile)>,
    /// A lasting error is reported once, not after every move.
    is_failing: bool,
    outbox: Outbox<Message>,
}

impl Autosaver {
    pub fn new(home: &Home, outbox: Outbox<Message>) -> Self {
        let autosave = Autosave::new(home);
        Self {
            autosave,
            link: None,
            results: Vec::new(),
            is_failing: false,
            outbox,
        }
    }

    /// Lets go of the last game. With a claim, the next is saved into the file that it came from.
    pub fn begin(&mut self, claim: Option<Claim>) {
        self.link = None;
        self.autosave.shelve();
        if let Some(claim) = claim {
            self.autosave.adopt(claim);
        }
    }

    /// Opens the `.link` file beside the game, to go on after `length` bytes.
    pub fn open_link(&mut self, record: &Record, length: usize) {
        let saved = self.autosave.save(record);
        let path = saved.map(|()| self.autosave.path().expect("it has just been saved"));
        match path.and_then(|path| Notes::open(path, length)) {
            Ok(link) => self.link = Some(link),
            Err(error) => self.report(error),
        }
    }

    /// After a failure no more lines are taken, since they would follow a gap.
    pub fn append_to_link(&mut self, line: &[u8]) {
        if let Some(Err(error)) = self.link.as_mut().map(|link| link.append(line)) {
            self.remove_link();
            self.report(error);
        }
    }

    /// From here on it is a game like any other.
    pub fn remove_link(&mut self) {
        if let Some((_, path)) = self.link.take().zip(self.autosave.path()) {
            Notes::remove(path);
        }
    }

    pub fn add_result(&mut self, record: Record, history: HistoryFile) {
        self.results.push((record, history));
    }

    /// Brings the history and the autosave up to date, in that order: if the program dies between
    /// the two, the game comes back a move short and cannot be counted twice.
    pub fn keep(&mut self, record: &Record) {
        let counted = self.count_results();
        let kept = counted.and(self.save(record));
        let was_failing = std::mem::replace(&mut self.is_failing, kept.is_err());
        if let Err(error) = kept
            && (!was_failing || record.outcome.is_some())
        {
            self.report(error);
        }
    }

    fn count_results(&mut self) -> Result<(), FileError> {
        while let Some((record, history)) = self.results.first() {
            let is_new = history.add_game(record)?;
            self.outbox
                .send(Message::Counted(record.heading.id.filter(|_| is_new)));
            self.results.remove(0);
        }
        Ok(())
    }

    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        if self.link.is_some() || self.needs_keeping(record) {
            return self.autosave.save(record);
        }
        self.autosave.discard();
        Ok(())
    }

    /// Returns the file in which the game waits, if it needs one. A network game stays one if it
    /// is unfinished, or if the other side `is_owed` its result.
    pub fn set_aside(
        &mut self,
        record: &Record,
        is_unsaved: bool,
        is_owed: bool,
    ) -> Result<Option<PathBuf>, FileError> {
        if !is_owed && (record.outcome.is_some() || !self.needs_keeping(record)) {
            self.remove_link();
        }
        if is_unsaved || self.link.is_some() {
            self.save(record)?;
        } else {
            self.autosave.discard();
        }
        self.link = None;
        Ok(self.autosave.shelve())
    }

    /// A finished game waits here while the history cannot take it, to be counted at the next start.
    fn needs_keeping(&self, record: &Record) -> bool {
        match record.outcome {
            Some(_) => self
                .results
                .iter()
                .any(|(result, _)| result.heading.id == record.heading.id),
            None => !record.turns.is_empty() || !record.undone.is_empty(),
        }
    }

    fn report(&self, error: FileError) {
        self.outbox.send(Message::Report(Report::FileError(error)));
    }
}
