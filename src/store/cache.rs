//! The cache of the Watermelon tablebase, which takes seconds to compute.

use super::{AppDirs, FileError, disk};
use crate::engine::Tablebase;

/// `None` if the file is missing or damaged; either way the tablebase must be recomputed.
pub(crate) fn load_cached_tablebase(home: &AppDirs) -> Option<Tablebase> {
    Tablebase::from_bytes(&disk::read(&home.tablebase_path()).ok()?)
}

pub(crate) fn cache_tablebase(home: &AppDirs, tablebase: &Tablebase) -> Result<(), FileError> {
    let path = home.tablebase_path();
    disk::create_parent_dir(&path)?;
    disk::write_atomically(&path, &tablebase.to_bytes())
}
