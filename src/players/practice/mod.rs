//! Each player's puzzle attempts, missed wins and finished lessons.

mod attempt;
mod choice;
mod progress;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use jiff::Timestamp;

use super::{Rating, RatingHistory};
use crate::coach::Puzzle;
use crate::record::PlayerName;
pub(crate) use attempt::{ActivePuzzleAttempt, ShownRating};
pub(crate) use choice::PuzzleChoice;
pub(crate) use progress::{PathProgress, daily_step_code};

#[derive(Default)]
pub(crate) struct PuzzleHistory(BTreeMap<PlayerName, PlayerPuzzles>);

#[derive(Default)]
struct PlayerPuzzles {
    /// Oldest first.
    attempts: Vec<PastAttempt>,
    missed_wins: Vec<Puzzle>,
    /// The code of each finished step of learning, oldest first.
    done_steps: Vec<(String, Timestamp)>,
}

struct PastAttempt {
    key: String,
    difficulty: u16,
    is_solved: bool,
    at: Timestamp,
}

impl PlayerPuzzles {
    fn entry_count(&self) -> usize {
        self.attempts.len() + self.missed_wins.len()
    }
}

impl PuzzleHistory {
    pub(super) fn add_attempt_or_missed_win(
        &mut self,
        player: PlayerName,
        puzzle: Puzzle,
        solved: Option<bool>,
        at: Timestamp,
    ) {
        let puzzles = self.0.entry(player).or_default();
        match solved {
            Some(is_solved) => puzzles.attempts.push(PastAttempt {
                key: puzzle.position_key_text(),
                difficulty: puzzle.difficulty,
                is_solved,
                at,
            }),
            None => puzzles.missed_wins.push(puzzle),
        }
    }

    pub(super) fn add_done_step(&mut self, player: PlayerName, step: String, at: Timestamp) {
        self.0
            .entry(player)
            .or_default()
            .done_steps
            .push((step, at));
    }

    /// Without a new name, the player is deleted.
    pub(super) fn rename_or_delete_player(&mut self, old: &PlayerName, new: Option<PlayerName>) {
        if let Some((puzzles, new)) = self.0.remove(old).zip(new) {
            let merged = self.0.entry(new).or_default();
            merged.attempts.extend(puzzles.attempts);
            merged.attempts.sort_by_key(|attempt| attempt.at);
            merged.missed_wins.extend(puzzles.missed_wins);
            merged.done_steps.extend(puzzles.done_steps);
            merged.done_steps.sort_by_key(|&(_, at)| at);
        }
    }

    pub fn has_missed_win(&self, player: &PlayerName, puzzle: &Puzzle) -> bool {
        let missed = &self.player_puzzles(player).missed_wins;
        missed.iter().any(|known| known.start == puzzle.start)
    }

    fn player_puzzles(&self, player: &PlayerName) -> &PlayerPuzzles {
        static NONE: LazyLock<PlayerPuzzles> = LazyLock::new(PlayerPuzzles::default);
        self.0.get(player).unwrap_or(&NONE)
    }

    /// The player's puzzle rating.
    pub fn rating_history(&self, player: &PlayerName) -> RatingHistory {
        rating_history(&self.player_puzzles(player).attempts)
    }
}

/// Only the first attempt at each puzzle counts.
fn rating_history(attempts: &[PastAttempt]) -> RatingHistory {
    let (mut ratings, mut seen) = (RatingHistory::default(), HashSet::new());
    for attempt in attempts.iter().filter(|attempt| seen.insert(&attempt.key)) {
        let difficulty = Rating::of_puzzle(attempt.difficulty);
        ratings.add_result(difficulty, Some(attempt.is_solved), attempt.at);
    }
    ratings
}
