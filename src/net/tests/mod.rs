//! Tests of two [`NetGame`]s over a connection with delays, simultaneous actions and outages.

mod claims;
mod clocks;
mod golden;
mod pair;

use std::time::Duration;

use fastrand::Rng;

use pair::*;

use super::protocol::{LogAction, LogEntry};
use super::series::Commitment;
use super::*;
use crate::play::{Event, Hand, OfferKind, Refusal};
use crate::record::Seat;
use crate::rules::gomoku::opening::Opening;
use crate::rules::{Color, Outcome, Position, Rule, WinBy};

fn move_action(word: &str, ms: u32) -> LogAction {
    let word = word.into();
    LogAction::Move { word, ms }
}

fn random_step(pair: &mut PlayerPair, rng: &mut Rng) {
    let side = rng.usize(..2);
    let choices = pair.0[side]
        .game
        .opening_in_progress()
        .map(Opening::legal_choices);
    let event = match rng.u32(..100) {
        0..40 => return pair.deliver(side).unwrap_or(()),
        40 => return pair.disconnect(side),
        41 => return pair.restart(side),
        42..52 if pair.0.iter().any(|side| !side.is_connected) => return pair.connect(),
        42..46 => {
            return pair.act(side, |net, game| {
                net.choose_toss_hand(game, Hand::random(rng))
            });
        }
        46 => {
            let text = rng.u32(..).to_string();
            let sent = pair.act(side, |net, game| net.send_chat(game, &text));
            return sent.unwrap();
        }
        47..52 => Event::TimePassed(Duration::from_millis(rng.u64(..900))),
        52..55 => Event::Undo,
        55..57 => Event::OfferDraw,
        57..63 => Event::Rematch,
        63..70 => Event::Answer(rng.bool()),
        70..72 => Event::Withdraw,
        72 if rng.bool() => Event::Resign,
        _ if choices.is_some() => {
            Event::Choose(rng.choice(Vec::from_iter(choices.unwrap())).unwrap())
        }
        _ => match rng.choice(pair.0[side].game.table().position().legal_moves()) {
            Some(mv) => Event::Move(mv),
            None => return,
        },
    };
    let is_allowed = pair.0[side].game.allows(event.clone());
    let is_accepted = pair.handle(side, event.clone()).is_ok();
    assert_eq!(is_accepted, is_allowed, "{event:?}");
}

#[test]
fn both_sides_agree_after_random_actions_and_outages() {
    let (mut endings, mut crossings) = (std::collections::BTreeSet::new(), 0);
    for seed in 0..crate::test_cases(6, 120) {
        let mut rng = Rng::with_seed(seed);
        let start = match rng.u8(..3) {
            0 => Position::with_stones(9, "", "", Color::Black).with_rule(Rule::Renju),
            1 => Position::with_stones(5, "a1 b1 c1", "a2 b2 c2", Color::Black),
            _ => Position::start(Rule::Watermelon),
        };
        let sides = [None, Some(Color::Black), Some(Color::White)];
        let side = rng.choice(sides).unwrap();
        let mut pair = PlayerPair::new(&test_terms(start, side, rng.bool().then_some(1)));
        for _ in 0..4 {
            (0..400).for_each(|_| random_step(&mut pair, &mut rng));
            pair.connect();
            pair.assert_in_sync();
        }
        let (results, events) = (&pair.0[GUEST].results, &pair.0[GUEST].events);
        let ends_once = results.windows(2).all(|two| two[0].0 != two[1].0);
        assert!(ends_once, "{results:?}");
        endings.extend(results.iter().map(|(_, outcome)| outcome.cause_code()));
        let is_dropped = |event: &&NetEvent| **event == NetEvent::ActionDropped;
        crossings += events.iter().filter(is_dropped).count();
    }
    for cause in &["agreement", "resignation", "time", "five"][..crate::test_cases(3, 4)] {
        assert!(endings.contains(cause), "{endings:?}");
    }
    assert!(crossings > crate::test_cases(5, 100), "{crossings}");
}

#[test]
fn an_undo_takes_back_the_askers_last_move_and_a_no_leaves_the_turn_as_it_was() {
    for (asker, yes, plies) in [(HOST, true, 2), (GUEST, true, 1), (GUEST, false, 3)] {
        let mut pair = PlayerPair::after_moves("h8 i9 g7", None);
        pair.handle_and_deliver(asker, Event::Undo);
        let refused = pair.handle(GUEST, move_event("a1"));
        assert_eq!(refused, Err(Refusal::OfferOpen));
        pair.handle(1 - asker, Event::Answer(yes)).unwrap();
        assert_eq!(pair.assert_in_sync().moves.len(), plies);
        pair.handle(plies % 2, move_event("a1")).unwrap();
    }
}

#[test]
fn crossing_draw_offers_are_a_draw_and_a_move_that_crosses_a_request_is_void() {
    let mut pair = PlayerPair::after_moves("h8", None);
    pair.handle(GUEST, move_event("i9")).unwrap();
    pair.handle(HOST, Event::Undo).unwrap();
    assert_eq!(pair.assert_in_sync().moves.len(), 1);
    assert_eq!(pair.0[GUEST].events.last(), Some(&NetEvent::ActionDropped));
    pair.handle_and_deliver(HOST, Event::Withdraw);
    for side in [HOST, GUEST] {
        pair.handle(side, Event::OfferDraw).unwrap();
    }
    assert_eq!(pair.assert_in_sync().outcome.unwrap().result_code(), "draw");
}

#[test]
fn a_rematch_swaps_the_colours_and_there_are_no_hints_or_endless_requests() {
    let mut pair = PlayerPair::after_moves("h8 i9", None);
    assert_eq!(pair.handle(HOST, Event::Hint), Err(Refusal::OfflineOnly));
    for event in [Event::OfferDraw, Event::Withdraw].iter().cycle().take(6) {
        pair.handle(HOST, event.clone()).unwrap();
    }
    assert_eq!(pair.handle(HOST, Event::Undo), Err(Refusal::AskedTooOften));
    pair.handle_and_deliver(HOST, Event::Resign);
    pair.handle_and_deliver(GUEST, Event::Rematch);
    pair.handle_and_deliver(HOST, Event::Answer(true));
    assert_eq!(
        pair.assert_in_sync().seats[Color::Black],
        Seat::person("Bo")
    );
}

#[test]
fn clocks_agree_stop_during_an_outage_and_survive_a_restart() {
    let mut pair = PlayerPair::after_moves("h8", Some(10));
    pair.advance_clocks(4);
    pair.restart(GUEST);
    pair.disconnect(HOST);
    pair.advance_clocks(59);
    assert!(!pair.0[HOST].game.allows(Event::ClaimWin));
    pair.advance_clocks(1);
    assert!(pair.0[HOST].game.allows(Event::ClaimWin));
    pair.connect();
    pair.deliver_all();
    for side in &pair.0 {
        let left = side.game.time_left(Color::White);
        assert_eq!(left, Some(Duration::from_secs(6)));
    }
    pair.advance_clocks(6);
    let outcome = pair.assert_in_sync().outcome;
    assert_eq!(outcome, Some(Outcome::Win(Color::Black, WinBy::Time)));
}

#[test]
fn a_peer_that_cheats_is_found_out_and_changes_nothing() {
    let entries = |by, action| Message::Entries {
        count: 1,
        entries: vec![LogEntry { by, action }],
    };
    let propose = |action| Message::Propose { count: 1, action };
    let request = OfferKind::Undo;
    for (victim, message) in [
        (HOST, propose(move_action("h8", 30_000))),
        (HOST, propose(move_action("z26", 30_000))),
        (HOST, propose(move_action("a1", 1_000))),
        (HOST, propose(move_action("a1", 60_000))),
        (HOST, propose(LogAction::Answer { yes: true })),
        (HOST, propose(LogAction::Ask { request })),
        (HOST, Message::Clock { count: 1, ms: 0 }),
        (
            HOST,
            propose(LogAction::Claim {
                host: false,
                guest: true,
            }),
        ),
        (
            GUEST,
            entries(
                Role::Host,
                LogAction::Claim {
                    host: true,
                    guest: false,
                },
            ),
        ),
        (HOST, entries(Role::Host, LogAction::Resign)),
        (GUEST, entries(Role::Guest, LogAction::Resign)),
        (GUEST, entries(Role::Host, move_action("a1", 30_000))),
        (GUEST, entries(Role::Host, LogAction::Timeout)),
        (GUEST, old_sync(0, 0)),
    ] {
        let mut pair = PlayerPair::after_moves("h8", Some(60));
        pair.advance_clocks(30);
        let before = pair.0[victim].game.clone();
        let received = pair.receive(victim, message.clone());
        assert!(received.is_err(), "{message:?}");
        assert_eq!(pair.0[victim].game, before);
    }
}

#[test]
fn a_win_can_be_claimed_if_the_peer_never_reports_its_timeout() {
    let mut pair = PlayerPair::after_moves("h8", Some(10));
    for is_claimable in [false, true] {
        pair.handle(HOST, Event::TimePassed(Duration::from_secs(15)))
            .unwrap();
        assert_eq!(pair.0[HOST].game.allows(Event::ClaimWin), is_claimable);
    }
}

#[test]
fn no_hand_is_revealed_before_both_commit_and_none_can_be_changed_or_copied() {
    let toss = || PlayerPair::new(&test_terms(Position::start(Rule::Watermelon), None, None));
    let mut pair = toss();
    pair.act(HOST, |net, game| net.choose_toss_hand(game, Hand::Rock));
    for line in &pair.0[GUEST].inbox {
        assert!(!str::from_utf8(line).unwrap().contains("rock"));
    }
    pair.act(GUEST, |net, game| net.choose_toss_hand(game, Hand::Paper));
    let seats = pair.assert_in_sync().seats;
    assert_eq!(seats[Color::Black], Seat::person("Bo"));

    let (hand, salt) = (Hand::Scissors, Token::sha256_of("salt"));
    let commitment = Commitment { hand, salt };
    for (hashed_as, hand, is_fair) in [
        (Role::Guest, Hand::Scissors, true),
        (Role::Guest, Hand::Paper, false),
        (Role::Host, Hand::Scissors, false),
    ] {
        let mut pair = toss();
        pair.act(HOST, |net, game| net.choose_toss_hand(game, Hand::Rock));
        let mut propose = |count, action| pair.receive(HOST, Message::Propose { count, action });
        let hash = commitment.hash(hashed_as);
        propose(1, LogAction::Commit { hash }).unwrap();
        let revealed = propose(3, LogAction::Reveal { hand, salt });
        assert_eq!(revealed.is_ok(), is_fair);
    }
}

#[test]
fn chat_is_sanitized_and_limited() {
    let mut pair = PlayerPair::after_moves("", None);
    let text = format!("\u{1b}[2J{}", "棋".repeat(999));
    let mut receive = || pair.receive(HOST, Message::Chat { text: text.clone() });
    assert_eq!((0..2_000).take_while(|_| receive().is_ok()).count(), 1_000);
    let shown = &pair.0[HOST].net.chat_messages()[0].text;
    assert_eq!(*shown, format!("[2J{}", "棋".repeat(297)));
}

#[test]
fn a_flood_from_one_address_does_not_evict_the_real_guest() {
    let terms = test_terms(Position::start(Rule::Freestyle), None, None);
    let mut handshake = Handshake::host(terms, None);
    let hello = Hello::new(&name("Bo"), Token::sha256_of("seat"), false, None);
    for peer in 0..100 {
        handshake.receive_hello(peer, Some([192, 0, 2, u8::from(peer > 0)].into()), &hello);
    }
    handshake.receive(0, Message::Join);
    let effects = handshake.answer_join(0, true);
    assert!(matches!(
        effects.last(),
        Some(HandshakeEffect::Agreed(0, _))
    ));
    let is_disconnect = |effect: &_| matches!(effect, HandshakeEffect::Disconnect(_));
    assert_eq!(effects.into_iter().filter(is_disconnect).count(), 15);
}

#[test]
fn no_damage_to_a_real_message_causes_a_panic() {
    let mut rng = Rng::with_seed(1);
    let start = Position::start(Rule::Watermelon);
    let terms = test_terms(start, Some(Color::White), Some(5));
    let (by, action) = (Role::Host, move_action("h8", 7));
    let entries = vec![LogEntry { by, action }];
    let lines = [
        Message::Terms(terms),
        Message::Entries { count: 0, entries },
        Message::Clock { count: 0, ms: 5 },
    ]
    .map(|message| message.to_line());
    let mut accepted = 0;
    for _ in 0..3_000 {
        let mut line = rng.choice(&lines).unwrap().clone();
        let index = rng.usize(..line.len());
        line[index] = *rng.choice(b"019-\"{}[],:ahz \xff").unwrap();
        if let Ok(message) = Message::parse(&line) {
            Handshake::guest(name("Bo")).receive(0, message.clone());
            let mut pair = PlayerPair::after_moves("", Some(5));
            accepted += usize::from(pair.receive(GUEST, message).is_ok());
        }
    }
    assert!(accepted > 10);
}
