//! The SGF parser. It accepts the non-standard files that Gomoku programs and Go editors write.

mod properties;
mod write;

pub(super) use write::write;

use super::error::{ParseResult, excerpt};
use super::{ParseError, ProgressFn, Record};
use properties::SgfGameBuilder;

/// A property's upper-case name, and its values.
type Property = (String, Vec<String>);

pub(super) fn recognises(text: &str) -> bool {
    find_game_start(text).is_some_and(|start| text[..start].lines().count() < 100)
}

/// The offset of the first `(;`. Other text may come before, between and after the games.
fn find_game_start(text: &str) -> Option<usize> {
    let mut offsets = text.match_indices('(').map(|(at, _)| at);
    offsets.find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// An unreadable game becomes an empty record with a warning, so the others keep their numbers.
pub(super) fn read(text: &str, progress: ProgressFn) -> ParseResult<Vec<Record>> {
    let mut parser = SgfParser {
        text,
        ..SgfParser::default()
    };
    let mut games = Vec::new();
    let mut next = find_game_start(text);
    while let Some(start) = next {
        parser.offset += start;
        let read = parser
            .read_game(progress)
            .map_err(|e| parser.add_line_number(e));
        // Stop after a syntax error, since a variation could then be mistaken for a game.
        next = find_game_start(&text[parser.offset..]).filter(|_| read.is_ok());
        let mut game = read.flatten();
        let between = &text[parser.offset..next.map_or(text.len(), |next| parser.offset + next)];
        let stray = between.find(";B[").or(between.find(";W["));
        if let (Ok(game), Some(stray)) = (&mut game, stray) {
            let error = ParseError::Unexpected(excerpt(&between[stray..]));
            game.warning.get_or_insert(parser.add_line_number(error));
        }
        games.push(game);
    }
    if games.iter().all(Result::is_err) {
        return games.into_iter().collect();
    }
    let empty = |error| Record {
        warning: Some(error),
        ..SgfGameBuilder::new().finish()
    };
    let games = games.into_iter().map(|game| game.unwrap_or_else(empty));
    Ok(games.collect())
}

#[derive(Default)]
struct SgfParser<'a> {
    text: &'a str,
    offset: usize,
    nodes: usize,
    /// The offset up to which line ends were counted, and the counts of `\n` and `\r` before it.
    line_ends: (usize, [usize; 2]),
}

impl SgfParser<'_> {
    /// The outer error is a syntax error, and the inner one an invalid game.
    fn read_game(&mut self, progress: ProgressFn) -> ParseResult<ParseResult<Record>> {
        let mut game = SgfGameBuilder::new();
        let (mut branch_depths, mut applied) = (Vec::new(), Ok(()));
        loop {
            match self.peek()? {
                '(' => branch_depths.push(game.builder.depth()),
                ')' => game.builder.rewind_to(branch_depths.pop().unwrap_or(0)),
                ';' => {}
                _ => {
                    let properties = self.read_properties()?;
                    if applied.is_ok() {
                        let result = game.apply_node(properties, branch_depths.len() > 1);
                        applied = result.map_err(|error| self.add_line_number(error));
                    }
                    self.nodes += 1;
                    if self.nodes.is_multiple_of(1 << 16) {
                        progress(self.offset as f32 / self.text.len() as f32);
                    }
                    continue;
                }
            }
            self.offset += 1;
            if branch_depths.is_empty() {
                return Ok(applied.map(|()| game.finish()));
            }
        }
    }

    fn read_properties(&mut self) -> ParseResult<Vec<Property>> {
        let mut properties = Vec::new();
        while !matches!(self.peek()?, '(' | ')' | ';') {
            let rest = &self.text[self.offset..];
            let end = rest.find(|c: char| !c.is_ascii_alphanumeric());
            let word = &rest[..end.unwrap_or(rest.len())];
            self.offset += word.len();
            // Old files spell names out, as in `AddBlack`.
            let mut name = word.replace(|c: char| c.is_ascii_lowercase(), "");
            if name.is_empty() {
                name = word.to_ascii_uppercase();
            }
            let mut values = Vec::new();
            while self.peek()? == '[' {
                values.push(self.read_value()?);
            }
            if name.is_empty() || values.is_empty() {
                return Err(ParseError::Unexpected(excerpt(rest)));
            }
            properties.push((name, values));
        }
        Ok(properties)
    }

    fn read_value(&mut self) -> ParseResult<String> {
        let mut chars = self.text[self.offset..].char_indices().skip(1).peekable();
        let (mut value, mut is_escaped) = (String::new(), false);
        while let Some((at, c)) = chars.next() {
            let was_escaped = std::mem::take(&mut is_escaped);
            match c {
                '\r' if matches!(chars.peek(), Some((_, '\n'))) => is_escaped = was_escaped,
                '\r' | '\n' if was_escaped => {}
                '\r' | '\n' => value.push('\n'),
                '\\' if !was_escaped => is_escaped = true,
                ']' if !was_escaped => {
                    self.offset += at + 1;
                    return Ok(value);
                }
                _ => value.push(c),
            }
        }
        Err(ParseError::Truncated)
    }

    /// Skips white space and returns the next character without consuming it.
    fn peek(&mut self) -> ParseResult<char> {
        let rest = self.text[self.offset..].trim_start();
        self.offset = self.text.len() - rest.len();
        rest.chars().next().ok_or(ParseError::Truncated)
    }

    /// Adds the current line number to an error.
    fn add_line_number(&mut self, error: ParseError) -> ParseError {
        let (from, [feeds, returns]) = self.line_ends;
        let ends = |end| self.text[from..self.offset].matches(end).count();
        let counts = [feeds + ends('\n'), returns + ends('\r')];
        self.line_ends = (self.offset, counts);
        error.at_line(1 + counts[0].max(counts[1]))
    }
}
