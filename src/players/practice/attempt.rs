//! A player's attempt at a puzzle, while it is in progress.

use fastrand::Rng;

use super::{PuzzleChoice, PuzzleHistory};
use crate::coach::{Exercise, ExerciseState, Puzzle};
use crate::players::HistoryEdit;
use crate::record::PlayerName;

/// A rating is provisional, and is not shown, until this many puzzles have been tried.
pub(super) const PROVISIONAL_PUZZLES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShownRating {
    Provisional {
        puzzles_left: usize,
    },
    /// The change is the one that this attempt has made.
    Established {
        value: i32,
        change: i32,
    },
}

pub(crate) struct ActivePuzzleAttempt {
    pub puzzle: Puzzle,
    pub choice: PuzzleChoice,
    pub player: PlayerName,
    /// Whether the puzzle is a win that the player missed in a game.
    pub is_missed_win: bool,
    pub rating: ShownRating,
    rating_before: ShownRating,
    /// The player's attempts and missed wins when the puzzle was chosen.
    history_entries: usize,
    is_rated: bool,
}

impl ActivePuzzleAttempt {
    pub fn new(
        history: &PuzzleHistory,
        player: PlayerName,
        choice: PuzzleChoice,
        rng: &mut Rng,
    ) -> Option<Self> {
        let puzzles = history.player_puzzles(&player);
        let puzzle = puzzles.choose(&choice, rng)?.clone();
        let rating = shown_rating(history, &player, None);
        Some(Self {
            is_missed_win: history.has_missed_win(&player, &puzzle),
            puzzle,
            choice,
            player,
            rating,
            rating_before: rating,
            history_entries: puzzles.entry_count(),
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

    /// Whether the puzzle was chosen before the history had all of the player's entries.
    pub fn was_chosen_from_stale_history(&self, history: &PuzzleHistory) -> bool {
        !self.is_rated && history.player_puzzles(&self.player).entry_count() != self.history_entries
    }

    pub fn reload_rating(&mut self, history: &PuzzleHistory) {
        let before = Some(self.rating_before).filter(|_| self.is_rated);
        self.rating = shown_rating(history, &self.player, before);
        if !self.is_rated {
            self.rating_before = self.rating;
        }
    }
}

fn shown_rating(
    history: &PuzzleHistory,
    player: &PlayerName,
    before: Option<ShownRating>,
) -> ShownRating {
    let ratings = history.rating_history(player);
    let value = ratings.rating.value();
    let change = match before {
        Some(ShownRating::Established { value: old, .. }) => value - old,
        _ => 0,
    };
    match PROVISIONAL_PUZZLES.saturating_sub(ratings.values.len()) {
        0 => ShownRating::Established { value, change },
        puzzles_left => ShownRating::Provisional { puzzles_left },
    }
}
