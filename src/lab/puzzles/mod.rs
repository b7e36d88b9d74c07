//! Finds puzzles in games between the skills.

mod miner;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::coach::{Puzzle, PuzzleTheme};
use crate::engine::Tablebase;
use crate::rules::{Color, Position, Rule, Spot, Symmetry};
use miner::PuzzleMiner;

/// After this many games without a puzzle the quotas grow, and in the end the search stops.
const GAMES_PER_QUOTA: usize = 30;

/// Up to `count` proved puzzles: one at most from each game, none a turned, mirrored or shifted
/// copy of another, and spread over themes and lengths as evenly as the games allow. Easy ones are
/// short, and have few stones.
pub(crate) fn mine_puzzles(
    start: &Position,
    count: usize,
    is_easy: bool,
    seed: u64,
    tablebase: Option<Arc<Tablebase>>,
    on_found: impl Fn(),
) -> Vec<Puzzle> {
    let mut miner = PuzzleMiner::new(is_easy, seed, tablebase);
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    let mut counts = BTreeMap::<_, usize>::new();
    let (mut quota, mut failures) = (count.div_ceil(8), 0_usize);
    while puzzles.len() < count && quota <= 2 * count {
        let has_room = |puzzle: &Puzzle| {
            counts
                .get(&theme_and_length_class(puzzle))
                .is_none_or(|&n| n < quota)
        };
        let mut candidates = miner.candidates_from_game(start, &has_room);
        candidates.sort_by_key(|puzzle| counts.get(&theme_and_length_class(puzzle)).copied());
        let is_valid = |puzzle: &Puzzle| {
            !seen.contains(&canonical_position_key(&puzzle.start)) && miner.is_sound(puzzle)
        };
        let Some(mut puzzle) = candidates.into_iter().find(is_valid) else {
            failures = (failures + 1) % GAMES_PER_QUOTA;
            quota += usize::from(failures == 0) * quota.div_ceil(4);
            continue;
        };
        puzzle.difficulty = miner.difficulty(&puzzle);
        seen.insert(canonical_position_key(&puzzle.start));
        *counts.entry(theme_and_length_class(&puzzle)).or_default() += 1;
        puzzles.push(puzzle);
        failures = failures.saturating_sub(2);
        on_found();
    }
    puzzles
}

fn theme_and_length_class(puzzle: &Puzzle) -> (PuzzleTheme, usize) {
    let length = [3, 5, 7, 11].partition_point(|&plies| plies < puzzle.solution.len());
    (puzzle.theme, length)
}

/// A key that all symmetric and shifted copies of a position share, whichever colour is to move.
fn canonical_position_key(position: &Position) -> Vec<(bool, (i32, i32))> {
    let image = |symmetry: Symmetry| {
        let coordinates = |spot| match spot {
            Spot::Watermelon(point) => (point.transformed(symmetry).number().into(), 0),
            Spot::Gomoku(point) => symmetry.apply((point.column.into(), point.row.into())),
        };
        let mut stones = Vec::new();
        for color in [Color::Black, Color::White] {
            let spots = position.stones(color).into_iter();
            stones.extend(spots.map(|spot| (color == position.to_move(), coordinates(spot))));
        }
        stones.sort_unstable();
        if position.rule() != Rule::Watermelon
            && let Some(&(_, (left, low))) = stones.first()
        {
            for (_, (x, y)) in &mut stones {
                (*x, *y) = (*x - left, *y - low);
            }
        }
        stones
    };
    Symmetry::all().map(image).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Annotator;
    use crate::engine::{Limits, StopFlag};
    use crate::rules::Coded;

    #[test]
    fn the_built_in_puzzles_have_every_theme_and_none_is_a_copy_of_another() {
        let all = Puzzle::built_in();
        let starts = all.iter().map(|puzzle| &puzzle.start);
        let forms: HashSet<_> = starts.clone().map(canonical_position_key).collect();
        assert_eq!(forms.len(), all.len());
        let watermelon = starts.filter(|start| start.rule().is_watermelon()).count();
        assert!(watermelon >= 300 && all.len() - watermelon >= 1_000);
        for theme in PuzzleTheme::all() {
            assert!(all.iter().filter(|puzzle| puzzle.theme == theme).count() >= 30);
        }

        let form = |black, white| {
            canonical_position_key(&Position::with_stones(15, black, white, Color::Black))
        };
        assert_eq!(form("h8 i8", "h10"), form("c3 c2", "e3"));
        assert_ne!(form("h8 i8", "h10"), form("c3 c2", "e4"));
    }

    #[test]
    fn a_mined_puzzle_round_trips_through_its_text() {
        for puzzle in mine_puzzles(&Position::start(Rule::Renju), 2, false, 1, None, || ()) {
            let text = puzzle.to_string();
            assert_eq!(Puzzle::parse(&text).unwrap().to_string(), text);
        }
    }

    #[test]
    #[ignore = "solves the whole of Watermelon Chess"]
    fn every_built_in_puzzle_is_proved_again() {
        use rayon::prelude::*;
        let tablebase = Tablebase::generate(&StopFlag::default(), |_| ()).map(Arc::new);
        // Extra nodes, in case a new network orders the moves differently.
        let limits = Limits {
            nodes: Some(10 * miner::NODES),
            ..Limits::default()
        };
        Puzzle::built_in().par_iter().for_each(|puzzle| {
            let mut annotator = Annotator::new(limits.clone(), tablebase.clone());
            assert!(puzzle.verify_solution(&mut annotator), "{puzzle}");
        });
    }
}
