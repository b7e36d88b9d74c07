//! What the database's games played in a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rusqlite::{Connection, params_from_iter};

use super::filter::{GameFilter, GameResult, PositionQuery};
use super::games::{DatabaseResult, FIRST_OWN_GAME, GameDatabase, read_game};
use crate::record::Record;
use crate::rules::{Move, Position, PositionHasher};
use crate::store::FileError;

pub(crate) const GAMES_PER_PAGE: usize = 20;

/// `games` also counts those whose result is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ResultCounts {
    pub games: u64,
    pub black: u64,
    pub white: u64,
    pub draws: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Exploration {
    /// Of the games that reached the position.
    pub total: ResultCounts,
    /// The most frequent first. Mirror images count as one.
    pub moves: Vec<(Move, ResultCounts)>,
    /// A page of those games: the user's own, and then the last to be imported.
    pub games: Vec<Record>,
    pub has_imported_games: bool,
}

impl ResultCounts {
    pub(super) fn add(&mut self, result: i64, games: u64) {
        let if_it_is = |wanted: GameResult| games * u64::from(result == wanted.number());
        self.games += games;
        self.black += if_it_is(GameResult::Black);
        self.white += if_it_is(GameResult::White);
        self.draws += if_it_is(GameResult::Draw);
    }
}

impl GameDatabase {
    pub fn explore(
        &self,
        position: &Position,
        filter: &GameFilter,
        page: usize,
    ) -> Result<Exploration, FileError> {
        let hasher = PositionHasher::new(position);
        let key = hasher.key().0.cast_signed();
        self.read(|connection| {
            let query = filter.to_query(connection, key)?;
            let mut counts = BTreeMap::<i64, ResultCounts>::new();
            let mut total = ResultCounts::default();
            for [mv, result, games] in count_rows(connection, key, &query, filter.is_empty())? {
                counts.entry(mv).or_default().add(result, games as u64);
                total.add(result, games as u64);
            }
            let to_move = |(code, counts): (i64, ResultCounts)| {
                let canonical = Move::from_code(code.try_into().ok()?)?;
                Some((hasher.move_from_canonical(canonical), counts))
            };
            let mut moves = Vec::from_iter(counts.into_iter().filter_map(to_move));
            moves.sort_by_key(|(_, counts)| Reverse(counts.games));
            let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE id < ?)";
            Ok(Exploration {
                total,
                moves,
                games: page_of_games(connection, &query, page)?,
                has_imported_games: connection
                    .query_row(sql, [FIRST_OWN_GAME], |row| row.get(0))?,
            })
        })
    }
}

/// Rows of a move's code, a result and a number of games.
fn count_rows(
    connection: &Connection,
    key: i64,
    query: &PositionQuery,
    uses_tallies: bool,
) -> rusqlite::Result<Vec<[i64; 3]>> {
    let mut rows = Vec::new();
    if uses_tallies {
        let mut select =
            connection.prepare("SELECT move, result, games FROM tallies WHERE key = ?")?;
        let tallies = select.query_map([key], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))?;
        rows = tallies.collect::<Result<_, _>>()?;
    }
    let untallied = match rows.is_empty() {
        true => "",
        false => "AND p.game > (SELECT last_tallied_game FROM state)",
    };
    let mut select = connection.prepare(&format!(
        "SELECT p.move, p.result FROM {} {untallied}",
        query.sql
    ))?;
    let (mut games, mut counts) = (
        select.query(params_from_iter(&query.values))?,
        BTreeMap::new(),
    );
    while let Some(game) = games.next()? {
        *counts.entry((game.get(0)?, game.get(1)?)).or_insert(0) += 1;
    }
    rows.extend(
        counts
            .into_iter()
            .map(|((mv, result), games)| [mv, result, games]),
    );
    Ok(rows)
}

fn page_of_games(
    connection: &Connection,
    query: &PositionQuery,
    page: usize,
) -> DatabaseResult<Vec<Record>> {
    let (from, skipped) = (&query.sql, page * GAMES_PER_PAGE);
    let sql = format!(
        "SELECT p.game FROM {from} ORDER BY p.game DESC LIMIT {GAMES_PER_PAGE} OFFSET {skipped}"
    );
    let mut select = connection.prepare(&sql)?;
    let ids = select.query_map(params_from_iter(&query.values), |row| row.get(0))?;
    ids.map(|id| read_game(connection, id?)).collect()
}
