//! The games of one file, and how each of them is opened.

use std::path::Path;
use std::sync::Arc;

use super::games::{is_wuzi_file, parse_games};
use super::{FileError, SourceFile, disk};
use crate::record::{ReadOptions, Record};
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
        let search_text = |game: &Record| {
            let names = Color::all().filter_map(|color| game.seats[color].export_name());
            let words: Vec<_> = names.chain(game.metadata.tags.values().cloned()).collect();
            words.join(" ").to_lowercase()
        };
        let search_texts = games.iter().map(search_text).collect();
        Ok(Self {
            file: SourceFile::new(path, &bytes),
            large_bytes: (games.len() == 1 && bytes.len() > LARGE_BYTES).then(|| bytes.into()),
            games: games.into(),
            search_texts,
        })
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
        matches!(&self.games[..], [record] if record.is_read_whole())
            && is_wuzi_file(&self.file.path)
    }
}
