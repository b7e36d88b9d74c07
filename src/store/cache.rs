//! The Watermelon Chess table, which takes seconds to work out and so is kept between runs.

use super::{FileError, Home, disk};
use crate::engine::Solution;

/// `None` if it is missing or damaged; either way it must be worked out anew.
pub(crate) fn load_solution(home: &Home) -> Option<Solution> {
    Solution::from_bytes(&disk::read(&home.watermelon_table()).ok()?)
}

pub(crate) fn keep_solution(home: &Home, solution: &Solution) -> Result<(), FileError> {
    let path = home.watermelon_table();
    disk::make_room_for(&path)?;
    disk::replace(&path, &solution.to_bytes())
}
