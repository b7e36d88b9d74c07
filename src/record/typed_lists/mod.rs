//! Lists of Gomoku moves as people and sites write them: bare, numbered, with the winner in front
//! as in `.renju`, or under tags as at PlayOK. This file finds where each game begins.

mod game;
mod tokens;

use super::encoding::numbered_lines;
use super::error::ParseResult;
use super::reading::keep_damaged_games;
use super::{ParseError, ReadOptions, Record, links};
use crate::rules::Rule;
use game::{ListedGame, ScannedLine};
use tokens::{Token, scan_line};

/// Text that begins with more lines of prose is no list of moves.
const MAX_TITLE_LINES: usize = 5;

const WINNER_WORDS: [&str; 4] = ["black", "white", "draw", "unknown"];

type ReadGames = Vec<(Record, Option<ParseError>)>;

pub(super) fn read(text: &str, options: ReadOptions) -> ParseResult<Vec<Record>> {
    let lines = numbered_lines(text).take_while(|(_, line)| !line.starts_with('['));
    let in_line = |(number, line)| Some((number, links::read(line, options)?));
    let has_links = text.contains("://") || text.contains(".com/");
    let linked: Vec<_> = lines
        .take_while(|_| has_links)
        .filter_map(in_line)
        .collect();
    if linked.iter().any(|(_, game)| game.is_ok()) {
        // Other links, as in a signature, are not meant as games.
        let games = linked
            .into_iter()
            .filter(|(_, game)| *game != Err(ParseError::LinkWithoutMoves));
        return games
            .map(|(line, game)| game.map_err(|error| error.at_line(line)))
            .collect();
    }
    match (read_without_links(text, options), linked.into_iter().next()) {
        (Err(_), Some((line, Err(error)))) => Err(error.at_line(line)),
        (games, _) => games,
    }
}

/// At least one game.
pub(super) fn read_without_links(text: &str, options: ReadOptions) -> ParseResult<Vec<Record>> {
    let (mut games, mut game) = (ReadGames::new(), ListedGame::default());
    let mut bytes_read = 0;
    for (number, text_line) in numbered_lines(text).filter(|(_, line)| !line.starts_with('#')) {
        bytes_read += text_line.len();
        if number.is_multiple_of(1 << 12) {
            options.report_progress(bytes_read, text.len());
        }
        if let Some(tag) = parse_tag(text_line) {
            if !game.lines.is_empty() {
                finish(&mut game, &mut games, options);
            }
            game.tags.push(tag);
            continue;
        }
        let (tokens, error) = scan_line(text_line);
        let first_word = text_line.split_whitespace().next().unwrap_or_default();
        let has_winner_word = WINNER_WORDS
            .iter()
            .any(|word| first_word.eq_ignore_ascii_case(word));
        let line = ScannedLine {
            number,
            text: text_line,
            has_winner_word,
            tokens,
            error,
        };
        let is_prose = reads_as_prose(&line);
        if line.tokens.is_empty() && line.error.is_none() {
            continue;
        } else if game
            .lines
            .iter()
            .rev()
            .take(2)
            .find(|last| !reads_as_prose(last))
            .is_some_and(|last| starts_a_game(&line, last))
        {
            // A line of prose between two games is the title of the second.
            let title = game
                .lines
                .pop_if(|last| last.error.is_some() && reads_as_prose(last));
            finish(&mut game, &mut games, options);
            game.title.extend(title.map(|line| line.text));
        }
        if !is_prose || !game.lines.is_empty() {
            game.lines.push(line);
        } else if game.title.len() < MAX_TITLE_LINES {
            game.title.push(text_line);
        } else if games.is_empty() {
            return Err(ParseError::UnknownFormat);
        }
    }
    if !game.lines.is_empty() || game.tag("GameType").is_some() {
        finish(&mut game, &mut games, options);
    }
    if games.is_empty() {
        return Err(ParseError::UnknownFormat);
    }
    keep_damaged_games(games)
}

/// Parses `[Name "value"]`.
fn parse_tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().strip_prefix('"')?.strip_suffix('"')?))
}

fn reads_as_prose(line: &ScannedLine) -> bool {
    (line.error.is_some() || line.move_count() == 0)
        && !line.names_winner_first()
        && !is_mostly_moves(line.text)
}

/// Tells a list with a slip in it from a title that happens to hold a point's name.
fn is_mostly_moves(line: &str) -> bool {
    let words = line.split_whitespace().take(100);
    let words: Vec<_> = words
        .filter(|word| word.contains(char::is_alphabetic))
        .collect();
    let is_move = |word: &&&str| {
        let (tokens, _) = scan_line(word);
        Rule::Freestyle.parse_moves(word).is_ok()
            || tokens.iter().any(|token| matches!(token, Token::Move(_)))
    };
    let moves = words.iter().filter(is_move).count();
    2 * moves > words.len()
        || 2 * moves == words.len() && words.first().is_some_and(|word| is_move(&word))
}

fn starts_a_game(line: &ScannedLine, last: &ScannedLine) -> bool {
    let restarts_numbers = line.tokens.first() == Some(&Token::Number(1)) && last.move_count() > 0;
    let has_ended = matches!(last.tokens.last(), Some(Token::Score(_)));
    restarts_numbers || has_ended || line.names_winner_first() || last.names_winner_first()
}

/// Bare lines are one game, wrapped; but if that is illegal, each line is a game.
fn finish(game: &mut ListedGame, games: &mut ReadGames, options: ReadOptions) {
    let game = std::mem::take(game);
    let joined = game.to_record(&game.lines, options);
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    let is_numbered = game
        .lines
        .iter()
        .any(|line| line.tokens.iter().any(is_number));
    if joined.0.warning.is_none() || is_numbered || !game.tags.is_empty() {
        games.push(joined);
    } else {
        games.extend(
            game.lines
                .chunks(1)
                .map(|line| game.to_record(line, options)),
        );
    }
}
