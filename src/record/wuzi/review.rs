//! A review in a `.wuzi` file.

use serde::{Deserialize, Serialize};

use crate::record::{Annotation, Grade, MoveAim, Record, Score, ScoredLine};
use crate::rules::{Coded, Move, Position};

/// No variation is longer than a game on the largest board.
const MAX_PLIES: u16 = 1_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct AnnotationJson {
    grade: String,
    played: ScoredLineJson,
    /// Omitted if it equals `played`.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<ScoredLineJson>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    balance: bool,
}

#[derive(Serialize, Deserialize)]
struct ScoredLineJson {
    moves: String,
    #[serde(with = "ScoreJson")]
    score: Score,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score", rename_all = "lowercase")]
pub(crate) enum ScoreJson {
    Win(u16),
    Loss(u16),
    Draw,
    Chance(f64),
}

impl From<&Annotation> for AnnotationJson {
    fn from(annotation: &Annotation) -> Self {
        Self {
            grade: annotation.grade.code().into(),
            played: (&annotation.played).into(),
            best: (annotation.best != annotation.played).then(|| (&annotation.best).into()),
            balance: annotation.aim == MoveAim::Balance,
        }
    }
}

impl AnnotationJson {
    /// `None` unless it is about `mv`, and its lines are legal from `position`.
    pub fn to_annotation(&self, position: &Position, mv: Move) -> Option<Annotation> {
        let annotation = Annotation {
            grade: Grade::from_code(&self.grade)?,
            played: self.played.to_line(position)?,
            best: self
                .best
                .as_ref()
                .unwrap_or(&self.played)
                .to_line(position)?,
            aim: match self.balance {
                true => MoveAim::Balance,
                false => MoveAim::Win,
            },
        };
        (annotation.mv() == mv).then_some(annotation)
    }
}

impl From<&ScoredLine> for ScoredLineJson {
    fn from(line: &ScoredLine) -> Self {
        let words: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
        let (moves, score) = (words.join(" "), line.score);
        Self { moves, score }
    }
}

impl ScoredLineJson {
    fn to_line(&self, position: &Position) -> Option<ScoredLine> {
        let moves = position.rule().parse_moves(&self.moves).ok()?;
        position
            .clone()
            .play_all_lenient(moves.iter().copied())
            .ok()?;
        let score = match self.score {
            Score::Win(..MAX_PLIES) | Score::Loss(..MAX_PLIES) => self.score,
            Score::Draw | Score::Chance(0.0..=1.0) => self.score,
            _ => return None,
        };
        (!moves.is_empty()).then_some(ScoredLine { moves, score })
    }
}

/// `None` unless each annotation matches the record's move at the same index.
pub(super) fn to_annotations(json: &[AnnotationJson], record: &Record) -> Option<Vec<Annotation>> {
    let mut steps = record.positions_and_moves();
    let annotation = |json: &AnnotationJson| {
        let (position, mv) = steps.next()?;
        json.to_annotation(&position, mv)
    };
    json.iter().map(annotation).collect()
}
