//! Keeps both players' games in sync across delays, simultaneous actions, outages and restarts.
//!
//! Every action is an entry in one log, whose order the host decides. The guest proposes one entry
//! at a time, for a stated index. If another entry has taken that index, both sides know that the
//! proposal is void. Both check every entry against the rules.

mod claim;
mod clock;
mod receive;

use std::time::Duration;

use NetEffect::{Notify, Save};
use claim::Claim;
use clock::MoveTimer;

use super::chat::ChatLog;
use super::protocol::{LogAction, LogEntry};
use super::series::{Commitment, GameSeries, is_own_turn, own_color, to_log_action};
use super::{Agreement, ChatMessage, Message, NetError, Role, Token};
use crate::play::{
    Effect, Game, GameMut, GameRef, Hand, OfferKind, PlayerAction, Presence, Refusal, RemotePlayer,
    TossResult,
};
use crate::record::{PlayerName, Seat};
use crate::rules::Move;

/// How long a player may stay away before the game can be claimed.
const ABSENCE_GRACE: Duration = Duration::from_secs(60);
/// How far a side's reported thinking time may fall short of the time that the other has waited.
/// It allows for one message in each direction being delayed almost until the idle timeout.
const MAX_LAG: Duration = Duration::from_secs(16);
const MAX_ENTRIES: usize = 50_000;

pub(crate) struct NetGame {
    agreement: Agreement,
    series: GameSeries,
    log: Vec<LogEntry>,
    /// The guest's proposal for the next entry.
    pending: Option<LogAction>,
    commitment: Option<Commitment>,
    chat: ChatLog,
    /// How much of the log the guest is known to have.
    confirmed: usize,
    link: LinkState,
    timer: MoveTimer,
    claim: Claim,
    /// What the other side's last `sync` has said.
    has_peer_claimed: bool,
    /// Whether this program has been ended or suspended since the last connection.
    was_absent: bool,
    effects: Vec<NetEffect>,
}

#[derive(Clone, Copy)]
enum LinkState {
    /// With the time since the connection was lost.
    Down(Duration),
    /// With the time spent waiting for the current move on this connection.
    Up(Duration),
}

/// Must be applied in order, so that nothing is sent before it has been saved.
#[derive(Debug)]
pub(crate) enum NetEffect {
    Save(SavedChange),
    Send(Message),
    Notify(NetEvent),
}

/// A saved change, from which a [`NetGame`] is rebuilt after a restart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SavedChange {
    Logged(LogEntry),
    Proposed(LogAction),
    ChoseHand(Commitment),
    Chat(ChatMessage),
    ThinkingMs(u32),
    Confirmed(usize),
    Renamed(String, String),
    Claimed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NetEvent {
    Game(Effect),
    NewGame,
    /// This side is player 0.
    Tossed(TossResult),
    Chat(ChatMessage),
    /// This side's action was voided by a simultaneous action of the other side.
    ActionDropped,
    Connected,
}

impl NetGame {
    /// Replays `changes` and starts disconnected. The caller lends the game to each later call.
    pub fn new(agreement: Agreement, changes: Vec<SavedChange>) -> Result<(Self, Game), NetError> {
        let (series, mut game) = GameSeries::new(&agreement)?;
        let mut net = Self {
            series,
            agreement,
            log: Vec::new(),
            pending: None,
            commitment: None,
            chat: ChatLog::default(),
            confirmed: 0,
            link: LinkState::Down(Duration::ZERO),
            timer: MoveTimer::default(),
            claim: Claim::None,
            has_peer_claimed: false,
            was_absent: !changes.is_empty(),
            effects: Vec::new(),
        };
        for change in changes {
            net.apply_change(&mut game.as_mut(), change)
                .map_err(|_| NetError::Diverged)?;
            net.effects.clear();
        }
        net.timer.is_restored = net.was_absent;
        net.update_peer_presence(&mut game.as_mut());
        Ok((net, game))
    }

    pub fn agreement(&self) -> &Agreement {
        &self.agreement
    }

    /// This side first.
    pub fn players(&self) -> &[Seat; 2] {
        &self.series.players
    }

    pub fn chat_messages(&self) -> &[ChatMessage] {
        &self.chat.0
    }

    pub fn take_effects(&mut self) -> Vec<NetEffect> {
        std::mem::take(&mut self.effects)
    }

    /// Tells the game whether the other player can be reached. Call it after every change.
    pub fn update_peer_presence(&self, game: &mut GameMut) {
        let limit = game.clock_at_turn_start().map(|allowed| allowed + MAX_LAG);
        let is_stalling =
            |waited| limit.is_some_and(|limit| waited > limit) && self.is_peers_turn(game.as_ref());
        let presence = match self.link {
            LinkState::Down(away) => Presence::Absent {
                claimable_in: ABSENCE_GRACE.saturating_sub(away),
            },
            LinkState::Up(waited) if is_stalling(self.timer.earlier_wait + waited) => {
                Presence::Absent {
                    claimable_in: Duration::ZERO,
                }
            }
            LinkState::Up(_)
                if self.pending.is_some() || self.is_tossing() || self.has_open_claim() =>
            {
                Presence::Awaited
            }
            LinkState::Up(_) => Presence::Present,
        };
        let color = !own_color(game.as_ref());
        game.set_remote(RemotePlayer { color, presence });
    }

    /// A move of this side's that the host has yet to confirm.
    pub fn pending_move(&self, game: GameRef) -> Option<Move> {
        match &self.pending {
            _ if game.is_over() => None,
            Some(LogAction::Move { word, .. }) => game.board.start().rule().parse_move(word).ok(),
            _ => None,
        }
    }

    pub fn is_tossing(&self) -> bool {
        self.series.toss.is_some() && matches!(self.claim, Claim::None)
    }

    pub fn needs_toss_hand(&self) -> bool {
        self.is_tossing() && self.commitment.is_none()
    }

    /// Whether the game is over, and both sides know it.
    pub fn is_end_confirmed(&self, game: GameRef) -> bool {
        let is_known = self.agreement.role == Role::Guest || self.confirmed == self.log.len();
        match self.claim {
            Claim::Open(_) => false,
            Claim::Final => true,
            Claim::None | Claim::Replaced => game.is_over() && is_known,
        }
    }

    /// Starts to synchronise over a new connection.
    pub fn begin_sync(&mut self, game: &mut GameMut) {
        self.mark_disconnected(game);
        let count = self.log.len();
        let heard = self.chat.messages_from(!self.agreement.role).count();
        let ms = self.observed_ms(game.as_ref());
        let claimed = Some(self.has_untold_claim());
        self.send(Message::Sync {
            count,
            heard,
            ms,
            claimed,
        });
    }

    pub fn mark_disconnected(&mut self, game: &mut GameMut) {
        if let LinkState::Up(waited) = self.link {
            self.stop_clock(game, waited);
            self.link = LinkState::Down(Duration::ZERO);
        }
    }

    /// Puts one of this side's actions into the log, or proposes it to the host.
    pub fn submit_player_action(
        &mut self,
        game: &mut GameMut,
        act: PlayerAction,
    ) -> Result<(), Refusal> {
        // A claim does not carry over into another game.
        self.has_peer_claimed &= !game.is_over();
        self.submit_log_action(game, to_log_action(game.as_ref(), act))?;
        self.run_auto_actions(game);
        Ok(())
    }

    pub fn choose_toss_hand(&mut self, game: &mut GameMut, hand: Hand) {
        if self.needs_toss_hand() {
            let salt = Token::random();
            let _ = self.apply_change(game, SavedChange::ChoseHand(Commitment { hand, salt }));
            self.run_auto_actions(game);
        }
    }

    /// While the link is down, the message is saved and sent on reconnection.
    pub fn send_chat(&mut self, game: &mut GameMut, text: &str) -> Result<(), Refusal> {
        let chat = self
            .chat
            .new_message_within_limits(self.agreement.role, text);
        let chat = chat.ok_or(Refusal::ChatLimit)?;
        if !chat.text.is_empty() {
            self.apply_change(game, SavedChange::Chat(chat.clone()))?;
            if self.is_connected() {
                self.send(Message::Chat { text: chat.text });
            }
        }
        Ok(())
    }

    pub fn rename_player(&mut self, game: &mut GameMut, old: &PlayerName, new: &PlayerName) {
        let _ = self.apply_change(game, SavedChange::Renamed(old.to_string(), new.to_string()));
    }

    fn is_connected(&self) -> bool {
        matches!(self.link, LinkState::Up(_))
    }

    fn is_peers_turn(&self, game: GameRef) -> bool {
        self.series.is_game_running(game) && !is_own_turn(game)
    }

    /// Submits the actions that need no user input: toss steps, timeouts, the computer's answers.
    /// Then reports the clock, since the turn may have passed to this side.
    fn run_auto_actions(&mut self, game: &mut GameMut) {
        while self.is_connected()
            && self.pending.is_none()
            && !self.has_open_claim()
            && let Some(action) = self.next_auto_action(game.as_ref())
            && self.submit_log_action(game, action).is_ok()
        {}
        self.report_clock(game.as_ref());
    }

    fn next_auto_action(&self, game: GameRef) -> Option<LogAction> {
        let color = own_color(game);
        if let Some(toss) = &self.series.toss {
            let commitment @ Commitment { hand, salt } = self.commitment?;
            return match (toss.hashes, toss.hands) {
                ([None, _], _) => Some(LogAction::Commit {
                    hash: commitment.hash(self.agreement.role),
                }),
                ([_, Some(_)], [None, _]) => Some(LogAction::Reveal { hand, salt }),
                _ => None,
            };
        }
        if !game.is_over() && is_own_turn(game) && game.is_out_of_time() {
            return Some(LogAction::Timeout);
        }
        // The computer accepts every offer but a draw, which the engine has to evaluate.
        let offer = game.open_offer().filter(|offer| offer.by != color)?;
        let is_computer = game.seats()[color].skill().is_some();
        (is_computer && offer.kind != OfferKind::Draw).then_some(LogAction::Answer { yes: true })
    }

    fn submit_log_action(&mut self, game: &mut GameMut, action: LogAction) -> Result<(), Refusal> {
        let (count, by) = (self.log.len(), self.agreement.role);
        let entry = LogEntry { by, action };
        if by == Role::Host {
            return self.publish_entry(game, entry);
        }
        // Try it on copies first, since the host drops a guest who proposes an illegal action.
        let (mut series, mut copy) = (self.series.clone(), game.cloned());
        series.apply_entry(&mut copy.as_mut(), &entry)?;
        let action = entry.action;
        self.apply_change(game, SavedChange::Proposed(action.clone()))?;
        self.send(Message::Propose { count, action });
        Ok(())
    }

    fn publish_entry(&mut self, game: &mut GameMut, entry: LogEntry) -> Result<(), Refusal> {
        let (count, entries) = (self.log.len(), vec![entry.clone()]);
        self.apply_change(game, SavedChange::Logged(entry))?;
        self.send(Message::Entries { count, entries });
        Ok(())
    }

    /// All state that must survive a restart is changed through this method.
    fn apply_change(&mut self, game: &mut GameMut, change: SavedChange) -> Result<(), Refusal> {
        let mut events = Vec::new();
        match change.clone() {
            SavedChange::Logged(entry) => events = self.append_entry(game, entry)?,
            SavedChange::Proposed(action) => self.pending = Some(action),
            SavedChange::ChoseHand(commitment) => self.commitment = Some(commitment),
            SavedChange::Chat(chat) => {
                self.chat.0.push(chat.clone());
                events.push(NetEvent::Chat(chat));
            }
            SavedChange::ThinkingMs(ms) => {
                game.set_move_time_used(Duration::from_millis(ms.into()))
            }
            SavedChange::Confirmed(count) => self.confirmed = count.min(self.log.len()),
            SavedChange::Claimed => self.open_claim(game),
            SavedChange::Renamed(old, new) => {
                if let Some((old, new)) = PlayerName::new(&old).zip(PlayerName::new(&new)) {
                    self.series.rename_player(&old, &new);
                    game.rename_player(&old, &new);
                    if let Claim::Open(logged) = &mut self.claim {
                        Game::as_mut(logged).rename_player(&old, &new);
                    }
                }
            }
        }
        self.effects.push(Save(change));
        self.effects.extend(events.into_iter().map(Notify));
        Ok(())
    }

    fn append_entry(
        &mut self,
        game: &mut GameMut,
        entry: LogEntry,
    ) -> Result<Vec<NetEvent>, Refusal> {
        if self.log.len() == MAX_ENTRIES {
            return Err(Refusal::AskedTooOften);
        }
        let mut series = self.series.clone();
        let mut changed = match &self.claim {
            Claim::Open(logged) => logged.cloned(),
            _ => game.cloned(),
        };
        let mut events = series.apply_entry(&mut changed.as_mut(), &entry)?;
        match &mut self.claim {
            // The claim stays on the board until the log has a result.
            Claim::Open(logged) if !changed.is_over() => (**logged, events) = (changed, Vec::new()),
            Claim::Open(_) => {
                self.claim = Claim::Replaced;
                game.replace(changed);
            }
            _ => game.replace(changed),
        }
        if events.contains(&NetEvent::NewGame) {
            self.claim = Claim::None;
        }
        (self.series, self.pending) = (series, None);
        self.log.push(entry);
        for event in &events {
            match event {
                NetEvent::Tossed(_) => self.commitment = None,
                NetEvent::NewGame
                | NetEvent::Game(Effect::Played(_) | Effect::Chose(..) | Effect::TakenBack) => {
                    self.timer = MoveTimer::default();
                    if self.is_connected() {
                        self.link = LinkState::Up(Duration::ZERO)
                    }
                }
                _ => {}
            }
        }
        Ok(events)
    }

    fn send(&mut self, message: Message) {
        self.effects.push(NetEffect::Send(message));
    }
}
