//! How far a player has come: the finished steps of the path, and the streak of days.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use super::PuzzleHistory;
use crate::coach::PathStep;
use crate::record::PlayerName;
use crate::rules::{Coded, GameKind};

/// One player's finished steps, oldest first. A step that was repeated is there again.
#[derive(Clone, Copy)]
pub(crate) struct PathProgress<'a>(&'a [(String, Timestamp)]);

impl PathProgress<'_> {
    pub fn is_done(self, code: &str) -> bool {
        self.0.iter().any(|(done, _)| done == code)
    }

    /// The first unfinished step after the one that was finished last. `None` once all are done.
    pub fn next_step(self, kind: GameKind) -> Option<&'static PathStep> {
        let find = |(code, _): &(String, _)| PathStep::all(kind).find(|step| step.code == code);
        match self.0.iter().rev().find_map(find) {
            Some(last) => self.step_after(last),
            None => PathStep::all(kind).next(),
        }
    }

    /// The first unfinished step after `step`, or else before it.
    pub fn step_after(self, step: &PathStep) -> Option<&'static PathStep> {
        let (steps, number) = (PathStep::all(step.game_kind()), step.number());
        let mut others = steps.clone().skip(number).chain(steps.take(number - 1));
        others.find(|other| !self.is_done(other.code))
    }
}

/// The code of the step that a solved puzzle of the day is stored as.
pub(crate) fn daily_step_code(kind: GameKind, date: Date) -> String {
    format!("daily-{}-{date}", kind.code())
}

impl PuzzleHistory {
    pub fn path_progress(&self, player: &PlayerName) -> PathProgress<'_> {
        PathProgress(&self.player_puzzles(player).done_steps)
    }

    /// The days in a row with a lesson or a puzzle. A streak lasts until a whole day is missed.
    pub fn streak_days(&self, player: &PlayerName, now: &ZonedDateTime) -> usize {
        let puzzles = self.player_puzzles(player);
        let attempts = puzzles.attempts.iter().map(|attempt| attempt.at);
        let times = attempts.chain(puzzles.done_steps.iter().map(|&(_, at)| at));
        let days: BTreeSet<_> = times
            .map(|at| now.time_zone().to_datetime(at).date())
            .collect();
        let backwards = std::iter::successors(Some(now.date()), |day| day.yesterday().ok());
        let backwards = backwards.skip(usize::from(!days.contains(&now.date())));
        backwards.take_while(|day| days.contains(day)).count()
    }
}
