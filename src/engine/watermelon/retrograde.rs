//! Retrograde analysis of one material class together with its swapped class.
//!
//! Captures lead into smaller classes, whose values are known. Every other move stays within the
//! pair, and values propagate backwards along those moves, one distance at a time.

use rayon::prelude::*;

use super::index::{INDEX, IndexRow, MaterialClass};
use super::search::mobility;
use crate::engine::StopFlag;
use crate::rules::Symmetry;
use crate::rules::watermelon::{MAX_STONES, PointSet, RelativeBoard, Slide};

/// A position's byte is its distance in plies: odd if the mover wins, even if it loses.
/// From this value up, it counts the moves that are not yet known to lose.
const UNRESOLVED: u8 = 200;
pub(super) const DRAW: u8 = 254;
/// Marks a position in which a group has no liberty.
pub(super) const IMPOSSIBLE: u8 = 255;
/// The rows that a thread takes at a time. They fit in a core's cache.
const ROWS_PER_CHUNK: usize = 64;

/// Looks up the value of a position that a capture leads to.
pub(super) trait CaptureProbe: Fn(RelativeBoard) -> u8 + Sync {}
impl<F: Fn(RelativeBoard) -> u8 + Sync> CaptureProbe for F {}

/// The tables of `class` and, if that is a different one, of its swapped class. `None` if stopped.
pub(super) fn solve_class_pair(
    class: MaterialClass,
    probe: &impl CaptureProbe,
    stop: &StopFlag,
) -> Option<Vec<Vec<u8>>> {
    let mut classes = vec![class, class.swapped()];
    classes.dedup();
    let initial = |&class| table_from_captures(class, probe, stop);
    let mut tables: Vec<_> = classes.iter().map(initial).collect();
    let known_distance = |&value: &u8| if value < UNRESOLVED { value } else { 0 };
    let chunk_max = |chunk: &[u8]| chunk.iter().map(known_distance).max();
    let longest = |table: &Vec<u8>| table.par_chunks(1 << 16).filter_map(chunk_max).max();
    let mut max_distance = tables.iter().filter_map(longest).max().unwrap_or(0);

    let mut distance = 1;
    while distance <= max_distance {
        for (from, &class) in classes.iter().enumerate() {
            if stop.is_raised() {
                return None;
            }
            let resolved = positions_at_distance(class, &tables[from], distance);
            let earlier = &mut tables[classes.len() - 1 - from];
            let longest =
                propagate_to_predecessors(class.swapped(), earlier, &resolved, distance, probe);
            max_distance = max_distance.max(longest);
        }
        distance += 1;
    }

    for table in &mut tables {
        table.par_chunks_mut(1 << 16).for_each(|chunk| {
            for value in chunk {
                let is_unresolved = (UNRESOLVED..DRAW).contains(value);
                *value = if is_unresolved { DRAW } else { *value };
            }
        });
    }
    (!stop.is_raised()).then_some(tables)
}

/// The table with the values that follow from captures alone.
fn table_from_captures(
    class: MaterialClass,
    probe: &impl CaptureProbe,
    stop: &StopFlag,
) -> Vec<u8> {
    let columns = class.mover_placement_masks();
    let mut table = vec![0; class.position_count()];
    let rows = table.par_chunks_mut(columns.len()).zip(class.rows());
    let rows = rows.filter(|_| !stop.is_raised());
    rows.for_each(|(values, row)| {
        let (opponent, borders) = (row.opponent, GroupBorders::new(row.opponent));
        for (value, &column) in values.iter_mut().zip(columns) {
            let mover = row.expand_mover_points(column);
            *value = value_from_captures(RelativeBoard { mover, opponent }, &borders, probe);
        }
    });
    table
}

fn value_from_captures(
    stones: RelativeBoard,
    borders: &GroupBorders,
    probe: &impl CaptureProbe,
) -> u8 {
    let alive = stones.mover.connected_to(stones.free_points().neighbours());
    if alive != stones.mover || borders.is_any_surrounded_by(stones.mover) {
        return IMPOSSIBLE;
    }
    let mut unresolved_moves = mobility(stones.mover, stones.free_points()) as u8;
    let (mut win, mut loss) = (UNRESOLVED, 0);
    borders.for_each_capture(stones, |next| match probe(next) {
        DRAW => {}
        lost if lost % 2 == 0 => win = win.min(lost + 1),
        won => (unresolved_moves, loss) = (unresolved_moves - 1, loss.max(won + 1)),
    });
    match unresolved_moves {
        // A quicker win may yet turn up.
        _ if win < UNRESOLVED => win,
        0 => loss,
        _ => UNRESOLVED + unresolved_moves,
    }
}

/// The points around each group of the opponent. Unused elements hold all points.
struct GroupBorders([PointSet; MAX_STONES]);

impl GroupBorders {
    fn new(opponent: PointSet) -> Self {
        let mut borders = [PointSet::ALL; MAX_STONES];
        for (border, group) in borders.iter_mut().zip(opponent.groups()) {
            *border = group.neighbours() - opponent;
        }
        Self(borders)
    }

    fn is_any_surrounded_by(&self, mover: PointSet) -> bool {
        let is_filled = |border: PointSet| (border - mover).is_empty();
        self.0.iter().fold(false, |any, &it| any | is_filled(it))
    }

    fn for_each_capture(&self, stones: RelativeBoard, mut visit: impl FnMut(RelativeBoard)) {
        let last_liberty = |&border: &PointSet| {
            let liberties = (border - stones.mover).0;
            let is_last = liberties & liberties.wrapping_sub(1) == 0;
            if is_last { liberties } else { 0 }
        };
        let last_liberties = self.0.iter().map(last_liberty);
        for to in PointSet(last_liberties.fold(0, |all, one| all | one)) {
            for from in to.neighbours() & stones.mover {
                if self.is_any_surrounded_by(stones.mover ^ from.into() ^ to.into()) {
                    visit(stones.after(Slide { from, to }));
                }
            }
        }
    }
}

/// A resolved position, transformed so that all its predecessors lie in one row.
#[derive(Clone, Copy)]
struct ResolvedPosition {
    row: u16,
    /// The stones of the side that has just moved.
    moved: PointSet,
}

/// The positions at `distance`, in batches, each split by the chunk that holds their predecessors.
fn positions_at_distance(
    class: MaterialClass,
    table: &[u8],
    distance: u8,
) -> Vec<Vec<Vec<ResolvedPosition>>> {
    let (index, columns) = (&*INDEX, class.mover_placement_masks());
    let empty_chunks = || vec![Vec::new(); class.swapped().rows().len().div_ceil(ROWS_PER_CHUNK)];
    let rows = table.par_chunks(columns.len()).zip(class.rows());
    let rows = rows.with_min_len(class.rows().len() / 8);
    let batches = rows.fold(empty_chunks, |mut chunks, (values, source)| {
        for column in memchr::memchr_iter(distance, values) {
            let lookup = index.find_row(source.expand_mover_points(columns[column]));
            for symmetry in Symmetry::all().filter(|s| lookup.symmetries >> s.index() & 1 == 1) {
                let (row, moved) = (lookup.row, index.transform(source.opponent, symmetry));
                // Of the images of a position in a symmetric row, only the one looked up counts.
                if !source.is_symmetric || index.find_row(moved).symmetry() == symmetry.inverse() {
                    let chunk = &mut chunks[usize::from(row) / ROWS_PER_CHUNK];
                    chunk.push(ResolvedPosition { row, moved });
                }
            }
        }
        chunks
    });
    batches.collect()
}

/// Updates the predecessors of the resolved positions. Returns the greatest distance written.
fn propagate_to_predecessors(
    class: MaterialClass,
    table: &mut [u8],
    batches: &[Vec<Vec<ResolvedPosition>>],
    distance: u8,
    probe: &impl CaptureProbe,
) -> u8 {
    let (rows, width) = (class.rows(), class.mover_placement_masks().len());
    let update_chunk = |(chunk, values): (usize, &mut [u8])| {
        let update = |resolved: &ResolvedPosition| {
            let row = usize::from(resolved.row);
            let values = &mut values[row % ROWS_PER_CHUNK * width..][..width];
            update_predecessors(&rows[row], values, resolved.moved, distance, probe)
        };
        let resolved = batches.iter().flat_map(|batch| &batch[chunk]);
        resolved.map(update).max()
    };
    let chunks = table.par_chunks_mut(ROWS_PER_CHUNK * width).enumerate();
    chunks.filter_map(update_chunk).max().unwrap_or(0)
}

/// Updates each position from which a move leads to one resolved position.
fn update_predecessors(
    row: &IndexRow,
    values: &mut [u8],
    moved: PointSet,
    distance: u8,
    probe: &impl CaptureProbe,
) -> u8 {
    let (index, free) = (&*INDEX, !(moved | row.opponent));
    let mut longest = distance + 1;
    for to in moved {
        for from in to.neighbours() & free {
            let mover = moved ^ from.into() ^ to.into();
            let value = &mut values[index.column_index(row.compress_mover_points(mover))];
            if distance.is_multiple_of(2) {
                let improves = *value > distance && *value != IMPOSSIBLE;
                *value = if improves { distance + 1 } else { *value };
            } else if *value == UNRESOLVED + 1 {
                *value = distance + 1;
                let opponent = row.opponent;
                let delay_by_capture = |next| *value = (*value).max(probe(next) + 1);
                GroupBorders::new(opponent)
                    .for_each_capture(RelativeBoard { mover, opponent }, delay_by_capture);
                longest = longest.max(*value);
            } else {
                *value -= u8::from((UNRESOLVED..DRAW).contains(value));
            }
        }
    }
    longest
}
