//! The three bands of a value: estimates, likely wins and proved wins.
//!
//! A win is only *likely* if the loser's last hopes were left untried. In both kinds of win, the
//! value falls by one with each ply to the five.

use crate::engine::analysis::{PROVED, WIN};

/// A likely win is worth this much less than a proved one.
const DOUBT: i32 = 2_000;
/// Values beyond this are wins of either kind.
pub(super) const DECIDED: i32 = PROVED - DOUBT;

pub(super) fn is_decided(value: i32) -> bool {
    value.abs() >= DECIDED
}

/// A value from which a proved loss has been made a likely one.
pub(super) fn doubted(value: i32) -> i32 {
    if value <= -PROVED {
        value + DOUBT
    } else {
        value
    }
}

/// The plies to the end of a win or loss of either kind.
pub(super) fn plies_to_go(value: i32) -> Option<i32> {
    is_decided(value).then(|| (WIN - value.abs()) % DOUBT)
}

/// A value as seen from so many plies earlier: wins and losses are that much further away.
pub(super) fn recounted(value: i32, plies: i32) -> i32 {
    if is_decided(value) {
        value - value.signum() * plies
    } else {
        value
    }
}
