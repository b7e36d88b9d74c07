//! A win that is claimed while the other side is away, and what becomes of it when they meet.
//!
//! A claim ends the game on this side's board only. At the next connection the host enters the
//! claims into the log, unless the log has a result already. The log's result replaces the claim.

use std::time::Duration;

use super::{ABSENCE_GRACE, LinkState, NetGame, SavedChange};
use crate::net::protocol::{LogAction, LogEntry};
use crate::net::series::{declare_outcome, is_own_turn, own_color};
use crate::net::{NetError, Role};
use crate::play::{Game, GameMut, GameRef};
use crate::rules::{Outcome, WinBy};

/// This side's claim to the current game.
pub(super) enum Claim {
    None,
    /// With the game as the log has it.
    Open(Box<Game>),
    /// The log has a result now, which may differ from the one that was recorded.
    Replaced,
    /// The other side's version cannot be told.
    Final,
}

impl NetGame {
    /// Call it when the game has been claimed. The other side is told on the next connection.
    pub fn record_claim(&mut self, game: &mut GameMut) {
        let _ = self.apply_change(game, SavedChange::Claimed);
    }

    pub fn has_open_claim(&self) -> bool {
        matches!(self.claim, Claim::Open(_))
    }

    /// Whether the game's result has taken the place of this side's claim.
    pub fn is_claim_replaced(&self) -> bool {
        matches!(self.claim, Claim::Replaced)
    }

    /// This side was away for an unknown time, so the other may well have claimed.
    pub fn note_own_absence(&mut self) {
        self.was_absent = true;
    }

    pub(super) fn open_claim(&mut self, game: &mut GameMut) {
        let mut logged = self.series.replay(&self.log);
        if !logged.is_over() {
            logged
                .as_mut()
                .set_move_time_used(game.board.time_on_current_move());
            game.replace(logged.clone());
            declare_outcome(
                game,
                Outcome::Win(own_color(logged.as_ref()), WinBy::Absence),
            );
            self.claim = Claim::Open(logged.into());
        }
    }

    /// Whether this side has a claim that the other may not know of.
    pub(super) fn has_untold_claim(&self) -> bool {
        let is_hosts =
            |entry: &LogEntry| matches!(entry.action, LogAction::Claim { host: true, .. });
        let is_host = self.agreement.role == Role::Host;
        self.has_open_claim() || (is_host && self.log[self.confirmed..].iter().any(is_hosts))
    }

    /// Checks what the other side's `sync` says about a claim. `None` comes from Wuzi 0.1.0.
    pub(super) fn receive_claim(
        &mut self,
        game: GameRef,
        claimed: Option<bool>,
    ) -> Result<(), NetError> {
        if claimed.is_none() && self.has_open_claim() {
            self.claim = Claim::Final;
            return Err(NetError::Closed);
        }
        self.has_peer_claimed = claimed == Some(true);
        // An honest claim that comes too early by this side's clock is accepted at a later attempt.
        if self.has_peer_claimed && !game.is_over() && !self.could_be_claimed(game) {
            return Err(NetError::Closed);
        }
        self.was_absent = false;
        Ok(())
    }

    /// The host's part, once both sides have said whether they claim.
    pub(super) fn publish_claims(&mut self, game: &mut GameMut) {
        let (by, host, guest) = (
            self.agreement.role,
            self.has_open_claim(),
            self.has_peer_claimed,
        );
        if by == Role::Host && (host || guest) {
            let action = LogAction::Claim { host, guest };
            // It is refused if the log has a result, which then stands.
            let _ = self.publish_entry(game, LogEntry { by, action });
        }
    }

    fn could_be_claimed(&self, game: GameRef) -> bool {
        let away = match self.link {
            LinkState::Down(away) => away,
            LinkState::Up(_) => Duration::ZERO,
        };
        self.was_absent || away >= ABSENCE_GRACE || (is_own_turn(game) && game.is_out_of_time())
    }
}
