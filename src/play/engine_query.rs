//! What a game wants to know from the engine.

use std::time::Duration;

use super::Table;
use crate::engine::{Limits, SearchResult};
use crate::record::{PlayerName, Skill};
use crate::rules::gomoku::opening::Opening;
use crate::rules::{ByColor, Color, Move, Position};

/// The time limit for a hint, and for a move at a skill that has a node limit.
const MAX_THINKING_TIME: Duration = Duration::from_secs(1);
const DRAW_NODES: u64 = 150_000;
/// The win chances below which the computer accepts a draw, early and late in a game.
const DRAW_THRESHOLDS: (f64, f64) = (0.35, 0.58);
/// The computer declines a draw until the setup stones and moves number this many.
const MIN_DRAW_STONES: usize = 10;
/// A game is late once its setup stones and moves number this many, or cover half the board.
const LATE_GAME_STONES: usize = 50;

/// Transposition-table bytes: per second and thread, the minimum, and the maximum.
const MEMORY: (u64, u64, u64) = (5 << 20, 16 << 20, 512 << 20);

/// What the Unlimited skill and external engines may spend on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EngineMoveBudget {
    pub time: Duration,
    pub threads: usize,
}

impl Default for EngineMoveBudget {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            threads: 1,
        }
    }
}

impl EngineMoveBudget {
    fn limits(self) -> Limits {
        let memory =
            (self.time.as_secs() * self.threads as u64 * MEMORY.0).clamp(MEMORY.1, MEMORY.2);
        Limits {
            threads: self.threads,
            tt_bytes: memory as usize,
            ..Limits::move_time(self.time)
        }
    }
}

/// What the engine is asked. It is derived from the game, so a search is valid while it is equal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EngineQuery {
    pub kind: QueryKind,
    pub position: Position,
    /// The opening in progress, if the answer is to be a step of it.
    pub opening: Option<Opening>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum QueryKind {
    Move(Skill),
    /// A move by an external engine, which expects the stones in the order of these moves.
    EngineMove(PlayerName, Vec<Move>),
    Hint,
    /// The computer has been offered a draw.
    Draw,
}

impl EngineQuery {
    pub fn skill(&self) -> Option<Skill> {
        match self.kind {
            QueryKind::Move(skill) => Some(skill),
            QueryKind::EngineMove(..) | QueryKind::Hint | QueryKind::Draw => None,
        }
    }

    pub(super) fn limits(&self, budget: EngineMoveBudget) -> Limits {
        let quick = Limits::move_time(MAX_THINKING_TIME);
        let mut limits = match self.kind {
            QueryKind::Move(Skill::Unlimited) | QueryKind::EngineMove(..) => {
                return budget.limits();
            }
            QueryKind::Move(_) => return quick,
            QueryKind::Hint | QueryKind::Draw => quick,
        };
        // Changing the size would discard the transposition table.
        limits.tt_bytes = budget.limits().tt_bytes;
        if self.kind == QueryKind::Draw {
            limits.nodes = Some(DRAW_NODES);
        } else if self.position.rule().is_watermelon() {
            // It has so few moves that a hint can score them all.
            limits.multi_pv = usize::MAX;
        }
        limits
    }
}

/// The computer's answer to a draw offer, given an analysis for the side to move.
pub(super) fn accepts_draw(table: &Table, computer: Color, analysis: &SearchResult) -> bool {
    let stones = |color| table.start().stones(color).len();
    let progress = stones(Color::Black) + stones(Color::White) + table.plies();
    let size = table.start().size().map(usize::from);
    let is_late = progress >= LATE_GAME_STONES || size.is_some_and(|n| progress >= n * n / 2);
    let (early, late) = DRAW_THRESHOLDS;
    progress >= MIN_DRAW_STONES
        && analysis.lines.first().is_some_and(|line| {
            let chance = line.score.win_chance();
            let chances = ByColor::from_own_and_other(table.to_move(), chance, 1.0 - chance);
            chances[computer] < if is_late { late } else { early }
        })
}
