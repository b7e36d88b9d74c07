//! Two duels, and a link between them on which the test decides what arrives when.

use std::collections::VecDeque;
use std::time::Duration;

use crate::net::*;
use crate::play::{Effect, Event, Game, GameMut, Refusal};
use crate::record::{GameId, Name, Record, TimeControl};
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{Color, Outcome, Position, Rule};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct Side {
    pub duel: Duel,
    pub game: Game,
    /// As on disk.
    notes: Vec<Vec<u8>>,
    pub inbox: VecDeque<Vec<u8>>,
    /// It may not have noticed that the link is cut.
    pub is_connected: bool,
    pub results: Vec<(GameId, Outcome)>,
    pub news: Vec<News>,
}

pub struct Pair(pub [Side; 2]);

pub fn terms(start: Position, side: Option<Color>, seconds: Option<u64>) -> Terms {
    let mut record = Record::new(start);
    let clock = |total| TimeControl {
        total: Duration::from_secs(total),
        increment: Duration::from_millis(50),
    };
    record.heading.clock = seconds.map(clock);
    // Only a 9×9 board has an opening rule.
    let rule = record
        .start
        .size()
        .filter(|&size| size == 9)
        .map(|_| OpeningRule::Taraguchi);
    record.heading.opening = rule.and_then(|rule| Opening::new(rule, &record.start));
    Terms::new(&Name::new("Lin").unwrap(), &record, side)
}

pub fn mv(word: &str) -> Event {
    Event::Move(Rule::Freestyle.parse_move(word).unwrap())
}

impl Pair {
    pub fn new(terms: &Terms) -> Self {
        let side = |role| {
            let pact = Pact {
                role,
                terms: terms.clone(),
                guest: "Bo".into(),
                seat: Key::hash("seat"),
                skill: None,
            };
            let (duel, game) = Duel::new(pact, Vec::new()).unwrap();
            Side {
                duel,
                game,
                notes: Vec::new(),
                inbox: VecDeque::new(),
                is_connected: false,
                results: Vec::new(),
                news: Vec::new(),
            }
        };
        let mut pair = Self([Role::Host, Role::Guest].map(side));
        pair.connect();
        pair.settle();
        pair
    }

    /// The host is black.
    pub fn after(moves: &str, seconds: Option<u64>) -> Self {
        let mut pair = Self::new(&terms(
            Position::start(Rule::Freestyle),
            Some(Color::Black),
            seconds,
        ));
        for (ply, word) in moves.split_whitespace().enumerate() {
            pair.handle(ply % 2, mv(word)).unwrap();
            pair.settle();
        }
        pair
    }

    pub fn with<T>(&mut self, side: usize, act: impl FnOnce(&mut Duel, &mut GameMut) -> T) -> T {
        let Side { duel, game, .. } = &mut self.0[side];
        let result = act(duel, &mut game.as_mut());
        duel.update_presence(&mut game.as_mut());
        let is_whole = self.0.iter().all(|side| side.is_connected);
        for output in self.0[side].duel.outputs() {
            let own = &mut self.0[side];
            match output {
                Output::Keep(note) => own.notes.push(link_file::change_line(note)),
                Output::Send(message) => self.0[1 - side]
                    .inbox
                    .extend(is_whole.then(|| message.to_line())),
                Output::Tell(News::Happened(Effect::Ended(outcome))) => {
                    own.results.push((own.game.heading().id.unwrap(), outcome))
                }
                Output::Tell(news) => own.news.push(news),
            }
        }
        result
    }

    pub fn handle(&mut self, side: usize, event: Event) -> Result<(), Refusal> {
        self.with(side, |duel, game| {
            if let Event::TimePassed(time) = event {
                duel.advance_clock(game, time);
            } else if let [Effect::Send(act)] = game.handle(event)?[..] {
                duel.submit(game, act)?;
            }
            Ok(())
        })
    }

    pub fn deliver(&mut self, side: usize) -> Option<()> {
        let message = Message::parse(&self.0[side].inbox.pop_front()?).unwrap();
        self.with(side, |duel, game| duel.hear(game, message))
            .unwrap();
        Some(())
    }

    pub fn settle(&mut self) {
        while self.deliver(HOST).or(self.deliver(GUEST)).is_some() {}
    }

    pub fn cut(&mut self, side: usize) {
        self.0[side].inbox.clear();
        self.0[side].is_connected = false;
        self.with(side, |duel, _| duel.disconnect());
    }

    pub fn restart(&mut self, side: usize) {
        self.cut(side);
        let Side {
            duel, game, notes, ..
        } = &mut self.0[side];
        let notes = notes
            .iter()
            .map(|line| link_file::parse_change(line).unwrap());
        (*duel, *game) = Duel::new(duel.pact().clone(), notes.collect()).unwrap();
    }

    pub fn connect(&mut self) {
        for side in &mut self.0 {
            side.inbox.clear();
            side.is_connected = true;
        }
        for side in [HOST, GUEST] {
            self.with(side, |duel, _| duel.connect());
        }
    }

    pub fn pass(&mut self, seconds: u64) {
        for side in [HOST, GUEST] {
            self.handle(side, Event::TimePassed(Duration::from_secs(seconds)))
                .unwrap();
        }
    }

    /// The game on which both agree.
    pub fn agreed(&mut self) -> Record {
        self.settle();
        let [host, guest] = self.0.each_ref().map(|side| {
            let (game, chat) = (&side.game, side.duel.chat());
            let said = [Role::Host, Role::Guest].map(|by| {
                chat.iter()
                    .filter(|saying| saying.by == by)
                    .collect::<Vec<_>>()
            });
            let record = Record {
                thinking: Duration::ZERO,
                ..game.record()
            };
            (
                record,
                game.offer(),
                side.duel.is_tossing(),
                side.duel.is_settled(game.as_ref()),
                &side.results,
                said,
            )
        });
        assert_eq!(host, guest);
        host.0
    }
}
