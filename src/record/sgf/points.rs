//! SGF's points: two letters for the column and the row, counted from the top left.

use std::ops::RangeInclusive;

use crate::record::Properties;
use crate::record::builder::RecordBuilder;
use crate::rules::gomoku::Point;
use crate::rules::{Position, Spot};

/// The properties that Wuzi only passes on, and whose values are points.
const POINT_PROPERTIES: [&str; 12] = [
    "5A", "AR", "CR", "DD", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW",
];

pub(in crate::record) fn coordinates(point: Point, size: u8) -> String {
    String::from_iter([
        point.column_letter(),
        char::from(b'a' + size - 1 - point.row),
    ])
}

pub(super) fn parse_coordinates(word: &str) -> Option<(i64, i64)> {
    let index = |letter: u8| i64::from(letter - b'a');
    match word.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some((index(column), index(row))),
        _ => None,
    }
}

pub(super) fn parse_point(word: &str, builder: &RecordBuilder) -> Option<Point> {
    parse_coordinates(word).and_then(|(column, row)| builder.point_at(column, row))
}

/// On a board of another size a point keeps its name, which counts from the bottom.
pub(in crate::record) fn shift_points(properties: &mut Properties, old: &Position, new: &Position) {
    let Some((old, new)) = old.size().zip(new.size()) else {
        return;
    };
    let shift = |word: &str| {
        let (column, row) = parse_coordinates(word)?;
        let point = Point::new(column as u8, u8::try_from(i64::from(old) - 1 - row).ok()?);
        point.is_within(new).then(|| coordinates(point, new))
    };
    let with_points = properties
        .iter_mut()
        .filter(|(name, _)| POINT_PROPERTIES.contains(&name.as_str()));
    for value in with_points.flat_map(|(_, values)| values) {
        if let Some(shifted) = value.split(':').map(shift).collect::<Option<Vec<_>>>() {
            *value = shifted.join(":");
        }
    }
}

/// One point, or `aa:cc` for all between two corners.
pub(super) struct PointRectangle {
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
}

impl PointRectangle {
    pub fn parse(value: &str, builder: &RecordBuilder) -> Option<Self> {
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let (one, other) = (parse_point(one, builder)?, parse_point(other, builder)?);
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        let (columns, rows) = (span(one.column, other.column), span(one.row, other.row));
        Some(Self { columns, rows })
    }

    pub fn contains(&self, spot: Spot) -> bool {
        matches!(spot, Spot::Gomoku(at) if self.columns.contains(&at.column) && self.rows.contains(&at.row))
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let points_in = |column| self.rows.clone().map(move |row| Point::new(column, row));
        self.columns.clone().flat_map(points_in)
    }
}
