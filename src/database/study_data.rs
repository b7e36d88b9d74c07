//! `study.sqlite`: the analysis of positions, and when each player's drills are due.

use std::collections::HashMap;
use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::connection;
use crate::coach::{AnalysisStore, CardSchedule};
use crate::engine::SearchResult;
use crate::record::wuzi::ScoreJson;
use crate::record::{PlayerName, Score, ScoredLine};
use crate::rules::{Move, Position, PositionHasher, PositionKey};
use crate::store::{AppDirs, FileError, FileErrorKind};

/// `docs/formats.md` explains the columns.
const SCHEMA: &str = "
    CREATE TABLE analyses (
        key INTEGER, source TEXT, depth INTEGER NOT NULL, nodes INTEGER NOT NULL, lines TEXT NOT NULL,
        PRIMARY KEY (key, source));
    CREATE TABLE cards (
        player TEXT, key INTEGER, due INTEGER NOT NULL, interval_days INTEGER NOT NULL,
        PRIMARY KEY (player, key)) WITHOUT ROWID;";

pub(crate) struct StudyDatabase {
    connection: std::sync::Mutex<Connection>,
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct StoredLineJson {
    /// The codes of the moves, in the canonical position.
    moves: Vec<u16>,
    #[serde(with = "ScoreJson")]
    score: Score,
}

impl StudyDatabase {
    pub fn open(home: &AppDirs) -> Result<Self, FileError> {
        let path = home.study_database_path();
        let connection = connection::open(&path, SCHEMA)?.into();
        Ok(Self { connection, path })
    }

    pub fn cards(
        &self,
        player: &PlayerName,
    ) -> Result<HashMap<PositionKey, CardSchedule>, FileError> {
        self.with_connection(|connection| {
            let sql = "SELECT key, due, interval_days FROM cards WHERE player = ?";
            let mut select = connection.prepare(sql)?;
            let cards = select.query_map([player.as_str()], |row| {
                let (due, interval_days) = (row.get(1)?, row.get(2)?);
                let key = PositionKey(row.get::<_, i64>(0)?.cast_unsigned());
                Ok((key, CardSchedule { due, interval_days }))
            })?;
            cards.collect()
        })
    }

    pub fn set_card(
        &self,
        player: &PlayerName,
        key: PositionKey,
        card: CardSchedule,
    ) -> Result<(), FileError> {
        let values = params![
            player.as_str(),
            key.0.cast_signed(),
            card.due,
            card.interval_days
        ];
        let sql = "REPLACE INTO cards VALUES (?, ?, ?, ?)";
        self.with_connection(|connection| connection.execute(sql, values).map(drop))
    }

    /// Gives a player's cards to another name, which keeps its own; or else deletes them.
    pub fn move_cards(
        home: &AppDirs,
        from: &PlayerName,
        to: Option<&PlayerName>,
    ) -> Result<(), FileError> {
        if !home.study_database_path().exists() || Some(from) == to {
            return Ok(());
        }
        Self::open(home)?.with_connection(|connection| {
            if let Some(to) = to {
                let sql = "UPDATE OR IGNORE cards SET player = ? WHERE player = ?";
                connection.execute(sql, [to.as_str(), from.as_str()])?;
            }
            let deleted = connection.execute("DELETE FROM cards WHERE player = ?", [from.as_str()]);
            deleted.map(drop)
        })
    }

    fn with_connection<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, FileError> {
        let connection = self.connection.lock();
        let connection = connection.unwrap_or_else(std::sync::PoisonError::into_inner);
        work(&connection).map_err(|error| FileErrorKind::from(error).at(&self.path))
    }
}

impl AnalysisStore for StudyDatabase {
    type Error = FileError;

    fn load(&self, position: &Position, source: &str) -> Result<Option<SearchResult>, FileError> {
        let hasher = PositionHasher::new(position);
        let sql = "SELECT depth, nodes, lines FROM analyses WHERE key = ? AND source = ?";
        let row = self.with_connection(|connection| {
            let values = params![hasher.key().0.cast_signed(), source];
            let row = connection.query_row(sql, values, |row| <(u32, i64, String)>::try_from(row));
            row.optional()
        })?;
        let symmetry = hasher.to_canonical().inverse();
        // What is damaged, or belongs to another position with this key, is computed again.
        let to_line = |json: StoredLineJson| {
            let moves = json.moves.into_iter().map(Move::from_code);
            let moves = moves.map(|mv| Some(symmetry.apply_to_move(mv?, position.size())));
            let moves: Vec<_> = moves.collect::<Option<_>>()?;
            let mut next = position.clone();
            let is_legal = !moves.is_empty() && moves.iter().all(|&mv| next.play(mv).is_ok());
            let score = json.score;
            is_legal.then_some(ScoredLine { moves, score })
        };
        Ok(row.and_then(|(depth, nodes, lines)| {
            let lines: Vec<StoredLineJson> = serde_json::from_str(&lines).ok()?;
            let lines: Vec<_> = lines.into_iter().map(to_line).collect::<Option<_>>()?;
            let nodes = nodes.cast_unsigned();
            (!lines.is_empty()).then_some(SearchResult {
                lines,
                depth,
                nodes,
            })
        }))
    }

    fn save(
        &self,
        position: &Position,
        source: &str,
        analysis: &SearchResult,
    ) -> Result<(), FileError> {
        let hasher = PositionHasher::new(position);
        let symmetry = hasher.to_canonical();
        let code = |&mv: &Move| symmetry.apply_to_move(mv, position.size()).to_code();
        let to_json = |line: &ScoredLine| StoredLineJson {
            moves: line.moves.iter().map(code).collect(),
            score: line.score,
        };
        let lines = Vec::from_iter(analysis.lines.iter().map(to_json));
        let lines = serde_json::to_string(&lines).expect("it is plain data");
        let (key, nodes) = (hasher.key().0.cast_signed(), analysis.nodes.cast_signed());
        let sql = "REPLACE INTO analyses VALUES (?, ?, ?, ?, ?)";
        let values = params![key, source, analysis.depth, nodes, lines];
        self.with_connection(|connection| connection.execute(sql, values).map(drop))
    }
}
