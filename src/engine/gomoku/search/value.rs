//! The three bands of a value: estimates, likely wins and proved wins.
//!
//! A win is only *likely* if some of the loser's moves were pruned. In both kinds of win, the value
//! falls by one with each ply to the five.

use crate::engine::analysis::{PROVED_WIN, WIN};

/// A likely win is worth this much less than a proved one.
const UNPROVED_PENALTY: i32 = 2_000;
/// Values from this up are wins of either kind.
pub(super) const LIKELY_WIN: i32 = PROVED_WIN - UNPROVED_PENALTY;

pub(super) fn is_likely_win_or_loss(value: i32) -> bool {
    value.abs() >= LIKELY_WIN
}

/// Turns a proved loss into a likely one, and leaves other values alone.
pub(super) fn demote_proved_loss(value: i32) -> i32 {
    if value <= -PROVED_WIN {
        value + UNPROVED_PENALTY
    } else {
        value
    }
}

/// The plies to the end of a win or loss of either kind.
pub(super) fn plies_to_end(value: i32) -> Option<i32> {
    is_likely_win_or_loss(value).then(|| (WIN - value.abs()) % UNPROVED_PENALTY)
}

/// The value as seen from `plies` earlier, where wins and losses are that much further away.
pub(super) fn shift_win_distance(value: i32, plies: i32) -> i32 {
    if is_likely_win_or_loss(value) {
        value - value.signum() * plies
    } else {
        value
    }
}
