//! `history.jsonl`: a line for each finished game, puzzle attempt and edit.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::append_only::AppendOnlyFile;
use super::{AppDirs, FileError, FileErrorKind};
use crate::coach::Puzzle;
use crate::players::{History, HistoryEdit, PastGame};
use crate::record::wuzi::{GameFile, GameFileWithoutMoves};
use crate::record::{GameId, ParseError, PlayerName, ReadError, Record};

const VERSION: u64 = 1;

/// The history file, and how far it has been read.
#[derive(Clone)]
pub(crate) struct HistoryFile {
    journal: AppendOnlyFile,
    skipped_lines: usize,
}

/// The lines that were appended to the history file since it was last read.
pub(crate) struct NewHistoryLines {
    file: HistoryFile,
    /// Whether the file had shrunk, and was read again from its start.
    is_whole_file: bool,
    lines: Vec<ParsedLine>,
}

enum ParsedLine {
    Game(PastGame),
    Replacement(PastGame),
    Edit(HistoryEdit, Timestamp),
}

/// A line on disk. `Game` is the whole game file, or the part of it that a summary needs.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "Game: Deserialize<'de>"))]
struct HistoryLineJson<Game> {
    version: u64,
    /// Seconds since 1970.
    at: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
    /// Whether `game` takes the place of an earlier one with its id.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    replaces: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<EditJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleAttemptJson>,
}

impl<Game> HistoryLineJson<Game> {
    fn now() -> Self {
        Self {
            version: VERSION,
            at: Timestamp::now().as_second(),
            game: None,
            replaces: false,
            edit: None,
            puzzle: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum EditJson {
    Rename { from: String, to: String },
    Delete { name: String },
    Sign { id: String, name: String },
    Step { player: String, code: String },
}

/// A puzzle attempt. Without `solved`, it is a win that the player missed in a game.
#[derive(Serialize, Deserialize)]
struct PuzzleAttemptJson {
    player: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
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
    pub fn read_new_lines(mut self) -> Result<NewHistoryLines, FileError> {
        let is_whole_file = self.journal.has_shrunk();
        if is_whole_file {
            (self.journal, self.skipped_lines) =
                (AppendOnlyFile::new(self.journal.path().into()), 0);
        }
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
                !matches!(parsed, Some(ParsedLine::Game(past)) if Some(past.summary.id) == id);
        })?;
        if is_new {
            self.append(HistoryLineJson {
                game: Some(record.into()),
                ..HistoryLineJson::now()
            })?;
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
                Some(ParsedLine::Game(past)) if ending.is_none() => past.summary,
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
        self.append(HistoryLineJson {
            game: Some(record.into()),
            replaces: ending.is_some(),
            ..HistoryLineJson::now()
        })
    }

    pub fn add_edit(&self, edit: &HistoryEdit) -> Result<(), FileError> {
        let mut line = HistoryLineJson::now();
        match edit {
            HistoryEdit::Puzzle {
                player,
                puzzle,
                solved,
            } => {
                line.puzzle = Some(PuzzleAttemptJson {
                    player: player.to_string(),
                    text: puzzle.to_string(),
                    solved: *solved,
                });
            }
            HistoryEdit::Rename { from, to } => {
                let (from, to) = (from.to_string(), to.to_string());
                line.edit = Some(EditJson::Rename { from, to });
            }
            HistoryEdit::StepDone { player, step } => {
                let (player, code) = (player.to_string(), step.clone());
                line.edit = Some(EditJson::Step { player, code });
            }
            HistoryEdit::Delete(name) => {
                let name = name.to_string();
                line.edit = Some(EditJson::Delete { name });
            }
            HistoryEdit::NameBestTime(id, name) => {
                let (id, name) = (id.to_string(), name.to_string());
                line.edit = Some(EditJson::Sign { id, name });
            }
        }
        self.append(line)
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
    /// Returns the file, with its read position after these lines.
    pub fn apply_to(self, history: &mut History) -> HistoryFile {
        if self.is_whole_file {
            *history = History::default();
        }
        for line in self.lines {
            match line {
                ParsedLine::Game(past) => history.add_game(past),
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

fn parse_json<Game: for<'de> Deserialize<'de>>(line: &[u8]) -> Option<HistoryLineJson<Game>> {
    let text = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}');
    let line: HistoryLineJson<Game> = serde_json::from_str(text).ok()?;
    (line.version == VERSION).then_some(line)
}

fn parse_line(offset: u64, line: &[u8]) -> Option<ParsedLine> {
    let line = parse_json::<GameFileWithoutMoves>(line)?;
    let at = Timestamp::from_second(line.at).ok()?;
    if let Some(game) = line.game {
        let past = PastGame {
            summary: game.summary()?,
            at,
            best_time_name: None,
            offset,
        };
        return Some(match line.replaces {
            true => ParsedLine::Replacement(past),
            false => ParsedLine::Game(past),
        });
    }
    let edit = match (line.puzzle, line.edit) {
        (Some(entry), _) => HistoryEdit::Puzzle {
            player: PlayerName::new(&entry.player)?,
            puzzle: Puzzle::parse(&entry.text)?.into(),
            solved: entry.solved,
        },
        (None, edit) => match edit? {
            EditJson::Rename { from, to } => HistoryEdit::Rename {
                from: PlayerName::new(&from)?,
                to: PlayerName::new(&to)?,
            },
            EditJson::Step { player, code } => HistoryEdit::StepDone {
                player: PlayerName::new(&player)?,
                step: code,
            },
            EditJson::Delete { name } => HistoryEdit::Delete(PlayerName::new(&name)?),
            EditJson::Sign { id, name } => {
                HistoryEdit::NameBestTime(GameId::parse(&id)?, PlayerName::new(&name)?)
            }
        },
    };
    Some(ParsedLine::Edit(edit, at))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::players::game_won_by_black;
    use crate::rules::Outcome;

    fn home_with(records: &[Record]) -> (AppDirs, HistoryFile, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        let file = HistoryFile::new(&home);
        for record in records {
            file.add_game(record).unwrap();
        }
        (home, file, folder)
    }

    #[test]
    fn a_games_first_result_stands_and_it_can_be_reopened() {
        let (first, mut again) = (
            game_won_by_black(1, "Lin", "Bo"),
            game_won_by_black(1, "Lin", "Bo"),
        );
        again.moves.pop();
        again.outcome = Outcome::from_codes("white", "resignation");
        let (home, file, _folder) = home_with(&[first.clone(), again]);
        let text = fs::read_to_string(home.history_path()).unwrap();
        assert_eq!(text.lines().count(), 1);
        let (history, _) = read_history(&home).unwrap();
        assert_eq!(file.read_record(&history.games()[0]).unwrap(), first);
    }

    #[test]
    fn a_replaced_result_is_written_once_and_keeps_the_games_place_and_edits() {
        let (home, file, _folder) = home_with(&[
            game_won_by_black(1, "Lin", "Bo"),
            game_won_by_black(2, "Lin", "Bo"),
        ]);
        let [from, to] = ["Lin", "林"].map(|text| PlayerName::new(text).unwrap());
        file.add_edit(&HistoryEdit::Rename { from, to }).unwrap();
        // The second one has a swap of colours that had not arrived.
        for mut drawn in [
            game_won_by_black(1, "Lin", "Bo"),
            game_won_by_black(1, "Lin", "Bo"),
            game_won_by_black(2, "Bo", "Lin"),
        ] {
            drawn.moves.pop();
            drawn.outcome = Outcome::from_codes("draw", "unknown");
            file.replace_game(&drawn).unwrap();
        }
        let text = fs::read_to_string(home.history_path()).unwrap();
        assert_eq!(text.matches(r#""replaces":true"#).count(), 2);
        let (history, file) = read_history(&home).unwrap();
        let read = |past| file.read_record(past).unwrap();
        let games = history
            .games()
            .iter()
            .map(read)
            .map(|game| (game.seats, game.outcome));
        let drawn = |black, white| {
            (
                game_won_by_black(0, black, white).seats,
                Outcome::from_codes("draw", "unknown"),
            )
        };
        assert_eq!(
            Vec::from_iter(games),
            [drawn("林", "Bo"), drawn("Bo", "林")]
        );
    }

    #[test]
    fn a_damaged_line_costs_that_line_only() {
        let (home, _, _folder) = home_with(&[1, 2, 3].map(|id| game_won_by_black(id, "Lin", "Bo")));
        let (mut history, file) = read_history(&home).unwrap();
        let mut bytes = fs::read(home.history_path()).unwrap();
        bytes[20] = 0xff;
        bytes.truncate(bytes.len() - 30);
        let newer_line = b"{\"version\":2,\"at\":0}\n\n";
        fs::write(home.history_path(), [newer_line, &bytes[..]].concat()).unwrap();
        let file = file.read_new_lines().unwrap().apply_to(&mut history);
        file.add_game(&game_won_by_black(4, "Lin", "Bo")).unwrap();
        let (history, file) = read_history(&home).unwrap();
        let ids = Vec::from_iter(history.games().iter().map(|past| past.summary.id.0));
        assert_eq!((ids, file.skipped_lines), (vec![2, 4], 3));
    }

    #[test]
    fn programs_that_finish_games_at_once_lose_none() {
        let (home, file, _folder) = home_with(&[]);
        let finish = |id| assert!(file.add_game(&game_won_by_black(id, "Lin", "Bo")).unwrap());
        std::thread::scope(|scope| {
            for first in [0, 10, 20, 30] {
                scope.spawn(move || (first..first + 10).for_each(finish));
            }
        });
        let (history, file) = read_history(&home).unwrap();
        assert_eq!((history.games().len(), file.skipped_lines), (40, 0));
    }

    #[test]
    fn renaming_and_deleting_touch_only_the_games_before_them() {
        let (home, file, _folder) = home_with(&[
            game_won_by_black(1, "Lin", "Bo"),
            game_won_by_black(2, "Bo", "expert"),
        ]);
        let [from, to, bo] = ["Lin", "林", "Bo"].map(|text| PlayerName::new(text).unwrap());
        file.add_edit(&HistoryEdit::Rename { from, to }).unwrap();
        file.add_edit(&HistoryEdit::Delete(bo)).unwrap();
        file.add_game(&game_won_by_black(2, "Bo", "expert"))
            .unwrap();
        file.add_game(&game_won_by_black(3, "Lin", "Bo")).unwrap();
        let (history, _) = read_history(&home).unwrap();
        let seats = Vec::from_iter(history.games().iter().map(|past| &past.summary.seats));
        assert_eq!(
            seats,
            [
                &game_won_by_black(0, "林", "").seats,
                &game_won_by_black(0, "Lin", "Bo").seats
            ]
        );
    }
}
