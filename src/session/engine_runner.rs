//! Keeps an engine at work on the game's question.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::tablebase::{TablebaseLoader, TablebaseUpdate};
use super::{Job, JobContext, JobError, JobUpdate, Outbox};
use crate::engine::{Analysis, Engine, Limits};
use crate::gomocup::{Blunder, Player, Program};
use crate::play::{Effort, Event, GameRef, Question, Topic};
use crate::record::{GameId, Name, Skill};
use crate::rules::{ByColor, Coded, Color};
use crate::store::{FileError, Home, Settings};

/// About what a common processor searches.
const NODES_PER_MILLISECOND: u64 = 1_000;

#[derive(Clone, Copy)]
pub(crate) struct EngineOptions {
    /// A move takes at least this long, so that the eye can follow.
    pub least_move_time: Duration,
    /// Whether to wait while Watermelon Chess is being solved, instead of searching meanwhile.
    pub waits_for_tablebase: bool,
    /// Makes the moves repeatable: without a clock, a slow machine then finishes every search.
    pub seed: Option<u64>,
}

pub(crate) enum EngineMessage {
    Answer(JobUpdate<Result<Event, Blunder>>),
    Tablebase(TablebaseUpdate),
}

pub(crate) struct EngineRunner {
    pub tablebase: TablebaseLoader,
    /// Why another program has just lost the game.
    pub forfeit: Option<(Name, Blunder)>,
    /// It has no job while it is for a program that the user has yet to add.
    question: Option<Question>,
    job: Option<Job<Result<Event, Blunder>>>,
    /// The engines below are kept from move to move of this game, with all that they have found.
    game: Option<GameId>,
    own: Arc<Mutex<Engine>>,
    external: ByColor<Option<Arc<Mutex<Player>>>>,
    programs: BTreeMap<Name, PathBuf>,
    effort: Effort,
    options: EngineOptions,
    rng: Rng,
    outbox: Outbox<EngineMessage>,
}

impl EngineRunner {
    pub fn new(home: Home, options: EngineOptions, outbox: Outbox<EngineMessage>) -> Self {
        let mut rng = options.seed.map_or_else(Rng::new, Rng::with_seed);
        Self {
            tablebase: TablebaseLoader::new(home, outbox.map(EngineMessage::Tablebase)),
            forfeit: None,
            question: None,
            job: None,
            game: None,
            own: Arc::new(Engine::new(rng.u64(..)).into()),
            external: ByColor::default(),
            programs: BTreeMap::new(),
            effort: Effort::default(),
            options,
            rng,
            outbox,
        }
    }

    /// Takes what the settings say of computer players, from the next question on.
    pub fn configure(&mut self, settings: &Settings) {
        self.effort = settings.effort;
        if self.programs != settings.engines {
            self.programs = settings.engines.clone();
            self.reset();
        }
    }

    /// Goes on with this question, or drops the one before and begins on it.
    pub fn think_about(&mut self, question: Option<Question>, game: GameRef) {
        if self.game != game.heading().id {
            self.game = game.heading().id;
            self.reset();
        }
        let is_perfect = |color| game.seats()[color].skill() == Some(Skill::Unlimited);
        if game.is_over() {
            self.end_external_engines();
        } else {
            self.forfeit = None;
            if game.board.start().rule().is_watermelon() && Color::all().any(is_perfect) {
                self.tablebase.load();
            }
        }
        if self.question != question {
            self.job = question
                .clone()
                .and_then(|question| self.spawn(question, game));
            self.question = question;
        }
    }

    /// Returns the event that the game should now be given. An error is the tablebase cache's.
    pub fn update(
        &mut self,
        message: EngineMessage,
        game: GameRef,
    ) -> Result<Option<Event>, FileError> {
        let answer = match message {
            EngineMessage::Answer(update) => self.job.as_mut().and_then(|job| job.result(update)),
            EngineMessage::Tablebase(update) => {
                // A hint on show was a guess, and can now be exact.
                let is_solved = self.tablebase.update(update)?;
                return Ok((is_solved && !game.hint().is_empty()).then_some(Event::Hint));
            }
        };
        // The clock may have ended the game since.
        let Some(answer) = answer.filter(|_| self.question == game.question()) else {
            return Ok(None);
        };
        (self.question, self.job) = (None, None);
        Ok(Some(answer.unwrap_or_else(|error| {
            self.forfeit = game.seats()[game.turn()]
                .engine()
                .map(|name| (name.clone(), error));
            Event::Forfeit
        })))
    }

    /// The program that the game waits for, if the user has not added it.
    pub fn missing_program(&self) -> Option<&Name> {
        match &self.question.as_ref()?.topic {
            Topic::EngineMove(name, _) if self.job.is_none() => Some(name),
            _ => None,
        }
    }

    /// Why no answer will come before [`Self::reset`].
    pub fn error(&self) -> Option<&JobError> {
        self.job.as_ref()?.error()
    }

    /// Starts afresh at the next question, with new engines.
    pub fn reset(&mut self) {
        (self.question, self.job) = (None, None);
        self.own = Arc::new(Engine::new(self.rng.u64(..)).into());
        self.end_external_engines();
        if self.tablebase.error().is_some() {
            self.tablebase.unload();
            self.tablebase.load();
        }
    }

    fn end_external_engines(&mut self) {
        let leaving = std::mem::take(&mut self.external);
        if Color::all().any(|color| leaving[color].is_some()) {
            // A program may take a moment to end.
            Job::<()>::spawn("end of engines", Outbox::new(drop), |_| drop(leaving));
        }
    }

    fn spawn(&mut self, question: Question, game: GameRef) -> Option<Job<Result<Event, Blunder>>> {
        let mut limits = game.limits_for(&question, self.effort);
        let is_repeatable = self.options.seed.is_some() && game.heading().clock.is_none();
        if is_repeatable && let Some(skill) = question.skill() {
            // Unlimited has no other bound, so it gets nodes in place of its time.
            let millis = limits.time.take().filter(|_| skill == Skill::Unlimited);
            limits.nodes = millis.map(|time| time.as_millis() as u64 * NODES_PER_MILLISECOND);
        }
        let external = match &question.topic {
            Topic::EngineMove(name, _) => {
                let program = Program(self.programs.get(name)?.clone());
                let start = || Arc::new(Player::new(program).into());
                Some(self.external[game.turn()].get_or_insert_with(start).clone())
            }
            _ => None,
        };
        let (own, tablebase, options) = (self.own.clone(), self.tablebase.clone(), self.options);
        let think = move |job: &JobContext<()>| {
            let began = Instant::now();
            limits.stop = job.stop.clone();
            let answer = match (external, &question.topic) {
                (Some(player), Topic::EngineMove(_, moves)) => {
                    let mut player = player.lock().unwrap_or_else(PoisonError::into_inner);
                    let time = limits.time.unwrap_or_default();
                    let chosen = player.choose(&question.position, moves, time, &job.stop);
                    chosen.map(|mv| Event::Thought(Analysis::of(mv)))
                }
                (_, topic) => {
                    let is_exact = matches!(
                        topic,
                        Topic::Hint | Topic::Draw | Topic::Move(Skill::Unlimited)
                    );
                    let mut engine = own.lock().unwrap_or_else(PoisonError::into_inner);
                    if is_exact
                        && question.position.rule().is_watermelon()
                        && let Some(tablebase) = tablebase.wait(job, options.waits_for_tablebase)
                    {
                        engine.consult(tablebase);
                    }
                    Ok(answer(&mut engine, &question, &limits))
                }
            };
            if question.topic != Topic::Hint {
                let least = options
                    .least_move_time
                    .min(limits.time.unwrap_or(Duration::MAX));
                job.sleep(least.saturating_sub(began.elapsed()));
            }
            answer
        };
        Some(Job::spawn(
            "engine",
            self.outbox.map(EngineMessage::Answer),
            think,
        ))
    }
}

fn answer(engine: &mut Engine, question: &Question, limits: &Limits) -> Event {
    let step = question.opening.as_ref().zip(question.skill());
    match step.and_then(|(opening, skill)| engine.open(opening, skill, limits)) {
        Some(choice) => Event::Resolved(choice),
        None => Event::Thought(engine.think(&question.position, question.skill(), limits)),
    }
}
