//! The selective alpha-beta search. This file visits one position; [`moves`] tries its moves,
//! [`selection`] decides what is worth the time, and [`root`] deepens step by step.

mod memory;
mod moves;
mod root;
mod selection;
mod tuning;
mod value;

pub(super) use memory::Memory;
use memory::{Bound, Entry};
use moves::Moves;
pub(super) use root::Task;
use value::{DECIDED, recounted};

use super::network::Sight;
use super::solver::{play_out, quick_win};
use super::style::Style;
use super::tactics::{Danger, Situation};
use super::threat::Threat;
use super::{Board, Cell};
use crate::engine::analysis::WIN;
use crate::engine::limits::Budget;

/// One thread's search.
struct Search<'a> {
    board: Board,
    sight: Sight<'a>,
    moves: Moves,
    budget: Budget,
    memory: &'a Memory,
    style: Style,
    seed: u64,
}

/// What is asked about a position.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: i32,
    alpha: i32,
    beta: i32,
    /// Whether the first move is expected to reach beta.
    expects_cut: bool,
}

impl Node {
    fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The narrower question whether a move beats alpha.
    fn scout(self) -> Self {
        Self {
            beta: self.alpha + 1,
            ..self
        }
    }

    fn shallower(self, by: i32) -> Self {
        Self {
            depth: self.depth - by,
            ..self
        }
    }

    fn bound(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::AtLeast,
            _ if value <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

impl Search<'_> {
    /// The value of a move that is no five, with the depth that is left after it. It means nothing
    /// once the budget is spent.
    #[inline]
    fn try_move(&mut self, cell: Cell, node: Node) -> i32 {
        self.memory.prefetch(self.board.hash_after(cell));
        self.board.place(cell);
        let value = -self.search(Node {
            depth: node.depth,
            ply: node.ply + 1,
            alpha: -node.beta,
            beta: -node.alpha,
            expects_cut: !node.expects_cut && !node.is_main_line(),
        });
        self.take_back();
        value
    }

    fn take_back(&mut self) {
        self.board.take_back();
        self.sight.follow_back(&self.board);
    }

    fn search(&mut self, node: Node) -> i32 {
        if self.budget.runs_out() {
            return 0;
        }
        let danger = match self.board.situation() {
            Situation::Won(_, plies) => return WIN - node.ply - plies,
            Situation::Lost => return node.ply + 2 - WIN,
            Situation::MustBlock(cell) => return self.try_move(cell, node),
            Situation::Open(_) if self.board.free_count() == 0 => return 0,
            Situation::Open(danger) => danger,
        };
        let quickest_win = WIN - node.ply - 3;
        if node.alpha >= quickest_win {
            return quickest_win;
        }

        let known = self.recall(node);
        if let Some(entry) = known.filter(|&entry| selection::settles(entry, node)) {
            return entry.value;
        }
        let glance = known.map_or_else(|| self.glance(), |entry| entry.glance);
        let estimate = selection::estimate(glance, known);
        if danger != Danger::Five {
            if node.depth <= 0 || selection::is_despondent(estimate, node) {
                return self.leaf(node, glance, known);
            } else if selection::is_comfortable(estimate, danger, node) {
                return estimate;
            }
        }

        let favourite = known.and_then(|entry| entry.best);
        let node = node.shallower(selection::doubt_of_the_unknown(favourite, node));
        let extension = known.map_or(0, |entry| self.singular_extension(entry, danger, node));
        let (value, best) =
            self.try_moves(node, danger, favourite.map(|cell| (cell, extension)), None);
        let (best, bound) = (best.or(favourite), node.bound(value));
        self.remember(
            node,
            Entry {
                best,
                value,
                glance,
                depth: node.depth,
                bound,
            },
        );
        value
    }

    /// Here the side to move wins by fours, or else has what it seems to have.
    fn leaf(&mut self, node: Node, glance: i32, known: Option<Entry>) -> i32 {
        if known.is_some() {
            return selection::estimate(glance, known);
        }
        let win = quick_win(&mut self.board, &mut self.budget, self.style.fours);
        let (best, value, bound) = match win {
            Some((four, plies)) => (Some(four), WIN - node.ply - plies, Bound::AtLeast),
            None => (None, glance, Bound::Exact),
        };
        self.remember(
            node,
            Entry {
                best,
                value,
                glance,
                depth: 0,
                bound,
            },
        );
        value
    }

    fn glance(&mut self) -> i32 {
        let noise = self.style.noise(self.board.hash(), self.seed);
        (self.sight.value(&self.board) + noise).clamp(-DECIDED / 2, DECIDED / 2)
    }

    fn recall(&self, node: Node) -> Option<Entry> {
        let entry = self.memory.recall(self.board.hash())?;
        Some(Entry {
            best: entry.best.filter(|&cell| self.board.is_free(cell)),
            value: recounted(entry.value, node.ply),
            ..entry
        })
    }

    fn remember(&self, node: Node, entry: Entry) {
        if !self.budget.is_spent() {
            let value = recounted(entry.value, -node.ply);
            self.memory
                .store(self.board.hash(), Entry { value, ..entry });
        }
    }

    /// `cell`, and the play that the search expects after it.
    fn line(&mut self, cell: Cell, is_proved: bool) -> Vec<Cell> {
        if self.board.threat(cell, self.board.to_move()) == Threat::Five {
            return vec![cell];
        }
        self.board.place(cell);
        let known = match self.board.situation() {
            Situation::MustBlock(block) => Some(block),
            Situation::Open(_) => self
                .memory
                .recall(self.board.hash())
                .and_then(|entry| entry.best),
            Situation::Won(..) | Situation::Lost => None,
        };
        let rest = match known.filter(|&next| self.board.is_free(next) && self.board.allows(next)) {
            Some(next) => self.line(next, is_proved),
            None if is_proved => play_out(&mut self.board, self.style.fours),
            None => Vec::new(),
        };
        self.board.take_back();
        [vec![cell], rest].concat()
    }
}
