//! Links to games on the web. They hold the moves, so nothing is fetched.

use data_encoding::{BASE64_NOPAD, HEXLOWER_PERMISSIVE};

use super::builder::RecordBuilder;
use super::error::{ParseResult, excerpt};
use super::{ParseError, ReadOptions, Record, typed_lists};
use crate::rules::{Position, Rule};

/// `None` unless the line holds a link.
pub(super) fn read(line: &str, options: ReadOptions) -> Option<ParseResult<Record>> {
    let is_link = |word: &&str| word.contains("://") || word.contains(".com/");
    let link = line.split_whitespace().find(is_link)?;
    let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    let after = |site, key| {
        link.split_once(site)?
            .1
            .split_once(key)
            .map(|(_, rest)| rest)
    };
    let parameter = |site, key| after(site, key)?.split(['&', '#']).next();
    let portal = || parameter("renjuportal.com/", "mvs=").or(parameter("renjuportal.com/", "mv="));
    Some(if let Some(moves) = after("gomocalc.com/", "#/") {
        read_list(moves, options)
    } else if let Some(game) = parameter("playok.com/", "g=gm") {
        read_playok(game, options)
    } else if let Some(digits) = portal() {
        read_renju_portal(digits)
    } else {
        Err(ParseError::LinkWithoutMoves)
    })
}

fn read_list(text: &str, options: ReadOptions) -> ParseResult<Record> {
    match typed_lists::read_without_links(text, options) {
        Err(ParseError::UnknownFormat) => Err(ParseError::LinkWithoutMoves),
        games => Ok(games?.swap_remove(0)),
    }
}

fn read_playok(game: &str, options: ReadOptions) -> ParseResult<Record> {
    let standard = Position::start(Rule::Standard);
    let options = ReadOptions {
        shown: Some(&standard),
        ..options
    };
    let Some(base64) = game.strip_prefix('.') else {
        let moves = game.strip_prefix('+').ok_or(ParseError::LinkWithoutMoves)?;
        return read_list(&moves.replace('+', " "), options);
    };
    let standard_alphabet = base64
        .trim_end_matches('=')
        .replace('-', "+")
        .replace('_', "/");
    let bytes = BASE64_NOPAD.decode(standard_alphabet.as_bytes());
    let bytes = bytes.map_err(|_| ParseError::Unexpected(excerpt(base64)))?;
    read_list(&String::from_utf8_lossy(&bytes), options)
}

/// Each move is two hexadecimal digits: the column, then the row from the top.
fn read_renju_portal(digits: &str) -> ParseResult<Record> {
    let bytes = HEXLOWER_PERMISSIVE.decode(digits.as_bytes());
    let mut builder = RecordBuilder::new(Position::start(Rule::Renju));
    for byte in bytes.map_err(|_| ParseError::Unexpected(excerpt(digits)))? {
        builder.play_at((byte >> 4).into(), (byte & 15).into(), || {
            format!("{byte:02x}")
        });
    }
    Ok(builder.finish())
}
