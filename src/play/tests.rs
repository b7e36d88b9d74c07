//! The rules of play.

use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::{Score, ScoredLine, SearchResult};
use crate::record::{Assist, Format, Record, Seat, Skill, TimeControl};
use crate::rules::Color::{Black, White};
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
use crate::rules::{ByColor, Coded, Color, DrawBy, Move, Outcome, Position, Rule, WinBy};

const SECOND: Duration = Duration::from_secs(1);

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
    let (mut analysis, moves) = (SearchResult::default(), vec![mv]);
    analysis.lines.push(ScoredLine { moves, score });
    Event::Analyzed(analysis)
}

#[test]
fn an_external_engine_is_never_asked_for_a_renju_move_that_it_would_take_for_the_other_colours() {
    let against_engine = |moves| {
        let mut record = Record::from_moves(Position::start(Rule::Renju), moves);
        let engine = Seat::Engine(crate::record::PlayerName::new("pela").unwrap());
        record.seats = ByColor::new(Seat::person("Lin"), engine);
        Game::new(&record)
    };
    let pass = against_engine("h8 a1 i9 a2")
        .as_mut()
        .handle(Event::Move(Move::PASS));
    assert_eq!(pass, Err(Refusal::NoPassWithEngine));
    let query = against_engine("h8 a1 i9 a2 pass").engine_query().unwrap();
    assert_eq!(query.kind, QueryKind::Move(Skill::Expert));
}

fn saved_and_reopened(game: &Game) -> Game {
    Game::new(&Record::read(&game.record().write(Format::Wuzi).unwrap()).unwrap())
}

impl Game {
    #[track_caller]
    fn accept(&mut self, event: Event) -> Vec<Effect> {
        self.as_mut().handle(event).unwrap()
    }

    #[track_caller]
    fn assert_refuses(&mut self, event: Event, refusal: Refusal) {
        assert_eq!(self.as_mut().handle(event), Err(refusal));
    }
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut game = game("h8", Some(White));
    game.assert_refuses(Event::Move(mv("i9")), Refusal::NotYourTurn);
    let query = game.engine_query().unwrap();
    assert_eq!(query.kind, QueryKind::Move(Skill::Beginner));
    game.accept(analyzed(mv("i9"), Score::Draw));
    assert_eq!(
        (game.engine_query(), game.check_local_can_move()),
        (None, Ok(()))
    );
}

#[test]
fn undo_returns_to_the_persons_own_turn_also_while_the_computer_thinks() {
    for (moves, left) in [("h8 i9 g7 f6", 2), ("h8 i9 g7", 2), ("h8", 0)] {
        let mut game = game(moves, Some(White));
        game.accept(Event::Undo);
        assert_eq!((game.table().plies(), game.engine_query()), (left, None));
    }
    game("h8", Some(Black)).assert_refuses(Event::Undo, Refusal::NothingToUndo);
}

#[test]
fn redo_brings_back_the_computers_answer_too_until_another_move_is_made() {
    let mut game = game("h8 i9 g7 f6", Some(White));
    for event in [Event::Undo, Event::Undo, Event::Redo] {
        game.accept(event);
    }
    assert_eq!(game.table().last_move().unwrap().mv, mv("i9"));
    game.accept(Event::Move(mv("a1")));
    game.assert_refuses(Event::Redo, Refusal::NothingToRedo);
}

#[test]
fn only_the_first_result_is_reported_even_across_a_save() {
    let mut game = game("a1 b1 a2 b2 a3 b3 a4 b4", None);
    let effects = game.accept(Event::Move(mv("a5")));
    assert_eq!(effects.last(), Some(&Effect::FirstResult));
    game.accept(Event::Undo);
    let effects = saved_and_reopened(&game).accept(Event::Resign);
    let resigned = Outcome::Win(White, WinBy::Resignation);
    assert_eq!(effects, [Effect::Ended(resigned)]);
}

#[test]
fn resigning_while_the_computer_thinks_is_the_persons_loss() {
    let mut game = game("h8", Some(White));
    game.accept(Event::Resign);
    assert_eq!(game.table().outcome().unwrap().winner(), Some(White));
    assert_eq!(game.engine_query(), None);
}

#[test]
fn an_open_offer_blocks_the_board_until_the_other_person_answers() {
    let mut game = game("h8", None);
    game.assert_refuses(Event::Answer(true), Refusal::NoOffer);
    game.accept(Event::OfferDraw);
    assert_eq!(game.local_side_to_answer(), Some(Black));
    game.assert_refuses(Event::Move(mv("i9")), Refusal::OfferOpen);
    let (by, kind) = (White, OfferKind::Draw);
    let declined = Effect::Declined(Offer { by, kind });
    assert_eq!(game.accept(Event::Answer(false)), [declined]);
    game.accept(Event::OfferDraw);
    game.accept(Event::Answer(true));
    let agreed = Outcome::Draw(DrawBy::Agreement);
    assert_eq!(game.table().outcome(), Some(agreed));
}

#[test]
fn the_computer_takes_a_draw_when_behind_or_when_level_late_in_the_game() {
    let mut late = record("", Some(White));
    late.start = Position::with_stones(5, "a1 a2 b3 b4 c1 c2", "b1 b2 a3 a4 d1 d2", Black);
    let early = record("h8 i9", Some(White));
    let middle = record("a1 a2 c1 c2 e1 e2 g1 g2 i1 i2", Some(White));
    let cases = [
        (&early, Score::Win(5), false),
        (&middle, Score::Win(5), true),
        (&middle, Score::Chance(0.5), false),
        (&late, Score::Draw, true),
        (&late, Score::Chance(0.2), false),
    ];
    for (record, persons_score, accepted) in cases {
        let mut game = Game::new(record);
        game.accept(Event::OfferDraw);
        game.assert_refuses(Event::Answer(true), Refusal::NoOffer);
        game.accept(analyzed(mv("e5"), persons_score));
        assert_eq!(game.is_over(), accepted, "{persons_score:?}");
    }
}

#[test]
fn clocks_gain_their_increment_follow_undo_and_end_the_game() {
    let mut record = record("", None);
    let (total, increment) = (10 * SECOND, 2 * SECOND);
    record.metadata.clock = Some(TimeControl { total, increment });
    let mut game = Game::new(&record);
    game.accept(Event::TimePassed(3 * SECOND));
    game.accept(Event::Move(mv("h8")));
    game.accept(Event::TimePassed(SECOND));
    let clocks = |game: &Game| [Black, White].map(|color| game.time_left(color).unwrap().as_secs());
    assert_eq!(clocks(&game), [9, 9]);

    let mut undone = game.clone();
    undone.accept(Event::Undo);
    assert_eq!(clocks(&undone), [10, 10]);

    game.accept(Event::TimePassed(60 * SECOND));
    let on_time = Outcome::Win(Black, WinBy::Time);
    assert_eq!(game.table().outcome(), Some(on_time));
    assert_eq!(clocks(&game), [9, 0]);
}

#[test]
fn the_computer_never_plans_to_use_up_its_clock() {
    let mut record = record("", Some(Black));
    let (total, increment) = (SECOND / 10, 30 * SECOND);
    record.metadata.clock = Some(TimeControl { total, increment });
    let game = Game::new(&record);
    let limits = game.limits_for(&game.engine_query().unwrap(), EngineMoveBudget::default());
    assert_eq!(limits.time, Some(total / 2));
}

#[test]
fn every_assist_is_noted_but_not_a_skill_chosen_before_the_first_move() {
    let mut game = game("", Some(White));
    game.accept(Event::ChangeSkill(Skill::Expert));
    assert!(game.metadata().assists.is_empty());
    game.accept(Event::Hint);
    game.accept(analyzed(mv("h8"), Score::Draw));
    game.accept(Event::Move(mv("h8")));
    game.accept(Event::ChangeSkill(Skill::Novice));
    game.accept(Event::Undo);
    let assists = [Assist::Undo, Assist::Hint, Assist::SkillChange];
    assert_eq!(game.metadata().assists, assists.into());
    assert!(game.hint_lines().is_empty());
}

#[test]
fn a_captured_group_is_reported_and_comes_back_on_undo() {
    let start = Position::from_diagram("wwb.....ww.b..w.bb... b");
    let mut game = Game::new(&Record::new(start.clone()));
    let capture = Rule::Watermelon.parse_move("16-12").unwrap();
    game.accept(Event::Move(capture));
    let taken = Rule::Watermelon.parse_spots("0 1").unwrap();
    assert_eq!(game.table().last_move().unwrap().captured, taken);
    let captures = [Black, White].map(|color| game.table().capture_count(color));
    assert_eq!(captures, [2, 0]);
    game.accept(Event::Undo);
    assert_eq!(game.table().position(), &start);
}

#[test]
fn the_seats_follow_a_swap_and_its_undo_and_the_clocks_wait_for_the_opening() {
    let mut record = record("", Some(White));
    record.metadata.opening = Opening::new(OpeningRule::Swap2, &record.start);
    let (total, increment) = (SECOND, SECOND);
    record.metadata.clock = Some(TimeControl { total, increment });
    let mut game = Game::new(&record);
    for word in ["h8", "i9", "g7"] {
        game.accept(Event::TimePassed(5 * SECOND));
        game.accept(Event::Move(mv(word)));
    }
    game.accept(Event::EngineChose(OpeningChoice::Swap));
    let person = |game: &Game| (game.mode().sole_local_side(), game.check_local_can_move());
    assert_eq!(person(&game), (Some(White), Ok(())));

    let mut undone = game.clone();
    undone.accept(Event::Undo);
    assert_eq!(person(&undone), (Some(Black), Ok(())));
    assert_eq!(undone.table().plies(), 2);
    game.accept(Event::TimePassed(SECOND));
    let winner = game.table().outcome().unwrap().winner().unwrap();
    assert_eq!(game.record().seats[winner].skill(), Some(Skill::Beginner));
}

fn random_event(game: &Game, rng: &mut Rng) -> Event {
    if let Some(opening) = game.opening_in_progress()
        && let Some(choice) = rng.choice(opening.legal_choices())
        && rng.u8(..4) > 0
    {
        return rng.choice([Event::Choose, Event::EngineChose]).unwrap()(choice);
    }
    let legal = game.table().position().legal_moves();
    let legal = rng.choice(legal).unwrap_or(mv("a1"));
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
fn no_draw_is_offered_on_an_empty_board_and_the_computer_takes_none_in_the_first_moves() {
    assert_eq!(
        game("", None).as_mut().handle(Event::OfferDraw),
        Err(Refusal::NoDrawYet)
    );
    let mut game = game("h8 a1", Some(White));
    game.accept(Event::OfferDraw);
    game.accept(analyzed(mv("h9"), Score::Chance(0.99)));
    assert!(!game.is_over());
}

#[test]
fn resigning_during_a_draw_offer_is_for_the_side_to_move() {
    let mut game = game("h8", None);
    game.accept(Event::OfferDraw);
    game.accept(Event::Resign);
    assert_eq!(
        game.board.outcome(),
        Some(Outcome::Win(Black, WinBy::Resignation))
    );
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
        record.metadata.id = Some(crate::record::GameId(seed));
        let (mut game, mut counted_results) = (Game::new(&record), 0);
        let count = |effect: &Effect| match effect {
            Effect::FirstResult => 1,
            Effect::ResultWithdrawn(_) => -1,
            _ => 0,
        };
        for _ in 0..200 {
            let before = game.clone();
            match game.as_mut().handle(random_event(&before, &mut rng)) {
                Ok(effects) => counted_results += effects.iter().map(count).sum::<i32>(),
                Err(_) => assert_eq!(game, before),
            }
            let waits_for_a_person =
                game.check_local_can_move().is_ok() || game.local_side_to_answer().is_some();
            assert!(game.is_over() || waits_for_a_person || game.engine_query().is_some());
            assert_eq!(counted_results, i32::from(game.metadata().had_result));
            assert_eq!(saved_and_reopened(&game).record(), game.record());
        }
    }
}

#[test]
fn the_clocks_run_during_an_opening_rule_and_follow_their_players_through_a_swap() {
    use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
    let seconds = Duration::from_secs;
    let mut record = Record::new(Position::start(Rule::Renju));
    record.metadata.opening = Opening::new(OpeningRule::Rif, &record.start);
    let (total, increment) = (seconds(100), seconds(5));
    record.set_clocks(Some(TimeControl { total, increment }), Some(seconds(200)));
    let mut game = Game::new(&record);
    let clocks =
        |game: &Game| [Color::Black, Color::White].map(|it| game.time_left(it).unwrap().as_secs());
    for word in ["h8", "h9", "i9", "swap"] {
        let choice = Event::Choose(OpeningChoice::parse(word).unwrap());
        for event in [Event::TimePassed(seconds(10)), choice] {
            game.as_mut().handle(event).unwrap();
        }
    }
    assert_eq!(clocks(&game), [195, 75]);
    let saved = game.record().write(crate::record::Format::Wuzi).unwrap();
    assert_eq!(
        clocks(&Game::new(&Record::read(&saved).unwrap())),
        [195, 75]
    );
    game.as_mut().handle(Event::Undo).unwrap();
    assert_eq!(clocks(&game), [75, 200]);
    game.as_mut()
        .handle(Event::TimePassed(seconds(200)))
        .unwrap();
    assert_eq!(
        game.board.outcome(),
        Some(Outcome::Win(Color::Black, WinBy::Time))
    );
}
