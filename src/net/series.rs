//! The games between two players, as they follow from the entries of their log.

use std::time::Duration;

use super::protocol::{self, LogAction, LogEntry};
use super::{GameTerms, NetError, NetEvent, Role, Token};
use crate::play::{
    Effect, Game, GameMut, GameRef, Hand, PlayerAction, Presence, Refusal, RemotePlayer, Toss,
};
use crate::record::{GameId, PlayerName, Record, Seat, Skill};
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{ByColor, Coded, Color};

/// What two players have agreed on, as one of them sees it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Agreement {
    pub role: Role,
    pub terms: GameTerms,
    pub guest: String,
    pub seat_token: Token,
    /// The skill that plays for this side, if the computer does.
    pub skill: Option<String>,
}

/// A hand that is chosen, and what keeps its hash from telling which it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Commitment {
    pub hand: Hand,
    pub salt: Token,
}

impl Commitment {
    /// The role goes in, so that neither side can copy the other's.
    pub fn hash(self, role: Role) -> Token {
        let role = if role == Role::Host { "host" } else { "guest" };
        Token::hash(format!("{role} {} {}", self.hand.code(), self.salt))
    }
}

/// Both arrays have this side first.
#[derive(Clone, Default)]
pub(super) struct TossProgress {
    pub hashes: [Option<Token>; 2],
    pub hands: [Option<Hand>; 2],
}

#[derive(Clone)]
pub(super) struct GameSeries {
    role: Role,
    seat_token: Token,
    start: Record,
    /// This side's colour in the first game, unless they toss.
    first_color: Option<Color>,
    /// This side first.
    players: [Seat; 2],
    round: u32,
    /// Until it is settled, the game's colours mean nothing.
    pub toss: Option<TossProgress>,
}

impl GameSeries {
    /// Also returns the first game.
    pub fn new(agreement: &Agreement) -> Result<(Self, Game), NetError> {
        let (start, side) = agreement.terms.decode()?;
        let (host, guest) = (
            protocol::parse_peer_name(&agreement.terms.name)?,
            protocol::parse_peer_name(&agreement.guest)?,
        );
        let (own, other, side) = match agreement.role {
            Role::Host => (host, guest, side),
            Role::Guest => (guest, host, side.map(|color| !color)),
        };
        // Two players of one name would be one player to the statistics.
        let other = if other == own {
            PlayerName::new(&format!("{other} (2)"))
        } else {
            Some(other)
        };
        let skill = agreement.skill.as_deref().and_then(Skill::from_code);
        let mut series = Self {
            role: agreement.role,
            seat_token: agreement.seat_token,

            start,
            first_color: side,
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

    pub fn rename(&mut self, old: &PlayerName, new: &PlayerName) {
        for seat in self
            .players
            .iter_mut()
            .filter(|seat| seat.name() == Some(old))
        {
            *seat = Seat::Person(Some(new.clone()));
        }
    }

    /// Whether a clock would be running.
    pub fn is_in_play(&self, game: GameRef) -> bool {
        self.toss.is_none() && !game.is_over()
    }

    /// A refused entry may leave the series and the game changed.
    pub fn apply(
        &mut self,
        game: &mut GameMut,
        entry: &LogEntry,
    ) -> Result<Vec<NetEvent>, Refusal> {
        let player = usize::from(entry.by != self.role);
        if self.toss.is_some() {
            return self
                .apply_toss(game, player, entry)
                .ok_or(Refusal::AwaitingRemote);
        }
        let act = match entry.action {
            LogAction::Move { ref word, ms } => {
                let mv = self.start.start.rule().parse_move(word).ok();
                let mv = mv
                    .filter(|mv| mv.to_string() == *word)
                    .ok_or(Refusal::NotYourTurn)?;
                game.set_thinking_time(Duration::from_millis(ms.into()));
                if game.is_out_of_time() {
                    return Err(Refusal::GameOver);
                }
                PlayerAction::Move(mv)
            }
            LogAction::Choose { ref choice } => {
                let parsed = OpeningChoice::parse(choice)
                    .ok()
                    .filter(|parsed| parsed.to_string() == *choice);
                PlayerAction::Choose(parsed.ok_or(Refusal::NotYourTurn)?)
            }
            LogAction::Ask { request } => PlayerAction::Ask(request),
            LogAction::Answer { yes } => PlayerAction::Answer(yes),
            LogAction::Withdraw => PlayerAction::Withdraw,
            LogAction::Resign => PlayerAction::Resign,
            LogAction::Timeout => PlayerAction::Timeout,
            LogAction::Commit { .. } | LogAction::Reveal { .. } => return Err(Refusal::NoOffer),
        };
        let color = own_color(game.as_ref());
        let effects = game.perform([color, !color][player], act)?;
        if effects.contains(&Effect::RematchAgreed) {
            self.round += 1;
            game.replace(self.begin_round());
            return Ok(vec![NetEvent::NewGame]);
        }
        Ok(effects.into_iter().map(NetEvent::Game).collect())
    }

    fn apply_toss(
        &mut self,
        game: &mut GameMut,
        player: usize,
        entry: &LogEntry,
    ) -> Option<Vec<NetEvent>> {
        let TossProgress { hashes, hands } = self.toss.as_mut()?;
        let is_valid = match (&entry.action, *hashes) {
            (&LogAction::Commit { hash }, _) => hashes[player].replace(hash).is_none(),
            (&LogAction::Reveal { hand, salt }, [Some(_), Some(_)]) => {
                hashes[player] == Some(Commitment { hand, salt }.hash(entry.by))
                    && hands[player].replace(hand).is_none()
            }
            _ => false,
        };
        let Some(result) = Toss::new(*hands).result().filter(|_| is_valid) else {
            return is_valid.then(Vec::new);
        };
        self.toss = result.winner.is_none().then(TossProgress::default);
        let mut events = vec![NetEvent::Tossed(result)];
        if let Some(winner) = result.winner {
            let first = self.start.end().to_move();
            game.replace(self.new_game_as([first, !first][winner]));
            events.push(NetEvent::NewGame);
        }
        Some(events)
    }

    /// The colours change with every game.
    fn begin_round(&mut self) -> Game {
        self.toss = self.first_color.is_none().then(TossProgress::default);
        let first = self.first_color.unwrap_or(if self.role == Role::Host {
            Color::Black
        } else {
            Color::White
        });
        self.new_game_as([first, !first][self.round as usize % 2])
    }

    fn new_game_as(&self, color: Color) -> Game {
        let [own, other] = self.players.clone();
        let mut record = Record {
            seats: ByColor::from_side(color, own, other),
            ..self.start.clone()
        };
        // The same on both sides, and beyond either's choosing.
        let id = Token::hash(format!("game {} {}", self.seat_token, self.round)).0;
        record.metadata.id = id
            .first_chunk()
            .copied()
            .map(u64::from_le_bytes)
            .map(GameId);
        let mut game = Game::new(&record);
        game.as_mut().set_remote(RemotePlayer {
            color: !color,
            presence: Presence::Present,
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
    game.side_to_act() == own_color(game)
}

pub(super) fn thinking_ms(game: GameRef) -> u32 {
    u32::try_from(game.board.thinking_time().as_millis()).unwrap_or(u32::MAX)
}

/// The deed that stands for one of this side's acts.
pub(super) fn log_action(game: GameRef, act: PlayerAction) -> LogAction {
    match act {
        PlayerAction::Move(mv) => LogAction::Move {
            word: mv.to_string(),
            ms: thinking_ms(game),
        },
        PlayerAction::Choose(choice) => LogAction::Choose {
            choice: choice.to_string(),
        },
        PlayerAction::Ask(request) => LogAction::Ask { request },
        PlayerAction::Answer(yes) => LogAction::Answer { yes },
        PlayerAction::Withdraw => LogAction::Withdraw,
        PlayerAction::Resign => LogAction::Resign,
        PlayerAction::Timeout => LogAction::Timeout,
    }
}
