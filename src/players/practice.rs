//! Each player's puzzle attempts, and the choice of the next puzzle.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use fastrand::Rng;
use jiff::Timestamp;

use super::{History, HistoryEdit, Rating, RatingHistory};
use crate::coach::{Exercise, ExerciseState, Puzzle};
use crate::record::PlayerName;
use crate::rules::Rule;

/// How many other puzzles come before a failed missed win is set again.
const RETRY_GAP: usize = 5;
/// The next puzzle is drawn from this many that are nearest to the target difficulty.
const CANDIDATES: usize = 12;
/// How far the target difficulty is below the player's rating, so that most puzzles are solved.
const RATING_MARGIN: i32 = 100;

#[derive(Default)]
pub(crate) struct PuzzleHistory(BTreeMap<PlayerName, PlayerPuzzles>);

#[derive(Default)]
struct PlayerPuzzles {
    /// Oldest first.
    attempts: Vec<PastAttempt>,
    missed_wins: Vec<Puzzle>,
    /// When each step of learning was first finished, by its code.
    done_steps: BTreeMap<String, Timestamp>,
}

struct PastAttempt {
    key: String,
    difficulty: u16,
    is_solved: bool,
    at: Timestamp,
}

/// A player's attempt at a puzzle, while it is in progress.
pub(crate) struct ActivePuzzleAttempt {
    pub puzzle: Puzzle,
    pub player: PlayerName,
    /// Whether the puzzle is a win that the player missed in a game.
    pub is_missed_win: bool,
    pub rating_before: Rating,
    pub rating: Rating,
    is_rated: bool,
}

impl ActivePuzzleAttempt {
    pub fn for_next_puzzle(
        history: &History,
        player: PlayerName,
        rule: Rule,
        rng: &mut Rng,
    ) -> Option<Self> {
        let puzzles = history.puzzle_history();
        let puzzle = puzzles.next_puzzle(&player, rule, rng)?.clone();
        let rating = puzzles.rating_history(&player).rating;
        Some(Self {
            is_missed_win: puzzles.has_missed_win(&player, &puzzle),
            puzzle,
            player,
            rating_before: rating,
            rating,
            is_rated: false,
        })
    }

    /// Returns the result once: a failure at the first wrong move or hint, or else the solution.
    pub fn take_result(&mut self, exercise: &Exercise) -> Option<HistoryEdit> {
        if self.is_rated || exercise.is_flawless() && *exercise.state() != ExerciseState::Solved {
            return None;
        }
        self.is_rated = true;
        Some(HistoryEdit::Puzzle {
            player: self.player.clone(),
            puzzle: self.puzzle.clone().into(),
            solved: Some(exercise.is_flawless()),
        })
    }

    /// Whether the puzzle was chosen before the history had the player's rating or a missed win.
    pub fn was_chosen_from_stale_history(&self, history: &History) -> bool {
        let rule = self.puzzle.start.rule();
        let next = Self::for_next_puzzle(history, self.player.clone(), rule, &mut Rng::new());
        let differs =
            |next: Self| next.rating != self.rating || next.is_missed_win && !self.is_missed_win;
        !self.is_rated && next.is_some_and(differs)
    }

    pub fn reload_rating(&mut self, history: &History) {
        self.rating = history.puzzle_history().rating_history(&self.player).rating;
        if !self.is_rated {
            self.rating_before = self.rating;
        }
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
        let steps = &mut self.0.entry(player).or_default().done_steps;
        steps.entry(step).or_insert(at);
    }

    /// Without a new name, the player is deleted.
    pub(super) fn rename_or_delete_player(&mut self, old: &PlayerName, new: Option<PlayerName>) {
        if let Some((puzzles, new)) = self.0.remove(old).zip(new) {
            let merged = self.0.entry(new).or_default();
            merged.attempts.extend(puzzles.attempts);
            merged.attempts.sort_by_key(|attempt| attempt.at);
            merged.missed_wins.extend(puzzles.missed_wins);
            merged.done_steps.extend(puzzles.done_steps);
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &PlayerName> {
        self.0.keys()
    }

    pub fn has_missed_win(&self, player: &PlayerName, puzzle: &Puzzle) -> bool {
        let missed = &self.player_puzzles(player).missed_wins;
        missed.iter().any(|known| known.start == puzzle.start)
    }

    fn player_puzzles(&self, player: &PlayerName) -> &PlayerPuzzles {
        static NONE: LazyLock<PlayerPuzzles> = LazyLock::new(PlayerPuzzles::default);
        self.0.get(player).unwrap_or(&NONE)
    }

    /// The player's puzzle rating. Only the first attempt at each puzzle counts.
    pub fn rating_history(&self, player: &PlayerName) -> RatingHistory {
        let (mut ratings, mut seen) = (RatingHistory::default(), HashSet::new());
        let attempts = self.player_puzzles(player).attempts.iter();
        for attempt in attempts.filter(|attempt| seen.insert(&attempt.key)) {
            let difficulty = Rating::of_puzzle(attempt.difficulty);
            ratings.add_result(difficulty, Some(attempt.is_solved), attempt.at);
        }
        ratings
    }

    /// A missed win that is due, or else a built-in puzzle near the player's rating, untried first.
    fn next_puzzle(&self, player: &PlayerName, rule: Rule, rng: &mut Rng) -> Option<&Puzzle> {
        let attempts = &self.player_puzzles(player).attempts;
        let recent = attempts.iter().rev().take(RETRY_GAP);
        let solved = attempts.iter().filter(|attempt| attempt.is_solved);
        let not_due: HashSet<_> = recent.chain(solved).map(|attempt| &attempt.key).collect();
        let fits =
            |puzzle: &&Puzzle| puzzle.start.rule().puzzle_set_rule() == rule.puzzle_set_rule();
        let mut missed = self.player_puzzles(player).missed_wins.iter().filter(fits);
        if let Some(due) = missed.find(|puzzle| !not_due.contains(&puzzle.position_key_text())) {
            return Some(due);
        }
        let keys = attempts.iter().map(|attempt| &attempt.key);
        let last_tried: BTreeMap<_, _> = keys.zip(1..).collect();
        let target = self.rating_history(player).rating.value() - RATING_MARGIN;
        let mut candidates: Vec<_> = Puzzle::built_in().iter().filter(fits).collect();
        candidates.sort_by_cached_key(|puzzle| {
            let distance = target.abs_diff(puzzle.difficulty.into());
            (
                last_tried.get(&puzzle.position_key_text()).copied(),
                distance,
            )
        });
        candidates.truncate(CANDIDATES);
        rng.choice(candidates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_win_comes_first_and_again_until_it_is_solved_and_follows_a_new_name() {
        let (mut puzzles, at) = (PuzzleHistory::default(), Timestamp::UNIX_EPOCH);
        let [lin, bo] = ["Lin", "Bo"].map(|name| PlayerName::new(name).unwrap());
        let own = Puzzle::parse("caro 9 black d4,e5,f6 d6,e3,g5 fours 700 g7,c3,h8").unwrap();
        puzzles.add_attempt_or_missed_win(bo.clone(), own.clone(), None, at);
        puzzles.rename_or_delete_player(&bo, Some(lin.clone()));
        let (mut rng, mut tried) = (Rng::with_seed(0), Vec::new());
        for number in 0..20 {
            let next = puzzles.next_puzzle(&lin, Rule::Freestyle, &mut rng);
            let next = next.unwrap().clone();
            puzzles.add_attempt_or_missed_win(lin.clone(), next.clone(), Some(number > 0), at);
            tried.push(next);
        }
        let places: Vec<_> = (0..20).filter(|&place| tried[place] == own).collect();
        assert_eq!(places, [0, RETRY_GAP + 1]);
        let distinct: HashSet<_> = tried.iter().map(Puzzle::position_key_text).collect();
        assert_eq!(distinct.len(), 19);
        assert!(tried[19].difficulty > tried[1].difficulty + 300);
        assert_eq!(puzzles.rating_history(&lin).values.len(), 19);

        puzzles.rename_or_delete_player(&lin, None);
        assert_eq!(puzzles.players().count(), 0);
    }
}
