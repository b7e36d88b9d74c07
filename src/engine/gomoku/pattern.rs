//! What a stone makes in one line.
//!
//! A point's *window* is the five points on either side of it. Its key has two bits for each: the
//! low one for black and the high one for white. A wall has both.

use std::sync::OnceLock;

use super::cells::REACH;
use crate::rules::gomoku::{Holder, is_five};
use crate::rules::{ByColor, Color, Rule};

/// Each pattern is defined by what one more stone can turn it into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    /// There is no room for a five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// An open two that can become a wide three.
    WideTwo,
    Three,
    OpenThree,
    /// An open three with two ways to an open four.
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 12] = {
        use Pattern::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
            Five,
        ]
    };

    /// The pattern that one more stone can at best turn into `next`, in so many `ways`.
    fn before(next: Self, ways: usize) -> Self {
        use Pattern::*;
        match (next, ways) {
            (Five, 1) => Four,
            (Five, _) => OpenFour,
            (OpenFour, 1) => OpenThree,
            (OpenFour, _) => WideThree,
            (Four, _) => Three,
            (WideThree, _) => WideTwo,
            (OpenThree, _) => OpenTwo,
            (Three, _) => Two,
            (WideTwo | OpenTwo, _) => OpenOne,
            (Two, _) => One,
            (OpenOne | One | Dead, _) => Dead,
        }
    }
}

pub(super) const WALL: u32 = 0b11;
/// The low bit of every slot.
const BLACK_BITS: u32 = 0x5_5555;

/// What a stone adds to the key of a window in which it has this slot.
pub(super) fn stone_bits(color: Color, slot: usize) -> u32 {
    1 << (2 * slot + color as usize)
}

pub(super) fn black_stones(key: u32) -> u32 {
    (key & !(key >> 1) & BLACK_BITS).count_ones()
}

/// For every key, what each side makes by playing in the middle of the window.
pub(super) struct Patterns {
    table: Vec<ByColor<Pattern>>,
    /// The bits at either end of a key that do not matter. Without them the table is far smaller.
    unseen: u32,
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; 4] = [const { OnceLock::new() }; 4];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    #[inline(always)]
    pub fn get(&self, key: u32) -> ByColor<Pattern> {
        self.table[(key >> self.unseen) as usize & (self.table.len() - 1)]
    }

    fn new(rule: Rule) -> Self {
        // In freestyle, what lies beyond a five cannot spoil it.
        let reach = if rule == Rule::Freestyle {
            REACH - 1
        } else {
            REACH
        };
        let black = one_side(rule, Color::Black, reach);
        let white = (rule == Rule::Renju).then(|| one_side(rule, Color::White, reach));
        let white = white.as_ref().unwrap_or(&black);
        let swapped = |key: u32| (key & BLACK_BITS) << 1 | key >> 1 & BLACK_BITS;
        let both = |key: u32| ByColor::new(black[key as usize], white[swapped(key) as usize]);
        Self {
            table: (0..black.len() as u32).map(both).collect(),
            unseen: 2 * (REACH - reach) as u32,
        }
    }
}

/// The patterns of `color`, whose stones have the low bits here.
fn one_side(rule: Rule, color: Color, reach: usize) -> Vec<Pattern> {
    const HOLDERS: [Holder; 4] = [Holder::Nobody, Holder::Own, Holder::Other, Holder::Edge];
    let mut table = vec![Pattern::Dead; 1 << (4 * reach)];
    // A stone more makes a larger key, whose pattern is then known already.
    for key in (0..table.len()).rev() {
        let holder = |slot: usize| {
            if slot < 2 * reach {
                HOLDERS[key >> (2 * slot) & 3]
            } else {
                Holder::Edge
            }
        };
        let is_own = |&slot: &usize| holder(slot) == Holder::Own;
        let (left, right) = (
            (0..reach).rev().take_while(is_own).count(),
            (reach..2 * reach).take_while(is_own).count(),
        );
        let ends = [holder(reach.wrapping_sub(left + 1)), holder(reach + right)];
        let free = (reach - 4..reach + 4).filter(|&slot| holder(slot) == Holder::Nobody);
        let next = free.map(|slot| table[key | 1 << (2 * slot)]);
        table[key] = match next.clone().max() {
            _ if is_five(rule, color, left + 1 + right, ends) => Pattern::Five,
            Some(best) => Pattern::before(best, next.filter(|&made| made == best).count()),
            None => Pattern::Dead,
        };
    }
    table
}

#[cfg(test)]
mod tests {
    use super::{Pattern::*, *};

    #[test]
    fn lines_are_named_as_players_name_them() {
        let cases = [
            ("..xx*xx..", Five),
            ("xxxx*xo..", Five),
            ("..xx*x...", OpenFour),
            ("x.xx*.x..", OpenFour),
            (".oxx*x...", Four),
            (".xx.*x...", Four),
            ("...x*x...", WideThree),
            ("..x.*x...", OpenThree),
            (".o.x*x...", OpenThree),
            (".o.x*x.o.", Three),
            ("###x*x...", Three),
            ("...x*....", WideTwo),
            (".x..*....", OpenTwo),
            ("..ox*....", Two),
            ("....*....", OpenOne),
            ("####*....", One),
            (".oxx*xo..", Dead),
        ];
        for (line, pattern) in cases {
            assert_eq!(
                made(Rule::Freestyle, &format!(".{line}.")),
                pattern,
                "{line}"
            );
        }
    }

    #[test]
    fn a_line_that_can_only_become_an_overline_or_a_closed_five_is_dead() {
        assert_eq!(made(Rule::Standard, "xx.xx*o...."), Dead);
        assert_eq!(made(Rule::Standard, "x.xxx*....."), Four);
        assert_eq!(made(Rule::Caro, "o.xxx*o...."), Dead);
        assert_eq!(made(Rule::Caro, "#.xxx*o...."), Four);
    }

    fn made(rule: Rule, line: &str) -> Pattern {
        let slots = line
            .chars()
            .filter_map(|mark| ".xo#".find(mark))
            .enumerate();
        let key: usize = slots.map(|(slot, bits)| bits << (2 * slot)).sum();
        Patterns::of(rule).get(key as u32)[Color::Black]
    }
}
