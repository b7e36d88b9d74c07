//! The index of each position in the tablebase.
//!
//! Positions with the same numbers of stones form a [`MaterialClass`]. A class has an [`IndexRow`]
//! for each placement of the opponent, up to symmetry, and in it a column for each placement of
//! the mover on the remaining points.

use std::sync::LazyLock;

use crate::rules::Symmetry;
use crate::rules::watermelon::{MAX_STONES, MIN_STONES, POINT_COUNT, PointSet, RelativeBoard};

/// The most points that the opponent leaves to the mover.
const MAX_FREE_POINTS: usize = POINT_COUNT as usize - MIN_STONES;

/// How many stones the mover and the opponent have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MaterialClass {
    pub mover: usize,
    pub opponent: usize,
}

impl MaterialClass {
    const SIZES: usize = MAX_STONES - MIN_STONES + 1;
    pub const COUNT: usize = Self::SIZES * Self::SIZES;

    pub fn new(mover: usize, opponent: usize) -> Self {
        Self { mover, opponent }
    }

    /// Every class, in index order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let sizes = || MIN_STONES..=MAX_STONES;
        sizes().flat_map(move |mover| sizes().map(move |opponent| Self { mover, opponent }))
    }

    pub fn from_stones(stones: RelativeBoard) -> Self {
        Self::new(stones.mover.len(), stones.opponent.len())
    }

    pub fn index(self) -> usize {
        (self.mover - MIN_STONES) * Self::SIZES + self.opponent - MIN_STONES
    }

    /// The class after a move without a capture.
    pub fn swapped(self) -> Self {
        Self::new(self.opponent, self.mover)
    }

    pub fn rows(self) -> &'static [IndexRow] {
        &INDEX.rows[self.opponent]
    }

    /// The mover's stones in each column, compressed as by [`IndexRow::compress`].
    pub fn mover_placement_masks(self) -> &'static [u32] {
        let room = usize::from(POINT_COUNT) - self.opponent;
        let width = (0..self.mover).fold(1, |ways, taken| ways * (room - taken) / (taken + 1));
        &INDEX.columns[self.mover][..width]
    }

    pub fn position_count(self) -> usize {
        self.rows().len() * self.mover_placement_masks().len()
    }
}

/// One placement of the opponent: the least among its symmetric images.
pub(super) struct IndexRow {
    pub opponent: PointSet,
    /// Whether some symmetry other than the identity leaves the opponent in place.
    pub is_symmetric: bool,
    /// For each of the opponent's stones in order, the mask of the points from that stone up.
    gaps: [u32; MAX_STONES],
}

impl IndexRow {
    fn new(opponent: PointSet) -> Self {
        let mut gaps = [0; MAX_STONES];
        for (gap, point) in gaps.iter_mut().zip(opponent) {
            *gap = u32::MAX << point.number();
        }
        let keeps_opponent = |symmetry| opponent.transformed(symmetry) == opponent;
        let is_symmetric = Symmetry::all().skip(1).any(keeps_opponent);
        Self {
            opponent,
            is_symmetric,
            gaps,
        }
    }

    /// Renumbers points as if the opponent's were not on the board.
    pub fn compress_mover_points(&self, mover: PointSet) -> u32 {
        let close = |set: u32, gap: &u32| set - ((set & gap) >> 1);
        self.gaps.iter().rev().fold(mover.0, close)
    }

    pub fn expand_mover_points(&self, compressed: u32) -> PointSet {
        let open = |set: u32, gap: &u32| set + (set & gap);
        PointSet(self.gaps.iter().fold(compressed, open))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct RowAndSymmetries {
    pub row: u16,
    /// A bit for each symmetry that maps the set onto the row's opponent.
    pub symmetries: u8,
}

impl RowAndSymmetries {
    /// The one symmetry by which positions are looked up.
    pub fn symmetry(self) -> Symmetry {
        Symmetry::from_index(self.symmetries.trailing_zeros() as u8)
    }
}

pub(super) struct PositionIndexer {
    /// `rows` and `columns` are indexed by the number of stones.
    rows: [Vec<IndexRow>; MAX_STONES + 1],
    columns: [Vec<u32>; MAX_STONES + 1],
    /// For each compressed set, its index among the sets with as many stones.
    column_of: Vec<u16>,
    /// Indexed by the bits of the opponent's set.
    lookups: Vec<RowAndSymmetries>,
    /// For each symmetry and each third of the board, the image of every set of its points.
    transforms: [[[u32; 128]; 3]; Symmetry::COUNT as usize],
}

pub(super) static INDEX: LazyLock<PositionIndexer> = LazyLock::new(PositionIndexer::new);

impl PositionIndexer {
    fn new() -> Self {
        use std::array::from_fn;
        let image = |symmetry, third, set| {
            let points = PointSet((set as u32) << (7 * third));
            points.transformed(Symmetry::from_index(symmetry as u8)).0
        };
        let mut index = Self {
            rows: Default::default(),
            columns: Default::default(),
            column_of: vec![0; 1 << MAX_FREE_POINTS],
            lookups: vec![RowAndSymmetries::default(); 1 << POINT_COUNT],
            transforms: from_fn(|s| from_fn(|third| from_fn(|set| image(s, third, set)))),
        };
        let is_a_side = |set: &PointSet| (MIN_STONES..=MAX_STONES).contains(&set.len());
        for set in (0..=PointSet::ALL.0).map(PointSet).filter(is_a_side) {
            if let Some(column) = index.column_of.get_mut(set.0 as usize) {
                *column = index.columns[set.len()].len() as u16;
                index.columns[set.len()].push(set.0);
            }
            if index.find_row(set).symmetries == 0 {
                index.add_row(set);
            }
        }
        index
    }

    fn add_row(&mut self, canonical: PointSet) {
        let row = self.rows[canonical.len()].len() as u16;
        self.rows[canonical.len()].push(IndexRow::new(canonical));
        for symmetry in Symmetry::all() {
            let image = self.transform(canonical, symmetry);
            let lookup = &mut self.lookups[image.0 as usize];
            lookup.row = row;
            lookup.symmetries |= 1 << symmetry.inverse().index();
        }
    }

    /// The same as [`PointSet::transformed`], by table lookup.
    pub fn transform(&self, set: PointSet, symmetry: Symmetry) -> PointSet {
        let transforms = &self.transforms[symmetry.index()];
        let third = |n: usize| transforms[n][(set.0 >> (7 * n) & 127) as usize];
        PointSet(third(0) | third(1) | third(2))
    }

    pub fn find_row(&self, set: PointSet) -> RowAndSymmetries {
        self.lookups[set.0 as usize]
    }

    pub fn column_index(&self, compressed: u32) -> usize {
        self.column_of[compressed as usize].into()
    }

    /// The index of an unfinished position within its class.
    pub fn index_of(&self, class: MaterialClass, stones: RelativeBoard) -> usize {
        let lookup = self.find_row(stones.opponent);
        let row = &self.rows[class.opponent][usize::from(lookup.row)];
        let mover = row.compress_mover_points(self.transform(stones.mover, lookup.symmetry()));
        usize::from(lookup.row) * class.mover_placement_masks().len() + self.column_index(mover)
    }
}
