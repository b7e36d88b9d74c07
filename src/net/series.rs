//! Replays a log into the series of games between two players.

use std::time::Duration;

use super::protocol::{LogAction, LogEntry, parse_peer_name};
use super::{GameTerms, NetError, NetEvent, Role, Token};
use crate::play::{
    Effect, Game, GameMut, GameRef, Hand, PlayerAction, Presence, Refusal, RemotePlayer, Toss,
};
use crate::record::{GameId, PlayerName, Record, Seat, Skill};
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{ByColor, Coded, Color, DrawBy, Outcome, WinBy};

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

impl Agreement {
    pub fn new(role: Role, terms: &GameTerms, guest: &PlayerName, seat_token: Token) -> Self {
        Self {
            role,
            terms: terms.clone(),
            guest: guest.to_string(),
            seat_token,
            skill: None,
        }
    }
}

/// A rock-paper-scissors hand, with the salt that keeps its hash from giving it away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Commitment {
    pub hand: Hand,
    pub salt: Token,
}

impl Commitment {
    /// The role is hashed too, so that neither side can copy the other's commitment.
    pub fn hash(self, role: Role) -> Token {
        let role = if role == Role::Host { "host" } else { "guest" };
        Token::sha256_of(format!("{role} {} {}", self.hand.code(), self.salt))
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
    pub players: [Seat; 2],
    round: u32,
    /// While a toss is going on, the game's colours are provisional.
    pub toss: Option<TossProgress>,
}

impl GameSeries {
    /// Also returns the first game.
    pub fn new(agreement: &Agreement) -> Result<(Self, Game), NetError> {
        let (start, side) = agreement.terms.to_record_and_host_color()?;
        let host = parse_peer_name(&agreement.terms.name)?;
        let guest = parse_peer_name(&agreement.guest)?;
        let (own, other, side) = match agreement.role {
            Role::Host => (host, guest, side),
            Role::Guest => (guest, host, side.map(|color| !color)),
        };
        // The statistics would merge two players with the same name.
        let other = if other == own {
            PlayerName::new(&format!("{other} (2)"))
        } else {
            Some(other)
        };
        let skill = agreement.skill.as_deref().and_then(Skill::from_code);
        let own = skill.map_or(Seat::Person(Some(own)), Seat::computer);
        let mut series = Self {
            role: agreement.role,
            seat_token: agreement.seat_token,
            start,
            first_color: side,
            players: [own, Seat::Person(other)],
            round: 0,
            toss: None,
        };
        let game = series.begin_round();
        Ok((series, game))
    }

    pub fn rename_player(&mut self, old: &PlayerName, new: &PlayerName) {
        for seat in &mut self.players {
            if seat.name() == Some(old) {
                *seat = Seat::Person(Some(new.clone()));
            }
        }
    }

    /// The last game of a log that this series has accepted.
    pub fn replay(&self, log: &[LogEntry]) -> Game {
        let mut series = Self {
            round: 0,
            ..self.clone()
        };
        let mut game = series.begin_round();
        for entry in log {
            let _ = series.apply_entry(&mut game.as_mut(), entry);
        }
        game
    }

    /// Whether a clock would be running.
    pub fn is_game_running(&self, game: GameRef) -> bool {
        self.toss.is_none() && !game.is_over()
    }

    /// A refused entry may leave the series and the game changed.
    pub fn apply_entry(
        &mut self,
        game: &mut GameMut,
        entry: &LogEntry,
    ) -> Result<Vec<NetEvent>, Refusal> {
        let player = usize::from(entry.by != self.role);
        if self.toss.is_some() && !matches!(entry.action, LogAction::Claim { .. }) {
            let events = self.apply_toss(game, player, entry);
            return events.ok_or(Refusal::AwaitingRemote);
        }
        let act = match entry.action {
            LogAction::Move { ref word, ms } => {
                let mv =
                    require_canonical_spelling(self.start.start.rule().parse_move(word), word)?;
                use_time(game, ms)?;
                PlayerAction::Move(mv)
            }
            LogAction::Choose { ref choice, ms } => {
                let choice = require_canonical_spelling(OpeningChoice::parse(choice), choice)?;
                use_time(game, ms.unwrap_or(0))?;
                PlayerAction::Choose(choice)
            }
            LogAction::Ask { request } => PlayerAction::Ask(request),
            LogAction::Answer { yes } => PlayerAction::Answer(yes),
            LogAction::Withdraw => PlayerAction::Withdraw,
            LogAction::Resign => PlayerAction::Resign,
            LogAction::Timeout => PlayerAction::Timeout,
            LogAction::Claim { host, guest } => {
                return self.apply_claims(game, entry.by, host, guest);
            }
            LogAction::Commit { .. } | LogAction::Reveal { .. } => return Err(Refusal::NoOffer),
        };
        let color = own_color(game.as_ref());
        let effects = game.perform_action([color, !color][player], act)?;
        if effects.contains(&Effect::RematchAgreed) {
            self.round += 1;
            game.replace(self.begin_round());
            return Ok(vec![NetEvent::NewGame]);
        }
        Ok(effects.into_iter().map(NetEvent::Game).collect())
    }

    /// If both have claimed, nobody can tell whose connection failed, and the game is drawn.
    fn apply_claims(
        &mut self,
        game: &mut GameMut,
        by: Role,
        host: bool,
        guest: bool,
    ) -> Result<Vec<NetEvent>, Refusal> {
        let own = own_color(game.as_ref());
        let win_for =
            |role| Outcome::Win(if role == self.role { own } else { !own }, WinBy::Absence);
        let is_allowed = by == Role::Host && !game.is_over();
        let outcome = match (host, guest) {
            (true, true) if is_allowed => Outcome::Draw(DrawBy::Unknown),
            (true, false) if is_allowed => win_for(Role::Host),
            (false, true) if is_allowed => win_for(Role::Guest),
            _ => return Err(Refusal::NothingToClaim),
        };
        self.toss = None;
        declare_outcome(game, outcome);
        Ok([Effect::Ended(outcome), Effect::FirstResult]
            .map(NetEvent::Game)
            .into())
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
            game.replace(self.new_game_with_own_color([first, !first][winner]));
            events.push(NetEvent::NewGame);
        }
        Some(events)
    }

    /// The colours swap with every game.
    fn begin_round(&mut self) -> Game {
        self.toss = self.first_color.is_none().then(TossProgress::default);
        let first = match (self.first_color, self.role) {
            (Some(color), _) => color,
            (None, Role::Host) => Color::Black,
            (None, Role::Guest) => Color::White,
        };
        self.new_game_with_own_color([first, !first][self.round as usize % 2])
    }

    fn new_game_with_own_color(&self, color: Color) -> Game {
        let [own, other] = self.players.clone();
        let mut record = Record {
            seats: ByColor::from_own_and_other(color, own, other),
            ..self.start.clone()
        };
        // In the terms, black's clock is the host's.
        if (self.role == Role::Host) != (color == Color::Black) {
            record.metadata.swap_clocks();
        }
        // Both sides derive the same id, and neither can pick it.
        let hash = Token::sha256_of(format!("game {} {}", self.seat_token, self.round)).0;
        record.metadata.id = hash.first_chunk().map(|&id| GameId(u64::from_le_bytes(id)));
        let mut game = Game::new(&record);
        game.as_mut().set_remote(RemotePlayer {
            color: !color,
            presence: Presence::Present,
        });
        game
    }
}

fn use_time(game: &mut GameMut, ms: u32) -> Result<(), Refusal> {
    game.set_move_time_used(Duration::from_millis(ms.into()));
    match game.is_out_of_time() {
        true => Err(Refusal::GameOver),
        false => Ok(()),
    }
}

/// Ends the game with a result that no action of a player leads to.
pub(super) fn declare_outcome(game: &mut GameMut, outcome: Outcome) {
    let (remote, outcome) = (game.mode.remote(), Some(outcome));
    game.replace(Game::new(&Record {
        outcome,
        ..game.record()
    }));
    if let Some(remote) = remote {
        game.set_remote(remote);
    }
}

/// Accepts a parsed value only if `text` is its canonical spelling.
fn require_canonical_spelling<T: ToString, E>(
    parsed: Result<T, E>,
    text: &str,
) -> Result<T, Refusal> {
    let value = parsed.ok().filter(|value| value.to_string() == text);
    value.ok_or(Refusal::NotYourTurn)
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
    u32::try_from(game.board.time_on_current_move().as_millis()).unwrap_or(u32::MAX)
}

/// Encodes one of this side's actions for the log.
pub(super) fn to_log_action(game: GameRef, act: PlayerAction) -> LogAction {
    match act {
        PlayerAction::Move(mv) => LogAction::Move {
            word: mv.to_string(),
            ms: thinking_ms(game),
        },
        PlayerAction::Choose(choice) => LogAction::Choose {
            choice: choice.to_string(),
            ms: game.clock_at_turn_start().map(|_| thinking_ms(game)),
        },
        PlayerAction::Ask(request) => LogAction::Ask { request },
        PlayerAction::Answer(yes) => LogAction::Answer { yes },
        PlayerAction::Withdraw => LogAction::Withdraw,
        PlayerAction::Resign => LogAction::Resign,
        PlayerAction::Timeout => LogAction::Timeout,
    }
}
