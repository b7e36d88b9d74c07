//! The transposition table, which threads share without locks, and which lasts from move to move.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::allocation::try_zeroed_slice_box;

use crate::engine::gomoku::{Cell, vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<Cell>,
    /// A win or loss is counted from this position, not from the root.
    pub value: i32,
    /// The evaluation, to spare the network a second look.
    pub glance: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    const DEEPEST: i32 = (1 << 11) - 1;

    fn pack(self, age: u64) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.glance as u16) << 16
            | u64::from(self.best.unwrap_or_default().0) << 32
            | (self.depth.clamp(0, Self::DEEPEST) as u64) << 43
            | (self.bound as u64) << 54
            | age << 56
    }

    fn unpack(data: u64) -> Self {
        Self {
            value: (data as i16).into(),
            glance: ((data >> 16) as i16).into(),
            best: Some(Cell((data >> 32) as u16 & 0x7ff)).filter(|cell| cell.0 != 0),
            depth: (data >> 43) as i32 & Self::DEEPEST,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost, Bound::AtMost]
                [(data >> 54) as usize % 4],
        }
    }
}

/// Each slot holds an entry and the hash XORed with it, so that a torn write matches no position.
type Slot = [AtomicU64; 2];
/// One line of the processor's cache.
type Bucket = [Slot; SLOTS];
const SLOTS: usize = 4;

#[derive(Default)]
pub(in crate::engine::gomoku) struct Memory {
    /// Zeroed by the system page by page as they are used, so that no size delays a move. That
    /// works only without an alignment, for which there is a bucket to spare.
    slots: Box<[Slot]>,
    /// The first slot on a line of the cache, and how many buckets there are from there on.
    first: usize,
    buckets: usize,
    /// Counts the searches, so that old entries give way.
    age: u8,
}

impl Memory {
    /// Makes ready for another search. A change of size forgets everything, and a size that the
    /// system refuses is halved.
    pub fn prepare(&mut self, bytes: usize) {
        self.age = self.age.wrapping_add(1);
        let wanted = (bytes / size_of::<Bucket>()).max(1);
        if wanted != self.buckets {
            self.slots = Box::default();
            let mut sizes = (0..=wanted.ilog2()).map(|halvings| wanted >> halvings);
            let allocate =
                |count: usize| Some((count, try_zeroed_slice_box((count + 1) * SLOTS).ok()?));
            (self.buckets, self.slots) = sizes
                .find_map(allocate)
                .expect("there is room for one bucket");
            self.first =
                self.slots.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<Slot>();
        }
    }

    pub(super) fn prefetch(&self, hash: u64) {
        vector::prefetch(self.bucket(hash));
    }

    #[inline]
    pub(super) fn recall(&self, hash: u64) -> Option<Entry> {
        self.bucket(hash).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == hash).then(|| Entry::unpack(data))
        })
    }

    /// Takes the place of the same position, or else of the shallowest and oldest.
    #[inline]
    pub(super) fn store(&self, hash: u64, entry: Entry) {
        let worth = |[check, data]: &&Slot| {
            let data = data.load(Relaxed);
            let searches_ago = i32::from(self.age.wrapping_sub((data >> 56) as u8));
            match check.load(Relaxed) ^ data == hash {
                true => i32::MIN,
                false => Entry::unpack(data).depth - 64 * searches_ago,
            }
        };
        if let Some([check, slot]) = self.bucket(hash).iter().min_by_key(worth) {
            let data = entry.pack(self.age.into());
            check.store(hash ^ data, Relaxed);
            slot.store(data, Relaxed);
        }
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        let number = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        self.slots[self.first + number * SLOTS..]
            .first_chunk()
            .expect("the bucket is whole")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let entry = |depth| Entry {
            best: Some(Cell(1_000)),
            value: -29_990,
            glance: -3,
            depth,
            bound: Bound::AtMost,
        };
        let mut memory = Memory::default();
        memory.prepare(0);
        for (hash, depth) in [(1, 50), (2, 10), (3, 900), (4, 30), (5, 20), (1, 40)] {
            memory.store(hash, entry(depth));
        }
        let kept = [1, 2, 3, 4, 5].map(|hash| memory.recall(hash));
        assert_eq!(
            kept,
            [Some(40), None, Some(900), Some(30), Some(20)].map(|depth| depth.map(entry))
        );
    }
}
