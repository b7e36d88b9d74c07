//! A review in a `.wuzi` file.

use serde::{Deserialize, Serialize};

use crate::record::{Grade, Line, Record, Remark, Score};
use crate::rules::{Coded, Position};

/// No line is longer than a game on the largest board.
const MOST_PLIES: u16 = 1_000;

#[derive(Serialize, Deserialize)]
pub(super) struct RemarkEntry {
    grade: String,
    played: LineEntry,
    /// Unless it is the one that was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<LineEntry>,
}

#[derive(Serialize, Deserialize)]
struct LineEntry {
    moves: String,
    score: ScoreEntry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ScoreEntry {
    Win(u16),
    Loss(u16),
    Draw,
    Chance(f64),
}

impl From<&Remark> for RemarkEntry {
    fn from(remark: &Remark) -> Self {
        Self {
            grade: remark.grade.code().into(),
            played: (&remark.played).into(),
            best: (remark.best != remark.played).then(|| (&remark.best).into()),
        }
    }
}

impl From<&Line> for LineEntry {
    fn from(line: &Line) -> Self {
        let words: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
        let score = match line.score {
            Score::Win(plies) => ScoreEntry::Win(plies),
            Score::Loss(plies) => ScoreEntry::Loss(plies),
            Score::Draw => ScoreEntry::Draw,
            Score::Chance(chance) => ScoreEntry::Chance(chance),
        };
        Self {
            moves: words.join(" "),
            score,
        }
    }
}

impl LineEntry {
    fn line(&self, position: &Position) -> Option<Line> {
        let moves = position
            .rule()
            .parse_moves(&self.moves)
            .ok()
            .filter(|moves| !moves.is_empty())?;
        position.clone().replay_all(moves.iter().copied()).ok()?;
        let score = match self.score {
            ScoreEntry::Win(plies @ ..MOST_PLIES) => Score::Win(plies),
            ScoreEntry::Loss(plies @ ..MOST_PLIES) => Score::Loss(plies),
            ScoreEntry::Draw => Score::Draw,
            ScoreEntry::Chance(chance @ 0.0..=1.0) => Score::Chance(chance),
            _ => return None,
        };
        Some(Line { moves, score })
    }
}

/// `None` unless each entry is about the record's move in its place.
pub(super) fn review(entries: &[RemarkEntry], record: &Record) -> Option<Vec<Remark>> {
    let mut steps = record.steps();
    let remark = |entry: &RemarkEntry| {
        let (position, mv) = steps.next()?;
        Some(Remark {
            grade: Grade::from_code(&entry.grade)?,
            played: entry
                .played
                .line(&position)
                .filter(|line| line.moves[0] == mv)?,
            best: entry
                .best
                .as_ref()
                .unwrap_or(&entry.played)
                .line(&position)?,
        })
    };
    entries.iter().map(remark).collect()
}
