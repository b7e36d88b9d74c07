//! Chooses a puzzle that suits a player.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use jiff::ZonedDateTime;

use super::{PastAttempt, PlayerPuzzles, rating_history};
use crate::coach::{Puzzle, PuzzleSet, PuzzleTheme};
use crate::rules::{GameKind, Rule};

/// How many other puzzles come before a failed missed win is set again.
pub(super) const RETRY_GAP: usize = 5;
/// The next puzzle is drawn from this many that are nearest to the target difficulty.
const CANDIDATES: usize = 12;
/// How far the target difficulty is below the player's rating, so that most puzzles are solved.
const RATING_MARGIN: i32 = 100;
/// The target difficulty is at most this for each puzzle solved, so that everybody starts easy.
const DIFFICULTY_PER_SOLVED: i32 = 70;
/// Until this many are solved, a puzzle is a win in one or two moves among few stones.
pub(super) const FIRST_PUZZLES: usize = 6;

/// Which puzzles to choose from.
#[derive(Clone)]
pub(crate) enum PuzzleChoice {
    /// Those of a rule and of one theme or all, with the player's own missed wins first.
    Rated(Rule, Option<PuzzleTheme>),
    Set(&'static PuzzleSet),
    /// The puzzle of this moment's local day.
    Daily(GameKind, ZonedDateTime),
}

impl PlayerPuzzles {
    pub(super) fn choose(&self, choice: &PuzzleChoice, rng: &mut Rng) -> Option<&Puzzle> {
        match choice {
            &PuzzleChoice::Rated(rule, theme) => self
                .due_missed_win(rule, theme)
                .or_else(|| suitable_puzzle(&self.attempts, rule, theme, rng)),
            PuzzleChoice::Set(set) => {
                let puzzles = Puzzle::built_in().iter().filter(|it| set.contains(it));
                nearest_puzzle(puzzles.collect(), 0, &self.attempts, rng)
            }
            // It depends only on earlier days, and so stays the same all day.
            PuzzleChoice::Daily(kind, now) => {
                let midnight = now.start_of_day().ok()?.timestamp();
                let earlier = self.attempts.iter().take_while(|it| it.at < midnight);
                let day = i64::from(now.year()) * 366 + i64::from(now.day_of_year());
                let rng = &mut Rng::with_seed(day.unsigned_abs());
                suitable_puzzle(
                    &self.attempts[..earlier.count()],
                    kind.default_rule(),
                    None,
                    rng,
                )
            }
        }
    }

    fn due_missed_win(&self, rule: Rule, theme: Option<PuzzleTheme>) -> Option<&Puzzle> {
        let recent = self.attempts.iter().rev().take(RETRY_GAP);
        let solved = self.attempts.iter().filter(|attempt| attempt.is_solved);
        let not_due: HashSet<_> = recent.chain(solved).map(|attempt| &attempt.key).collect();
        let mut missed = self.missed_wins.iter().filter(|it| it.matches(rule, theme));
        missed.find(|puzzle| !not_due.contains(&puzzle.position_key_text()))
    }
}

fn suitable_puzzle(
    attempts: &[PastAttempt],
    rule: Rule,
    theme: Option<PuzzleTheme>,
    rng: &mut Rng,
) -> Option<&'static Puzzle> {
    let solved = attempts.iter().filter(|attempt| attempt.is_solved).count();
    let target = rating_history(attempts).rating.value() - RATING_MARGIN;
    let target = target.min(DIFFICULTY_PER_SOLVED.saturating_mul(solved as i32));
    let is_allowed = |puzzle: &&Puzzle| {
        puzzle.matches(rule, theme)
            && (theme.is_some() || solved >= FIRST_PUZZLES || puzzle.is_for_newcomers())
    };
    let puzzles = Puzzle::built_in().iter().filter(is_allowed);
    nearest_puzzle(puzzles.collect(), target, attempts, rng)
}

/// One of the puzzles nearest to the `target` difficulty: untried, or else tried longest ago.
fn nearest_puzzle(
    mut puzzles: Vec<&'static Puzzle>,
    target: i32,
    attempts: &[PastAttempt],
    rng: &mut Rng,
) -> Option<&'static Puzzle> {
    let last_tried: HashMap<_, _> = attempts.iter().map(|it| &it.key).zip(1..).collect();
    puzzles.sort_by_cached_key(|puzzle| {
        let tried = last_tried.get(&puzzle.position_key_text()).copied();
        (tried, target.abs_diff(puzzle.difficulty.into()))
    });
    // Among few puzzles, a full draw would include the one just played.
    puzzles.truncate(CANDIDATES.min(puzzles.len().div_ceil(2)));
    rng.choice(puzzles)
}
