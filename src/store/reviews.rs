//! The cache of reviews of the user's own games, which are slow to recompute.

use super::{AppDirs, EncodedGame, FileError, disk, read_first_game};
use crate::record::{Annotation, Record, matching_annotations};

/// The cached annotations that still match the game's moves. Empty if the cache is unreadable.
pub(crate) fn cached_review(home: &AppDirs, record: &Record) -> Vec<Annotation> {
    match record
        .metadata
        .id
        .map(|id| read_first_game(&home.review_cache_path(id)))
    {
        Some(Ok(cached)) if cached.start == record.start => {
            matching_annotations(&cached.review, record.main_line()).into()
        }
        _ => Vec::new(),
    }
}

/// Does nothing for a game that was not played in Wuzi, since it has no id.
pub(crate) fn cache_review(home: &AppDirs, record: &Record) -> Result<(), FileError> {
    let Some(path) = record.metadata.id.map(|id| home.review_cache_path(id)) else {
        return Ok(());
    };
    let bare = Record {
        moves: record.moves.clone(),
        review: record.review.clone(),
        ..Record::new(record.start.clone())
    };
    disk::create_parent_dir(&path)?;
    EncodedGame::new(&path, &bare)?.save(true).map(drop)
}

/// Adds the cached review to a finished game that has none.
pub(crate) fn with_cached_review(home: &AppDirs, mut record: Record) -> Record {
    if record.outcome.is_some() && record.review.is_empty() {
        record.review = cached_review(home, &record);
    }
    record
}
