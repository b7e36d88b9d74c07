//! The fuzzer's way in. It exists only under `cargo fuzz`.

use super::{Duel, Key, Meeting, Message, Pact, Role, Route, Terms};
use crate::play::Hand;
use crate::record::{Name, Record};
use crate::rules::{Color, Position, Rule};

/// Each line goes to a guest who is joining, and to both sides of a game and of a toss.
pub fn hear_anything(bytes: &[u8]) {
    let _ = Route::to(&String::from_utf8_lossy(bytes), false);
    let name = Name::new("Lin").expect("it is not blank");
    let mut duels = Vec::new();
    for (rule, side) in [(Rule::Renju, Some(Color::White)), (Rule::Watermelon, None)] {
        for role in [Role::Host, Role::Guest] {
            let terms = Terms::new(&name, &Record::new(Position::start(rule)), side);
            let pact = Pact {
                role,
                terms,
                guest: "Bo".into(),
                seat: Key([0; 32]),
                skill: None,
            };
            duels.extend(Duel::new(pact, Vec::new()));
        }
    }
    for message in bytes
        .split(|&byte| byte == b'\n')
        .filter_map(|line| Message::parse(line).ok())
    {
        Meeting::visit(name.clone()).hear(0, message.clone());
        for (duel, game) in &mut duels {
            let game = &mut game.as_mut();
            duel.choose(game, Hand::Rock);
            let _ = duel.hear(game, message.clone());
            duel.update_presence(game);
        }
    }
}
