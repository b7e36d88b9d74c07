//! A host and a guest joined by a fake connection, on which the test decides what arrives when.

use std::collections::VecDeque;
use std::time::Duration;

use crate::net::*;
use crate::play::{Effect, Event, Game, GameMut, Refusal};
use crate::record::{GameId, PlayerName, Record, TimeControl};
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{Color, Outcome, Position, Rule};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct TestPlayer {
    pub net: NetGame,
    pub game: Game,
    /// The lines of the `.link` file.
    saved_changes: Vec<Vec<u8>>,
    pub inbox: VecDeque<Vec<u8>>,
    /// Whether this side believes that it is connected.
    pub is_connected: bool,
    pub results: Vec<(GameId, Outcome)>,
    pub events: Vec<NetEvent>,
    /// Whether its `sync` has only the keys that Wuzi 0.1.0 knows.
    pub is_old_release: bool,
}

pub struct PlayerPair(pub [TestPlayer; 2]);

pub fn test_terms(start: Position, side: Option<Color>, seconds: Option<u64>) -> GameTerms {
    let mut record = Record::new(start);
    let clock = |total| TimeControl {
        total: Duration::from_secs(total),
        increment: Duration::from_millis(50),
    };
    record.metadata.clock = seconds.map(clock);
    // Only a 9×9 board has an opening rule.
    if record.start.size() == Some(9) {
        record.metadata.opening = Opening::new(OpeningRule::Taraguchi, &record.start);
        record.set_clocks(
            record.metadata.clock,
            seconds.map(|total| Duration::from_secs(2 * total)),
        );
    }
    GameTerms::new(&name("Lin"), &record, side)
}

pub fn name(text: &str) -> PlayerName {
    PlayerName::new(text).unwrap()
}

pub fn move_event(word: &str) -> Event {
    Event::Move(Rule::Freestyle.parse_move(word).unwrap())
}

pub fn old_sync(count: usize, heard: usize) -> Message {
    let line = serde_json::json!({"type": "sync", "count": count, "heard": heard});
    Message::parse(line.to_string().as_bytes()).unwrap()
}

impl PlayerPair {
    pub fn new(terms: &GameTerms) -> Self {
        let side = |role| {
            let agreement = Agreement::new(role, terms, &name("Bo"), Token::sha256_of("seat"));
            let (net, game) = NetGame::new(agreement, Vec::new()).unwrap();
            TestPlayer {
                net,
                game,
                saved_changes: Vec::new(),
                inbox: VecDeque::new(),
                is_connected: false,
                results: Vec::new(),
                events: Vec::new(),
                is_old_release: false,
            }
        };
        let mut pair = Self([Role::Host, Role::Guest].map(side));
        pair.connect();
        pair.deliver_all();
        pair
    }

    /// The host is black.
    pub fn after_moves(moves: &str, seconds: Option<u64>) -> Self {
        let start = Position::start(Rule::Freestyle);
        let mut pair = Self::new(&test_terms(start, Some(Color::Black), seconds));
        for (ply, word) in moves.split_whitespace().enumerate() {
            pair.handle_and_deliver(ply % 2, move_event(word));
        }
        pair
    }

    pub fn act<T>(&mut self, side: usize, act: impl FnOnce(&mut NetGame, &mut GameMut) -> T) -> T {
        let TestPlayer { net, game, .. } = &mut self.0[side];
        let result = act(net, &mut game.as_mut());
        net.update_peer_presence(&mut game.as_mut());
        let is_up = self.0.iter().all(|side| side.is_connected);
        for effect in self.0[side].net.take_effects() {
            let own = &mut self.0[side];
            match effect {
                NetEffect::Save(change) => own.saved_changes.push(link_file::change_line(change)),
                NetEffect::Send(message) if is_up => {
                    self.0[1 - side].inbox.push_back(message.to_line())
                }
                NetEffect::Send(_) => {}
                NetEffect::Notify(NetEvent::Game(Effect::Ended(outcome))) => {
                    own.results.push((own.game.metadata().id.unwrap(), outcome))
                }
                NetEffect::Notify(event) => own.events.push(event),
            }
        }
        result
    }

    pub fn handle(&mut self, side: usize, event: Event) -> Result<(), Refusal> {
        self.act(side, |net, game| {
            if let Event::TimePassed(time) = event {
                net.advance_clock(game, time);
            } else if let [Effect::Send(act)] = game.handle(event)?[..] {
                net.submit_player_action(game, act)?;
            }
            Ok(())
        })
    }

    pub fn handle_and_deliver(&mut self, side: usize, event: Event) {
        self.handle(side, event).unwrap();
        self.deliver_all();
    }

    pub fn receive(&mut self, side: usize, message: Message) -> Result<(), NetError> {
        self.act(side, |net, game| net.receive(game, message))
    }

    pub fn deliver(&mut self, side: usize) -> Option<()> {
        self.try_deliver(side).map(Result::unwrap)
    }

    pub fn try_deliver(&mut self, side: usize) -> Option<Result<(), NetError>> {
        let mut message = Message::parse(&self.0[side].inbox.pop_front()?).unwrap();
        if let Message::Sync { count, heard, .. } = message
            && self.0.iter().any(|side| side.is_old_release)
        {
            message = old_sync(count, heard);
        }
        Some(self.receive(side, message))
    }

    pub fn deliver_all(&mut self) {
        while self.deliver(HOST).or(self.deliver(GUEST)).is_some() {}
    }

    pub fn disconnect(&mut self, side: usize) {
        self.0[side].inbox.clear();
        self.0[side].is_connected = false;
        self.act(side, |net, game| net.mark_disconnected(game));
    }

    /// As if it had been killed, with no chance to save anything.
    pub fn restart(&mut self, side: usize) {
        let own = &mut self.0[side];
        own.inbox.clear();
        own.is_connected = false;
        let lines = own.saved_changes.iter();
        let changes = lines.map(|line| link_file::parse_change(line).unwrap());
        (own.net, own.game) = NetGame::new(own.net.agreement().clone(), changes.collect()).unwrap();
    }

    pub fn connect(&mut self) {
        for side in &mut self.0 {
            side.inbox.clear();
            side.is_connected = true;
        }
        for side in [HOST, GUEST] {
            self.act(side, |net, game| net.begin_sync(game));
        }
    }

    pub fn advance_clocks(&mut self, seconds: u64) {
        for side in [HOST, GUEST] {
            self.handle(side, Event::TimePassed(Duration::from_secs(seconds)))
                .unwrap();
        }
    }

    /// Returns the game on which both sides agree.
    pub fn assert_in_sync(&mut self) -> Record {
        self.deliver_all();
        let [host, guest] = self.0.each_ref().map(|side| {
            let TestPlayer { net, game, .. } = side;
            // Each side's messages keep their order, but the two may interleave differently.
            let mut chat = net.chat_messages().to_vec();
            chat.sort_by_key(|message| message.by == Role::Guest);
            let mut record = game.record();
            record.thinking_time = Duration::ZERO;
            let flags = (net.is_tossing(), net.is_end_confirmed(game.as_ref()));
            (record, game.open_offer(), flags, &side.results, chat)
        });
        assert_eq!(host, guest);
        host.0
    }
}
