//! Two duels against each other, over a link that delays, crosses and cuts.

mod golden;
mod pair;

use std::time::Duration;

use fastrand::Rng;

use pair::*;

use super::protocol::{Deed, Entry};
use super::series::Fist;
use super::*;
use crate::play::{Event, Hand, Refusal, Request};
use crate::record::Name;
use crate::rules::gomoku::opening::Opening;
use crate::rules::{Color, Outcome, Position, Rule, WinBy};

fn do_anything(pair: &mut Pair, rng: &mut Rng) {
    let side = rng.usize(..2);
    let opening = pair.0[side].game.opening().map(Opening::options);
    let event = match rng.u32(..100) {
        0..40 => return pair.deliver(side).unwrap_or(()),
        40 => return pair.cut(side),
        41 => return pair.restart(side),
        42..52 if pair.0.iter().any(|side| !side.is_connected) => return pair.connect(),
        42..46 => return pair.with(side, |duel, game| duel.choose(game, Hand::random(rng))),
        46 => {
            return pair
                .with(side, |duel, game| duel.say(game, &rng.u32(..).to_string()))
                .unwrap();
        }
        47..52 => Event::TimePassed(Duration::from_millis(rng.u64(..900))),
        52..55 => Event::Undo,
        55..57 => Event::OfferDraw,
        57..63 => Event::Rematch,
        63..70 => Event::Answer(rng.bool()),
        70..72 => Event::Withdraw,
        72 if rng.bool() => Event::Resign,
        _ if opening.is_some() => Event::Choose(
            rng.choice(opening.into_iter().flatten().collect::<Vec<_>>())
                .unwrap(),
        ),
        _ => match rng.choice(pair.0[side].game.table().position().legal_moves()) {
            Some(mv) => Event::Move(mv),
            None => return,
        },
    };
    let is_allowed = pair.0[side].game.allows(event.clone());
    assert_eq!(
        pair.handle(side, event.clone()).is_ok(),
        is_allowed,
        "{event:?}"
    );
}

#[test]
fn two_tables_always_agree_in_the_end() {
    let (mut endings, mut crossings) = (std::collections::BTreeSet::new(), 0);
    for seed in 0..crate::test_cases(6, 120) {
        let mut rng = Rng::with_seed(seed);
        let start = match rng.u8(..3) {
            0 => Position::with_stones(9, "", "", Color::Black).under(Rule::Renju),
            1 => Position::with_stones(5, "a1 b1 c1", "a2 b2 c2", Color::Black),
            _ => Position::start(Rule::Watermelon),
        };
        let side = rng
            .choice([None, Some(Color::Black), Some(Color::White)])
            .unwrap();
        let mut pair = Pair::new(&terms(start, side, rng.bool().then_some(1)));
        for _ in 0..4 {
            (0..400).for_each(|_| do_anything(&mut pair, &mut rng));
            pair.connect();
            pair.agreed();
        }
        let Side { results, news, .. } = &pair.0[GUEST];
        assert!(
            results.windows(2).all(|two| two[0].0 != two[1].0),
            "each game ends once"
        );
        endings.extend(results.iter().map(|(_, outcome)| outcome.cause_code()));
        crossings += news.iter().filter(|&news| *news == News::Crossed).count();
    }
    assert!(
        ["agreement", "resignation", "time", "five"][..crate::test_cases(3, 4)]
            .iter()
            .all(|cause| endings.contains(cause)),
        "{endings:?}"
    );
    assert!(crossings > crate::test_cases(5, 100), "{crossings}");
}

#[test]
fn an_undo_takes_back_the_askers_last_move_and_a_no_leaves_the_turn_as_it_was() {
    for (asker, yes, plies) in [(HOST, true, 2), (GUEST, true, 1), (GUEST, false, 3)] {
        let mut pair = Pair::after("h8 i9 g7", None);
        pair.handle(asker, Event::Undo).unwrap();
        pair.settle();
        assert_eq!(pair.handle(GUEST, mv("a1")), Err(Refusal::OfferOpen));
        pair.handle(1 - asker, Event::Answer(yes)).unwrap();
        assert_eq!(pair.agreed().turns.len(), plies);
        pair.handle(plies % 2, mv("a1")).unwrap();
    }
}

#[test]
fn crossing_draw_offers_are_a_draw_and_a_move_that_crosses_a_request_is_void() {
    let mut pair = Pair::after("h8", None);
    pair.handle(GUEST, mv("i9")).unwrap();
    pair.handle(HOST, Event::Undo).unwrap();
    assert_eq!(pair.agreed().turns.len(), 1);
    assert_eq!(pair.0[GUEST].news.last(), Some(&News::Crossed));
    pair.handle(HOST, Event::Withdraw).unwrap();
    pair.settle();
    for side in [HOST, GUEST] {
        pair.handle(side, Event::OfferDraw).unwrap();
    }
    assert_eq!(pair.agreed().outcome.unwrap().result_code(), "draw");
}

#[test]
fn a_rematch_swaps_the_colours_and_there_are_no_hints_or_endless_requests() {
    let mut pair = Pair::after("h8 i9", None);
    assert_eq!(
        pair.handle(HOST, Event::Hint),
        Err(Refusal::NotOverTheNetwork)
    );
    for event in [Event::OfferDraw, Event::Withdraw].iter().cycle().take(6) {
        pair.handle(HOST, event.clone()).unwrap();
    }
    assert_eq!(pair.handle(HOST, Event::Undo), Err(Refusal::AskedTooOften));
    for (side, event) in [
        (HOST, Event::Resign),
        (GUEST, Event::Rematch),
        (HOST, Event::Answer(true)),
    ] {
        pair.handle(side, event).unwrap();
        pair.settle();
    }
    assert_eq!(
        pair.agreed().seats[Color::Black].name().unwrap().as_str(),
        "Bo"
    );
}

#[test]
fn clocks_agree_stand_still_in_a_cut_and_survive_a_restart() {
    let mut pair = Pair::after("h8", Some(10));
    pair.pass(4);
    pair.restart(GUEST);
    pair.cut(HOST);
    pair.pass(59);
    assert!(!pair.0[HOST].game.allows(Event::Claim));
    pair.pass(1);
    assert!(pair.0[HOST].game.allows(Event::Claim));
    pair.connect();
    pair.settle();
    for side in &pair.0 {
        assert_eq!(
            side.game.time_left(Color::White),
            Some(Duration::from_secs(6))
        );
    }
    pair.pass(6);
    assert_eq!(
        pair.agreed().outcome,
        Some(Outcome::Win(Color::Black, WinBy::Time))
    );
}

#[test]
fn a_peer_that_cheats_is_found_out_and_changes_nothing() {
    let play = |word: &str, ms| Deed::Move {
        word: word.into(),
        ms,
    };
    let entries = |by, deed| Message::Entries {
        count: 1,
        entries: vec![Entry { by, deed }],
    };
    let propose = |deed| Message::Propose { count: 1, deed };
    for (victim, message) in [
        (HOST, propose(play("h8", 30_000))),
        (HOST, propose(play("z26", 30_000))),
        (HOST, propose(play("a1", 1_000))),
        (HOST, propose(play("a1", 60_000))),
        (HOST, propose(Deed::Answer { yes: true })),
        (
            HOST,
            propose(Deed::Ask {
                request: Request::Undo,
            }),
        ),
        (HOST, Message::Clock { count: 1, ms: 0 }),
        (HOST, entries(Role::Host, Deed::Resign)),
        (GUEST, entries(Role::Guest, Deed::Resign)),
        (GUEST, entries(Role::Host, play("a1", 30_000))),
        (GUEST, entries(Role::Host, Deed::Timeout)),
        (GUEST, Message::Sync { count: 0, heard: 0 }),
    ] {
        let mut pair = Pair::after("h8", Some(60));
        pair.pass(30);
        let before = pair.0[victim].game.clone();
        assert!(
            pair.with(victim, |duel, game| duel.hear(game, message.clone()))
                .is_err(),
            "{message:?}"
        );
        assert_eq!(pair.0[victim].game, before);
    }
}

#[test]
fn a_side_that_will_not_own_that_its_time_is_up_can_be_claimed_against() {
    let mut pair = Pair::after("h8", Some(10));
    for is_claimable in [false, true] {
        pair.handle(HOST, Event::TimePassed(Duration::from_secs(15)))
            .unwrap();
        assert_eq!(pair.0[HOST].game.allows(Event::Claim), is_claimable);
    }
}

#[test]
fn no_hand_is_told_before_both_are_sealed_and_none_can_be_changed_or_copied() {
    let toss = || Pair::new(&terms(Position::start(Rule::Watermelon), None, None));
    let mut pair = toss();
    pair.with(HOST, |duel, game| duel.choose(game, Hand::Rock));
    assert!(
        !pair.0[GUEST]
            .inbox
            .iter()
            .any(|line| str::from_utf8(line).unwrap().contains("rock"))
    );
    pair.with(GUEST, |duel, game| duel.choose(game, Hand::Paper));
    assert_eq!(
        pair.agreed().seats[Color::Black].name().unwrap().as_str(),
        "Bo"
    );

    let fist = Fist {
        hand: Hand::Scissors,
        salt: Key::hash("salt"),
    };
    for (sealed_as, hand, is_fair) in [
        (Role::Guest, Hand::Scissors, true),
        (Role::Guest, Hand::Paper, false),
        (Role::Host, Hand::Scissors, false),
    ] {
        let mut pair = toss();
        pair.with(HOST, |duel, game| duel.choose(game, Hand::Rock));
        let mut propose = |count, deed| {
            pair.with(HOST, |duel, game| {
                duel.hear(game, Message::Propose { count, deed })
            })
        };
        propose(
            1,
            Deed::Commit {
                hash: fist.seal(sealed_as),
            },
        )
        .unwrap();
        assert_eq!(
            propose(
                3,
                Deed::Reveal {
                    hand,
                    salt: fist.salt
                }
            )
            .is_ok(),
            is_fair
        );
    }
}

#[test]
fn chat_is_text_and_has_an_end() {
    let mut pair = Pair::after("", None);
    let text = format!("\u{1b}[2J{}", "棋".repeat(999));
    let mut hear = || {
        pair.with(HOST, |duel, game| {
            duel.hear(game, Message::Chat { text: text.clone() })
        })
    };
    assert_eq!((0..2_000).take_while(|_| hear().is_ok()).count(), 1_000);
    assert_eq!(
        pair.0[HOST].duel.chat()[0].text,
        format!("[2J{}", "棋".repeat(297))
    );
}

#[test]
fn a_crowd_from_one_address_does_not_push_the_real_guest_out() {
    let mut meeting = Meeting::host(terms(Position::start(Rule::Freestyle), None, None), None);
    let hello = Hello::new(&Name::new("Bo").unwrap(), Key::hash("seat"), false, None);
    for peer in 0..100 {
        meeting.greet(peer, Some([192, 0, 2, u8::from(peer > 0)].into()), &hello);
    }
    meeting.hear(0, Message::Join);
    let steps = meeting.admit(0, true);
    assert!(matches!(steps.last(), Some(Step::Agreed(0, _))));
    assert_eq!(
        steps
            .iter()
            .filter(|step| matches!(step, Step::Drop(_)))
            .count(),
        15
    );
}

#[test]
fn no_damage_to_a_real_message_causes_a_panic() {
    let mut rng = Rng::with_seed(1);
    let terms = terms(
        Position::start(Rule::Watermelon),
        Some(Color::White),
        Some(5),
    );
    let entries = vec![Entry {
        by: Role::Host,
        deed: Deed::Move {
            word: "h8".into(),
            ms: 7,
        },
    }];
    let lines = [
        Message::Terms(terms),
        Message::Entries { count: 0, entries },
        Message::Clock { count: 0, ms: 5 },
    ]
    .map(|message| message.to_line());
    let mut understood = 0;
    for _ in 0..3_000 {
        let mut line = rng.choice(&lines).unwrap().clone();
        let place = rng.usize(..line.len());
        line[place] = *rng.choice(b"019-\"{}[],:ahz \xff").unwrap();
        if let Ok(message) = Message::parse(&line) {
            Meeting::visit(Name::new("Bo").unwrap()).hear(0, message.clone());
            understood += usize::from(
                Pair::after("", Some(5))
                    .with(GUEST, |duel, game| duel.hear(game, message))
                    .is_ok(),
            );
        }
    }
    assert!(understood > 10);
}
