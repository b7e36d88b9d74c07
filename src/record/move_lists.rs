//! The formats that are bare lists of moves: position strings, `.pos` and Yixin's `.sav`.

use super::builder::RecordBuilder;
use super::encoding::{numbered_lines, parse_integers};
use super::{ParseError, Record};
use crate::rules::gomoku::DEFAULT_SIZE;
use crate::rules::{Move, Position, PositionKind, Rule, watermelon};

/// A position string gets the first of these board sizes that fits its moves.
const CANDIDATE_SIZES: [u8; 4] = [15, 19, 20, 26];
/// Gomocup's openings are offsets from the centre of a board of this size.
const OFFSET_BOARD_SIZE: i64 = 20;

/// Reads `.pos`: a count, then one byte per move. The format has no signature, so a file that could
/// be text is accepted only if all its moves are legal.
pub(super) fn read_pos_file(bytes: &[u8]) -> Option<Record> {
    let (&count, moves) = bytes.split_first()?;
    if moves.len() != usize::from(count) || moves.iter().any(|&byte| byte >= DEFAULT_SIZE.pow(2)) {
        return None;
    }
    let size = i64::from(DEFAULT_SIZE);
    let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, size).ok()?;
    for index in moves.iter().copied().map(i64::from) {
        builder.play_at(index % size, index / size, String::new);
    }
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    Some(builder.finish()).filter(|record| record.warning.is_none() || !bytes.iter().all(is_text))
}

/// Reads `.sav`: the height, the width and the move count, then `row column` for each move.
pub(super) fn read_sav_file(text: &str) -> Option<Result<Record, ParseError>> {
    let mut lines = numbered_lines(text);
    let mut next = || <[i64; 1]>::try_from(parse_integers(lines.next()?.1)?).ok();
    let ([height], [width], [count]) = (next()?, next()?, next()?);
    let pair = |(_, line)| <[i64; 2]>::try_from(parse_integers(line)?).ok();
    let moves: Vec<_> = lines.map(pair).collect::<Option<_>>()?;
    let read = || {
        // Old files have the number of a rule in place of the width.
        if width >= 5 && width != height {
            return Err(ParseError::BadSize(width, height));
        } else if (moves.len() as i64) < count {
            return Err(ParseError::Truncated);
        }
        let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, height)?;
        for &[row, column] in &moves {
            builder.play_at(column, row, || format!("{row} {column}"));
        }
        Ok(builder.finish())
    };
    (moves.len() as i64 <= count).then(read)
}

/// Reads the text as one game wrapped over its lines, or if that is illegal, as one game per line.
pub(super) fn read_position_strings(text: &str) -> Option<Vec<Record>> {
    let mut lines: Vec<_> = numbered_lines(text).map(|(_, line)| line).collect();
    lines.retain(|line| !line.starts_with('#'));
    let per_line = lines.iter().copied().map(read_position_string);
    match per_line.collect::<Option<Vec<_>>>() {
        Some(games) if games.len() == 1 => Some(games),
        Some(games) if games.len() > 1 => match read_position_string(&lines.join(" ")) {
            Some(joined) if joined.warning.is_none() => Some(vec![joined]),
            _ => Some(games),
        },
        _ => Some(vec![read_position_string(text)?]),
    }
}

/// The error for unreadable text. If the text is mostly moves, it names the first bad word.
pub(super) fn diagnose_unreadable_text(text: &str) -> ParseError {
    let parse = |word| Rule::Freestyle.parse_moves(word);
    let words: Vec<_> = text.split_whitespace().take(1_000).map(parse).collect();
    let is_move_list = 2 * words.iter().flatten().count() >= words.len();
    match words.into_iter().find_map(Result::err) {
        Some(error) if is_move_list => ParseError::Notation(error),
        _ => ParseError::UnknownFormat,
    }
}

fn read_position_string(text: &str) -> Option<Record> {
    if let Ok(moves) = Rule::Freestyle.parse_moves(text) {
        let points = || moves.iter().filter_map(|mv| mv.point());
        let fits = |&size: &u8| points().all(|point| point.is_within(size));
        let size = CANDIDATE_SIZES.into_iter().find(fits);
        let size = size.unwrap_or(DEFAULT_SIZE).into();
        let builder = RecordBuilder::on_empty_board(Rule::Freestyle, size).ok()?;
        return (!moves.is_empty()).then(|| builder.finish_with_moves(moves));
    }
    let is_offset_list = |numbers: &Vec<i64>| numbers.len().is_multiple_of(2) && text.contains(',');
    if let Some(offsets) = parse_integers(text).filter(is_offset_list) {
        let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, OFFSET_BOARD_SIZE).ok()?;
        let centre = OFFSET_BOARD_SIZE / 2;
        for &[x, y] in offsets.as_chunks().0 {
            builder.play_at(centre + x, centre + y, || format!("{x},{y}"));
        }
        return Some(builder.finish());
    }
    // A Watermelon diagram has 21 points, a space and a side.
    let (diagram, rest) = text.split_at_checked(23).unwrap_or_default();
    let (start, moves) = match watermelon::parse_diagram(diagram) {
        Ok(setup) => (Position::try_from(&setup).ok()?, rest),
        Err(_) => (Position::start(Rule::Watermelon), text),
    };
    let moves = Rule::Watermelon.parse_moves(moves).ok()?;
    Some(RecordBuilder::new(start).finish_with_moves(moves))
}

pub(super) fn write_position_string(record: &Record) -> Vec<u8> {
    let words = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
    let moves = words(&record.main_line().collect::<Vec<_>>());
    let text = match record.start.kind() {
        PositionKind::Gomoku(_) => [words(&record.setup_as_moves()), moves].concat().concat(),
        PositionKind::Watermelon(board) => format!("{board} {}", moves.join(" ")),
    };
    format!("{}\n", text.trim_end()).into_bytes()
}
