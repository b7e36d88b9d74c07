//! The practice screen's state, and its handling of moves.

use std::time::Duration;

use super::source::{ExerciseSource, PathPlace};
use crate::app::action::{Action, ScreenRequest, StudyTab};
use crate::app::board::{
    BoardGesture, LineStepper, MoveAnimation, MoveInput, MoveInputError, MoveInputResult,
};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::sound::Sound;
use crate::app::widgets::{ArrowKey, KeyPress};
use crate::coach::ExerciseState::{AwaitingMove, Checking, Solved, Wrong};
use crate::coach::{Exercise, HintLevel, LessonGoal, MistakeExplanation, MoveVerdict, PuzzleTheme};
use crate::play::{Event, Game};
use crate::players::{HistoryEdit, PuzzleChoice};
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
    /// The refutation of a wrong move, or the solution once it is asked for.
    pub(super) line: Option<LineStepper>,
    pub(super) input: MoveInput,
    pub(super) input_error: Option<MoveInputError>,
    pub(super) animation: Option<MoveAnimation>,
    outbox: Outbox<Message>,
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
    StepLine(usize),
    Next,
    Study,
    Puzzles(Rule, Option<PuzzleTheme>),
    /// The history or the current player may have changed.
    Refresh,
    ShowLessons,
    Command(Command),
    Close,
}

impl PracticeScreen {
    pub fn new(source: ExerciseSource, outbox: Outbox<Message>) -> Self {
        let exercise = source.exercise();
        let game = Game::new(&exercise.record_to_show());
        Self {
            source,
            exercise,
            game,
            judge_job: None,
            line: None,
            input: MoveInput::default(),
            input_error: None,
            animation: None,
            outbox,
        }
    }

    pub fn rule(&self) -> Rule {
        self.exercise.start_position().rule()
    }

    pub(super) fn lesson_goal(&self) -> Option<LessonGoal> {
        match self.source {
            ExerciseSource::Lesson(task, _) => Some(task.goal),
            _ => None,
        }
    }

    /// How the wrong move loses, unless the lesson is not about winning and losing.
    pub(super) fn refutation(&self) -> Option<&MistakeExplanation> {
        match (self.exercise.state(), self.lesson_goal()) {
            (_, Some(LessonGoal::Foul | LessonGoal::NearCentre(_) | LessonGoal::Opening(_))) => {
                None
            }
            (Wrong(_, explanation), _) => explanation.as_ref(),
            _ => None,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let is_entering_move = self.input.selected.is_some() || self.input.is_using_keys();
        match (message, self.exercise.state()) {
            (Message::Close, _) => vec![Action::Close],
            (Message::Key(KeyPress::Escape), _) if !is_entering_move => vec![Action::Close],
            (Message::Command(command), _) => vec![Action::Command(command)],
            (Message::ShowLessons, _) => self.show_lessons(),
            (Message::RetryTablebase, _) => vec![Action::RetryFailedJobs],
            (Message::Next, state) | (Message::Key(KeyPress::Enter), state @ Solved) => {
                self.switch_exercise(self.source.next(*state == Solved, context))
            }
            (Message::Study, _) => {
                vec![Action::open_study(
                    self.exercise.record_to_show(),
                    StudyTab::Analysis,
                )]
            }
            (Message::Puzzles(rule, theme), _) => {
                let choice = PuzzleChoice::Rated(rule, theme);
                self.switch_exercise(ExerciseSource::puzzle(choice, None, context))
            }
            (Message::Refresh, _) => self.refresh(context),
            (Message::StepLine(count), _) => self.step_line(|_| count),
            (Message::Key(KeyPress::Arrow(ArrowKey::Right)), Wrong(..)) => {
                self.step_line(|shown| shown + 1)
            }
            (Message::Key(KeyPress::Arrow(ArrowKey::Left)), Wrong(..)) => {
                self.step_line(|shown| shown.saturating_sub(1))
            }
            // Ahead in the solution, the board is not the one that a move would be played on.
            (Message::Board(_), AwaitingMove) if self.is_ahead_in_line() => self.step_line(|_| 0),
            (message, _) => self.advance_exercise(message, context),
        }
    }

    fn advance_exercise(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (game, before) = (self.game.as_ref(), self.exercise.state().clone());
        match (message, &before) {
            (Message::TakeBack | Message::Key(KeyPress::Enter) | Message::Board(_), Wrong(..)) => {
                self.exercise.take_back_attempt()
            }
            (Message::Hint, AwaitingMove | Wrong(..)) => {
                self.exercise.take_back_attempt();
                self.exercise.reveal_next_hint();
            }
            (Message::Judged(update), _) => {
                let job = self.judge_job.as_mut();
                if let Some(verdict) = job.and_then(|job| job.receive_result(update)) {
                    self.exercise.apply_verdict(verdict);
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
            _ => return Vec::new(),
        }
        let moved = self.update_board();
        let (sound, finished_step) = match (&before, self.exercise.state()) {
            (Checking(_), Solved) => (Some(Sound::Won), self.source.finished_step_code()),
            (Checking(_), Wrong(..)) => (Some(Sound::Refusal), None),
            _ => (moved, None),
        };
        let result = match &mut self.source {
            ExerciseSource::Puzzle(attempt, _) => attempt.take_result(&self.exercise),
            _ => None,
        };
        let player = context.current_player();
        let finished = finished_step.map(|step| HistoryEdit::StepDone { player, step });
        let edits = result.into_iter().chain(finished).map(Action::EditHistory);
        sound.map(Action::Sound).into_iter().chain(edits).collect()
    }

    /// Another player gets a puzzle of their own, as does one whose history was not yet read.
    fn refresh(&mut self, context: AppContext) -> Vec<Action> {
        let history = context.session.history.contents.puzzle_history();
        let is_untouched = *self.exercise.state() == AwaitingMove && !self.exercise.has_progress();
        let ExerciseSource::Puzzle(attempt, place) = &mut self.source else {
            return Vec::new();
        };
        let place = if attempt.player != context.current_player() {
            place.map(|place| PathPlace { index: 0, ..place })
        } else if is_untouched && attempt.was_chosen_from_stale_history(history) {
            *place
        } else {
            attempt.reload_rating(history);
            return Vec::new();
        };
        let source = ExerciseSource::puzzle(attempt.choice.clone(), place, context);
        self.switch_exercise(source)
    }

    fn switch_exercise(&mut self, source: Option<ExerciseSource>) -> Vec<Action> {
        match source {
            Some(source) => *self = Self::new(source, self.outbox.clone()),
            None if self.source.place().is_some() => return self.show_lessons(),
            None => return vec![Action::Close],
        }
        Vec::new()
    }

    fn show_lessons(&self) -> Vec<Action> {
        let lessons = Action::OpenScreen(ScreenRequest::Lessons(self.rule()));
        vec![Action::Close, lessons]
    }

    fn is_ahead_in_line(&self) -> bool {
        let line = self.line.as_ref();
        line.is_some_and(|line| !line.shown_moves().is_empty())
    }

    fn step_line(&mut self, count: impl FnOnce(usize) -> usize) -> Vec<Action> {
        if let Some(line) = &mut self.line {
            line.show(count(line.shown_moves().len()));
        }
        Vec::new()
    }

    fn try_move(&mut self, input: MoveInputResult, context: AppContext) {
        self.input_error = input.clone().err();
        if let Ok(Some(mv)) = input {
            let event = match self.lesson_goal() {
                Some(LessonGoal::Foul) => Event::MoveEvenIfFoul(mv),
                _ => Event::Move(mv),
            };
            match self.game.clone().as_mut().handle(event) {
                Ok(_) => self.start_judging(mv, context),
                Err(refusal) => self.input_error = Some(MoveInputError::Refused(refusal)),
            }
        }
    }

    fn start_judging(&mut self, mv: Move, context: AppContext) {
        // A lesson is too simple to be worth the wait for a tablebase.
        let tablebase = context.engine.tablebase_loader_for(self.rule());
        let options = AnnotatorJobOptions {
            time: JUDGE_TIME,
            min_time: MIN_JUDGE_TIME,
            tablebase: tablebase.filter(|_| self.lesson_goal().is_none()),
        };
        let outbox = self.outbox.map(Message::Judged);
        let question = self.exercise.begin_attempt(mv);
        self.judge_job = question.map(|ask| session::spawn_annotator_job(options, outbox, ask));
        self.input = MoveInput::default();
    }

    /// Returns the sound of the move that has appeared on the board, if any.
    fn update_board(&mut self) -> Option<Sound> {
        let solution = self.exercise.revealed_answer(HintLevel::Solution);
        self.line = match solution {
            Some(line) => LineStepper::new(&self.exercise.position(), &line.moves),
            None => self.refutation().and_then(LineStepper::for_explanation),
        };
        if solution.is_some() {
            self.step_line(|_| 0);
        }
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
