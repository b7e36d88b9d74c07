//! Where the search spends its time: each way of pruning, reducing and extending.

use super::memory::{Bound, Entry};
use super::tuning::{PLY, TUNING};
use super::value::{DECIDED, is_decided};
use super::{Node, Search};
use crate::engine::analysis::PROVED;
use crate::engine::gomoku::Cell;
use crate::engine::gomoku::tactics::Danger;
use crate::engine::gomoku::threat::Threat;

/// A move's place among those of its position.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    /// How many were tried before it.
    pub number: i32,
    pub gap: i32,
}

/// Whether what is remembered makes a search needless. A proof holds at any depth.
pub(super) fn settles(entry: Entry, node: Node) -> bool {
    let (is_cut, is_proof) = match entry.value {
        value if value >= node.beta => (entry.bound != Bound::AtMost, value >= PROVED),
        value if value <= node.alpha => (entry.bound != Bound::AtLeast, value <= -PROVED),
        value => (false, value >= PROVED && entry.bound != Bound::AtMost),
    };
    match node.is_main_line() {
        true => is_proof && (is_cut || node.depth <= 0),
        false => is_cut && (is_proof || entry.depth >= node.depth),
    }
}

/// The evaluation, corrected by any earlier search that contradicts it.
pub(super) fn estimate(glance: i32, known: Option<Entry>) -> i32 {
    known.map_or(glance, |entry| match entry.bound {
        Bound::Exact => entry.value,
        Bound::AtLeast => entry.value.max(glance),
        Bound::AtMost => entry.value.min(glance),
    })
}

/// Futility pruning: so far above beta that a search of this depth would hardly change that.
pub(super) fn is_comfortable(estimate: i32, danger: Danger, node: Node) -> bool {
    let risk = if danger == Danger::None {
        0
    } else {
        TUNING.comfort_in_danger
    };
    !node.is_main_line()
        && !is_decided(estimate)
        && node.beta > -DECIDED
        && estimate - TUNING.comfort.at(node.depth) - risk >= node.beta
}

/// Razoring: so far below alpha that only a win by fours could help.
pub(super) fn is_despondent(estimate: i32, node: Node) -> bool {
    !node.is_main_line()
        && node.depth <= TUNING.despond_depth
        && !is_decided(node.alpha)
        && estimate + TUNING.despond.at(node.depth) < node.alpha
}

/// Internal iterative reduction: a position that has no best move yet is likely to matter less.
pub(super) fn doubt_of_the_unknown(favourite: Option<Cell>, node: Node) -> i32 {
    if favourite.is_none() && node.depth >= TUNING.unknown_depth {
        PLY
    } else {
        0
    }
}

/// Forcing play has few branches, and so costs less depth.
pub(super) fn cost(threat: Threat, danger: Danger) -> i32 {
    match danger {
        Danger::Five => 0,
        _ if threat >= Threat::Four => TUNING.four,
        Danger::OpenFour => TUNING.defence,
        Danger::FourThree(_) => TUNING.fork_defence,
        Danger::None => PLY,
    }
}

/// Move-count pruning. While every move loses, many more are tried, and every defence.
pub(super) fn is_too_late(rank: Rank, best: i32, danger: Danger, node: Node) -> bool {
    if best <= -DECIDED {
        return danger == Danger::None && rank.number >= TUNING.last_hopes.at(node.depth);
    }
    rank.number >= TUNING.breadth.at(node.depth) || rank.gap > TUNING.widest_gap.at(node.depth)
}

/// Late move reduction: how much depth a move loses until it proves better than it looks.
pub(super) fn reduction(rank: Rank, node: Node) -> i32 {
    let lateness =
        log2(rank.number + 1) * log2(node.depth / PLY + 1) * TUNING.lateness / (2 * PLY * PLY);
    let expectation = match node.is_main_line() {
        true => -TUNING.main_line_relief,
        false => i32::from(node.expects_cut) * TUNING.cut_reduction,
    };
    let reduction = lateness + rank.gap * PLY / TUNING.gap_per_ply + expectation;
    reduction.min(node.depth - PLY).max(0)
}

/// In sixteenths, along straight lines between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    PLY * whole as i32 + ((PLY * number.max(1)) >> whole) - PLY
}

impl Search<'_> {
    /// Singular extension: more depth for a remembered move if no other comes close to it.
    pub(super) fn singular_extension(&mut self, entry: Entry, danger: Danger, node: Node) -> i32 {
        let applies = node.depth >= TUNING.singular_depth
            && entry.bound != Bound::AtMost
            && entry.depth >= node.depth - 3 * PLY
            && !is_decided(entry.value);
        if !applies || entry.best.is_none() {
            return 0;
        }
        let beta = entry.value - TUNING.singular_margin.at(node.depth);
        let others = Node {
            depth: node.depth / 2,
            alpha: beta - 1,
            beta,
            ..node
        };
        let (second_best, _) = self.try_moves(others, danger, None, entry.best);

        if second_best < beta {
            TUNING.singular_extension
        } else {
            0
        }
    }
}
