//! Interprets the properties of an SGF game.

use std::ops::RangeInclusive;

use super::Property;
use crate::record::builder::RecordBuilder;
use crate::record::error::{ParseResult, excerpt};
use crate::record::{Metadata, MetadataTag, ParseError, Record, Seat, parse_rule_name};
use crate::rules::gomoku::Point;
use crate::rules::{
    ByColor, Coded, Color, DrawBy, Move, Outcome, Position, Rule, Setup, Spot, WinBy,
};

pub(super) fn property_name(tag: MetadataTag) -> &'static str {
    match tag {
        MetadataTag::Title => "GN",
        MetadataTag::Event => "EV",
        MetadataTag::Round => "RO",
        MetadataTag::Date => "DT",
        MetadataTag::Place => "PC",
        MetadataTag::Copyright => "CP",
    }
}

pub(super) struct SgfGameBuilder {
    pub builder: RecordBuilder,
    has_explicit_first_player: bool,
    metadata: Metadata,
    seats: ByColor<Seat>,
    result: Option<Outcome>,
}

/// Parses two letters as a column and a row, counted from the top left.
fn parse_coordinates(word: &str) -> Option<(i64, i64)> {
    let index = |letter: u8| i64::from(letter - b'a');
    match word.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some((index(column), index(row))),
        _ => None,
    }
}

fn parse_result(text: &str) -> Option<Outcome> {
    let text = text.trim().to_uppercase();
    let cause = match text.split_once('+') {
        Some((_, cause)) if cause.starts_with('R') => WinBy::Resignation,
        Some((_, cause)) if cause.starts_with('T') => WinBy::Time,
        _ => WinBy::Unknown,
    };
    let starts_with_any = |words: &[&str]| words.iter().any(|word| text.starts_with(word));
    if starts_with_any(&["B+", "黑胜", "黑勝", "黒勝", "1-0"]) {
        Some(Outcome::Win(Color::Black, cause))
    } else if starts_with_any(&["W+", "白胜", "白勝", "0-1"]) {
        Some(Outcome::Win(Color::White, cause))
    } else {
        (text == "0" || starts_with_any(&["DRAW", "和", "満局"]))
            .then_some(Outcome::Draw(DrawBy::Unknown))
    }
}

impl SgfGameBuilder {
    pub fn new() -> Self {
        Self {
            builder: RecordBuilder::new(Position::start(Rule::Freestyle)),
            has_explicit_first_player: false,
            metadata: Metadata::default(),
            seats: ByColor::from_fn(|_| Seat::Person(None)),
            result: None,
        }
    }

    pub fn finish(self) -> Record {
        let mut record = self.builder.finish();
        record.metadata = self.metadata;
        record.seats = self.seats;
        record.with_stated_result(self.result)
    }

    /// A node may hold a whole game, if the program that wrote it omitted the semicolons.
    pub fn apply_node(
        &mut self,
        mut properties: Vec<Property>,
        is_variation: bool,
    ) -> ParseResult<()> {
        let is_move = |name: &str| matches!(name, "B" | "W");
        let is_one_move = properties.iter().filter(|(name, _)| is_move(name)).count() == 1;
        let order = |(name, _): &Property| match name.as_str() {
            "SZ" | "RU" => 0,
            "AB" | "AW" | "AE" | "PL" => 1,
            name if is_move(name) && is_one_move => 2,
            _ => 3,
        };
        properties.sort_by_key(order);
        let setup_count = properties.partition_point(|property| order(property) < 2);
        let (setup_part, others) = properties.split_at(setup_count);
        if self.builder.has_moves() || is_variation {
            for _ in setup_part.iter().filter(|(name, _)| name.starts_with('A')) {
                let error = ParseError::LateSetup(self.builder.depth());
                self.builder.reject_move(error);
            }
        } else {
            let mut setup = self.builder.start().setup();
            for property in setup_part {
                self.apply_setup_property(&mut setup, property)?;
            }
            self.set_start(&setup)?;
        }
        for (name, values) in others {
            for value in values {
                self.apply_property(name, value)?;
            }
        }
        Ok(())
    }

    fn set_start(&mut self, setup: &Setup) -> ParseResult<()> {
        let start = Position::try_from(setup).map_err(ParseError::Setup)?;
        self.builder.set_start(start);
        Ok(())
    }

    fn apply_setup_property(&mut self, setup: &mut Setup, property: &Property) -> ParseResult<()> {
        let (name, values) = (property.0.as_str(), &property.1);
        let value = values[0].trim();
        let unexpected = |value| ParseError::Unexpected(format!("{name}[{}]", excerpt(value)));
        match name {
            "RU" => setup.rule = parse_rule_name(value).unwrap_or(setup.rule),
            "SZ" => {
                let (width, height) = value.split_once(':').unwrap_or((value, value));
                let (Ok(width), Ok(height)) = (width.parse(), height.parse()) else {
                    return Err(unexpected(value));
                };
                let size = u8::try_from(width).ok().filter(|_| width == height);
                setup.size = Some(size.ok_or(ParseError::BadSize(width, height))?);
                self.set_start(setup)?;
            }
            "PL" => {
                let is_white = value.starts_with(['W', 'w', '2']);
                setup.to_move = if is_white { Color::White } else { Color::Black };
                self.has_explicit_first_player = true;
            }
            _ => {
                for value in values.iter().filter(|value| !value.trim().is_empty()) {
                    let Some(points) = self.parse_rectangle(value) else {
                        return Err(unexpected(value));
                    };
                    for (color, property) in [(Color::Black, "AB"), (Color::White, "AW")] {
                        setup.stones[color].retain(|&stone| !points.contains(stone));
                        if name == property {
                            setup.stones[color].extend(points.spots());
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn parse_point(&self, word: &str) -> Option<Point> {
        parse_coordinates(word).and_then(|(column, row)| self.builder.point_at(column, row))
    }

    fn parse_rectangle(&self, value: &str) -> Option<Rectangle> {
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let (one, other) = (self.parse_point(one)?, self.parse_point(other)?);
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        let (columns, rows) = (span(one.column, other.column), span(one.row, other.row));
        Some(Rectangle { columns, rows })
    }

    fn apply_property(&mut self, name: &str, value: &str) -> ParseResult<()> {
        match name {
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            // Gomoku Quest's opening moves and colour choices.
            "QPR" | "QSLB" | "QSLW" => {
                for word in value.split(',').filter(|word| !word.is_empty()) {
                    self.play(self.builder.to_move(), word)?;
                }
            }
            "C" | "N" | "GC" => self.builder.add_comment(value),
            "TR" => self.add_shape_labels("△", value),
            "SQ" => self.add_shape_labels("□", value),
            "CR" => self.add_shape_labels("○", value),
            "MA" => self.add_shape_labels("×", value),
            "HO" => self.builder.mark(),
            "LB" | "5A" => {
                let (word, text) = value.split_once(':').unwrap_or((value, "5"));
                if let Some(point) = self.parse_point(word) {
                    self.builder.add_label(Spot::Gomoku(point), text);
                }
            }
            "PB" => self.seats[Color::Black] = Seat::person(value),
            "PW" => self.seats[Color::White] = Seat::person(value),
            "RE" => self.result = parse_result(value),
            _ => {
                if let Some(tag) = MetadataTag::all().find(|&tag| property_name(tag) == name) {
                    self.metadata.set_tag(tag, value);
                }
            }
        }
        Ok(())
    }

    fn add_shape_labels(&mut self, shape: &str, value: &str) {
        let points = self.parse_rectangle(value);
        for spot in points.iter().flat_map(Rectangle::spots) {
            self.builder.add_label(spot, shape);
        }
    }

    fn play(&mut self, color: Color, word: &str) -> ParseResult<()> {
        let is_out_of_turn = color != self.builder.to_move();
        if is_out_of_turn && !self.builder.has_moves() && !self.has_explicit_first_player {
            let mut setup = self.builder.start().setup();
            setup.to_move = color;
            self.set_start(&setup)?;
        } else if is_out_of_turn {
            self.builder.play(Move::PASS);
        }
        let word = word.trim();
        if word.is_empty() || word.eq_ignore_ascii_case("tt") && self.parse_point(word).is_none() {
            self.builder.play(Move::PASS);
        } else {
            let (column, row) = parse_coordinates(word).unwrap_or((-1, -1));
            self.builder.play_at(column, row, || excerpt(word));
        }
        Ok(())
    }
}

struct Rectangle {
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
}

impl Rectangle {
    fn contains(&self, spot: Spot) -> bool {
        matches!(spot, Spot::Gomoku(at) if self.columns.contains(&at.column) && self.rows.contains(&at.row))
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let points_in = |column| self.rows.clone().map(move |row| Point::new(column, row));
        self.columns.clone().flat_map(points_in).map(Spot::Gomoku)
    }
}
