//! The formats that are bare lists of moves: position strings, `.pos` and Yixin's `.sav`.

use super::builder::RecordBuilder;
use super::encoding::{lines, numbers};
use super::{Flaw, Record};
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::{Board, Move, Position, Rule, watermelon};

/// A string is played on the first of these that has room for it.
const CANDIDATE_SIZES: [u8; 4] = [15, 19, 20, 26];
/// Gomocup's openings are offsets from the centre of this board.
const OFFSET_BOARD_SIZE: i64 = 20;

/// A count, and a byte for each move. With no signature, anything of the right length might be one.
pub(super) fn read_pos(bytes: &[u8]) -> Option<Record> {
    let (&count, moves) = bytes.split_first()?;
    let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, USUAL_SIZE.into()).ok()?;
    (moves.len() == usize::from(count) && moves.iter().all(|&byte| byte < USUAL_SIZE * USUAL_SIZE))
        .then_some(())?;
    moves.iter().for_each(|byte| {
        builder.play_at(
            (byte % USUAL_SIZE).into(),
            (byte / USUAL_SIZE).into(),
            String::new,
        )
    });
    Some(builder.finish())
}

/// The height, the width and the count, and then `row column` for each move.
pub(super) fn read_sav(text: &str) -> Option<Result<Record, Flaw>> {
    let mut lines = lines(text);
    let mut next = || <[i64; 1]>::try_from(numbers(lines.next()?.1)?).ok();
    let ([height], [width], [count]) = (next()?, next()?, next()?);
    let pair = |(_, line)| <[i64; 2]>::try_from(numbers(line)?).ok();
    let moves: Vec<_> = lines
        .map(pair)
        .collect::<Option<_>>()
        .filter(|moves: &Vec<_>| moves.len() as i64 <= count)?;
    let read = || {
        // Old files have the number of a rule in place of the width.
        if width >= 5 && width != height {
            return Err(Flaw::Size(width, height));
        } else if (moves.len() as i64) < count {
            return Err(Flaw::Truncated);
        }
        let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, height)?;
        moves
            .iter()
            .for_each(|&[row, column]| builder.play_at(column, row, || format!("{row} {column}")));
        Ok(builder.finish())
    };
    Some(read())
}

/// One game, which may be wrapped, or if the moves do not fit together, one game a line.
pub(super) fn read_position_strings(text: &str) -> Option<Vec<Record>> {
    let lines = lines(text)
        .map(|(_, line)| line)
        .filter(|line| !line.starts_with('#'));
    let per_line: Vec<_> = lines
        .clone()
        .map(read_position_string)
        .collect::<Option<_>>()
        .filter(|per_line: &Vec<_>| !per_line.is_empty())
        .or_else(|| Some(vec![read_position_string(text)?]))?;
    let joined = || {
        read_position_string(&lines.collect::<Vec<_>>().join(" "))
            .filter(|joined| joined.warning.is_none())
    };
    Some(
        (per_line.len() > 1)
            .then(joined)
            .flatten()
            .map_or(per_line, |joined| vec![joined]),
    )
}

/// The word that spoils a text which is mostly moves.
pub(super) fn diagnose(text: &str) -> Flaw {
    let words: Vec<_> = text
        .split_whitespace()
        .take(1_000)
        .map(|word| Rule::Freestyle.parse_moves(word))
        .collect();
    let is_a_list = 2 * words.iter().flatten().count() >= words.len();
    words
        .into_iter()
        .find_map(Result::err)
        .filter(|_| is_a_list)
        .map_or(Flaw::Foreign, Flaw::Notation)
}

fn read_position_string(text: &str) -> Option<Record> {
    let played = |mut builder: RecordBuilder, moves: Vec<Move>| {
        moves.into_iter().for_each(|mv| builder.play(mv));
        builder.finish()
    };
    if let Ok(moves) = Rule::Freestyle.parse_moves(text) {
        let fits = |&size: &u8| {
            moves
                .iter()
                .filter_map(|mv| mv.point())
                .all(|point| point.is_within(size))
        };
        let size = CANDIDATE_SIZES.into_iter().find(fits).unwrap_or(USUAL_SIZE);
        return (!moves.is_empty()).then_some(played(
            RecordBuilder::on_empty_board(Rule::Freestyle, size.into()).ok()?,
            moves,
        ));
    }
    if let Some(offsets) =
        numbers(text).filter(|all| all.len().is_multiple_of(2) && text.contains(','))
    {
        let mut builder = RecordBuilder::on_empty_board(Rule::Freestyle, OFFSET_BOARD_SIZE).ok()?;
        for &[x, y] in offsets.as_chunks().0 {
            builder.play_at(x + OFFSET_BOARD_SIZE / 2, y + OFFSET_BOARD_SIZE / 2, || {
                format!("{x},{y}")
            });
        }
        return Some(builder.finish());
    }
    // A Watermelon diagram has 21 points, a space and a side.
    let diagram = text
        .split_at_checked(23)
        .and_then(|(diagram, moves)| Some((watermelon::parse_diagram(diagram).ok()?, moves)));
    let (start, moves) = match diagram {
        Some((setup, moves)) => (Position::try_from(&setup).ok()?, moves),
        None => (Position::start(Rule::Watermelon), text),
    };
    Some(played(
        RecordBuilder::new(start),
        Rule::Watermelon.parse_moves(moves).ok()?,
    ))
}

pub(super) fn write_position_string(record: &Record) -> Vec<u8> {
    let words = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
    let moves = words(&record.main_line().collect::<Vec<_>>());
    let text = match record.start.board() {
        Board::Gomoku(_) => [words(&record.setup_as_moves()), moves].concat().concat(),
        Board::Watermelon(board) => format!("{board} {}", moves.join(" ")),
    };
    format!("{}\n", text.trim_end()).into_bytes()
}
