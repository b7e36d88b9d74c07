//! Retrograde analysis of one class together with its swapped twin.
//!
//! Captures lead into smaller classes, whose values are known. Every other move stays within the
//! pair, and values spread backwards along those, one distance at a time.

use rayon::prelude::*;

use super::index::{Class, INDEX, Row, inverse};
use super::search::mobility;
use crate::engine::Stop;
use crate::rules::watermelon::{MOST_STONES, Points, SYMMETRIES, Slide, Stones};

/// A position's byte is its distance in plies: odd if the mover wins, even if it loses.
/// From this value up, it counts the moves that are not yet known to lose.
const OPEN: u8 = 200;
pub(super) const DRAW: u8 = 254;
/// A group has no liberty.
pub(super) const IMPOSSIBLE: u8 = 255;
/// Threads take so many rows at a time, which also fit in a core's cache.
const BAND: usize = 64;

/// Values of the positions that captures lead to.
pub(super) trait Beyond: Fn(Stones) -> u8 + Sync {}
impl<F: Fn(Stones) -> u8 + Sync> Beyond for F {}

/// The values of `class` and then, if that is another, of its twin. `None` if stopped.
pub(super) fn solve(class: Class, beyond: &impl Beyond, stop: &Stop) -> Option<Vec<Vec<u8>>> {
    let mut classes = vec![class, class.swapped()];
    classes.dedup();
    let mut tables: Vec<_> = classes.iter().map(|&c| open(c, beyond, stop)).collect();
    let farthest = |table: &Vec<u8>| {
        let of_band = |band: &[u8]| band.iter().map(|&v| if v < OPEN { v } else { 0 }).max();
        table.par_chunks(1 << 16).filter_map(of_band).max()
    };
    let mut horizon = tables.iter().filter_map(farthest).max().unwrap_or(0);

    let mut distance = 1;
    while distance <= horizon {
        for (from, &class) in classes.iter().enumerate() {
            if stop.is_raised() {
                return None;
            }
            let decided = collect(class, &tables[from], distance);
            let earlier = &mut tables[classes.len() - 1 - from];
            horizon = horizon.max(spread(class.swapped(), earlier, &decided, distance, beyond));
        }
        distance += 1;
    }

    for table in &mut tables {
        let close = |v: &mut u8| *v = if (OPEN..DRAW).contains(v) { DRAW } else { *v };
        table
            .par_chunks_mut(1 << 16)
            .for_each(|band| band.iter_mut().for_each(close));
    }
    (!stop.is_raised()).then_some(tables)
}

/// The table as it is before anything has spread.
fn open(class: Class, beyond: &impl Beyond, stop: &Stop) -> Vec<u8> {
    let columns = class.columns();
    let mut table = vec![0; class.len()];
    let rows = table.par_chunks_mut(columns.len()).zip(class.rows());
    rows.filter(|_| !stop.is_raised())
        .for_each(|(values, row)| {
            let borders = Borders::of(row.waiter);
            for (value, &column) in values.iter_mut().zip(columns) {
                *value = first_value(stones(row, column), &borders, beyond);
            }
        });
    table
}

fn stones(row: &Row, column: u32) -> Stones {
    Stones {
        mover: row.spread(column),
        waiter: row.waiter,
    }
}

fn first_value(stones: Stones, borders: &Borders, beyond: &impl Beyond) -> u8 {
    let breathing = stones.mover.joined_to(stones.free().neighbours());
    if breathing != stones.mover || borders.is_smothered_by(stones.mover) {
        return IMPOSSIBLE;
    }
    let mut open_moves = mobility(stones.mover, stones.free()) as u8;
    let (mut win, mut loss) = (OPEN, 0);
    borders.each_capture(stones, |next| match beyond(next) {
        DRAW => {}
        lost if lost % 2 == 0 => win = win.min(lost + 1),
        won => (open_moves, loss) = (open_moves - 1, loss.max(won + 1)),
    });
    match open_moves {
        // A quicker win may yet turn up.
        _ if win < OPEN => win,
        0 => loss,
        _ => OPEN + open_moves,
    }
}

/// The points around each group of the waiting side. Unused places hold all points.
struct Borders([Points; MOST_STONES]);

impl Borders {
    fn of(waiter: Points) -> Self {
        let mut borders = [Points::ALL; MOST_STONES];
        for (border, group) in borders.iter_mut().zip(waiter.groups()) {
            *border = group.neighbours() - waiter;
        }
        Self(borders)
    }

    fn is_smothered_by(&self, mover: Points) -> bool {
        self.0
            .iter()
            .fold(false, |any, &border| any | (border - mover).is_empty())
    }

    fn each_capture(&self, stones: Stones, mut visit: impl FnMut(Stones)) {
        let last_liberty = |&border: &Points| {
            let liberties = (border - stones.mover).0;
            if liberties & liberties.wrapping_sub(1) == 0 {
                liberties
            } else {
                0
            }
        };
        for to in Points(
            self.0
                .iter()
                .map(last_liberty)
                .fold(0, |all, one| all | one),
        ) {
            for from in to.neighbours() & stones.mover {
                if self.is_smothered_by(stones.mover ^ from.into() ^ to.into()) {
                    visit(stones.after(Slide { from, to }));
                }
            }
        }
    }
}

/// A decided position, turned so that the positions before it all lie in one row.
#[derive(Clone, Copy)]
struct Decided {
    row: u16,
    /// The stones of the side that has just moved.
    moved: Points,
}

/// The positions at `distance`, in several lots, each sorted into the bands where they will act.
fn collect(class: Class, table: &[u8], distance: u8) -> Vec<Vec<Vec<Decided>>> {
    let (index, columns) = (&*INDEX, class.columns());
    let no_bands = || vec![Vec::new(); class.swapped().rows().len().div_ceil(BAND)];
    let rows = table.par_chunks(columns.len()).zip(class.rows());
    let lots =
        rows.with_min_len(class.rows().len() / 8)
            .fold(no_bands, |mut bands, (values, row)| {
                for column in memchr::memchr_iter(distance, values) {
                    let home = index.home(row.spread(columns[column]));
                    for symmetry in (0..SYMMETRIES).filter(|s| home.symmetries >> s & 1 == 1) {
                        let moved = index.turn(row.waiter, symmetry);
                        // A symmetric row holds copies of a position. Only the one that is looked up counts.
                        if !row.is_symmetric || index.home(moved).symmetry() == inverse(symmetry) {
                            bands[usize::from(home.row) / BAND].push(Decided {
                                row: home.row,
                                moved,
                            });
                        }
                    }
                }
                bands
            });
    lots.collect()
}

/// Tells the positions one move before the decided ones. Returns the greatest distance written.
fn spread(
    class: Class,
    table: &mut [u8],
    lots: &[Vec<Vec<Decided>>],
    distance: u8,
    beyond: &impl Beyond,
) -> u8 {
    let (rows, width) = (class.rows(), class.columns().len());
    let in_band = |(band, values): (usize, &mut [u8])| {
        let tell = |decided: &Decided| {
            let row = usize::from(decided.row);
            let values = &mut values[row % BAND * width..][..width];
            take_back(&rows[row], values, decided.moved, distance, beyond)
        };
        lots.iter().flat_map(|lot| &lot[band]).map(tell).max()
    };
    let bands = table.par_chunks_mut(BAND * width).enumerate();
    bands.filter_map(in_band).max().unwrap_or(0)
}

/// Takes back each move that can have led to one decided position.
fn take_back(
    row: &Row,
    values: &mut [u8],
    moved: Points,
    distance: u8,
    beyond: &impl Beyond,
) -> u8 {
    let (index, free) = (&*INDEX, !(moved | row.waiter));
    let mut farthest = distance + 1;
    for to in moved {
        for from in to.neighbours() & free {
            let mover = moved ^ from.into() ^ to.into();
            let value = &mut values[index.column(row.squeeze(mover))];
            if distance.is_multiple_of(2) {
                let improves = *value > distance && *value != IMPOSSIBLE;
                *value = if improves { distance + 1 } else { *value };
            } else if *value == OPEN + 1 {
                *value = distance + 1;
                let waiter = row.waiter;
                let resist = |next| *value = (*value).max(beyond(next) + 1);
                Borders::of(waiter).each_capture(Stones { mover, waiter }, resist);
                farthest = farthest.max(*value);
            } else {
                *value -= u8::from((OPEN..DRAW).contains(value));
            }
        }
    }
    farthest
}
