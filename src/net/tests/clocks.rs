//! What a move is charged when programs are killed, left or suspended.

use std::time::Duration;

use super::pair::*;
use crate::net::Message;
use crate::play::Event;
use crate::rules::{Color, Outcome, WinBy};

/// Only these sides' programs are running.
fn pass(pair: &mut PlayerPair, sides: &[usize], ms: u64) {
    for _ in 0..ms / 100 {
        for &side in sides {
            let tick = Event::TimePassed(Duration::from_millis(100));
            pair.handle(side, tick).unwrap();
        }
        if sides.len() == 2 {
            pair.deliver_all();
        }
    }
}

fn reconnect(pair: &mut PlayerPair) {
    pair.connect();
    pair.deliver_all();
}

fn used_ms(pair: &PlayerPair) -> [u128; 2] {
    let used = |side: &TestPlayer| side.game.board.time_on_current_move().as_millis();
    pair.0.each_ref().map(used)
}

#[test]
fn a_side_that_is_killed_again_and_again_is_charged_what_it_used_until_it_loses_on_time() {
    for (mover, moves, winner) in [(GUEST, "h8", Color::Black), (HOST, "", Color::White)] {
        let mut pair = PlayerPair::after_moves(moves, Some(20));
        for round in 1..=10 {
            pass(&mut pair, &[HOST, GUEST], 1_900);
            pair.restart(mover);
            reconnect(&mut pair);
            assert_eq!(used_ms(&pair), [round * 1_900; 2]);
        }
        pass(&mut pair, &[HOST, GUEST], 1_000);
        let outcome = pair.assert_in_sync().outcome;
        assert_eq!(outcome, Some(Outcome::Win(winner, WinBy::Time)));
    }
}

#[test]
fn with_no_witness_a_kill_costs_up_to_three_seconds_and_leaving_costs_nothing() {
    for is_old_release in [true, false] {
        for (has_left, charged) in [(false, 5_000), (true, 3_500)] {
            let mut pair = PlayerPair::after_moves("h8", Some(20));
            pass(&mut pair, &[HOST, GUEST], 3_500);
            if has_left {
                pair.act(GUEST, |net, game| net.save_clock(game.as_ref()));
            }
            pair.restart(GUEST);
            match is_old_release {
                true => pair.0[HOST].is_old_release = true,
                false => pair.restart(HOST),
            }
            reconnect(&mut pair);
            assert_eq!(used_ms(&pair), [charged; 2]);
        }
    }
}

#[test]
fn the_waiting_side_cannot_add_to_the_movers_time() {
    for (is_restarted, charged) in [(false, 1_000), (true, 3_000)] {
        let mut pair = PlayerPair::after_moves("h8", Some(20));
        pass(&mut pair, &[HOST, GUEST], 1_000);
        match is_restarted {
            true => pair.restart(GUEST),
            false => pair.disconnect(GUEST),
        }
        let sync = Message::parse(br#"{"type":"sync","count":1,"heard":0,"ms":19000}"#);
        pair.receive(GUEST, sync.unwrap()).unwrap();
        assert_eq!(used_ms(&pair)[GUEST], charged);
    }
}

#[test]
fn the_time_until_a_silence_is_noticed_is_given_back() {
    let mut pair = PlayerPair::after_moves("h8", Some(20));
    pass(&mut pair, &[HOST, GUEST], 2_500);
    pass(&mut pair, &[HOST], 7_000);
    pair.disconnect(HOST);
    assert_eq!(used_ms(&pair), [5_000, 2_500]);
    reconnect(&mut pair);
    assert_eq!(used_ms(&pair), [2_500; 2]);
}

#[test]
fn a_peer_that_sets_its_clock_back_at_each_reconnection_can_be_claimed_against() {
    let mut pair = PlayerPair::after_moves("h8", Some(10));
    for round in 1..=14 {
        pair.disconnect(HOST);
        pair.receive(HOST, old_sync(1, 0)).unwrap();
        pair.receive(HOST, Message::Clock { count: 1, ms: 0 })
            .unwrap();
        pass(&mut pair, &[HOST], 2_000);
        assert_eq!(pair.0[HOST].game.allows(Event::ClaimWin), round == 14);
    }
}

#[test]
fn both_sides_time_an_opening_alike_and_the_host_keeps_its_own_time_as_white() {
    use crate::rules::{Position, gomoku::opening::OpeningChoice};
    let start = Position::with_stones(9, "", "", Color::Black);
    let mut pair = PlayerPair::new(&test_terms(start, Some(Color::White), Some(60)));
    pass(&mut pair, &[HOST, GUEST], 1_000);
    pair.handle_and_deliver(GUEST, move_event("e5"));
    pass(&mut pair, &[HOST, GUEST], 3_000);
    pair.handle_and_deliver(HOST, Event::Choose(OpeningChoice::Swap));
    for side in &pair.0 {
        let left = |color| side.game.time_left(color).unwrap().as_millis();
        assert_eq!([Color::Black, Color::White].map(left), [57_050, 119_050]);
    }
}
