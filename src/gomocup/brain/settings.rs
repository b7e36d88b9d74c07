//! The values set by `INFO`, and the search limits that follow from them.

use std::time::Duration;

use crate::engine::{Limits, MAX_THREADS};
use crate::rules::Rule;

pub(super) const MAX_TT_BYTES: u64 = 1 << 34;
/// For a manager that sets no time.
pub(super) const DEFAULT_TURN_TIME: Duration = Duration::from_secs(5);
/// What managers send for a clock without a limit.
const UNLIMITED_TIME: i64 = i32::MAX as i64;
/// Held back from each move for the pipes and the scheduler, besides a fiftieth of its time.
const MOVE_OVERHEAD: Duration = Duration::from_millis(12);
/// Held back from the whole game for the quick moves at its end.
const TIME_RESERVE: Duration = Duration::from_millis(150);
/// The time left is divided by these for an ordinary move, and for the longest allowed.
const SOFT_TIME_DIVISOR: u32 = 20;
const HARD_TIME_DIVISOR: u32 = 6;
/// Gomocup declares a game of Renju drawn with this many stones on the board.
const RENJU_MAX_STONES: u16 = 200;
/// The bytes that the program needs besides its transposition table.
const BASE_MEMORY: u64 = 10 << 20;
const DEFAULT_TT_BYTES: u64 = 32 << 20;
/// The most of the transposition table that a search can fill in a millisecond.
const BYTES_PER_MILLISECOND: u64 = 32 << 10;

#[derive(Clone, Debug, Default)]
pub(super) struct ManagerSettings {
    rule: i64,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    /// The manager's last figure, less the time used since.
    time_left: Option<Duration>,
    /// Whether the manager has sent it since the last search. Yixin-Board does so before `START`.
    is_time_left_current: bool,
    increment: Duration,
    max_memory: Option<u64>,
    hash_size: Option<u64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    threads: usize,
    pub shows_detail: bool,
    /// Whether each depth is also reported in `INFO` lines.
    pub shows_info: bool,
    /// Reported when the next move is asked for, since `INFO` has no reply.
    pub pending_error: Option<String>,
}

impl ManagerSettings {
    pub fn set(&mut self, key: &str, text: &str) {
        let saturate = |number: i128| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let number = text.parse().ok().map(saturate);
        let value = number.unwrap_or(0);
        let time = Duration::from_millis(value.clamp(0, UNLIMITED_TIME) as u64);
        let positive = u64::try_from(value).ok().filter(|&value| value > 0);
        let mut next = self.clone();
        match key {
            "RULE" => next.rule = value,
            "TIMEOUT_TURN" => next.turn_time = Some(time),
            "TIMEOUT_MATCH" => {
                next.match_time = (1..UNLIMITED_TIME).contains(&value).then_some(time);
                next.reset_clock();
            }
            "TIME_LEFT" => {
                next.time_left = (value < UNLIMITED_TIME).then_some(time);
                next.is_time_left_current = true;
            }
            "TIME_INCREMENT" => next.increment = time,
            "MAX_MEMORY" => next.max_memory = positive,
            "HASH_SIZE" => next.hash_size = positive.map(|kib| kib.saturating_mul(1024)),
            "MAX_DEPTH" => next.depth = positive.and_then(|depth| depth.try_into().ok()),
            "MAX_NODE" => next.nodes = positive,
            "THREAD_NUM" => next.threads = value.clamp(1, MAX_THREADS as i64) as usize,
            "SHOW_DETAIL" => (next.shows_detail, next.shows_info) = (value > 0, value > 1),
            _ => return,
        }
        let name = key.to_lowercase();
        match number {
            Some(_) => *self = next,
            None => self.pending_error = Some(format!("INFO {name} needs a whole number")),
        }
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            // To Yixin, 2 is Renju.
            2 | 4 | 5 => Ok(Rule::Renju),
            8 | 9 => Ok(Rule::Caro),
            other => Err(format!(
                "rule {other} is not supported; use 0, 1, 4, 8 or 9"
            )),
        }
    }

    /// Whether this is the kind of Caro in which six or more in a row win too.
    pub fn is_caro_with_overlines(&self) -> bool {
        self.rule == 8
    }

    /// A manager that plays on past Gomocup's limit has none, and neither has Yixin's Renju.
    pub fn plies_to_draw(&self, stones: u16) -> Option<u16> {
        let is_limited = matches!(self.rule, 4 | 5) && stones < RENJU_MAX_STONES;
        is_limited.then(|| RENJU_MAX_STONES - stones)
    }

    pub fn reset_clock(&mut self) {
        if !self.is_time_left_current {
            self.time_left = self.match_time;
        }
    }

    pub fn deduct_time(&mut self, time: Duration) {
        self.is_time_left_current = false;
        if let Some(left) = &mut self.time_left {
            *left = left.saturating_sub(time) + self.increment;
        }
    }

    /// The limits for a move that was asked for `waited` ago.
    pub fn limits(&self, waited: Duration) -> Limits {
        let default = self.time_left.is_none().then_some(DEFAULT_TURN_TIME);
        let share = |parts: u32| {
            let time_left = self.time_left?.saturating_sub(TIME_RESERVE);
            Some((time_left / parts + self.increment).min(time_left / 2))
        };
        let turn_time = self.turn_time.or(default);
        let hard_time = min_duration(turn_time, share(HARD_TIME_DIVISOR)).unwrap_or_default();
        Limits {
            soft_time: share(SOFT_TIME_DIVISOR),
            nodes: self.nodes,
            depth: self.depth,
            threads: self.threads.max(1),
            tt_bytes: self.tt_bytes(),
            ..Limits::move_time(hard_time.saturating_sub(MOVE_OVERHEAD + hard_time / 50 + waited))
        }
    }

    /// The size stays the same from move to move, since a change clears the table.
    fn tt_bytes(&self) -> usize {
        let overhead = BASE_MEMORY + ((self.threads.max(1) as u64) << 19);
        let usable = |max: u64| max.saturating_sub(overhead) * 3 / 4;
        let available = self.max_memory.map(usable);
        let wanted = self.hash_size.or(available).unwrap_or(DEFAULT_TT_BYTES);
        let soft_time = self.match_time.map(|time| time / SOFT_TIME_DIVISOR);
        let move_time = min_duration(self.turn_time, soft_time).unwrap_or(DEFAULT_TURN_TIME);
        let by_time = (move_time.as_millis() as u64 + 10) * BYTES_PER_MILLISECOND;
        let by_nodes = self.nodes.map(|nodes| nodes.saturating_mul(64));
        let bounds = [Some(by_time), available, by_nodes, Some(MAX_TT_BYTES)];
        let bytes = bounds.into_iter().flatten().fold(wanted, u64::min);
        bytes.try_into().unwrap_or(usize::MAX)
    }
}

fn min_duration(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    a.into_iter().chain(b).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(infos: &str) -> Limits {
        let mut settings = ManagerSettings::default();
        for (key, value) in infos.split(", ").filter_map(|info| info.split_once(' ')) {
            settings.set(key, value);
        }
        settings.limits(Duration::ZERO)
    }

    #[test]
    fn a_move_gets_less_than_the_turn_and_a_part_of_the_clock() {
        let millis = |infos| limits(infos).time.unwrap().as_millis();
        assert_eq!(millis("TIMEOUT_TURN 200, TIMEOUT_MATCH 0"), 184);
        assert_eq!(millis("TIMEOUT_TURN 200, TIME_LEFT 2147483647"), 184);
        assert_eq!(millis("TIMEOUT_TURN 0"), 0);
        assert_eq!(millis("TIMEOUT_TURN 30000, TIME_LEFT 750"), 86);
        assert_eq!(millis("TIMEOUT_TURN 30000, TIME_LEFT -5"), 0);
        assert_eq!(millis("TIME_LEFT 350, TIME_INCREMENT 9000"), 86);
    }

    #[test]
    fn a_new_game_refills_the_clock_unless_the_time_left_has_just_been_sent() {
        let mut settings = ManagerSettings::default();
        let millis = |settings: &mut ManagerSettings| {
            settings.reset_clock();
            settings.limits(Duration::ZERO).time.unwrap().as_millis()
        };
        settings.set("TIME_LEFT", "750");
        settings.set("TIMEOUT_MATCH", "6150");
        assert_eq!(millis(&mut settings), 86);
        settings.deduct_time(Duration::from_millis(86));
        assert_eq!(millis(&mut settings), 968);
    }

    #[test]
    fn only_gomocups_renju_is_drawn_after_200_stones() {
        let plies = |rule, stones| {
            let mut settings = ManagerSettings::default();
            settings.set("RULE", rule);
            settings.plies_to_draw(stones)
        };
        assert_eq!(plies("4", 197), Some(3));
        assert_eq!([plies("4", 200), plies("2", 9), plies("0", 9)], [None; 3]);
    }

    #[test]
    fn no_hash_size_gets_past_max_memory() {
        let memory = limits("HASH_SIZE 1048576, MAX_MEMORY 20971520").tt_bytes;
        assert!((1 << 20..10 << 20).contains(&memory));
        assert_eq!(limits("MAX_MEMORY 0").tt_bytes, 32 << 20);
    }
}
