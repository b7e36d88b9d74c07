//! The pattern that a stone makes in one direction.

use std::sync::OnceLock;

use super::window::{WindowKey, WindowLayout};
use crate::rules::gomoku::{Occupant, is_five};
use crate::rules::{ByColor, Color, Rule};

/// Each pattern is defined by what one more stone can turn it into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pattern {
    /// For black in Renju: an overline, or two fours in the one line.
    Foul,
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
    /// No one stone stops its five.
    OpenFour,
    Five,
}

impl Pattern {
    /// The pattern that one more stone can at best turn into `next`, on `ways` different points.
    fn one_stone_before(next: Self, ways: usize) -> Self {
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
            (OpenOne | One | Dead | Foul, _) => Dead,
        }
    }

    pub(super) fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    /// The patterns that force an answer or are a foul, numbered in three bits. The rest are 0.
    const fn threat_code(self) -> u8 {
        match self {
            Self::OpenThree | Self::WideThree => 1,
            Self::Four => 2,
            Self::OpenFour => 3,
            Self::Five => 4,
            Self::Foul => 5,
            _ => 0,
        }
    }

    pub(super) fn from_threat_code(code: usize) -> Self {
        use Pattern::*;
        [Dead, OpenThree, Four, OpenFour, Five, Foul, Dead, Dead][code % 8]
    }
}

/// A power of two above every key, which spares the bounds checks. Unused pages cost nothing.
const TABLE_SIZE: usize = WindowLayout::LONG.key_count().next_power_of_two();

/// For every window key, the pattern that each side makes by playing in the middle of the window.
pub(crate) struct PatternTable {
    pub(super) radius: WindowLayout,
    patterns: Vec<ByColor<Pattern>>,
    /// Black's code, with white's four bits higher. Making a move reads only this.
    codes: Box<[u8; TABLE_SIZE]>,
}

impl PatternTable {
    pub fn for_rule(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<PatternTable>; 4] = [const { OnceLock::new() }; 4];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    #[inline(always)]
    pub fn get(&self, key: WindowKey, color: Color) -> Pattern {
        self.patterns[key as usize][color]
    }

    #[inline(always)]
    pub(super) fn threat_codes(&self, key: WindowKey) -> u8 {
        self.codes[key as usize % TABLE_SIZE]
    }

    fn new(rule: Rule) -> Self {
        // In freestyle, what lies beyond a five cannot spoil it.
        let radius = match rule {
            Rule::Freestyle => WindowLayout::SHORT,
            _ => WindowLayout::LONG,
        };
        let mut patterns = Self {
            radius,
            patterns: vec![ByColor::from_fn(|_| Pattern::Dead); radius.key_count()],
            codes: vec![0; TABLE_SIZE].try_into().expect("the length is right"),
        };
        for color in [Color::Black, Color::White] {
            let halves: Vec<_> = (0..radius.half_key_count())
                .map(|half| radius.decode_half(half, color))
                .collect();
            // One more stone makes a larger key, so descending order has its pattern ready.
            for key in (0..radius.key_count()).rev() {
                let mirrored = radius.mirror_key(key as WindowKey) as usize;
                let window = || [key / halves.len(), key % halves.len()].map(|half| halves[half]);
                let pattern = match mirrored > key {
                    true => patterns.patterns[mirrored][color],
                    false => patterns.classify(rule, color, key as WindowKey, window()),
                };
                patterns.patterns[key][color] = pattern;
                patterns.codes[key] |= pattern.threat_code() << (4 * color as u8);
            }
        }
        patterns
    }

    fn classify(
        &self,
        rule: Rule,
        color: Color,
        key: WindowKey,
        halves: [[Occupant; 5]; 2],
    ) -> Pattern {
        let has_fouls = (rule, color) == (Rule::Renju, Color::Black);
        let runs = halves.map(|half| half.iter().take_while(|&&at| at == Occupant::Own).count());
        let end = |side: usize| halves[side].get(runs[side]).copied();
        let ends = [0, 1].map(|side| end(side).unwrap_or(Occupant::Edge));
        let length = runs[0] + 1 + runs[1];
        if is_five(rule, color, length, ends) {
            return Pattern::Five;
        } else if has_fouls && length > 5 {
            return Pattern::Foul;
        }

        let is_free =
            |at: &isize| halves[usize::from(*at > 0)][at.unsigned_abs() - 1] == Occupant::Empty;
        let with = |side, at| self.get(key + self.radius.key_delta(side, at), color);
        let free = WindowLayout::SHORT.offsets().filter(is_free);
        let next = free.map(|at| with(color, at));
        let best = next.clone().max().unwrap_or(Pattern::Dead);
        let mut blocks = self.radius.offsets().filter(is_free);
        match Pattern::one_stone_before(best, next.filter(|&made| made == best).count()) {
            Pattern::OpenFour if has_fouls && length != 4 => Pattern::Foul,
            // In Caro one stone can take one end and close the five at the other.
            Pattern::OpenFour if blocks.any(|at| with(!color, at) < Pattern::Four) => Pattern::Four,
            pattern => pattern,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::search_board;
    use super::{Pattern::*, *};
    use crate::rules::{Position, gomoku::Point};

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
            ("x*x...", Three),
            ("...x*....", WideTwo),
            (".x..*....", OpenTwo),
            ("..ox*....", Two),
            ("....*....", OpenOne),
            ("*....", One),
            (".oxx*xo..", Dead),
        ];
        for (line, pattern) in cases {
            assert_eq!(pattern_at_star(Rule::Freestyle, line), pattern, "{line}");
        }
    }

    #[test]
    fn overlines_closed_fives_and_double_fours_count_as_each_rule_has_it() {
        for (rule, line, pattern) in [
            (Rule::Standard, "xx.xx*o....", Dead),
            (Rule::Standard, "x.xxx*.....", Four),
            (Rule::Caro, "o.xxx*o....", Dead),
            (Rule::Caro, ".xxx*o....", Four),
            (Rule::Caro, "o.xxx*.....", Four),
            (Rule::Renju, "x.xx*.x..", Foul),
            (Rule::Renju, "xxx*xx..", Foul),
        ] {
            assert_eq!(pattern_at_star(rule, line), pattern, "{line}");
        }
    }

    /// Black's pattern on the `*`, in a line that begins at the edge.
    fn pattern_at_star(rule: Rule, line: &str) -> Pattern {
        let points = |mark| {
            line.match_indices(mark)
                .map(|(column, _)| Point::new(column as u8, 0))
        };
        let stones = |mark| points(mark).map(|at| at.to_string()).collect::<String>();
        let position = Position::with_stones(15, &stones('x'), &stones('o'), Color::Black);
        let star = points('*').next().unwrap().into();
        search_board(&position.with_rule(rule)).patterns_at(star, Color::Black)[0]
    }
}
