//! The result of a search, and the values that searches use.

use crate::record::{Score, ScoredLine};
use crate::rules::Move;

/// A win in `n` plies has the value `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Values from this up are proved wins.
pub(super) const PROVED_WIN: i32 = WIN - 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SearchResult {
    /// Best first. Empty only if the game is over.
    pub lines: Vec<ScoredLine>,
    pub depth: u32,
    pub nodes: u64,
}

impl SearchResult {
    /// An analysis that holds only a move, with an even score.
    pub fn from_move(mv: Move) -> Self {
        Self {
            lines: vec![ScoredLine {
                moves: vec![mv],
                score: Score::Chance(0.5),
            }],
            ..Self::default()
        }
    }

    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }
}

impl Score {
    /// `scale` is the value at which the odds are e to 1.
    pub(super) fn from_value(value: i32, scale: f64) -> Self {
        match value {
            PROVED_WIN.. => Self::Win((WIN - value) as u16),
            _ if value <= -PROVED_WIN => Self::Loss((WIN + value) as u16),
            _ => {
                let chance = 1.0 / (1.0 + (-f64::from(value) / scale).exp());
                // 0% and 100% are reserved for proved results.
                Self::Chance(chance.clamp(0.01, 0.99))
            }
        }
    }

    /// The better score is the greater.
    pub(crate) fn compare(self, other: Self) -> std::cmp::Ordering {
        let by_chance = self.win_chance().total_cmp(&other.win_chance());
        by_chance.then(
            self.proved_value_or_zero()
                .cmp(&other.proved_value_or_zero()),
        )
    }

    /// Orders exact scores: quick wins, slow wins, draws, slow losses, quick losses.
    pub(crate) fn proved_value_or_zero(self) -> i32 {
        match self {
            Self::Win(plies) => WIN - i32::from(plies),
            Self::Loss(plies) => i32::from(plies) - WIN,
            Self::Draw | Self::Chance(_) => 0,
        }
    }
}

/// A number from `-amplitude` to `amplitude` that depends only on the hash and the seed. Added to
/// evaluations, it makes games vary and weaker skills err.
pub(super) fn eval_noise(hash: u64, seed: u64, amplitude: i32) -> i32 {
    let mixed = (hash ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((mixed * (2 * amplitude as u64 + 1)) >> 32) as i32 - amplitude
}
