//! Exercises, in which the player must find a move: puzzles, lessons and retried mistakes.

use super::annotator::is_practically_won;
use super::{Annotator, HintKind, MistakeExplanation, position_after};
use crate::record::{Annotation, Grade, Record, Score, ScoredLine};
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExerciseGoal {
    /// Play any winning moves until the game ends.
    Win,
    /// Play one of these moves, and then go on to win.
    WinStartingWith(Vec<Move>),
    /// Play one move that a review grades as good or best.
    DoBetter,
    /// Play one of these moves.
    Find(Vec<Move>),
}

impl ExerciseGoal {
    fn is_played_out(&self) -> bool {
        matches!(self, Self::Win | Self::WinStartingWith(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExerciseState {
    AwaitingMove,
    Checking(Move),
    /// A wrong move's variation, and an explanation if it is proved to lose.
    Wrong(ScoredLine, Option<MistakeExplanation>),
    Solved,
}

/// The levels of hint. Each reveals more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HintLevel {
    None,
    Kind,
    Point,
    Solution,
}

/// Whether an attempted move is right, with its variation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveVerdict {
    is_right: bool,
    line: ScoredLine,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    /// The game up to the current position.
    record: Record,
    /// The position in which the exercise began.
    start: Position,
    goal: ExerciseGoal,
    /// A right answer in the current position, if one is known.
    answer: Option<ScoredLine>,
    state: ExerciseState,
    hint_level: HintLevel,
    /// Whether the player has made no wrong move and taken no hint.
    is_flawless: bool,
}

impl Exercise {
    /// An exercise in the record's final position, in which `answer` is one right answer, or
    /// has no moves if none is known.
    pub fn new(record: Record, goal: ExerciseGoal, answer: ScoredLine) -> Self {
        Self {
            start: record.end(),
            record,
            goal,
            answer: Some(answer).filter(|line| !line.moves.is_empty()),
            state: ExerciseState::AwaitingMove,
            hint_level: HintLevel::None,
            is_flawless: true,
        }
    }

    pub(super) fn from_solution(start: &Position, goal: ExerciseGoal, moves: Vec<Move>) -> Self {
        let score = match goal.is_played_out() || wins_at_once(start, moves[0]) {
            true => Score::Win(moves.len() as u16),
            false => Score::Chance(0.5),
        };
        Self::new(
            Record::new(start.clone()),
            goal,
            ScoredLine { moves, score },
        )
    }

    /// An exercise to improve on the move at `ply` of a reviewed game.
    pub fn from_mistake(game: &Record, ply: usize, annotation: &Annotation) -> Self {
        let mut record = Record::new(game.start.clone());
        record.moves = game.moves[..ply].into();
        Self::new(record, ExerciseGoal::DoBetter, annotation.best.clone())
    }

    pub fn state(&self) -> &ExerciseState {
        &self.state
    }

    pub fn start_position(&self) -> &Position {
        &self.start
    }

    /// Whether some right moves have been made already.
    pub fn has_progress(&self) -> bool {
        self.position() != self.start
    }

    pub fn is_flawless(&self) -> bool {
        self.is_flawless
    }

    /// The current position, without any wrong or unchecked move.
    pub fn position(&self) -> Position {
        self.record.end()
    }

    /// The game to display, including a move that is being checked or was wrong.
    pub fn record_to_show(&self) -> Record {
        match &self.state {
            ExerciseState::Checking(mv) => record_with_moves(&self.record, &[*mv]),
            ExerciseState::Wrong(line, _) => record_with_moves(&self.record, &line.moves[..1]),
            ExerciseState::AwaitingMove | ExerciseState::Solved => self.record.clone(),
        }
    }

    /// The known answer, if the player has asked for hints up to `level`.
    pub fn revealed_answer(&self, level: HintLevel) -> Option<&ScoredLine> {
        let is_revealed = self.hint_level >= level && self.state == ExerciseState::AwaitingMove;
        self.answer.as_ref().filter(|_| is_revealed)
    }

    pub fn hint_kind(&self) -> Option<HintKind> {
        let answer = self.revealed_answer(HintLevel::Kind)?;
        Some(HintKind::classify(&self.position(), answer))
    }

    pub fn next_hint_level(&self) -> Option<HintLevel> {
        self.revealed_answer(HintLevel::None)?;
        match self.hint_level {
            HintLevel::None => Some(HintLevel::Kind),
            HintLevel::Kind => Some(HintLevel::Point),
            HintLevel::Point if self.goal.is_played_out() => Some(HintLevel::Solution),
            HintLevel::Point | HintLevel::Solution => None,
        }
    }

    pub fn reveal_next_hint(&mut self) {
        if let Some(level) = self.next_hint_level() {
            (self.hint_level, self.is_flawless) = (level, false);
        }
    }

    /// Starts checking a move, or returns `None` if it cannot be played now. The returned closure
    /// computes the verdict, which may be slow.
    pub fn begin_attempt(
        &mut self,
        mv: Move,
    ) -> Option<impl FnOnce(&mut Annotator) -> MoveVerdict + Send + use<>> {
        let (position, goal, answer) = (self.position(), self.goal.clone(), self.answer.clone());
        if self.state != ExerciseState::AwaitingMove || position.clone().play(mv).is_err() {
            return None;
        }
        self.state = ExerciseState::Checking(mv);
        Some(move |annotator: &mut Annotator| check_answer(mv, &position, &goal, answer, annotator))
    }

    pub fn apply_verdict(&mut self, MoveVerdict { is_right, line }: MoveVerdict) {
        if !is_right {
            let explanation = MistakeExplanation::for_losing_line(&self.position(), &line);
            (self.state, self.is_flawless) = (ExerciseState::Wrong(line, explanation), false);
            return;
        }
        // A win goes on with the defender's reply. Any other goal needs one move.
        let mut plies = 1;
        if self.goal.is_played_out() {
            (self.goal, plies) = (ExerciseGoal::Win, line.moves.len().min(2));
        }
        self.record = record_with_moves(&self.record, &line.moves[..plies]);
        self.state = match plies == 1 || self.record.outcome.is_some() {
            true => ExerciseState::Solved,
            false => ExerciseState::AwaitingMove,
        };
        let (moves, mut score) = (line.moves[plies..].to_vec(), line.score);
        if let Score::Win(plies) = &mut score {
            *plies = plies.saturating_sub(2);
        }
        self.answer = (!moves.is_empty()).then_some(ScoredLine { moves, score });
        if self.hint_level != HintLevel::Solution {
            self.hint_level = HintLevel::None;
        }
    }

    /// Takes a wrong move back.
    pub fn take_back_attempt(&mut self) {
        if let ExerciseState::Wrong(..) | ExerciseState::Checking(_) = self.state {
            self.state = ExerciseState::AwaitingMove;
        }
    }
}

fn check_answer(
    mv: Move,
    position: &Position,
    goal: &ExerciseGoal,
    answer: Option<ScoredLine>,
    annotator: &mut Annotator,
) -> MoveVerdict {
    // A stored win must be proved, and neither truncated nor drawn by repetition.
    let meets_goal = |line: &ScoredLine| {
        let mut next = position.clone();
        let is_legal = line.moves.iter().take(2).all(|&mv| next.play(mv).is_ok());
        let wins = match next.outcome() {
            Some(end) => end.winner().is_some(),
            None => line.moves.len() > 1,
        };
        !goal.is_played_out() || is_legal && wins && matches!(line.score, Score::Win(_))
    };
    let known = answer.filter(|line| line.moves[0] == mv && meets_goal(line));
    let (is_right, line) = match (known, goal) {
        (Some(line), _) => (true, line),
        (None, ExerciseGoal::DoBetter) => {
            let annotation = annotator.annotate(position, mv);
            (annotation.grade <= Grade::Good, annotation.played)
        }
        (None, ExerciseGoal::Find(all) | ExerciseGoal::WinStartingWith(all)) => {
            (all.contains(&mv), annotator.score_move(position, mv))
        }
        (None, ExerciseGoal::Win) => {
            let line = annotator.score_move(position, mv);
            (is_practically_won(line.score), line)
        }
    };
    MoveVerdict { is_right, line }
}

pub(super) fn wins_at_once(position: &Position, mv: Move) -> bool {
    let end = position_after(position, mv).outcome();
    end.is_some_and(|end| end.winner() == Some(position.to_move()))
}

fn record_with_moves(record: &Record, moves: &[Move]) -> Record {
    let mut record = record.clone();
    record.append_moves(moves).expect("they have been checked");
    record
}
