//! Exercises, in which the player must find a move: puzzles, lessons and retried mistakes.

use super::judge::is_won;
use super::{Explanation, Judge, Tip};
use crate::record::{Grade, Line, Record, Remark, Score};
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Goal {
    /// Play any winning moves until the game ends.
    Win,
    /// Play one move that a review grades as good or best.
    DoBetter,
    /// Play one of these moves.
    Find(Vec<Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Asking,
    Judging(Move),
    /// A wrong move's variation, and an explanation if it is proved to lose.
    Wrong(Line, Option<Explanation>),
    Solved,
}

/// The levels of hint. Each reveals more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Help {
    None,
    Kind,
    Point,
    Solution,
}

/// Whether an attempted move is right, with its variation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ruling {
    Right(Line),
    Wrong(Line),
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    /// The game up to the current position.
    record: Record,
    /// The position in which the exercise began.
    start: Position,
    goal: Goal,
    /// A right answer in the current position, if one is known.
    answer: Option<Line>,
    state: Stage,
    hint_level: Help,
    /// Whether the player has made no wrong move and taken no hint.
    is_flawless: bool,
}

impl Exercise {
    /// An exercise in the record's final position, in which `answer` is one right answer.
    pub fn new(record: Record, goal: Goal, answer: Line) -> Self {
        Self {
            start: record.end(),
            record,
            goal,
            answer: Some(answer),
            state: Stage::Asking,
            hint_level: Help::None,
            is_flawless: true,
        }
    }

    /// An exercise to improve on the move at `ply` of a reviewed game.
    pub fn of_a_mistake(game: &Record, ply: usize, annotation: &Remark) -> Self {
        let mut record = Record::new(game.start.clone());
        record.turns = game.turns[..ply].into();
        Self::new(record, Goal::DoBetter, annotation.best.clone())
    }

    pub fn stage(&self) -> &Stage {
        &self.state
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Whether some right moves have been made already.
    pub fn is_under_way(&self) -> bool {
        self.position() != self.start
    }

    pub fn is_clean(&self) -> bool {
        self.is_flawless
    }

    /// The current position, without any wrong or unchecked move.
    pub fn position(&self) -> Position {
        self.record.end()
    }

    /// The game to display, including a move that is being checked or was wrong.
    pub fn shown(&self) -> Record {
        match &self.state {
            Stage::Judging(mv) => with_moves(&self.record, &[*mv]),
            Stage::Wrong(line, _) => with_moves(&self.record, &line.moves[..1]),
            Stage::Asking | Stage::Solved => self.record.clone(),
        }
    }

    /// The known answer, if the player has asked for hints up to `level`.
    pub fn given(&self, level: Help) -> Option<&Line> {
        self.answer
            .as_ref()
            .filter(|_| self.hint_level >= level && self.state == Stage::Asking)
    }

    pub fn tip(&self) -> Option<Tip> {
        Some(Tip::of(&self.position(), self.given(Help::Kind)?))
    }

    pub fn next_help(&self) -> Option<Help> {
        self.given(Help::None)?;
        match self.hint_level {
            Help::None => Some(Help::Kind),
            Help::Kind => Some(Help::Point),
            Help::Point if self.goal == Goal::Win => Some(Help::Solution),
            Help::Point | Help::Solution => None,
        }
    }

    pub fn help(&mut self) {
        if let Some(level) = self.next_help() {
            (self.hint_level, self.is_flawless) = (level, false);
        }
    }

    /// Starts checking a move, or returns `None` if it cannot be played now. The returned closure
    /// computes the verdict, which may be slow.
    pub fn attempt(
        &mut self,
        mv: Move,
    ) -> Option<impl FnOnce(&mut Judge) -> Ruling + Send + use<>> {
        let (position, goal, answer) = (self.position(), self.goal.clone(), self.answer.clone());
        if self.state != Stage::Asking || position.clone().play(mv).is_err() {
            return None;
        }
        self.state = Stage::Judging(mv);
        Some(move |annotator: &mut Judge| check_answer(mv, &position, &goal, answer, annotator))
    }

    pub fn hear(&mut self, verdict: Ruling) {
        match verdict {
            Ruling::Wrong(line) => {
                let explanation = Explanation::of_a_loss(&self.position(), &line);
                (self.state, self.is_flawless) = (Stage::Wrong(line, explanation), false);
            }
            Ruling::Right(Line { moves, score }) => {
                // A win goes on with the defender's reply. Any other goal needs one move.
                let plies = match self.goal {
                    Goal::Win => moves.len().min(2),
                    Goal::DoBetter | Goal::Find(_) => 1,
                };
                let (played, rest) = moves.split_at(plies);
                self.record = with_moves(&self.record, played);
                self.state = match plies == 1 || self.record.outcome.is_some() {
                    true => Stage::Solved,
                    false => Stage::Asking,
                };
                let score = match score {
                    Score::Win(plies) => Score::Win(plies.saturating_sub(2)),
                    other => other,
                };
                let moves = rest.to_vec();
                self.answer = (!moves.is_empty()).then_some(Line { moves, score });
                if self.hint_level != Help::Solution {
                    self.hint_level = Help::None;
                }
            }
        }
    }

    /// Takes a wrong move back.
    pub fn retry(&mut self) {
        if let Stage::Wrong(..) | Stage::Judging(_) = self.state {
            self.state = Stage::Asking;
        }
    }
}

fn check_answer(
    mv: Move,
    position: &Position,
    goal: &Goal,
    answer: Option<Line>,
    annotator: &mut Judge,
) -> Ruling {
    // To meet `Goal::Win`, the stored answer must be proved, and neither truncated nor drawn by
    // repetition.
    let meets_goal = |line: &Line| {
        let mut next = position.clone();
        let is_legal = line.moves.iter().take(2).all(|&mv| next.play(mv).is_ok());
        let wins = match next.outcome() {
            Some(end) => end.winner().is_some(),
            None => line.moves.len() > 1,
        };
        *goal != Goal::Win || is_legal && wins && matches!(line.score, Score::Win(_))
    };
    if let Some(line) = answer.filter(|line| line.moves[0] == mv && meets_goal(line)) {
        return Ruling::Right(line);
    }
    let (line, is_right) = match goal {
        Goal::DoBetter => {
            let annotation = annotator.remark(position, mv);
            (annotation.played, annotation.grade <= Grade::Good)
        }
        Goal::Find(right) => (annotator.weigh(position, mv), right.contains(&mv)),
        Goal::Win => {
            let line = annotator.weigh(position, mv);
            let wins = is_won(line.score);
            (line, wins)
        }
    };
    if is_right {
        Ruling::Right(line)
    } else {
        Ruling::Wrong(line)
    }
}

fn with_moves(record: &Record, moves: &[Move]) -> Record {
    let mut record = record.clone();
    record.extend(moves).expect("the moves have been checked");
    record
}
