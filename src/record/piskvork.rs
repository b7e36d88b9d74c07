//! Piskvork's `.psq`, and its older `.rec`: one `x,y,milliseconds` line per move.

use std::time::Duration;

use super::builder::RecordBuilder;
use super::encoding::{numbered_lines, parse_integers};
use super::{FormatLimitation, ParseError, Record, Seat, parse_rule_name};
use crate::rules::{ByColor, Coded, Color, DrawBy, Outcome, Rule};

const SIGNATURE: &str = "piskvorky";
/// A `.rec` file does not state its board size.
const REC_SIZE: i64 = 20;

type NumberedLine<'a> = (usize, &'a str);

pub(super) fn recognises(text: &str) -> bool {
    let first_word = text.trim_start().get(..SIGNATURE.len());
    first_word.is_some_and(|word| word.eq_ignore_ascii_case(SIGNATURE))
}

pub(super) fn recognises_rec(text: &str) -> bool {
    let is_move = numbered_lines(text).map(|(_, line)| parse_move(line).is_some());
    is_move.take(3).eq([false, false, true])
}

fn parse_move(line: &str) -> Option<[i64; 3]> {
    match parse_integers(line).filter(|_| line.contains(','))?[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, milliseconds] => Some([x, y, milliseconds]),
        _ => None,
    }
}

fn unexpected_line_error((number, line): NumberedLine) -> ParseError {
    ParseError::Unexpected(line.chars().take(24).collect()).at_line(number)
}

pub(super) fn read(text: &str) -> Result<Record, ParseError> {
    let mut lines = numbered_lines(text);
    let header = lines.next().ok_or(ParseError::Empty)?;
    let fields = parse_integers(&header.1[SIGNATURE.len()..].replace(['x', 'X', ':'], " "));
    let Some(&[width, height, _, _, first_player]) = fields.as_deref() else {
        return Err(unexpected_line_error(header));
    };
    if width != height {
        return Err(ParseError::BadSize(width, height));
    }
    // After the moves: two names, a code, and a last line such as `2,Renju`. Any may be missing.
    let is_move = |(_, line): &NumberedLine| parse_move(line).is_some();
    let mut trailer: Vec<_> = lines.clone().skip_while(is_move).take(5).collect();
    let is_result = |(_, line): &mut NumberedLine| {
        line.split_once(',')
            .is_some_and(|(digit, rule)| digit.len() == 1 && rule.starts_with(char::is_alphabetic))
    };
    let (_, result) = trailer.pop_if(is_result).unwrap_or_default();
    trailer.pop_if(|(_, line)| line.parse::<i32>().is_ok());

    let rule = parse_rule_name(result.get(2..).unwrap_or("")).unwrap_or(Rule::Freestyle);
    let mut record = read_moves(RecordBuilder::on_empty_board(rule, width)?, lines, 1);
    match trailer[..] {
        [] => {}
        [first, second] if !is_move(&second) => {
            let mut names = [first.1, second.1];
            if first_player == 1 {
                names.reverse();
            }
            record.seats = ByColor::new(Seat::person(names[0]), Seat::person(names[1]));
        }
        [first, ..] => record.warning = record.warning.or(Some(unexpected_line_error(first))),
    }
    let is_draw = result.starts_with('0');
    Ok(record.with_stated_result(is_draw.then_some(Outcome::Draw(DrawBy::Unknown))))
}

pub(super) fn read_rec(text: &str) -> Result<Record, ParseError> {
    let mut lines = numbered_lines(text);
    let names = lines.next().zip(lines.next());
    let ((_, black), (_, white)) = names.ok_or(ParseError::Truncated)?;
    let builder = RecordBuilder::on_empty_board(Rule::Freestyle, REC_SIZE)?;
    let mut record = read_moves(builder, lines.clone(), 0);
    let stray = lines.find(|(_, line)| parse_move(line).is_none());
    record.warning = record.warning.or(stray.map(unexpected_line_error));
    record.seats = ByColor::new(Seat::person(black), Seat::person(white));
    Ok(record)
}

/// `origin` is the number of the first column and row.
fn read_moves<'a>(
    mut builder: RecordBuilder,
    lines: impl Iterator<Item = NumberedLine<'a>> + Clone,
    origin: i64,
) -> Record {
    let moves = lines.map_while(|(_, line)| parse_move(line));
    for [x, y, _] in moves.clone() {
        builder.play_at(x - origin, y - origin, || format!("{x},{y}"));
    }
    let mut record = builder.finish();
    for (timed, [.., milliseconds]) in record.moves.iter_mut().zip(moves) {
        timed.spent = Duration::from_millis(milliseconds.try_into().unwrap_or(0));
    }
    record
}

pub(super) fn write(record: &Record) -> Result<Vec<u8>, FormatLimitation> {
    let size = record.start.size().ok_or(FormatLimitation::GomokuOnly)?;
    let rule = record.start.rule();
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    let setup = record.setup_as_moves().into_iter().map(|mv| (mv, 0));
    let millis = record.moves.iter().map(|timed| timed.spent.as_millis());
    for (mv, milliseconds) in setup.chain(record.main_line().zip(millis)) {
        let point = mv.point().ok_or(FormatLimitation::Passes)?;
        let (x, y) = (point.column + 1, size - point.row);
        lines.push(format!("{x},{y},{}", milliseconds.min(i32::MAX as u128)));
    }
    // A name with a comma could be read back as a move.
    let names =
        Color::all().map(|color| Some(record.seats[color].export_name()?.replace(',', "，")));
    lines.extend(names.collect::<Option<Vec<_>>>().into_iter().flatten());
    lines.push("-1".into());
    let is_draw = matches!(record.outcome, Some(Outcome::Draw(_)));
    if is_draw || rule != Rule::Freestyle {
        let (initial, rest) = rule.code().split_at(1);
        let (result, initial) = (u8::from(!is_draw), initial.to_uppercase());
        lines.push(format!("{result},{initial}{rest}"));
    }
    Ok((lines.join("\r\n") + "\r\n").into_bytes())
}
