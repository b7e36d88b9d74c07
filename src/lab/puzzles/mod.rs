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
        let mut forms = HashSet::new();
        for puzzle in all {
            assert!(
                forms.insert(canonical_position_key(&puzzle.start)),
                "{puzzle}"
            );
        }
        let watermelon = starts.filter(|start| start.rule().is_watermelon()).count();
        assert!(watermelon >= 300 && all.len() - watermelon >= 1_000);
        for rule in [Rule::Freestyle, Rule::Renju, Rule::Watermelon] {
            for theme in PuzzleTheme::all() {
                let count = all
                    .iter()
                    .filter(|it| it.matches(rule, Some(theme)))
                    .count();
                let is_offered = PuzzleTheme::available(rule).contains(&theme);
                assert!(
                    if is_offered { count >= 5 } else { count == 0 },
                    "{rule:?} {theme:?}"
                );
            }
        }

        let form = |black, white| {
            canonical_position_key(&Position::with_stones(15, black, white, Color::Black))
        };
        assert_eq!(form("h8 i8", "h10"), form("c3 c2", "e3"));
        assert_ne!(form("h8 i8", "h10"), form("c3 c2", "e4"));
    }

    #[test]
    fn a_mined_puzzle_round_trips_through_its_text() {
        let start = Position::start(Rule::Renju);
        let mine = |is_easy| mine_puzzles(&start, 1, is_easy, 1, None, || ());
        for puzzle in [false, true].map(mine).concat() {
            let text = puzzle.to_string();
            assert_eq!(Puzzle::parse(&text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn every_built_in_renju_puzzle_has_black_in_the_centre_and_white_beside_it() {
        for puzzle in Puzzle::built_in()
            .iter()
            .filter(|it| it.matches(Rule::Renju, None))
        {
            let mut around = (6..9).flat_map(|column| (6..9).map(move |row| (column, row)));
            let is_white = |(column, row)| puzzle.start.stone(column, row) == Some(Color::White);
            assert_eq!(puzzle.start.stone(7, 7), Some(Color::Black), "{puzzle}");
            assert!(around.any(is_white), "{puzzle}");
        }
    }

    #[test]
    #[ignore = "searches for a minute"]
    fn no_built_in_defence_loses_by_force() {
        use rayon::prelude::*;
        // Less than the miner's budget, and enough for these two, which a short search passed.
        const NODES: u64 = 200_000;
        for text in [
            "renju 15 white d13,f7,f10,f15,g11,g13,h9,h11,h12,h15,i10,i11,j9 d11,e9,f11,f12,f13,f14,g10,g15,h10,i13,j11,k9 defence 1826 k8",
            "renju 15 black b9,d8,e11,f7 b10,c11,d11,d12 defence 1826 e13",
        ] {
            assert!(Puzzle::parse(text).unwrap().is_refuted_defence(NODES));
        }
        let check = |puzzle: &Puzzle| assert!(!puzzle.is_refuted_defence(NODES), "{puzzle}");
        Puzzle::built_in().par_iter().for_each(check);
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
