//! Finds puzzles in games between the skills.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use fastrand::Rng;

use super::balanced_opening;
use crate::coach::{Annotator, Puzzle, PuzzleTheme};
use crate::engine::{self, Engine, Limits, Tablebase, ThreatShape};
use crate::record::{Score, ScoredLine, Skill};
use crate::rules::{Color, Move, Position, Rule, Spot, Symmetry};

/// The nodes for each position: few, so that the tests can prove every puzzle again.
const NODES: u64 = 24_000;
const MAX_GAME_PLIES: usize = 70;
const MAX_SOLUTION_PLIES: usize = 21;
/// After this many games without a puzzle the quotas grow, and in the end the search stops.
const GAMES_PER_QUOTA: usize = 30;
const MIN_DEFENCE_CHANCE: f64 = 0.25;
const SKILLS: [Skill; 4] = [
    Skill::Casual,
    Skill::Intermediate,
    Skill::Advanced,
    Skill::Expert,
];
/// How often each skill is shown a puzzle, to see how obvious its first move is.
const TRIES_PER_SKILL: usize = 3;

/// Up to `count` proved puzzles: one at most from each game, none a turned, mirrored or shifted
/// copy of another, and spread over themes and lengths as evenly as the games allow.
pub(crate) fn mine_puzzles(
    start: &Position,
    count: usize,
    seed: u64,
    tablebase: Option<Arc<Tablebase>>,
    on_found: impl Fn(),
) -> Vec<Puzzle> {
    let limits = Limits::fixed_nodes(NODES);
    let mut miner = PuzzleMiner {
        annotator: Annotator::new(limits.clone(), tablebase),
        engine: Engine::new(seed),
        rng: Rng::with_seed(seed),
        limits,
    };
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
            !seen.contains(&canonical_position_key(&puzzle.start))
                && puzzle.verify_solution(&mut miner.annotator)
        };
        let Some(mut puzzle) = candidates.into_iter().find(is_valid) else {
            failures = (failures + 1) % GAMES_PER_QUOTA;
            quota += usize::from(failures == 0) * quota.div_ceil(4);
            continue;
        };
        puzzle.difficulty += Puzzle::obscurity_bonus(miner.miss_rate(&puzzle));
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

type PuzzleFilter<'a> = &'a dyn Fn(&Puzzle) -> bool;

struct PuzzleMiner {
    annotator: Annotator,
    engine: Engine,
    limits: Limits,
    rng: Rng,
}

impl PuzzleMiner {
    /// The unproved puzzles of a new game.
    fn candidates_from_game(&mut self, start: &Position, is_wanted: PuzzleFilter) -> Vec<Puzzle> {
        let mut position = engine::random_middle_game(start, &mut self.rng).unwrap_or_else(|| {
            let mut position = start.clone();
            for mv in balanced_opening(start, &mut self.engine, (300, 0.3), &mut self.rng) {
                position.play(mv).expect("the opening is legal");
            }
            position
        });
        let skills = [(); 2].map(|()| SKILLS[self.rng.usize(..SKILLS.len() - 1)]);
        let mut candidates = Vec::new();
        for skill in skills.into_iter().cycle().take(MAX_GAME_PLIES) {
            let analysis = self.engine.search(&position, Some(skill), &self.limits);
            let Some(mv) = analysis.best_move() else {
                break;
            };
            let candidate = self.candidate_at(&position.without_history(), is_wanted);
            candidates.extend(candidate.filter(is_wanted));
            position.play(mv).expect("the engine's moves are legal");
        }
        self.rng.shuffle(&mut candidates);
        candidates
    }

    fn candidate_at(&mut self, position: &Position, is_wanted: PuzzleFilter) -> Option<Puzzle> {
        let threats = engine::threat_moves(position, !position.to_move());
        let faces_four = threats.iter().any(|it| it.shape == ThreatShape::Five);
        if faces_four || position.legal_moves().len() < 4 {
            return None;
        }
        let limits = Limits {
            multi_pv: 2,
            ..Limits::fixed_nodes(NODES / 20)
        };
        let lines = self.engine.search(position, None, &limits).lines;
        let chances: Vec<_> = lines.iter().map(|line| line.score.win_chance()).collect();
        let wants_defence = || is_wanted(&Puzzle::from_defence(position, Move::PASS, 1));
        match chances[..] {
            [0.95..=1.0, _] => self.win_puzzle(position),
            [MIN_DEFENCE_CHANCE..=1.0, 0.0..0.02] if wants_defence() => {
                self.defence_puzzle(position)
            }
            _ => None,
        }
    }

    fn win_puzzle(&mut self, position: &Position) -> Option<Puzzle> {
        let proof = self.annotator.prove_win(position, position.to_move())?;
        // The search shortens what the solver has found.
        let shorter = Some(self.annotator.best_line(position, &[]))
            .filter(|line| line.score.proved_value_or_zero() >= proof.score.proved_value_or_zero());
        let ScoredLine { moves, .. } = shorter.unwrap_or(proof);
        Puzzle::from_win(position, &moves)
            .filter(|_| (3..=MAX_SOLUTION_PLIES).contains(&moves.len()))
    }

    fn defence_puzzle(&mut self, position: &Position) -> Option<Puzzle> {
        let best = Some(self.annotator.best_line(position, &[]))
            .filter(|line| line.score.win_chance() >= MIN_DEFENCE_CHANCE)?;
        let moves = position.legal_moves().into_iter();
        let mut longest = 0;
        for mv in moves.filter(|&mv| mv != best.moves[0]) {
            let mut next = position.clone();
            next.play(mv).ok()?;
            longest = longest.max(self.annotator.prove_win(&next, next.to_move())?.moves.len());
        }
        let is_fair =
            (3..=MAX_SOLUTION_PLIES).contains(&longest) && !matches!(best.score, Score::Win(_));
        is_fair.then(|| Puzzle::from_defence(position, best.moves[0], longest))
    }

    /// How often the skills miss the solution's first move.
    fn miss_rate(&mut self, puzzle: &Puzzle) -> f64 {
        let tries = SKILLS.repeat(TRIES_PER_SKILL);
        let misses = tries.iter().filter(|&&skill| {
            let analysis = self.engine.search(&puzzle.start, Some(skill), &self.limits);
            analysis.best_move() != Some(puzzle.solution[0])
        });
        misses.count() as f64 / tries.len() as f64
    }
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
    use crate::engine::StopFlag;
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
        for puzzle in mine_puzzles(&Position::start(Rule::Renju), 2, 1, None, || ()) {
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
            nodes: Some(10 * NODES),
            ..Limits::default()
        };
        Puzzle::built_in().par_iter().for_each(|puzzle| {
            let mut annotator = Annotator::new(limits.clone(), tablebase.clone());
            assert!(puzzle.verify_solution(&mut annotator), "{puzzle}");
        });
    }
}
