//! Rock-paper-scissors, which decides who starts in Watermelon Chess.

use crate::rules::{Coded, coded_enum};

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) enum Hand {
        Rock = "rock",
        Paper = "paper",
        Scissors = "scissors",
    }
}

impl Hand {
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        Self::CODES[rng.usize(..Self::CODES.len())].0
    }

    fn beats(self, other: Self) -> bool {
        use Hand::*;
        [(Rock, Scissors), (Paper, Rock), (Scissors, Paper)].contains(&(self, other))
    }
}

/// One round between players 0 and 1. No hand can be seen until both are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Toss([Option<Hand>; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TossResult {
    pub hands: [Hand; 2],
    /// `None` after a tie, which needs another round.
    pub winner: Option<usize>,
}

impl Toss {
    pub fn new(hands: [Option<Hand>; 2]) -> Self {
        Self(hands)
    }

    /// The first player who has yet to choose.
    pub fn next_to_choose(self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    /// A player's first choice stands.
    pub fn choose(&mut self, player: usize, hand: Hand) {
        self.0[player].get_or_insert(hand);
    }

    pub fn result(self) -> Option<TossResult> {
        let hands = [self.0[0]?, self.0[1]?];
        let winner = (0..2).find(|&player| hands[player].beats(hands[1 - player]));
        Some(TossResult { hands, winner })
    }
}

#[cfg(test)]
mod tests {
    use super::{Hand::*, *};

    #[test]
    fn hands_stay_hidden_until_both_are_made_and_then_each_beats_one_other() {
        let rounds = [
            (Rock, Scissors, Some(0)),
            (Rock, Paper, Some(1)),
            (Scissors, Paper, Some(0)),
            (Paper, Scissors, Some(1)),
            (Paper, Paper, None),
        ];
        for (first, second, winner) in rounds {
            let mut toss = Toss::default();
            toss.choose(0, first);
            toss.choose(0, second);
            assert_eq!((toss.result(), toss.next_to_choose()), (None, Some(1)));
            toss.choose(1, second);
            let hands = [first, second];
            assert_eq!(toss.result(), Some(TossResult { hands, winner }));
        }
    }
}
