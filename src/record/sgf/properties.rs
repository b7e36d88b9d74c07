//! What the properties of an SGF game mean.

use super::Property;
use crate::record::builder::RecordBuilder;
use crate::record::{Fact, Flaw, Heading, Name, Record, Seat, parse_rule_name};
use crate::rules::gomoku::Point;
use crate::rules::{
    ByColor, Coded, Color, DrawBy, Move, Outcome, Position, Rule, Setup, Spot, WinBy,
};

pub(super) fn property_name(fact: Fact) -> &'static str {
    match fact {
        Fact::Title => "GN",
        Fact::Event => "EV",
        Fact::Round => "RO",
        Fact::Date => "DT",
        Fact::Place => "PC",
        Fact::Copyright => "CP",
    }
}

pub(super) struct SgfGame {
    pub builder: RecordBuilder,
    /// Whether the file has said who moves first.
    has_explicit_first_player: bool,
    heading: Heading,
    seats: ByColor<Seat>,
    result: Option<Outcome>,
}

/// A column and a row, from the top left.
fn parse_coordinates(word: &str) -> Option<(i64, i64)> {
    match word.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(((column - b'a').into(), (row - b'a').into()))
        }
        _ => None,
    }
}

fn parse_result(text: &str) -> Option<Outcome> {
    let text = text.trim().to_uppercase();
    let cause = match text
        .split_once('+')
        .and_then(|(_, cause)| cause.chars().next())
    {
        Some('R') => WinBy::Resignation,
        Some('T') => WinBy::Time,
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

impl SgfGame {
    pub fn new() -> Self {
        Self {
            builder: RecordBuilder::new(Position::start(Rule::Freestyle)),
            has_explicit_first_player: false,
            heading: Heading::default(),
            seats: ByColor::from_fn(|_| Seat::Person(None)),
            result: None,
        }
    }

    pub fn finish(self) -> Record {
        let record = self.builder.finish();
        Record {
            heading: self.heading,
            seats: self.seats,
            ..record
        }
        .with_result(self.result)
    }

    /// One node. A writer that leaves out the semicolons puts a whole game into it.
    pub fn apply_node(
        &mut self,
        mut properties: Vec<Property>,
        is_variation: bool,
    ) -> Result<(), Flaw> {
        let is_move = |name: &str| matches!(name, "B" | "W");
        let is_one_move = properties.iter().filter(|(name, _)| is_move(name)).count() == 1;
        properties.sort_by_key(|(name, _)| match name.as_str() {
            "SZ" | "RU" => 0,
            "AB" | "AW" | "AE" | "PL" => 1,
            name if is_move(name) && is_one_move => 2,
            _ => 3,
        });
        let mut setup =
            (!self.builder.has_moves() && !is_variation).then(|| self.builder.start().setup());
        let mut properties = properties.iter().peekable();
        while let Some((name, values)) = properties
            .next_if(|(name, _)| matches!(&**name, "SZ" | "RU" | "AB" | "AW" | "AE" | "PL"))
        {
            match &mut setup {
                Some(setup) => self.apply_setup_property(setup, name, values)?,
                None if name.starts_with('A') => self
                    .builder
                    .reject_move(Flaw::LateSetUp(self.builder.depth())),
                None => {}
            }
        }
        self.set_start(setup)?;
        properties.try_for_each(|(name, values)| {
            values
                .iter()
                .try_for_each(|value| self.apply_property(name, value))
        })
    }

    fn set_start(&mut self, setup: Option<Setup>) -> Result<(), Flaw> {
        if let Some(setup) = setup {
            self.builder
                .set_start(Position::try_from(&setup).map_err(Flaw::Setup)?);
        }
        Ok(())
    }

    fn apply_setup_property(
        &mut self,
        setup: &mut Setup,
        name: &str,
        values: &[String],
    ) -> Result<(), Flaw> {
        let value = values[0].trim();
        let unexpected = |value: &str| {
            Flaw::Unexpected(format!(
                "{name}[{}]",
                value.chars().take(12).collect::<String>()
            ))
        };
        match name {
            "RU" => setup.rule = parse_rule_name(value).unwrap_or(setup.rule),
            "SZ" => {
                let (width, height) = value.split_once(':').unwrap_or((value, value));
                let (width, height) = width
                    .parse()
                    .ok()
                    .zip(height.parse().ok())
                    .ok_or_else(|| unexpected(value))?;
                setup.size = Some(
                    u8::try_from(width)
                        .ok()
                        .filter(|_| width == height)
                        .ok_or(Flaw::Size(width, height))?,
                );
                self.set_start(Some(setup.clone()))?;
            }
            "PL" => {
                setup.to_move = if value.starts_with(['W', 'w', '2']) {
                    Color::White
                } else {
                    Color::Black
                };
                self.has_explicit_first_player = true;
            }
            _ => {
                for value in values.iter().filter(|value| !value.trim().is_empty()) {
                    let points = self.rectangle(value).ok_or_else(|| unexpected(value))?;
                    for color in Color::all() {
                        setup.stones[color].retain(
                            |stone| !matches!(stone, &Spot::Grid(at) if points.contains(at)),
                        );
                    }
                    let color = [("AB", Color::Black), ("AW", Color::White)]
                        .into_iter()
                        .find(|&(key, _)| key == name);
                    color.inspect(|&(_, color)| setup.stones[color].extend(points.spots()));
                }
            }
        }
        Ok(())
    }

    fn point(&self, word: &str) -> Option<Point> {
        parse_coordinates(word).and_then(|(column, row)| self.builder.point_at(column, row))
    }

    fn rectangle(&self, value: &str) -> Option<Rectangle> {
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let (one, other) = (self.point(one)?, self.point(other)?);
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        Some(Rectangle(
            span(one.column, other.column),
            span(one.row, other.row),
        ))
    }

    fn apply_property(&mut self, name: &str, value: &str) -> Result<(), Flaw> {
        match name {
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            // Gomoku Quest's first moves, and its choices of colour.
            "QPR" | "QSLB" | "QSLW" => {
                for word in value.split(',').filter(|word| !word.is_empty()) {
                    self.play(self.builder.to_move(), word)?;
                }
            }
            "C" | "N" | "GC" => self.builder.add_comment(value),
            "TR" => self.add_shape("△", value),
            "SQ" => self.add_shape("□", value),
            "CR" => self.add_shape("○", value),
            "MA" => self.add_shape("×", value),
            "HO" => self.builder.mark(),
            "LB" | "5A" => {
                let (word, text) = value.split_once(':').unwrap_or((value, "5"));
                self.point(word)
                    .inspect(|&point| self.builder.add_label(Spot::Grid(point), text));
            }
            "PB" => self.seats[Color::Black] = Seat::Person(Name::new(value)),
            "PW" => self.seats[Color::White] = Seat::Person(Name::new(value)),
            "RE" => self.result = parse_result(value),
            _ => Fact::all()
                .filter(|&fact| property_name(fact) == name)
                .for_each(|fact| self.heading.note(fact, value)),
        }
        Ok(())
    }

    fn add_shape(&mut self, shape: &str, value: &str) {
        if let Some(points) = self.rectangle(value) {
            points
                .spots()
                .for_each(|spot| self.builder.add_label(spot, shape));
        }
    }

    fn play(&mut self, color: Color, word: &str) -> Result<(), Flaw> {
        if color != self.builder.to_move()
            && !self.builder.has_moves()
            && !self.has_explicit_first_player
        {
            self.set_start(Some(Setup {
                to_move: color,
                ..self.builder.start().setup()
            }))?;
        } else if color != self.builder.to_move() {
            self.builder.play(Move::PASS);
        }
        let word = word.trim();
        let is_pass =
            word.is_empty() || (word.eq_ignore_ascii_case("tt") && self.point(word).is_none());
        if is_pass {
            self.builder.play(Move::PASS);
        } else {
            let (column, row) = parse_coordinates(word).unwrap_or((-1, -1));
            self.builder
                .play_at(column, row, || word.chars().take(12).collect());
        }
        Ok(())
    }
}

/// Its columns and its rows.
struct Rectangle(std::ops::RangeInclusive<u8>, std::ops::RangeInclusive<u8>);

impl Rectangle {
    fn contains(&self, point: Point) -> bool {
        self.0.contains(&point.column) && self.1.contains(&point.row)
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.0.clone().flat_map(|column| {
            self.1
                .clone()
                .map(move |row| Spot::Grid(Point::new(column, row)))
        })
    }
}
