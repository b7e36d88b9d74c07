//! The Gomoku engine.
//!
//! Every skill stands on the same [`Board`], which knows for each free point what a stone there
//! would make: a [`pattern`] in each of its four lines, and the [`threat`] that they add up to.

mod board;
mod cells;
mod fours;
mod memory;
mod novice;
mod pattern;
mod root;
mod search;
#[cfg(test)]
mod tests;
mod threat;
mod urgent;

use fastrand::Rng;

use board::Board;
use cells::Cell;
pub(crate) use fours::{Proof, prove_by_fours};
use search::Style;

use super::{Analysis, Limits, Line, Score};
use crate::record::Skill;
use crate::rules::{Move, gomoku::Position};

/// The evaluation at which the odds of winning are e to 1.
const SCALE: f64 = 400.0;

const INTERMEDIATE: Style = Style {
    depth: 4,
    nodes: 20_000,
    sees_fours: false,
    noise: 30,
};
/// Bounded by nodes, so that it plays equally well on any machine that is quick enough.
const EXPERT: Style = Style {
    nodes: 600_000,
    noise: 8,
    ..FULL_STRENGTH
};
const FULL_STRENGTH: Style = Style {
    depth: 60,
    nodes: u64::MAX,
    sees_fours: true,
    noise: 0,
};

pub(super) fn think(
    position: &Position,
    skill: Option<Skill>,
    limits: &Limits,
    rng: &mut Rng,
) -> Analysis {
    let board = Board::new(position);
    if !board.free().iter().any(|cell| board.allows(cell)) {
        let pass = Line {
            moves: vec![Move::PASS],
            score: Score::Chance(0.5),
        };
        return Analysis {
            lines: vec![pass],
            ..Analysis::default()
        };
    }
    let style = match skill {
        Some(Skill::Novice) => return glance(vec![novice::choose(&board, rng)], board, limits),
        Some(Skill::Beginner) => return glance(urgent::ranked(&board, rng), board, limits),
        Some(Skill::Intermediate) => INTERMEDIATE,
        Some(Skill::Expert | Skill::Unlimited) => EXPERT,
        None => FULL_STRENGTH,
    };
    root::analyze(board, style, limits, rng)
}

/// The first of `moves`, each judged by the look of the board after it.
fn glance(moves: Vec<Cell>, mut board: Board, limits: &Limits) -> Analysis {
    let nodes = moves.len() as u64;
    let line = |cell: Cell| Line {
        moves: vec![cell.into()],
        score: Score::from_value(search::glance(&mut board, cell), SCALE),
    };
    Analysis {
        lines: moves.into_iter().take(limits.lines).map(line).collect(),
        depth: 1,
        nodes,
    }
}

fn moves(cells: &[Cell]) -> Vec<Move> {
    cells.iter().map(|&cell| cell.into()).collect()
}
