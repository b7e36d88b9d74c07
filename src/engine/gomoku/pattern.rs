//! What a stone makes in one line.
//!
//! A point's *window* is the four points on either side of it. Its key has two bits for each: the
//! low one for black and the high one for white. A wall has both.

use std::sync::LazyLock;

use super::cells::REACH;
use crate::rules::{ByColor, Color};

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

pub(super) const WALL: u16 = 0b11;

/// What a stone adds to the key of a window in which it has this slot.
pub(super) fn stone_bits(color: Color, slot: usize) -> u16 {
    1 << (2 * slot + color as usize)
}

/// For every key, what each side makes by playing in the middle of the window.
pub(super) static PATTERNS: LazyLock<Box<[ByColor<Pattern>; 1 << 16]>> = LazyLock::new(|| {
    let black = black_patterns();
    let swapped = |key: usize| (key & 0x5555) << 1 | (key & 0xaaaa) >> 1;
    let both = |key| ByColor::new(black[key], black[swapped(key)]);
    let table: Vec<_> = (0..1 << 16).map(both).collect();
    table.try_into().expect("there is an entry for each key")
});

fn black_patterns() -> Vec<Pattern> {
    let mut table = vec![Pattern::Dead; 1 << 16];
    // A stone more makes a larger key, whose pattern is then known already.
    for key in (0..=u16::MAX).rev() {
        let holds = |slot: usize| key >> (2 * slot) & WALL;
        let is_black = |&slot: &usize| holds(slot) == stone_bits(Color::Black, 0);
        let run = (0..REACH).rev().take_while(is_black).count()
            + (REACH..2 * REACH).take_while(is_black).count();
        let next = (0..2 * REACH).filter(|&slot| holds(slot) == 0);
        let next = next.map(|slot| table[usize::from(key | stone_bits(Color::Black, slot))]);
        table[usize::from(key)] = match next.clone().max() {
            _ if run >= 4 => Pattern::Five,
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
            let bits = |mark| ".xo#".find(mark);
            let slots = line.chars().filter_map(bits).enumerate();
            let key: usize = slots.map(|(slot, bits)| bits << (2 * slot)).sum();
            assert_eq!(PATTERNS[key][Color::Black], pattern, "{line}");
        }
    }
}
