//! Tests of lessons, puzzles and exercises.

use std::collections::HashSet;

use super::ExerciseState::{AwaitingMove, Solved, Wrong};
use super::tests::{annotator, try_move};
use super::*;
use crate::engine::{self, Limits};
use crate::record::Score;
use crate::rules::gomoku::{NamedOpening, Point};
use crate::rules::{Coded, Color, GameKind, PositionKind, Rule};

fn steps() -> impl Iterator<Item = &'static PathStep> {
    GameKind::all().flat_map(PathStep::all)
}

fn tasks() -> impl Iterator<Item = &'static LessonTask> {
    steps().flat_map(|step| match step.content {
        StepContent::Lesson(tasks) => tasks,
        StepContent::Puzzles(_) => &[],
    })
}

fn task(code: &str) -> &'static LessonTask {
    tasks().find(|task| task.code == code).unwrap()
}

fn mv(word: &str) -> Move {
    Rule::Freestyle.parse_move(word).unwrap()
}

/// Whether a move meets a goal, judged by the rules and the solver instead of a list of answers.
fn meets_goal(start: &Position, mv: Move, goal: LessonGoal) -> bool {
    let next = position_after(start, mv);
    match goal {
        LessonGoal::Make(shape) => engine::threat_made_by(start, start.to_move(), mv)
            .is_some_and(|threat| threat.shape == shape),
        LessonGoal::Defend => {
            let PositionKind::Gomoku(board) = next.kind() else {
                unreachable!()
            };
            let limits = Limits::fixed_nodes(crate::test_cases(10_000, 200_000));
            engine::prove_win(next.to_move(), board, &limits).is_none()
        }
        LessonGoal::Win => unreachable!("the engine judges each move as it is played"),
        LessonGoal::Foul => start.foul(mv).is_some(),
        LessonGoal::NearCentre(lines) => mv.point().unwrap().distance(Point::new(7, 7)) <= lines,
        LessonGoal::Opening(code) => {
            let stone = |color| Move::from_origin_and_target(None, start.stones(color)[0]).unwrap();
            let moves = [stone(Color::Black), stone(Color::White), mv].into_iter();
            let opening = NamedOpening::from_moves(&Position::start(Rule::Renju), moves);
            opening.is_some_and(|opening| opening.to_string() == code)
        }
        LessonGoal::Reach(point) => mv.slide_points().unwrap().1 == point,
        LessonGoal::Capture => capture_count(start, mv) > 0,
        LessonGoal::Escape => {
            let mut replies = next.legal_moves().into_iter();
            replies.all(|reply| capture_count(&next, reply) == 0)
        }
    }
}

#[test]
fn a_lesson_accepts_exactly_the_moves_that_meet_its_goal() {
    for task in tasks().filter(|task| task.goal != LessonGoal::Win) {
        let start = task.start();
        let fouls = start.forbidden_points().into_iter();
        let fouls = fouls.filter_map(|spot| Move::from_origin_and_target(None, spot));
        let moves = start.legal_moves().into_iter().chain(fouls);
        let right: HashSet<_> = moves
            .filter(|&mv| mv != Move::PASS && meets_goal(&start, mv, task.goal))
            .collect();
        assert_eq!(HashSet::from_iter(task.answers()), right, "{}", task.code);
    }
}

#[test]
fn every_answer_of_a_lesson_that_is_played_out_is_a_proved_win() {
    for task in tasks().filter(|task| task.solution().len() > 1) {
        let (start, code) = (task.start(), task.code);
        let puzzle = Puzzle::from_win(&start, &task.solution()).expect(code);
        assert!(puzzle.verify_solution(&mut annotator()), "{code}");
        for answer in task.answers() {
            let score = annotator().score_move(&start, answer).score;
            assert!(matches!(score, Score::Win(_)), "{code}");
        }
    }
}

#[test]
fn every_lesson_is_solved_by_its_hints_and_not_by_a_move_elsewhere() {
    for task in tasks() {
        let (mut exercise, code) = (task.exercise(), task.code);
        let mut moves = task.start().legal_moves().into_iter();
        let wrong = moves.find(|mv| !task.answers().contains(mv)).unwrap();
        assert!(
            matches!(try_move(&mut exercise, wrong), Wrong(..)),
            "{code}"
        );
        exercise.take_back_attempt();
        while *exercise.state() == AwaitingMove {
            exercise.reveal_next_hint();
            assert!(exercise.hint_kind().is_some(), "{code}");
            exercise.reveal_next_hint();
            let hinted = exercise.revealed_answer(HintLevel::Point).unwrap().moves[0];
            try_move(&mut exercise, hinted);
        }
        assert_eq!(*exercise.state(), Solved, "{code}");
    }
}

#[test]
fn every_set_has_puzzles_for_several_rounds() {
    for step in steps() {
        if let StepContent::Puzzles(set) = &step.content {
            let count = Puzzle::built_in()
                .iter()
                .filter(|it| set.contains(it))
                .count();
            assert!(count >= 4 * step.exercise_count(), "{}: {count}", step.code);
        }
    }
}

/// The history names each finished step by its code, which therefore never changes.
#[test]
fn the_codes_of_the_steps_are_pinned() {
    let codes: Vec<_> = steps().map(|step| step.code).collect();
    let golden = include_str!("../../tests/golden/steps.txt").split_whitespace();
    assert_eq!(codes, Vec::from_iter(golden));
    assert_eq!(HashSet::<_>::from_iter(&codes).len(), codes.len());
}

#[test]
fn a_win_goes_on_from_any_right_move_against_a_defence_to_the_end() {
    let mut exercise = task("open-four").exercise();
    assert_eq!(try_move(&mut exercise, mv("c3")), AwaitingMove);
    let five = annotator().best_line(&exercise.position(), &[]);
    assert_eq!(five.score, Score::Win(1));
    assert_eq!(try_move(&mut exercise, five.moves[0]), Solved);
    assert!(exercise.is_flawless() && exercise.begin_attempt(mv("a1")).is_none());
}

#[test]
fn a_puzzle_accepts_another_winning_move_but_a_win_in_one_no_slower_one() {
    let exercise = |text| Puzzle::parse(text).unwrap().exercise();
    let mut in_two = exercise("freestyle 9 black d4,e5,f6 d6,e3,g5 fours 0 g7,c3,h8");
    assert_eq!(try_move(&mut in_two, mv("c3")), AwaitingMove);
    let in_one = || exercise("freestyle 9 black c3,d4,e5,f6 d6,e3,g5 at-once 0 g7");
    assert_eq!(try_move(&mut in_one(), mv("b2")), Solved);
    assert!(matches!(try_move(&mut in_one(), mv("a9")), Wrong(..)));
}
