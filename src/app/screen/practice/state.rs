//! The practice screen's state, and its handling of moves.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::board::{BoardGesture, MoveAnimation, MoveInput, MoveInputError, MoveInputResult};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::sound::Sound;
use crate::app::widgets::KeyPress;
use crate::coach::ExerciseState::{AwaitingMove, Checking, Solved, Wrong};
use crate::coach::{Exercise, Lesson, MoveVerdict};
use crate::play::{Event, Game};
use crate::players::ActivePuzzleAttempt;
use crate::record::Record;
use crate::rules::{Move, Rule};
use crate::session::{self, AnnotatorJobOptions, Job, JobMessage, Outbox};
use crate::store::Switch;

/// The longest search of a move that is not the known answer.
const JUDGE_TIME: Duration = Duration::from_millis(2_400);
const MIN_JUDGE_TIME: Duration = Duration::from_millis(450);

pub struct PracticeScreen {
    pub(super) source: ExerciseSource,
    pub(super) exercise: Exercise,
    /// What the board shows.
    pub(super) game: Game,
    pub(super) judge_job: Option<Job<MoveVerdict>>,
    pub(super) input: MoveInput,
    pub(super) input_error: Option<MoveInputError>,
    pub(super) animation: Option<MoveAnimation>,
    outbox: Outbox<Message>,
}

pub enum ExerciseSource {
    Lesson(Lesson),
    Puzzle(Box<ActivePuzzleAttempt>),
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
    Board(BoardGesture),
    Key(KeyPress),
    Judged(JobMessage<MoveVerdict>),
    RetryJudging,
    RetryTablebase,
    Hint,
    TakeBack,
    Next,
    Lesson(Lesson),
    Puzzles(Rule),
    HistoryChanged,
    Close,
}

impl ExerciseSource {
    pub fn next_puzzle(rule: Rule, context: AppContext) -> Option<Self> {
        if let Some(loader) = context.engine.tablebase_loader_for(rule) {
            loader.start_loading();
        }
        let (history, rng) = (&context.session.history.contents, &mut fastrand::Rng::new());
        let attempt =
            ActivePuzzleAttempt::for_next_puzzle(history, context.current_player(), rule, rng)?;
        Some(Self::Puzzle(attempt.into()))
    }

    pub fn first_mistake(
        record: Box<Record>,
        plies: &[usize],
        on_try: Outbox<usize>,
    ) -> Option<Self> {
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
    pub fn new(source: ExerciseSource, outbox: Outbox<Message>) -> Self {
        let exercise = match &source {
            ExerciseSource::Lesson(lesson) => lesson.exercise(),
            ExerciseSource::Puzzle(attempt) => attempt.puzzle.exercise(),
            ExerciseSource::Mistake { record, ply, .. } => {
                Exercise::from_mistake(record, *ply, &record.review[*ply])
            }
        };
        let game = Game::new(&exercise.record_to_show());
        Self {
            source,
            exercise,
            game,
            judge_job: None,
            input: MoveInput::default(),
            input_error: None,
            animation: None,
            outbox,
        }
    }

    pub fn rule(&self) -> Rule {
        self.exercise.start_position().rule()
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (game, mut sound) = (self.game.as_ref(), None);
        let is_entering_move = self.input.selected.is_some() || self.input.is_using_keys();
        match (message, self.exercise.state()) {
            (Message::Close, _) => return vec![Action::Close],
            (Message::Key(KeyPress::Escape), _) if !is_entering_move => return vec![Action::Close],
            (Message::RetryTablebase, _) => return vec![Action::RetryFailedJobs],
            (Message::Next, _) | (Message::Key(KeyPress::Enter), Solved) => {
                return self.next_exercise(context);
            }
            (Message::Lesson(lesson), _) => {
                return self.switch_exercise(Some(ExerciseSource::Lesson(lesson)));
            }
            (Message::Puzzles(rule), _) => {
                return self.switch_exercise(ExerciseSource::next_puzzle(rule, context));
            }
            (Message::HistoryChanged, state) => {
                let history = &context.session.history.contents;
                let is_untouched = *state == AwaitingMove
                    && self.exercise.position() == *self.exercise.start_position();
                if let ExerciseSource::Puzzle(attempt) = &mut self.source {
                    if is_untouched && attempt.was_chosen_from_stale_history(history) {
                        return self
                            .switch_exercise(ExerciseSource::next_puzzle(self.rule(), context));
                    }
                    attempt.reload_rating(history);
                }
            }
            (Message::TakeBack | Message::Key(KeyPress::Enter) | Message::Board(_), Wrong(..)) => {
                self.exercise.take_back_attempt()
            }
            (Message::Hint, AwaitingMove | Wrong(..)) => {
                self.exercise.take_back_attempt();
                self.exercise.reveal_next_hint();
            }
            (Message::Judged(update), _) => {
                if let Some(verdict) = self
                    .judge_job
                    .as_mut()
                    .and_then(|job| job.receive_result(update))
                {
                    self.exercise.apply_verdict(verdict);
                    sound = match self.exercise.state() {
                        Solved => Some(Sound::Won),
                        Wrong(..) => Some(Sound::Refusal),
                        _ => None,
                    };
                }
            }
            (Message::RetryJudging, &Checking(mv)) => {
                self.exercise.take_back_attempt();
                self.start_judging(mv, context);
            }
            (Message::Key(key), AwaitingMove) => {
                let input = self.input.press_key(key, game);
                self.try_move(input, context);
            }
            (Message::Board(BoardGesture::Click(spot)), AwaitingMove) => {
                let must_confirm = context.settings.is_on(Switch::ConfirmMoves);
                let input = self.input.click(spot, game, must_confirm);
                self.try_move(input, context);
            }
            (Message::Board(BoardGesture::Drag(mv)), AwaitingMove) => {
                self.try_move(Ok(Some(mv)), context)
            }
            _ => {}
        }
        let moved = self.update_board();
        let mut actions = Vec::from_iter(sound.or(moved).map(Action::Sound));
        if let ExerciseSource::Puzzle(attempt) = &mut self.source
            && let Some(result) = attempt.take_result(&self.exercise)
        {
            // Store the name: the default one changes with the language, which would lose the rating.
            let player = attempt.player.clone();
            let keep_name = Action::change_settings(move |settings| {
                settings.new_game.names[0].get_or_insert(player.clone());
            });
            actions.extend([keep_name, Action::EditHistory(result)]);
        }
        actions
    }

    fn next_exercise(&mut self, context: AppContext) -> Vec<Action> {
        self.switch_exercise(match &self.source {
            ExerciseSource::Lesson(lesson) => match lesson.offset_by(1) {
                Some(next) => Some(ExerciseSource::Lesson(next)),
                None => return vec![Action::Close, Action::Command(Command::NewGame)],
            },
            ExerciseSource::Puzzle(_) => ExerciseSource::next_puzzle(self.rule(), context),
            ExerciseSource::Mistake {
                record,
                later,
                on_try,
                ..
            } => ExerciseSource::first_mistake(record.clone(), later, on_try.clone()),
        })
    }

    fn switch_exercise(&mut self, source: Option<ExerciseSource>) -> Vec<Action> {
        let Some(source) = source else {
            return vec![Action::Close];
        };
        *self = Self::new(source, self.outbox.clone());
        Vec::new()
    }

    fn try_move(&mut self, input: MoveInputResult, context: AppContext) {
        self.input_error = input.clone().err();
        if let Ok(Some(mv)) = input {
            match self.game.clone().as_mut().handle(Event::Move(mv)) {
                Ok(_) => self.start_judging(mv, context),
                Err(refusal) => self.input_error = Some(MoveInputError::Refused(refusal)),
            }
        }
    }

    fn start_judging(&mut self, mv: Move, context: AppContext) {
        // A lesson is too simple to be worth the wait for a tablebase.
        let is_lesson = matches!(self.source, ExerciseSource::Lesson(_));
        let tablebase = context.engine.tablebase_loader_for(self.rule());
        let options = AnnotatorJobOptions {
            time: JUDGE_TIME,
            min_time: MIN_JUDGE_TIME,
            tablebase: tablebase.filter(|_| !is_lesson),
        };
        let outbox = self.outbox.map(Message::Judged);
        let question = self.exercise.begin_attempt(mv);
        self.judge_job = question.map(|ask| session::spawn_annotator_job(options, outbox, ask));
        self.input = MoveInput::default();
    }

    /// Returns the sound of the move that has appeared on the board, if any.
    fn update_board(&mut self) -> Option<Sound> {
        let before = self.game.board.plies();
        self.game = Game::new(&self.exercise.record_to_show());
        let board = &self.game.board;
        let played = board.last_move().filter(|_| board.plies() > before);
        if board.plies() != before {
            self.animation = played.map(|played| MoveAnimation::start(played, false));
        }
        played.map(Sound::of_move)
    }
}
