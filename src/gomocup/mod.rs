//! The Gomocup (Piskvork) protocol from both ends: Wuzi as an engine, and other engines as
//! players. `docs/gomocup.md` has the details.

mod analysis;
mod brain;
mod connection;
mod player;
mod process;
mod program;
mod swap2;
mod watchdog;

use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

pub(crate) use brain::USAGE;
pub use brain::run;
pub(crate) use connection::EngineError;
pub(crate) use player::{ExternalEngine, MoveTime};
pub(crate) use program::EngineProgram;

use crate::rules::gomoku::Point;

/// Takes one line at a time.
pub(crate) type LineSink = Arc<dyn Fn(&str) + Send + Sync>;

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

/// Reads each CR as LF, since some programs end their lines with CR alone.
struct CarriageReturnAsNewline<R>(R);

impl<R: Read> Read for CarriageReturnAsNewline<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        for byte in buffer[..length].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(length)
    }
}

fn nonempty_lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut input = BufReader::new(CarriageReturnAsNewline(input));
    std::iter::from_fn(move || read_line(&mut input)).filter(|line| !line.is_empty())
}

/// A line's first word in upper case, and the rest.
fn split_first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}
