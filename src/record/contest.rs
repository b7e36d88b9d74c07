//! The records of Chinese computer-games contests: `{[C5][black][white][result][date][event];B(H,8)}`.

use super::builder::RecordBuilder;
use super::error::{ParseResult, excerpt};
use super::reading::keep_damaged_games;
use super::stated::parse_result;
use super::{MetadataTag, ParseError, ReadNotice, Record, Seat};
use crate::rules::{ByColor, Color, Position, Rule};

pub(super) fn recognises(text: &str) -> bool {
    let body = text.trim_start().strip_prefix('{');
    body.is_some_and(|body| body.trim_start().starts_with('['))
}

pub(super) fn read(text: &str) -> ParseResult<Vec<Record>> {
    let (mut games, mut line) = (Vec::new(), 1);
    let starts = text.match_indices('{').map(|(at, _)| at);
    let starts: Vec<_> = starts.filter(|&at| recognises(&text[at..])).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let mut counted = 0;
    for (&start, end) in starts.iter().zip(ends) {
        line += text[std::mem::replace(&mut counted, start)..start]
            .matches('\n')
            .count();
        let (record, error) = read_game(&text[start + 1..end]);
        games.push((record, error.map(|error| error.at_line(line))));
    }
    keep_damaged_games(games)
}

fn read_game(text: &str) -> (Record, Option<ParseError>) {
    let (body, is_closed) = text
        .rsplit_once('}')
        .map_or((text, false), |(body, _)| (body, true));
    let starts_moves = |&(at, _): &(usize, _)| {
        let next = body[at + 1..].trim_start().as_bytes();
        matches!(next, [b'B' | b'W' | b'b' | b'w', b'(', ..])
    };
    let moves_at = body
        .match_indices(';')
        .find(starts_moves)
        .map_or(body.len(), |(at, _)| at);
    let (head, moves) = body.split_at(moves_at);
    let mut fields = head
        .split('[')
        .skip(1)
        .map(|field| field.trim().trim_end_matches([']', ';']));
    let [kind, black, white, result, date, event] = [(); 6].map(|()| fields.next().unwrap_or(""));

    let mut builder = RecordBuilder::new(Position::start(Rule::Renju));
    let mut words = moves
        .split(';')
        .map(str::trim)
        .filter(|word| !word.is_empty());
    let played = match kind.to_uppercase().as_str() {
        "C5" => words.try_for_each(|word| play(&mut builder, word)),
        "C6" => Err(ParseError::OtherGame("Connect6".into())),
        _ => Err(ParseError::OtherGame(excerpt(kind))),
    };
    let stated = parse_result(result);
    let mut record = builder.finish().with_assumed_rule(stated);
    if stated.is_none() && !result.is_empty() {
        record
            .notices
            .0
            .push(ReadNotice::UnknownResult(result.into()));
    }
    record.seats = ByColor::new(Seat::person(black), Seat::person(white));
    record.metadata.set_property("RE", result);
    record.metadata.set_tag(MetadataTag::Date, date);
    record.metadata.set_tag(MetadataTag::Event, event);
    (
        record,
        played
            .err()
            .or((!is_closed).then_some(ParseError::Truncated)),
    )
}

/// Plays `B(H,8)`, which `MARK[n]` may follow.
fn play(builder: &mut RecordBuilder, word: &str) -> ParseResult<()> {
    let unexpected = || ParseError::Unexpected(excerpt(word));
    let (side, rest) = word.split_once('(').ok_or_else(unexpected)?;
    let (point, mark) = rest.split_once(')').ok_or_else(unexpected)?;
    let color = match side {
        "B" | "b" => Color::Black,
        "W" | "w" => Color::White,
        _ => return Err(unexpected()),
    };
    let mv = Rule::Renju.parse_move(&point.replace([',', '，', ' '], ""));
    let mv = mv.map_err(|_| unexpected())?;
    builder.give_turn_to(color);
    builder.play(mv);
    builder.add_comment(mark.trim());
    Ok(())
}
