//! Grows the opening book by search. Each entry depends on the nodes and the seed alone.

use std::collections::HashSet;

use fastrand::Rng;
use rayon::prelude::*;

use crate::engine::{BookEntry, Engine, Limits, RATED_FIFTH_MOVES, RatedMove, only_legal_stones};
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
use crate::rules::gomoku::{DEFAULT_SIZE, NamedOpening, Point};
use crate::rules::{Color, GameKind, Move, Position, PositionHasher, Rule};

/// How many of white's best fourth moves each named opening gets.
const FOURTH_MOVES: usize = 10;
/// A fifth move that is rated this close to level gets a search of its own.
const RECHECK_MARGIN: f64 = 0.15;
/// How many pairs of stones are tried for each rule's Swap openings.
const SWAP_ATTEMPTS: usize = 24;
/// How far from level a Swap opening may be.
const MAX_IMBALANCE: f64 = 0.06;
/// White's distinct replies within two points of the centre.
const PRO_REPLIES: [(u8, u8); 5] = [(0, 1), (1, 1), (0, 2), (1, 2), (2, 2)];
const PRO_THIRD_MOVES: usize = 4;

pub(crate) struct BookBuilder {
    /// For each position.
    pub nodes: u64,
    pub seed: u64,
}

impl BookBuilder {
    /// `progress` is called after each position, with the number of them all.
    pub fn build(&self, progress: impl Fn(usize) + Sync) -> Vec<BookEntry> {
        let mut entries = self.renju_positions();
        for rule in GameKind::Gomoku.rules() {
            entries.extend(pro_positions(rule));
            entries.extend(self.swap_positions(rule));
        }
        let count = entries.len();
        entries.par_iter_mut().with_max_len(1).for_each(|entry| {
            entry.next = self.rate_next_moves(entry);
            progress(count);
        });
        entries.retain(|entry| !entry.next.is_empty());
        entries
    }

    fn limits(&self) -> Limits {
        Limits {
            nodes: Some(self.nodes),
            ..Limits::default()
        }
    }

    /// Each named opening with its best fourth moves.
    fn renju_positions(&self) -> Vec<BookEntry> {
        let with_fourth_moves = |named: NamedOpening| {
            let three = named.moves(DEFAULT_SIZE);
            let position = position_after(Rule::Renju, &three);
            let best =
                Engine::new(self.seed).rate_best_moves(&position, FOURTH_MOVES, &self.limits());
            Vec::from_iter(
                best.iter()
                    .map(|fourth| [&three[..], &[fourth.mv]].concat()),
            )
        };
        let named = Vec::from_iter(NamedOpening::all());
        let lines: Vec<_> = named.into_par_iter().flat_map(with_fourth_moves).collect();
        let entry = |moves| unrated_entry(Rule::Renju, OpeningRule::Taraguchi, moves);
        lines.into_iter().map(entry).collect()
    }

    /// Two stones near each other, anywhere on the board.
    fn swap_positions(&self, rule: Rule) -> Vec<BookEntry> {
        let (mut rng, mut seen) = (Rng::with_seed(self.seed), HashSet::new());
        let mut pair = || {
            let first = Point::new(rng.u8(2..DEFAULT_SIZE - 2), rng.u8(2..DEFAULT_SIZE - 2));
            let second = first.offset((rng.i8(-3..=3), rng.i8(-3..=3)), DEFAULT_SIZE)?;
            (first != second).then(|| vec![first.into(), second.into()])
        };
        let pairs = std::iter::repeat_with(&mut pair).flatten();
        let key = |moves: &[Move]| PositionHasher::new(&position_after(rule, moves)).key();
        let distinct = pairs.filter(|moves| seen.insert(key(moves)));
        let entry = |moves| unrated_entry(rule, OpeningRule::Swap2, moves);
        distinct.take(SWAP_ATTEMPTS).map(entry).collect()
    }

    fn rate_next_moves(&self, entry: &BookEntry) -> Vec<RatedMove> {
        let (mut engine, limits) = (Engine::new(self.seed), self.limits());
        let position = position_after(entry.rule, &entry.moves);
        match entry.opening_rule {
            OpeningRule::Taraguchi => rate_fifth_moves(&mut engine, &position, &limits),
            OpeningRule::Swap2 => Vec::from_iter(level_move(&mut engine, position, &limits)),
            pro => {
                let mut opening = Opening::new(pro, &Position::start(entry.rule)).expect("it fits");
                for &mv in &entry.moves {
                    opening
                        .choose(OpeningChoice::Stone(mv))
                        .expect("it is legal");
                }
                let limits = only_legal_stones(&opening, &limits);
                engine.rate_best_moves(&position, PRO_THIRD_MOVES, &limits)
            }
        }
    }
}

/// A search of many lines is shallow, and the computer seeks out the moves that it calls level.
fn rate_fifth_moves(engine: &mut Engine, position: &Position, limits: &Limits) -> Vec<RatedMove> {
    let mut moves = engine.rate_best_moves(position, RATED_FIFTH_MOVES, limits);
    for rated in &mut moves {
        if (rated.black_chance - 0.5).abs() <= RECHECK_MARGIN {
            let mut next = position.clone();
            next.play(rated.mv).expect("the search's moves are legal");
            rated.black_chance = engine.search_win_chance(&next, Color::Black, None, limits);
        }
    }
    moves.sort_by(|a, b| b.black_chance.total_cmp(&a.black_chance));
    moves
}

/// A move that levels the position, if a second search agrees.
fn level_move(engine: &mut Engine, mut position: Position, limits: &Limits) -> Option<RatedMove> {
    let limits = limits.divided_by(2);
    let mv = engine.balancing_moves(&position, 1, 0.5, &limits)?.pop()?;
    position.play(mv).ok()?;
    let black_chance = engine.search_win_chance(&position, Color::Black, None, &limits);
    ((black_chance - 0.5).abs() <= MAX_IMBALANCE).then_some(RatedMove { mv, black_chance })
}

fn pro_positions(rule: Rule) -> impl Iterator<Item = BookEntry> {
    let point = |(right, up)| Point::new(DEFAULT_SIZE / 2 + right, DEFAULT_SIZE / 2 + up).into();
    let entries = move |pro| {
        PRO_REPLIES.map(|reply| unrated_entry(rule, pro, vec![point((0, 0)), point(reply)]))
    };
    [OpeningRule::Pro, OpeningRule::LongPro]
        .into_iter()
        .flat_map(entries)
}

fn unrated_entry(rule: Rule, opening_rule: OpeningRule, moves: Vec<Move>) -> BookEntry {
    BookEntry {
        rule,
        opening_rule,
        moves,
        next: Vec::new(),
    }
}

fn position_after(rule: Rule, moves: &[Move]) -> Position {
    let mut position = Position::start(rule);
    for &mv in moves {
        position.play(mv).expect("the book's moves are legal");
    }
    position
}
