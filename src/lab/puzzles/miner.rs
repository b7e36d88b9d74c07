//! Plays games between the skills, and picks out the positions that make a puzzle.

use std::sync::Arc;

use fastrand::Rng;

use crate::coach::{Annotator, Puzzle};
use crate::engine::{self, Engine, Limits, Tablebase, ThreatShape};
use crate::lab::balanced_opening;
use crate::record::{Score, ScoredLine, Skill};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position, Rule};

/// The nodes for each position: few, so that the tests can prove every puzzle again.
pub(super) const NODES: u64 = 24_000;
/// The nodes in which the solver must fail to refute a defence.
const DEFENCE_NODES: u64 = 1_000_000;
const MAX_GAME_PLIES: usize = 70;
const MAX_SOLUTION_PLIES: usize = 21;
const MIN_DEFENCE_CHANCE: f64 = 0.25;
const SKILLS: [Skill; 4] = [
    Skill::Casual,
    Skill::Intermediate,
    Skill::Advanced,
    Skill::Expert,
];
/// How often each skill is shown a puzzle, to see how obvious its first move is.
const TRIES_PER_SKILL: usize = 3;
/// The share of careless moves in a game for easy puzzles. No skill would leave a four unblocked.
const CARELESS_SHARE: f64 = 0.25;
/// An easy puzzle's difficulty, relative to that of the same win on a crowded board.
const EASY_DIFFICULTY_PERCENT: u16 = 60;

type PuzzleFilter<'a> = &'a dyn Fn(&Puzzle) -> bool;

pub(super) struct PuzzleMiner {
    is_easy: bool,
    annotator: Annotator,
    engine: Engine,
    limits: Limits,
    rng: Rng,
}

impl PuzzleMiner {
    pub fn new(is_easy: bool, seed: u64, tablebase: Option<Arc<Tablebase>>) -> Self {
        let limits = Limits::fixed_nodes(NODES);
        Self {
            is_easy,
            annotator: Annotator::new(limits.clone(), tablebase),
            engine: Engine::new(seed),
            rng: Rng::with_seed(seed),
            limits,
        }
    }

    /// The unproved puzzles of a new game.
    pub fn candidates_from_game(
        &mut self,
        start: &Position,
        is_wanted: PuzzleFilter,
    ) -> Vec<Puzzle> {
        let mut position = self.opening(start);
        let skills = [(); 2].map(|()| SKILLS[self.rng.usize(..SKILLS.len() - 1)]);
        let mut candidates = Vec::new();
        for skill in skills.into_iter().cycle().take(MAX_GAME_PLIES) {
            let Some(mv) = self.next_move(&position, skill) else {
                break;
            };
            let candidate = match self.is_easy {
                true => self.easy_candidate_at(&position.without_history()),
                false => self.candidate_at(&position.without_history(), is_wanted),
            };
            candidates.extend(candidate.filter(is_wanted));
            position.play(mv).expect("the engine's moves are legal");
        }
        self.rng.shuffle(&mut candidates);
        candidates
    }

    pub fn is_sound(&mut self, puzzle: &Puzzle) -> bool {
        puzzle.verify_solution(&mut self.annotator) && !puzzle.is_refuted_defence(DEFENCE_NODES)
    }

    pub fn difficulty(&mut self, puzzle: &Puzzle) -> u16 {
        match self.is_easy {
            true => puzzle.difficulty * EASY_DIFFICULTY_PERCENT / 100,
            false => puzzle.difficulty + Puzzle::obscurity_bonus(self.miss_rate(puzzle)),
        }
    }

    fn opening(&mut self, start: &Position) -> Position {
        if let Some(position) = engine::random_middle_game(start, &mut self.rng) {
            return position;
        }
        let moves = match start.size() {
            Some(size) if self.is_easy || start.rule() == Rule::Renju => {
                renju_opening(size, &mut self.rng)
            }
            _ => balanced_opening(start, &mut self.engine, (300, 0.3), &mut self.rng),
        };
        let mut position = start.clone();
        for mv in moves {
            position.play(mv).expect("the opening is legal");
        }
        position
    }

    /// `None` at the end of the game, or once it is too crowded for an easy puzzle.
    fn next_move(&mut self, position: &Position, skill: Skill) -> Option<Move> {
        let is_crowded = !position.rule().is_watermelon() && !Puzzle::has_few_stones(position);
        if self.is_easy && is_crowded {
            return None;
        }
        let found = self.engine.search(position, Some(skill), &self.limits);
        let best = found.best_move()?;
        if !self.is_easy || self.rng.f64() >= CARELESS_SHARE {
            return Some(best);
        }
        let mut nearby = position.legal_moves();
        if let Some(point) = best.point() {
            nearby.retain(|mv| mv.point().is_some_and(|other| other.distance(point) <= 2));
        }
        self.rng.choice(nearby)
    }

    /// A win in three moves at most (two in Watermelon Chess), or the block of a four.
    fn easy_candidate_at(&mut self, position: &Position) -> Option<Puzzle> {
        if !Puzzle::has_few_stones(position) {
            return None;
        }
        let mover = position.to_move();
        let line = match position.rule().is_watermelon() {
            true => self
                .annotator
                .prove_win(position, mover)
                .filter(|line| line.moves.len() <= 3),
            false => engine::short_forced_line(position),
        };
        match line {
            Some(line) if matches!(line.score, Score::Win(_)) => {
                Puzzle::from_win(position, &line.moves)
            }
            Some(_) => None,
            None => {
                let mut threats = engine::threat_moves(position, !mover).into_iter();
                let five = threats.find(|threat| threat.shape == ThreatShape::Five)?;
                Some(Puzzle::from_defence(position, five.mv, 1))
            }
        }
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

/// One of Renju's 26 openings: the centre, a point next to it, and one within two lines of it.
fn renju_opening(size: u8, rng: &mut Rng) -> Vec<Move> {
    let (centre, mut moves) = (Point::new(size / 2, size / 2), Vec::new());
    for radius in 0..3 {
        let near = Point::all(size).filter(|point| point.distance(centre) <= radius);
        let free: Vec<_> = near
            .map(Move::from)
            .filter(|mv| !moves.contains(mv))
            .collect();
        moves.extend(rng.choice(free));
    }
    moves
}
