//! Wins, losses and defences that follow from the threats on the board without a search. All are
//! exact: a win that is reported is real, and a move that is not listed as a defence loses.

use super::{CellIndex, CellSet, Pattern, SearchBoard, Threat};
use crate::rules::{Color, Rule};

/// What the threats on the board decide for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TacticalState {
    /// The winning move, and the plies to the five.
    Won(CellIndex, i32),
    /// Nothing stops the opponent's five.
    Lost,
    MustBlock(CellIndex),
    Undecided(EnemyThreat),
}

/// The shape that the opponent would win by, if it were to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EnemyThreat {
    None,
    FourThree(CellIndex),
    OpenFour,
    /// Only in Caro, where a four can be met in several ways.
    Five,
}

impl EnemyThreat {
    /// The plies in which the side to move loses if it ignores the threat.
    pub fn plies_to_loss(self) -> Option<i32> {
        match self {
            Self::None => None,
            Self::FourThree(_) => Some(6),
            Self::OpenFour => Some(4),
            Self::Five => Some(2),
        }
    }
}

impl SearchBoard {
    #[inline]
    pub fn tactical_state(&mut self) -> TacticalState {
        let (mover, other) = (self.to_move(), !self.to_move());
        if let Some(five) = self.threat_cells(mover, Threat::Five).first() {
            TacticalState::Won(five, 1)
        } else if self.can_make_threat(other, Threat::Five) {
            self.state_facing_a_four()
        } else if let Some(four) = self.legal_open_four() {
            TacticalState::Won(four, 3)
        } else if let Some(fork) = self.winning_four_three(mover) {
            TacticalState::Won(fork, 5)
        } else if let Some(fork) = self.winning_double_three() {
            TacticalState::Won(fork, 5)
        } else if self.foul_proof_open_fours(other).next().is_some() {
            TacticalState::Undecided(EnemyThreat::OpenFour)
        } else if let Some(fork) = self.winning_four_three(other) {
            TacticalState::Undecided(EnemyThreat::FourThree(fork))
        } else {
            TacticalState::Undecided(EnemyThreat::None)
        }
    }

    pub fn can_make_threat(&self, color: Color, threat: Threat) -> bool {
        !self.threat_cells(color, threat).is_empty()
    }

    pub fn can_make_a_four(&self, color: Color) -> bool {
        [Threat::Four, Threat::FourThree, Threat::OpenFour]
            .into_iter()
            .any(|threat| self.can_make_threat(color, threat))
    }

    /// The cells where `color` can make a four of any kind.
    pub fn cells_making_four(&self, color: Color) -> CellSet {
        let of = |threat| *self.threat_cells(color, threat);
        of(Threat::Four) | of(Threat::FourThree) | of(Threat::OpenFour)
    }

    /// Whether the side to move can play on this free point without a foul.
    #[inline]
    pub fn is_legal(&mut self, cell: CellIndex) -> bool {
        !self.is_subject_to_fouls(self.to_move()) || !self.is_foul(cell)
    }

    /// The moves that may answer the threat, fouls included. Every other move loses.
    pub fn defences(&self, enemy_threat: EnemyThreat) -> CellSet {
        let (defender, attacker) = (self.to_move(), !self.to_move());
        let common = |targets: &mut dyn Iterator<Item = CellIndex>, min_pattern| {
            let each = targets.map(|target| self.blocking_cells(target, min_pattern));
            each.reduce(|a, b| a & b).unwrap_or_default()
        };
        match enemy_threat {
            EnemyThreat::None => self.free_cells(),
            EnemyThreat::Five => {
                let fives = self.threat_cells(attacker, Threat::Five);
                common(&mut fives.iter(), Pattern::Five)
            }
            EnemyThreat::OpenFour => {
                common(&mut self.foul_proof_open_fours(attacker), Pattern::Four)
                    | self.cells_making_four(defender)
            }
            EnemyThreat::FourThree(fork) => {
                let mut all = self.blocking_cells(fork, Pattern::OpenThree)
                    | self.cells_making_four(defender);
                // A move also defends if it makes the block of the four a four itself.
                let block = self.block_of_four(fork, attacker);
                for direction in 0..4 {
                    let cells =
                        self.patterns_if_stone_added((block, defender), direction, defender);
                    all.extend(
                        cells.filter_map(|(at, pattern)| is_four_or_foul(pattern).then_some(at)),
                    );
                }
                all
            }
        }
    }

    /// The point that would complete the four which `color` can make on `cell`.
    #[inline]
    pub fn block_of_four(&self, cell: CellIndex, color: Color) -> CellIndex {
        let patterns = self.patterns_at(cell, color);
        let direction = patterns.iter().position(|&it| it >= Pattern::Four);
        self.patterns_if_stone_added((cell, color), direction.unwrap_or(0), color)
            .find(|&(_, pattern)| pattern == Pattern::Five)
            .map_or(cell, |(at, _)| at)
    }

    /// A legal move for a side that may be lost: a block of the threat, if one is legal.
    pub fn fallback_defence(&mut self, enemy_threat: EnemyThreat) -> Option<CellIndex> {
        let blocks = match enemy_threat {
            EnemyThreat::None => return None,
            EnemyThreat::FourThree(fork) => CellSet::from_iter([fork]),
            EnemyThreat::OpenFour => *self.threat_cells(!self.to_move(), Threat::OpenFour),
            EnemyThreat::Five => *self.threat_cells(!self.to_move(), Threat::Five),
        };
        let tiers = [blocks, self.nearby_cells(1, 1), self.free_cells()];
        let mut cells = tiers.into_iter().flat_map(CellSet::iter);
        cells.find(|&cell| self.is_legal(cell))
    }

    pub fn may_be_foul(&self, cell: CellIndex) -> bool {
        self.threat_at(cell, Color::Black) == Threat::Foul || self.open_three_count(cell) > 1
    }

    pub fn is_subject_to_fouls(&self, color: Color) -> bool {
        (self.rule(), color) == (Rule::Renju, Color::Black)
    }

    fn state_facing_a_four(&mut self) -> TacticalState {
        let mut blocks = match self.rule() {
            Rule::Caro => self.defences(EnemyThreat::Five),
            _ => *self.threat_cells(!self.to_move(), Threat::Five),
        }
        .iter();
        match (blocks.next(), blocks.next()) {
            (Some(only), None) if self.is_legal(only) => TacticalState::MustBlock(only),
            (_, Some(_)) if self.rule() == Rule::Caro => {
                TacticalState::Undecided(EnemyThreat::Five)
            }
            _ => TacticalState::Lost,
        }
    }

    #[inline]
    fn legal_open_four(&mut self) -> Option<CellIndex> {
        let fours = self.threat_cells(self.to_move(), Threat::OpenFour);
        // The set is usually empty, and `iter` would copy it.
        fours.first()?;
        fours.iter().find(|&cell| self.is_legal(cell))
    }

    /// The open fours that no stone of the opponent's could turn into a foul.
    #[inline]
    fn foul_proof_open_fours(&self, color: Color) -> impl Iterator<Item = CellIndex> {
        let all = self.threat_cells(color, Threat::OpenFour).iter();
        all.filter(move |&cell| !self.is_subject_to_fouls(color) || self.open_three_count(cell) < 2)
    }

    /// A four with an open three that is sure to win: the block makes no four in return.
    #[inline]
    fn winning_four_three(&self, color: Color) -> Option<CellIndex> {
        if !self.can_make_threat(color, Threat::FourThree) || self.rule() == Rule::Caro {
            return None;
        }
        let mut forks = self.threat_cells(color, Threat::FourThree).iter();
        forks.find(|&fork| {
            let block = self.patterns_at(self.block_of_four(fork, color), !color);
            !block.into_iter().any(is_four_or_foul)
                && (!self.is_subject_to_fouls(color) || self.is_four_three_foul_free(fork))
        })
    }

    /// Whether black's four-three, and the straight four after it, are clear of any foul.
    fn is_four_three_foul_free(&self, fork: CellIndex) -> bool {
        let is_clear = |at| {
            matches!(
                self.threat_at(at, Color::Black),
                Threat::Quiet | Threat::Three
            )
        };
        self.open_three_count(fork) == 1
            && (0..4).any(|direction| self.straight_four_cells(fork, direction).any(is_clear))
    }

    /// A double three for the side to move, if the opponent has no four to gain time with.
    #[inline]
    fn winning_double_three(&self) -> Option<CellIndex> {
        let (mover, other) = (self.to_move(), !self.to_move());
        let fork = self.threat_cells(mover, Threat::DoubleThree).first()?;
        let has_time = self.can_make_a_four(other) || self.can_make_threat(other, Threat::Foul);
        (!has_time && !self.is_subject_to_fouls(mover)).then_some(fork)
    }

    /// The moves that weaken an enemy pattern of `min_pattern` or more on `target`.
    fn blocking_cells(&self, target: CellIndex, min_pattern: Pattern) -> CellSet {
        let (defender, attacker) = (self.to_move(), !self.to_move());
        let patterns = self.patterns_at(target, attacker);
        let mut blocks = CellSet::from_iter([target]);
        let fives = patterns.iter().filter(|&&pattern| pattern == Pattern::Five);
        if fives.count() > 1 {
            return blocks;
        }
        for direction in (0..4).filter(|&direction| patterns[direction] >= min_pattern) {
            let current = match patterns[direction] {
                Pattern::WideThree => Pattern::OpenThree,
                pattern => pattern,
            };
            let cells = self.patterns_if_stone_added((target, attacker), direction, defender);
            blocks.extend(cells.filter_map(|(at, pattern)| (pattern < current).then_some(at)));
        }
        blocks
    }

    /// Whether Renju forbids this free point to black.
    fn is_foul(&mut self, cell: CellIndex) -> bool {
        match self.threat_at(cell, Color::Black) {
            Threat::Foul => true,
            Threat::Quiet | Threat::Three | Threat::Four | Threat::Five => false,
            _ if self.open_three_count(cell) < 2 => false,
            _ => {
                let is_real = |&direction: &usize| self.is_real_three(cell, direction);
                (0..4).filter(is_real).count() > 1
            }
        }
    }

    /// A three is real if a move that is neither a five nor a foul makes it a straight four.
    pub fn is_real_three(&mut self, cell: CellIndex, direction: usize) -> bool {
        let completions: CellSet = self.straight_four_cells(cell, direction).collect();
        if completions.is_empty() {
            return false;
        }
        self.add_stone(cell, Color::Black);
        let is_real = completions
            .iter()
            .any(|at| self.threat_at(at, Color::Black) != Threat::Five && !self.is_foul(at));
        self.remove_last_stone();
        is_real
    }

    /// The cells that make a straight four of the open three that black would make on `cell`.
    fn straight_four_cells(
        &self,
        cell: CellIndex,
        direction: usize,
    ) -> impl Iterator<Item = CellIndex> {
        let is_three = self.patterns_at(cell, Color::Black)[direction].is_open_three();
        self.patterns_if_stone_added((cell, Color::Black), direction, Color::Black)
            .filter(move |&(_, pattern)| is_three && pattern == Pattern::OpenFour)
            .map(|(at, _)| at)
    }

    /// The open threes that black would make on `cell`, false ones included.
    fn open_three_count(&self, cell: CellIndex) -> usize {
        let patterns = self.patterns_at(cell, Color::Black);
        patterns.iter().filter(|it| it.is_open_three()).count()
    }
}

/// A foul counts, since an enemy stone may turn a double four into a legal four.
fn is_four_or_foul(pattern: Pattern) -> bool {
    pattern >= Pattern::Four || pattern == Pattern::Foul
}

#[cfg(test)]
mod tests {
    use super::super::tests::{after, random_positions, search_board};
    use super::*;

    #[test]
    fn fives_and_fouls_are_seen_exactly_where_the_rules_see_them() {
        let (mut fives, mut fouls) = (0, 0);
        for (position, _) in random_positions(400) {
            let mut board = search_board(&position);
            for cell in board.free_cells().iter() {
                let next = after(&position, &[cell.into()]);
                let winner = next.outcome().and_then(|end| end.winner());
                let [wins, loses] =
                    [board.to_move(), !board.to_move()].map(|side| winner == Some(side));
                assert_eq!(board.is_legal(cell), !loses);
                assert_eq!(board.threat_at(cell, board.to_move()) == Threat::Five, wins);
                (fives, fouls) = (fives + usize::from(wins), fouls + usize::from(loses));
            }
        }
        assert!(fives > 20 && fouls > 20);
    }

    #[test]
    fn every_move_that_is_no_defence_loses_within_the_predicted_plies() {
        let mut seen = [0; 7];
        for (position, _) in random_positions(3_000) {
            let mut board = search_board(&position);
            let TacticalState::Undecided(enemy_threat) = board.tactical_state() else {
                continue;
            };
            let Some(plies) = enemy_threat.plies_to_loss() else {
                continue;
            };
            seen[plies as usize] += 1;
            let defences = board.defences(enemy_threat);
            let free = board.free_cells().iter();
            for cell in free.filter(|&cell| !defences.contains(cell)) {
                let loses = |board: &mut SearchBoard| match board.tactical_state() {
                    TacticalState::Won(_, to_five) => to_five < plies,
                    _ => false,
                };
                assert!(!board.is_legal(cell) || board.with_move(cell, loses));
            }
        }
        assert!(seen[2] > 0 && seen[4] > 20 && seen[6] > 5, "{seen:?}");
    }
}
