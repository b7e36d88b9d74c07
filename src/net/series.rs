//! The games between two players, as they follow from the entries of their log.

use std::time::Duration;

use super::protocol::{self, Deed, Entry};
use super::{Fault, Key, News, Role, Terms};
use crate::play::{Act, Effect, Game, GameMut, GameRef, Hand, Presence, Refusal, Remote, Toss};
use crate::record::{GameId, Name, Record, Seat, Skill};
use crate::rules::gomoku::opening::Choice;
use crate::rules::{ByColor, Coded, Color};

/// What two players have agreed on, as one of them sees it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pact {
    pub role: Role,
    pub terms: Terms,
    pub guest: String,
    pub seat: Key,
    /// The skill that plays for this side, if the computer does.
    pub skill: Option<String>,
}

/// A hand that is chosen, and what keeps its hash from telling which it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fist {
    pub hand: Hand,
    pub salt: Key,
}

impl Fist {
    /// The role goes in, so that neither side can copy the other's.
    pub fn seal(self, role: Role) -> Key {
        let role = if role == Role::Host { "host" } else { "guest" };
        Key::hash(format!("{role} {} {}", self.hand.code(), self.salt))
    }
}

/// Both arrays have this side first.
#[derive(Clone, Default)]
pub(super) struct SealedToss {
    pub seals: [Option<Key>; 2],
    pub hands: [Option<Hand>; 2],
}

#[derive(Clone)]
pub(super) struct Series {
    role: Role,
    seat: Key,
    start: Record,
    /// This side's colour in the first game, unless they toss.
    side: Option<Color>,
    /// This side first.
    players: [Seat; 2],
    round: u32,
    /// Until it is settled, the game's colours mean nothing.
    pub toss: Option<SealedToss>,
}

impl Series {
    /// Also returns the first game.
    pub fn new(pact: &Pact) -> Result<(Self, Game), Fault> {
        let (start, side) = pact.terms.read()?;
        let (host, guest) = (
            protocol::name(&pact.terms.name)?,
            protocol::name(&pact.guest)?,
        );
        let (own, other, side) = match pact.role {
            Role::Host => (host, guest, side),
            Role::Guest => (guest, host, side.map(|color| !color)),
        };
        // Two players of one name would be one player to the statistics.
        let other = if other == own {
            Name::new(&format!("{other} (2)"))
        } else {
            Some(other)
        };
        let skill = pact.skill.as_deref().and_then(Skill::from_code);
        let mut series = Self {
            role: pact.role,
            seat: pact.seat,

            start,
            side,
            players: [
                skill.map_or(Seat::Person(Some(own)), Seat::computer),
                Seat::Person(other),
            ],
            round: 0,
            toss: None,
        };
        let game = series.begin_round();
        Ok((series, game))
    }

    pub fn players(&self) -> &[Seat; 2] {
        &self.players
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        for seat in self
            .players
            .iter_mut()
            .filter(|seat| seat.name() == Some(old))
        {
            *seat = Seat::Person(Some(new.clone()));
        }
    }

    /// Whether a clock would be running.
    pub fn is_under_way(&self, game: GameRef) -> bool {
        self.toss.is_none() && !game.is_over()
    }

    /// A refused entry may leave the series and the game changed.
    pub fn enter(&mut self, game: &mut GameMut, entry: &Entry) -> Result<Vec<News>, Refusal> {
        let player = usize::from(entry.by != self.role);
        if self.toss.is_some() {
            return self.enter_toss(game, player, entry).ok_or(Refusal::Awaited);
        }
        let act = match entry.deed {
            Deed::Move { ref word, ms } => {
                let mv = self.start.start.rule().parse_move(word).ok();
                let mv = mv
                    .filter(|mv| mv.to_string() == *word)
                    .ok_or(Refusal::NotYourTurn)?;
                game.set_thinking(Duration::from_millis(ms.into()));
                if game.is_out_of_time() {
                    return Err(Refusal::GameOver);
                }
                Act::Move(mv)
            }
            Deed::Choose { ref choice } => {
                let parsed = Choice::parse(choice)
                    .ok()
                    .filter(|parsed| parsed.to_string() == *choice);
                Act::Choose(parsed.ok_or(Refusal::NotYourTurn)?)
            }
            Deed::Ask { request } => Act::Ask(request),
            Deed::Answer { yes } => Act::Answer(yes),
            Deed::Withdraw => Act::Withdraw,
            Deed::Resign => Act::Resign,
            Deed::Timeout => Act::Timeout,
            Deed::Commit { .. } | Deed::Reveal { .. } => return Err(Refusal::NoOffer),
        };
        let color = own_color(game.as_ref());
        let effects = game.act([color, !color][player], act)?;
        if effects.contains(&Effect::RematchAgreed) {
            self.round += 1;
            game.replace(self.begin_round());
            return Ok(vec![News::NewGame]);
        }
        Ok(effects.into_iter().map(News::Happened).collect())
    }

    fn enter_toss(
        &mut self,
        game: &mut GameMut,
        player: usize,
        entry: &Entry,
    ) -> Option<Vec<News>> {
        let SealedToss { seals, hands } = self.toss.as_mut()?;
        let is_first = match (&entry.deed, *seals) {
            (&Deed::Commit { hash }, _) => seals[player].replace(hash).is_none(),
            (&Deed::Reveal { hand, salt }, [Some(_), Some(_)]) => {
                seals[player] == Some(Fist { hand, salt }.seal(entry.by))
                    && hands[player].replace(hand).is_none()
            }
            _ => false,
        };
        let Some(showing) = Toss::of(*hands).showing().filter(|_| is_first) else {
            return is_first.then(Vec::new);
        };
        self.toss = showing.winner.is_none().then(SealedToss::default);
        let mut news = vec![News::Tossed(showing)];
        if let Some(winner) = showing.winner {
            let first = self.start.end().to_move();
            game.replace(self.game_as([first, !first][winner]));
            news.push(News::NewGame);
        }
        Some(news)
    }

    /// The colours change with every game.
    fn begin_round(&mut self) -> Game {
        self.toss = self.side.is_none().then(SealedToss::default);
        let first = self.side.unwrap_or(if self.role == Role::Host {
            Color::Black
        } else {
            Color::White
        });
        self.game_as([first, !first][self.round as usize % 2])
    }

    fn game_as(&self, color: Color) -> Game {
        let [own, other] = self.players.clone();
        let mut record = Record {
            seats: ByColor::seen_by(color, own, other),
            ..self.start.clone()
        };
        // The same on both sides, and beyond either's choosing.
        let id = Key::hash(format!("game {} {}", self.seat, self.round)).0;
        record.heading.id = id
            .first_chunk()
            .copied()
            .map(u64::from_le_bytes)
            .map(GameId);
        let mut game = Game::new(&record);
        game.as_mut().set_remote(Remote {
            color: !color,
            presence: Presence::There,
        });
        game
    }
}

/// This side's colour, which an opening rule can change.
pub(super) fn own_color(game: GameRef) -> Color {
    game.mode
        .remote()
        .map_or(Color::Black, |remote| !remote.color)
}

pub(super) fn is_own_turn(game: GameRef) -> bool {
    game.turn() == own_color(game)
}

pub(super) fn thinking_ms(game: GameRef) -> u32 {
    u32::try_from(game.board.thinking().as_millis()).unwrap_or(u32::MAX)
}

/// The deed that stands for one of this side's acts.
pub(super) fn deed(game: GameRef, act: Act) -> Deed {
    match act {
        Act::Move(mv) => Deed::Move {
            word: mv.to_string(),
            ms: thinking_ms(game),
        },
        Act::Choose(choice) => Deed::Choose {
            choice: choice.to_string(),
        },
        Act::Ask(request) => Deed::Ask { request },
        Act::Answer(yes) => Deed::Answer { yes },
        Act::Withdraw => Deed::Withdraw,
        Act::Resign => Deed::Resign,
        Act::Timeout => Deed::Timeout,
    }
}
