//! The threat that a stone makes in its four directions together.

use std::sync::LazyLock;

use super::pattern::Pattern;
use crate::rules::{Color, Rule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    /// Black's overline or double four in Renju. A double three is checked separately.
    Foul,
    #[default]
    Quiet,
    Three,
    DoubleThree,
    Four,
    FourThree,
    /// A double four counts as an open four, since it cannot be stopped either.
    OpenFour,
    Five,
}

/// Indexed by the codes of the four patterns, three bits each.
pub(super) type ThreatTable = [Threat; 1 << 12];

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    pub fn lookup_table(rule: Rule, color: Color) -> &'static ThreatTable {
        static TABLES: LazyLock<[ThreatTable; 2]> = LazyLock::new(|| {
            let patterns =
                |codes: usize| [0, 3, 6, 9].map(|at| Pattern::from_threat_code(codes >> at));
            [false, true].map(|has_fouls| {
                std::array::from_fn(|codes| Threat::from_patterns(patterns(codes), has_fouls))
            })
        });
        &TABLES[usize::from((rule, color) == (Rule::Renju, Color::Black))]
    }

    fn from_patterns(patterns: [Pattern; 4], has_fouls: bool) -> Self {
        let count = |pattern| patterns.iter().filter(|&&it| it == pattern).count();
        let fours = count(Pattern::Four) + count(Pattern::OpenFour);
        match (fours, count(Pattern::OpenThree)) {
            _ if count(Pattern::Five) > 0 => Self::Five,
            _ if has_fouls && (fours > 1 || count(Pattern::Foul) > 0) => Self::Foul,
            _ if fours > 1 || count(Pattern::OpenFour) > 0 => Self::OpenFour,
            (1, 0) => Self::Four,
            (1, _) => Self::FourThree,
            (_, 0) => Self::Quiet,
            (_, 1) => Self::Three,
            _ => Self::DoubleThree,
        }
    }
}
