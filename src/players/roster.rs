//! The known players, and which of them a typed name means.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use unicode_width::UnicodeWidthStr;

use crate::record::PlayerName;
use crate::rules::{Coded, coded_enum};

/// Shorter names that differ in one letter are mostly different people.
const MIN_SIMILAR_LETTERS: usize = 3;

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) enum PlayerColor {
        Blue = "blue",
        Orange = "orange",
        Purple = "purple",
        Green = "green",
        Red = "red",
        Teal = "teal",
        Pink = "pink",
        Brown = "brown",
    }
}

/// The settings that follow a player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerPreferences {
    /// A language's code, or `None` to follow the system.
    pub language: Option<String>,
    pub text_percent: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub color: PlayerColor,
    pub preferences: Option<PlayerPreferences>,
    last_seen: Timestamp,
}

/// One player's results and progress, given to another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Merge {
    pub id: u64,
    pub from: PlayerName,
    pub into: PlayerName,
}

#[derive(Default)]
pub(crate) struct Roster {
    players: BTreeMap<PlayerName, Player>,
    /// By [`PlayerName::match_key`]. The name of a merged player leads to the one that remains.
    by_match_key: HashMap<String, PlayerName>,
    merges: Vec<Merge>,
    /// Pairs of similar names that the user has said are two people.
    distinct_pairs: Vec<[PlayerName; 2]>,
}

impl Roster {
    pub fn get(&self, name: &PlayerName) -> Option<&Player> {
        self.players.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &PlayerName> {
        self.players.keys()
    }

    /// The players who were active last, the latest first.
    pub fn recent_names(&self, count: usize) -> Vec<&PlayerName> {
        let mut players = Vec::from_iter(&self.players);
        players.sort_by_key(|(_, player)| Reverse(player.last_seen));
        players
            .into_iter()
            .map(|(name, _)| name)
            .take(count)
            .collect()
    }

    pub fn merges(&self) -> &[Merge] {
        &self.merges
    }

    /// The known player whom a typed name means.
    pub fn find(&self, typed: &PlayerName) -> Option<&PlayerName> {
        let exact = self.players.get_key_value(typed).map(|(name, _)| name);
        exact.or_else(|| self.by_match_key.get(&typed.match_key()))
    }

    /// The colours are given out in turn.
    pub fn next_color(&self) -> PlayerColor {
        PlayerColor::CODES[self.players.len() % PlayerColor::CODES.len()].0
    }

    /// The player of exactly this name, who is added if new.
    pub(super) fn get_or_add(&mut self, name: &PlayerName, at: Timestamp) -> &mut Player {
        let color = self.next_color();
        let player = self.players.entry(name.clone()).or_insert_with(|| {
            self.by_match_key
                .entry(name.match_key())
                .or_insert(name.clone());
            Player {
                color,
                preferences: None,
                last_seen: at,
            }
        });
        player.last_seen = at;
        player
    }

    pub(super) fn add_merge(&mut self, merge: Merge) {
        self.merges.push(merge);
    }

    pub(super) fn mark_distinct(&mut self, pair: [PlayerName; 2]) {
        self.distinct_pairs.push(pair);
    }

    /// Without a new name, the player is deleted. A player who has the new name keeps their colour.
    pub(super) fn replace_name(&mut self, old: &PlayerName, new: Option<&PlayerName>) {
        let removed = self.players.remove(old);
        if let Some(new) = new {
            if let Some(player) = removed {
                self.players.entry(new.clone()).or_insert(player);
            }
            let merged = self.merges.iter_mut().map(|merge| &mut merge.into);
            for name in merged.chain(self.distinct_pairs.iter_mut().flatten()) {
                if name == old {
                    *name = new.clone();
                }
            }
        } else {
            self.merges.retain(|merge| merge.into != *old);
        }
        let merged = self.merges.iter().map(|merge| (&merge.from, &merge.into));
        let own = self.players.keys().map(|name| (name, name));
        let entry = |(typed, name): (&PlayerName, &PlayerName)| (typed.match_key(), name.clone());
        self.by_match_key = merged.chain(own).map(entry).collect();
    }

    /// The pairs among `names` that may be one person, unless the user has said otherwise.
    pub fn similar_pairs<'a>(&self, names: &[&'a PlayerName]) -> Vec<[&'a PlayerName; 2]> {
        let keys = Vec::from_iter(names.iter().map(|name| name.match_key()));
        let pairs = (0..names.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let similar = pairs.filter(|&(a, b)| are_similar(&keys[a], &keys[b]));
        let is_distinct = |pair: &[&PlayerName; 2]| {
            let mut known = self.distinct_pairs.iter();
            known.any(|known| pair.iter().all(|name| known.contains(name)))
        };
        let similar = similar.map(|(a, b)| [names[a], names[b]]);
        similar.filter(|pair| !is_distinct(pair)).collect()
    }
}

/// Whether two match keys are equal, or one slip of the fingers apart.
fn are_similar(a: &str, b: &str) -> bool {
    // Numbers tell players apart on purpose, and Chinese siblings' names differ in one character.
    let may_have_slip = |key: &str| {
        let letters = key.chars().count();
        letters >= MIN_SIMILAR_LETTERS && key.width() <= letters && !key.contains(char::is_numeric)
    };
    a == b || may_have_slip(a) && may_have_slip(b) && strsim::osa_distance(a, b) == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_makes_names_similar_and_a_number_or_a_siblings_name_does_not() {
        for (a, b) in [
            ("lin", "lni"),
            ("anna", "ann"),
            ("zoë", "zoe"),
            ("bo", "bo"),
        ] {
            assert!(are_similar(a, b), "{a} {b}");
        }
        for (a, b) in [
            ("bo", "jo"),
            ("player1", "player2"),
            ("王小明", "王小红"),
            ("anna", "emma"),
        ] {
            assert!(!are_similar(a, b), "{a} {b}");
        }
    }
}
