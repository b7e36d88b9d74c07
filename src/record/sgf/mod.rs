//! SGF, as Gomoku programs and Go editors really write it.

mod game;
mod write;

pub(super) use write::write;

use super::{Flaw, Progress, Record};
use game::Game;

/// A name in capitals, and its values.
type Property = (String, Vec<String>);

pub(super) fn recognises(text: &str) -> bool {
    first_game(text).is_some_and(|start| text[..start].lines().count() < 100)
}

/// Other text may stand before, between and after the games.
fn first_game(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

pub(super) fn read(text: &str, progress: Progress) -> Result<Vec<Record>, Flaw> {
    let (mut reader, mut games) = (
        Reader {
            text,
            at: 0,
            nodes: 0,
        },
        Vec::new(),
    );
    while let Some(start) = first_game(&text[reader.at..]) {
        reader.at += start;
        games.push(
            reader
                .game(progress)
                .map_err(|flaw| flaw.at_line(reader.line()))?,
        );
    }
    Ok(games)
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    nodes: usize,
}

impl Reader<'_> {
    fn game(&mut self, progress: Progress) -> Result<Record, Flaw> {
        let (mut game, mut forks) = (Game::new(), Vec::new());
        loop {
            match self.peek()? {
                '(' => forks.push(game.grower.depth()),
                ')' => game.grower.back_to(forks.pop().unwrap_or(0)),
                ';' => {}
                _ => {
                    game.take(self.properties()?, forks.len() > 1)?;
                    self.nodes += 1;
                    if self.nodes.is_multiple_of(1 << 16) {
                        progress(self.at as f32 / self.text.len() as f32);
                    }
                    continue;
                }
            }
            self.at += 1;
            if forks.is_empty() {
                return Ok(game.finish());
            }
        }
    }

    fn properties(&mut self) -> Result<Vec<Property>, Flaw> {
        let mut properties = Vec::new();
        while !matches!(self.peek()?, '(' | ')' | ';') {
            let rest = &self.text[self.at..];
            let word = &rest[..rest
                .find(|c: char| !c.is_ascii_alphanumeric())
                .unwrap_or(rest.len())];
            self.at += word.len();
            // Old files spell names out, as in `AddBlack`.
            let capitals = word.replace(|c: char| c.is_ascii_lowercase(), "");
            let (name, mut values) = (
                if capitals.is_empty() {
                    word.to_ascii_uppercase()
                } else {
                    capitals
                },
                Vec::new(),
            );
            while self.peek()? == '[' {
                values.push(self.value()?);
            }
            if name.is_empty() || values.is_empty() {
                return Err(Flaw::Unexpected(rest.chars().take(12).collect()));
            }
            properties.push((name, values));
        }
        Ok(properties)
    }

    fn value(&mut self) -> Result<String, Flaw> {
        let (mut value, mut letters) = (
            String::new(),
            self.text[self.at..].char_indices().skip(1).peekable(),
        );
        let mut is_escaped = false;
        while let Some((at, letter)) = letters.next() {
            let was_escaped = std::mem::take(&mut is_escaped);
            match letter {
                '\r' if letters.peek().is_some_and(|&(_, next)| next == '\n') => {
                    is_escaped = was_escaped
                }
                '\r' | '\n' => value.extend((!was_escaped).then_some('\n')),
                '\\' if !was_escaped => is_escaped = true,
                ']' if !was_escaped => {
                    self.at += at + 1;
                    return Ok(value);
                }
                _ => value.push(letter),
            }
        }
        Err(Flaw::Truncated)
    }

    /// The next character that is no space.
    fn peek(&mut self) -> Result<char, Flaw> {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest.chars().next().ok_or(Flaw::Truncated)
    }

    fn line(&self) -> usize {
        let ends = |end| self.text[..self.at].matches(end).count();
        1 + ends('\n').max(ends('\r'))
    }
}
