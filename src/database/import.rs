//! Adds the games of files to the database, in one transaction.

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::games::{DatabaseResult, FIRST_OWN_GAME, GameDatabase, insert_game};
use crate::record::{GameStream, ParseError, ReadError, ReadNotice, ReadOptions, Record};
use crate::rules::Rule;
use crate::store::{FileError, FileErrorKind};

/// A position that more games than this have reached is counted beforehand.
const MIN_TALLIED_GAMES: i64 = if cfg!(test) { 5 } else { 1_000 };
/// The tallies are made anew once they lack this many games.
const MAX_UNTALLIED_GAMES: i64 = 5 * MIN_TALLIED_GAMES;
/// Reading takes about this part of the time, and sorting the positions the rest.
const READING_SHARE: f32 = 0.6;
const CACHE_KIB: i64 = 32 << 10;

#[derive(Clone, Copy)]
pub(crate) struct ImportOptions<'a> {
    pub read: ReadOptions<'a>,
    /// Replaces the rule of every game.
    pub rule: Option<Rule>,
    /// For the games whose files name no rule.
    pub default_rule: Option<Rule>,
    /// Gets the fraction that is done.
    pub progress: &'a dyn Fn(f32),
}

#[derive(Default)]
pub(crate) struct ImportReport {
    pub added: u64,
    pub duplicates: u64,
    /// Games that are damaged or have no moves, and libraries.
    pub refused: u64,
    pub first_damage: Option<(PathBuf, ParseError)>,
    /// What was assumed in reading, each once.
    pub notices: Vec<ReadNotice>,
    /// Nothing of these files was added.
    pub unread: Vec<FileError>,
}

struct Importer<'a> {
    connection: &'a Connection,
    options: ImportOptions<'a>,
    report: ImportReport,
    next_id: i64,
    /// Of all the files, and of those that are done.
    total_bytes: u64,
    done_bytes: u64,
}

impl GameDatabase {
    pub fn import(
        &self,
        paths: &[PathBuf],
        options: ImportOptions,
    ) -> Result<ImportReport, FileError> {
        self.write(|connection| {
            connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
            connection
                .execute_batch("CREATE TEMP TABLE new_positions (key, game, move, result)")?;
            let mut importer = Importer {
                connection,
                options,
                report: ImportReport::default(),
                next_id: last_imported_game(connection)? + 1,
                total_bytes: paths.iter().map(|path| length_of(path)).sum(),
                done_bytes: 0,
            };
            for path in paths {
                importer.add_file_or_nothing(path)?;
            }
            importer.index_positions()?;
            update_tallies(connection)?;
            Ok(importer.report)
        })
    }
}

impl Importer<'_> {
    fn add_file_or_nothing(&mut self, path: &Path) -> DatabaseResult<()> {
        let before = (
            self.report.added,
            self.report.duplicates,
            self.report.refused,
        );
        self.connection.execute_batch("SAVEPOINT file")?;
        if let Err(kind) = self.add_file(path)? {
            self.connection.execute_batch("ROLLBACK TO file")?;
            (
                self.report.added,
                self.report.duplicates,
                self.report.refused,
            ) = before;
            self.report.unread.push(kind.at(path));
        }
        self.done_bytes += length_of(path);
        Ok(self.connection.execute_batch("RELEASE file")?)
    }

    /// The outer error is the database's, and the inner one the file's.
    fn add_file(&mut self, path: &Path) -> DatabaseResult<Result<(), FileErrorKind>> {
        let mut stream = match File::open(path) {
            Ok(file) => GameStream::new(file, self.options.read),
            Err(error) => return Ok(Err(FileErrorKind::Reading(error))),
        };
        loop {
            let games = match stream.next_games() {
                Ok(Some(Ok(games))) => games,
                Ok(Some(Err(error))) => return Ok(Err(FileErrorKind::NotAGame(ReadError(error)))),
                Ok(None) => return Ok(Ok(())),
                Err(error) => return Ok(Err(FileErrorKind::Reading(error))),
            };
            for game in games {
                self.add_game(game, path)?;
            }
            let done = (self.done_bytes + stream.bytes_read as u64) as f32;
            (self.options.progress)(READING_SHARE * (done / self.total_bytes as f32).min(1.0));
        }
    }

    fn add_game(&mut self, game: Record, path: &Path) -> DatabaseResult<()> {
        let is_assumed = game.notices.0.iter().any(ReadNotice::is_about_rule);
        let default = self.options.default_rule.filter(|_| is_assumed);
        let rule = self.options.rule.or(default);
        for notice in &game.notices.0 {
            let is_settled = notice.is_about_rule() && rule.is_some();
            if !is_settled && self.report.notices.len() < 8 && !self.report.notices.contains(notice)
            {
                self.report.notices.push(notice.clone());
            }
        }
        if let Some(warning) = &game.warning {
            let damage = || (path.into(), warning.clone());
            self.report.first_damage.get_or_insert_with(damage);
        }
        let is_library = game.has_variations() && !game.has_identified_player();
        let is_game = game.warning.is_none() && !game.moves.is_empty() && !is_library;
        let game = match rule.filter(|&rule| rule != game.start.rule()) {
            _ if !is_game => None,
            Some(rule) => game.with_rule(rule),
            None => Some(game),
        };
        let count = match game {
            None => &mut self.report.refused,
            Some(game) => match insert_game(self.connection, self.next_id, &game, "new_positions")?
            {
                true => {
                    self.next_id += 1;
                    &mut self.report.added
                }
                false => &mut self.report.duplicates,
            },
        };
        *count += 1;
        Ok(())
    }

    /// In the order of their keys, so that each page of the index is written once. SQLite sorts
    /// on the disk, in bounded memory.
    fn index_positions(&self) -> DatabaseResult<()> {
        let sql = "SELECT * FROM new_positions ORDER BY key, game";
        let mut select = self.connection.prepare(sql)?;
        let mut insert = self
            .connection
            .prepare("INSERT INTO positions VALUES (?, ?, ?, ?)")?;
        let mut rows = select.query([])?;
        let mut count = 0_u64;
        while let Some(row) = rows.next()? {
            let values: [i64; 4] = [row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?];
            insert.execute(values)?;
            count += 1;
            if count.is_multiple_of(1 << 17) {
                // A key is the least of eight random numbers, and so nearly always positive.
                let done = 1.0 - (1.0 - values[0].max(0) as f32 / u64::MAX as f32).powi(8);
                (self.options.progress)(READING_SHARE + (1.0 - READING_SHARE) * done);
            }
        }
        drop(rows);
        Ok(self.connection.execute_batch("DROP TABLE new_positions")?)
    }
}

fn length_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

fn last_imported_game(connection: &Connection) -> rusqlite::Result<i64> {
    let sql = "SELECT coalesce(max(id), 0) FROM games WHERE id < ?";
    connection.query_row(sql, [FIRST_OWN_GAME], |row| row.get(0))
}

fn update_tallies(connection: &Connection) -> rusqlite::Result<()> {
    let last = last_imported_game(connection)?;
    let sql = "UPDATE state SET last_tallied_game = ?1 WHERE ?1 - last_tallied_game > ?2";
    if connection.execute(sql, [last, MAX_UNTALLIED_GAMES])? > 0 {
        connection.execute_batch("DELETE FROM tallies")?;
        connection.execute(
            "INSERT INTO tallies SELECT key, move, result, count(*) FROM positions
            WHERE game <= ? AND key IN (SELECT key FROM positions GROUP BY key HAVING count(*) > ?)
            GROUP BY key, move, result",
            [last, MIN_TALLIED_GAMES],
        )?;
    }
    Ok(())
}
