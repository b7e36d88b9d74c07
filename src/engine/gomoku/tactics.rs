//! What the threats on the board allow and demand, without any search. All of it is exact: a win
//! that is seen here is real, and a move that is left out here loses.

use super::cells::Cells;
use super::pattern::Pattern;
use super::threat::Threat;
use super::{Board, Cell};
use crate::rules::{Color, Rule};

/// What the side to move is left with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Situation {
    /// This move wins in so many plies.
    Won(Cell, i32),
    /// Nothing stops the opponent's five.
    Lost,
    MustBlock(Cell),
    Open(Danger),
}

/// What the opponent would win by, if it were to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Danger {
    None,
    FourThree(Cell),
    OpenFour,
    /// Only in Caro, where a four can be met in several ways.
    Five,
}

impl Danger {
    /// How soon the side to move loses if it does nothing.
    pub fn plies(self) -> Option<i32> {
        match self {
            Self::None => None,
            Self::FourThree(_) => Some(6),
            Self::OpenFour => Some(4),
            Self::Five => Some(2),
        }
    }
}

impl Board {
    #[inline]
    pub fn situation(&mut self) -> Situation {
        let (mover, other) = (self.to_move(), !self.to_move());
        if let Some(five) = self.points(mover, Threat::Five).first() {
            Situation::Won(five, 1)
        } else if self.can_make(other, Threat::Five) {
            self.against_a_four()
        } else if let Some(four) = self.open_four() {
            Situation::Won(four, 3)
        } else if let Some(fork) = self.four_three(mover).or_else(|| self.double_three()) {
            Situation::Won(fork, 5)
        } else if self.sure_open_fours(other).next().is_some() {
            Situation::Open(Danger::OpenFour)
        } else {
            Situation::Open(
                self.four_three(other)
                    .map_or(Danger::None, Danger::FourThree),
            )
        }
    }

    pub fn can_make(&self, color: Color, threat: Threat) -> bool {
        !self.points(color, threat).is_empty()
    }

    pub fn can_make_a_four(&self, color: Color) -> bool {
        [Threat::Four, Threat::FourThree, Threat::OpenFour]
            .into_iter()
            .any(|threat| self.can_make(color, threat))
    }

    /// Where `color` can make a four of any kind.
    pub fn fours(&self, color: Color) -> Cells {
        let of = |threat| *self.points(color, threat);
        of(Threat::Four) | of(Threat::FourThree) | of(Threat::OpenFour)
    }

    /// Whether the side to move can play on this free point without a foul.
    #[inline]
    pub fn allows(&mut self, cell: Cell) -> bool {
        !self.is_hampered(self.to_move()) || !self.is_foul(cell)
    }

    /// The moves that may answer the danger, fouls among them. Every other move loses.
    pub fn defences(&self, danger: Danger) -> Cells {
        let (defender, attacker) = (self.to_move(), !self.to_move());
        let common = |targets: &mut dyn Iterator<Item = Cell>, least| {
            let each = targets.map(|target| self.spoilers(target, least));
            each.reduce(|a, b| a & b).unwrap_or_default()
        };
        match danger {
            Danger::None => self.free(),
            Danger::Five => {
                let fives = self.points(attacker, Threat::Five);
                common(&mut fives.iter(), Pattern::Five)
            }
            Danger::OpenFour => {
                common(&mut self.sure_open_fours(attacker), Pattern::Four) | self.fours(defender)
            }
            Danger::FourThree(fork) => {
                let mut all = self.spoilers(fork, Pattern::OpenThree) | self.fours(defender);
                // Or see to it that the block of the four will be a four itself.
                let block = self.block_of(fork, attacker);
                for line in 0..4 {
                    let outlooks = self.outlooks((block, defender), line, defender);
                    all.extend(
                        outlooks
                            .filter(|&(_, made)| is_a_four(made))
                            .map(|(at, _)| at),
                    );
                }
                all
            }
        }
    }

    /// The point that would complete the four which `color` can make on `cell`.
    #[inline]
    pub fn block_of(&self, cell: Cell, color: Color) -> Cell {
        let line = self
            .patterns(cell, color)
            .iter()
            .position(|&made| made >= Pattern::Four);
        let mut outlooks = self.outlooks((cell, color), line.unwrap_or(0), color);
        outlooks
            .find(|&(_, made)| made == Pattern::Five)
            .map_or(cell, |(at, _)| at)
    }

    /// A move for a side that is lost, or may be: one that at least gets in the way.
    pub fn last_stand(&mut self, danger: Danger) -> Option<Cell> {
        let in_the_way = match danger {
            Danger::None => return None,
            Danger::FourThree(fork) => Cells::from_iter([fork]),
            Danger::OpenFour => *self.points(!self.to_move(), Threat::OpenFour),
            Danger::Five => *self.points(!self.to_move(), Threat::Five),
        };
        let tiers = [in_the_way, self.near(1, 1), self.free()];
        tiers
            .into_iter()
            .flat_map(Cells::iter)
            .find(|&cell| self.allows(cell))
    }

    pub fn may_be_foul(&self, cell: Cell) -> bool {
        self.threat(cell, Color::Black) == Threat::Foul || self.threes(cell) > 1
    }

    pub fn is_hampered(&self, color: Color) -> bool {
        (self.rule(), color) == (Rule::Renju, Color::Black)
    }

    fn against_a_four(&mut self) -> Situation {
        let mut parries = match self.rule() {
            Rule::Caro => self.defences(Danger::Five),
            _ => *self.points(!self.to_move(), Threat::Five),
        }
        .iter();
        match (parries.next(), parries.next()) {
            (Some(only), None) if self.allows(only) => Situation::MustBlock(only),
            (_, Some(_)) if self.rule() == Rule::Caro => Situation::Open(Danger::Five),
            _ => Situation::Lost,
        }
    }

    #[inline]
    fn open_four(&mut self) -> Option<Cell> {
        self.points(self.to_move(), Threat::OpenFour).first()?;
        self.points(self.to_move(), Threat::OpenFour)
            .iter()
            .find(|&cell| self.allows(cell))
    }

    /// The open fours that no stone of the opponent's could turn into a foul.
    #[inline]
    fn sure_open_fours(&self, color: Color) -> impl Iterator<Item = Cell> {
        let all = self.points(color, Threat::OpenFour).iter();
        all.filter(move |&cell| !self.is_hampered(color) || self.threes(cell) < 2)
    }

    /// A four with an open three that is sure to win: the block makes no four in return.
    #[inline]
    fn four_three(&self, color: Color) -> Option<Cell> {
        if !self.can_make(color, Threat::FourThree) || self.rule() == Rule::Caro {
            return None;
        }
        self.points(color, Threat::FourThree).iter().find(|&fork| {
            let block = self.patterns(self.block_of(fork, color), !color);
            !block.into_iter().any(is_a_four) && (!self.is_hampered(color) || self.is_clean(fork))
        })
    }

    /// Whether black's four-three, and the straight four after it, are clear of any foul.
    fn is_clean(&self, fork: Cell) -> bool {
        let is_clear = |at| matches!(self.threat(at, Color::Black), Threat::Quiet | Threat::Three);
        self.threes(fork) == 1 && (0..4).any(|line| self.extensions(fork, line).any(is_clear))
    }

    /// A double three for the side to move, if the opponent has no four to gain time with.
    #[inline]
    fn double_three(&self) -> Option<Cell> {
        let (mover, other) = (self.to_move(), !self.to_move());
        let fork = self.points(mover, Threat::DoubleThree).first()?;
        let has_time = self.can_make_a_four(other) || self.can_make(other, Threat::Foul);
        (!has_time && !self.is_hampered(mover)).then_some(fork)
    }

    /// The moves that weaken one of the opponent's patterns on `target` that are at `least` this.
    fn spoilers(&self, target: Cell, least: Pattern) -> Cells {
        let (defender, attacker) = (self.to_move(), !self.to_move());
        let patterns = self.patterns(target, attacker);
        let mut spoilers = Cells::from_iter([target]);
        if patterns
            .iter()
            .filter(|&&made| made == Pattern::Five)
            .count()
            > 1
        {
            return spoilers;
        }
        for line in (0..4).filter(|&line| patterns[line] >= least) {
            let kept = if patterns[line].is_open_three() {
                Pattern::OpenThree
            } else {
                patterns[line]
            };
            let outlooks = self.outlooks((target, attacker), line, defender);
            spoilers.extend(outlooks.filter(|&(_, made)| made < kept).map(|(at, _)| at));
        }
        spoilers
    }

    /// Whether Renju forbids this free point to black.
    fn is_foul(&mut self, cell: Cell) -> bool {
        match self.threat(cell, Color::Black) {
            Threat::Foul => true,
            Threat::Quiet | Threat::Three | Threat::Four | Threat::Five => false,
            _ => {
                self.threes(cell) > 1
                    && (0..4)
                        .filter(|&line| self.is_real_three(cell, line))
                        .count()
                        > 1
            }
        }
    }

    /// A three is real if a move that is neither a five nor a foul makes it a straight four.
    pub fn is_real_three(&mut self, cell: Cell, line: usize) -> bool {
        let extensions: Cells = self.extensions(cell, line).collect();
        if extensions.is_empty() {
            return false;
        }
        self.put(cell, Color::Black);
        let is_real = extensions
            .iter()
            .any(|at| self.threat(at, Color::Black) != Threat::Five && !self.is_foul(at));
        self.lift();
        is_real
    }

    /// Where the open three that black would make on `cell` in this line could become a straight four.
    fn extensions(&self, cell: Cell, line: usize) -> impl Iterator<Item = Cell> {
        let is_three = self.patterns(cell, Color::Black)[line].is_open_three();
        let outlooks = self.outlooks((cell, Color::Black), line, Color::Black);
        outlooks
            .filter(move |&(_, made)| is_three && made == Pattern::OpenFour)
            .map(|(at, _)| at)
    }

    /// In how many lines black would seem to make an open three.
    fn threes(&self, cell: Cell) -> usize {
        self.patterns(cell, Color::Black)
            .iter()
            .filter(|made| made.is_open_three())
            .count()
    }
}

/// A foul counts, since a stone of the opponent's may leave one four of it.
fn is_a_four(pattern: Pattern) -> bool {
    pattern >= Pattern::Four || pattern == Pattern::Foul
}

#[cfg(test)]
mod tests {
    use super::super::tests::{board_of, random_positions};
    use super::*;

    #[test]
    fn fives_and_fouls_are_seen_exactly_where_the_rules_see_them() {
        let (mut fives, mut fouls) = (0, 0);
        for (position, _) in random_positions(400) {
            let mut board = board_of(&position);
            for cell in board.free().iter() {
                let mut next = position.clone();
                next.play(cell.into()).unwrap();
                let winner = next.outcome().and_then(|end| end.winner());
                let [wins, loses] =
                    [board.to_move(), !board.to_move()].map(|side| winner == Some(side));
                assert_eq!(board.allows(cell), !loses);
                assert_eq!(board.threat(cell, board.to_move()) == Threat::Five, wins);
                (fives, fouls) = (fives + usize::from(wins), fouls + usize::from(loses));
            }
        }
        assert!(fives > 20 && fouls > 20);
    }

    #[test]
    fn every_move_that_is_no_defence_loses_in_the_time_foretold() {
        let mut seen = [0; 7];
        for (position, _) in random_positions(3_000) {
            let mut board = board_of(&position);
            let Situation::Open(danger) = board.situation() else {
                continue;
            };
            let Some(plies) = danger.plies() else {
                continue;
            };
            seen[plies as usize] += 1;
            let defences = board.defences(danger);
            for cell in board.free().iter().filter(|&cell| !defences.contains(cell)) {
                let loses = |board: &mut Board| matches!(board.situation(), Situation::Won(_, n) if n < plies);
                assert!(!board.allows(cell) || board.after(cell, loses));
            }
        }
        assert!(seen[2] > 0 && seen[4] > 20 && seen[6] > 5, "{seen:?}");
    }
}
