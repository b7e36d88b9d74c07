//! The Watermelon Chess table, which takes seconds to work out and so is kept between runs.

use super::{FileError, Home, disk};
use crate::engine::Tablebase;

/// `None` if it is missing or damaged; either way it must be worked out anew.
pub(crate) fn load_cached_tablebase(home: &Home) -> Option<Tablebase> {
    Tablebase::from_bytes(&disk::read(&home.tablebase_path()).ok()?)
}

pub(crate) fn cache_tablebase(home: &Home, tablebase: &Tablebase) -> Result<(), FileError> {
    let path = home.tablebase_path();
    disk::create_parent_dir(&path)?;
    disk::write_atomically(&path, &tablebase.to_bytes())
}
