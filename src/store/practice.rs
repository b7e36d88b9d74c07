//! What the history says of puzzles: who has tried which, and which should come next.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Trend;
use crate::coach::{Puzzle, Rating};
use crate::record::Name;
use crate::rules::Rule;

/// A missed win that was failed again waits for so many other puzzles.
const REST: usize = 5;
/// The next puzzle is one of so many that are nearest to the player's rating.
const CHOICE: usize = 12;
/// A little below it, so that most are solved.
const KINDNESS: i32 = 100;

/// In a line of the history. Without `solved`, it is a win that the player missed in a game.
#[derive(Serialize, Deserialize)]
pub(super) struct PuzzleEntry {
    player: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
}

impl PuzzleEntry {
    pub fn new(player: &Name, puzzle: &Puzzle, solved: Option<bool>) -> Self {
        Self {
            player: player.to_string(),
            text: puzzle.to_string(),
            solved,
        }
    }
}

#[derive(Default)]
pub(crate) struct Practice(BTreeMap<Name, Pupil>);

#[derive(Default)]
struct Pupil {
    /// Oldest first.
    attempts: Vec<Attempt>,
    missed: Vec<Puzzle>,
}

struct Attempt {
    key: String,
    difficulty: u16,
    is_solved: bool,
    at: Timestamp,
}

impl Practice {
    pub(super) fn take_in(&mut self, entry: PuzzleEntry, at: Timestamp) -> Option<()> {
        let (puzzle, player) = (Puzzle::parse(&entry.text)?, Name::new(&entry.player)?);
        let pupil = self.0.entry(player).or_default();
        match entry.solved {
            Some(is_solved) => pupil.attempts.push(Attempt {
                key: puzzle.key(),
                difficulty: puzzle.difficulty,
                is_solved,
                at,
            }),
            None => pupil.missed.push(puzzle),
        }
        Some(())
    }

    /// Without a new name, the player is deleted.
    pub(super) fn rename(&mut self, old: &Name, new: Option<Name>) {
        if let Some((pupil, new)) = self.0.remove(old).zip(new) {
            let merged = self.0.entry(new).or_default();
            merged.attempts.extend(pupil.attempts);
            merged.attempts.sort_by_key(|attempt| attempt.at);
            merged.missed.extend(pupil.missed);
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &Name> {
        self.0.keys()
    }

    pub fn has_missed(&self, player: &Name, puzzle: &Puzzle) -> bool {
        self.0
            .get(player)
            .is_some_and(|pupil| pupil.missed.iter().any(|known| known.start == puzzle.start))
    }

    /// Only the first attempt at each puzzle counts.
    pub fn trend(&self, player: &Name) -> Trend {
        let (mut trend, mut seen) = (Trend::default(), HashSet::new());
        let attempts = self
            .0
            .get(player)
            .into_iter()
            .flat_map(|pupil| &pupil.attempts);
        for attempt in attempts.filter(|attempt| seen.insert(&attempt.key)) {
            trend.add(
                Rating::of_puzzle(attempt.difficulty),
                Some(attempt.is_solved),
                attempt.at,
            );
        }
        trend
    }

    /// A missed win that is due, or else one that suits the player's rating and is new if any is.
    pub fn next<'a>(&'a self, player: &Name, rule: Rule, rng: &mut Rng) -> Option<&'a Puzzle> {
        let (attempts, missed) = self.0.get(player).map_or((&[][..], &[][..]), |pupil| {
            (&pupil.attempts[..], &pupil.missed[..])
        });
        let recent = attempts.len().saturating_sub(REST);
        let resting = attempts
            .iter()
            .enumerate()
            .filter(|&(place, attempt)| attempt.is_solved || place >= recent);
        let resting: HashSet<_> = resting.map(|(_, attempt)| &attempt.key).collect();
        let fits = |puzzle: &&Puzzle| puzzle.start.rule().puzzles() == rule.puzzles();
        let own = missed
            .iter()
            .filter(fits)
            .find(|puzzle| !resting.contains(&puzzle.key()));
        own.or_else(|| {
            let last_tried: BTreeMap<_, _> = attempts
                .iter()
                .map(|attempt| &attempt.key)
                .zip(1..)
                .collect();
            let aim = self.trend(player).rating.value() - KINDNESS;
            let mut all: Vec<_> = Puzzle::shipped().iter().filter(fits).collect();
            all.sort_by_cached_key(|puzzle| {
                (
                    last_tried.get(&puzzle.key()).copied(),
                    aim.abs_diff(puzzle.difficulty.into()),
                )
            });
            rng.choice(all.into_iter().take(CHOICE).collect::<Vec<_>>())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::history_of;
    use super::*;

    #[test]
    fn a_missed_win_comes_first_and_again_until_it_is_solved_and_follows_a_new_name() {
        let (mut history, _folder) = history_of(&[]);
        let [lin, bo] = ["Lin", "Bo"].map(|name| Name::new(name).unwrap());
        let own = Puzzle::parse("caro 9 black d4,e5,f6 d6,e3,g5 fours 700 g7,c3,h8").unwrap();
        history.add_missed(&bo, &own).unwrap();
        history.add_missed(&bo, &own).unwrap();
        history.rename(&bo, &lin).unwrap();
        let (mut rng, mut tried) = (Rng::with_seed(0), Vec::new());
        for number in 0..20 {
            let next = history
                .practice()
                .next(&lin, Rule::Freestyle, &mut rng)
                .unwrap()
                .clone();
            history.add_attempt(&lin, &next, number > 0).unwrap();
            tried.push(next);
        }
        let places: Vec<_> = (0..20).filter(|&place| tried[place] == own).collect();
        assert_eq!(places, [0, REST + 1]);
        assert_eq!(
            tried.iter().map(Puzzle::key).collect::<HashSet<_>>().len(),
            19
        );
        assert!(tried[19].difficulty > tried[1].difficulty + 300);
        assert_eq!(history.practice().trend(&lin).values.len(), 19);

        history.delete(&lin).unwrap();
        assert_eq!(history.practice().players().count(), 0);
    }
}
