//! The opening book: moves that a long search has rated, found in any orientation.
//!
//! A line of the file has a rule, an opening rule, some first moves, and then next moves with
//! black's winning chance in per cent: `renju taraguchi-10 h8h9i9g10 j10:62 i7:55`.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{Coded, Move, Position, PositionHasher, PositionKey, Rule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatedMove {
    pub mv: Move,
    pub black_chance: f64,
}

/// One line of the file. Its board has the rule's usual size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookEntry {
    pub rule: Rule,
    pub opening_rule: OpeningRule,
    pub moves: Vec<Move>,
    pub next: Vec<RatedMove>,
}

/// The moves are those of the canonical positions.
#[derive(Default)]
pub(super) struct OpeningBook(HashMap<(OpeningRule, PositionKey), Vec<RatedMove>>);

impl OpeningBook {
    pub fn built_in() -> &'static Self {
        static BOOK: LazyLock<OpeningBook> = LazyLock::new(|| {
            let text = include_str!("../../../resources/opening-book.txt");
            OpeningBook::parse(text).expect("the book is tested")
        });
        &BOOK
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut book = Self::default();
        for line in text.lines() {
            let entry = BookEntry::parse(line)?;
            let mut hasher = PositionHasher::new(&Position::start(entry.rule));
            for mv in entry.moves {
                // The moves that follow give this one its value.
                let black_chance = 0.5;
                book.add(entry.opening_rule, &hasher, RatedMove { mv, black_chance });
                hasher.play(mv);
            }
            for rated in entry.next {
                book.add(entry.opening_rule, &hasher, rated);
            }
        }
        Some(book)
    }

    fn add(&mut self, rule: OpeningRule, hasher: &PositionHasher, mut rated: RatedMove) {
        rated.mv = hasher.canonical_move(rated.mv);
        let known = self.0.entry((section(rule), hasher.key())).or_default();
        if known.iter().all(|other| other.mv != rated.mv) {
            known.push(rated);
        }
    }

    /// Empty if the position is not in the book.
    pub fn moves(&self, rule: OpeningRule, position: &Position) -> Vec<RatedMove> {
        let hasher = PositionHasher::new(position);
        let known = self.0.get(&(section(rule), hasher.key()));
        let turn = |rated: &RatedMove| RatedMove {
            mv: hasher.move_from_canonical(rated.mv),
            ..*rated
        };
        known.into_iter().flatten().map(turn).collect()
    }
}

/// Opening rules that pass through the same positions share their part of the book.
fn section(rule: OpeningRule) -> OpeningRule {
    match rule {
        _ if rule.has_named_openings() => OpeningRule::Taraguchi,
        OpeningRule::Swap => OpeningRule::Swap2,
        _ => rule,
    }
}

impl BookEntry {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let rule = Rule::from_code(words.next()?)?;
        let rated = |word: &str| {
            let (mv, percent) = word.split_once(':')?;
            Some(RatedMove {
                mv: rule.parse_move(mv).ok()?,
                black_chance: percent.parse::<f64>().ok()? / 100.0,
            })
        };
        Some(Self {
            rule,
            opening_rule: OpeningRule::from_code(words.next()?)?,
            moves: rule.parse_moves(words.next()?).ok()?,
            next: words.map(rated).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.rule.code(), self.opening_rule.code())?;
        self.moves.iter().try_for_each(|mv| mv.fmt(f))?;
        let mut next = self.next.iter();
        next.try_for_each(|it| write!(f, " {}:{:.0}", it.mv, 100.0 * it.black_chance))
    }
}
