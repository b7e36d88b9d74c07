//! The positions from which the games of a match start.

use std::path::Path;

use crate::cli::{CliError, CliResult};
use crate::record::{Record, encoding, printable};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position, watermelon};
use crate::text::{Language, say};
use crate::{engine, store};

/// A longer match reuses its middle games.
const MAX_MIDDLE_GAMES: usize = 5_000;

/// One start for each pair of games. `None` in Gomoku.
pub(super) fn random_middle_games(
    start: &Position,
    games: usize,
    seed: u64,
) -> Option<Vec<Record>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let random = |_| engine::random_middle_game(start, &mut rng).map(Record::new);
    let count = games.div_ceil(2).min(MAX_MIDDLE_GAMES);
    (0..count).map(random).collect()
}

pub(super) fn read_openings(
    path: &Path,
    start: &Position,
    language: Language,
) -> CliResult<Vec<Record>> {
    let file = printable(&path.to_string_lossy());
    let bytes = store::read(path)?;
    let text = encoding::decode(&bytes);
    let read = |(line, text): (usize, &str)| {
        let cause = match parse_opening(text, start) {
            Ok(record) if record.end().outcome().is_none() => return Ok(record),
            Ok(_) => say!(language, "opening-is-over"),
            Err(CliError(cause)) => cause.localize(language),
        };
        Err(say!(
            language,
            "bad-opening",
            file = &file,
            line = line,
            cause = cause
        ))
    };
    let lines = encoding::numbered_lines(&text).filter(|(_, text)| !text.starts_with('#'));
    let openings: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
    if openings.is_empty() {
        return Err(say!(language, "no-openings", file = file).into());
    }
    Ok(openings)
}

fn parse_opening(text: &str, start: &Position) -> CliResult<Record> {
    if let Ok(setup) = watermelon::parse_diagram(text)
        && setup.rule == start.rule()
    {
        return Ok(Record::new(Position::try_from(&setup)?));
    }
    let mut record = Record::new(start.clone());
    let moves = match start
        .size()
        .and_then(|size| parse_gomocup_opening(text, size))
    {
        Some(moves) => moves,
        None => start.rule().parse_moves(text)?,
    };
    record.append_moves(&moves)?;
    Ok(record)
}

/// Gomocup's openings are offsets from the centre, with rows counted downwards.
fn parse_gomocup_opening(text: &str, size: u8) -> Option<Vec<Move>> {
    let numbers = encoding::parse_integers(text).filter(|all| all.len().is_multiple_of(2))?;
    let centre = Point::new(size / 2, size - 1 - size / 2);
    let step = |&[x, y]: &[i64; 2]| {
        let offset = (x.try_into().ok()?, (-y).try_into().ok()?);
        centre.offset(offset, size).map(Move::from)
    };
    numbers.as_chunks().0.iter().map(step).collect()
}
