//! A review in a `.wuzi` file.

use serde::{Deserialize, Serialize};

use crate::record::{Annotation, Grade, Record, Score, ScoredLine};
use crate::rules::{Coded, Position};

/// No variation is longer than a game on the largest board.
const MAX_PLIES: u16 = 1_000;

#[derive(Serialize, Deserialize)]
pub(super) struct AnnotationJson {
    grade: String,
    played: VariationJson,
    /// Omitted if it equals `played`.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<VariationJson>,
}

#[derive(Serialize, Deserialize)]
struct VariationJson {
    moves: String,
    score: ScoreJson,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ScoreJson {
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
        }
    }
}

impl From<&ScoredLine> for VariationJson {
    fn from(line: &ScoredLine) -> Self {
        let words: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
        let score = match line.score {
            Score::Win(plies) => ScoreJson::Win(plies),
            Score::Loss(plies) => ScoreJson::Loss(plies),
            Score::Draw => ScoreJson::Draw,
            Score::Chance(chance) => ScoreJson::Chance(chance),
        };
        Self {
            moves: words.join(" "),
            score,
        }
    }
}

impl VariationJson {
    fn to_line(&self, position: &Position) -> Option<ScoredLine> {
        let moves = position.rule().parse_moves(&self.moves).ok()?;
        position.clone().replay_all(moves.iter().copied()).ok()?;
        let score = match self.score {
            ScoreJson::Win(plies @ ..MAX_PLIES) => Score::Win(plies),
            ScoreJson::Loss(plies @ ..MAX_PLIES) => Score::Loss(plies),
            ScoreJson::Draw => Score::Draw,
            ScoreJson::Chance(chance @ 0.0..=1.0) => Score::Chance(chance),
            _ => return None,
        };
        (!moves.is_empty()).then_some(ScoredLine { moves, score })
    }
}

/// `None` unless each annotation matches the record's move at the same index.
pub(super) fn to_annotations(
    stored: &[AnnotationJson],
    record: &Record,
) -> Option<Vec<Annotation>> {
    let mut steps = record.positions_and_moves();
    let annotation = |json: &AnnotationJson| {
        let (position, mv) = steps.next()?;
        let best = json.best.as_ref().unwrap_or(&json.played);
        let annotation = Annotation {
            grade: Grade::from_code(&json.grade)?,
            played: json.played.to_line(&position)?,
            best: best.to_line(&position)?,
        };
        (annotation.mv() == mv).then_some(annotation)
    };
    stored.iter().map(annotation).collect()
}
