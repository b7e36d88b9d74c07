//! The formats that are bare lists of moves: pairs of numbers, Watermelon's slides, `.pos` and Yixin's `.sav`.

use super::builder::RecordBuilder;
use super::encoding::{numbered_lines, parse_integers};
use super::{ParseError, ReadNotice, ReadOptions, Record};
use crate::rules::gomoku::DEFAULT_SIZE;
use crate::rules::{Move, MoveKind, Position, PositionKind, Rule, watermelon};

/// Gomocup's openings are offsets from the centre of a board of this size.
const OFFSET_BOARD_SIZE: u8 = 20;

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
    Some(builder.finish().with_assumed_rule(None))
        .filter(|record| record.warning.is_none() || !bytes.iter().all(is_text))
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
        Ok(builder.finish().with_assumed_rule(None))
    };
    (moves.len() as i64 <= count).then(read)
}

/// Reads pairs of numbers or Watermelon moves: one game wrapped over the lines, or if that is
/// illegal, one game to a line.
pub(super) fn read_pairs_or_slides(text: &str, options: ReadOptions) -> Option<Vec<Record>> {
    let lines = numbered_lines(text).map(|(_, line)| line);
    let lines = lines.filter(|line| !line.starts_with('#'));
    let read = |text: &str| read_pairs(text, options).or_else(|| read_slides(text));
    let games: Vec<_> = lines.clone().map(read).collect::<Option<_>>()?;
    match read(&Vec::from_iter(lines).join(" ")) {
        _ if games.is_empty() => None,
        Some(joined) if joined.warning.is_none() => Some(vec![joined]),
        _ => Some(games),
    }
}

/// Pairs are Gomocup's offsets from the centre if they fit the board, and else count from a corner.
fn read_pairs(text: &str, options: ReadOptions) -> Option<Record> {
    let numbers =
        parse_integers(text).filter(|all| all.len().is_multiple_of(2) && text.contains(','))?;
    let size = options
        .size
        .or(options.shown.and_then(Position::size))
        .unwrap_or(OFFSET_BOARD_SIZE);
    let centre = i64::from(size / 2);
    let is_from_corner =
        numbers.iter().all(|&n| n >= 0) && numbers.iter().any(|&n| centre + n >= size.into());
    let (origin, notice) = match is_from_corner {
        true => (0, ReadNotice::PairsFromCorner(size)),
        false => (centre, ReadNotice::PairsAsOffsets(size)),
    };
    let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, size.into()).ok()?;
    for &[x, y] in numbers.as_chunks().0 {
        builder.play_at(origin + x, origin + y, || format!("{x},{y}"));
    }
    let mut record = builder.finish().with_assumed_rule(None);
    record.notices.0.insert(0, notice);
    Some(record)
}

fn read_slides(text: &str) -> Option<Record> {
    // A diagram has 21 points, a space and a side.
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
    // A list cannot take a stone off the board.
    let played = record
        .main_line()
        .take_while(|mv| !matches!(mv.0, MoveKind::Clear(_)));
    let moves = words(&Vec::from_iter(played));
    let text = match record.start.kind() {
        PositionKind::Gomoku(_) => [words(&record.setup_as_moves()), moves].concat().concat(),
        PositionKind::Watermelon(board) => format!("{board} {}", moves.join(" ")),
    };
    format!("{}\n", text.trim_end()).into_bytes()
}
