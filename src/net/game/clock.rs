//! Times the current move across outages and restarts.
//!
//! A program that is killed cannot save its clock. So the side to move saves the most that it can
//! have used by its next report, and after a restart the other side tells it how much it did use.

use std::time::Duration;

use super::{LinkState, NetEffect, NetGame, SavedChange};
use crate::net::Message;
use crate::net::series::{is_own_turn, thinking_ms};
use crate::play::{GameMut, GameRef};

/// How often the side to move sends and saves its thinking time.
const REPORT_INTERVAL_MS: u32 = 2_000;
/// The longest time between two reports, given that the clock is advanced once a second.
const MAX_UNREPORTED_MS: u32 = REPORT_INTERVAL_MS + 1_000;

/// What is known about the current move, besides its thinking time.
#[derive(Default)]
pub(super) struct MoveTimer {
    /// The last report of the side to move on this connection.
    pub reported_ms: Option<u32>,
    /// Whether the thinking time comes from the saved file, and so is not exact.
    pub is_restored: bool,
    /// The time that this move has had on earlier connections.
    pub earlier_wait: Duration,
}

impl NetGame {
    /// The clocks stand still while the link is down.
    pub fn advance_clock(&mut self, game: &mut GameMut, time: Duration) {
        let (LinkState::Down(passed) | LinkState::Up(passed)) = &mut self.link;
        *passed += time;
        if self.is_clock_running(game.as_ref()) {
            game.set_move_time_used(game.board.time_on_current_move() + time);
        }
        self.run_auto_actions(game);
    }

    /// Saves the exact thinking time. Call it before the game is left.
    pub fn save_clock(&mut self, game: GameRef) {
        if !self.is_peers_turn(game) && self.timer.reported_ms.take().is_some() {
            self.save_thinking_ms(thinking_ms(game));
        }
    }

    /// Sends and saves this side's thinking time, if that is due.
    pub(super) fn report_clock(&mut self, game: GameRef) {
        let (count, ms) = (self.log.len(), thinking_ms(game));
        let is_old = |last| ms / REPORT_INTERVAL_MS > last / REPORT_INTERVAL_MS;
        let is_timed = self.is_clock_running(game) && game.clock_at_turn_start().is_some();
        if is_timed && is_own_turn(game) && self.timer.reported_ms.is_none_or(is_old) {
            self.timer.reported_ms = Some(ms);
            self.save_thinking_ms(ms.saturating_add(MAX_UNREPORTED_MS));
            self.send(Message::Clock { count, ms });
        }
    }

    /// The link has ended, after `waited` on this move.
    pub(super) fn stop_clock(&mut self, game: &mut GameMut, mut waited: Duration) {
        self.save_clock(game.as_ref());
        // A peer whose report is overdue was gone before that was noticed.
        if let Some(reported) = self.timer.reported_ms.take() {
            let most = from_ms(reported.saturating_add(MAX_UNREPORTED_MS));
            let excess = game.board.time_on_current_move().saturating_sub(most);
            game.set_move_time_used(game.board.time_on_current_move() - excess);
            waited = waited.saturating_sub(excess);
        }
        self.timer.earlier_wait += waited;
    }

    /// How long the other side has had for its move, if this side has seen all of that.
    pub(super) fn observed_ms(&self, game: GameRef) -> Option<u32> {
        let is_timed = self.is_peers_turn(game) && game.clock_at_turn_start().is_some();
        (is_timed && !self.timer.is_restored).then(|| thinking_ms(game))
    }

    /// After a restart, takes the other side's time for this move, as far as it can be true.
    pub(super) fn correct_clock(&mut self, game: &mut GameMut, observed_ms: Option<u32>) {
        if is_own_turn(game.as_ref())
            && std::mem::take(&mut self.timer.is_restored)
            && let Some(observed) = observed_ms
        {
            let saved = thinking_ms(game.as_ref());
            let least = saved.saturating_sub(MAX_UNREPORTED_MS);
            game.set_move_time_used(from_ms(observed.clamp(least, saved)));
        }
    }

    fn is_clock_running(&self, game: GameRef) -> bool {
        self.is_connected()
            && self.series.is_game_running(game)
            && self.pending_move(game).is_none()
    }

    /// Unlike other changes, this one is not applied to the game.
    fn save_thinking_ms(&mut self, ms: u32) {
        self.effects
            .push(NetEffect::Save(SavedChange::ThinkingMs(ms)));
    }
}

fn from_ms(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
