//! RenjuNet's `.rif`: a whole tournament database in XML.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::builder::RecordBuilder;
use super::error::{ParseResult, excerpt};
use super::stated::{parse_result, parse_rule_name, result_text};
use super::{MetadataTag, ParseError, ReadOptions, Record, Seat, sgf};
use crate::rules::gomoku::{DEFAULT_SIZE, Point};
use crate::rules::{ByColor, Outcome, Rule};

/// An element's attributes, keyed by lower-case name.
type Attributes = HashMap<String, String>;

pub(super) fn recognises(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(100_000)];
    text.trim_start().starts_with('<') && head.to_ascii_lowercase().contains("<database")
}

/// The players, tournaments and rules, keyed by element name and id. They precede the games.
#[derive(Default)]
struct ElementsById(HashMap<(String, String), Attributes>);

#[derive(Default)]
struct GameElement {
    attributes: Attributes,
    moves: String,
    info: String,
}

/// What a file's later parts need of its earlier ones.
#[derive(Default)]
pub(super) struct RenjuNetReader {
    elements: ElementsById,
    open_elements: Vec<String>,
}

impl RenjuNetReader {
    /// Reads a whole file, or the next of its parts, which are cut between games.
    pub fn read(
        &mut self,
        text: &str,
        is_last: bool,
        options: ReadOptions,
    ) -> ParseResult<Vec<Record>> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_unmatched_ends = !self.open_elements.is_empty();
        let progress = |at| options.report_progress(at as usize, text.len());
        let read = match read_games(self, &mut reader, &progress) {
            Ok(_) if is_last && !self.open_elements.is_empty() => Err(ParseError::Truncated),
            read => read,
        };
        let before = &text.as_bytes()[..text.len().min(reader.buffer_position() as usize)];
        read.map_err(|error| error.at_line(1 + memchr::memchr_iter(b'\n', before).count()))
    }
}

fn read_games(
    RenjuNetReader {
        elements,
        open_elements,
    }: &mut RenjuNetReader,
    reader: &mut Reader<&[u8]>,
    progress: &dyn Fn(u64),
) -> ParseResult<Vec<Record>> {
    let (mut games, mut game) = (Vec::new(), None::<GameElement>);
    loop {
        let text = match reader.read_event().map_err(|_| ParseError::Xml)? {
            Event::Start(tag) => {
                let name = tag.name().as_ref().to_ascii_lowercase();
                if matches!(name.as_str(), "player" | "tournament" | "rule" | "opening") {
                    let attributes = read_attributes(&tag)?;
                    let id = attribute_value(&attributes, "id").into();
                    elements.0.insert((name.clone(), id), attributes);
                } else if name == "game" {
                    game.insert(GameElement::default()).attributes = read_attributes(&tag)?;
                }
                open_elements.push(name);
                continue;
            }
            Event::End(_) => {
                let ends_game = open_elements.pop().is_some_and(|name| name == "game");
                if let Some(game) = game.take_if(|_| ends_game) {
                    games.push(elements.build_record(&game)?);
                    if games.len().is_multiple_of(1 << 11) {
                        progress(reader.buffer_position());
                    }
                }
                continue;
            }
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.xml10_content());
                quick_xml::escape::unescape(&entity).map_or_else(|_| entity.clone(), Into::into)
            }
            Event::Eof => return Ok(games),
            _ => continue,
        };
        match (&mut game, open_elements.last().map(String::as_str)) {
            (Some(game), Some("move")) => game.moves += &text,
            (Some(game), Some("info")) => game.info += &text,
            _ => {}
        }
    }
}

fn read_attributes(tag: &BytesStart) -> ParseResult<Attributes> {
    let mut attributes = tag.attributes();
    let pairs = attributes.with_checks(false).map(|attribute| {
        let attribute = attribute.ok()?;
        // Keep the raw value if it has an unescaped ampersand, rather than reject the database.
        let value = attribute
            .normalized_value(XmlVersion::Implicit1_0)
            .unwrap_or(attribute.value.clone());
        let key = attribute.key.as_ref().to_ascii_lowercase();
        Some((key, value.into_owned()))
    });
    pairs.collect::<Option<_>>().ok_or(ParseError::Xml)
}

fn attribute_value<'a>(attributes: &'a Attributes, key: &str) -> &'a str {
    attributes.get(key).map_or("", String::as_str)
}

impl ElementsById {
    fn build_record(&self, game: &GameElement) -> ParseResult<Record> {
        let attribute = |key| attribute_value(&game.attributes, key);
        // An attribute of the element whose id is in the game's attribute `link`.
        let referenced = |element: &str, link, key: &str| {
            let attributes = self.0.get(&(element.into(), attribute(link).into()));
            attributes.map_or("", |attributes| attribute_value(attributes, key))
        };
        let tournament = |key| referenced("tournament", "tournament", key);
        let rule_id = [attribute("rule"), tournament("rule")]
            .into_iter()
            .find(|id| !id.is_empty());
        let rule_element = rule_id.and_then(|id| self.0.get(&("rule".into(), id.into())));
        let [rule_name, category] = ["name", "category"]
            .map(|key| rule_element.map_or("", |rule| attribute_value(rule, key)));
        let is_named_gomoku = rule_name.to_lowercase().starts_with("gomoku");
        let rule = match category == "2" || category != "1" && is_named_gomoku {
            true => Rule::Standard,
            false => Rule::Renju,
        };
        let mut builder = RecordBuilder::on_empty_board(rule, DEFAULT_SIZE.into())?;
        builder.add_comment(game.info.trim());
        for word in game.moves.split_whitespace() {
            match Rule::Renju.parse_move(word) {
                Ok(mv) => builder.play(mv),
                Err(_) => builder.reject_off_board(excerpt(word)),
            }
        }
        let mut record = builder.finish();
        let player = |link| {
            let names = ["name", "surname"].map(|key| referenced("player", link, key));
            Seat::person(&names.join(" "))
        };
        record.seats = ByColor::new(player("black"), player("white"));
        let stated = parse_result(match attribute("bresult") {
            "1" => "1-0",
            "0" => "0-1",
            "0.5" => "draw",
            other => other,
        });
        let mut record = record.with_stated_result(stated);
        let metadata = &mut record.metadata;
        metadata.set_tag(MetadataTag::Event, tournament("name"));
        metadata.set_tag(MetadataTag::Date, tournament("start"));
        metadata.set_tag(MetadataTag::Round, attribute("round"));
        metadata.set_property("ON", referenced("opening", "opening", "name"));
        metadata.set_property("SW", attribute("swap"));
        if parse_rule_name(rule_name) == Some(rule) {
            metadata.set_property("RU", rule_name);
        }
        if let Some(stated) =
            stated.filter(|_| record.outcome.is_some_and(Outcome::follows_from_moves))
        {
            metadata.set_property("RE", &result_text(stated));
        }
        let offered = attribute("alt")
            .split([' ', ','])
            .filter(|word| !word.is_empty());
        let to_sgf = |word: &str| {
            let point = Point::parse(word).filter(|point| point.is_within(DEFAULT_SIZE));
            point.map_or_else(
                || word.into(),
                |point| sgf::coordinates(point, DEFAULT_SIZE),
            )
        };
        let offered: Vec<_> = offered.map(to_sgf).collect();
        if !offered.is_empty() {
            metadata.properties.insert("5A".into(), offered);
        }
        Ok(record)
    }
}
