//! The rules of play.

use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::{Analysis, Score, ScoredLine};
use crate::record::{Assist, Format, Record, Seat, Skill, TimeControl};
use crate::rules::Color::{Black, White};
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
use crate::rules::{ByColor, Coded, Color, DrawBy, Move, Outcome, Position, Rule, WinBy};

const SECOND: Duration = Duration::from_secs(1);
const FOUR_EACH: &str = "a1 b1 a2 b2 a3 b3 a4 b4";

fn record(moves: &str, computer: Option<Color>) -> Record {
    let mut record = Record::from_moves(Position::start(Rule::Freestyle), moves);
    record.seats = ByColor::new(Seat::person("Lin"), Seat::person("Bo"));
    if let Some(color) = computer {
        record.seats[color] = Seat::computer(Skill::Beginner);
    }
    record
}

fn game(moves: &str, computer: Option<Color>) -> Game {
    Game::new(&record(moves, computer))
}

fn mv(word: &str) -> Move {
    Rule::Freestyle.parse_move(word).unwrap()
}

fn analyzed(mv: Move, score: Score) -> Event {
    Event::Analyzed(Analysis {
        lines: vec![ScoredLine {
            moves: vec![mv],
            score,
        }],
        ..Analysis::default()
    })
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut game = game("h8", Some(White));
    assert_eq!(
        game.as_mut().handle(Event::Move(mv("i9"))),
        Err(Refusal::NotYourTurn)
    );
    assert_eq!(
        game.engine_query().unwrap().kind,
        QueryKind::Move(Skill::Beginner)
    );
    game.as_mut()
        .handle(analyzed(mv("i9"), Score::Draw))
        .unwrap();
    assert_eq!((game.engine_query(), game.check_can_move()), (None, Ok(())));
}

#[test]
fn undo_returns_to_the_persons_own_turn_also_while_the_computer_thinks() {
    for (moves, left) in [("h8 i9 g7 f6", 2), ("h8 i9 g7", 2), ("h8", 0)] {
        let mut game = game(moves, Some(White));
        game.as_mut().handle(Event::Undo).unwrap();
        assert_eq!((game.table().plies(), game.engine_query()), (left, None));
    }
    let mut opened_by_the_computer = game("h8", Some(Black));
    assert_eq!(
        opened_by_the_computer.as_mut().handle(Event::Undo),
        Err(Refusal::NothingToUndo)
    );
}

#[test]
fn redo_brings_back_the_computers_answer_too_until_another_move_is_made() {
    let mut game = game("h8 i9 g7 f6", Some(White));
    for event in [Event::Undo, Event::Undo, Event::Redo] {
        game.as_mut().handle(event).unwrap();
    }
    assert_eq!(game.table().last_move().unwrap().mv, mv("i9"));
    game.as_mut().handle(Event::Move(mv("a1"))).unwrap();
    assert_eq!(
        game.as_mut().handle(Event::Redo),
        Err(Refusal::NothingToRedo)
    );
}

#[test]
fn only_the_first_result_is_reported_even_across_a_save() {
    let mut game = game(FOUR_EACH, None);
    assert_eq!(
        game.as_mut().handle(Event::Move(mv("a5"))).unwrap().last(),
        Some(&Effect::FirstResult)
    );
    game.as_mut().handle(Event::Undo).unwrap();
    let mut game = Game::new(&Record::read(&game.record().write(Format::Wuzi).unwrap()).unwrap());
    let resigned = Outcome::Win(White, WinBy::Resignation);
    assert_eq!(
        game.as_mut().handle(Event::Resign),
        Ok(vec![Effect::Ended(resigned)])
    );
}

#[test]
fn resigning_while_the_computer_thinks_is_the_persons_loss() {
    let mut game = game("h8", Some(White));
    game.as_mut().handle(Event::Resign).unwrap();
    assert_eq!(game.table().outcome().unwrap().winner(), Some(White));
    assert_eq!(game.engine_query(), None);
}

#[test]
fn an_open_offer_blocks_the_board_until_the_other_person_answers() {
    let mut game = game("h8", None);
    assert_eq!(
        game.as_mut().handle(Event::Answer(true)),
        Err(Refusal::NoOffer)
    );
    game.as_mut().handle(Event::OfferDraw).unwrap();
    assert_eq!(game.side_to_answer(), Some(Black));
    assert_eq!(
        game.as_mut().handle(Event::Move(mv("i9"))),
        Err(Refusal::OfferOpen)
    );
    assert_eq!(
        game.as_mut().handle(Event::Answer(false)),
        Ok(vec![Effect::Declined(Offer {
            by: White,
            kind: OfferKind::Draw
        })])
    );
    game.as_mut().handle(Event::OfferDraw).unwrap();
    game.as_mut().handle(Event::Answer(true)).unwrap();
    assert_eq!(
        game.table().outcome(),
        Some(Outcome::Draw(DrawBy::Agreement))
    );
}

#[test]
fn the_computer_takes_a_draw_when_behind_or_when_level_late_in_the_game() {
    let mut late = record("", Some(White));
    late.start = Position::with_stones(5, "a1 a2 b3 b4 c1 c2", "b1 b2 a3 a4 d1 d2", Black);
    let early = record("h8 i9", Some(White));
    let cases = [
        (&early, Score::Win(5), true),
        (&early, Score::Chance(0.5), false),
        (&late, Score::Draw, true),
        (&late, Score::Chance(0.2), false),
    ];
    for (record, persons_score, accepted) in cases {
        let mut game = Game::new(record);
        game.as_mut().handle(Event::OfferDraw).unwrap();
        assert_eq!(
            game.as_mut().handle(Event::Answer(true)),
            Err(Refusal::NoOffer)
        );
        game.as_mut()
            .handle(analyzed(mv("e5"), persons_score))
            .unwrap();
        assert_eq!(game.is_over(), accepted, "{persons_score:?}");
    }
}

#[test]
fn clocks_gain_their_increment_follow_undo_and_end_the_game() {
    let mut record = record("", None);
    let (total, increment) = (10 * SECOND, 2 * SECOND);
    record.metadata.clock = Some(TimeControl { total, increment });
    let mut game = Game::new(&record);
    game.as_mut().handle(Event::TimePassed(3 * SECOND)).unwrap();
    game.as_mut().handle(Event::Move(mv("h8"))).unwrap();
    game.as_mut().handle(Event::TimePassed(SECOND)).unwrap();
    let clocks = |game: &Game| [Black, White].map(|color| game.time_left(color).unwrap().as_secs());
    assert_eq!(clocks(&game), [9, 9]);

    let mut undone = game.clone();
    undone.as_mut().handle(Event::Undo).unwrap();
    assert_eq!(clocks(&undone), [10, 10]);

    game.as_mut()
        .handle(Event::TimePassed(60 * SECOND))
        .unwrap();
    assert_eq!(
        game.table().outcome(),
        Some(Outcome::Win(Black, WinBy::Time))
    );
    assert_eq!(clocks(&game), [9, 0]);
}

#[test]
fn the_computer_never_plans_to_use_up_its_clock() {
    let mut record = record("", Some(Black));
    let (total, increment) = (SECOND / 10, 30 * SECOND);
    record.metadata.clock = Some(TimeControl { total, increment });
    let game = Game::new(&record);
    assert_eq!(
        game.limits_for(&game.engine_query().unwrap(), MoveBudget::default())
            .time,
        Some(total / 2)
    );
}

#[test]
fn every_assist_is_noted_but_not_a_skill_chosen_before_the_first_move() {
    let mut game = game("", Some(White));
    game.as_mut()
        .handle(Event::ChangeSkill(Skill::Expert))
        .unwrap();
    assert!(game.heading().assists.is_empty());
    let events = [
        Event::Hint,
        analyzed(mv("h8"), Score::Draw),
        Event::Move(mv("h8")),
        Event::ChangeSkill(Skill::Novice),
        Event::Undo,
    ];
    for event in events {
        game.as_mut().handle(event).unwrap();
    }
    assert_eq!(
        game.heading().assists,
        [Assist::Undo, Assist::Hint, Assist::SkillChange].into()
    );
    assert!(game.hint().is_empty());
}

#[test]
fn a_captured_group_is_reported_and_comes_back_on_undo() {
    let start = Position::from_diagram("wwb.....ww.b..w.bb... b");
    let mut game = Game::new(&Record::new(start.clone()));
    let capture = Rule::Watermelon.parse_move("16-12").unwrap();
    game.as_mut().handle(Event::Move(capture)).unwrap();
    let taken = Rule::Watermelon.parse_spots("0 1").unwrap();
    assert_eq!(game.table().last_move().unwrap().captured, taken);
    assert_eq!(
        [Black, White].map(|color| game.table().captures(color)),
        [2, 0]
    );
    game.as_mut().handle(Event::Undo).unwrap();
    assert_eq!(game.table().position(), &start);
}

#[test]
fn the_seats_follow_a_swap_and_its_undo_and_the_clocks_wait_for_the_opening() {
    let mut record = record("", Some(White));
    record.metadata.opening = Opening::new(OpeningRule::Swap2, &record.start);
    record.metadata.clock = Some(TimeControl {
        total: SECOND,
        increment: SECOND,
    });
    let mut game = Game::new(&record);
    for word in ["h8", "i9", "g7"] {
        game.as_mut().handle(Event::TimePassed(5 * SECOND)).unwrap();
        game.as_mut().handle(Event::Move(mv(word))).unwrap();
    }
    game.as_mut()
        .handle(Event::EngineChose(OpeningChoice::Swap))
        .unwrap();
    assert_eq!(
        (game.mode().sole_local_side(), game.check_can_move()),
        (Some(White), Ok(()))
    );

    let mut undone = game.clone();
    undone.as_mut().handle(Event::Undo).unwrap();
    assert_eq!(
        (
            undone.mode().sole_local_side(),
            undone.table().plies(),
            undone.check_can_move()
        ),
        (Some(Black), 2, Ok(()))
    );
    game.as_mut().handle(Event::TimePassed(SECOND)).unwrap();
    let winner = game.table().outcome().unwrap().winner().unwrap();
    assert_eq!(game.record().seats[winner].skill(), Some(Skill::Beginner));
}

fn random_event(game: &Game, rng: &mut Rng) -> Event {
    if let Some(choice) = game
        .opening()
        .and_then(|opening| rng.choice(opening.legal_choices()))
        .filter(|_| rng.u8(..4) > 0)
    {
        return if rng.bool() {
            Event::Choose(choice)
        } else {
            Event::EngineChose(choice)
        };
    }
    let legal = rng
        .choice(game.table().position().legal_moves())
        .unwrap_or(mv("a1"));
    match rng.u8(..24) {
        0 | 1 => Event::Undo,
        2 | 3 => Event::Redo,
        4 => Event::Hint,
        5 => Event::OfferDraw,
        6 => Event::Answer(rng.u8(..4) == 0),
        7 if rng.bool() => Event::Resign,
        8 => Event::ChangeSkill(rng.choice(Skill::CODES).unwrap().0),
        9 | 10 => Event::TimePassed(Duration::from_millis(rng.u64(..4_000))),
        11 => Event::Move(mv("c3")),
        12..18 => Event::Move(legal),
        _ => analyzed(legal, Score::Chance(rng.f64())),
    }
}

#[test]
fn whatever_happens_a_game_can_go_on_is_decided_once_and_survives_a_save() {
    for seed in 0..crate::test_cases(12, 120) {
        let mut rng = Rng::with_seed(seed);
        let mut record = record("", [None, Some(Black), Some(White)][seed as usize % 3]);
        record.start = match seed % 4 {
            2 | 3 => Position::with_stones(9, "", "", Black).with_rule(Rule::Renju),
            0 => Position::with_stones(5, "", "", White),
            _ => Position::start(Rule::Watermelon),
        };
        record.metadata.opening =
            Opening::new(rng.choice(OpeningRule::CODES).unwrap().0, &record.start);
        let (total, increment) = (12 * SECOND, SECOND / 4);
        record.metadata.clock = rng.bool().then_some(TimeControl { total, increment });
        let (mut game, mut decided) = (Game::new(&record), 0);
        for _ in 0..200 {
            let before = game.clone();
            match game.as_mut().handle(random_event(&before, &mut rng)) {
                Ok(effects) => {
                    decided += effects
                        .iter()
                        .filter(|&e| *e == Effect::FirstResult)
                        .count()
                }
                Err(_) => assert_eq!(game, before),
            }
            let waits_for_a_person =
                game.check_can_move().is_ok() || game.side_to_answer().is_some();
            assert!(game.is_over() || waits_for_a_person || game.engine_query().is_some());
            assert_eq!(decided, usize::from(game.heading().had_result));
            let saved = Record::read(&game.record().write(Format::Wuzi).unwrap()).unwrap();
            assert_eq!(Game::new(&saved).record(), game.record());
        }
    }
}
