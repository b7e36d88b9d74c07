//! Tests of the choice of puzzles, and of progress.

use fastrand::Rng;
use jiff::ZonedDateTime;
use jiff::tz::{TimeZone, offset};

use super::attempt::PROVISIONAL_PUZZLES;
use super::choice::{FIRST_PUZZLES, RETRY_GAP};
use super::*;
use crate::coach::{PathStep, PuzzleTheme};
use crate::rules::{GameKind, Rule};

const ANY: PuzzleChoice = PuzzleChoice::Rated(Rule::Freestyle, None);

fn lin() -> PlayerName {
    PlayerName::new("Lin").unwrap()
}

/// An hour of a day in March, eight hours east of Greenwich.
fn local_time(day: i8, hour: i8) -> ZonedDateTime {
    let time = jiff::civil::date(2027, 3, day).at(hour, 0, 0, 0);
    time.to_zoned_datetime(TimeZone::fixed(offset(8))).unwrap()
}

fn next_attempt(history: &PuzzleHistory, choice: &PuzzleChoice) -> ActivePuzzleAttempt {
    ActivePuzzleAttempt::new(history, lin(), choice.clone(), &mut Rng::with_seed(0)).unwrap()
}

fn try_next(history: &mut PuzzleHistory, choice: &PuzzleChoice, is_solved: bool) -> Puzzle {
    let (puzzle, at) = (next_attempt(history, choice).puzzle, local_time(1, 12));
    history.add_attempt_or_missed_win(lin(), puzzle.clone(), Some(is_solved), at.timestamp());
    puzzle
}

#[test]
fn a_missed_win_comes_first_and_again_until_it_is_solved_and_follows_a_new_name() {
    let (mut history, bo) = (PuzzleHistory::default(), PlayerName::new("Bo").unwrap());
    let own = Puzzle::parse("caro 9 black d4,e5,f6 d6,e3,g5 fours 700 g7,c3,h8").unwrap();
    history.add_attempt_or_missed_win(bo.clone(), own.clone(), None, Timestamp::UNIX_EPOCH);
    history.rename_or_delete_player(&bo, Some(lin()));
    let tried = Vec::from_iter((0..20).map(|number| try_next(&mut history, &ANY, number > 0)));
    let places: Vec<_> = (0..20).filter(|&place| tried[place] == own).collect();
    assert_eq!(places, [0, RETRY_GAP + 1]);
    let distinct: HashSet<_> = tried.iter().map(Puzzle::position_key_text).collect();
    assert_eq!(distinct.len(), 19);
    assert!(tried[19].difficulty > tried[1].difficulty + 300);
    assert_eq!(history.rating_history(&lin()).values.len(), 19);

    history.rename_or_delete_player(&lin(), None);
    assert_eq!(history.0.len(), 0);
}

#[test]
fn the_first_puzzles_of_every_game_are_a_win_in_one_and_then_in_two() {
    for rule in [Rule::Freestyle, Rule::Renju, Rule::Watermelon] {
        let (mut history, choice) = (PuzzleHistory::default(), PuzzleChoice::Rated(rule, None));
        let first = [(); FIRST_PUZZLES].map(|()| try_next(&mut history, &choice, true));
        assert!(first.iter().all(Puzzle::is_for_newcomers), "{rule:?}");
        let ends = [&first[0], &first[FIRST_PUZZLES - 1]];
        assert_eq!(ends.map(Puzzle::move_count), [1, 2], "{rule:?}");
    }
}

#[test]
fn a_rating_is_hidden_until_a_failure_costs_little() {
    // Of every `period` puzzles, the last is failed.
    for period in [1, 2, 3, 5, 100] {
        let mut history = PuzzleHistory::default();
        for number in 1..=PROVISIONAL_PUZZLES {
            let rating = next_attempt(&history, &ANY).rating;
            assert!(matches!(rating, ShownRating::Provisional { .. }));
            try_next(&mut history, &ANY, number % period != 0);
        }
        let rating = next_attempt(&history, &ANY).rating;
        let ShownRating::Established { value, .. } = rating else {
            panic!("{rating:?}");
        };
        try_next(&mut history, &ANY, false);
        let fall = value - history.rating_history(&lin()).rating.value();
        println!("FALL {period} {value} {fall}");
        assert!(fall < 100, "{period}: {fall}");
    }
}

#[test]
fn a_chosen_theme_is_kept_to_and_a_rare_one_does_not_repeat_at_once() {
    let choice = PuzzleChoice::Rated(Rule::Watermelon, Some(PuzzleTheme::Defence));
    let mut history = PuzzleHistory::default();
    let tried = [(); 12].map(|()| try_next(&mut history, &choice, true));
    assert!(tried.iter().all(|it| it.theme == PuzzleTheme::Defence));
    assert!(tried.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_puzzle_of_the_day_lasts_from_one_local_midnight_to_the_next_and_suits_the_player() {
    let daily = |history: &PuzzleHistory, day, hour| {
        let choice = PuzzleChoice::Daily(GameKind::Gomoku, local_time(day, hour));
        next_attempt(history, &choice).puzzle
    };
    let mut history = PuzzleHistory::default();
    let first = daily(&history, 1, 0);
    assert!(first.is_for_newcomers());
    assert!((2..6).any(|day| daily(&history, day, 0) != first));
    for _ in 0..15 {
        try_next(&mut history, &ANY, true);
    }
    assert_eq!(daily(&history, 1, 23), first);
    assert!(daily(&history, 2, 0).difficulty > first.difficulty + 500);
}

#[test]
fn a_streak_counts_local_days_and_ends_only_after_a_whole_day_without_practice() {
    let mut history = PuzzleHistory::default();
    try_next(&mut history, &ANY, false);
    for (day, hour) in [(2, 23), (3, 0), (3, 9), (6, 9)] {
        history.add_done_step(lin(), "five".into(), local_time(day, hour).timestamp());
    }
    let streaks = [3, 4, 5, 6].map(|day| history.streak_days(&lin(), &local_time(day, 23)));
    assert_eq!(streaks, [3, 3, 0, 1]);
}

#[test]
fn the_path_goes_on_after_the_last_finished_step_and_then_returns_to_the_skipped_ones() {
    let steps: Vec<_> = PathStep::all(GameKind::Watermelon).collect();
    let mut history = PuzzleHistory::default();
    let mut finish = |code: &str| {
        history.add_done_step(lin(), code.into(), Timestamp::UNIX_EPOCH);
        let next = history
            .path_progress(&lin())
            .next_step(GameKind::Watermelon);
        next.map(PathStep::number)
    };
    assert_eq!(finish("five"), Some(1));
    assert_eq!(finish(steps[2].code), Some(4));
    let later = Vec::from_iter(steps[3..].iter().map(|step| finish(step.code)));
    assert_eq!(later.last(), Some(&Some(1)));
    assert_eq!(finish(steps[0].code), Some(2));
    assert_eq!(finish(steps[1].code), None);
}
