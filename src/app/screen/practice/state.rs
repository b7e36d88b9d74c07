//! The exercise on the screen, and how it takes moves.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::board::{Aim, Aimed, Gesture, Miss, Motion};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::Key;
use crate::app::sound::Sound;
use crate::coach::{Exercise, Lesson, Ruling, Stage};
use crate::play::{Event, Game};
use crate::players::PuzzleAttempt;
use crate::record::Record;
use crate::rules::{Move, Rule};
use crate::session::{self, Job, JobUpdate, JudgeOptions, Outbox};
use crate::store::Switch;

/// A move that is not the known answer is thought about for so long at most.
const JUDGE_TIME: Duration = Duration::from_millis(2_400);
const LEAST_TIME: Duration = Duration::from_millis(450);

pub struct PracticeScreen {
    pub(super) source: Source,
    pub(super) exercise: Exercise,
    /// What the board shows.
    pub(super) game: Game,
    pub(super) judging: Option<Job<Ruling>>,
    pub(super) aim: Aim,
    pub(super) miss: Option<Miss>,
    pub(super) motion: Option<Motion>,
    outbox: Outbox<Message>,
}

pub enum Source {
    Lesson(Lesson),
    Puzzle(Box<PuzzleAttempt>),
    /// A move of a reviewed game, and the plies of the mistakes after it.
    Mistake {
        record: Box<Record>,
        ply: usize,
        later: Vec<usize>,
        on_try: Outbox<usize>,
    },
}

#[derive(Clone)]
pub enum Message {
    Board(Gesture),
    Key(Key),
    Judged(JobUpdate<Ruling>),
    JudgeAgain,
    RetryTablebase,
    Help,
    TakeBack,
    Next,
    Lesson(Lesson),
    Puzzles(Rule),
    HistoryChanged,
    Close,
}

impl Source {
    pub fn puzzle(rule: Rule, context: Context) -> Option<Self> {
        if let Some(loader) = context.engine.tablebase_for(rule) {
            loader.load();
        }
        let (history, rng) = (&context.session.history.contents, &mut fastrand::Rng::new());
        let attempt = PuzzleAttempt::next(history, context.first_player(), rule, rng)?;
        Some(Self::Puzzle(attempt.into()))
    }

    pub fn mistake(record: Box<Record>, plies: &[usize], on_try: Outbox<usize>) -> Option<Self> {
        let (&ply, later) = plies.split_first()?;
        on_try.send(ply);
        Some(Self::Mistake {
            record,
            ply,
            later: later.into(),
            on_try,
        })
    }
}

impl PracticeScreen {
    pub fn new(source: Source, outbox: Outbox<Message>) -> Self {
        let exercise = match &source {
            Source::Lesson(lesson) => lesson.exercise(),
            Source::Puzzle(attempt) => attempt.puzzle.exercise(),
            Source::Mistake { record, ply, .. } => {
                Exercise::of_a_mistake(record, *ply, &record.review[*ply])
            }
        };
        let game = Game::new(&exercise.shown());
        Self {
            source,
            exercise,
            game,
            judging: None,
            aim: Aim::default(),
            miss: None,
            motion: None,
            outbox,
        }
    }

    pub fn rule(&self) -> Rule {
        self.exercise.start().rule()
    }

    pub(super) fn handle(&mut self, message: Message, context: Context) -> Vec<Action> {
        let (game, mut sound) = (self.game.as_ref(), None);
        let is_aiming = self.aim.held.is_some() || self.aim.is_using_keys();
        match (message, self.exercise.stage()) {
            (Message::Close, _) => return vec![Action::Close],
            (Message::Key(Key::Escape), _) if !is_aiming => return vec![Action::Close],
            (Message::RetryTablebase, _) => return vec![Action::Retry],
            (Message::Next, _) | (Message::Key(Key::Enter), Stage::Solved) => {
                return self.go_on(context);
            }
            (Message::Lesson(lesson), _) => return self.switch_to(Some(Source::Lesson(lesson))),
            (Message::Puzzles(rule), _) => return self.switch_to(Source::puzzle(rule, context)),
            (Message::HistoryChanged, _) => {
                if let Source::Puzzle(attempt) = &mut self.source {
                    attempt.update_rating(&context.session.history.contents);
                }
            }
            (
                Message::TakeBack | Message::Key(Key::Enter) | Message::Board(_),
                Stage::Wrong(..),
            ) => self.exercise.retry(),
            (Message::Help, Stage::Asking | Stage::Wrong(..)) => {
                self.exercise.retry();
                self.exercise.help();
            }
            (Message::Judged(update), _) => {
                if let Some(ruling) = self.judging.as_mut().and_then(|job| job.result(update)) {
                    self.exercise.hear(ruling);
                    sound = match self.exercise.stage() {
                        Stage::Solved => Some(Sound::Won),
                        Stage::Wrong(..) => Some(Sound::Refusal),
                        _ => None,
                    };
                }
            }
            (Message::JudgeAgain, &Stage::Judging(mv)) => {
                self.exercise.retry();
                self.judge(mv, context);
            }
            (Message::Key(key), Stage::Asking) => {
                let aimed = self.aim.press(key, game);
                self.attempt(aimed, context);
            }
            (Message::Board(Gesture::Click(spot)), Stage::Asking) => {
                let aimed =
                    self.aim
                        .click(spot, game, context.settings.is_on(Switch::ConfirmMoves));
                self.attempt(aimed, context);
            }
            (Message::Board(Gesture::Drag(mv)), Stage::Asking) => {
                self.attempt(Ok(Some(mv)), context)
            }
            _ => {}
        }
        let moved = self.update_board();
        let mut actions = Vec::from_iter(sound.or(moved).map(Action::Sound));
        if let Source::Puzzle(attempt) = &mut self.source
            && let Some(result) = attempt.take_result(&self.exercise)
        {
            // Or the rating would stay behind with the usual name of another language.
            let player = attempt.player.clone();
            let keep_name = Action::change_settings(move |settings| {
                settings.choices.names[0].get_or_insert(player.clone());
            });
            actions.extend([keep_name, Action::EditHistory(result)]);
        }
        actions
    }

    fn go_on(&mut self, context: Context) -> Vec<Action> {
        self.switch_to(match &self.source {
            Source::Lesson(lesson) => match lesson.step(1) {
                Some(next) => Some(Source::Lesson(next)),
                None => return vec![Action::Close, Action::Command(Command::New)],
            },
            Source::Puzzle(_) => Source::puzzle(self.rule(), context),
            Source::Mistake {
                record,
                later,
                on_try,
                ..
            } => Source::mistake(record.clone(), later, on_try.clone()),
        })
    }

    fn switch_to(&mut self, source: Option<Source>) -> Vec<Action> {
        let Some(source) = source else {
            return vec![Action::Close];
        };
        *self = Self::new(source, self.outbox.clone());
        Vec::new()
    }

    fn attempt(&mut self, aimed: Aimed, context: Context) {
        self.miss = aimed.clone().err();
        if let Ok(Some(mv)) = aimed {
            match self.game.clone().as_mut().handle(Event::Move(mv)) {
                Ok(_) => self.judge(mv, context),
                Err(refusal) => self.miss = Some(Miss::Refused(refusal)),
            }
        }
    }

    fn judge(&mut self, mv: Move, context: Context) {
        // A lesson is too simple to be worth the wait for a tablebase.
        let is_a_lesson = matches!(self.source, Source::Lesson(_));
        let tablebase = context
            .engine
            .tablebase_for(self.rule())
            .filter(|_| !is_a_lesson);
        let options = JudgeOptions {
            time: JUDGE_TIME,
            least_time: LEAST_TIME,
            tablebase,
        };
        let outbox = self.outbox.map(Message::Judged);
        self.judging = self
            .exercise
            .attempt(mv)
            .map(|ask| session::judge(options, outbox, ask));
        self.aim = Aim::default();
    }

    /// Returns the sound of a move that has appeared on it.
    fn update_board(&mut self) -> Option<Sound> {
        let before = self.game.board.plies();
        self.game = Game::new(&self.exercise.shown());
        let played = self
            .game
            .board
            .last()
            .filter(|_| self.game.board.plies() > before);
        if self.game.board.plies() != before {
            self.motion = played.map(|played| Motion::begin(played, false));
        }
        played.map(Sound::of_move)
    }
}
