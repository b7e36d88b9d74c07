//! Sliding and capturing, seen from the side to move.

use super::{Point, PointSet};

pub(crate) const MAX_STONES: usize = 6;
/// A side with fewer than this has lost.
pub(crate) const MIN_STONES: usize = 3;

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

/// The stones of the side to move and of its opponent, without colours or history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RelativeBoard {
    pub mover: PointSet,
    pub opponent: PointSet,
}

impl RelativeBoard {
    pub fn free_points(self) -> PointSet {
        !(self.mover | self.opponent)
    }

    pub fn is_game_over(self) -> bool {
        self.mover.len().min(self.opponent.len()) < MIN_STONES
    }

    pub fn legal_slides(self) -> impl Iterator<Item = Slide> {
        let free = self.free_points();
        self.mover.into_iter().flat_map(move |from| {
            let targets = (from.neighbours() & free).into_iter();
            targets.map(move |to| Slide { from, to })
        })
    }

    /// The stones after a legal slide, with captures made and the sides exchanged.
    pub fn after(self, slide: Slide) -> Self {
        let moved = self.mover ^ slide.from.into() ^ slide.to.into();
        let free = !(moved | self.opponent);
        Self {
            mover: self.opponent.connected_to(free.neighbours()),
            opponent: moved,
        }
    }

    /// The stones of either side whose group has no liberty. Play never leaves any.
    pub fn stones_without_liberty(self) -> PointSet {
        let next_to_free = self.free_points().neighbours();
        let of = |side: PointSet| side - side.connected_to(next_to_free);
        of(self.mover) | of(self.opponent)
    }

    pub fn perft(self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if self.is_game_over() => 0,
            1 => self.legal_slides().count() as u64,
            _ => self
                .legal_slides()
                .map(|s| self.after(s).perft(depth - 1))
                .sum(),
        }
    }
}
