//! Carries out what a game asks for, once for both front ends: thinking, timekeeping, sending
//! and saving.
//!
//! A front end hands the [`Host`] events, calls [`Host::poll`] whenever its [`Waker`] has been
//! called, and shows the [`Report`]s that come of either.

mod alarm;
mod connection;
mod errand;
mod guests;
mod keeper;
mod network;
mod plan;
mod solver;
#[cfg(test)]
mod tests;
mod thinker;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;

use alarm::Alarm;
use connection::Connection;
pub(crate) use connection::Lobby;
pub(crate) use errand::{Care, Errand};
use guests::Guests;
use keeper::Keeper;
pub(crate) use network::played_by;
pub(crate) use plan::Plan;
pub(crate) use solver::{Solver, Stage};
use thinker::{Adviser, Thinker};

use crate::engine::Engine;
use crate::gomocup::Blunder;
use crate::net::{Duel, Fault, News};
use crate::play::{Effect, Effort, Event, Game, Presence, Question, Refusal, Topic};
use crate::record::{Aid, Format, GameId, Loss, Name, Record, Skill};
use crate::rules::{Coded, Color, Position, Rule};
use crate::store::{self, FileError, History, Home, Settings};

/// About what a common processor searches.
const NODES_PER_MILLISECOND: u64 = 1_000;

/// Called from any thread when there is something to poll for.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Debug)]
pub(crate) enum Report {
    Happened(Effect),
    /// The game that has just ended was the fastest win in its contest.
    BestTime(GameId, Duration),
    /// Something could not be kept. Play goes on.
    Trouble(FileError),
    Network(News),
    /// The other player cannot be reached, or now for another reason.
    Parted(Fault),
    /// Why another engine is about to lose.
    Blunder(Name, Blunder),
    /// The game waits for an engine that the user has not added.
    NoSuchEngine(Name),
}

/// How the computer behaves towards a front end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    /// It takes at least this long over a move, so that the eye can follow.
    pub pace: Duration,
    /// Whether it waits for the Watermelon table to be worked out, instead of searching meanwhile.
    pub waits_for_table: bool,
    /// Makes its moves repeatable: without a clock, a slow machine then waits for the whole search.
    pub seed: Option<u64>,
}

pub(crate) struct Host {
    /// In a duel, a copy of the duel's.
    game: Game,
    connection: Option<Connection>,
    keeper: Keeper,
    thinker: Option<Thinker>,
    guests: Guests,
    effort: Effort,
    solver: Option<Solver>,
    alarm: Alarm,
    /// When the game was last told the time; `None` while it is paused.
    told: Option<Instant>,
    reports: Vec<Report>,
    manner: Manner,
    rng: Rng,
    waker: Waker,
}

impl Host {
    /// A host with an empty board.
    pub fn new(home: Home, manner: Manner, waker: Waker) -> Self {
        Self {
            game: Game::new(&Record::new(Position::start(Rule::Freestyle))),
            connection: None,
            keeper: Keeper::new(home),
            thinker: None,
            guests: Guests::default(),
            effort: Effort::default(),
            solver: None,
            alarm: Alarm::new(waker.clone()),
            told: Some(Instant::now()),
            reports: Vec::new(),
            manner,
            rng: manner.seed.map_or_else(Rng::new, Rng::with_seed),
            waker,
        }
    }

    /// Takes what the settings say of computer players, from the next move on.
    pub fn equip(&mut self, settings: &Settings) {
        self.effort = settings.effort;
        if self.guests.programs != settings.engines {
            (self.guests.programs, self.thinker) = (settings.engines.clone(), None);
            self.settle();
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &History {
        &self.keeper.history
    }

    pub fn history_mut(&mut self) -> &mut History {
        &mut self.keeper.history
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn solver(&self) -> Option<&Solver> {
        self.solver.as_ref()
    }

    /// The share of the Watermelon table that is done, while it is being worked out.
    pub fn solving(&self) -> Option<f32> {
        match self.solver()?.stage() {
            Stage::Solving(share) => Some(share),
            _ => None,
        }
    }

    /// The user's file that the game came from or was last saved to.
    pub fn file(&self) -> Option<&Path> {
        self.keeper.file()
    }

    /// What has happened since the last call.
    pub fn reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Brings back the game that was on the table when the program last ended, if there was one.
    pub fn resume(&mut self) -> bool {
        let Some(record) = self.keeper.resume(&mut self.reports) else {
            return false;
        };
        self.keeper
            .note_change(record.outcome.map(|_| record.clone()));
        self.put_on_table(record);
        true
    }

    /// Keeps an unfinished game before another takes its place. Returns where, if that was needed.
    pub fn set_aside(&mut self) -> Result<Option<PathBuf>, FileError> {
        self.tell_time();
        let is_owed = self.game.is_over() && self.duel().is_some_and(|duel| !duel.is_settled());
        self.keeper
            .set_aside(&self.game, is_owed)
            .inspect(|_| self.hang_up())
    }

    /// Replaces the game on the table, which should have been set aside.
    pub fn begin(&mut self, record: Record, file: Option<&Path>) {
        // A file that could be read only in part must keep the rest.
        self.keeper.begin(file.filter(|_| record.warning.is_none()));
        self.put_on_table(record);
    }

    pub fn handle(&mut self, event: Event) -> Result<(), Refusal> {
        self.tell_time();
        let handled = self.apply(event);
        self.settle();
        handled
    }

    pub fn poll(&mut self) {
        self.tell_time();
        self.listen();
        if let Some(error) = self.solver.as_ref().and_then(Solver::take_trouble) {
            self.reports.push(Report::Trouble(error));
        }
        if self.solver.as_ref().is_some_and(Solver::take_news) && !self.game.hint().is_empty() {
            // The hint on show was a guess, and can now be exact.
            let _ = self.apply(Event::Hint);
        }
        // The time that was just told may have ended the game.
        self.settle();
        if let Some(answer) = self.thinker.as_ref().and_then(Thinker::answer) {
            self.thinker = None;
            let event = answer.unwrap_or_else(|blunder| {
                let engine = self.game.mode().seats()[self.game.turn()].engine().cloned();
                self.reports
                    .extend(engine.map(|name| Report::Blunder(name, blunder)));
                Event::Forfeit
            });
            let heeded = self.apply(event);
            debug_assert!(heeded.is_ok(), "{heeded:?}");
            self.settle();
        }
    }

    /// While paused, the clocks stand still and the computer does not think. A game over the
    /// network goes on regardless.
    pub fn set_paused(&mut self, paused: bool) {
        if paused != self.told.is_none() && self.duel().is_none() {
            self.tell_time();
            self.told = (!paused).then(Instant::now);
            self.settle();
        }
    }

    /// The game on the table, with its review if it is over and has had one.
    pub fn record(&self) -> Record {
        let mut record = self.game.record();
        if self.game.is_over() {
            record.review = store::kept_review(self.keeper.home(), &record);
        }
        record
    }

    /// `adapt` fits the record to the file's format. Returns what that leaves out.
    pub fn save_to(
        &mut self,
        path: &Path,
        adapt: impl Fn(Record, Format) -> Record,
    ) -> Result<Vec<Loss>, FileError> {
        self.tell_time();
        let record = adapt(self.record(), store::format_of(path)?);
        let losses = store::save_game(path, &record)?;
        if losses.is_empty() {
            self.keeper.note_saved(path);
        }
        Ok(losses)
    }

    /// The game sets no best time and is not rated, unless it is over already.
    pub fn note_aid(&mut self, aid: Aid) {
        self.game.note_aid(aid);
    }

    /// Renames a player in the history, at the table and on the shelf.
    pub fn rename(&mut self, old: &Name, new: &Name) -> Result<(), FileError> {
        self.keeper.history.rename(old, new)?;
        self.game.rename(old, new);
        self.in_the_duel(|duel| duel.rename(old, new));
        self.keeper.keep(&self.game, &mut self.reports);
        store::rename_on_the_shelf(self.keeper.home(), old, new)
    }

    /// Stops the clocks, and saves the game as it should come back.
    pub fn close(&mut self) -> Result<(), FileError> {
        self.set_paused(true);
        if self.duel().is_some_and(Duel::is_settled) {
            self.keeper.end_notes();
        }
        self.keeper.save(&self.game).inspect(|()| self.hang_up())
    }

    fn put_on_table(&mut self, mut record: Record) {
        // Not from the seeded generator: two games with one seed are still two games.
        record
            .heading
            .id
            .get_or_insert_with(|| GameId(fastrand::u64(..)));
        if !record.start.rule().slides() {
            self.solver = None;
        }
        self.hang_up();
        self.game = Game::new(&record);
        self.thinker = None;
        self.guests.dismiss();
        self.told = self.told.map(|_| Instant::now());
        self.rejoin();
        self.keeper.keep(&self.game, &mut self.reports);
        self.settle();
    }

    fn tell_time(&mut self) {
        if let Some(told) = &mut self.told {
            // In whole milliseconds, as files hold them.
            let passed = Duration::from_millis(told.elapsed().as_millis() as u64);
            *told += passed;
            let _ = self.apply(Event::TimePassed(passed));
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        if event == Event::Claim && self.game.allows(Event::Claim) {
            self.hang_up();
            self.keeper.end_notes();
        } else if event != Event::Claim && self.duel().is_some() {
            return self
                .in_the_duel(|duel| duel.handle(event))
                .unwrap_or(Ok(()));
        }
        let effects = self.game.handle(event)?;
        let (changed, decided) = (!effects.is_empty(), effects.contains(&Effect::Decided));
        self.reports
            .extend(effects.into_iter().map(Report::Happened));
        if changed {
            self.keeper.note_change(decided.then(|| self.game.record()));
            self.keeper.keep(&self.game, &mut self.reports);
        }
        Ok(())
    }

    /// Makes the thinker and the alarm agree with the game.
    fn settle(&mut self) {
        let question = self.game.question().filter(|_| self.told.is_some());
        let rule = self.game.table().start().rule();
        let is_perfect = |color| self.game.mode().computer(color) == Some(Skill::Unlimited);
        let wants_exact = question
            .as_ref()
            .is_some_and(|asked| asked.topic == Topic::Hint)
            || (Color::all().any(is_perfect) && !self.game.is_over());
        if wants_exact {
            self.fetch_solution(rule);
        }

        if self.thinker.as_ref().map(Thinker::question) != question.as_ref() {
            self.thinker = question.map(|question| self.ask(question));
        }
        if self.game.is_over() {
            self.guests.dismiss();
        }
        self.alarm.set(
            self.told
                .zip(self.next_tick())
                .map(|(told, tick)| told + tick),
        );
    }

    fn ask(&mut self, question: Question) -> Thinker {
        let mut limits = self.game.limits_for(&question, self.effort);
        let is_unhurried = self.manner.seed.is_some() && self.game.heading().clock.is_none();
        if is_unhurried && let Some(skill) = question.skill() {
            // Unlimited has no other bound, so it gets nodes in place of its time.
            let millis = limits.time.take().map(|time| time.as_millis() as u64);
            limits.nodes = millis
                .filter(|_| skill == Skill::Unlimited)
                .map(|millis| millis * NODES_PER_MILLISECOND);
        }
        let adviser = match &question.topic {
            Topic::EngineMove(name, _) => match self.guests.seat(name, self.game.turn()) {
                Some(guest) => Adviser::Guest(guest),
                None => {
                    self.reports.push(Report::NoSuchEngine(name.clone()));
                    Adviser::Nobody
                }
            },
            _ => Adviser::Own(
                Engine::new(self.rng.u64(..)),
                self.solver.as_ref().map(Solver::table),
            ),
        };
        Thinker::start(adviser, question, limits, self.manner, self.waker.clone())
    }

    /// When a clock or a countdown next shows another second.
    fn next_tick(&self) -> Option<Duration> {
        let left = match self.game.mode().remote().map(|remote| remote.presence) {
            Some(Presence::Absent { claimable_in }) => {
                Some(claimable_in).filter(|left| !left.is_zero())
            }
            Some(Presence::Awaited) => None,
            _ => self
                .game
                .time_left(self.game.table().to_move())
                .filter(|_| !self.game.is_over() && self.game.opening().is_none()),
        };
        let fraction = Some(left?.subsec_millis()).filter(|&millis| millis > 0);
        Some(Duration::from_millis(fraction.unwrap_or(1_000).into()) + Duration::from_millis(2))
    }
}
