//! The fuzzer's entry point. Tests compile it too, so that it keeps building.

use super::{Agreement, ConnectionMethod, GameTerms, Handshake, Message, NetGame, Role, Token};
use crate::play::Hand;
use crate::record::{PlayerName, Record};
use crate::rules::{Color, Position, Rule};

/// Each line goes to a guest who is joining, and to both sides of a game and of a toss.
pub fn fuzz_network(bytes: &[u8]) {
    let _ = ConnectionMethod::parse(&String::from_utf8_lossy(bytes), false);
    let [name, guest] = ["Lin", "Bo"].map(|name| PlayerName::new(name).expect("it is not blank"));
    let mut games = Vec::new();
    for (rule, side) in [(Rule::Renju, Some(Color::White)), (Rule::Watermelon, None)] {
        for role in [Role::Host, Role::Guest] {
            let terms = GameTerms::new(&name, &Record::new(Position::start(rule)), side);
            let agreement = Agreement::new(role, &terms, &guest, Token([0; 32]));
            games.extend(NetGame::new(agreement, Vec::new()));
        }
    }
    let lines = bytes.split(|&byte| byte == b'\n');
    for message in lines.filter_map(|line| Message::parse(line).ok()) {
        Handshake::guest(name.clone()).receive(0, message.clone());
        for (net, game) in &mut games {
            let game = &mut game.as_mut();
            net.choose_toss_hand(game, Hand::Rock);
            let _ = net.receive(game, message.clone());
            net.update_peer_presence(game);
        }
    }
}
