//! What the statistics need of a finished game, read without replaying it.

use std::time::Duration;

use serde::de::IgnoredAny;

use super::{GameFile, duration};
use crate::record::{GameId, Seat};
use crate::rules::{ByColor, Outcome, Rule};

/// A game whose moves were counted but not read.
pub(crate) type Skimmed = GameFile<IgnoredAny>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub id: GameId,
    pub rule: Rule,
    pub size: Option<u8>,
    pub seats: ByColor<Seat>,
    pub outcome: Outcome,
    pub moves: usize,
    pub thinking: ByColor<Duration>,
    pub is_assisted: bool,
    /// Whether the game began at the normal start, with no opening rule.
    pub is_plain: bool,
}

impl Skimmed {
    /// `None` unless the game is finished and has an id.
    pub fn summary(&self) -> Option<Summary> {
        let setup = self.setup().ok()?;
        let total = |first_ply| {
            let times = self.times_ms.iter().take(self.moves.len()).skip(first_ply);
            times.step_by(2).map(|&ms| duration(ms)).sum()
        };
        Some(Summary {
            id: self.id().ok()??,
            rule: setup.rule,
            size: setup.size,
            seats: self.seats().ok()?,
            outcome: self.outcome().ok()??,
            moves: self.moves.len(),
            thinking: ByColor::seen_by(setup.to_move, total(0), total(1)),
            is_assisted: !self.aids.is_empty(),
            is_plain: self.setup.is_none() && self.opening.is_none(),
        })
    }
}
