//! The games of one file, and how each of them is opened.

use std::path::Path;
use std::sync::Arc;

use super::games::{check_replaceable, is_wuzi_file, parse_games};
use super::{FileError, FileErrorKind, SourceFile, disk};
use crate::record::{MAX_FILE_MIB, ReadOptions, Record, wuzi};
use crate::rules::{Coded, Color};

/// Copying a larger file is much quicker than writing its game anew.
const LARGE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub(crate) struct GameCollection {
    pub file: SourceFile,
    /// The bytes of a large file with one game, for the autosave of its study.
    pub large_bytes: Option<Arc<[u8]>>,
    /// At least one.
    pub games: Arc<[Record]>,
    /// For each game, the words by which it is found, in lower case.
    search_texts: Arc<[String]>,
}

impl GameCollection {
    pub fn read(path: &Path, options: ReadOptions) -> Result<Self, FileError> {
        let bytes = disk::read(path)?;
        let games = parse_games(path, &bytes, options)?;
        Ok(Self::new(path, bytes, games.into()))
    }

    /// Writes a `.wuzi` file, unless that would destroy other games.
    pub fn save_new(path: &Path, games: Arc<[Record]>) -> Result<Self, FileError> {
        check_replaceable(path, false)?;
        Self::write(path, games)
    }

    pub fn save_over(file: &SourceFile, games: Vec<Record>) -> Result<Self, FileError> {
        if file.has_changed() {
            return Err(FileErrorKind::ChangedOnDisk.at(&file.path));
        }
        Self::write(&file.path, games.into())
    }

    /// Reads it back first, so that nothing is saved that could not be opened.
    fn write(path: &Path, games: Arc<[Record]>) -> Result<Self, FileError> {
        let bytes = Vec::from_iter(games.iter().flat_map(wuzi::write));
        if bytes.len() as u64 > MAX_FILE_MIB << 20 {
            return Err(FileErrorKind::WouldBeTooLarge(MAX_FILE_MIB).at(path));
        }
        let games = parse_games(path, &bytes, ReadOptions::default())?;
        disk::write_atomically(path, &bytes)?;
        Ok(Self::new(path, bytes, games.into()))
    }

    fn new(path: &Path, bytes: Vec<u8>, games: Arc<[Record]>) -> Self {
        let search_text = |game: &Record| {
            let names = Color::all().filter_map(|color| game.seats[color].export_name());
            let words: Vec<_> = names.chain(game.metadata.tags.values().cloned()).collect();
            words.join(" ").to_lowercase()
        };
        Self {
            file: SourceFile::new(path, &bytes),
            large_bytes: (games.len() == 1 && bytes.len() > LARGE_BYTES).then(|| bytes.into()),
            search_texts: games.iter().map(search_text).collect(),
            games,
        }
    }

    /// The index of the last game with these players, this start, these moves and these notes.
    pub fn position_of(&self, game: &Record) -> Option<usize> {
        let tree = game.tree();
        self.games.iter().rposition(|own| {
            (&own.start, &own.seats) == (&game.start, &game.seats) && own.tree() == tree
        })
    }

    /// Whether writing its games back would lose nothing.
    pub fn is_editable(&self) -> bool {
        is_wuzi_file(&self.file.path) && self.games.iter().all(Record::is_read_whole)
    }

    /// The indices of the games whose players and tags contain every word of the query.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let matches = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let indices = 0..self.games.len();
        indices
            .filter(|&i| matches(&self.search_texts[i]))
            .collect()
    }

    /// The file's only game, if it is a plain Wuzi game or a bare position. Others open as studies.
    pub fn sole_playable_game(&self) -> Option<&Record> {
        let [record] = &self.games[..] else {
            return None;
        };
        let is_plain = record.move_tree.is_none() && record.review.is_empty();
        let is_ours = is_wuzi_file(&self.file.path) || record.metadata.id.is_some();
        (is_plain && (is_ours || record.moves.is_empty())).then_some(record)
    }

    /// Whether saving its game over the file would lose nothing.
    pub fn can_be_saved_over(&self) -> bool {
        self.games.len() == 1 && self.is_editable()
    }
}
