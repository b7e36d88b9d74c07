//! Puzzles: those that come with the program, and a player's own missed wins.

use std::fmt;
use std::sync::LazyLock;

use super::exercise::wins_at_once;
use super::reason::{ends_the_game, forbidden_blocking_move, positions_and_moves};
use super::{Annotator, Exercise, ExerciseGoal, WinKind, capture_count, position_after};
use crate::engine::{self, Limits};
use crate::record::{Annotation, Record, Score};
use crate::rules::{ByColor, Coded, Color, Move, Position, PositionKind, Rule, Setup, coded_enum};

/// A missed win becomes a puzzle if its length in plies is in this range.
const MISSED_WIN_PLIES: std::ops::RangeInclusive<u16> = 3..=15;

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) enum PuzzleTheme {
        Fours = "fours",
        Threes = "threes",
        Foul = "foul",
        /// All other moves lose.
        Defence = "defence",
        /// A win that captures several stones in one move.
        Capture = "capture",
        /// Any other win in Watermelon Chess.
        Squeeze = "squeeze",
        /// A win in one move, in any game.
        AtOnce = "at-once",
    }
}

impl PuzzleTheme {
    /// The themes of the built-in puzzles for `rule`, the simplest first.
    pub fn available(rule: Rule) -> &'static [Self] {
        use PuzzleTheme::*;
        match rule {
            Rule::Watermelon => &[AtOnce, Capture, Squeeze, Defence],
            Rule::Renju => &[AtOnce, Fours, Threes, Foul, Defence],
            _ => &[AtOnce, Fours, Threes, Defence],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub start: Position,
    pub theme: PuzzleTheme,
    /// On the scale of a player's rating.
    pub difficulty: u16,
    /// The win against the longest defence, or the only move that does not lose.
    pub solution: Vec<Move>,
}

impl Puzzle {
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = include_str!("../../resources/puzzles.txt").lines();
            let puzzles: Option<_> = lines.map(Puzzle::parse).collect();
            puzzles.expect("the puzzles are tested")
        });
        &ALL
    }

    /// `None` if `solution` does not reach the end of the game.
    pub fn from_win(position: &Position, solution: &[Move]) -> Option<Self> {
        let start = position.without_history();
        let captures_group = |(at, mv): (Position, Move)| capture_count(&at, mv) > 1;
        let own_moves = || positions_and_moves(&start, solution).step_by(2);
        let theme = match WinKind::classify(&start, solution) {
            _ if !ends_the_game(&start, solution) => return None,
            _ if forbidden_blocking_move(&start, solution).is_some() => PuzzleTheme::Foul,
            WinKind::Force if own_moves().any(captures_group) => PuzzleTheme::Capture,
            WinKind::Force => PuzzleTheme::Squeeze,
            WinKind::Immediate => PuzzleTheme::AtOnce,
            WinKind::Fours => PuzzleTheme::Fours,
            WinKind::Threats => PuzzleTheme::Threes,
        };
        Some(Self {
            start,
            theme,
            difficulty: estimate_difficulty(theme, solution.len()),
            solution: solution.into(),
        })
    }

    /// Only `mv` avoids a loss. `plies` is the length of the slowest loss after any other move.
    pub fn from_defence(position: &Position, mv: Move, plies: usize) -> Self {
        Self {
            start: position.without_history(),
            theme: PuzzleTheme::Defence,
            difficulty: estimate_difficulty(PuzzleTheme::Defence, plies),
            solution: vec![mv],
        }
    }

    /// Whether the board is empty enough for a beginner to take in.
    pub fn has_few_stones(position: &Position) -> bool {
        let stones = position.stones(Color::Black).len() + position.stones(Color::White).len();
        match position.rule().is_watermelon() {
            true => stones <= 9,
            false => stones <= 14,
        }
    }

    /// `obscurity` is 0 for an obvious first move, and 1 for one that is hard to see.
    pub fn obscurity_bonus(obscurity: f64) -> u16 {
        (600.0 * obscurity).round() as u16
    }

    /// One side's missed wins in a reviewed game. Of consecutive misses, only the first counts.
    pub fn from_missed_wins(record: &Record, color: Color) -> Vec<Self> {
        let is_missed = |annotation: &Annotation| {
            annotation.is_mistake()
                && matches!(annotation.best.score, Score::Win(plies) if MISSED_WIN_PLIES.contains(&plies))
        };
        let (mut puzzles, mut was_missed) = (Vec::new(), false);
        let moves = record.positions_and_moves().zip(&record.review);
        for ((position, _), annotation) in moves.filter(|((at, _), _)| at.to_move() == color) {
            if !was_missed
                && is_missed(annotation)
                && let Some(mut puzzle) = Self::from_win(&position, &annotation.best.moves)
            {
                puzzle.difficulty += Self::obscurity_bonus(0.5);
                puzzles.push(puzzle);
            }
            was_missed = is_missed(annotation);
        }
        puzzles
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.rsplitn(4, ' ').collect();
        let [solution, difficulty, theme, key] = fields[..] else {
            return None;
        };
        let start = parse_position_key(key)?;
        let solution = start.rule().parse_moves(solution).ok();
        let solution = solution.filter(|moves| !moves.is_empty())?;
        Record::new(start.clone()).append_moves(&solution).ok()?;
        Some(Self {
            start,
            theme: Coded::from_code(theme)?,
            difficulty: difficulty.parse().ok()?,
            solution,
        })
    }

    /// The starting position as text. It identifies the puzzle even if its other fields change.
    pub fn position_key_text(&self) -> String {
        let start = &self.start;
        let size = start.size().map_or("-".into(), |size| size.to_string());
        let [black, white] =
            [Color::Black, Color::White].map(|color| comma_separated(&start.stones(color)));
        let (rule, mover) = (start.rule().code(), start.to_move().code());
        format!("{rule} {size} {mover} {black} {white}")
    }

    /// Whether it is in the puzzle set of `rule`, and has the theme if one is given.
    pub fn matches(&self, rule: Rule, theme: Option<PuzzleTheme>) -> bool {
        self.start.rule().puzzle_set_rule() == rule.puzzle_set_rule()
            && theme.is_none_or(|theme| theme == self.theme)
    }

    /// How many moves the player makes in the solution.
    pub fn move_count(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// Whether it is a win in one or two moves among few stones.
    pub fn is_for_newcomers(&self) -> bool {
        let is_plain_win = !matches!(self.theme, PuzzleTheme::Defence | PuzzleTheme::Foul);
        is_plain_win && self.move_count() <= 2 && Self::has_few_stones(&self.start)
    }

    pub fn exercise(&self) -> Exercise {
        let goal = match self.theme {
            PuzzleTheme::Defence => ExerciseGoal::Find(self.solution.clone()),
            PuzzleTheme::AtOnce => {
                let mut moves = self.start.legal_moves();
                moves.retain(|&mv| wins_at_once(&self.start, mv));
                ExerciseGoal::Find(moves)
            }
            _ => ExerciseGoal::Win,
        };
        Exercise::from_solution(&self.start, goal, self.solution.clone())
    }

    /// Whether this is a Gomoku defence that the solver refutes within `nodes` nodes.
    pub fn is_refuted_defence(&self, nodes: u64) -> bool {
        let next = position_after(&self.start, self.solution[0]);
        match (self.theme, next.kind()) {
            (PuzzleTheme::Defence, PositionKind::Gomoku(board)) => {
                engine::prove_win(next.to_move(), board, &Limits::fixed_nodes(nodes)).is_some()
            }
            _ => false,
        }
    }

    /// Proves that each of the winner's moves wins, or in a defence, that every other move loses.
    pub fn verify_solution(&self, annotator: &mut Annotator) -> bool {
        let (start, solution, mover) = (&self.start, &self.solution, self.start.to_move());
        let mut is_won_by = |side, next: Position| match next.outcome() {
            Some(end) => end.winner() == Some(side),
            None => annotator.prove_win(&next, side).is_some(),
        };
        if self.theme == PuzzleTheme::Defence {
            let mut moves = start.legal_moves().into_iter();
            return moves
                .all(|mv| is_won_by(!mover, position_after(start, mv)) != (mv == solution[0]));
        }
        let mut own_moves = positions_and_moves(start, solution).step_by(2);
        ends_the_game(start, solution)
            && own_moves.all(|(at, mv)| is_won_by(mover, position_after(&at, mv)))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (key, theme) = (self.position_key_text(), self.theme.code());
        let solution = comma_separated(&self.solution);
        write!(f, "{key} {theme} {} {solution}", self.difficulty)
    }
}

/// Reads what [`Puzzle::position_key_text`] writes.
pub(super) fn parse_position_key(text: &str) -> Option<Position> {
    let fields: Vec<_> = text.split(' ').collect();
    let [rule, size, mover, black, white] = fields[..] else {
        return None;
    };
    let rule: Rule = Coded::from_code(rule)?;
    let setup = Setup {
        rule,
        size: size.parse().ok(),
        stones: ByColor::new(rule.parse_spots(black).ok()?, rule.parse_spots(white).ok()?),
        to_move: Coded::from_code(mover)?,
    };
    Position::try_from(&setup).ok()
}

fn comma_separated(items: &[impl ToString]) -> String {
    let words: Vec<_> = items.iter().map(ToString::to_string).collect();
    words.join(",")
}

/// An estimate that is not calibrated against players' results.
fn estimate_difficulty(theme: PuzzleTheme, plies: usize) -> u16 {
    let base = match theme {
        PuzzleTheme::AtOnce | PuzzleTheme::Fours => 100.0,
        PuzzleTheme::Threes | PuzzleTheme::Foul | PuzzleTheme::Capture => 250.0,
        PuzzleTheme::Defence | PuzzleTheme::Squeeze => 350.0,
    };
    (base + 450.0 * (plies.div_ceil(2) as f64).log2()).round() as u16
}
