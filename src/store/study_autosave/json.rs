//! The lines of a study's log. `docs/formats.md` describes them.

use serde::{Deserialize, Serialize};

use crate::play::{Study, StudyChange, StudyEdit};
use crate::record::wuzi::{AnnotationJson, GameFile};
use crate::rules::{ByColor, Coded, Color, Outcome, Rule, Setup, Spot};
use crate::store::games::SourceFileJson;

pub(super) const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct StudyHeaderJson {
    pub version: u64,
    /// The encoding of the base file, if it is not UTF-8.
    pub encoding: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StudyLineJson {
    File {
        file: SourceFileJson,
        overwrite: bool,
    },
    Go(Vec<usize>),
    Move(String),
    Line {
        moves: Vec<String>,
        joined: bool,
    },
    Merge(Box<GameFile>),
    Promote,
    Delete,
    Comment {
        from: usize,
        to: usize,
        text: String,
    },
    Label {
        point: String,
        text: String,
    },
    Setup {
        rule: String,
        first: String,
        black: String,
        white: String,
    },
    Result {
        winner: String,
        by: String,
    },
    ClearReview,
    Undo,
    Redo,
    Review(AnnotationJson),
    Saved(u64),
}

impl From<StudyChange> for StudyLineJson {
    fn from(change: StudyChange) -> Self {
        let edit = match change {
            StudyChange::Go(places) => return Self::Go(places),
            StudyChange::Undo => return Self::Undo,
            StudyChange::Redo => return Self::Redo,
            StudyChange::Annotate(annotation) => return Self::Review((&annotation).into()),
            StudyChange::Saved(revision) => return Self::Saved(revision),
            StudyChange::Edit(edit) => edit,
        };
        let words = |spots: &[Spot]| Vec::from_iter(spots.iter().map(Spot::to_string)).join(" ");
        match edit {
            StudyEdit::AddMove(mv) => Self::Move(mv.to_string()),
            StudyEdit::AddLine {
                moves,
                joins_last_edit,
            } => Self::Line {
                moves: moves.iter().map(ToString::to_string).collect(),
                joined: joins_last_edit,
            },
            StudyEdit::Merge(other) => Self::Merge(GameFile::from(&*other).into()),
            StudyEdit::Promote => Self::Promote,
            StudyEdit::Delete => Self::Delete,
            StudyEdit::Comment(range, text) => Self::Comment {
                from: range.start,
                to: range.end,
                text,
            },
            StudyEdit::Label(spot, text) => Self::Label {
                point: spot.to_string(),
                text,
            },
            StudyEdit::Setup(setup) => Self::Setup {
                rule: setup.rule.code().into(),
                first: setup.to_move.code().into(),
                black: words(&setup.stones[Color::Black]),
                white: words(&setup.stones[Color::White]),
            },
            StudyEdit::Result(result) => Self::Result {
                winner: result.result_code().into(),
                by: result.cause_code().into(),
            },
            StudyEdit::ClearReview => Self::ClearReview,
        }
    }
}

impl StudyLineJson {
    /// `None` if it does not fit the study as it is so far, or is no change to it.
    pub fn into_change(self, study: &Study) -> Option<StudyChange> {
        let start = &study.record().start;
        let rule = start.rule();
        Some(StudyChange::Edit(match self {
            Self::File { .. } => return None,
            Self::Go(places) => return Some(StudyChange::Go(places)),
            Self::Undo => return Some(StudyChange::Undo),
            Self::Redo => return Some(StudyChange::Redo),
            Self::Saved(revision) => return Some(StudyChange::Saved(revision)),
            Self::Review(json) => {
                let (position, mv) = study.next_to_review()?;
                return json.to_annotation(&position, mv).map(StudyChange::Annotate);
            }
            Self::Move(word) => StudyEdit::AddMove(rule.parse_move(&word).ok()?),
            Self::Line { moves, joined } => {
                let moves = moves.iter().map(|word| rule.parse_recorded_move(word).ok());
                StudyEdit::AddLine {
                    moves: moves.collect::<Option<_>>()?,
                    joins_last_edit: joined,
                }
            }
            Self::Merge(other) => StudyEdit::Merge(other.to_record().ok()?.into()),
            Self::Promote => StudyEdit::Promote,
            Self::Delete => StudyEdit::Delete,
            Self::Comment { from, to, text } => StudyEdit::Comment(from..to, text),
            Self::Label { point, text } => StudyEdit::Label(rule.parse_spot(&point).ok()?, text),
            Self::Setup {
                rule: code,
                first,
                black,
                white,
            } => StudyEdit::Setup(Setup {
                rule: Rule::from_code(&code)?,
                size: start.size(),
                stones: ByColor::new(
                    rule.parse_spots(&black).ok()?,
                    rule.parse_spots(&white).ok()?,
                ),
                to_move: Color::from_code(&first)?,
            }),
            Self::Result { winner, by } => StudyEdit::Result(Outcome::from_codes(&winner, &by)?),
            Self::ClearReview => StudyEdit::ClearReview,
        }))
    }
}
