//! The summary of a finished game for the statistics, read without replaying its moves.

use std::time::Duration;

use serde::de::IgnoredAny;

use super::{GameFile, from_millis};
use crate::record::{GameId, Seat};
use crate::rules::{ByColor, Outcome, Rule};

/// A game whose moves were counted but not read.
pub(crate) type GameFileWithoutMoves = GameFile<IgnoredAny>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameSummary {
    pub id: GameId,
    pub rule: Rule,
    pub size: Option<u8>,
    pub seats: ByColor<Seat>,
    pub outcome: Outcome,
    pub moves: usize,
    pub thinking_time: ByColor<Duration>,
    pub is_assisted: bool,
    /// Whether the game began at the normal start, with no opening rule.
    pub has_normal_start: bool,
}

impl GameFileWithoutMoves {
    /// `None` unless the game is finished and has an id.
    pub fn summary(&self) -> Option<GameSummary> {
        let setup = self.setup().ok()?;
        let total = |first_ply| {
            let times = self.times_ms.iter().take(self.moves.len()).skip(first_ply);
            times.step_by(2).map(|&ms| from_millis(ms)).sum()
        };
        Some(GameSummary {
            id: self.id().ok()??,
            rule: setup.rule,
            size: setup.size,
            seats: self.seats().ok()?,
            outcome: self.outcome().ok()??,
            moves: self.moves.len(),
            thinking_time: ByColor::from_own_and_other(setup.to_move, total(0), total(1)),
            is_assisted: !self.aids.is_empty(),
            has_normal_start: self.setup.is_none() && self.opening.is_none(),
        })
    }
}
