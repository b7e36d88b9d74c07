//! Choosing and proving moves.
//!
//! ```
//! use std::time::Duration;
//! use wuzi::{engine::Engine, record::Skill, rules::{Position, Rule}};
//!
//! let mut position = Position::start(Rule::Freestyle);
//! for mv in Rule::Freestyle.parse_moves("h8 g8 i8 a1 j8 a2 k8")? {
//!     position.play(mv)?;
//! }
//! let block = Engine::new(1).choose(&position, Skill::Expert, Duration::from_secs(1));
//! assert_eq!(block.unwrap().to_string(), "l8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod balance;
pub(crate) mod gomoku;
mod limits;
mod opening;
pub(crate) mod watermelon;

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

pub(crate) use analysis::SearchResult;
pub(crate) use gomoku::network::Network;
pub(crate) use gomoku::shapes::{
    SHORT_LINE_PLIES, ThreatMove, ThreatShape, short_forced_line, threat_made_by, threat_moves,
};
pub(crate) use gomoku::stone_lines::{LineShape, StoneLine, stone_lines};
pub(crate) use gomoku::{
    SearchParams, VcfResult, init_tables, is_quiet, prove_vcf, prove_win, solve,
    value_to_win_chance,
};
pub(crate) use limits::{AnalysisCallback, Limits, MAX_THREADS, StopFlag};
pub(crate) use opening::{BookEntry, RATED_FIFTH_MOVES, RatedMove, only_legal_stones};
pub(crate) use watermelon::Tablebase;

use crate::record::Skill;
pub(crate) use crate::record::{Score, ScoredLine};
use crate::rules::{Color, Move, Position, PositionHasher, PositionKind};

/// The computer player of every game.
pub struct Engine {
    rng: Rng,
    gomoku: gomoku::GomokuEngine,
    tablebase: Option<Arc<Tablebase>>,
}

impl Engine {
    /// Engines with the same seed play alike, as long as they do not run out of time.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            gomoku: gomoku::GomokuEngine::default(),
            tablebase: None,
        }
    }

    /// A move found within `time`, or `None` if the game is over.
    ///
    /// A skill that the game lacks is replaced by the next weaker one, or else by its weakest.
    /// The Watermelon tablebase is not available through this interface, so [`Skill::Unlimited`]
    /// searches for all of `time` instead.
    pub fn choose(&mut self, position: &Position, skill: Skill, time: Duration) -> Option<Move> {
        self.search(position, Some(skill), &Limits::move_time(time))
            .best_move()
    }

    pub(crate) fn with_search_params(seed: u64, params: SearchParams) -> Self {
        let mut engine = Self::new(seed);
        engine.gomoku.params = Some(params);
        engine
    }

    pub(crate) fn set_tablebase(&mut self, tablebase: Arc<Tablebase>) {
        self.tablebase = Some(tablebase);
    }

    /// Replaces the built-in Gomoku networks.
    pub(crate) fn set_network(&mut self, network: Arc<Network>) {
        self.clear_tt();
        self.gomoku.network = Some(network);
    }

    pub(crate) fn clear_tt(&mut self) {
        self.gomoku.tt = Default::default();
    }

    /// Searches at the given skill, or at full strength without one.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        skill: Option<Skill>,
        limits: &Limits,
    ) -> SearchResult {
        let skill = skill.map(|skill| skill.round_down_to_available(position.rule()));
        let (tablebase, rng) = (self.tablebase.as_deref(), &mut self.rng);
        let is_distinct = limits.skips_mirror_images && limits.multi_pv > 1;
        let hasher = is_distinct.then(|| PositionHasher::new(position));
        let mut result = match position.kind() {
            _ if position.outcome().is_some() => SearchResult::default(),
            PositionKind::Gomoku(board) => {
                self.gomoku
                    .search(board, hasher.as_ref(), skill, limits, rng)
            }
            PositionKind::Watermelon(board) => {
                let mut limits = limits.clone();
                limits.multi_pv *= hasher.as_ref().map_or(1, |it| it.own_symmetries().count());
                watermelon::best_lines(board, skill, &limits, tablebase, rng)
            }
        };
        if let Some(hasher) = hasher {
            hasher.remove_mirror_images(&mut result.lines, |line| line.moves[0]);
            result.lines.truncate(limits.multi_pv);
        }
        result
    }

    /// The winning chance of `color` according to a search; 0.5 if the game is over.
    pub(crate) fn search_win_chance(
        &mut self,
        position: &Position,
        color: Color,
        skill: Option<Skill>,
        limits: &Limits,
    ) -> f64 {
        match self.search(position, skill, limits).lines.first() {
            Some(line) if position.to_move() == color => line.score.win_chance(),
            Some(line) => 1.0 - line.score.win_chance(),
            None => 0.5,
        }
    }
}

/// A random balanced middle game to start from. Only Watermelon Chess has them.
pub(crate) fn random_middle_game(start: &Position, rng: &mut Rng) -> Option<Position> {
    let has_starts = start.rule().is_watermelon();
    has_starts.then(|| watermelon::random_middle_game(start.to_move(), rng))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Coded, Rule};

    fn game(rule: Rule, skill: Skill, seed: u64, plies: usize) -> Vec<Move> {
        let (mut engine, mut position) = (Engine::new(seed), Position::start(rule));
        let limits = Limits::fixed_nodes(2_000);
        let play = |_| {
            let mv = engine.search(&position, Some(skill), &limits).best_move()?;
            position.play(mv).unwrap();
            Some(mv)
        };
        (0..plies).map_while(play).collect()
    }

    #[test]
    fn games_vary_with_the_seed_and_only_with_it() {
        let plies = crate::test_cases(4, 10);
        for rule in Rule::all().skip(crate::test_cases(3, 0)) {
            for &skill in Skill::available(rule) {
                let games: Vec<_> = (0..4).map(|seed| game(rule, skill, seed, plies)).collect();
                assert_eq!(games[0], game(rule, skill, 0, plies));
                assert!(games.iter().any(|other| *other != games[0]), "{skill:?}");
            }
        }
    }

    #[test]
    fn every_line_is_legal_and_a_finished_game_has_none() {
        let limits = Limits {
            multi_pv: 3,
            ..Limits::fixed_nodes(2_000)
        };
        let mut rng = Rng::with_seed(5);
        let small_board = Position::with_stones(7, "", "", Color::White);
        for mut position in [small_board, Position::start(Rule::Watermelon)] {
            while position.outcome().is_none() {
                let skill = rng.choice(Skill::all().collect::<Vec<_>>());
                let analysis = Engine::new(rng.u64(..)).search(&position, skill, &limits);
                for line in &analysis.lines {
                    gomoku::tests::after(&position, &line.moves);
                }
                position.play(analysis.best_move().unwrap()).unwrap();
            }
            let analysis = Engine::new(0).search(&position, None, &limits);
            assert!(analysis.lines.is_empty());
        }
    }

    #[test]
    fn a_five_that_would_come_after_the_declared_draw_decides_nothing() {
        let score = |black, white, plies_to_draw| {
            let position = Position::with_stones(15, black, white, Color::Black);
            let limits = Limits {
                plies_to_draw: Some(plies_to_draw),
                ..Limits::fixed_nodes(5_000)
            };
            Engine::new(0).search(&position, None, &limits).lines[0].score
        };
        let (three, four, far) = ("g8 h8 i8", "f8 g8 h8 i8", "a1 a15 o1");
        assert_eq!(score(three, far, 3), Score::Win(3));
        assert_eq!(score(three, far, 2).win_chance(), 0.5);
        assert_eq!(score(far, four, 2), Score::Loss(2));
        assert_eq!(score(far, four, 1).win_chance(), 0.5);
    }

    #[test]
    fn a_stopped_search_answers_within_one_check_of_the_flag() {
        let limits = Limits::default();
        limits.stop.raise();
        for position in [
            Position::from_moves(Rule::Freestyle, "a1 b2 a2 b1"),
            Position::start(Rule::Watermelon),
        ] {
            let analysis = Engine::new(0).search(&position, None, &limits);
            assert!(analysis.best_move().is_some());
            assert!(analysis.nodes < 10, "{} nodes", analysis.nodes);
        }
    }
}
