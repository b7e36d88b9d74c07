//! What a game wants to know from the engine.

use std::time::Duration;

use super::Table;
use crate::engine::{Analysis, Limits};
use crate::record::{PlayerName, Skill, TimeControl};
use crate::rules::gomoku::opening::Opening;
use crate::rules::{Color, Move, Position};

/// The longest that a hint takes, or a move that is bounded by nodes.
const MAX_THINKING_TIME: Duration = Duration::from_secs(1);
/// On a clock it plans for so many more moves.
const MOVES_TO_GO: u32 = 20;
const DRAW_NODES: u64 = 150_000;
/// The computer takes a draw when its chance is below the first, or late in a game, the second.
const DRAW_THRESHOLDS: (f64, f64) = (0.35, 0.58);
/// It is late once so many stones and moves are on the table, or half the board is covered.
const LATE_GAME_STONES: usize = 50;

/// The bytes of memory for each second of each thread, and the least and the most in all.
const MEMORY: (u64, u64, u64) = (5 << 20, 16 << 20, 512 << 20);

/// What Unlimited, and any other engine, may spend on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveBudget {
    pub time: Duration,
    pub threads: usize,
}

impl Default for MoveBudget {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            threads: 1,
        }
    }
}

impl MoveBudget {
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

/// Derived from the game's state. As long as it stays equal, the same answer is awaited.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EngineQuery {
    pub kind: QueryKind,
    pub position: Position,
    /// If the move is a step of this.
    pub opening: Option<Opening>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum QueryKind {
    Move(Skill),
    /// With the moves so far, in whose order other engines like to get the stones.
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

    /// The clock comes with the time that is left on it.
    pub(super) fn limits(
        &self,
        clock: Option<(TimeControl, Duration)>,
        budget: MoveBudget,
    ) -> Limits {
        let mut limits = match self.kind {
            QueryKind::Move(Skill::Unlimited) | QueryKind::EngineMove(..) => budget.limits(),
            QueryKind::Move(_) => Limits::move_time(MAX_THINKING_TIME),
            // A transposition table of another size would be a new one.
            QueryKind::Hint | QueryKind::Draw => Limits {
                tt_bytes: budget.limits().tt_bytes,
                ..Limits::move_time(MAX_THINKING_TIME)
            },
        };
        match (&self.kind, clock) {
            (QueryKind::Move(_) | QueryKind::EngineMove(..), Some((clock, left))) => {
                let share = left / MOVES_TO_GO + clock.increment / 2;
                limits.time = limits.time.min(Some(share.min(left / 2)));
            }
            (QueryKind::Draw, _) => limits.nodes = Some(DRAW_NODES),
            // Where stones slide there are few moves, and a hint can value them all.
            (QueryKind::Hint, _) if self.position.rule().is_watermelon() => {
                limits.multi_pv = usize::MAX
            }
            _ => {}
        }
        limits
    }
}

/// The computer's answer to a draw offer, given an analysis for the side to move.
pub(super) fn accepts_draw(table: &Table, computer: Color, analysis: &Analysis) -> bool {
    let stones = |color| table.start().stones(color).len();
    let progress = stones(Color::Black) + stones(Color::White) + table.plies();
    let half_the_board = table
        .start()
        .size()
        .map(|size| usize::from(size).pow(2) / 2);
    let is_late = progress
        >= half_the_board
            .unwrap_or(LATE_GAME_STONES)
            .min(LATE_GAME_STONES);
    let (early, late) = DRAW_THRESHOLDS;
    let chance = analysis.lines.first().map(|line| line.score.win_chance());
    let chance = chance.map(|chance| {
        if computer == table.to_move() {
            chance
        } else {
            1.0 - chance
        }
    });
    chance.is_some_and(|chance| chance < if is_late { late } else { early })
}
