//! Tests of the coach, on positions with an obvious answer.

use super::{ExerciseState::*, MistakeReason::*, *};
use crate::engine::{Limits, StopFlag, ThreatShape};
use crate::record::Score::{Chance, Loss};
use crate::record::{Annotation, Format, Grade, MoveAim, Record, Score, ScoredLine};
use crate::rules::{Color, Rule};

fn limits() -> Limits {
    Limits {
        nodes: Some(12_000),
        tt_bytes: 1 << 18,
        ..Limits::default()
    }
}

pub(super) fn annotator() -> Annotator {
    Annotator::new(limits(), None)
}

fn mv(word: &str) -> Move {
    Rule::Freestyle.parse_move(word).unwrap()
}

fn grade_and_reason(position: &Position, word: &str) -> (Grade, Option<MistakeReason>) {
    let annotation = annotator().annotate(position, mv(word));
    let reason = MistakeExplanation::for_annotation(position, &annotation).map(|why| why.reason);
    (annotation.grade, reason)
}

fn reviewed(mut record: Record) -> Record {
    let (unreviewed, stop) = (record.clone(), StopFlag::default());
    review(&unreviewed, 12_000, &stop, None, |annotation| {
        record.review.push(annotation)
    });
    record
}

fn reviewed_game(moves: &str) -> Record {
    reviewed(Record::from_moves(Position::start(Rule::Freestyle), moves))
}

pub(super) fn try_move(exercise: &mut Exercise, mv: Move) -> ExerciseState {
    let verdict = exercise.begin_attempt(mv).unwrap()(&mut annotator());
    exercise.apply_verdict(verdict);
    exercise.state().clone()
}

#[test]
fn each_kind_of_mistake_gets_its_reason() {
    let check = |black, white, word, reason| {
        let position = Position::with_stones(15, black, white, Color::White);
        let (grade, found) = grade_and_reason(&position, word);
        assert!(grade >= Grade::Mistake, "{word}: {grade:?}");
        assert_eq!(found, Some(reason));
    };
    check("e8 f8 g8 h8", "d8 h9 i10", "j11", UnansweredFour);
    check("f8 g8 h8", "h9 i10", "a1", UnansweredThree);
    let allows_fork = AllowsFork(ThreatShape::FourThree, mv("h8"));
    check("e8 f8 g8 h6 h7", "d8 g7 g9 i6 f9", "a1", allows_fork);
    let missed_five = MissedWin(WinKind::Immediate, mv("i8"), WinLength::Exactly(1));
    check("d8 a1", "e8 f8 g8 h8", "a2", missed_five);
    let missed_fours = MissedWin(WinKind::Fours, mv("h8"), WinLength::Exactly(3));
    check("d8 a1", "e8 f8 g8 h6 h7", "o15", missed_fours);
}

#[test]
fn a_win_by_threats_has_an_exact_length_only_if_none_is_shorter() {
    let position = Position::with_stones(15, "f8 g8 h6 h7", "a1 a15 o1 o15", Color::Black);
    let length = |plies| {
        let mut annotation = annotator().annotate(&position, mv("c13"));
        annotation.best.score = Score::Win(plies);
        match MistakeExplanation::for_annotation(&position, &annotation).map(|why| why.reason) {
            Some(MissedWin(WinKind::Threats, _, length)) => length,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(
        [5, 7].map(length),
        [WinLength::Exactly(3), WinLength::AtMost(4)]
    );
}

#[test]
fn a_forbidden_point_and_a_forbidden_block_are_explained() {
    let position = Position::with_stones(11, "d6 e6 f7 f8 k1", "h4 i3 j2 c9 i9", Color::Black)
        .with_rule(Rule::Renju);
    let reason = |word| {
        let line = annotator().score_move(&position, mv(word));
        let explanation = MistakeExplanation::for_losing_line(&position, &line);
        explanation.unwrap().reason
    };
    assert!(matches!(reason("f6"), Foul(_)));
    assert_eq!(reason("a1"), ForbiddenBlock(mv("f6")));
}

#[test]
fn a_slower_win_is_a_mistake_only_if_there_is_one_within_five_plies() {
    let position = Position::with_stones(15, "e8 f8 g8 h8 c3 d3 e3", "d8 a15 c15 o1", Color::Black);
    assert_eq!(grade_and_reason(&position, "f3").0, Grade::Mistake);
    assert_eq!(grade_and_reason(&position, "i8"), (Grade::Best, None));
}

#[test]
fn a_move_that_hastens_a_loss_is_still_explained() {
    let position = Position::with_stones(15, "e8 f8 g8 h8 h3 h4 h5", "d8 a1 a15", Color::White);
    let expected = (Grade::Good, Some(UnansweredFour));
    assert_eq!(grade_and_reason(&position, "o15"), expected);
    assert_eq!(grade_and_reason(&position, "i8"), (Grade::Best, None));
}

#[test]
fn no_move_is_a_mistake_in_a_lost_position() {
    let position = Position::with_stones(15, "f8 g8 h8 h3 h4 h5", "a1 a15", Color::White);
    for word in ["e8", "o15"] {
        assert!(grade_and_reason(&position, word).0 <= Grade::Good);
        assert_eq!(annotator().refute_blunder(&position, mv(word)), None);
    }
}

#[test]
fn a_review_finds_the_turning_point_and_survives_a_save() {
    let record = reviewed_game("b2 h8 b14 h9 n2 h10 n14 h11 h12 h7");
    let summary = GameReview::new(&record);
    assert_eq!(summary.black_win_chances().len(), 11);
    assert_eq!(summary.black_win_chances()[10], 0.0);
    assert!(summary.accuracy(Color::White) > summary.accuracy(Color::Black));
    assert_eq!(
        summary.mover(summary.turning_point().unwrap()),
        Color::Black
    );
    let saved = record.write(Format::Wuzi).unwrap();
    assert_eq!(Record::read(&saved), Ok(record));
}

/// Black's moves with these best and played scores, each followed by a faultless one of White's.
fn black_annotations(scores: &[(Score, Score)]) -> Vec<Annotation> {
    let line = |word, score| ScoredLine {
        moves: vec![mv(word)],
        score,
    };
    let graded = |best, played| {
        let (best, played) = (line("a1", best), line("a2", played));
        Annotation {
            grade: annotator::grade(&best, &played),
            played,
            best,
            aim: MoveAim::Win,
        }
    };
    let with_reply = |&(best, played): &(Score, Score)| {
        let reply = match played {
            Score::Loss(plies) => Score::Win(plies - 1),
            _ => played.one_ply_earlier(),
        };
        [graded(best, played), graded(reply, reply)]
    };
    scores.iter().flat_map(with_reply).collect()
}

#[test]
fn a_short_forced_loss_from_a_playable_position_is_a_blunder() {
    let grade = |best| black_annotations(&[(Chance(best), Loss(8))])[0].grade;
    let expected = [Grade::Blunder, Grade::Mistake, Grade::Good];
    assert_eq!([0.12, 0.05, 0.01].map(grade), expected);
}

#[test]
fn a_forced_loss_is_the_turning_point_unless_the_opponent_let_it_go() {
    let turning_point = |scores: &[_]| {
        let review = GameReview {
            annotations: &black_annotations(scores),
            first_mover: Color::Black,
        };
        review.turning_point()
    };
    let (estimated, proved) = ((Chance(0.7), Chance(0.2)), (Chance(0.2), Loss(8)));
    assert_eq!(turning_point(&[estimated, proved]), Some(2));
    assert_eq!(turning_point(&[proved, estimated]), Some(2));
}

fn reviewed_opening(rule: &str, moves: &str, choices: &str) -> Record {
    let words = |text: &str| Vec::from_iter(text.split(' ').map(str::to_owned));
    let file = serde_json::json!({
        "format": "wuzi", "version": 1, "rule": "renju", "moves": words(moves),
        "opening": {"rule": rule, "choices": words(choices)},
    });
    reviewed(Record::read(file.to_string().as_bytes()).unwrap())
}

#[test]
fn a_strong_opening_before_a_swap_is_marked_down_and_blames_neither_colour() {
    let record = reviewed_opening("swap", "h8 a1 i9", "h8 a1 i9 swap");
    let grades = Vec::from_iter(record.review.iter().map(|annotation| annotation.grade));
    assert!(grades[..2] == [Grade::Good; 2] && grades[2] > Grade::Good);
    let (position, _) = record.positions_and_moves().last().unwrap();
    let why = MistakeExplanation::for_annotation(&position, &record.review[2]).unwrap();
    assert!(matches!(why.reason, Unbalanced(Color::Black, _)));
    let summary = GameReview::new(&record);
    assert_eq!(summary.turning_point(), None);
    assert_eq!(summary.plies_to_retry(Some(2), &record.seats), [0; 0]);
    let saved = record.write(Format::Wuzi).unwrap();
    assert_eq!(Record::read(&saved), Ok(record));
}

#[test]
fn a_better_move_in_an_opening_is_one_that_the_rule_allows() {
    let record = reviewed_opening("pro", "h8 h9 a1", "h8 h9 a1");
    assert_eq!(record.review[0].grade, Grade::Best);
    let (centre, better) = (mv("h8").point(), record.review[2].best.moves[0].point());
    assert!(better != mv("a1").point() && better.unwrap().distance(centre.unwrap()) > 2);
}

#[test]
fn a_review_is_the_same_wherever_it_is_resumed() {
    let whole = reviewed_game("h8 i9 j8 i8 i7 g9");
    for kept in [0, 3] {
        let mut part = whole.clone();
        part.review.truncate(kept);
        assert_eq!(reviewed(part), whole);
    }
}

#[test]
fn a_corrupted_review_is_refused() {
    let file = String::from_utf8(reviewed_game("h8 a1").write(Format::Wuzi).unwrap()).unwrap();
    for (original, damaged) in [
        ("\"moves\": \"a1", "\"moves\": \"h8"),
        ("\"chance\": 0.", "\"chance\": 2."),
        ("\"best\",", "\"superb\","),
    ] {
        assert!(file.contains(original));
        let read = Record::read(file.replace(original, damaged).as_bytes());
        assert!(read.is_err(), "{damaged}");
    }
}

#[test]
fn a_missed_win_becomes_one_puzzle_and_can_be_tried_again() {
    let record = reviewed_game("h8 a1 i8 a3 j8 o1 a15 o3 c15");
    let puzzles = Puzzle::from_missed_wins(&record, Color::Black);
    assert!(puzzles.iter().any(|puzzle| puzzle.solution.len() == 3));
    assert_eq!(puzzles.len(), 1);

    let mut exercise = Exercise::from_mistake(&record, 6, &record.review[6]);
    assert!(matches!(try_move(&mut exercise, mv("b15")), Wrong(..)));
    for good in ["g8", "k8"] {
        let mut exercise = exercise.clone();
        exercise.take_back_attempt();
        assert_eq!(try_move(&mut exercise, mv(good)), Solved);
    }
}
