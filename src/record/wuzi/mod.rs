//! `.wuzi`: our own versioned JSON. `docs/formats.md` describes it.

mod review;
mod schema;
mod summary;
mod tree;

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Deserializer, error::Category};

pub(crate) use review::{AnnotationJson, ScoreJson};
pub(crate) use schema::GameFile;
use schema::{ByColorJson, FORMAT, ResultJson, SeatJson, TimeControlJson, TreeJson, VERSION};
pub(crate) use summary::{GameFileWithoutMoves, GameSummary};

use super::builder::RecordBuilder;
use super::{
    Assist, ClockDetails, GameId, Metadata, MetadataTag, ParseError, Properties, Record,
    TimeControl, TimedMove,
};
use crate::record::ParseError::{BadField, Notation};
use crate::rules::{Coded, Move, MoveKind, Position, Spot};

/// Reads a file's games: JSON objects separated only by white space.
pub(super) fn read(text: &str) -> Result<Vec<Record>, ParseError> {
    /// Parsed before the rest, since a newer version may differ in everything else.
    #[derive(Deserialize)]
    struct Signature {
        format: Option<serde_json::Value>,
        version: Option<serde_json::Value>,
    }

    for signature in Deserializer::from_str(text).into_iter() {
        let Signature { format, version } = signature.map_err(json_error)?;
        if format.is_none_or(|format| format != FORMAT) {
            return Err(ParseError::UnknownFormat);
        }
        match version.and_then(|version| version.as_u64()) {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => return Err(ParseError::NewerVersion(newer)),
            _ => return Err(BadField("version")),
        }
    }
    let files = Deserializer::from_str(text).into_iter::<GameFile>();
    let records = files.map(|file| file.map_err(json_error)?.to_record());
    records.collect()
}

pub(crate) fn write(record: &Record) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(&GameFile::from(record)).expect("it is plain data");
    bytes.push(b'\n');
    bytes
}

fn json_error(error: serde_json::Error) -> ParseError {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        Category::Eof => ParseError::Truncated,
        _ => ParseError::Syntax { line, column },
    }
}

fn to_millis(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}

fn from_millis(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

impl From<&Record> for GameFile {
    fn from(record: &Record) -> Self {
        let (metadata, start) = (&record.metadata, &record.start);
        let spots = |color| start.stones(color).iter().map(Spot::to_string).collect();
        let words = |moves: &[TimedMove]| moves.iter().map(|timed| timed.mv.to_string()).collect();
        let moves = record.moves.iter().chain(&record.undone);
        let (assists, tags) = (metadata.assists.iter(), metadata.tags.iter());
        let tags = tags.map(|(tag, text)| (tag.code().into(), text.clone()));
        let tree: Option<TreeJson> = record.move_tree.as_deref().map(Into::into);
        let is_declared = record.outcome.is_some_and(|end| !end.follows_from_moves());
        let details = &metadata.clock_details;
        let needs_version_2 = !metadata.properties.is_empty()
            || *details != ClockDetails::default()
            || metadata.variation_opening.is_some()
            || tree.as_ref().is_some_and(TreeJson::needs_version_2)
            || record
                .main_line()
                .any(|mv| matches!(mv.0, MoveKind::Clear(_)))
            || is_declared && record.end().outcome().is_some();
        Self {
            format: FORMAT.into(),
            version: if needs_version_2 { VERSION } else { 1 },
            id: metadata.id.map(|id| id.to_string()),
            rule: start.rule().code().into(),
            size: start.size(),
            first: Some(start.to_move().code().into()),
            setup: (!start.is_normal_start()).then(|| ByColorJson::from_fn(spots)),
            players: ByColorJson::from_fn(|color| SeatJson::from(&record.seats[color])),
            clock: metadata.clock.map(|clock| TimeControlJson {
                total_ms: to_millis(clock.total),
                increment_ms: to_millis(clock.increment),
                white_total_ms: details.white_total.map(to_millis),
                untimed_moves: Some(details.untimed_plies).filter(|&plies| plies > 0),
                opening_ms: (details.opening_times.as_ref())
                    .map(|times| times.iter().copied().map(to_millis).collect()),
            }),
            moves: words(&record.moves),
            undone: words(&record.undone),
            times_ms: moves.map(|timed| to_millis(timed.spent)).collect(),
            thinking_ms: to_millis(record.thinking_time),
            aids: assists.map(|assist| assist.code().into()).collect(),
            result: record.outcome.map(|outcome| ResultJson {
                winner: outcome.result_code().into(),
                by: outcome.cause_code().into(),
            }),
            decided: metadata.had_result,
            about: tags.collect(),
            opening: metadata.any_opening().map(Into::into),
            properties: metadata.properties.clone(),
            tree,
            review: record.review.iter().map(Into::into).collect(),
        }
    }
}

impl GameFile {
    /// The game in the file, with every move and the result checked against the rules.
    pub fn to_record(&self) -> Result<Record, ParseError> {
        let start = Position::try_from(&self.setup()?).map_err(ParseError::Setup)?;
        let mut record = match &self.tree {
            Some(tree) => tree.to_record(start)?,
            None => record_from_move_texts(start, &self.moves)?,
        };
        if record.warning.is_none() {
            self.restore_result_review_and_undone(&mut record)?;
        }
        let moves = record.moves.iter_mut().chain(&mut record.undone);
        for (timed, &millis) in moves.zip(&self.times_ms) {
            timed.spent = from_millis(millis);
        }
        let assist = |code: &String| Assist::from_code(code).ok_or(BadField("aids"));
        let mut metadata = Metadata {
            id: self.id()?,
            clock: self.clock.as_ref().map(|clock| TimeControl {
                total: from_millis(clock.total_ms),
                increment: from_millis(clock.increment_ms),
            }),
            clock_details: self.clock.as_ref().map(clock_details).unwrap_or_default(),
            assists: self.aids.iter().map(assist).collect::<Result<_, _>>()?,
            had_result: self.decided || record.outcome.is_some(),
            properties: checked_properties(&self.properties)?,
            ..Metadata::default()
        };
        // A game with untimed moves must not set a best time.
        if self.times_ms.len() < self.moves.len() {
            metadata.assists.insert(Assist::HeadStart);
        }

        for (code, text) in &self.about {
            metadata.set_tag(MetadataTag::from_code(code).ok_or(BadField("about"))?, text);
        }
        (record.metadata, record.seats) = (metadata, self.seats()?);
        record.thinking_time = from_millis(self.thinking_ms);
        if let Some(json) = self.opening.as_ref().filter(|_| record.warning.is_none()) {
            record.set_opening(Some(
                json.to_opening(&record.start).ok_or(BadField("opening"))?,
            ));
            if self.version == 1 && record.metadata.opening.is_none() {
                return Err(BadField("opening"));
            }
        }
        Ok(record)
    }

    /// Checks the main line, and restores the result, the review and the undone moves.
    fn restore_result_review_and_undone(&self, record: &mut Record) -> Result<(), ParseError> {
        let moves = parse_moves(&record.start, &self.moves);
        if !record.main_line().eq(moves?) {
            return Err(BadField("tree"));
        }
        record.outcome = match (self.outcome()?, record.outcome) {
            (None, on_board) => on_board,
            (stated, on_board) if stated == on_board => stated,
            (Some(stated), on_board)
                if !stated.follows_from_moves() && (on_board.is_none() || self.version > 1) =>
            {
                Some(stated)
            }
            _ => return Err(BadField("result")),
        };
        record.review = review::to_annotations(&self.review, record).ok_or(BadField("review"))?;
        if !self.undone.is_empty() {
            let undone = record_from_move_texts(record.end(), &self.undone)?;
            if undone.warning.is_some() {
                return Err(BadField("undone"));
            }
            record.undone = undone.moves;
        }
        Ok(())
    }
}

fn clock_details(clock: &TimeControlJson) -> ClockDetails {
    let opening = clock.opening_ms.as_ref();
    ClockDetails {
        white_total: clock.white_total_ms.map(from_millis),
        untimed_plies: clock.untimed_moves.unwrap_or(0),
        opening_times: opening.map(|times| times.iter().copied().map(from_millis).collect()),
    }
}

fn record_from_move_texts(start: Position, words: &[String]) -> Result<Record, ParseError> {
    let moves = parse_moves(&start, words)?;
    Ok(RecordBuilder::new(start).finish_with_moves(moves))
}

fn parse_moves(start: &Position, words: &[String]) -> Result<Vec<Move>, ParseError> {
    let moves = words
        .iter()
        .map(|word| start.rule().parse_recorded_move(word));
    moves.collect::<Result<_, _>>().map_err(Notation)
}

/// A name is written into SGF as it is, so it must not be one that changes the game.
fn checked_properties(properties: &Properties) -> Result<Properties, ParseError> {
    let is_safe = |name: &String| {
        let is_name = name
            .bytes()
            .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        is_name && !["", "B", "W", "AB", "AW", "AE", "SZ", "QPR"].contains(&name.as_str())
    };
    match properties.keys().all(is_safe) {
        true => Ok(properties.clone()),
        false => Err(BadField("properties")),
    }
}

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl GameId {
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_of(fields: &str) -> ParseError {
        read(&format!(r#"{{"format":"wuzi","version":1,{fields}}}"#)).unwrap_err()
    }

    #[test]
    fn unknown_newer_and_truncated_files_give_different_errors() {
        let unknown = r#"{"name":"x","version":"1.0"}"#;
        assert_eq!(read(unknown), Err(ParseError::UnknownFormat));
        let newer = r#"{"format":"wuzi","version":3,"moves":{"tree":[]}}"#;
        assert_eq!(read(newer), Err(ParseError::NewerVersion(3)));
        assert_eq!(read(r#"{"format":"wuzi","ver"#), Err(ParseError::Truncated));
    }

    #[test]
    fn a_result_that_contradicts_the_moves_is_refused() {
        let fields = r#""rule":"freestyle","moves":["h8"],"result":{"winner":"black","by":"five"}"#;
        assert_eq!(error_of(fields), BadField("result"));
    }

    #[test]
    fn moves_without_times_are_a_head_start() {
        let games =
            read(r#"{"format":"wuzi","version":1,"rule":"freestyle","moves":["h8"]}"#).unwrap();
        assert_eq!(games[0].metadata.assists, [Assist::HeadStart].into());
    }

    #[test]
    fn an_unknown_rule_or_skill_is_named() {
        assert_eq!(error_of(r#""rule":"go","moves":[]"#), BadField("rule"));
        let players = r#""players":{"black":{},"white":{"skill":"god"}}"#;
        let fields = format!(r#""rule":"freestyle","moves":[],{players}"#);
        assert_eq!(error_of(&fields), BadField("skill"));
    }
}
