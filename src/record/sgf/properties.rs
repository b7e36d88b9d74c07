//! Interprets the properties of an SGF game, and keeps those that Wuzi has no use for.

use std::collections::BTreeMap;

use super::Property;
use super::points::{PointRectangle, parse_coordinates, parse_point};
use crate::record::builder::RecordBuilder;
use crate::record::error::{ParseResult, excerpt};
use crate::record::stated::{parse_result, parse_rule_name, result_text};
use crate::record::{Metadata, MetadataTag, ParseError, ReadNotice, Record, Seat};
use crate::rules::{ByColor, Coded, Color, Move, Position, Rule, Setup, Spot};

/// The shapes that become labels.
pub(super) const SHAPES: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];
/// A node's name and the game's comment are shown in front of the comment, in this order.
pub(super) const COMMENT_PARTS: [&str; 2] = ["N", "GC"];

pub(super) fn property_name_for_tag(tag: MetadataTag) -> &'static str {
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
    is_written_by_wuzi: bool,
    metadata: Metadata,
    seats: ByColor<Seat>,
    rule_name: String,
    result: String,
}

impl SgfGameBuilder {
    /// `size` is for a game that states none.
    pub fn new(size: Option<u8>) -> Self {
        let sized =
            size.and_then(|size| RecordBuilder::on_empty_board(Rule::Freestyle, size.into()).ok());
        Self {
            builder: sized.unwrap_or_else(|| RecordBuilder::new(Position::start(Rule::Freestyle))),
            has_explicit_first_player: false,
            is_written_by_wuzi: false,
            metadata: Metadata::default(),
            seats: ByColor::from_fn(|_| Seat::Person(None)),
            rule_name: String::new(),
            result: String::new(),
        }
    }

    pub fn finish(self) -> Record {
        let (mut record, stated) = (self.builder.finish(), parse_result(&self.result));
        (record.metadata, record.seats) = (self.metadata, self.seats);
        // ORC Game Center names the rule at the end of the title.
        let title = record.metadata.tags.get(&MetadataTag::Title);
        let in_title = title
            .and_then(|title| title.rsplit_once(':'))
            .map(|(_, end)| end);
        let in_title = in_title
            .filter(|end| end.contains(char::is_alphabetic))
            .and_then(parse_rule_name);
        let named = parse_rule_name(&self.rule_name);
        record = match (named, in_title) {
            (Some(_), _) => record.with_stated_result(stated),
            (None, Some(rule)) => record
                .with_rule(rule)
                .unwrap_or(record)
                .with_stated_result(stated),
            (None, None) => record.with_assumed_rule(stated),
        };
        let (rule, notices) = (record.start.rule(), &mut record.notices.0);
        if named.is_none() && !self.rule_name.is_empty() {
            *notices = vec![ReadNotice::UnknownRule(self.rule_name.clone(), rule)];
        }
        // SGF writes these for a game that has no result.
        if stated.is_none() && !["", "?", "void"].contains(&&*self.result.to_lowercase()) {
            notices.push(ReadNotice::UnknownResult(self.result.clone()));
        }
        if self.rule_name != rule.code() {
            record.metadata.set_property("RU", &self.rule_name);
        }
        if !self.is_written_by_wuzi
            || record.outcome.map(result_text).as_ref() != Some(&self.result)
        {
            record.metadata.set_property("RE", &self.result);
        }
        record
    }

    /// A node may hold a whole game, if the program that wrote it omitted the semicolons.
    pub fn apply_node(
        &mut self,
        mut properties: Vec<Property>,
        is_variation: bool,
    ) -> ParseResult<()> {
        let is_move = |name: &str| matches!(name, "B" | "W");
        let has_many_moves = properties.iter().filter(|(name, _)| is_move(name)).count() > 1;
        let is_start = !self.builder.has_moves() && !is_variation;
        let order = |(name, _): &Property| match name.as_str() {
            "SZ" | "RU" if is_start => 0,
            "PL" if is_start => 1,
            "AB" | "AW" | "AE" => 1,
            _ if has_many_moves => 5,
            "B" | "W" => 2,
            "N" => 3,
            "GC" => 4,
            _ => 5,
        };
        properties.sort_by_key(order);
        let setup_count = properties.partition_point(|property| order(property) < 2);
        let (setup_part, others) = properties.split_at(setup_count);
        if !setup_part.is_empty() && is_start {
            let mut setup = self.builder.start().to_setup();
            for property in setup_part {
                self.apply_setup_property(&mut setup, property)?;
            }
            self.set_start(&setup)?;
        } else if let Err(error) = self.apply_late_setup(setup_part) {
            self.builder.reject_move(error);
        }
        for (name, values) in others {
            for value in values {
                self.apply_property(name, value);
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
        let value = property.1[0].trim();
        match property.0.as_str() {
            "RU" => {
                setup.rule = parse_rule_name(value).unwrap_or(setup.rule);
                self.rule_name = value.into();
            }
            "SZ" => {
                let (width, height) = value.split_once(':').unwrap_or((value, value));
                let (Ok(width), Ok(height)) = (width.parse(), height.parse()) else {
                    return Err(unexpected("SZ", value));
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
            name => {
                for points in self.parse_rectangles(property)? {
                    for color in Color::all() {
                        setup.stones[color].retain(|&stone| !points.contains(stone));
                        if added_color(name) == Some(color) {
                            setup.stones[color].extend(points.points().map(Spot::Gomoku));
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn apply_late_setup(&mut self, properties: &[Property]) -> ParseResult<()> {
        let mut changes = BTreeMap::new();
        for property in properties {
            for rectangle in self.parse_rectangles(property)? {
                changes.extend(
                    rectangle
                        .points()
                        .map(|point| (point, added_color(&property.0))),
                );
            }
        }
        self.builder.set_up(&changes);
        Ok(())
    }

    fn parse_rectangles(&self, (name, values): &Property) -> ParseResult<Vec<PointRectangle>> {
        let parse = |value: &String| {
            PointRectangle::parse(value, &self.builder).ok_or_else(|| unexpected(name, value))
        };
        values
            .iter()
            .filter(|value| !value.trim().is_empty())
            .map(parse)
            .collect()
    }

    fn apply_property(&mut self, name: &str, value: &str) {
        let is_understood = match name {
            "B" => return self.play(Color::Black, value),
            "W" => return self.play(Color::White, value),
            // Gomoku Quest's opening moves and colour choices.
            "QPR" | "QSLB" | "QSLW" => {
                for word in value.split(',').filter(|word| !word.is_empty()) {
                    self.play(self.builder.to_move(), word);
                }
                // The moves are written back as moves, and the choice without its move.
                return if name != "QPR" {
                    self.keep_property(name, "")
                };
            }
            "C" => return self.builder.add_comment(value),
            "N" | "GC" => {
                self.builder.add_comment(value);
                false
            }
            "HO" => return self.builder.mark(),
            "LB" => {
                let (word, text) = value.split_once(':').unwrap_or((value, "×"));
                self.add_labels(word, text)
            }
            // The fifth moves that were offered.
            "5A" => {
                if self.builder.has_moves() {
                    self.add_labels(value, "5");
                }
                false
            }
            "PB" | "PW" => {
                let (color, seat) = (
                    if name == "PB" {
                        Color::Black
                    } else {
                        Color::White
                    },
                    Seat::person(value),
                );
                if seat.export_name().is_some_and(|kept| kept != value.trim()) {
                    self.metadata.set_property(name, value);
                }
                return self.seats[color] = seat;
            }
            "RE" => return self.result = value.trim().into(),
            "AP" => return self.is_written_by_wuzi = value == "Wuzi",
            // These describe the file, and are written anew.
            "GM" | "FF" | "CA" | "SZ" => true,
            _ => match MetadataTag::all().find(|&tag| property_name_for_tag(tag) == name) {
                Some(tag) => return self.metadata.set_tag(tag, value),
                None => SHAPES
                    .iter()
                    .any(|&(own, shape)| own == name && self.add_labels(value, shape)),
            },
        };
        if !is_understood {
            self.keep_property(name, value);
        }
    }

    fn keep_property(&mut self, name: &str, value: &str) {
        let properties = match self.builder.current() {
            None => return,
            Some(_) if self.builder.depth() == 0 => &mut self.metadata.properties,
            Some(id) => &mut self.builder.tree.extras_mut(id).properties,
        };
        properties
            .entry(name.into())
            .or_default()
            .push(value.into());
    }

    /// Returns whether every point took the label. A point shows only one.
    fn add_labels(&mut self, points: &str, text: &str) -> bool {
        PointRectangle::parse(points, &self.builder).is_some_and(|rectangle| {
            let refused = rectangle
                .points()
                .filter(|&point| !self.builder.add_label(Spot::Gomoku(point), text));
            refused.count() == 0
        })
    }

    fn play(&mut self, color: Color, word: &str) {
        if !self.builder.has_moves() && !self.has_explicit_first_player {
            self.builder.set_first_mover(color);
        }
        self.builder.give_turn_to(color);
        let word = word.trim();
        if word.is_empty()
            || word.eq_ignore_ascii_case("tt") && parse_point(word, &self.builder).is_none()
        {
            self.builder.play(Move::PASS);
        } else {
            let (column, row) = parse_coordinates(word).unwrap_or((-1, -1));
            self.builder.play_at(column, row, || excerpt(word));
        }
    }
}

/// `None` for `AE`, which clears its points.
fn added_color(property: &str) -> Option<Color> {
    match property {
        "AB" => Some(Color::Black),
        "AW" => Some(Color::White),
        _ => None,
    }
}

fn unexpected(name: &str, value: &str) -> ParseError {
    ParseError::Unexpected(format!("{name}[{}]", excerpt(value)))
}
