//! Wins by continuous fours (VCF): every attacking move makes a four, so every reply is forced.

use std::collections::HashMap;

use super::cells::{Cells, REACH};
use super::threat::Threat;
use super::{Board, Cell};
use crate::engine::Limits;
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
        Proof::Win(line) => Proof::Win(super::moves(&line)),
        Proof::None => Proof::None,
        Proof::Unknown => Proof::Unknown,
    }
}

pub(super) fn prove(board: &mut Board, budget: &mut Budget) -> Proof<Cell> {
    let mut attack = Attack {
        board,
        budget,
        refuted: Some(HashMap::new()),
        line: Vec::new(),
    };
    let mut shortest: Option<Vec<Cell>> = None;
    while attack.wins(
        shortest
            .as_ref()
            .map_or(ANY_LENGTH, |line| line.len() as u16 - 1),
        None,
    ) {
        shortest = Some(attack.line.drain(..).rev().collect());
    }
    match shortest {
        Some(line) => Proof::Win(line),
        None if attack.budget.is_spent() => Proof::Unknown,
        None => Proof::None,
    }
}

/// The length of a win within `plies` in which each four builds on the one before. It misses some
/// wins, and is cheap enough for the leaves of a search.
pub(super) fn quick_win(board: &mut Board, budget: &mut Budget, plies: u16) -> Option<usize> {
    let mut attack = Attack {
        board,
        budget,
        refuted: None,
        line: Vec::new(),
    };
    attack.wins(plies, None).then_some(attack.line.len())
}

struct Attack<'a> {
    board: &'a mut Board,
    budget: &'a mut Budget,
    /// Positions that have no win within so many plies. Only a full proof keeps them.
    refuted: Option<HashMap<u64, u16>>,
    /// The win that was found, last move first.
    line: Vec<Cell>,
}

impl Attack<'_> {
    fn wins(&mut self, plies: u16, last_four: Option<Cell>) -> bool {
        if let Some(five) = self.board.find(self.board.to_move(), Threat::Five) {
            self.line.extend((plies > 0).then_some(five));
            return plies > 0;
        }
        let hash = self.board.hash();
        let known = self.refuted.as_ref().and_then(|refuted| refuted.get(&hash));
        if plies < 3 || known.is_some_and(|&within| within >= plies) {
            return false;
        }
        if self
            .fours(last_four)
            .iter()
            .any(|four| self.wins_by(four, plies))
        {
            return true;
        }
        if let Some(refuted) = self.refuted.as_mut().filter(|all| all.len() < MOST_REFUTED) {
            // Stones are only added, so a position always lies equally far from the start.
            refuted.insert(hash, plies);
        }
        false
    }

    fn wins_by(&mut self, four: Cell, plies: u16) -> bool {
        if !self.board.allows(four) || self.budget.runs_out() {
            return false;
        }
        self.board.place(four);
        let mut replies: Vec<_> = self.board.parries().collect();
        if replies.is_empty() {
            // Any move will do for the line, but one that blocks something reads best.
            let blocks = self
                .board
                .points(!self.board.to_move(), Threat::Five)
                .iter();
            replies.extend(
                blocks
                    .chain(self.board.free().iter())
                    .find(|&cell| self.board.allows(cell)),
            );
        }
        let lines: Option<Vec<_>> = replies
            .into_iter()
            .map(|reply| self.win_after(reply, four, plies))
            .collect();
        self.board.take_back(four);
        self.line = lines
            .into_iter()
            .flatten()
            .max_by_key(Vec::len)
            .unwrap_or_default();
        !self.line.is_empty()
    }

    fn win_after(&mut self, reply: Cell, four: Cell, plies: u16) -> Option<Vec<Cell>> {
        self.board.place(reply);
        let won = self.wins(plies - 2, Some(four));
        self.board.take_back(reply);
        won.then(|| self.line.drain(..).chain([reply, four]).collect())
    }

    /// The fours worth trying. If the defender has a four, they must also block it.
    fn fours(&self, last_four: Option<Cell>) -> Cells {
        let (board, attacker) = (&*self.board, self.board.to_move());
        let open = board.points(attacker, Threat::OpenFour);
        let all = open | board.points(attacker, Threat::Four);
        match (board.count(!attacker, Threat::Five), last_four) {
            (0, _) if board.is_plain() && board.count(attacker, Threat::OpenFour) > 0 => open,
            (0, Some(last)) if self.refuted.is_none() => {
                let in_line = (0..4).flat_map(|line| last.window(line));
                let near = in_line
                    .filter(|&(slot, at)| (1..2 * REACH - 1).contains(&slot) && board.is_free(at));
                (near.map(|(_, at)| at).collect::<Cells>() & all) | open
            }
            (0, _) => all,
            _ => all & board.parries().collect(),
        }
    }
}
