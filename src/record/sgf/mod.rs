//! The SGF parser. It accepts the non-standard files that Gomoku programs and Go editors write.

mod points;
mod properties;
mod values;
mod write;

pub(super) use points::{coordinates, shift_points};
pub(super) use write::write;

use encoding_rs::Encoding;

use super::encoding::SAMPLE_BYTES;
use super::error::{ParseResult, excerpt};
use super::reading::keep_damaged_games;
use super::{ParseError, ReadNotice, ReadOptions, Record};
use properties::SgfGameBuilder;
use values::{unescape, value_end};

/// A property's upper-case name, and its values.
type Property = (String, Vec<String>);

/// What text that was copied from a web page has for white space.
const WIDE_SPACES: [&str; 3] = ["\u{a0}", "\u{3000}", "\u{feff}"];

pub(super) fn recognises(bytes: &[u8]) -> bool {
    let is_near_the_top = |start| memchr::memchr_iter(b'\n', &bytes[..start]).count() < 100;
    game_starts(bytes, 0).next().is_some_and(is_near_the_top)
}

/// The offset of each `(;` after `from`. Other text may come before, between and after the games.
fn game_starts(bytes: &[u8], from: usize) -> impl Iterator<Item = usize> {
    let offsets = memchr::memchr_iter(b'(', &bytes[from..]).map(move |at| from + at);
    offsets.filter(|&at| bytes[at + 1..].trim_ascii_start().starts_with(b";"))
}

/// Whether the node after this `(` has a property that only a game's first node has.
pub(super) fn is_root_node(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(200)];
    let node = head.split(|&byte| byte == b';').nth(1).unwrap_or_default();
    let mut names = node
        .split(|&byte| byte == b']')
        .map(<[u8]>::trim_ascii_start);
    names.any(|name| {
        [b"GM[", b"FF[", b"SZ[", b"PB["]
            .iter()
            .any(|root| name.starts_with(*root))
    })
}

/// A damaged game stays in a collection with what could be read of it, and a warning.
pub(super) fn read(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
    options: ReadOptions,
) -> ParseResult<Vec<Record>> {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let encoding = options.encoding_for(&text_sample(bytes, is_utf8), declared);
    let mut parser = SgfParser {
        bytes,
        is_utf8,
        encoding,
        options,
        had_errors: false,
        offset: 0,
        nodes: 0,
        line_ends: (0, [0; 2]),
    };
    let mut games = Vec::new();
    let mut next = game_starts(bytes, 0).next();
    while let Some(start) = next {
        (parser.offset, parser.had_errors) = (start, false);
        let mut game = SgfGameBuilder::new(options.size);
        let read = parser
            .read_game(&mut game)
            .map_err(|error| parser.add_line_number(error));
        let mut record = game.finish();
        record.notices.0.extend(ReadNotice::for_encoding(
            encoding,
            declared,
            parser.had_errors,
        ));

        // After a syntax error, a variation of the damaged game must not be taken for a game.
        let had_root = is_root_node(&bytes[start..]);
        let begins_game = |&at: &usize| {
            let begins_line = matches!(bytes[at - 1], b'\n' | b'\r');
            read.is_ok() || is_root_node(&bytes[at..]) || !had_root && begins_line
        };
        next = game_starts(bytes, parser.offset).find(begins_game);
        let between = String::from_utf8_lossy(&bytes[parser.offset..next.unwrap_or(bytes.len())]);
        if let Some(stray) = [";B[", ";W[", "]B[", "]W["]
            .iter()
            .find_map(|start| between.find(start))
            .filter(|_| read.is_ok())
        {
            let error = ParseError::Unexpected(excerpt(&between[stray..]));
            record.warning.get_or_insert(parser.add_line_number(error));
        }
        games.push((record, read.flatten().err()));
    }
    keep_damaged_games(games)
}

/// The values that are not ASCII. The brackets around them would mislead the guess.
fn text_sample(mut rest: &[u8], is_utf8: bool) -> Vec<u8> {
    let mut sample = Vec::new();
    while sample.len() <= SAMPLE_BYTES
        && let Some(open) = memchr::memchr(b'[', rest)
        && let Some(length) = value_end(&rest[open + 1..], is_utf8)
    {
        let value;
        (value, rest) = rest[open + 1..].split_at(length);
        if !value.is_ascii() {
            sample.extend(value.iter().chain(b"\n"));
        }
    }
    sample
}

struct SgfParser<'a> {
    bytes: &'a [u8],
    is_utf8: bool,
    encoding: &'static Encoding,
    options: ReadOptions<'a>,
    /// Whether a value of the current game was no text in the encoding.
    had_errors: bool,
    offset: usize,
    nodes: usize,
    /// The offset up to which line ends were counted, and the counts of `\n` and `\r` before it.
    line_ends: (usize, [usize; 2]),
}

impl SgfParser<'_> {
    /// The outer error is a syntax error, and the inner one an invalid game.
    fn read_game(&mut self, game: &mut SgfGameBuilder) -> ParseResult<ParseResult<()>> {
        let (mut branch_depths, mut applied) = (Vec::new(), Ok(()));
        loop {
            match self.peek()? {
                // The game lacks a closing bracket, and the next one begins.
                b'(' if game.builder.has_moves() && self.begins_new_game() => {
                    return Err(ParseError::Truncated);
                }
                b'(' => branch_depths.push(game.builder.depth()),
                b')' => game.builder.rewind_to(branch_depths.pop().unwrap_or(0)),
                b';' => {}
                _ => {
                    let mut properties = Vec::new();
                    let read = self.read_properties(&mut properties);
                    if applied.is_ok() {
                        let result = game.apply_node(properties, branch_depths.len() > 1);
                        applied = result.map_err(|error| self.add_line_number(error));
                    }
                    read?;
                    self.nodes += 1;
                    if self.nodes.is_multiple_of(1 << 16) {
                        self.options.report_progress(self.offset, self.bytes.len());
                    }
                    continue;
                }
            }
            self.offset += 1;
            if branch_depths.is_empty() {
                return Ok(applied);
            }
        }
    }

    fn begins_new_game(&self) -> bool {
        let rest = &self.bytes[self.offset..];
        let first = rest[1..]
            .trim_ascii_start()
            .strip_prefix(b";")
            .unwrap_or_default();
        [b"GM[", b"FF[", b"SZ[", b"CA["]
            .iter()
            .any(|name| first.trim_ascii_start().starts_with(*name))
    }

    fn read_properties(&mut self, properties: &mut Vec<Property>) -> ParseResult<()> {
        while !matches!(self.peek()?, b'(' | b')' | b';') {
            let rest = &self.bytes[self.offset..];
            let word = &rest[..rest
                .iter()
                .take_while(|byte| byte.is_ascii_alphanumeric())
                .count()];
            self.offset += word.len();
            // Old files spell names out, as in `AddBlack`.
            let letters = word.iter().map(|&byte| char::from(byte));
            let mut name: String = letters
                .clone()
                .filter(|c| !c.is_ascii_lowercase())
                .collect();
            if name.is_empty() {
                name = letters.map(|c| c.to_ascii_uppercase()).collect();
            }
            let mut values = Vec::new();
            while self.peek()? == b'[' {
                values.push(self.read_value()?);
            }
            if name.is_empty() || values.is_empty() {
                let text = self
                    .encoding
                    .decode_without_bom_handling(&rest[..rest.len().min(48)])
                    .0;
                return Err(ParseError::Unexpected(excerpt(&text)));
            }
            properties.push((name, values));
        }
        Ok(())
    }

    fn read_value(&mut self) -> ParseResult<String> {
        let rest = &self.bytes[self.offset + 1..];
        let Some(length) = value_end(rest, self.is_utf8) else {
            // Nothing after it can be a game.
            self.offset = self.bytes.len();
            return Err(ParseError::Truncated);
        };
        self.offset += length + 2;
        let bytes = unescape(&rest[..length], self.encoding);
        let (text, had_errors) = self.encoding.decode_without_bom_handling(&bytes);
        self.had_errors |= had_errors;
        Ok(text.into_owned())
    }

    /// Skips white space and returns the next byte without consuming it.
    fn peek(&mut self) -> ParseResult<u8> {
        loop {
            let rest = self.bytes[self.offset..].trim_ascii_start();
            self.offset = self.bytes.len() - rest.len();
            match WIDE_SPACES
                .iter()
                .find(|space| rest.starts_with(space.as_bytes()))
            {
                Some(space) => self.offset += space.len(),
                None => return rest.first().copied().ok_or(ParseError::Truncated),
            }
        }
    }

    fn add_line_number(&mut self, error: ParseError) -> ParseError {
        let (from, [feeds, returns]) = self.line_ends;
        let ends = |end| memchr::memchr_iter(end, &self.bytes[from..self.offset]).count();
        let counts = [feeds + ends(b'\n'), returns + ends(b'\r')];
        self.line_ends = (self.offset, counts);
        error.at_line(1 + counts[0].max(counts[1]))
    }
}
