//! The players of a game: people, the built-in computer and external engines.

use std::fmt;
use std::sync::{Arc, LazyLock};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::rules::{Coded, Color, Position, Rule, coded_enum};

coded_enum! {
    /// How well the computer plays, weakest first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Skill {
        /// For a small child: it often overlooks a threat.
        Novice = "novice",
        /// Sees what is on the board, and little more.
        Beginner = "beginner",
        /// Sees the usual shapes, but does not look ahead.
        Casual = "casual",
        /// Looks a few moves ahead.
        Intermediate = "intermediate",
        /// Sees short combinations.
        Advanced = "advanced",
        /// Searches deeply.
        Expert = "expert",
        /// Searches several times as many positions as `Expert`.
        Master = "master",
        /// Searches for all of its time. In the programs, it plays Watermelon Chess perfectly.
        Unlimited = "unlimited",
    }
}

impl Skill {
    /// The skills available under `rule`, weakest first.
    pub(crate) fn available(rule: Rule) -> &'static [Self] {
        static ALL: LazyLock<Vec<Skill>> = LazyLock::new(|| Skill::all().collect());
        use Skill::*;
        match rule {
            Rule::Watermelon => &[Beginner, Intermediate, Expert, Unlimited],
            _ => &ALL,
        }
    }

    /// The strongest available skill that is no stronger than this one, or else the weakest.
    pub(crate) fn round_down_to_available(self, rule: Rule) -> Self {
        let available = Self::available(rule);
        let no_stronger = available.iter().rfind(|&&skill| skill <= self);
        *no_stronger.unwrap_or(&available[0])
    }

    /// Stored with each game, to separate results against different versions of a skill. Raise a
    /// skill's number with every change to its strength, and give it a row in `players/rating.rs`.
    pub(crate) fn revision(self) -> u32 {
        match self {
            Self::Beginner | Self::Casual | Self::Advanced | Self::Master => 1,
            Self::Novice | Self::Intermediate | Self::Expert | Self::Unlimited => 2,
        }
    }
}

/// A player's name: one line of printable text, never blank.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerName(Arc<str>);

impl PlayerName {
    /// The maximum length of a new name, in characters.
    pub const MAX_CHARS: usize = 64;

    /// The name in `text`, or `None` if nothing printable is in it.
    pub fn new(text: &str) -> Option<Self> {
        let text = printable(text);
        let text = text.trim();
        (!text.is_empty()).then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// This name, or else the first of it with 2, 3 and so on that is free.
    pub fn numbered_until(&self, is_free: impl Fn(&Self) -> bool) -> Self {
        let stem = String::from_iter(self.0.chars().take(Self::MAX_CHARS - 4));
        let numbered = (2..).filter_map(|number| Self::new(&format!("{stem} {number}")));
        let mut names = [self.clone()].into_iter().chain(numbered);
        names.find(is_free).expect("some number is free")
    }

    /// Equal for names that differ only in case, spaces or Unicode form.
    pub fn match_key(&self) -> String {
        let is_space =
            |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
        let folded = self.0.nfkd().default_case_fold();
        folded.filter(|&c| !is_space(c)).nfkc().collect()
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `text` on one line, without control characters or bidirectional overrides.
pub(crate) fn printable(text: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let sanitize = |c: char| match c {
        '\t' | '\n' => Some(' '),
        _ => (!is_control(c)).then_some(c),
    };
    text.chars().filter_map(sanitize).collect()
}

/// Who plays one colour.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Seat {
    /// A person has no name in a file that holds none, or once deleted from the statistics.
    Person(Option<PlayerName>),
    Computer {
        skill: Skill,
        revision: u32,
    },
    /// An external engine. Only its name is stored, so that a file can never say what to run.
    Engine(PlayerName),
}

impl Seat {
    /// The computer at the current revision of `skill`.
    pub fn computer(skill: Skill) -> Self {
        let revision = skill.revision();
        Self::Computer { skill, revision }
    }

    /// An external engine plays only Gomoku, and takes its colour from the number of stones. That
    /// matters in Renju, where a pass or a set-up can mislead it.
    pub fn can_play(&self, position: &Position) -> bool {
        let count = |color| position.stones(color).len();
        let black_lead = usize::from(position.to_move() == Color::White);
        match position.rule() {
            _ if self.engine_name().is_none() => true,
            Rule::Watermelon => false,
            Rule::Renju => count(Color::Black) == count(Color::White) + black_lead,
            _ => true,
        }
    }

    /// The player's name, if the player is a named person.
    pub fn name(&self) -> Option<&PlayerName> {
        match self {
            Self::Person(name) => name.as_ref(),
            Self::Computer { .. } | Self::Engine(_) => None,
        }
    }

    /// The name to export to other formats, in which the computer is an ordinary player.
    pub fn export_name(&self) -> Option<String> {
        match self {
            Self::Person(name) => name.as_ref().map(PlayerName::to_string),
            Self::Engine(name) => Some(name.to_string()),
            Self::Computer { skill, .. } => Some(format!("Wuzi ({})", skill.code())),
        }
    }

    pub fn skill(&self) -> Option<Skill> {
        match self {
            Self::Person(_) | Self::Engine(_) => None,
            Self::Computer { skill, .. } => Some(*skill),
        }
    }

    pub fn engine_name(&self) -> Option<&PlayerName> {
        match self {
            Self::Engine(name) => Some(name),
            Self::Person(_) | Self::Computer { .. } => None,
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// A person with the name in `name`, or with none if it is blank.
    pub fn person(name: &str) -> Self {
        Self::Person(PlayerName::new(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_unicode_form_do_not_tell_names_apart_but_accents_do() {
        let key = |text| PlayerName::new(text).unwrap().match_key();
        for (one, other) in [
            ("Xiao Ming", "xiaoming"),
            ("Zoë", "ZOE\u{308}"),
            ("Ｌｉｎ", "lin\u{200b}"),
            ("小\u{3000}明", "小明"),
            ("Strauß", "STRAUSS"),
            ("Юля", "юля"),
            ("ｶﾞｸ", "ガク"),
        ] {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn a_name_loses_its_control_characters() {
        let name = PlayerName::new(" 林\u{1b}[2J\n{ $x }\"<b>\u{202e} ").unwrap();
        assert_eq!(name.as_str(), "林[2J { $x }\"<b>");
        assert_eq!(PlayerName::new(" \u{7}\t"), None);
    }
}
