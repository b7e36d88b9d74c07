//! The transposition table, which the threads of one search share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Cell,
    /// A win or loss is counted from this position, not from the root.
    pub value: i16,
    pub depth: i16,
    pub bound: Bound,
}

/// A slot holds its entry and the hash XORed with it, so that a torn write matches no position.
pub(super) struct Memory(Vec<[AtomicU64; 2]>);

impl Memory {
    /// Large enough for a search of so many nodes, up to 16 MiB.
    pub fn for_nodes(nodes: u64) -> Self {
        let slots = (nodes / 4).clamp(1 << 10, 1 << 20).next_power_of_two();
        Self((0..slots).map(|_| Default::default()).collect())
    }

    pub fn recall(&self, hash: u64) -> Option<Entry> {
        let [check, data] = self.slot(hash).each_ref().map(|word| word.load(Relaxed));
        (data != 0 && check ^ data == hash).then(|| Entry {
            best: Cell(data as u16),
            value: (data >> 16) as i16,
            depth: (data >> 32) as i16,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][(data >> 48) as usize % 3],
        })
    }

    pub fn store(&self, hash: u64, entry: Entry) {
        let fields = [
            entry.best.0,
            entry.value as u16,
            entry.depth as u16,
            entry.bound as u16,
        ];
        let packed = |data: u64, &field| data << 16 | u64::from(field);
        let data = fields.iter().rev().fold(0, packed);
        let [check, slot] = self.slot(hash);
        check.store(hash ^ data, Relaxed);
        slot.store(data, Relaxed);
    }

    fn slot(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.0[hash as usize & (self.0.len() - 1)]
    }
}
