//! Wins by continuous fours (VCF): every attacking move makes a four, so every reply is forced.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::engine::Limits;
use crate::engine::gomoku::cells::Cells;
use crate::engine::gomoku::tactics::{Danger, Situation};
use crate::engine::gomoku::{Board, Cell, moves};
use crate::engine::limits::Budget;
use crate::rules::{Move, gomoku::Position};

/// Longer than any game.
const ANY_LENGTH: u16 = 1_000;
/// Bounds the memory of one proof to some 100 MB.
const MOST_REFUTED: usize = 3_500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof<M = Move> {
    /// Both sides' moves, the five included. The shortest win, unless the limits cut that short.
    Win(Vec<M>),
    /// There is no win by fours.
    None,
    Unknown,
}

/// Whether the side to move wins by fours.
pub(crate) fn prove_by_fours(position: &Position, limits: &Limits) -> Proof {
    match prove(&mut Board::new(position), &mut Budget::new(limits)) {
        Proof::Win(line) => Proof::Win(moves(&line)),
        Proof::None => Proof::None,
        Proof::Unknown => Proof::Unknown,
    }
}

pub(in crate::engine::gomoku) fn prove(board: &mut Board, budget: &mut Budget) -> Proof<Cell> {
    let mut attack = Attack {
        board,
        budget,
        refuted: HashMap::default(),
    };
    let mut shortest: Option<Vec<Cell>> = None;
    while let Some(line) = attack.win(
        shortest
            .as_ref()
            .map_or(ANY_LENGTH, |line| line.len() as u16 - 1),
    ) {
        shortest = Some(line.into_iter().rev().collect());
    }
    match shortest {
        Some(line) => Proof::Win(line),
        None if attack.budget.is_spent() => Proof::Unknown,
        None => Proof::None,
    }
}

/// The board's hash is mixed well enough already.
#[derive(Default)]
pub(super) struct Unmixed(u64);

impl Hasher for Unmixed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .first_chunk()
            .map_or(0, |&bytes| u64::from_ne_bytes(bytes));
    }
}

pub(super) type ByPosition<T> = HashMap<u64, T, BuildHasherDefault<Unmixed>>;

struct Attack<'a> {
    board: &'a mut Board,
    budget: &'a mut Budget,
    /// Positions that have no win within so many plies.
    refuted: ByPosition<u16>,
}

impl Attack<'_> {
    /// A win within `plies`, last move first.
    fn win(&mut self, plies: u16) -> Option<Vec<Cell>> {
        let attacker = self.board.to_move();
        let fours = match self.board.situation() {
            Situation::Won(five, 1) => return (plies > 0).then(|| vec![five]),
            Situation::Lost => return None,
            _ if plies < 3 => return None,
            Situation::Won(four, 3) => Cells::from_iter([four]),
            Situation::MustBlock(block) => self.board.fours(attacker) & Cells::from_iter([block]),
            Situation::Open(Danger::Five) => {
                self.board.fours(attacker) & self.board.defences(Danger::Five)
            }
            Situation::Won(..) | Situation::Open(_) => self.board.fours(attacker),
        };
        let hash = self.board.hash();
        if self.is_refuted(hash, plies) {
            return None;
        }
        let win = fours.iter().find_map(|four| self.win_by(four, plies));
        if win.is_none() && self.refuted.len() < MOST_REFUTED {
            // Stones are only added, so a position always lies equally far from the start.
            self.refuted.insert(hash, plies);
        }
        win
    }

    fn is_refuted(&self, hash: u64, plies: u16) -> bool {
        self.refuted
            .get(&hash)
            .is_some_and(|&within| within >= plies)
    }

    /// Most fours only change the order of others, and that can be seen without playing them.
    fn is_known_to_fail(&self, four: Cell, plies: u16) -> bool {
        let (board, attacker) = (&*self.board, self.board.to_move());
        let block = board.block_of(four, attacker);
        self.is_refuted(board.hash_after_reply(four, block), plies - 2)
            && !(board.is_hampered(!attacker) && board.may_be_foul(block))
    }

    fn win_by(&mut self, four: Cell, plies: u16) -> Option<Vec<Cell>> {
        if self.is_known_to_fail(four, plies) || !self.board.allows(four) || self.budget.runs_out()
        {
            return None;
        }
        self.board.place(four);
        let line = match self.board.situation() {
            Situation::MustBlock(block) => self.win_after(block, plies),
            Situation::Lost => self
                .board
                .last_stand(Danger::Five)
                .and_then(|reply| self.win_after(reply, plies)),
            Situation::Open(Danger::Five) => {
                let blocks = self.board.defences(Danger::Five).iter();
                let lines: Option<Vec<_>> =
                    blocks.map(|block| self.win_after(block, plies)).collect();
                lines.into_iter().flatten().max_by_key(Vec::len)
            }
            Situation::Won(..) | Situation::Open(_) => None,
        };
        self.board.take_back();
        line.map(|line| [line, vec![four]].concat())
    }

    fn win_after(&mut self, reply: Cell, plies: u16) -> Option<Vec<Cell>> {
        self.board.place(reply);
        let line = self.win(plies - 2);
        self.board.take_back();
        line.map(|line| [line, vec![reply]].concat())
    }
}
