//! Sliding and capturing, seen from the side to move.

use super::{Point, Points};

pub(crate) const MOST_STONES: usize = 6;
/// A side with fewer than this has lost.
pub(crate) const FEWEST_STONES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slide {
    pub from: Point,
    pub to: Point,
}

impl Slide {
    pub fn parse(word: &str) -> Option<Self> {
        let (from, to) = word.split_once('-')?;
        Some(Self {
            from: Point::parse(from)?,
            to: Point::parse(to)?,
        })
    }
}

/// The stones of the side to move and of the side that waits, without colours or a past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stones {
    pub mover: Points,
    pub waiter: Points,
}

impl Stones {
    pub fn free(self) -> Points {
        !(self.mover | self.waiter)
    }

    pub fn is_over(self) -> bool {
        self.mover.len().min(self.waiter.len()) < FEWEST_STONES
    }

    pub fn slides(self) -> impl Iterator<Item = Slide> {
        let free = self.free();
        self.mover.into_iter().flat_map(move |from| {
            let targets = (from.neighbours() & free).into_iter();
            targets.map(move |to| Slide { from, to })
        })
    }

    /// The stones after a legal slide, with captures made and the sides exchanged.
    pub fn after(self, slide: Slide) -> Self {
        let moved = self.mover ^ slide.from.into() ^ slide.to.into();
        let free = !(moved | self.waiter);
        Self {
            mover: self.waiter.joined_to(free.neighbours()),
            waiter: moved,
        }
    }

    /// The stones of either side whose group has no liberty. Play never leaves any.
    pub fn smothered(self) -> Points {
        let breathing = self.free().neighbours();
        let of = |side: Points| side - side.joined_to(breathing);
        of(self.mover) | of(self.waiter)
    }

    pub fn perft(self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if self.is_over() => 0,
            1 => self.slides().count() as u64,
            _ => self.slides().map(|s| self.after(s).perft(depth - 1)).sum(),
        }
    }
}
