//! Runs the built-in or an external engine on the game's current [`EngineQuery`].

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::tablebase::{TablebaseLoader, TablebaseUpdate};
use super::{Job, JobContext, JobCrash, JobEvent, JobMessage, Outbox};
use crate::engine::{Engine, Limits, SearchResult};
use crate::gomocup::{EngineError, EngineProgram, ExternalEngine, MoveTime};
use crate::play::{EngineMoveBudget, EngineQuery, Event, GameRef, Mode, QueryKind};
use crate::record::{GameId, PlayerName, Skill};
use crate::rules::{ByColor, Coded, Color};
use crate::store::{AppDirs, EngineLog, FileError, Settings};

/// The search speed of a typical processor.
const NODES_PER_MILLISECOND: u64 = 1_000;
const MAX_LOG_BYTES: u64 = 4 << 20;

type EngineAnswer = Result<Event, EngineError>;

/// What a player that is being watched last said about the position.
#[derive(Clone)]
pub(crate) enum EngineThought {
    Search(SearchResult),
    /// An external engine's own words.
    Message(String),
}

#[derive(Clone, Copy)]
pub(crate) struct EngineRunnerOptions {
    /// A move takes at least this long, so that the eye can follow.
    pub min_move_time: Duration,
    /// Whether to wait while Watermelon Chess is being solved, instead of searching meanwhile.
    pub waits_for_tablebase: bool,
    /// Makes the moves repeatable: without a clock, a slow machine then finishes every search.
    pub seed: Option<u64>,
}

pub(crate) enum EngineRunnerMessage {
    Answer(JobMessage<EngineAnswer, EngineThought>),
    Tablebase(TablebaseUpdate),
}

pub(crate) struct EngineRunner {
    pub tablebase: TablebaseLoader,
    /// Why an external engine has just forfeited the game.
    pub forfeit: Option<(PlayerName, EngineError)>,
    pub thoughts: ByColor<Option<EngineThought>>,
    /// A query for an external engine that the user has not added has no job.
    query: Option<EngineQuery>,
    job: Option<Job<EngineAnswer, EngineThought>>,
    /// The engines below, with their search state, are reused for all the moves of this game.
    game_id: Option<GameId>,
    builtin: Arc<Mutex<Engine>>,
    /// With its name, since a swap gives its colour to the other player.
    external: ByColor<Option<(PlayerName, Arc<Mutex<ExternalEngine>>)>>,
    programs: BTreeMap<PlayerName, EngineProgram>,
    pub(super) log: EngineLog,
    move_budget: EngineMoveBudget,
    options: EngineRunnerOptions,
    rng: Rng,
    outbox: Outbox<EngineRunnerMessage>,
}

impl EngineRunner {
    pub fn new(
        home: AppDirs,
        options: EngineRunnerOptions,
        outbox: Outbox<EngineRunnerMessage>,
    ) -> Self {
        let mut rng = options.seed.map_or_else(Rng::new, Rng::with_seed);
        Self {
            log: EngineLog::rotating(home.engine_log_path(), MAX_LOG_BYTES),
            thoughts: ByColor::default(),
            tablebase: TablebaseLoader::new(home, outbox.map(EngineRunnerMessage::Tablebase)),
            forfeit: None,
            query: None,
            job: None,
            game_id: None,
            builtin: Arc::new(Engine::new(rng.u64(..)).into()),
            external: ByColor::default(),
            programs: BTreeMap::new(),
            move_budget: EngineMoveBudget::default(),
            options,
            rng,
            outbox,
        }
    }

    /// Applies the engine settings, from the next query on.
    pub fn apply_settings(&mut self, settings: &Settings) {
        self.move_budget = settings.move_budget;
        if self.programs != settings.engines {
            self.programs = settings.engines.clone();
            self.reset();
        }
    }

    /// Cancels the running query and starts this one, unless they are the same.
    pub fn set_query(&mut self, query: Option<EngineQuery>, game: GameRef) {
        if self.game_id != game.metadata().id {
            self.game_id = game.metadata().id;
            self.reset();
        }
        let is_perfect = |color| game.seats()[color].skill() == Some(Skill::Unlimited);
        if game.is_over() {
            self.end_external_engines();
        } else {
            self.forfeit = None;
            if game.board.start().rule().is_watermelon() && Color::all().any(is_perfect) {
                self.tablebase.start_loading();
            }
        }
        if self.query != query {
            self.job = query
                .clone()
                .and_then(|query| self.spawn_query_job(query, game));
            self.query = query;
        }
    }

    /// Returns the event to pass to the game. An error comes from the tablebase cache.
    pub fn update(
        &mut self,
        message: EngineRunnerMessage,
        game: GameRef,
    ) -> Result<Option<Event>, FileError> {
        let answer = match message {
            EngineRunnerMessage::Answer(update) => {
                match self.job.as_mut().and_then(|job| job.receive(update)) {
                    Some(JobEvent::Done(answer)) => Some(answer),
                    Some(JobEvent::Progress(thought)) => {
                        self.thoughts[game.side_to_act()] = Some(thought);
                        None
                    }
                    None => None,
                }
            }
            EngineRunnerMessage::Tablebase(update) => {
                // A displayed hint came from a search, and can now be exact.
                let is_solved = self.tablebase.update(update)?;
                return Ok((is_solved && !game.hint_lines().is_empty()).then_some(Event::Hint));
            }
        };
        // The clock may have ended the game since.
        let Some(answer) = answer.filter(|_| self.query == game.engine_query()) else {
            return Ok(None);
        };
        (self.query, self.job) = (None, None);
        Ok(Some(answer.unwrap_or_else(|error| {
            let seat = &game.seats()[game.side_to_act()];
            self.forfeit = seat.engine_name().map(|name| (name.clone(), error));
            Event::Forfeit
        })))
    }

    /// The program that the game waits for, if the user has not added it.
    pub fn missing_engine_name(&self) -> Option<&PlayerName> {
        match &self.query.as_ref()?.kind {
            QueryKind::EngineMove(name, _) if self.job.is_none() => Some(name),
            _ => None,
        }
    }

    #[cfg(all(test, feature = "gui"))]
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// Why no answer will come before [`Self::reset`].
    pub fn error(&self) -> Option<&JobCrash> {
        self.job.as_ref()?.error()
    }

    /// Starts afresh at the next query, with new engines.
    pub fn reset(&mut self) {
        (self.query, self.job) = (None, None);
        self.thoughts = ByColor::default();
        self.builtin = Arc::new(Engine::new(self.rng.u64(..)).into());
        self.end_external_engines();
        if self.tablebase.error().is_some() {
            self.tablebase.unload();
            self.tablebase.start_loading();
        }
    }

    fn end_external_engines(&mut self) {
        for color in Color::all() {
            self.end_external_engine(color);
        }
    }

    fn end_external_engine(&mut self, color: Color) {
        if let Some(engine) = self.external[color].take() {
            // A program may take a moment to end.
            Job::<()>::spawn("end of an engine", Outbox::new(drop), |_| drop(engine));
        }
    }

    /// `None` if the user has not added it.
    fn external_engine(
        &mut self,
        name: &PlayerName,
        color: Color,
    ) -> Option<Arc<Mutex<ExternalEngine>>> {
        let program = self.programs.get(name)?.clone();
        if self.external[color].as_ref().is_none_or(|it| it.0 != *name) {
            self.end_external_engine(color);
            let log = self.log.sink(format!("{} {name}", color.code()));
            let engine = ExternalEngine::new(program, Some(log));
            self.external[color] = Some((name.clone(), Arc::new(engine.into())));
        }
        self.external[color]
            .as_ref()
            .map(|(_, engine)| engine.clone())
    }

    fn spawn_query_job(
        &mut self,
        mut query: EngineQuery,
        game: GameRef,
    ) -> Option<Job<EngineAnswer, EngineThought>> {
        // A file or old settings can seat it in Swap2, which it would forfeit.
        if let (QueryKind::EngineMove(name, _), Some(_)) = (&query.kind, &query.opening)
            && !self.programs.get(name)?.knows_swap2
        {
            query.kind = QueryKind::Move(Skill::Expert);
        }
        let mut limits = game.limits_for(&query, self.move_budget);
        let is_repeatable = self.options.seed.is_some() && game.metadata().clock.is_none();
        if is_repeatable && let Some(skill) = query.skill() {
            // Unlimited has no other bound, so it gets nodes in place of its time.
            let millis = limits.time.take().filter(|_| skill == Skill::Unlimited);
            limits.nodes = millis.map(|time| time.as_millis() as u64 * NODES_PER_MILLISECOND);
        }
        let external = match &query.kind {
            QueryKind::EngineMove(name, _) => Some(self.external_engine(name, game.side_to_act())?),
            _ => None,
        };
        let time = MoveTime {
            turn: Some(self.move_budget.time),
            clock: game
                .metadata()
                .clock_of(game.side_to_act())
                .zip(game.time_left(game.side_to_act())),
        };
        let (builtin, tablebase) = (self.builtin.clone(), self.tablebase.clone());
        let options = self.options;
        let is_watched = matches!(game.mode, Mode::Watch(_)) && query.opening.is_none();
        let think = move |job: &JobContext<EngineThought>| {
            let began = Instant::now();
            limits.stop = job.stop.clone();
            let progress = job.progress.clone();
            let show = move |thought| {
                if is_watched {
                    progress.send(thought);
                }
            };
            let answer = match (external, &query.kind) {
                (Some(engine), QueryKind::EngineMove(_, moves)) => {
                    let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
                    let on_message = |text| show(EngineThought::Message(text));
                    match &query.opening {
                        Some(opening) => engine
                            .choose_in_swap2(opening, time.turn.unwrap_or_default(), &job.stop)
                            .map(Event::EngineChose),
                        None => engine
                            .choose_move(&query.position, moves, time, &job.stop, &on_message)
                            .map(|mv| Event::Analyzed(SearchResult::from_move(mv))),
                    }
                }
                (_, kind) => {
                    use QueryKind::{Draw, Hint, Move};
                    let is_exact = matches!(kind, Hint | Draw | Move(Skill::Unlimited));
                    let mut engine = builtin.lock().unwrap_or_else(PoisonError::into_inner);
                    if is_exact
                        && query.position.rule().is_watermelon()
                        && let Some(tablebase) = tablebase.wait(job, options.waits_for_tablebase)
                    {
                        engine.set_tablebase(tablebase);
                    }
                    let show = Arc::new(move |search| show(EngineThought::Search(search)));
                    limits.on_depth = Some(show.clone());
                    let event = answer_query(&mut engine, &query, &limits);
                    if let Event::Analyzed(search) = &event {
                        show(search.clone());
                    }
                    Ok(event)
                }
            };
            if query.kind != QueryKind::Hint {
                let time = limits.time.unwrap_or(Duration::MAX);
                let min_time = options.min_move_time.min(time);
                job.sleep(min_time.saturating_sub(began.elapsed()));
            }
            answer
        };
        let outbox = self.outbox.map(EngineRunnerMessage::Answer);
        Some(Job::spawn("engine", outbox, think))
    }
}

fn answer_query(engine: &mut Engine, query: &EngineQuery, limits: &Limits) -> Event {
    let step = query.opening.as_ref().zip(query.skill());
    match step.and_then(|(opening, skill)| engine.choose_in_opening(opening, skill, limits)) {
        Some(choice) => Event::EngineChose(choice),
        None => Event::Analyzed(engine.search(&query.position, query.skill(), limits)),
    }
}
