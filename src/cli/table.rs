//! Tables in the terminal.

use unicode_width::UnicodeWidthStr;

const MIN_COLUMN_WIDTH: usize = 8;

/// The first column is aligned left and the others right, by display width, in which a Chinese
/// character takes two columns.
pub(super) fn align_columns(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(widest));
    let cell = |(column, text): (usize, &String)| match column {
        0 => text.clone() + &" ".repeat(widths[0] - text.width()),
        _ => " ".repeat((widths[column] + 2).max(MIN_COLUMN_WIDTH) - text.width()) + text,
    };
    let line = |row: &Vec<String>| String::from_iter(row.iter().enumerate().map(cell));
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
