//! Sees to it that no game and no result is lost.

use std::path::{Path, PathBuf};

use super::Report;
use crate::play::Game;
use crate::record::{Format, Record};
use crate::store::{self, Autosave, FileError, History, Home, Notes};

pub(super) struct Keeper {
    home: Home,
    pub history: History,
    autosave: Autosave,
    /// Of a game over the network.
    notes: Option<Notes>,
    file: Option<PathBuf>,
    /// Whether the game holds anything that none of the user's files has.
    is_unsaved: bool,
    /// First results that the history has yet to take.
    results: Vec<Record>,
    /// A lasting fault is reported once, not after every move.
    is_failing: bool,
}

impl Keeper {
    pub fn new(home: Home) -> Self {
        Self {
            history: History::new(&home),
            autosave: Autosave::new(&home),
            home,
            notes: None,
            file: None,
            is_unsaved: false,
            results: Vec::new(),
            is_failing: false,
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn resume(&mut self, reports: &mut Vec<Report>) -> Option<Record> {
        let resumed = self.autosave.resume()?;
        resumed
            .map_err(|error| reports.push(Report::Trouble(error)))
            .ok()
    }

    pub fn begin(&mut self, file: Option<&Path>) {
        self.notes = None;
        self.autosave.shelve();
        self.is_unsaved = file.is_some_and(|path| self.autosave.adopt(path));
        self.file = file.filter(|path| self.is_for_saving(path)).map(Into::into);
    }

    /// What `recall` makes of the notes, if the game was being played over the network. Notes that
    /// it cannot use stay on the shelf as they are, with their game.
    pub fn recall<T>(
        &mut self,
        recall: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Option<Result<T, FileError>> {
        let path = self.autosave.path()?.to_owned();
        let recalled = Notes::read(&path)?.and_then(|lines| {
            let recalled = recall(&lines).ok_or_else(|| Notes::unusable(&path))?;
            self.notes = Some(Notes::open(&path, lines.len())?);
            Ok(recalled)
        });
        Some(recalled.inspect_err(|_| drop(self.autosave.shelve())))
    }

    pub fn begin_notes(&mut self, game: &Game) -> Result<(), FileError> {
        self.autosave.save(&game.record())?;
        self.notes = self
            .autosave
            .path()
            .map(|path| Notes::open(path, 0))
            .transpose()?;
        Ok(())
    }

    /// After a failure no more are taken, since they would follow a gap.
    pub fn take_note(&mut self, line: &[u8]) -> Result<(), FileError> {
        let taken = self
            .notes
            .as_mut()
            .map_or(Ok(()), |notes| notes.append(line));
        taken.inspect_err(|_| self.end_notes())
    }

    /// From here on it is a game like any other.
    pub fn end_notes(&mut self) {
        if let Some((_, path)) = self.notes.take().zip(self.autosave.path()) {
            Notes::remove(path);
        }
    }

    /// A later save must not replace the game before.
    pub fn note_rematch(&mut self) {
        self.file = None;
    }

    pub fn note_change(&mut self, first_result: Option<Record>) {
        self.is_unsaved = true;
        self.results.extend(first_result);
    }

    pub fn note_saved(&mut self, path: &Path) {
        if self.is_for_saving(path) {
            (self.file, self.is_unsaved) = (Some(path.into()), false);
        }
    }

    /// Whether later saves can go to this file without asking.
    fn is_for_saving(&self, path: &Path) -> bool {
        store::format_of(path).is_ok_and(|format| format == Format::Wuzi)
            && !self.autosave.holds(path)
    }

    /// Brings the history and the autosave up to date, in that order: if the program dies between
    /// the two, the game comes back a move short and cannot be counted twice.
    pub fn keep(&mut self, game: &Game, reports: &mut Vec<Report>) {
        let counted = self.count_results(reports);
        match counted.and(self.save(game)) {
            Ok(()) => self.is_failing = false,
            Err(_) if self.is_failing && !game.is_over() => {}
            Err(error) => {
                self.is_failing = true;
                reports.push(Report::Trouble(error));
            }
        }
    }

    fn count_results(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        while let Some(record) = self.results.first() {
            let is_new = self.history.add(record)?;
            let games = self.history.games();
            let leaders = store::best_times(games)
                .into_values()
                .map(|mut table| table.remove(0));
            let leaders = leaders.map(|best| (games[best.game].game.id, best.time));
            let ours = leaders.filter(|&(id, _)| is_new && Some(id) == record.heading.id);
            reports.extend(ours.map(|(id, time)| Report::BestTime(id, time)));
            self.results.remove(0);
        }
        Ok(())
    }

    pub fn save(&mut self, game: &Game) -> Result<(), FileError> {
        if self.notes.is_some() || self.needs_keeping(game) {
            return self.autosave.save(&game.record());
        }
        self.autosave.discard();
        Ok(())
    }

    /// A network game stays one if it is unfinished, or if the other side `is_owed` its result.
    pub fn set_aside(&mut self, game: &Game, is_owed: bool) -> Result<Option<PathBuf>, FileError> {
        if !is_owed && (game.is_over() || !self.needs_keeping(game)) {
            self.end_notes();
        }
        if self.is_unsaved || self.notes.is_some() {
            self.save(game)?;
        } else {
            self.autosave.discard();
        }
        self.notes = None;
        Ok(self.autosave.shelve())
    }

    /// A finished game waits here while the history cannot take it, to be counted at the next start.
    fn needs_keeping(&self, game: &Game) -> bool {
        let table = game.table();
        if game.is_over() {
            self.results
                .iter()
                .any(|result| result.heading.id == game.heading().id)
        } else {
            table.plies() > 0 || table.can_redo()
        }
    }
}
