//! What the other side says, of which nothing is trusted.

use std::time::Duration;

use super::{LinkState, MAX_LAG, NetEffect, NetEvent, NetGame, StateChange};
use crate::net::protocol::{LogAction, LogEntry};
use crate::net::series::is_own_turn;
use crate::net::{Message, NetError, Role};
use crate::play::{GameMut, GameRef};

/// So many entries fit into one line.
const ENTRIES_PER_MESSAGE: usize = 250;

impl NetGame {
    /// After a fault the connection must be dropped. The game is unharmed, and can go on over another.
    pub fn receive(&mut self, game: &mut GameMut, message: Message) -> Result<(), NetError> {
        let is_host = self.agreement.role == Role::Host;
        match message {
            Message::Sync { count, heard } if !self.is_connected() => {
                self.receive_sync(game, count, heard)?
            }
            _ if !self.is_connected() => return Err(NetError::BadMessage),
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
                    .sanitize(!self.agreement.role, &text)
                    .ok_or(NetError::Flood)?;
                self.apply_change(game, StateChange::Chat(chat))
                    .map_err(|_| NetError::Flood)?;
            }
            _ => return Err(NetError::BadMessage),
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
            let batches = self.log[count..]
                .chunks(ENTRIES_PER_MESSAGE)
                .zip((count..).step_by(ENTRIES_PER_MESSAGE));
            missed.extend(batches.map(|(entries, count)| Message::Entries {
                count,
                entries: entries.into(),
            }));
        } else if count < self.log.len() {
            return Err(NetError::Diverged);
        }
        let count = self.log.len();
        missed.extend(
            self.pending
                .clone()
                .map(|action| Message::Propose { count, action }),
        );
        let missed_chat = self.chat.sent_by(self.agreement.role).skip(heard);
        missed.extend(missed_chat.map(|chat| Message::Chat {
            text: chat.text.clone(),
        }));
        self.effects.extend(missed.into_iter().map(NetEffect::Send));
        self.effects.push(NetEffect::Notify(NetEvent::Connected));
        self.link = LinkState::Up(Duration::ZERO);
        Ok(())
    }

    fn confirm_entries(&mut self, game: &mut GameMut, count: usize) -> Result<(), NetError> {
        if count > self.log.len() {
            return Err(NetError::Diverged);
        } else if count > self.confirmed {
            let _ = self.apply_change(game, StateChange::Confirmed(count));
        }
        Ok(())
    }

    fn receive_proposal(
        &mut self,
        game: &mut GameMut,
        count: usize,
        action: LogAction,
    ) -> Result<(), NetError> {
        // Its place is taken, as the guest is about to see.
        if count < self.log.len() {
            return Ok(());
        } else if count > self.log.len() {
            return Err(NetError::Diverged);
        }
        self.check_move_time(game.as_ref(), &action)?;
        self.publish_entry(
            game,
            LogEntry {
                by: Role::Guest,
                action,
            },
        )
        .map_err(|_| NetError::IllegalAction)
    }

    fn receive_entries(
        &mut self,
        game: &mut GameMut,
        count: usize,
        entries: Vec<LogEntry>,
    ) -> Result<(), NetError> {
        if count != self.log.len() {
            return Err(NetError::Diverged);
        }
        let mut crossed = None;
        for entry in entries {
            match entry.by {
                Role::Guest if self.pending.as_ref() != Some(&entry.action) => {
                    return Err(NetError::IllegalAction);
                }
                Role::Guest => {}
                Role::Host => {
                    self.check_move_time(game.as_ref(), &entry.action)?;
                    crossed = crossed.or(self.pending.clone());
                }
            }
            self.apply_change(game, StateChange::Logged(entry))
                .map_err(|_| NetError::IllegalAction)?;
        }
        if game.is_over() {
            self.send(Message::Seen {
                count: self.log.len(),
            });
        }
        if let Some(action) = crossed {
            self.retry_proposal(game, action);
        }
        Ok(())
    }

    /// Proposes again what still means the same, and otherwise tells the player.
    fn retry_proposal(&mut self, game: &mut GameMut, crossed: LogAction) {
        let offer = game.offer();
        let still_holds = match crossed {
            // These are duties, which come up again by themselves.
            LogAction::Commit { .. } | LogAction::Reveal { .. } | LogAction::Timeout => return,
            LogAction::Resign => true,
            LogAction::Ask { request } => offer.is_some_and(|offer| offer.is_accepted_by(request)),
            LogAction::Move { .. }
            | LogAction::Choose { .. }
            | LogAction::Answer { .. }
            | LogAction::Withdraw => false,
        };
        if !still_holds || self.submit_action(game, crossed).is_err() {
            self.effects
                .push(NetEffect::Notify(NetEvent::ActionDropped));
        }
    }

    fn receive_clock(&mut self, game: &mut GameMut, count: usize, ms: u32) -> Result<(), NetError> {
        if count == self.log.len()
            && self.series.is_in_play(game.as_ref())
            && !is_own_turn(game.as_ref())
        {
            self.check_reported_time(game.as_ref(), ms)?;
            game.set_thinking_time(Duration::from_millis(ms.into()));
        }
        Ok(())
    }

    fn check_move_time(&self, game: GameRef, action: &LogAction) -> Result<(), NetError> {
        match *action {
            LogAction::Move { ms, .. } => self.check_reported_time(game, ms),
            _ => Ok(()),
        }
    }

    /// Each side times its own moves, so that a slow link costs nobody anything.
    fn check_reported_time(&self, game: GameRef, ms: u32) -> Result<(), NetError> {
        let (reported, is_timed) = (
            Duration::from_millis(ms.into()),
            game.time_for_move().is_some(),
        );
        match self.link {
            LinkState::Up(waited) if is_timed && waited > reported + MAX_LAG => {
                Err(NetError::IllegalAction)
            }
            _ => Ok(()),
        }
    }
}
