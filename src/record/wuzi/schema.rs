//! The JSON schema, and the parsing of its individual fields.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::review::AnnotationJson;
use crate::record::ParseError::{BadField, Notation};
use crate::record::{GameId, ParseError, PlayerName, Properties, Seat, Skill};
use crate::rules::gomoku::opening::{Opening, OpeningChoice};
use crate::rules::{ByColor, Coded, Color, Outcome, Position, Rule, Setup};

pub(super) const FORMAT: &str = "wuzi";
/// A game that needs nothing of this version is written as version 1.
pub(super) const VERSION: u64 = 2;

/// `MoveText` is the type of a move: a string, or `IgnoredAny` when only the move count matters.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "MoveText: Deserialize<'de>"))]
pub(crate) struct GameFile<MoveText = String> {
    pub(super) format: String,
    pub(super) version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    pub(super) rule: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) size: Option<u8>,
    pub(super) first: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) setup: Option<ByColorJson<Vec<String>>>,
    #[serde(default)]
    pub(super) players: ByColorJson<SeatJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<TimeControlJson>,
    pub(super) moves: Vec<MoveText>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub(super) undone: Vec<MoveText>,
    #[serde(default)]
    pub(super) times_ms: Vec<u32>,
    #[serde(default)]
    pub(super) thinking_ms: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) aids: Vec<String>,
    pub(super) result: Option<ResultJson>,
    #[serde(default)]
    pub(super) decided: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) about: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) properties: Properties,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tree: Option<TreeJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) opening: Option<OpeningJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) review: Vec<AnnotationJson>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OpeningJson {
    pub rule: String,
    #[serde(default)]
    pub choices: Vec<String>,
}

impl From<&Opening> for OpeningJson {
    fn from(opening: &Opening) -> Self {
        let choices = opening.choices().iter();
        Self {
            rule: opening.rule().code().into(),
            choices: choices.map(|(_, choice)| choice.to_string()).collect(),
        }
    }
}

impl OpeningJson {
    /// `None` unless every choice is legal.
    pub fn to_opening(&self, start: &Position) -> Option<Opening> {
        let mut opening = Opening::new(Coded::from_code(&self.rule)?, start)?;
        for word in &self.choices {
            opening.choose(OpeningChoice::parse(word).ok()?).ok()?;
        }
        Some(opening)
    }
}

/// A move tree, stored flat so that deep variations do not nest the JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct TreeJson {
    /// Every move in pre-order. A variation is preceded by `@` and the depth of its parent.
    pub moves: String,
    #[serde(default)]
    pub notes: Vec<NodeNotesJson>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct NodeNotesJson {
    /// The index of the node in `moves`, from 1. The starting position is 0.
    pub node: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub marked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub setup: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: Properties,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<AnnotationJson>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ByColorJson<T> {
    black: T,
    white: T,
}

impl<T> ByColorJson<T> {
    pub fn from_fn(value: impl Fn(Color) -> T) -> Self {
        let [black, white] = [Color::Black, Color::White].map(value);
        Self { black, white }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SeatJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    engine: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TimeControlJson {
    pub total_ms: u32,
    pub increment_ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub white_total_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub untimed_moves: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening_ms: Option<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ResultJson {
    pub winner: String,
    pub by: String,
}

impl From<&Seat> for SeatJson {
    fn from(seat: &Seat) -> Self {
        let mut json = Self::default();
        match seat {
            Seat::Person(name) => json.name = name.as_ref().map(PlayerName::to_string),
            Seat::Engine(name) => json.engine = Some(name.to_string()),
            Seat::Computer { skill, revision } => {
                json.skill = Some(skill.code().into());
                json.revision = Some(*revision);
            }
        }
        json
    }
}

impl SeatJson {
    fn to_seat(&self) -> Result<Seat, ParseError> {
        if let Some(engine) = &self.engine {
            let name = PlayerName::new(engine).ok_or(BadField("engine"))?;
            return Ok(Seat::Engine(name));
        }
        let Some(code) = &self.skill else {
            return Ok(Seat::Person(self.name.as_deref().and_then(PlayerName::new)));
        };
        Ok(Seat::Computer {
            skill: Skill::from_code(code).ok_or(BadField("skill"))?,
            revision: self.revision.unwrap_or(1),
        })
    }
}

impl<MoveText> GameFile<MoveText> {
    pub(super) fn id(&self) -> Result<Option<GameId>, ParseError> {
        let parse = |text| GameId::parse(text).ok_or(BadField("id"));
        self.id.as_deref().map(parse).transpose()
    }

    pub(super) fn setup(&self) -> Result<Setup, ParseError> {
        let rule = Rule::from_code(&self.rule).ok_or(BadField("rule"))?;
        let mut setup = Setup::start(rule);
        setup.size = self.size.or(setup.size);
        if let Some(first) = &self.first {
            setup.to_move = Color::from_code(first).ok_or(BadField("first"))?;
        }
        if let Some(stones) = &self.setup {
            let spots = |words: &[String]| {
                let spots = words.iter().map(|word| rule.parse_spot(word));
                spots.collect::<Result<_, _>>().map_err(Notation)
            };
            setup.stones = ByColor::new(spots(&stones.black)?, spots(&stones.white)?);
        }
        Ok(setup)
    }

    pub(super) fn seats(&self) -> Result<ByColor<Seat>, ParseError> {
        let ByColorJson { black, white } = &self.players;
        Ok(ByColor::new(black.to_seat()?, white.to_seat()?))
    }

    pub(super) fn outcome(&self) -> Result<Option<Outcome>, ParseError> {
        let parse = |json: &ResultJson| Outcome::from_codes(&json.winner, &json.by);
        let parsed = self.result.as_ref().map(parse);
        parsed.map(|end| end.ok_or(BadField("result"))).transpose()
    }
}
