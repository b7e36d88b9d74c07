//! The transposition table, which threads share without locks, and which lasts from move to move.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::allocation::try_zeroed_slice_box;

use crate::engine::gomoku::{CellIndex, simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TtEntry {
    pub best_move: Option<CellIndex>,
    /// A win or loss is counted from this position, not from the root.
    pub value: i32,
    pub static_eval: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TtEntry {
    const MAX_DEPTH: i32 = (1 << 11) - 1;

    fn pack(self, generation: u64) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.static_eval as u16) << 16
            | u64::from(self.best_move.unwrap_or_default().0) << 32
            | (self.depth.clamp(0, Self::MAX_DEPTH) as u64) << 43
            | (self.bound as u64) << 54
            | generation << 56
    }

    fn unpack(data: u64) -> Self {
        Self {
            value: (data as i16).into(),
            static_eval: ((data >> 16) as i16).into(),
            best_move: Some(CellIndex((data >> 32) as u16 & 0x7ff)).filter(|cell| cell.0 != 0),
            depth: (data >> 43) as i32 & Self::MAX_DEPTH,
            bound: [Bound::Exact, Bound::Lower, Bound::Upper, Bound::Upper]
                [(data >> 54) as usize % 4],
        }
    }
}

/// Each slot holds an entry and the hash XORed with it, so that a torn write matches no position.
type TtSlot = [AtomicU64; 2];
/// One cache line.
type TtBucket = [TtSlot; SLOTS];
const SLOTS: usize = 4;

#[derive(Default)]
pub(in crate::engine) struct TranspositionTable {
    /// Zeroed lazily by the system, so that a large table does not delay a move. That works only
    /// for an unaligned allocation, so there is a spare bucket for aligning by hand.
    slots: Box<[TtSlot]>,
    /// The index of the first slot that is aligned to a cache line.
    first: usize,
    buckets: usize,
    /// Counts the searches, so that old entries are replaced first.
    generation: u8,
}

impl TranspositionTable {
    /// A change of size clears the table, and a size that the system refuses is halved.
    pub fn new_search(&mut self, bytes: usize) {
        self.generation = self.generation.wrapping_add(1);
        let wanted = (bytes / size_of::<TtBucket>()).max(1);
        if wanted != self.buckets {
            self.slots = Box::default();
            let mut sizes = (0..=wanted.ilog2()).map(|halvings| wanted >> halvings);
            let allocate =
                |count: usize| Some((count, try_zeroed_slice_box((count + 1) * SLOTS).ok()?));
            (self.buckets, self.slots) = sizes.find_map(allocate).expect("one bucket fits");
            self.first = self.slots.as_ptr().addr().wrapping_neg() % size_of::<TtBucket>()
                / size_of::<TtSlot>();
        }
    }

    pub(super) fn prefetch(&self, hash: u64) {
        simd::prefetch(self.bucket(hash));
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64) -> Option<TtEntry> {
        self.bucket(hash).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == hash).then(|| TtEntry::unpack(data))
        })
    }

    /// Replaces the entry of the same position, or else the shallowest and oldest.
    #[inline]
    pub(super) fn store(&self, hash: u64, entry: TtEntry) {
        let priority = |[check, data]: &&TtSlot| {
            let data = data.load(Relaxed);
            let searches_ago = i32::from(self.generation.wrapping_sub((data >> 56) as u8));
            match check.load(Relaxed) ^ data == hash {
                true => i32::MIN,
                false => TtEntry::unpack(data).depth - 64 * searches_ago,
            }
        };
        if let Some([check, slot]) = self.bucket(hash).iter().min_by_key(priority) {
            let data = entry.pack(self.generation.into());
            check.store(hash ^ data, Relaxed);
            slot.store(data, Relaxed);
        }
    }

    fn bucket(&self, hash: u64) -> &TtBucket {
        let index = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        self.slots[self.first + index * SLOTS..]
            .first_chunk()
            .expect("the bucket is whole")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_bucket_replaces_its_shallowest_entry() {
        let entry = |depth| TtEntry {
            best_move: Some(CellIndex(1_000)),
            value: -29_990,
            static_eval: -3,
            depth,
            bound: Bound::Upper,
        };
        let mut tt = TranspositionTable::default();
        tt.new_search(0);
        for (hash, depth) in [(1, 50), (2, 10), (3, 900), (4, 30), (5, 20), (1, 40)] {
            tt.store(hash, entry(depth));
        }
        let kept = [1, 2, 3, 4, 5].map(|hash| tt.probe(hash));
        let expected = [Some(40), None, Some(900), Some(30), Some(20)];
        assert_eq!(kept, expected.map(|depth| depth.map(entry)));
    }
}
