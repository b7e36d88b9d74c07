//! The Gomoku engine. `docs/engine.md` explains it.
//!
//! Every skill stands on the same [`Board`], which knows for each free point what a stone there
//! would make: a [`pattern`] in each of its four lines, and the [`threat`] that they add up to.

mod board;
pub(crate) mod cells;
pub(crate) mod insight;
pub(crate) mod network;
mod novice;
pub(crate) mod pattern;
mod search;
mod solver;
mod style;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod urgent;
pub(crate) mod vector;
pub(crate) mod window;

use std::sync::Arc;

use fastrand::Rng;

use board::Board;
use cells::{Cell, Cells};
use network::Network;
use search::{Memory, Task};
pub(crate) use solver::{Proof, prove_by_fours, prove_for, solve};
use style::Style;
use tactics::{Danger, Situation};

use super::limits::Budget;
use super::{Analysis, Limits, Line, Score};
use crate::record::Skill;
use crate::rules::{Move, Rule, gomoku::Position};

/// The value at which the odds of winning are e to 1.
const SCALE: f64 = 200.0;
/// The search for a win by fours may use one in so many parts of the budget.
const FOURS_SHARE: u32 = 10;
/// What a search can fill of the memory with each node.
const BYTES_PER_NODE: u64 = 16;

/// What the engine keeps from move to move.
#[derive(Default)]
pub(super) struct Mind {
    memory: Memory,
    /// In place of the built-in ones.
    pub network: Option<Arc<Network>>,
}

impl Mind {
    pub fn forget(&mut self) {
        self.memory = Memory::default();
    }

    pub fn think(
        &mut self,
        position: &Position,
        skill: Option<Skill>,
        limits: &Limits,
        rng: &mut Rng,
    ) -> Analysis {
        let budget = Budget::new(limits);
        let mut board = Board::new(position);
        let Some((mut choices, mut is_complete)) = choices(&mut board, limits) else {
            return Analysis::of(Move::PASS);
        };
        let mut style = skill.map_or(Style::FULL_STRENGTH, Style::of);
        if let Some(skill @ (Skill::Novice | Skill::Beginner)) = skill {
            choices = match skill {
                Skill::Novice => novice::ranked(&mut board, rng),
                _ => urgent::ranked(&mut board, rng),
            };
            is_complete = false;
            choices.truncate(limits.lines);
        }

        // What a weaker skill has misjudged must not be remembered.
        let mut passing = Memory::default();
        let (memory, bytes) = match style == Style::FULL_STRENGTH {
            true => (&mut self.memory, limits.memory),
            false => (
                &mut passing,
                limits.memory.min((style.nodes * BYTES_PER_NODE) as usize),
            ),
        };
        memory.prepare(bytes);
        let network = self
            .network
            .clone()
            .unwrap_or_else(|| Network::built_in(position.rule()));
        let mut budget = budget.at_most(style.nodes);
        let win = (style.fours == Style::FULL_STRENGTH.fours && limits.barred.is_empty())
            .then(|| win_by_fours(&mut board, &mut budget, limits))
            .flatten();
        if let Some(Line {
            score: Score::Win(plies),
            ..
        }) = win.as_ref().filter(|_| limits.lines == 1)
        {
            // All that is left to find is a quicker win.
            style.depth = style.depth.min(u32::from(*plies) / 2).min(6);
        }
        let task = Task {
            board: &board,
            choices: &choices,
            is_complete,
            network: &network,
            memory,
            style,
            limits,
            seed: rng.u64(..),
        };
        let mut analysis = task.run(budget);
        if let Some(win) = win.filter(|win| win.score.value() >= analysis.lines[0].score.value()) {
            analysis.lines.retain(|line| line.moves[0] != win.moves[0]);
            analysis.lines.insert(0, win);
            analysis.lines.truncate(limits.lines);
        }
        analysis
    }
}

/// The moves worth searching, and whether no other can be better. `None` if black must pass.
fn choices(board: &mut Board, limits: &Limits) -> Option<(Vec<Cell>, bool)> {
    let forced = match board.situation() {
        Situation::Won(cell, ..=3) | Situation::MustBlock(cell) => Cells::from_iter([cell]),
        Situation::Lost => board.last_stand(Danger::Five).into_iter().collect(),
        Situation::Won(..) | Situation::Open(Danger::None) => Cells::default(),
        Situation::Open(danger) => board
            .defences(danger)
            .iter()
            .chain(board.last_stand(danger))
            .collect(),
    };
    let near = board.near(3, 4);
    let first = match limits.lines {
        1 => (forced, true),
        _ if board.path().is_empty() => (near.surroundings(1, 1, &board.free()), false),
        _ => (forced | near, !forced.is_empty()),
    };
    let tiers = [first, (near, false), (board.free(), true)];
    let mut among = |(cells, is_complete): (Cells, bool), barred: &[Move]| {
        let is_open = |&cell: &Cell| !barred.contains(&cell.into()) && board.allows(cell);
        let cells: Vec<_> = cells.iter().filter(is_open).collect();
        (!cells.is_empty()).then_some((cells, is_complete && barred.is_empty()))
    };
    let unbarred = tiers
        .into_iter()
        .find_map(|tier| among(tier, &limits.barred));
    unbarred.or_else(|| among(tiers[2], &[]))
}

/// Works out the tables that the first search under this rule would have to.
pub(crate) fn warm_up(rule: Rule) {
    pattern::Patterns::of(rule);
    Network::built_in(rule);
}

/// The winning chance that a value of the search stands for.
pub(crate) fn chance_of_value(value: i64) -> f64 {
    Score::from_value(value.clamp(-10_000, 10_000) as i32, SCALE).win_chance()
}

/// Whether a search would ask the network about this position.
pub(crate) fn is_quiet(position: &Position) -> bool {
    matches!(Board::new(position).situation(), Situation::Open(danger) if danger != Danger::Five)
}

fn win_by_fours(board: &mut Board, budget: &mut Budget, limits: &Limits) -> Option<Line> {
    // What it remembers comes on top of the memory, and must stay a small part of that.
    let mut share = budget
        .share(FOURS_SHARE)
        .at_most(limits.memory as u64 / 256);
    let proof = solver::prove(board, &mut share);
    budget.nodes += share.nodes;
    let Proof::Win(line) = proof else { return None };
    Some(Line {
        score: Score::Win(line.len() as u16),
        moves: moves(&line),
    })
}

fn moves(cells: &[Cell]) -> Vec<Move> {
    cells.iter().map(|&cell| cell.into()).collect()
}
