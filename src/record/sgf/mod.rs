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

/// A game that cannot be read keeps its place among the others, as an empty one with a warning.
pub(super) fn read(text: &str, progress: Progress) -> Result<Vec<Record>, Flaw> {
    let (mut reader, mut games) = (
        Reader {
            text,
            at: 0,
            nodes: 0,
            counted: (0, [0; 2]),
        },
        Vec::new(),
    );
    let mut next = first_game(text);
    while let Some(start) = next {
        reader.at += start;
        let read = reader
            .game(progress)
            .map_err(|flaw| flaw.at_line(reader.line()));
        // After a flaw in the syntax, a variation could be taken for a game.
        next = first_game(&text[reader.at..]).filter(|_| read.is_ok());
        let mut game = read.flatten();
        let between = &text[reader.at..next.map_or(text.len(), |next| reader.at + next)];
        if let Some((game, stray)) = game
            .as_mut()
            .ok()
            .zip(between.find(";B[").or(between.find(";W[")))
        {
            let flaw = Flaw::Unexpected(between[stray..].chars().take(12).collect());
            game.warning.get_or_insert(flaw.at_line(reader.line()));
        }
        games.push(game);
    }
    if games.iter().all(Result::is_err) {
        return games.into_iter().collect();
    }
    let empty = |flaw| Record {
        warning: Some(flaw),
        ..Game::new().finish()
    };
    Ok(games
        .into_iter()
        .map(|game| game.unwrap_or_else(empty))
        .collect())
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    nodes: usize,
    /// How far the line feeds and the carriage returns have been counted, and their numbers.
    counted: (usize, [usize; 2]),
}

impl Reader<'_> {
    /// The outer flaw is one of syntax, and the inner one of meaning.
    fn game(&mut self, progress: Progress) -> Result<Result<Record, Flaw>, Flaw> {
        let (mut game, mut forks, mut taken) = (Game::new(), Vec::new(), Ok(()));
        loop {
            match self.peek()? {
                '(' => forks.push(game.grower.depth()),
                ')' => game.grower.back_to(forks.pop().unwrap_or(0)),
                ';' => {}
                _ => {
                    let properties = self.properties()?;
                    taken = taken.and_then(|()| {
                        game.take(properties, forks.len() > 1)
                            .map_err(|flaw| flaw.at_line(self.line()))
                    });
                    self.nodes += 1;
                    if self.nodes.is_multiple_of(1 << 16) {
                        progress(self.at as f32 / self.text.len() as f32);
                    }
                    continue;
                }
            }
            self.at += 1;
            if forks.is_empty() {
                return Ok(taken.map(|()| game.finish()));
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

    fn line(&mut self) -> usize {
        let (from, [feeds, returns]) = self.counted;
        let ends = |end| self.text[from..self.at].matches(end).count();
        let counts = [feeds + ends('\n'), returns + ends('\r')];
        self.counted = (self.at, counts);
        1 + counts[0].max(counts[1])
    }
}
