//! `history.jsonl`: a line for each finished game, puzzle attempt and edit.

mod json;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::append_only::AppendOnlyFile;
use super::{AppDirs, FileError, FileErrorKind};
use crate::players::{History, HistoryEdit, PastGame};
use crate::record::wuzi::GameFile;
use crate::record::{ParseError, ReadError, Record};
use json::{HistoryLineJson, ParsedLine, parse_json, parse_line};

/// The history file, and how far it has been read.
#[derive(Clone)]
pub(crate) struct HistoryFile {
    journal: AppendOnlyFile,
    skipped_lines: usize,
}

/// The lines that were appended to the history file since it was last read.
pub(crate) struct NewHistoryLines {
    file: HistoryFile,
    /// Whether these are all of the file's lines.
    is_whole_file: bool,
    lines: Vec<ParsedLine>,
}

impl HistoryFile {
    pub fn new(home: &AppDirs) -> Self {
        Self {
            journal: AppendOnlyFile::new(home.history_path()),
            skipped_lines: 0,
        }
    }

    /// A warning, if lines were damaged or written by a newer version. They stay in the file.
    pub fn damage_warning(&self) -> Option<FileError> {
        (self.skipped_lines > 0)
            .then(|| FileErrorKind::SkippedLines(self.skipped_lines).at(self.journal.path()))
    }

    /// Reads what this program or another has appended.
    pub fn read_new_lines(self) -> Result<NewHistoryLines, FileError> {
        if !self.journal.has_shrunk() {
            let new = self.clone().read_on()?;
            if new.is_whole_file || new.undone_merges().is_empty() {
                return Ok(new);
            }
        }
        let journal = AppendOnlyFile::new(self.journal.path().into());
        Self {
            journal,
            skipped_lines: 0,
        }
        .read_on()
    }

    fn read_on(mut self) -> Result<NewHistoryLines, FileError> {
        let is_whole_file = self.journal.is_unread();
        let mut lines = Vec::new();
        self.journal
            .read_new_lines(|offset, line| match parse_line(offset, line) {
                Some(parsed) => lines.push(parsed),
                None => self.skipped_lines += usize::from(!line.trim_ascii().is_empty()),
            })?;
        Ok(NewHistoryLines {
            file: self,
            is_whole_file,
            lines,
        })
    }

    /// Appends a finished game, unless an unread line already holds it. Returns whether it was new.
    pub fn add_game(&self, record: &Record) -> Result<bool, FileError> {
        let id = record.metadata.id;
        let id_text = id.map(|id| id.to_string()).unwrap_or_default();
        let (finder, mut is_new) = (memchr::memmem::Finder::new(&id_text), true);
        self.journal.clone().read_new_lines(|offset, line| {
            let parsed = finder.find(line).and_then(|_| parse_line(offset, line));
            is_new &=
                !matches!(parsed, Some(ParsedLine::Game { past, .. }) if Some(past.summary.id) == id);
        })?;
        if is_new {
            self.append(HistoryLineJson::of_game(record, false))?;
        }
        Ok(is_new)
    }

    /// Appends another ending of a game, unless the file ends it that way already.
    pub fn replace_game(&self, record: &Record) -> Result<(), FileError> {
        let id = record.metadata.id;
        let id_text = id.map(|id| id.to_string()).unwrap_or_default();
        let (finder, mut ending) = (memchr::memmem::Finder::new(&id_text), None);
        AppendOnlyFile::new(self.journal.path().into()).read_new_lines(|offset, line| {
            let summary = match finder.find(line).and_then(|_| parse_line(offset, line)) {
                Some(ParsedLine::Game { past, .. }) if ending.is_none() => past.summary,
                Some(ParsedLine::Replacement(past)) => past.summary,
                _ => return,
            };
            if Some(summary.id) == id {
                ending = Some((Some(summary.outcome), summary.moves));
            }
        })?;
        if ending == Some((record.outcome, record.moves.len())) {
            return Ok(());
        }
        self.append(HistoryLineJson::of_game(record, ending.is_some()))
    }

    pub fn add_edit(&self, edit: &HistoryEdit) -> Result<(), FileError> {
        self.append(HistoryLineJson::of_edit(edit))
    }

    /// The full record of a past game, with its players' current names.
    pub fn read_record(&self, past: &PastGame) -> Result<Record, FileError> {
        let line = self.journal.line_at(past.offset)?;
        let game = parse_json::<GameFile>(&line).and_then(|line| line.game);
        let record = game.map_or(Err(ParseError::UnknownFormat), |game| game.to_record());
        let unreadable = |error| FileErrorKind::NotAGame(ReadError(error)).at(self.journal.path());
        Ok(Record {
            seats: past.summary.seats.clone(),
            ..record.map_err(unreadable)?
        })
    }

    fn append(&self, line: HistoryLineJson<GameFile>) -> Result<(), FileError> {
        self.journal
            .append(&serde_json::to_vec(&line).expect("it is plain data"))
    }
}

impl NewHistoryLines {
    fn undone_merges(&self) -> HashSet<u64> {
        let undone = |line: &ParsedLine| match line {
            ParsedLine::Edit(HistoryEdit::UndoMerge(id), _) => Some(*id),
            _ => None,
        };
        self.lines.iter().filter_map(undone).collect()
    }

    /// Returns the file, with its read position after these lines.
    pub fn apply_to(self, history: &mut History) -> HistoryFile {
        if self.is_whole_file {
            *history = History::default();
        }
        let undone = self.undone_merges();
        for line in self.lines {
            match line {
                ParsedLine::Game {
                    mut past,
                    match_names,
                } => {
                    if match_names {
                        past.summary.seats = history.with_known_names(&past.summary.seats);
                    }
                    history.add_game(past)
                }
                ParsedLine::Edit(HistoryEdit::Merge(merge), _) if undone.contains(&merge.id) => {}
                ParsedLine::Replacement(past) => history.replace_game(past),
                ParsedLine::Edit(edit, at) => history.apply_edit(edit, at),
            }
        }
        self.file
    }
}

pub(crate) fn read_history(home: &AppDirs) -> Result<(History, HistoryFile), FileError> {
    let mut history = History::default();
    let lines = HistoryFile::new(home).read_new_lines()?;
    let file = lines.apply_to(&mut history);
    Ok((history, file))
}
