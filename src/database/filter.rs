//! Which games the explorer counts.

use caseless::Caseless;
use rusqlite::Connection;
use rusqlite::types::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::rules::gomoku::NamedOpening;
use crate::rules::{Color, Outcome, coded_enum};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameFilter {
    /// Any part of a name. Blank for everybody.
    pub player: String,
    /// That player's colour.
    pub color: Option<Color>,
    pub opening: Option<NamedOpening>,
    /// Any part of the opening rule's name.
    pub opening_rule: String,
    /// The first and the last.
    pub years: Option<[u16; 2]>,
    pub result: Option<GameResult>,
}

coded_enum! {
    /// The numbers are stored, with 0 for an unknown result.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum GameResult {
        Black = "black",
        White = "white",
        Draw = "draw",
    }
}

impl GameResult {
    pub(super) fn column_value(outcome: Option<Outcome>) -> i64 {
        outcome.map_or(0, |outcome| match outcome.winner() {
            Some(Color::Black) => Self::Black.number(),
            Some(Color::White) => Self::White.number(),
            None => Self::Draw.number(),
        })
    }

    pub(super) fn number(self) -> i64 {
        self as i64 + 1
    }
}

/// The rest of a query for rows `p` of `positions`, after `FROM`, with its parameters.
pub(super) struct PositionQuery {
    pub sql: String,
    pub values: Vec<Value>,
}

impl GameFilter {
    pub fn is_empty(&self) -> bool {
        !self.has_player()
            && fold_for_search(&self.opening_rule).is_empty()
            && (self.opening, self.years, self.result) == (None, None, None)
    }

    pub fn has_player(&self) -> bool {
        !fold_for_search(&self.player).is_empty()
    }

    /// What the user typed goes into parameters alone.
    pub(super) fn to_query(
        &self,
        connection: &Connection,
        key: i64,
    ) -> rusqlite::Result<PositionQuery> {
        let (mut conditions, mut values) = (vec!["p.key = ?"], vec![Value::from(key)]);
        let mut require = |condition, more: &[Value]| {
            conditions.push(condition);
            values.extend_from_slice(more);
        };
        if self.has_player() {
            let players = find_players(connection, &self.player)?;
            let ids = Value::from(json_list(players.iter().map(|player| player.0)));
            let own = |color| match self.color {
                Some(wanted) if wanted != color => Value::from(json_list([].into_iter())),
                _ => ids.clone(),
            };
            require(
                "p.game IN (SELECT id FROM games WHERE black IN (SELECT value FROM json_each(?))
                    UNION ALL SELECT id FROM games WHERE white IN (SELECT value FROM json_each(?)))",
                &[own(Color::Black), own(Color::White)],
            );
        }
        if let Some(result) = self.result {
            require("p.result = ?", &[result.number().into()]);
        }
        if let Some(opening) = self.opening {
            require("g.opening = ?", &[opening.to_string().into()]);
        }
        if let Some(years) = self.years {
            require("g.year BETWEEN ? AND ?", &years.map(Value::from));
        }
        for word in fold_for_search(&self.opening_rule).split_whitespace() {
            require("instr(g.opening_rule, ?)", &[word.to_owned().into()]);
        }
        let tables = match conditions.iter().any(|condition| condition.contains("g.")) {
            true => "positions p CROSS JOIN games g ON g.id = p.game",
            false => "positions p",
        };
        let sql = format!("{tables} WHERE {}", conditions.join(" AND "));
        Ok(PositionQuery { sql, values })
    }
}

pub(super) fn json_list(ids: impl Iterator<Item = i64>) -> String {
    serde_json::Value::from_iter(ids).to_string()
}

/// The ids and names of the players who have exactly these words for a name, in any order; or else
/// of those who have them among their names; or else of those whose names contain them.
pub(super) fn find_players(
    connection: &Connection,
    text: &str,
) -> rusqlite::Result<Vec<(i64, String)>> {
    let text = fold_for_search(text);
    let words = Vec::from_iter(text.split_whitespace());
    let sql = "SELECT folded, id, name FROM players WHERE instr(folded, ?)";
    let mut select = connection.prepare(sql)?;
    let (mut rows, mut found) = (select.query([words.first().unwrap_or(&"")])?, Vec::new());
    while let Some(row) = rows.next()? {
        let folded: String = row.get(0)?;
        let own = Vec::from_iter(folded.split_whitespace());
        if words.iter().all(|word| folded.contains(word)) {
            let has_words = words.iter().all(|word| own.contains(word));
            let closeness = (has_words, has_words && own.len() == words.len());
            found.push((closeness, (row.get(1)?, row.get(2)?)));
        }
    }
    let closest = found.iter().map(|player| player.0).max();
    found.retain(|player| Some(player.0) == closest);
    Ok(found.into_iter().map(|(_, player)| player).collect())
}

/// Words without case, accents or punctuation.
pub(super) fn fold_for_search(text: &str) -> String {
    let letters = text.nfkd().default_case_fold();
    let plain = letters.filter(|&c| !is_combining_mark(c)).map(|c| match c {
        // Unicode does not take these apart.
        'đ' | 'ð' => 'd',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        _ if c.is_ascii_punctuation() || c.is_whitespace() => ' ',
        _ => c,
    });
    String::from_iter(plain).trim().into()
}

/// Reads `2019`, `2015-2019`, `2015-` or `-2019`.
pub(crate) fn parse_years(text: &str) -> Option<[u16; 2]> {
    let (first, last) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    let year = |text: &str, default| match text.trim() {
        "" => Some(default),
        digits => digits.parse().ok().filter(|_| digits.len() == 4),
    };
    Some([year(first, 0)?, year(last, 9_999)?]).filter(|[first, last]| first <= last)
}
