//! The alpha-beta search below the root.
//!
//! A value beyond [`PROVED`] is always a proof: where moves were left out that might have held, a
//! loss is reported as merely [`HOPELESS`].

use super::memory::{Bound, Entry, Memory};
use super::threat::Threat;
use super::{Board, Cell, fours};
use crate::engine::analysis::{PROVED, WIN, noise};
use crate::engine::limits::Budget;

/// Depth is counted in parts of a ply, since forced play costs less.
pub(super) const PLY: i32 = 4;
/// The depth that an answer to an open three costs. The block of a four is free.
const DEFENCE: i32 = 2;
const HOPELESS: i32 = PROVED - 1_000;
/// The longest win by fours that is looked for at a leaf.
const LEAF_FOURS: u16 = 15;
/// In sixteenths: the side to move gets to use its chances first.
const INITIATIVE: i32 = 19;
/// Of the quiet moves, the first few and so many more for each ply of depth are tried.
const BREADTH: (usize, usize) = (6, 3);
/// From this move on, a move is first searched less deeply.
const LATE: usize = 3;
/// A position this far above beta for each ply of depth, up to [`COMFORT_DEPTH`], is not searched.
const COMFORT: i32 = 140;
const COMFORT_DEPTH: i32 = 3 * PLY;

/// What sets the searching skills apart.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub depth: u32,
    pub nodes: u64,
    /// Whether it looks for wins by continuous fours beyond its depth.
    pub sees_fours: bool,
    pub noise: i32,
}

pub(super) struct Search<'a> {
    pub board: Board,
    pub budget: Budget,
    pub memory: &'a Memory,
    pub style: Style,
    pub seed: u64,
    /// The moves of every node on the current path, each with its promise.
    pub moves: Vec<(i32, Cell)>,
}

/// What the threats on the board leave the side to move.
enum Situation {
    Decided(i32),
    MustBlock(Cell),
    /// A four that can be met in several ways.
    MustParry,
    MustDefend,
    Free,
}

fn situation(board: &mut Board, ply: i32) -> Situation {
    let (mover, other) = (board.to_move(), !board.to_move());
    if board.count(mover, Threat::Five) > 0 {
        Situation::Decided(WIN - ply - 1)
    } else if board.count(other, Threat::Five) > 0 {
        let mut parries = board.parries();
        match (parries.next(), parries.next()) {
            (None, _) => Situation::Decided(ply + 2 - WIN),
            (Some(only), None) => Situation::MustBlock(only),
            _ => Situation::MustParry,
        }
    } else if board.open_four().is_some() {
        Situation::Decided(WIN - ply - 3)
    } else if board.is_threatened() {
        Situation::MustDefend
    } else if board.is_dead() {
        Situation::Decided(0)
    } else {
        Situation::Free
    }
}

fn evaluate(board: &Board) -> i32 {
    let (own, other) = (board.value(board.to_move()), board.value(!board.to_move()));
    // The initiative is worth a share of the threats, not of the open space that both sides have.
    let space = (4 * board.free_count() as i32).min(own);
    (own - other + (own - space) * (INITIATIVE - 16) / 16).clamp(-HOPELESS, HOPELESS)
}

/// The value of a move by the look of the board after it.
pub(super) fn glance(board: &mut Board, cell: Cell) -> i32 {
    if board.worth(cell, board.to_move()).threat == Threat::Five {
        return WIN - 1;
    }
    board.place(cell);
    let value = match situation(board, 1) {
        Situation::Decided(value) => value,
        _ => evaluate(board),
    };
    board.take_back(cell);
    -value
}

impl Search<'_> {
    /// The value of playing `cell`, which must not make a five. It means nothing once the budget
    /// is spent.
    pub fn try_move(&mut self, cell: Cell, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.board.place(cell);
        let value = -self.search(depth, ply + 1, -beta, -alpha);
        self.board.take_back(cell);
        value
    }

    /// Like [`Self::try_move`] for a move that is not expected to beat `alpha`: it first has to
    /// pass a cheaper test, and the later in the list it comes, the shallower that is.
    pub fn try_late_move(
        &mut self,
        (number, cell): (usize, Cell),
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let reduction = (number / LATE + 1).ilog2() as i32 * depth.clamp(0, 6 * PLY) / 6;
        let mut value = self.try_move(cell, depth - reduction, ply, alpha, alpha + 1);
        if value > alpha && reduction > 0 {
            value = self.try_move(cell, depth, ply, alpha, alpha + 1);
        }
        if value > alpha && value < beta {
            value = self.try_move(cell, depth, ply, alpha, beta);
        }
        value
    }

    fn search(&mut self, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        if self.budget.runs_out() {
            return 0;
        }
        let defending = match situation(&mut self.board, ply) {
            Situation::Decided(value) => return value,
            Situation::MustBlock(cell) => return self.try_move(cell, depth, ply, alpha, beta),
            Situation::MustParry | Situation::MustDefend => true,
            Situation::Free => false,
        };
        let known = self.memory.recall(self.board.hash());
        if let Some(value) = known.and_then(|entry| settles(entry, depth, ply, alpha, beta)) {
            return value;
        }
        // A leaf with an open three on the board would be judged too soon.
        if depth <= if defending { -PLY } else { 0 } {
            return self.leaf(ply, beta);
        }
        if let Some(value) = self.comfortable(depth, alpha, beta).filter(|_| !defending) {
            return value;
        }

        let first = self.moves.len();
        self.list_moves(defending, depth, known.map(|entry| entry.best));
        let depth_left = depth - if defending { DEFENCE } else { PLY };
        let best = self.best_of_moves(first, depth_left, ply, alpha, beta);
        self.moves.truncate(first);

        // Under the other rules a threat may have answers that were not listed.
        let floor = if defending && self.board.is_plain() {
            -WIN
        } else {
            -HOPELESS
        };
        let Some((value, best)) = best else {
            // Nothing stops the open four, or else every move would be a foul.
            return if defending {
                floor.max(ply + 4 - WIN)
            } else {
                self.judge()
            };
        };
        let value = value.max(floor);
        self.remember(best, value, depth, ply, (alpha, beta));
        value
    }

    fn best_of_moves(
        &mut self,
        first: usize,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Cell)> {
        let mut best = None;
        for number in 0..self.moves.len() - first {
            let (_, cell) = self.moves[first + number];
            let value = match number {
                0 => self.try_move(cell, depth, ply, alpha, beta),
                _ => self.try_late_move((number, cell), depth, ply, (alpha, beta)),
            };
            if best.is_none_or(|(known, _)| value > known) {
                best = Some((value, cell));
            }
            alpha = alpha.max(value);
            if alpha >= beta || self.budget.is_spent() {
                break;
            }
        }
        best
    }

    /// Appends the moves worth trying, most promising first.
    fn list_moves(&mut self, defending: bool, depth: i32, favourite: Option<Cell>) {
        let (board, mover) = (&self.board, self.board.to_move());
        let (cells, breadth) = if board.count(!mover, Threat::Five) > 0 {
            (board.parries().collect(), usize::MAX)
        } else if defending {
            let fours = board.points(mover, Threat::Four) | board.points(mover, Threat::OpenFour);
            (board.defences(Threat::OpenFour) | fours, usize::MAX)
        } else {
            (
                board.near(2),
                BREADTH.0 + BREADTH.1 * depth as usize / PLY as usize,
            )
        };
        let promise = |cell| {
            let (own, other) = (board.worth(cell, mover), board.worth(cell, !mover));
            let favoured = i32::from(Some(cell) == favourite) << 20;
            (
                -(favoured + 3 * i32::from(own.value) + 2 * i32::from(other.value)),
                cell,
            )
        };
        let first = self.moves.len();
        self.moves.extend(cells.iter().map(promise));
        if self.moves.len() - first > breadth {
            self.moves[first..].select_nth_unstable_by_key(breadth, |&(order, _)| order);
            self.moves.truncate(first + breadth);
        }
        self.moves
            .extract_if(first.., |&mut (_, cell)| !board.allows(cell))
            .for_each(drop);
        self.moves[first..].sort_unstable_by_key(|&(order, _)| order);
    }

    fn leaf(&mut self, ply: i32, beta: i32) -> i32 {
        let value = self.judge();
        let has_four = self.board.count(self.board.to_move(), Threat::Four) > 0;
        if value >= beta || !has_four || !self.style.sees_fours {
            return value;
        }
        let win = fours::quick_win(&mut self.board, &mut self.budget, LEAF_FOURS);
        win.map_or(value, |plies| WIN - ply - plies as i32)
    }

    fn judge(&self) -> i32 {
        evaluate(&self.board) + noise(self.board.hash(), self.seed, self.style.noise)
    }

    /// The evaluation, if it is so far above `beta` that a shallow search would hardly change that.
    fn comfortable(&self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let applies = depth <= COMFORT_DEPTH && beta == alpha + 1 && beta.abs() < HOPELESS;
        let value = self.judge() - COMFORT * depth / PLY;
        (applies && value >= beta).then_some(value)
    }

    fn remember(&self, best: Cell, value: i32, depth: i32, ply: i32, (alpha, beta): (i32, i32)) {
        if self.budget.is_spent() {
            return;
        }
        let entry = Entry {
            best,
            value: recounted(value, -ply) as i16,
            depth: depth as i16,
            bound: match value {
                _ if value >= beta => Bound::AtLeast,
                _ if value <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            },
        };
        self.memory.store(self.board.hash(), entry);
    }

    /// `first`, and the play that the search expects after it.
    pub fn line(&mut self, first: Cell) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) =
            next.filter(|&cell| self.board.is_free(cell) && self.board.allows(cell))
        {
            let (mover, board) = (self.board.to_move(), &mut self.board);
            let wins = board.worth(cell, mover).threat == Threat::Five;
            board.place(cell);
            line.push(cell);
            let forced = [
                (!mover, Threat::Five),
                (mover, Threat::Five),
                (!mover, Threat::OpenFour),
            ];
            let forced = forced
                .into_iter()
                .find_map(|(side, threat)| board.find(side, threat));
            let expected = || self.memory.recall(board.hash()).map(|entry| entry.best);
            next = forced.or_else(expected).filter(|_| !wins);
        }
        line.iter()
            .rev()
            .for_each(|&cell| self.board.take_back(cell));
        line
    }
}

/// The value of a position, if what is remembered of it makes a search needless.
fn settles(entry: Entry, depth: i32, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
    let value = recounted(entry.value.into(), ply);
    let bounds = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => value >= beta,
        Bound::AtMost => value <= alpha,
    };
    (bounds && i32::from(entry.depth) >= depth).then_some(value)
}

/// A value as seen from so many plies earlier: wins and losses are that much further away.
fn recounted(value: i32, plies: i32) -> i32 {
    if value.abs() >= PROVED {
        value - value.signum() * plies
    } else {
        value
    }
}
