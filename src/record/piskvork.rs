//! Piskvork's `.psq`, and its older `.rec`: one `x,y,milliseconds` line a move.

use std::time::Duration;

use super::builder::RecordBuilder;
use super::encoding::{lines, numbers};
use super::{Flaw, Misfit, Name, Record, Seat, parse_rule_name};
use crate::rules::{ByColor, Coded, Color, DrawBy, Outcome, Rule};

const SIGNATURE: &str = "piskvorky";
/// A `.rec` file does not say.
const REC_SIZE: i64 = 20;

type NumberedLine<'a> = (usize, &'a str);

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start()
        .get(..SIGNATURE.len())
        .is_some_and(|word| word.eq_ignore_ascii_case(SIGNATURE))
}

pub(super) fn recognises_rec(text: &str) -> bool {
    let is_move: Vec<_> = lines(text)
        .take(3)
        .map(|(_, line)| parse_move(line).is_some())
        .collect();
    is_move == [false, false, true]
}

fn parse_move(line: &str) -> Option<[i64; 3]> {
    match numbers(line).filter(|_| line.contains(','))?[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, milliseconds] => Some([x, y, milliseconds]),
        _ => None,
    }
}

fn unexpected((number, line): NumberedLine) -> Flaw {
    Flaw::Unexpected(line.chars().take(24).collect()).at_line(number)
}

pub(super) fn read(text: &str) -> Result<Record, Flaw> {
    let mut lines = lines(text);
    let header = lines.next().ok_or(Flaw::Empty)?;
    let Some([width, height, ref rest @ ..]) =
        numbers(&header.1[SIGNATURE.len()..].replace(['x', 'X', ':'], " "))
            .and_then(|all| <[_; 5]>::try_from(all).ok())
    else {
        return Err(unexpected(header));
    };
    if width != height {
        return Err(Flaw::Size(width, height));
    }
    // After the moves: two names, a code, and a last line such as `2,Renju`. Any may be missing.
    let mut trailer: Vec<_> = lines
        .clone()
        .skip_while(|(_, line)| parse_move(line).is_some())
        .take(5)
        .collect();
    let result_line = |line: &str| {
        line.split_once(',')
            .is_some_and(|(digit, rule)| digit.len() == 1 && rule.starts_with(char::is_alphabetic))
    };
    let result_line = trailer
        .pop_if(|(_, line)| result_line(line))
        .map_or("", |(_, line)| line);
    trailer.pop_if(|(_, line)| line.parse::<i32>().is_ok());

    let mut record = read_moves(
        RecordBuilder::on_empty_board(
            parse_rule_name(result_line.get(2..).unwrap_or("")).unwrap_or(Rule::Freestyle),
            width,
        )?,
        lines,
        1,
    );
    match trailer[..] {
        [] => {}
        [first, second] if parse_move(second.1).is_none() => {
            record.seats = seats(first, second, rest[2] == 1)
        }
        [first, ..] => drop(record.warning.get_or_insert(unexpected(first))),
    }
    Ok(record.with_result(
        result_line
            .starts_with('0')
            .then_some(Outcome::Draw(DrawBy::Unknown)),
    ))
}

pub(super) fn read_rec(text: &str) -> Result<Record, Flaw> {
    let mut lines = lines(text);
    let (first, second) = lines.next().zip(lines.next()).ok_or(Flaw::Truncated)?;
    let mut record = read_moves(
        RecordBuilder::on_empty_board(Rule::Freestyle, REC_SIZE)?,
        lines.clone(),
        0,
    );
    record.warning = record.warning.or(lines
        .find(|(_, line)| parse_move(line).is_none())
        .map(unexpected));
    Ok(Record {
        seats: seats(first, second, false),
        ..record
    })
}

fn seats(first: NumberedLine, second: NumberedLine, second_starts: bool) -> ByColor<Seat> {
    let [first, second] = [first, second].map(|(_, line)| Seat::Person(Name::new(line)));
    ByColor::seen_by(
        if second_starts {
            Color::White
        } else {
            Color::Black
        },
        first,
        second,
    )
}

/// `origin` is the number of the first column and row.
fn read_moves<'a>(
    mut builder: RecordBuilder,
    lines: impl Iterator<Item = NumberedLine<'a>> + Clone,
    origin: i64,
) -> Record {
    let moves = lines.map_while(|(_, line)| parse_move(line));
    moves
        .clone()
        .for_each(|[x, y, _]| builder.play_at(x - origin, y - origin, || format!("{x},{y}")));
    let mut record = builder.finish();
    for (turn, [.., milliseconds]) in record.turns.iter_mut().zip(moves) {
        turn.spent = Duration::from_millis(milliseconds.try_into().unwrap_or(0));
    }
    record
}

pub(super) fn write(record: &Record) -> Result<Vec<u8>, Misfit> {
    let (size, rule) = (
        record.start.size().ok_or(Misfit::Game)?,
        record.start.rule(),
    );
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    let setup = record
        .setup_as_moves()
        .into_iter()
        .map(|mv| (mv, Duration::ZERO));
    for (mv, spent) in setup.chain(record.turns.iter().map(|turn| (turn.mv, turn.spent))) {
        let point = mv.point().ok_or(Misfit::Passes)?;
        lines.push(format!(
            "{},{},{}",
            point.column + 1,
            size - point.row,
            spent.as_millis().min(i32::MAX as u128)
        ));
    }
    // With a comma, a name could be taken for a move.
    let names =
        Color::all().map(|color| Some(record.seats[color].public_name()?.replace(',', "，")));
    lines.extend(names.collect::<Option<Vec<_>>>().into_iter().flatten());
    lines.push("-1".into());
    let is_draw = matches!(record.outcome, Some(Outcome::Draw(_)));
    if is_draw || rule != Rule::Freestyle {
        let (initial, rest) = rule.code().split_at(1);
        lines.push(format!(
            "{},{}{rest}",
            u8::from(!is_draw),
            initial.to_uppercase()
        ));
    }
    Ok((lines.join("\r\n") + "\r\n").into_bytes())
}
