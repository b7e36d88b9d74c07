//! The Gomocup (Piskvork) protocol from both ends: Wuzi as an engine, and other engines as
//! players. `docs/gomocup.md` has the details.

mod brain;
mod player;
mod process;

use std::io::{BufRead, Read};

pub(crate) use brain::USAGE;
pub use brain::run;
pub(crate) use player::{EngineError, EnginePath, ExternalEngine};

use crate::rules::gomoku::Point;

/// A longer line is truncated, so that the other program cannot exhaust the memory.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// The protocol counts `x,y` from 0 at the top left.
fn point_from_xy(x: i64, y: i64, size: u8) -> Option<Point> {
    let [x, y] = [x, y].map(|number| u8::try_from(number).ok().filter(|&number| number < size));
    Some(Point::new(x?, size - 1 - y?))
}

fn format_point(point: Point, size: u8) -> String {
    format!("{},{}", point.column, size - 1 - point.row)
}

/// The numbers in a text such as `x,y`, if there are exactly `N`.
fn parse_numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<_>> = words.map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// The next line, trimmed and decoded lossily. An overlong line is truncated.
pub(crate) fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let mut limited = input.take(MAX_LINE_BYTES);
    let length = limited.read_until(b'\n', &mut line).ok()?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&line);
    (length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned())
}

fn nonempty_lines(mut input: impl BufRead) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || read_line(&mut input)).filter(|line| !line.is_empty())
}

/// A line's first word in upper case, and the rest.
fn split_first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}
