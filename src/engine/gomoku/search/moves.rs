//! Trying the moves of one position, most promising first.

use super::selection::{self, Rank};
use super::tuning::{PLY, TUNING};
use super::value::{doubted, is_decided};
use super::{Node, Search};
use crate::engine::analysis::WIN;
use crate::engine::gomoku::cells::{CELLS, Cell};
use crate::engine::gomoku::tactics::Danger;
use crate::engine::gomoku::vector::widely;
use crate::rules::{ByColor, Color};

/// No ordinary search lists more moves along one path.
const ROOM: usize = 1 << 15;

pub(super) struct Moves {
    /// The moves of every position on the current path, each with its promise in the high bits.
    listed: Vec<i32>,
    /// How each point has fared lately, in the units of a promise.
    history: Box<[ByColor<i16>; CELLS]>,
}

impl Moves {
    pub fn new() -> Self {
        Self {
            listed: Vec::with_capacity(ROOM),
            history: Box::new([ByColor::default(); CELLS]),
        }
    }

    /// The best of those listed from `first` on that is worse than `last`. Most positions try too
    /// few moves for sorting to pay.
    fn next(&self, first: usize, last: i32) -> Option<i32> {
        let next = widely(
            #[inline(always)]
            |_| {
                let worse = self.listed[first..]
                    .iter()
                    .map(|&mv| if mv < last { mv } else { i32::MIN });
                worse.fold(i32::MIN, i32::max)
            },
        );
        (next > i32::MIN).then_some(next)
    }

    /// Moves a point's record towards the best or the worst, by a share that grows with the depth.
    fn note(&mut self, (cell, color): (Cell, Color), is_good: bool, depth: i32) {
        let record = &mut self.history[cell.index()][color];
        let goal = if is_good {
            TUNING.history
        } else {
            -TUNING.history
        };
        *record += ((goal - i32::from(*record)) * depth.clamp(0, 8 * PLY) / (32 * PLY)) as i16;
    }
}

fn unpack(listed: i32) -> (Cell, i32) {
    (Cell(listed as u16 % CELLS as u16), listed >> CELLS.ilog2())
}

/// The best of the moves tried so far.
struct Leader {
    value: i32,
    cell: Option<Cell>,
    tried: i32,
}

impl Search<'_> {
    /// The value of the position, and the move that beat alpha or lost most slowly. The favourite
    /// goes first, with so much more depth, and before any move is listed.
    pub(super) fn try_moves(
        &mut self,
        mut node: Node,
        danger: Danger,
        favourite: Option<(Cell, i32)>,
        barred: Option<Cell>,
    ) -> (i32, Option<Cell>) {
        let doom = danger.plies().map_or(-WIN, |plies| node.ply + plies - WIN);
        let mut leader = Leader {
            value: doom,
            cell: None,
            tried: 0,
        };
        if let Some((cell, extension)) = favourite {
            let deeper = node.shallower(self.cost(cell, danger) - extension);
            let value = self.try_move(
                cell,
                Node {
                    depth: deeper.depth.min(node.depth),
                    ..deeper
                },
            );
            if self.take_note(cell, value, &mut leader, &mut node) {
                return (leader.value, leader.cell);
            }
        }

        let skipped = barred.or(favourite.map(|(cell, _)| cell));
        let first = self.list_moves(danger);
        let (mut last, mut top) = (i32::MAX, None);
        while let Some(listed) = self.moves.next(first, last) {
            last = listed;
            let (cell, promise) = unpack(listed);
            if !self.board.allows(cell) {
                continue;
            }
            let rank = Rank {
                number: leader.tried,
                gap: *top.get_or_insert(promise) - promise,
            };
            if Some(cell) == skipped {
                continue;
            } else if leader.tried > 0 && selection::is_too_late(rank, leader.value, danger, node) {
                break;
            }
            let value = self.try_ranked(cell, rank, danger, node);
            if self.take_note(cell, value, &mut leader, &mut node) {
                break;
            }
        }
        self.moves.listed.truncate(first);
        match (danger, leader.tried) {
            (Danger::None, 0) => (if barred.is_some() { node.alpha } else { 0 }, None),
            (Danger::None, _) => (doubted(leader.value), leader.cell),
            _ => (leader.value, leader.cell),
        }
    }

    /// A move after the first must pass a cheap test before it is searched in full.
    pub(super) fn try_ranked(&mut self, cell: Cell, rank: Rank, danger: Danger, node: Node) -> i32 {
        let full = node.shallower(self.cost(cell, danger));
        if rank.number == 0 {
            return self.try_move(cell, full);
        }
        let reduction = selection::reduction(rank, full);
        let test = Node {
            expects_cut: false,
            ..full.scout()
        };
        let mut value = self.try_move(cell, test.shallower(reduction));
        if value > node.alpha && reduction > 0 {
            value = self.try_move(cell, full.scout());
        }
        if value > node.alpha && value < node.beta {
            value = self.try_move(cell, full);
        }
        value
    }

    fn cost(&self, cell: Cell, danger: Danger) -> i32 {
        selection::cost(self.board.threat(cell, self.board.to_move()), danger)
    }

    /// Counts a move's value in, and says whether that ends the search of this position.
    fn take_note(&mut self, cell: Cell, value: i32, leader: &mut Leader, node: &mut Node) -> bool {
        if value > node.alpha || (value > leader.value && is_decided(value)) {
            leader.cell = Some(cell);
        }
        leader.value = leader.value.max(value);
        leader.tried += 1;
        self.moves
            .note((cell, self.board.to_move()), value > node.alpha, node.depth);
        let is_cut = value >= node.beta;
        node.alpha = node.alpha.max(value.min(node.beta - 1));
        is_cut || self.budget.is_spent()
    }

    /// Appends the moves that are worth a thought, and returns where they begin.
    fn list_moves(&mut self, danger: Danger) -> usize {
        let (board, Moves { listed, history }) = (&self.board, &mut self.moves);
        let (first, mover) = (listed.len(), board.to_move());
        self.sight.rank(
            board,
            #[inline(always)]
            || {
                if danger == Danger::None {
                    board.near(2, 3)
                } else {
                    board.defences(danger)
                }
            },
            #[inline(always)]
            |cell, promise| {
                let promise = promise + i32::from(history[cell.index()][mover]);
                listed.push(promise << CELLS.ilog2() | i32::from(cell.0));
            },
        );
        first
    }
}
