//! What becomes of claimed wins when the two sides meet again.

use fastrand::Rng;

use super::pair::*;
use super::random_step;
use crate::net::{Message, NetError};
use crate::play::Event;
use crate::rules::{Color, DrawBy, Outcome, Position, Rule, WinBy};

const DRAW: Outcome = Outcome::Draw(DrawBy::Unknown);

fn lose_link_and_claim(pair: &mut PlayerPair, claimers: &[usize]) {
    pair.disconnect(HOST);
    pair.disconnect(GUEST);
    pair.advance_clocks(60);
    for &side in claimers {
        pair.act(side, |net, game| {
            if game.handle(Event::ClaimWin).is_ok() {
                net.record_claim(game);
            }
        });
    }
}

#[test]
fn one_claim_stands_and_two_are_a_draw_also_after_restarts() {
    for (claimers, outcome) in [
        (&[HOST][..], Outcome::Win(Color::Black, WinBy::Absence)),
        (&[GUEST], Outcome::Win(Color::White, WinBy::Absence)),
        (&[HOST, GUEST], DRAW),
    ] {
        for restarted in [&[][..], &[HOST], &[GUEST], &[HOST, GUEST]] {
            let mut pair = PlayerPair::after_moves("h8 i9", Some(600));
            lose_link_and_claim(&mut pair, claimers);
            restarted.iter().for_each(|&side| pair.restart(side));
            for &side in claimers {
                let TestPlayer { net, game, .. } = &pair.0[side];
                assert!(game.is_over() && !net.is_end_confirmed(game.as_ref()));
            }
            pair.connect();
            assert_eq!(pair.assert_in_sync().outcome, Some(outcome));
            for (side, TestPlayer { net, game, .. }) in pair.0.iter().enumerate() {
                assert!(net.is_end_confirmed(game.as_ref()));
                assert_eq!(net.is_claim_replaced(), claimers.contains(&side));
            }
            pair.handle_and_deliver(GUEST, Event::Rematch);
            pair.handle_and_deliver(HOST, Event::Answer(true));
            assert_eq!(pair.assert_in_sync().outcome, None);
            assert!(pair.0.iter().all(|side| !side.net.is_claim_replaced()));
        }
    }
}

#[test]
fn a_move_that_had_not_arrived_is_kept_and_a_winning_one_overrules_the_claim() {
    for (word, outcome) in [
        ("a5", Outcome::Win(Color::Black, WinBy::Five)),
        ("h8", DRAW),
    ] {
        let mut pair = PlayerPair::after_moves("a1 b1 a2 b2 a3 b3 a4 b4", None);
        pair.handle(HOST, move_event(word)).unwrap();
        lose_link_and_claim(&mut pair, &[HOST, GUEST]);
        pair.connect();
        let record = pair.assert_in_sync();
        assert_eq!((record.moves.len(), record.outcome), (9, Some(outcome)));
    }
}

#[test]
fn a_settlement_that_is_cut_off_is_finished_on_the_next_connection() {
    let mut pair = PlayerPair::after_moves("h8", None);
    lose_link_and_claim(&mut pair, &[HOST]);
    pair.connect();
    pair.deliver(HOST);
    lose_link_and_claim(&mut pair, &[GUEST]);
    pair.connect();
    let outcome = pair.assert_in_sync().outcome;
    assert_eq!(outcome, Some(Outcome::Win(Color::Black, WinBy::Absence)));
}

#[test]
fn a_claim_is_refused_by_a_side_that_has_not_been_away_for_a_minute() {
    for side in [HOST, GUEST] {
        let mut pair = PlayerPair::after_moves("h8", None);
        let sync = Message::parse(br#"{"type":"sync","count":1,"heard":0,"claimed":true}"#);
        pair.disconnect(side);
        for (seconds, answer) in [(59, Err(NetError::Closed)), (1, Ok(()))] {
            assert!(!pair.0[side].game.is_over());
            pair.advance_clocks(seconds);
            assert_eq!(pair.receive(side, sync.clone().unwrap()), answer);
        }
    }
}

#[test]
fn the_old_release_is_sent_no_claim_and_the_claim_is_final() {
    for (side, color) in [(HOST, Color::Black), (GUEST, Color::White)] {
        let mut pair = PlayerPair::after_moves("h8", None);
        pair.0[1 - side].is_old_release = true;
        lose_link_and_claim(&mut pair, &[side]);
        pair.connect();
        assert_eq!(pair.try_deliver(side), Some(Err(NetError::Closed)));
        assert_eq!(pair.0[1 - side].inbox.len(), 1, "only the sync");
        let TestPlayer { net, game, .. } = &pair.0[side];
        assert!(net.is_end_confirmed(game.as_ref()));
        assert_eq!(
            game.board.outcome(),
            Some(Outcome::Win(color, WinBy::Absence))
        );
    }
}

#[test]
fn both_sides_agree_after_claims_at_random_moments() {
    for seed in 0..crate::test_cases(20, 300) {
        let mut rng = Rng::with_seed(seed);
        let start = Position::with_stones(rng.choice([5, 9]).unwrap(), "", "", Color::Black);
        let (side, clock) = (rng.bool().then_some(Color::Black), rng.bool().then_some(5));
        let mut pair = PlayerPair::new(&test_terms(start.with_rule(Rule::Renju), side, clock));
        for _ in 0..4 {
            (0..rng.u32(..60)).for_each(|_| random_step(&mut pair, &mut rng));
            let claimers = [&[HOST][..], &[GUEST], &[HOST, GUEST]];
            lose_link_and_claim(&mut pair, rng.choice(claimers).unwrap());
            pair.connect();
            pair.assert_in_sync();
            assert!(pair.0.iter().all(|side| !side.net.has_open_claim()));
        }
    }
}
