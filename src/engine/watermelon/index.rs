//! The index of each position in the tablebase.
//!
//! Positions with the same numbers of stones form a [`MaterialClass`]. A class has an [`IndexRow`]
//! for each placement of the waiting side, up to symmetry, and in it a column for each placement of
//! the mover on the remaining points.

use std::sync::LazyLock;

use crate::rules::Symmetry;
use crate::rules::watermelon::{FEWEST_STONES, MOST_STONES, POINTS, Points, Stones};

/// The most points that the waiting side leaves to the mover.
const MAX_FREE_POINTS: usize = POINTS as usize - FEWEST_STONES;

/// How many stones the mover and the waiting side have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MaterialClass {
    pub mover: usize,
    pub waiter: usize,
}

impl MaterialClass {
    const SIZES: usize = MOST_STONES - FEWEST_STONES + 1;
    pub const COUNT: usize = Self::SIZES * Self::SIZES;

    pub fn new(mover: usize, waiter: usize) -> Self {
        Self { mover, waiter }
    }

    /// Every class, in index order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let sizes = || FEWEST_STONES..=MOST_STONES;
        sizes().flat_map(move |mover| sizes().map(move |waiter| Self { mover, waiter }))
    }

    pub fn of(stones: Stones) -> Self {
        Self::new(stones.mover.len(), stones.waiter.len())
    }

    pub fn index(self) -> usize {
        (self.mover - FEWEST_STONES) * Self::SIZES + self.waiter - FEWEST_STONES
    }

    /// The class after a move without a capture.
    pub fn swapped(self) -> Self {
        Self::new(self.waiter, self.mover)
    }

    pub fn rows(self) -> &'static [IndexRow] {
        &INDEX.rows[self.waiter]
    }

    /// The mover's stones in each column, compressed as by [`IndexRow::compress`].
    pub fn columns(self) -> &'static [u32] {
        let room = usize::from(POINTS) - self.waiter;
        let width = (0..self.mover).fold(1, |ways, taken| ways * (room - taken) / (taken + 1));
        &INDEX.columns[self.mover][..width]
    }

    pub fn len(self) -> usize {
        self.rows().len() * self.columns().len()
    }
}

/// One placement of the waiting side: the least among its symmetric images.
pub(super) struct IndexRow {
    pub waiter: Points,
    /// Whether some symmetry other than the identity leaves the waiter in place.
    pub is_symmetric: bool,
    /// For each of the waiter's stones in order, the mask of the points from that stone up.
    gaps: [u32; MOST_STONES],
}

impl IndexRow {
    fn new(waiter: Points) -> Self {
        let mut gaps = [0; MOST_STONES];
        for (gap, point) in gaps.iter_mut().zip(waiter) {
            *gap = u32::MAX << point.number();
        }
        let keeps_waiter = |symmetry| waiter.transformed(symmetry) == waiter;
        let is_symmetric = Symmetry::all().skip(1).any(keeps_waiter);
        Self {
            waiter,
            is_symmetric,
            gaps,
        }
    }

    /// Renumbers points as if the waiter's were not on the board.
    pub fn compress(&self, mover: Points) -> u32 {
        let close = |set: u32, gap: &u32| set - ((set & gap) >> 1);
        self.gaps.iter().rev().fold(mover.0, close)
    }

    pub fn expand(&self, compressed: u32) -> Points {
        let open = |set: u32, gap: &u32| set + (set & gap);
        Points(self.gaps.iter().fold(compressed, open))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct RowLookup {
    pub row: u16,
    /// A bit for each symmetry that maps the set onto the row's waiter.
    pub symmetries: u8,
}

impl RowLookup {
    /// The one symmetry by which positions are looked up.
    pub fn symmetry(self) -> Symmetry {
        Symmetry::from_index(self.symmetries.trailing_zeros() as u8)
    }
}

pub(super) struct PositionIndex {
    /// `rows` and `columns` are indexed by the number of stones.
    rows: [Vec<IndexRow>; MOST_STONES + 1],
    columns: [Vec<u32>; MOST_STONES + 1],
    /// For each compressed set, its index among the sets with as many stones.
    column_of: Vec<u16>,
    /// Indexed by the bits of the waiter's set.
    lookups: Vec<RowLookup>,
    /// For each symmetry and each third of the board, the image of every set of its points.
    transforms: [[[u32; 128]; 3]; Symmetry::COUNT as usize],
}

pub(super) static INDEX: LazyLock<PositionIndex> = LazyLock::new(PositionIndex::new);

impl PositionIndex {
    fn new() -> Self {
        use std::array::from_fn;
        let image = |symmetry, third, set| {
            let points = Points((set as u32) << (7 * third));
            points.transformed(Symmetry::from_index(symmetry as u8)).0
        };
        let mut index = Self {
            rows: Default::default(),
            columns: Default::default(),
            column_of: vec![0; 1 << MAX_FREE_POINTS],
            lookups: vec![RowLookup::default(); 1 << POINTS],
            transforms: from_fn(|s| from_fn(|third| from_fn(|set| image(s, third, set)))),
        };
        let is_a_side = |set: &Points| (FEWEST_STONES..=MOST_STONES).contains(&set.len());
        for set in (0..=Points::ALL.0).map(Points).filter(is_a_side) {
            if let Some(column) = index.column_of.get_mut(set.0 as usize) {
                *column = index.columns[set.len()].len() as u16;
                index.columns[set.len()].push(set.0);
            }
            if index.lookup(set).symmetries == 0 {
                index.add_row(set);
            }
        }
        index
    }

    fn add_row(&mut self, canonical: Points) {
        let row = self.rows[canonical.len()].len() as u16;
        self.rows[canonical.len()].push(IndexRow::new(canonical));
        for symmetry in Symmetry::all() {
            let image = self.transform(canonical, symmetry);
            let lookup = &mut self.lookups[image.0 as usize];
            lookup.row = row;
            lookup.symmetries |= 1 << symmetry.inverse().index();
        }
    }

    /// The same as [`Points::transformed`], by table lookup.
    pub fn transform(&self, set: Points, symmetry: Symmetry) -> Points {
        let transforms = &self.transforms[symmetry.index()];
        let third = |n: usize| transforms[n][(set.0 >> (7 * n) & 127) as usize];
        Points(third(0) | third(1) | third(2))
    }

    pub fn lookup(&self, set: Points) -> RowLookup {
        self.lookups[set.0 as usize]
    }

    pub fn column(&self, compressed: u32) -> usize {
        self.column_of[compressed as usize].into()
    }

    /// The index of an unfinished position within its class.
    pub fn locate(&self, class: MaterialClass, stones: Stones) -> usize {
        let lookup = self.lookup(stones.waiter);
        let row = &self.rows[class.waiter][usize::from(lookup.row)];
        let mover = row.compress(self.transform(stones.mover, lookup.symmetry()));
        usize::from(lookup.row) * class.columns().len() + self.column(mover)
    }
}
