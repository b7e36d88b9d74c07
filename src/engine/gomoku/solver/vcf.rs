//! Wins by continuous fours (VCF): every attacking move makes a four, so every reply is forced.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::engine::Limits;
use crate::engine::gomoku::{
    CellIndex, CellSet, EnemyThreat, SearchBoard, TacticalState, to_moves,
};
use crate::engine::limits::ThreadBudget;
use crate::rules::{Move, gomoku::Position};

/// Longer than any game.
const ANY_LENGTH: u16 = 1_000;
/// Bounds the memory of one proof to about 100 MB.
const MAX_REFUTED: usize = 3_500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum VcfResult {
    /// Both sides' moves, the five included. The shortest win, unless the limits cut that short.
    Win(Vec<Move>),
    /// There is no win by fours.
    None,
    Unknown,
}

/// Whether the side to move wins by fours.
pub(crate) fn prove_vcf(position: &Position, limits: &Limits) -> VcfResult {
    let mut budget = ThreadBudget::new(limits);
    match shortest_vcf(&mut SearchBoard::new(position), &mut budget) {
        Some(pv) => VcfResult::Win(to_moves(&pv)),
        None if budget.is_exhausted() => VcfResult::Unknown,
        None => VcfResult::None,
    }
}

/// The shortest win by fours that is found within the budget.
pub fn shortest_vcf(board: &mut SearchBoard, budget: &mut ThreadBudget) -> Option<Vec<CellIndex>> {
    let mut search = VcfSearch {
        board,
        budget,
        refuted: HashMap::default(),
    };
    let (mut shortest, mut max_plies) = (None, ANY_LENGTH);
    while let Some(mut pv) = search.find_win(max_plies) {
        max_plies = pv.len() as u16 - 1;
        pv.reverse();
        shortest = Some(pv);
    }
    shortest
}

/// The board's hash is mixed well enough already.
#[derive(Default)]
pub(super) struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.first_chunk().copied().unwrap_or_default());
    }
}

pub(super) type PositionMap<T> = HashMap<u64, T, BuildHasherDefault<IdentityHasher>>;

struct VcfSearch<'a> {
    board: &'a mut SearchBoard,
    budget: &'a mut ThreadBudget,
    /// For each position, the number of plies within which it is known to have no win.
    refuted: PositionMap<u16>,
}

impl VcfSearch<'_> {
    /// A win within `plies`, last move first.
    fn find_win(&mut self, plies: u16) -> Option<Vec<CellIndex>> {
        let attacker = self.board.to_move();
        let fours = match self.board.tactical_state() {
            TacticalState::Won(five, 1) => return (plies > 0).then(|| vec![five]),
            TacticalState::Lost => return None,
            _ if plies < 3 => return None,
            TacticalState::Won(four, 3) => CellSet::from_iter([four]),
            TacticalState::MustBlock(block) => {
                self.board.cells_making_four(attacker) & CellSet::from_iter([block])
            }
            TacticalState::Undecided(EnemyThreat::Five) => {
                self.board.cells_making_four(attacker) & self.board.defences(EnemyThreat::Five)
            }
            TacticalState::Won(..) | TacticalState::Undecided(_) => {
                self.board.cells_making_four(attacker)
            }
        };
        let hash = self.board.hash();
        if self.is_cached_as_refuted(hash, plies) {
            return None;
        }
        let win = fours.iter().find_map(|four| self.try_four(four, plies));
        if win.is_none() && self.refuted.len() < MAX_REFUTED {
            // Stones are only added, so a position is always at the same ply.
            self.refuted.insert(hash, plies);
        }
        win
    }

    fn is_cached_as_refuted(&self, hash: u64, plies: u16) -> bool {
        self.refuted.get(&hash).is_some_and(|&max| max >= plies)
    }

    /// Most fours only transpose to a refuted position, which the hash shows without making moves.
    fn is_four_known_to_fail(&self, four: CellIndex, plies: u16) -> bool {
        let (board, attacker) = (&*self.board, self.board.to_move());
        let block = board.block_of_four(four, attacker);
        self.is_cached_as_refuted(board.hash_after_reply(four, block), plies - 2)
            && !(board.is_subject_to_fouls(!attacker) && board.may_be_foul(block))
    }

    fn try_four(&mut self, four: CellIndex, plies: u16) -> Option<Vec<CellIndex>> {
        if self.is_four_known_to_fail(four, plies)
            || !self.board.is_legal(four)
            || self.budget.count_node_and_check_stop()
        {
            return None;
        }
        self.board.make_move(four);
        let pv = match self.board.tactical_state() {
            TacticalState::MustBlock(block) => self.win_after_reply(block, plies),
            TacticalState::Lost => {
                let reply = self.board.fallback_defence(EnemyThreat::Five);
                reply.and_then(|reply| self.win_after_reply(reply, plies))
            }
            TacticalState::Undecided(EnemyThreat::Five) => {
                let blocks = self.board.defences(EnemyThreat::Five).iter();
                let pvs = blocks.map(|block| self.win_after_reply(block, plies));
                let pvs: Option<Vec<_>> = pvs.collect();
                pvs.into_iter().flatten().max_by_key(Vec::len)
            }
            TacticalState::Won(..) | TacticalState::Undecided(_) => None,
        };
        self.board.unmake_move();
        pv.map(|pv| [pv, vec![four]].concat())
    }

    fn win_after_reply(&mut self, reply: CellIndex, plies: u16) -> Option<Vec<CellIndex>> {
        self.board.make_move(reply);
        let pv = self.find_win(plies - 2);
        self.board.unmake_move();
        pv.map(|pv| [pv, vec![reply]].concat())
    }
}
