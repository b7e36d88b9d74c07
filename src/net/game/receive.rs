//! Handles the other side's messages, trusting none of them.

use std::time::Duration;

use super::{LinkState, MAX_LAG, NetEffect, NetEvent, NetGame, Notify, SavedChange};
use crate::net::NetError::{self, BadMessage, Diverged, Flood, IllegalAction};
use crate::net::protocol::{LogAction, LogEntry, Message, Role};
use crate::play::{GameMut, GameRef};

/// Few enough to keep a message within the line limit.
const ENTRIES_PER_MESSAGE: usize = 250;

impl NetGame {
    /// After an error the connection must be dropped. The game is intact and can resume on another.
    pub fn receive(&mut self, game: &mut GameMut, message: Message) -> Result<(), NetError> {
        let is_host = self.agreement.role == Role::Host;
        match message {
            Message::Sync {
                count,
                heard,
                ms,
                claimed,
            } if !self.is_connected() => {
                self.receive_claim(game.as_ref(), claimed)?;
                self.receive_sync(game, count, heard)?;
                self.correct_clock(game, ms.filter(|_| count == self.log.len()));
                self.publish_claims(game);
            }
            _ if !self.is_connected() => return Err(BadMessage),
            Message::Propose { count, action } if is_host => {
                self.receive_proposal(game, count, action)?
            }
            Message::Entries { count, entries } if !is_host => {
                self.receive_entries(game, count, entries)?
            }
            Message::Seen { count } if is_host => self.confirm_entries(game, count)?,
            Message::Clock { count, ms } => self.receive_clock(game, count, ms)?,
            Message::Chat { text } => {
                let chat = self
                    .chat
                    .new_message_within_limits(!self.agreement.role, &text);
                let change = SavedChange::Chat(chat.ok_or(Flood)?);
                self.apply_change(game, change).map_err(|_| Flood)?;
            }
            _ => return Err(BadMessage),
        }
        self.run_auto_actions(game);
        Ok(())
    }

    /// Sends what the other side has missed.
    fn receive_sync(
        &mut self,
        game: &mut GameMut,
        count: usize,
        heard: usize,
    ) -> Result<(), NetError> {
        let mut missed = Vec::new();
        if self.agreement.role == Role::Host {
            self.confirm_entries(game, count)?;
            let batches = self.log[count..].chunks(ENTRIES_PER_MESSAGE).map(Vec::from);
            for (entries, count) in batches.zip((count..).step_by(ENTRIES_PER_MESSAGE)) {
                missed.push(Message::Entries { count, entries });
            }
        } else if count < self.log.len() {
            return Err(Diverged);
        }
        let count = self.log.len();
        if let Some(action) = self.pending.clone() {
            missed.push(Message::Propose { count, action });
        }
        for chat in self.chat.messages_from(self.agreement.role).skip(heard) {
            let text = chat.text.clone();
            missed.push(Message::Chat { text });
        }
        self.effects.extend(missed.into_iter().map(NetEffect::Send));
        self.effects.push(Notify(NetEvent::Connected));
        self.link = LinkState::Up(Duration::ZERO);
        Ok(())
    }

    fn confirm_entries(&mut self, game: &mut GameMut, count: usize) -> Result<(), NetError> {
        if count > self.log.len() {
            return Err(Diverged);
        } else if count > self.confirmed {
            let _ = self.apply_change(game, SavedChange::Confirmed(count));
        }
        Ok(())
    }

    fn receive_proposal(
        &mut self,
        game: &mut GameMut,
        count: usize,
        action: LogAction,
    ) -> Result<(), NetError> {
        // Another entry has taken that index, as the guest is about to learn.
        if count < self.log.len() {
            return Ok(());
        } else if count > self.log.len() {
            return Err(Diverged);
        }
        self.check_move_time(game.as_ref(), &action)?;
        let by = Role::Guest;
        self.publish_entry(game, LogEntry { by, action })
            .map_err(|_| IllegalAction)
    }

    fn receive_entries(
        &mut self,
        game: &mut GameMut,
        count: usize,
        entries: Vec<LogEntry>,
    ) -> Result<(), NetError> {
        if count != self.log.len() {
            return Err(Diverged);
        }
        let mut voided = None;
        for entry in entries {
            if matches!(entry.action, LogAction::Claim { host: true, .. }) && !self.has_peer_claimed
            {
                return Err(IllegalAction);
            } else if entry.by == Role::Host {
                self.check_move_time(game.as_ref(), &entry.action)?;
                voided = voided.or(self.pending.clone().filter(|_| !self.has_open_claim()));
            } else if self.pending.as_ref() != Some(&entry.action) {
                return Err(IllegalAction);
            }
            self.apply_change(game, SavedChange::Logged(entry))
                .map_err(|_| IllegalAction)?;
        }
        if game.is_over() {
            let count = self.log.len();
            self.send(Message::Seen { count });
        }
        if let Some(action) = voided {
            self.retry_voided_proposal(game, action);
        }
        Ok(())
    }

    /// Repeats a voided proposal if its meaning is unchanged, and otherwise notifies the player.
    fn retry_voided_proposal(&mut self, game: &mut GameMut, voided: LogAction) {
        let offer = game.open_offer();
        let still_holds = match voided {
            // `run_auto_actions` repeats these.
            LogAction::Commit { .. } | LogAction::Reveal { .. } | LogAction::Timeout => return,
            LogAction::Resign => true,
            LogAction::Ask { request } => {
                offer.is_some_and(|offer| offer.is_accepted_by_counter_offer(request))
            }
            LogAction::Move { .. }
            | LogAction::Choose { .. }
            | LogAction::Answer { .. }
            | LogAction::Claim { .. }
            | LogAction::Withdraw => false,
        };
        if !still_holds || self.submit_log_action(game, voided).is_err() {
            self.effects.push(Notify(NetEvent::ActionDropped));
        }
    }

    fn receive_clock(&mut self, game: &mut GameMut, count: usize, ms: u32) -> Result<(), NetError> {
        if count == self.log.len() && self.is_peers_turn(game.as_ref()) {
            self.check_reported_time(game.as_ref(), ms)?;
            game.set_move_time_used(Duration::from_millis(ms.into()));
            (self.timer.reported_ms, self.timer.is_restored) = (Some(ms), false);
        }
        Ok(())
    }

    fn check_move_time(&self, game: GameRef, action: &LogAction) -> Result<(), NetError> {
        match *action {
            LogAction::Move { ms, .. } => self.check_reported_time(game, ms),
            LogAction::Choose { ms, .. } => self.check_reported_time(game, ms.unwrap_or(0)),
            _ => Ok(()),
        }
    }

    /// Each side times its own moves, so that lag costs no clock time. This limits cheating.
    fn check_reported_time(&self, game: GameRef, ms: u32) -> Result<(), NetError> {
        let limit = Duration::from_millis(ms.into()) + MAX_LAG;
        let is_timed = game.clock_at_turn_start().is_some();
        match self.link {
            LinkState::Up(waited) if is_timed && waited > limit => Err(IllegalAction),
            _ => Ok(()),
        }
    }
}
