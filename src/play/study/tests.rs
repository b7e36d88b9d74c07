//! Tests of walking and editing a study.

use fastrand::Rng;

use super::NavigationStep::*;
use super::*;
use crate::record::Format;
use crate::rules::{Coded, Color, Move, Position, Rule};

/// A finished game with all that a record can hold.
const FULL: &str = r#"{"format": "wuzi", "version": 2, "id": "7", "rule": "freestyle",
    "players": {"black": {"name": "Ana"}, "white": {"name": "Bo"}}, "properties": {"BR": ["5d"]},
    "opening": {"rule": "swap", "choices": ["h8", "h9", "i7", "stay"]},
    "moves": ["h8", "h9", "i7", "g7"], "times_ms": [1, 2, 3, 4], "about": {"event": "Cup"},
    "result": {"winner": "white", "by": "resignation"},
    "review": [{"grade": "best", "played": {"moves": "h8", "score": "draw"}},
               {"grade": "good", "played": {"moves": "h9", "score": "draw"}}],
    "tree": {"moves": "h8 h9 i7 g7 @1 g9", "notes": [{"node": 1, "comment": "mine"}]}}"#;

fn open(text: &str) -> Study {
    Study::new(Record::read(text.as_bytes()).unwrap())
}

fn line(record: &Record) -> String {
    record.main_line().map(|mv| mv.to_string()).collect()
}

fn walk(study: &mut Study, steps: &[NavigationStep]) -> String {
    for &step in steps {
        study.go(step);
    }
    line(&study.game().record())
}

fn saved_and_reopened(study: &Study) -> Record {
    Record::read(&study.to_record().write(Format::Wuzi).unwrap()).unwrap()
}

fn random_change(study: &mut Study, rng: &mut Rng) {
    let mv = rng.choice(study.game().legal_moves()).unwrap_or(Move::PASS);
    let rule = rng
        .choice(Vec::from_iter(study.record.start.rule().kind().rules()))
        .unwrap();
    let _ = match (rng.u8(..20), mv.target()) {
        (0, _) => study.edit(StudyEdit::Delete),
        (1, _) => study.apply(rng.choice([StudyChange::Undo, StudyChange::Redo]).unwrap()),
        (2 | 3, _) => study.edit(StudyEdit::Promote),
        (4, Some(spot)) => study.edit(StudyEdit::Label(spot, "a".into())),
        (5, _) => study.set_comment(rng.choice(["", "好棋", "好好棋", "x"]).unwrap()),
        (6, _) => study.edit_setup(|setup| setup.rule = rule),
        (7, Some(spot)) if study.record.metadata.id.is_none() => {
            study.toggle_setup_stone(spot, Color::White)
        }
        (8..14, _) => return study.go(rng.choice([Back, Back, End, Previous, Next]).unwrap()),
        _ => study.play(mv),
    };
}

#[test]
fn going_back_and_forward_stays_in_the_variation() {
    let mut study = open("(;RE[W+R];B[hh](;W[ig];B[aa])(;W[gg];B[bb]))");
    assert_eq!(walk(&mut study, &[End, Next]), "h8g9");
    assert_eq!(walk(&mut study, &[Start, End]), "h8g9b14");
    assert_eq!(walk(&mut study, &[Next, Previous]), "h8i9");
    assert!(!study.is_changed());
}

#[test]
fn a_main_line_that_is_demoted_saved_and_promoted_again_has_lost_nothing() {
    let (mut study, before) = (open(FULL), open(FULL).to_record());
    walk(&mut study, &[End, Next]);
    study.edit(StudyEdit::Promote).unwrap();
    let mut study = Study::new(saved_and_reopened(&study));
    assert_eq!(
        (line(study.record()), study.record().outcome),
        ("h8g9".into(), before.outcome)
    );
    walk(&mut study, &[End, Next, End]);
    study.edit(StudyEdit::Promote).unwrap();
    assert_eq!(study.to_record(), before);
}

#[test]
fn a_five_that_was_only_tried_out_leaves_no_result_but_a_played_one_does() {
    let moves = "h8a1i8a2j8a3k8a5l8";
    for (title, result) in [("", None), ("[Result \"1-0\"]\n", Some("black"))] {
        let mut study = open(&format!("{title}{moves}"));
        study.edit(StudyEdit::Delete).unwrap();
        assert_eq!(study.record().outcome.map(|end| end.result_code()), result);
    }
}

#[test]
fn a_set_up_keeps_the_problem_and_refuses_a_stone_on_its_solution() {
    let mut study = open("(;AB[hh]PL[W]C[White wins]LB[aa:A];W[ii]C[Right])");
    let spot = |name| Rule::Freestyle.parse_spot(name).unwrap();
    study.toggle_setup_stone(spot("c3"), Color::Black).unwrap();
    assert!(study.toggle_setup_stone(spot("i7"), Color::Black).is_err());
    let expected = open("(;AB[hh][cm]PL[W]C[White wins]LB[aa:A];W[ii]C[Right])");
    assert_eq!(study.to_record(), expected.to_record());
}

#[test]
fn any_edit_and_save_keeps_all_else() {
    let before = open(FULL).to_record();
    for seed in 0..crate::test_cases(10, 100) {
        let (mut study, mut rng) = (open(FULL), Rng::with_seed(seed));
        for _ in 0..25 {
            random_change(&mut study, &mut rng);
            let after = saved_and_reopened(&study);
            assert_eq!(after, study.to_record());
            assert_eq!(
                (after.outcome, &after.seats),
                (before.outcome, &before.seats)
            );
            let (old, new) = (&before.metadata, &after.metadata);
            assert_eq!(
                (new.id, &new.tags, &new.properties),
                (old.id, &old.tags, &old.properties)
            );
            assert_eq!(
                new.any_opening().unwrap().choices(),
                old.any_opening().unwrap().choices()
            );
            // Only a move that was deleted and played again has no time.
            let shared = after
                .moves
                .iter()
                .zip(&before.moves)
                .take_while(|(new, old)| new == old)
                .count();
            assert_eq!(
                after.review[..shared.min(2)],
                before.review[..shared.min(2)]
            );
        }
    }
}

#[test]
fn whatever_is_done_can_be_saved_replayed_from_the_log_and_undone() {
    for (seed, rule) in (0..).zip(Rule::all()) {
        let (mut rng, opened) = (Rng::with_seed(seed), Record::new(Position::start(rule)));
        let (mut study, mut replayed) = (Study::new(opened.clone()), Study::new(opened.clone()));
        for _ in 0..crate::test_cases(100, 500) {
            random_change(&mut study, &mut rng);
            let path = study.tree().path_to(study.node());
            let moves = path.iter().map(|&node| study.tree().mv(node));
            assert!(study.game().record().main_line().eq(moves));
            assert_eq!(saved_and_reopened(&study), study.to_record());
            for change in study.take_changes() {
                replayed.apply(change).unwrap();
            }
            assert_eq!(
                (replayed.record(), replayed.game()),
                (study.record(), study.game())
            );
        }
        while study.can_undo() {
            study.apply(StudyChange::Undo).unwrap();
        }
        assert_eq!((study.to_record(), study.is_changed()), (opened, false));
    }
}
