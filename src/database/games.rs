//! `games.sqlite`: its tables, how a game goes in, and the copy of the user's own games.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest, Sha256};

use super::connection;
use super::filter::{GameResult, fold_for_search};
use crate::engine::StopFlag;
use crate::players::PastGame;
use crate::record::wuzi::GameFile;
use crate::record::{MetadataTag, Record};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{Coded, Color, Move, PositionHasher};
use crate::store::{self, AppDirs, FileError, FileErrorKind};

/// `docs/formats.md` explains the columns.
const SCHEMA: &str = "
    CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, folded TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL UNIQUE, black INTEGER, white INTEGER,
        year INTEGER, opening TEXT, opening_rule TEXT, history_stamp INTEGER);
    CREATE INDEX games_by_black ON games (black);
    CREATE INDEX games_by_white ON games (white);
    CREATE TABLE records (game INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE positions (
        key INTEGER, game INTEGER, move INTEGER NOT NULL, result INTEGER NOT NULL,
        PRIMARY KEY (key, game)) WITHOUT ROWID;
    CREATE TABLE tallies (
        key INTEGER, move INTEGER, result INTEGER, games INTEGER NOT NULL,
        PRIMARY KEY (key, move, result)) WITHOUT ROWID;
    CREATE TABLE state (last_tallied_game INTEGER NOT NULL, history_bytes INTEGER NOT NULL);
    INSERT INTO state VALUES (0, 0);";

/// The user's own games come after all others: they are listed first, and are never tallied, so
/// that they can be removed again.
pub(super) const FIRST_OWN_GAME: i64 = 1 << 40;
/// In place of a move's code, at a game's last position.
const NO_MOVE: i64 = -1;
/// How many steps SQLite takes between two looks at the stop flag.
const STEPS_PER_STOP_CHECK: i32 = 20_000;

pub(super) type DatabaseResult<T> = Result<T, FileErrorKind>;

pub(crate) struct GameDatabase {
    pub(super) connection: Connection,
    pub(super) path: PathBuf,
}

impl GameDatabase {
    /// Also brings the user's own games up to date. After `stop`, work fails and is rolled back.
    pub fn open(home: &AppDirs, stop: &StopFlag) -> Result<Self, FileError> {
        let path = home.games_database_path();
        let (mut connection, stop) = (connection::open(&path, SCHEMA)?, stop.clone());
        let handled =
            connection.progress_handler(STEPS_PER_STOP_CHECK, Some(move || stop.is_raised()));
        handled.map_err(|error| FileErrorKind::from(error).at(&path))?;
        let database = Self { connection, path };
        let bytes = home.history_path().metadata().map_or(0, |file| file.len()) as i64;
        let is_current = database.read(|connection| {
            let sql = "SELECT history_bytes = ? FROM state";
            Ok(connection.query_row(sql, [bytes], |row| row.get::<_, bool>(0))?)
        })?;
        if !is_current {
            let (history, file) = store::read_history(home)?;
            database.write(|connection| {
                copy_own_games(connection, history.games(), |past| {
                    file.read_record(past).ok()
                })?;
                connection.execute("UPDATE state SET history_bytes = ?", [bytes])?;
                Ok(())
            })?;
        }
        Ok(database)
    }

    pub(super) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> DatabaseResult<T>,
    ) -> Result<T, FileError> {
        self.in_transaction(rusqlite::TransactionBehavior::Deferred, work)
    }

    pub(super) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> DatabaseResult<T>,
    ) -> Result<T, FileError> {
        self.in_transaction(rusqlite::TransactionBehavior::Immediate, work)
    }

    fn in_transaction<T>(
        &self,
        behavior: rusqlite::TransactionBehavior,
        work: impl FnOnce(&Connection) -> DatabaseResult<T>,
    ) -> Result<T, FileError> {
        let run = || -> DatabaseResult<T> {
            let transaction = rusqlite::Transaction::new_unchecked(&self.connection, behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        run().map_err(|kind| kind.at(&self.path))
    }
}

/// Adds a game, with its positions in the table `positions`. False if it is there already.
pub(super) fn insert_game(
    connection: &Connection,
    id: i64,
    game: &Record,
    positions: &str,
) -> DatabaseResult<bool> {
    let [black, white] = [Color::Black, Color::White].map(|color| {
        let name = game.seats[color].export_name();
        name.map(|name| player_id(connection, &name)).transpose()
    });
    let opening = NamedOpening::from_moves(&game.start, game.main_line());
    let stated_rule = game
        .metadata
        .properties
        .get("RU")
        .and_then(|values| values.first());
    let own_rule = game
        .metadata
        .opening
        .as_ref()
        .map(|opening| opening.rule().code());
    let opening_rule = own_rule.or(stated_rule.map(String::as_str));
    let sql = "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL)";
    let added = connection.prepare_cached(sql)?.execute(params![
        id,
        fingerprint(game),
        black?,
        white?,
        year_of(game),
        opening.map(|opening| opening.to_string()),
        opening_rule.map(fold_for_search),
    ])?;
    if added == 0 {
        return Ok(false);
    }
    let json = serde_json::to_string(&GameFile::from(game)).expect("it is plain data");
    let sql = "INSERT INTO records VALUES (?, ?)";
    connection.prepare_cached(sql)?.execute(params![id, json])?;
    let mut insert =
        connection.prepare_cached(&format!("INSERT INTO {positions} VALUES (?, ?, ?, ?)"))?;
    let result = GameResult::column_value(game.outcome);
    for (key, mv) in keys_and_moves(game) {
        insert.execute([key, id, mv, result])?;
    }
    Ok(true)
}

pub(super) fn read_game(connection: &Connection, id: i64) -> DatabaseResult<Record> {
    let mut select = connection.prepare_cached("SELECT json FROM records WHERE game = ?")?;
    let json: String = select.query_row([id], |row| row.get(0))?;
    Record::read(json.as_bytes()).map_err(|_| FileErrorKind::DamagedDatabase)
}

/// Each position up to any diagram, with the canonical move that was first played in it.
fn keys_and_moves(game: &Record) -> Vec<(i64, i64)> {
    let moves = game.main_line().take(game.plies_before_diagram());
    let (mut hasher, mut rows) = (PositionHasher::new(&game.start), Vec::new());
    for mv in moves.map(Some).chain([None]) {
        let code = mv.map_or(NO_MOVE, |mv| hasher.canonical_move(mv).to_code().into());
        rows.push((hasher.key().0.cast_signed(), code));
        hasher.play(mv.unwrap_or(Move::PASS));
    }
    rows.sort_by_key(|&(key, _)| key);
    rows.dedup_by_key(|&mut (key, _)| key);
    rows
}

fn player_id(connection: &Connection, name: &str) -> rusqlite::Result<i64> {
    let mut select = connection.prepare_cached("SELECT id FROM players WHERE name = ?")?;
    if let Some(id) = select.query_row([name], |row| row.get(0)).optional()? {
        return Ok(id);
    }
    let mut insert = connection.prepare_cached("INSERT INTO players VALUES (NULL, ?, ?)")?;
    insert.insert([name, &fold_for_search(name)])
}

fn year_of(game: &Record) -> Option<u16> {
    let date = game.metadata.tags.get(&MetadataTag::Date)?;
    let mut numbers = date.split(|c: char| !c.is_ascii_digit());
    numbers.find_map(|digits| digits.get(..4)?.parse().ok())
}

/// Equal for two copies of one game. A game of Wuzi's is known by its id, whatever its names are now.
fn fingerprint(game: &Record) -> i64 {
    let mut parts = vec![PositionHasher::new(&game.start).key().0.to_string()];
    parts.push(String::from_iter(
        game.main_line().map(|mv| format!("{mv} ")),
    ));
    match game.metadata.id {
        Some(id) => parts.push(id.to_string()),
        None => {
            parts.extend(
                Color::all().map(|color| game.seats[color].export_name().unwrap_or_default()),
            );
            parts.push(GameResult::column_value(game.outcome).to_string());
            let tags = [MetadataTag::Event, MetadataTag::Round, MetadataTag::Date];
            parts.extend(tags.map(|tag| game.metadata.tags.get(&tag).cloned().unwrap_or_default()));
        }
    }
    hash_of(&parts)
}

fn hash_of(parts: &[String]) -> i64 {
    let hash = Sha256::digest(parts.join("\n"));
    i64::from_le_bytes(*hash.first_chunk().expect("it has 32 bytes"))
}

/// Changes with all that can change about a past game.
fn history_stamp(past: &PastGame) -> i64 {
    let mut parts = vec![past.summary.id.to_string(), past.offset.to_string()];
    let names = Color::all().map(|color| past.summary.seats[color].export_name());
    parts.extend(names.map(Option::unwrap_or_default));
    hash_of(&parts)
}

fn copy_own_games(
    connection: &Connection,
    history: &[PastGame],
    read_record: impl Fn(&PastGame) -> Option<Record>,
) -> DatabaseResult<()> {
    let mut select = connection.prepare("SELECT history_stamp, id FROM games WHERE id >= ?")?;
    let stored = select.query_map([FIRST_OWN_GAME], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let stored: HashMap<i64, i64> = stored.collect::<Result<_, _>>()?;
    let stamps = Vec::from_iter(history.iter().map(history_stamp));
    let current = HashSet::<&i64>::from_iter(&stamps);
    for (_, &id) in stored.iter().filter(|(stamp, _)| !current.contains(stamp)) {
        remove_game(connection, id)?;
    }
    let first_id = stored
        .values()
        .max()
        .map_or(FIRST_OWN_GAME, |last| last + 1);
    let new = history
        .iter()
        .zip(&stamps)
        .filter(|(_, stamp)| !stored.contains_key(stamp));
    for (id, (past, &stamp)) in (first_id..).zip(new) {
        if let Some(mut game) = read_record(past).filter(|game| !game.moves.is_empty()) {
            let date = past.at.strftime("%Y-%m-%d").to_string();
            game.metadata.tags.entry(MetadataTag::Date).or_insert(date);
            insert_game(connection, id, &game, "positions")?;
            connection.execute(
                "UPDATE games SET history_stamp = ? WHERE id = ?",
                [stamp, id],
            )?;
        }
    }
    // A name that was changed or deleted must not stay behind.
    connection.execute_batch(
        "DELETE FROM players WHERE NOT EXISTS (SELECT 1 FROM games WHERE black = players.id)
            AND NOT EXISTS (SELECT 1 FROM games WHERE white = players.id)",
    )?;
    Ok(())
}

fn remove_game(connection: &Connection, id: i64) -> DatabaseResult<()> {
    let mut delete =
        connection.prepare_cached("DELETE FROM positions WHERE key = ? AND game = ?")?;
    for (key, _) in keys_and_moves(&read_game(connection, id)?) {
        delete.execute([key, id])?;
    }
    connection.execute("DELETE FROM records WHERE game = ?", [id])?;
    connection.execute("DELETE FROM games WHERE id = ?", [id])?;
    Ok(())
}
