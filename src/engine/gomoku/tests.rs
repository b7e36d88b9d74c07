//! Tests that every Gomoku skill must pass, and the positions that other tests share.

use fastrand::Rng;

use super::{CellIndex, SearchBoard};
use crate::engine::{Engine, Limits, Score, ScoredLine, SearchResult, VcfResult, prove_vcf};
use crate::record::Skill;
use crate::rules::{Color, GameKind, Move, Position, Rule, gomoku};

pub(super) fn search_board(position: &Position) -> SearchBoard {
    SearchBoard::new(position.as_gomoku().unwrap())
}

pub(super) fn random_free_cell(board: &SearchBoard, rng: &mut Rng) -> CellIndex {
    let cells: Vec<_> = board.free_cells().iter().collect();
    rng.choice(cells).unwrap()
}

/// The result of a search at full strength.
pub(super) fn best_lines(position: &Position, limits: &Limits) -> Vec<ScoredLine> {
    Engine::new(0).search(position, None, limits).lines
}

/// Panics on an illegal move.
pub(in crate::engine) fn after(position: &Position, moves: &[Move]) -> Position {
    let mut next = position.clone();
    for &mv in moves {
        next.play(mv).unwrap();
    }
    next
}

/// Unfinished games of random moves, under each rule and on boards of many sizes.
pub(super) fn random_positions(count: u64) -> impl Iterator<Item = (Position, Rng)> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = [5, 6, 7, 8, 9, 9, 11, 15, 26][seed as usize % 9];
        let rule = GameKind::Gomoku.rules().nth(seed as usize % 4).unwrap();
        let mut position = Position::with_stones(size, "", "", Color::Black).with_rule(rule);
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        for &mv in &moves[..rng.usize(..moves.len() * 2 / 3)] {
            let next = after(&position, &[mv]);
            if next.outcome().is_none() {
                position = next;
            }
        }
        (position, rng)
    })
}

fn search(position: &Position, skill: Option<Skill>, seed: u64) -> SearchResult {
    let limits = Limits::fixed_nodes(crate::test_cases(600, 5_000));
    Engine::new(seed).search(position, skill, &limits)
}

/// How many of twelve seeds make the skill choose one of `moves`.
fn times_chosen(moves: &[&str], position: &Position, skill: Skill) -> usize {
    let chosen = (0..12).map(|seed| search(position, Some(skill), seed).best_move().unwrap());
    let is_expected = |mv: &Move| moves.contains(&&*mv.to_string());
    chosen.filter(is_expected).count()
}

#[test]
fn every_skill_takes_a_win_in_one_rather_than_block() {
    let position = Position::with_stones(15, "a1 b2 d4 e5", "h8 i8 j8 k8", Color::Black);
    for &skill in Skill::available(Rule::Freestyle) {
        assert_eq!(times_chosen(&["c3"], &position, skill), 12, "{skill:?}");
    }
}

#[test]
fn all_but_novice_block_a_four_even_with_an_open_three_of_their_own() {
    let position = Position::with_stones(15, "o15 n14 m13 l12", "h4 i4 j4", Color::White);
    for &skill in Skill::available(Rule::Freestyle) {
        let blocks = times_chosen(&["k11"], &position, skill);
        match skill {
            Skill::Novice => assert!((6..12).contains(&blocks)),
            _ => assert_eq!(blocks, 12, "{skill:?}"),
        }
    }
}

#[test]
fn a_lost_game_is_still_defended() {
    let position = Position::with_stones(15, "h8 i8 j8 k8", "c3 d3 e3", Color::White);
    for &skill in &Skill::available(Rule::Freestyle)[1..] {
        assert_eq!(times_chosen(&["g8", "l8"], &position, skill), 12);
    }
}

#[test]
fn black_moves_somewhere_legal_when_its_only_block_is_forbidden_and_white_plays_for_that() {
    let (black, white) = ("f8 g8 h10 h11 m3", "j6 k5 l4");
    let trap = Position::with_stones(15, black, white, Color::White).with_rule(Rule::Renju);
    let line = search(&trap, Some(Skill::Expert), 0).lines.remove(0);
    assert_eq!(line.moves[0].to_string(), "i7");
    assert_eq!(line.score, Score::Win(3));
    let trapped = trap.with_moves("i7");
    for &skill in Skill::available(Rule::Renju) {
        assert_eq!(times_chosen(&["h8"], &trapped, skill), 0, "{skill:?}");
    }
}

#[test]
fn black_passes_when_every_free_point_is_forbidden() {
    let black = "a1 b1 c1 e1 f1 a2 d2 b3 c3 e3 f3 a4 d4 e4 b5 c5 f5 a6 d6";
    let is_white = |point: &String| point != "d1" && !black.contains(point);
    let points = gomoku::Point::all(6).map(|point| point.to_string());
    let white: String = points.filter(is_white).collect();
    let position = Position::with_stones(6, black, &white, Color::Black).with_rule(Rule::Renju);
    for &skill in Skill::available(Rule::Renju) {
        assert_eq!(times_chosen(&["pass"], &position, skill), 12);
    }
}

#[test]
fn beginner_prefers_its_own_four_three_to_blocking_a_double_three() {
    let (black, white) = ("e8 f8 g8 h9 h10", "d8 c3 d3 e4 e5");
    let position = Position::with_stones(15, black, white, Color::Black);
    assert_eq!(times_chosen(&["h8"], &position, Skill::Beginner), 12);
}

#[test]
fn a_board_without_room_for_a_five_is_answered_at_once() {
    let position =
        Position::with_stones(5, "a1 b3 c5 d2 e4 c3", "a4 b1 c2 d5 e3 b4 d4", Color::Black);
    let analysis = Engine::new(0).search(&position, None, &Limits::default());
    assert_eq!(analysis.lines[0].score, Score::Draw);
    assert!(analysis.nodes < 200);
}

#[test]
fn a_win_by_fours_is_found_with_its_shortest_line() {
    let (black, white) = ("b2 c2 d2 e3 e4 g5 h5 h6 h7", "a2 e7 j5 h9 m12 m13");
    let position = Position::with_stones(15, black, white, Color::Black);
    let VcfResult::Win(line) = prove_vcf(position.as_gomoku().unwrap(), &Limits::default()) else {
        panic!("no win");
    };
    let end = after(&position, &line);
    assert_eq!(end.outcome().unwrap().winner(), Some(Color::Black));
    let expert = search(&position, Some(Skill::Expert), 0);
    assert_eq!(expert.lines[0].score, Score::Win(line.len() as u16));
}

#[test]
fn several_lines_begin_differently_and_come_best_first() {
    let limits = Limits {
        multi_pv: 4,
        threads: 2,
        ..Limits::fixed_nodes(30_000)
    };
    let position = Position::from_moves(Rule::Freestyle, "h8 i9 h9");
    let lines = best_lines(&position, &limits);
    let firsts: std::collections::HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!(firsts.len(), 4);
    assert!(lines.is_sorted_by(|a, b| a.score.win_chance() >= b.score.win_chance()));
}

#[test]
fn no_skill_strays_from_the_stones() {
    for &skill in Skill::available(Rule::Freestyle) {
        let mut position = Position::from_moves(Rule::Freestyle, "h8");
        for seed in 0..12 {
            let Some(mv) = search(&position, Some(skill), seed).best_move() else {
                break;
            };
            let near = search_board(&position).nearby_cells(3, 4);
            assert!(near.contains(mv.point().unwrap().into()), "{skill:?} {mv}");
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn asking_for_more_lines_keeps_a_proved_loss_and_its_block_first() {
    let limits = Limits {
        multi_pv: 3,
        ..Limits::fixed_nodes(5_000)
    };
    let lines = |moves| best_lines(&Position::from_moves(Rule::Freestyle, moves), &limits);
    let lost = lines("h8 a1 h9 a2 h10 a3 h11");
    assert_eq!(lost[0].score, Score::Loss(2));
    assert!(["h7", "h12"].contains(&lost[0].moves[0].to_string().as_str()));
    assert_eq!(lines("").len(), 3);
}
