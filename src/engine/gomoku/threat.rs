//! What a stone makes in its four lines together.

use std::sync::LazyLock;

use super::pattern::Pattern;
use crate::rules::{Color, Rule};

/// The patterns of the four lines through a point, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape(pub u16);

impl Shape {
    pub fn with(self, line: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(15 << (4 * line)) | (pattern as u16) << (4 * line))
    }

    pub fn pattern(self, line: usize) -> Pattern {
        let number = usize::from(self.0 >> (4 * line) & 15);
        Pattern::ALL.get(number).copied().unwrap_or(Pattern::Dead)
    }

    fn best_first(self) -> [Pattern; 4] {
        let mut patterns = [0, 1, 2, 3].map(|line| self.pattern(line));
        patterns.sort_unstable_by(|a, b| b.cmp(a));
        patterns
    }

    /// The classic grade, from 0 for a five to 20 for nothing.
    pub fn grade(self) -> usize {
        use Pattern::*;
        let [best, second, ..] = self.best_first();
        match (best, second) {
            (Five, _) => 0,
            (OpenFour, _) => 1,
            (Four, Four) => 2,
            (Four, WideThree | OpenThree) => 3,
            (WideThree | OpenThree, WideThree | OpenThree) => 4,
            (Four, Three) => 5,
            (Four, WideTwo | OpenTwo) => 6,
            (WideThree | OpenThree, Three) => 7,
            (WideThree | OpenThree, WideTwo | OpenTwo) => 8,
            (WideThree, _) => 9,
            (OpenThree, _) => 10,
            (Four, _) => 11,
            (Three, Three) => 12,
            (Three, WideTwo | OpenTwo) => 13,
            (WideTwo | OpenTwo, WideTwo | OpenTwo) => 14,
            (Three, _) => 15,
            (WideTwo, _) => 16,
            (OpenTwo, _) => 17,
            (Two, Two) => 18,
            (Two, _) => 19,
            (OpenOne | One | Dead, _) => 20,
        }
    }

    /// Whether it has two threes or two fours, for which Renju may forbid it to black.
    pub fn is_double(self) -> bool {
        use Pattern::*;
        matches!(
            self.best_first(),
            [OpenFour | Four, OpenFour | Four, ..]
                | [WideThree | OpenThree, WideThree | OpenThree, ..]
                | [
                    OpenFour | Four,
                    WideThree | OpenThree,
                    WideThree | OpenThree,
                    _
                ]
        )
    }

    fn worth(self) -> Worth {
        let patterns = self.best_first();
        let threat = match patterns {
            [Pattern::Five, ..] => Threat::Five,
            [Pattern::OpenFour, ..] | [Pattern::Four, Pattern::Four, ..] => Threat::OpenFour,
            [Pattern::Four, ..] => Threat::Four,
            _ => Threat::Quiet,
        };
        let [a, b, c, d] = patterns.map(|pattern| WEIGHTS[pattern as usize]);
        let [best, second, third, _] = patterns.map(|pattern| CROSSINGS[pattern as usize]);
        let value = a + b + c + d + best * (second + third);
        Worth { threat, value }
    }
}

/// The worth of being able to make each pattern. Only a dead line has none.
const WEIGHTS: [i16; 12] = [0, 1, 1, 2, 4, 5, 6, 14, 18, 18, 40, 60];
/// Patterns that cross are worth the product of these besides.
const CROSSINGS: [i16; 12] = [0, 0, 0, 0, 2, 2, 2, 6, 7, 8, 8, 8];

/// How a stone binds the opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    Quiet,
    Four,
    /// Two fours at once count as one that is open: neither can be stopped.
    OpenFour,
    Five,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worth {
    pub threat: Threat,
    pub value: i16,
}

pub(super) type Worths = [Worth; 1 << 16];

/// The worth of every shape to one side.
pub(super) fn worths(rule: Rule, color: Color) -> &'static Worths {
    static PLAIN: LazyLock<Box<Worths>> = LazyLock::new(|| table(Shape::worth));
    // The threat stays, since the point is not always forbidden.
    static HAMPERED: LazyLock<Box<Worths>> = LazyLock::new(|| {
        table(|shape| {
            if shape.is_double() {
                Worth {
                    value: 1,
                    ..shape.worth()
                }
            } else {
                shape.worth()
            }
        })
    });
    if (rule, color) == (Rule::Renju, Color::Black) {
        &HAMPERED
    } else {
        &PLAIN
    }
}

fn table(worth: fn(Shape) -> Worth) -> Box<Worths> {
    let table: Vec<_> = (0..=u16::MAX).map(Shape).map(worth).collect();
    table.try_into().expect("there is an entry for each shape")
}
