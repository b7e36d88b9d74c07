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
    let starts_moves = |&at: &usize| {
        matches!(
            body.as_bytes()[at..],
            [
                b'B' | b'W' | b'b' | b'w',
                b'(',
                b'A'..=b'Z' | b'a'..=b'z',
                b',' | b' ' | 0xef,
                ..,
            ]
        )
    };
    let first_move = (0..body.len()).find(starts_moves).unwrap_or(body.len());
    // What follows the last field may be a mistyped first move, which must not vanish.
    let is_mistyped = |rest: &str| !rest.contains('[') && rest.contains(char::is_numeric);
    let head_end = body[..first_move].rfind(']').map(|at| at + 1);
    let head_end = head_end.filter(|&at| is_mistyped(&body[at..first_move]));
    let (head, moves) = body.split_at(head_end.unwrap_or(first_move));
    let mut fields = head.split('[').skip(1).map(|field| {
        field
            .trim_end_matches(is_separator)
            .trim_end_matches(']')
            .trim()
    });
    let [kind, black, white, result, date, event] = [(); 6].map(|()| fields.next().unwrap_or(""));

    let mut builder = RecordBuilder::new(Position::start(Rule::Renju));
    let played = match kind.to_uppercase().as_str() {
        "C5" => play_all(&mut builder, moves),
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

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ";；,，".contains(c)
}

/// Plays moves such as `B(H,8)`, each of which `MARK[n]` may follow.
fn play_all(builder: &mut RecordBuilder, mut rest: &str) -> ParseResult<()> {
    loop {
        rest = rest.trim_start_matches(is_separator);
        let unexpected = ParseError::Unexpected(excerpt(rest));
        let color = match rest.get(..2) {
            _ if rest.is_empty() => return Ok(()),
            _ if rest.starts_with("MARK[") => {
                let mark;
                (mark, rest) = rest.split_at(rest.find(']').ok_or(unexpected)? + 1);
                builder.add_comment(mark);
                continue;
            }
            Some("B(" | "b(") => Color::Black,
            Some("W(" | "w(") => Color::White,
            _ => return Err(unexpected),
        };
        let Some((point, after)) = rest[2..].split_once(')') else {
            return Err(unexpected);
        };
        let mv = Rule::Renju
            .parse_move(&point.replace(is_separator, ""))
            .map_err(|_| unexpected)?;
        if !builder.has_moves() {
            builder.set_first_mover(color);
        }
        builder.give_turn_to(color);
        builder.play(mv);
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_may_start_and_a_mistyped_first_move_is_an_error() {
        let (record, error) = read_game("[C5][a][b][][][2024];W(I,7);B(G,9)}");
        assert_eq!(
            (record.start.to_move(), record.moves.len()),
            (Color::White, 2)
        );
        assert!(error.is_none());
        let (_, error) = read_game("[C5][a][b][][][2024](B;H,8);W(I,7)}");
        assert!(matches!(error, Some(ParseError::Unexpected(text)) if text.starts_with("(B;H")));
    }
}
