//! Piskvork's `.psq`, and its older `.rec`: one `x,y,milliseconds` line per move.

use std::time::Duration;

use super::builder::RecordBuilder;
use super::encoding::{numbered_lines, parse_integers};
use super::stated::parse_rule_name;
use super::{FormatLimitation, ParseError, ReadNotice, Record, Seat};
use crate::rules::{ByColor, Coded, Color, DrawBy, Outcome, Rule};

const SIGNATURE: &str = "piskvorky";
/// A `.rec` file does not state its board size.
const REC_SIZE: u8 = 20;
/// Piskvork takes any other name after the moves for the path of an engine.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];
/// Wuzi writes the names further down, after these.
const NAME_PREFIXES: ByColor<&str> = ByColor::new("black=", "white=");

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
    let mut trailer: Vec<_> = lines.clone().skip_while(is_move).take(7).collect();
    let own_names = ByColor::from_fn(|color| {
        let at = trailer
            .iter()
            .position(|(_, line)| line.starts_with(NAME_PREFIXES[color]))?;
        Some(&trailer.remove(at).1[NAME_PREFIXES[color].len()..])
    });
    let is_result = |(_, line): &mut NumberedLine| {
        line.split_once(',')
            .is_some_and(|(digit, rule)| digit.len() == 1 && rule.starts_with(char::is_alphabetic))
    };
    let (_, result) = trailer.pop_if(is_result).unwrap_or_default();
    trailer.pop_if(|(_, line)| line.parse::<i32>().is_ok());

    let rule_name = result.get(2..).unwrap_or("");
    let rule = parse_rule_name(rule_name);
    let builder = RecordBuilder::on_empty_board(rule.unwrap_or(Rule::Freestyle), width)?;
    let mut record = read_moves(builder, lines, 1);
    match trailer[..] {
        [] => {}
        [first, second] if !is_move(&second) => {
            let mut names = [first.1, second.1];
            if first_player == 1 {
                names.reverse();
            }
            let [black, white] = names.map(|name| if PEOPLE.contains(&name) { "" } else { name });
            record.seats = ByColor::new(Seat::person(black), Seat::person(white));
        }
        [first, ..] => record.warning = record.warning.or(Some(unexpected_line_error(first))),
    }
    for color in Color::all() {
        if let Some(name) = own_names[color] {
            record.seats[color] = Seat::person(name);
        }
    }
    let draw = result
        .starts_with('0')
        .then_some(Outcome::Draw(DrawBy::Unknown));
    if rule.is_some() {
        return Ok(record.with_stated_result(draw));
    }
    let mut record = record.with_assumed_rule(draw);
    if !rule_name.is_empty() {
        record.notices.0 = vec![ReadNotice::UnknownRule(
            rule_name.into(),
            record.start.rule(),
        )];
        record.metadata.set_property("RU", rule_name);
    }
    Ok(record)
}

pub(super) fn read_rec(text: &str, size: Option<u8>) -> Result<Record, ParseError> {
    let mut lines = numbered_lines(text);
    let names = lines.next().zip(lines.next());
    let ((_, black), (_, white)) = names.ok_or(ParseError::Truncated)?;
    let builder = RecordBuilder::on_empty_board(Rule::Freestyle, size.unwrap_or(REC_SIZE).into())?;
    let mut record = read_moves(builder, lines.clone(), 0);
    let stray = lines.find(|(_, line)| parse_move(line).is_none());
    record.warning = record.warning.or(stray.map(unexpected_line_error));
    record.seats = ByColor::new(Seat::person(black), Seat::person(white));
    Ok(record.with_assumed_rule(None))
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
    lines.extend(PEOPLE.into_iter().chain(["-1"]).map(String::from));
    let name = |color| {
        Some(format!(
            "{}{}",
            NAME_PREFIXES[color],
            record.seats[color].export_name()?
        ))
    };
    lines.extend(Color::all().filter_map(name));
    let is_draw = matches!(record.outcome, Some(Outcome::Draw(_)));
    let (initial, rest) = rule.code().split_at(1);
    lines.push(format!(
        "{},{}{rest}",
        u8::from(!is_draw),
        initial.to_uppercase()
    ));
    Ok((lines.join("\r\n") + "\r\n").into_bytes())
}
