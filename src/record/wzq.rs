//! `.wzq`: a 19×19 position, one line per point down each column, then the side to move.

use super::encoding::numbered_lines;
use super::error::require_size;
use super::{FormatLimitation, ParseError, Record};
use crate::rules::gomoku::Point;
use crate::rules::{Color, Position, Rule, Setup, Spot};

const SIZE: u8 = 19;
const LINE_COUNT: usize = 362;

fn spots_in_file_order() -> impl Iterator<Item = Spot> {
    Point::all(SIZE).map(|at| Spot::Gomoku(Point::new(at.column, SIZE - 1 - at.row)))
}

/// The format has no signature, but no other begins with three lines of `1`, `-1` or `0`.
pub(super) fn recognises(text: &str) -> bool {
    let mut first_lines = numbered_lines(text).take(3);
    first_lines.all(|(_, line)| matches!(line, "1" | "-1" | "0"))
}

pub(super) fn read(text: &str) -> Result<Record, ParseError> {
    let mut setup = Setup::start(Rule::Freestyle);
    setup.size = Some(SIZE);
    let mut spots = spots_in_file_order();
    let mut count = 0;
    for (number, line) in numbered_lines(text) {
        count += 1;
        match (spots.next(), line) {
            (Some(spot), "1") => setup.stones[Color::White].push(spot),
            (Some(spot), "-1") => setup.stones[Color::Black].push(spot),
            (Some(_), "0") => {}
            (None, "1") => setup.to_move = Color::White,
            (None, "0") => setup.to_move = Color::Black,
            _ => return Err(ParseError::WzqLine(number)),
        }
    }
    if count != LINE_COUNT {
        return Err(ParseError::WzqLength(count));
    }
    let position = Position::try_from(&setup).map_err(ParseError::Setup)?;
    Ok(Record::new(position))
}

pub(super) fn write(record: &Record) -> Result<Vec<u8>, FormatLimitation> {
    let position = record.end();
    require_size(&position, SIZE)?;
    let points = spots_in_file_order().map(|spot| match position.stone_at(spot) {
        Some(Color::White) => "1\r\n",
        Some(Color::Black) => "-1\r\n",
        None => "0\r\n",
    });
    let to_move = match position.to_move() {
        Color::White => "1\r\n",
        Color::Black => "0\r\n",
    };
    Ok(points.chain([to_move]).collect::<String>().into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Record, String) {
        let record = Record::new(Position::with_stones(19, "a19 s1", "a18 b19", Color::White));
        let text = String::from_utf8(write(&record).unwrap()).unwrap();
        (record, text)
    }

    #[test]
    fn the_file_runs_down_each_column_from_the_top_left() {
        let (_, text) = sample();
        let lines: Vec<_> = text.split_terminator("\r\n").collect();
        assert_eq!(lines.len(), 362);
        let picked = [0, 1, 2, 19, 360, 361].map(|n| lines[n]);
        assert_eq!(picked, ["-1", "1", "0", "1", "-1", "1"]);
    }

    #[test]
    fn line_ends_blank_lines_and_padding_do_not_matter() {
        let (record, text) = sample();
        for end in ["\n", "\r", " \r\n\r\n", "\r\r\n"] {
            assert_eq!(read(&text.replace("\r\n", end)).as_ref(), Ok(&record));
        }
    }

    #[test]
    fn a_wrong_value_or_length_is_named() {
        let (_, text) = sample();
        let (wrong_value, too_long) = (text.replacen('0', "7", 1), text + "0\r\n");
        assert_eq!(read(&wrong_value), Err(ParseError::WzqLine(3)));
        assert_eq!(read(&too_long), Err(ParseError::WzqLength(363)));
    }

    #[test]
    fn other_sizes_cannot_be_written() {
        let record = Record::new(Position::start(Rule::Freestyle));
        assert_eq!(write(&record), Err(FormatLimitation::WrongSize(19, 15)));
    }
}
