//! Reads a collection of any size in parts, which are cut where a game begins.

use std::io::{self, Read};

use encoding_rs::Encoding;
use memchr::memmem;

use super::encoding::declared_encoding;
use super::error::ParseResult;
use super::renjunet::{self, RenjuNetReader};
use super::{MAX_FILE_MIB, ParseError, ReadNotice, ReadOptions, Record};
use super::{renlib, sgf, yixin_database};

/// A part has at least this many bytes.
const PART_BYTES: usize = if cfg!(test) { 1 << 10 } else { 1 << 18 };

/// What a game begins with.
#[derive(Clone, Copy, PartialEq)]
enum Boundary {
    /// The file is read in one part.
    Unknown,
    Line,
    Brace,
    Tag,
    SgfRoot,
    XmlElement,
}

pub(crate) struct GameStream<'a, R> {
    input: R,
    options: ReadOptions<'a>,
    buffer: Vec<u8>,
    boundary: Boundary,
    declared_encoding: Option<&'static Encoding>,
    renjunet: RenjuNetReader,
    lines_read: usize,
    pub bytes_read: usize,
}

impl<'a, R: Read> GameStream<'a, R> {
    pub fn new(input: R, options: ReadOptions<'a>) -> Self {
        Self {
            input,
            options,
            buffer: Vec::new(),
            boundary: Boundary::Unknown,
            declared_encoding: None,
            renjunet: RenjuNetReader::default(),
            lines_read: 0,
            bytes_read: 0,
        }
    }

    /// The games of the next part, or `None` after the last.
    pub fn next_games(&mut self) -> io::Result<Option<ParseResult<Vec<Record>>>> {
        let mut wanted = 2 * PART_BYTES;
        let end = loop {
            let missing = wanted.saturating_sub(self.buffer.len());
            let mut input = self.input.by_ref().take(missing as u64);
            if input.read_to_end(&mut self.buffer)? < missing {
                break self.buffer.len();
            } else if self.bytes_read == 0 && wanted == 2 * PART_BYTES {
                self.recognise();
            }
            if let Some(end) = self.boundary.find(&self.buffer) {
                break end;
            } else if wanted as u64 >= MAX_FILE_MIB << 20 {
                return Ok(Some(Err(ParseError::TooLarge)));
            }
            wanted *= 2;
        };
        if end == 0 && self.bytes_read > 0 {
            return Ok(None);
        }
        let rest = self.buffer.split_off(end);
        let part = std::mem::replace(&mut self.buffer, rest);
        let games = self.read_part(&part).map_err(|error| match error {
            ParseError::AtLine(line, cause) => cause.at_line(self.lines_read + line),
            other => other,
        });
        self.bytes_read += part.len();
        self.lines_read += memchr::memchr_iter(b'\n', &part).count();
        // One guess serves the whole file.
        let guess = games.iter().flatten().find_map(Record::text_encoding);
        self.options.encoding = self.options.encoding.or(guess);
        Ok(Some(games))
    }

    fn read_part(&mut self, part: &[u8]) -> ParseResult<Vec<Record>> {
        if self.boundary != Boundary::XmlElement {
            return Record::read_all(part, self.options).map_err(|error| error.0);
        }
        let encoding = self.options.encoding_for(part, self.declared_encoding);
        let (text, encoding, had_errors) = encoding.decode(part);
        let is_last = self.buffer.is_empty();
        let mut games = self.renjunet.read(&text, is_last, self.options)?;
        if let Some(first) = games.first_mut() {
            let notice = ReadNotice::for_encoding(encoding, None, had_errors);
            first.notices.0.extend(notice);
        }
        Ok(games)
    }

    fn recognise(&mut self) {
        let bytes = &self.buffer[..];
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let head = String::from_utf8_lossy(bytes);
        let is_binary = renlib::recognises(bytes) || yixin_database::recognises(bytes);
        let has_a_game_a_line = || {
            let whole_lines = &bytes[..memchr::memrchr(b'\n', bytes).unwrap_or(0)];
            let lines = whole_lines.split(|&byte| byte == b'\n');
            let lines = lines.filter(|line| !matches!(line.trim_ascii(), [] | [b'#', ..]));
            let games = Record::read_all(whole_lines, self.options);
            games.is_ok_and(|games| games.len() > 1 && games.len() == lines.count())
        };
        self.declared_encoding = declared_encoding(bytes);
        self.boundary = match head.trim_start().chars().next() {
            _ if is_binary || Encoding::for_bom(bytes).is_some() => Boundary::Unknown,
            Some('{') => Boundary::Brace,
            Some('<') if renjunet::recognises(&head) => Boundary::XmlElement,
            _ if sgf::recognises(bytes) => Boundary::SgfRoot,
            _ if head.contains("\n[") => Boundary::Tag,
            _ if has_a_game_a_line() => Boundary::Line,
            _ => Boundary::Unknown,
        };
    }
}

impl Boundary {
    /// Where a game begins after the first part. Some are left after it, since a few bare lines
    /// could be taken for one wrapped game.
    fn find(self, bytes: &[u8]) -> Option<usize> {
        let (marker, skipped) = match self {
            Self::Unknown => return None,
            Self::Line => ("\n", 1),
            Self::Brace => ("\n{", 1),
            Self::Tag => ("\n[", 1),
            Self::SgfRoot => ("(;", 0),
            Self::XmlElement => ("<game ", 0),
        };
        let searched = &bytes[PART_BYTES..bytes.len() - PART_BYTES / 2];
        let mut starts = memmem::find_iter(searched, marker).map(|at| PART_BYTES + at + skipped);
        starts.find(|&start| {
            let before = bytes[..start].trim_ascii_end().last();
            match self {
                Self::Brace => before == Some(&b'}'),
                Self::Tag => before != Some(&b']'),
                Self::SgfRoot => before == Some(&b')') && sgf::is_root_node(&bytes[start..]),
                _ => true,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Format;
    use crate::rules::{Position, Rule};

    #[test]
    fn the_parts_hold_the_games_of_the_whole_file() {
        let rng = &mut fastrand::Rng::with_seed(3);
        let start = Position::start(Rule::Standard);
        let games = Vec::from_iter((0..150).map(|_| Record::random(&start, 12, rng)));
        let each = |form: &dyn Fn(&Record, String) -> String| {
            let words = |game: &Record| game.main_line().map(|mv| format!("{mv} ")).collect();
            String::from_iter(games.iter().map(|game| form(game, words(game))))
        };
        let written = |format| each(&|it, _| String::from_utf8(it.write(format).unwrap()).unwrap());
        let elements = each(&|_, moves| format!("<game black='1'><move>{moves}</move></game>"));
        let files = [
            written(Format::Wuzi),
            written(Format::Sgf),
            written(Format::Text),
            each(&|_, moves| format!("white {moves}\r\n")),
            each(&|_, moves| format!("[Black \"Zoë\"]\n[GameType \"61,15\"]\n\n{moves}\n0-1\n\n")),
            format!(
                "\u{feff}<database><player id='1' name='Zoë'/><games>{elements}</games></database>"
            ),
        ];
        for file in files {
            let mut stream = GameStream::new(file.as_bytes(), ReadOptions::default());
            let parts = std::iter::from_fn(|| stream.next_games().unwrap());
            let parts = Vec::from_iter(parts.map(Result::unwrap));
            let whole = Record::read_all(file.as_bytes(), ReadOptions::default()).unwrap();
            assert!(parts.len() > 2 && whole.len() == 150, "{}", &file[..80]);
            assert_eq!(parts.concat(), whole);
        }
    }
}
