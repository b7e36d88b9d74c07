//! Splits a line of a typed list into moves, move numbers, colours and a score.

use crate::record::ParseError;
use crate::record::error::ParseResult;
use crate::record::stated::parse_result;
use crate::rules::{Color, Move, Outcome, Rule};

const SEPARATORS: &str = ",;_-、。.:)>→|/\"'";
const SCORES: [&str; 8] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "0.5-0.5", "½-½", "*"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Move(Move),
    /// A pass, or PlayOK's filler beside a choice of colour.
    Dashes,
    Number(u32),
    Color(Color),
    /// `None` says that the result is unknown.
    Score(Option<Outcome>),
}

const WORDS: [(&str, Option<Token>); 7] = [
    ("pass", Some(Token::Move(Move::PASS))),
    ("black", Some(Token::Color(Color::Black))),
    ("white", Some(Token::Color(Color::White))),
    ("黑", Some(Token::Color(Color::Black))),
    ("白", Some(Token::Color(Color::White))),
    ("unknown", Some(Token::Score(None))),
    ("putpos", None),
];

/// The tokens up to the first word that is none, and the error for that word.
pub(super) fn scan_line(line: &str) -> (Vec<Token>, Option<ParseError>) {
    let to_half_width = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    let line: String = line.chars().map(to_half_width).collect();
    let (mut rest, mut tokens) = (line.as_str(), Vec::new());
    while !rest.is_empty() {
        match next_token(rest) {
            Ok((token, length)) => {
                tokens.extend(token);
                rest = &rest[length..];
            }
            Err(error) => return (tokens, Some(error)),
        }
    }
    (tokens, None)
}

/// The token with which `text` begins, or `None` for a separator, and its length in bytes.
fn next_token(text: &str) -> ParseResult<(Option<Token>, usize)> {
    let digits_from = |at: usize| at + text.bytes().skip(at).take_while(u8::is_ascii_digit).count();
    let parse_move = |end| {
        Rule::Freestyle
            .parse_move(&text[..end])
            .map_err(ParseError::Notation)
    };
    let first = text.chars().next().unwrap_or(' ');
    if first.is_ascii_alphabetic() && digits_from(1) > 1 {
        return Ok((
            Some(Token::Move(parse_move(digits_from(1))?)),
            digits_from(1),
        ));
    } else if text.starts_with("--") {
        // A longer run is a line that was drawn.
        let length = text.len() - text.trim_start_matches('-').len();
        return Ok(((length == 2).then_some(Token::Dashes), length));
    } else if first.is_whitespace() || SEPARATORS.contains(first) {
        return Ok((None, first.len_utf8()));
    }
    let starts_with = |word: &str| {
        text.get(..word.len())
            .is_some_and(|own| own.eq_ignore_ascii_case(word))
    };
    if let Some(score) = SCORES
        .into_iter()
        .chain(["draw"])
        .find(|score| starts_with(score))
    {
        return Ok((Some(Token::Score(parse_result(score))), score.len()));
    } else if let Ok(number) = text[..digits_from(0)].parse() {
        // `1...` only repeats a number, for the second move of its pair.
        let is_repeat = text[digits_from(0)..].starts_with("..");
        return Ok((
            (!is_repeat).then_some(Token::Number(number)),
            digits_from(0),
        ));
    }
    // A result in words, such as 黑胜, ends its line.
    let is_short_phrase = text.len() < 32 && !text.contains(|c: char| c.is_ascii_digit());
    let is_color_alone = WORDS
        .iter()
        .any(|(word, _)| text.trim().eq_ignore_ascii_case(word));
    if is_short_phrase
        && !is_color_alone
        && text.len() > 1
        && let Some(result) = parse_result(text)
    {
        return Ok((Some(Token::Score(Some(result))), text.len()));
    }
    match WORDS.into_iter().find(|(word, _)| starts_with(word)) {
        Some((word, token)) => Ok((token, word.len())),
        None => {
            let end = text.find(char::is_whitespace).unwrap_or(text.len());
            parse_move(end).map(|mv| (Some(Token::Move(mv)), end))
        }
    }
}
