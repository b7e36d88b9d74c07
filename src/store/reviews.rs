//! The reviews of the user's own games, which would take a while to work out again.

use super::{FileError, Home, disk, open_game, save_game};
use crate::record::{Annotation, Record, matching_annotations};

/// As far as it is still about this game's moves. One that cannot be read is as good as none.
pub(crate) fn cached_review(home: &Home, record: &Record) -> Vec<Annotation> {
    match record
        .metadata
        .id
        .map(|id| open_game(&home.review_path(id)))
    {
        Some(Ok(cached)) if cached.start == record.start => {
            matching_annotations(&cached.review, record.main_line()).into()
        }
        _ => Vec::new(),
    }
}

/// Only a game that was played in Wuzi has a place for it.
pub(crate) fn cache_review(home: &Home, record: &Record) -> Result<(), FileError> {
    let Some(path) = record.metadata.id.map(|id| home.review_path(id)) else {
        return Ok(());
    };
    let bare = Record {
        moves: record.moves.clone(),
        review: record.review.clone(),
        ..Record::new(record.start.clone())
    };
    disk::create_parent_dir(&path)?;
    save_game(&path, &bare).map(drop)
}

/// A finished game with the review that it has had, if it holds none itself.
pub(crate) fn with_cached_review(home: &Home, mut record: Record) -> Record {
    if record.outcome.is_some() && record.review.is_empty() {
        record.review = cached_review(home, &record);
    }
    record
}
