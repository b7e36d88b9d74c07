//! Writes SGF, version 4, in UTF-8.

use super::properties::property_name;
use crate::record::{FormatLimitation, MoveTree, NodeId, Record};
use crate::rules::{ByColor, Coded, Color, Outcome, Spot, WinBy};

const COLOR_LETTERS: ByColor<&str> = ByColor::new("B", "W");

struct SgfWriter {
    text: String,
    size: u8,
}

pub(in crate::record) fn write(record: &Record) -> Result<Vec<u8>, FormatLimitation> {
    let size = record.start.size().ok_or(FormatLimitation::GomokuOnly)?;
    let text = format!("(;GM[4]FF[4]CA[UTF-8]AP[Wuzi]SZ[{size}]");
    let mut writer = SgfWriter { text, size };
    writer.write_game_info(record);
    let (tree, first) = (record.tree(), record.start.to_move());
    // The starting depth of each open variation.
    let mut open = Vec::new();
    for (id, depth) in tree.preorder() {
        while open.pop_if(|start| *start >= depth).is_some() {
            writer.text.push(')');
        }
        if let Some(parent) = tree.parent(id) {
            if tree.children(parent).nth(1).is_some() {
                open.push(depth);
                writer.text += "\n(";
            }
            let point = tree.mv(id).target().map(|spot| writer.coordinates(spot));
            writer.text.push(';');
            let color = [!first, first][depth % 2];
            writer.write_property(COLOR_LETTERS[color], [point.unwrap_or_default()]);
        }
        writer.write_notes(&tree, id);
    }
    Ok((writer.text + &")".repeat(open.len() + 1) + "\n").into_bytes())
}

impl SgfWriter {
    fn write_game_info(&mut self, record: &Record) {
        let start = &record.start;
        self.write_property("RU", [start.rule().code()]);
        for (&tag, text) in &record.metadata.tags {
            self.write_property(property_name(tag), [text]);
        }
        for color in Color::all() {
            let letter = COLOR_LETTERS[color];
            self.write_property(&format!("P{letter}"), record.seats[color].export_name());
            let stones = start.stones(color).into_iter();
            let stones: Vec<_> = stones.map(|spot| self.coordinates(spot)).collect();
            self.write_property(&format!("A{letter}"), stones);
        }
        if start.to_move() == Color::White || !start.is_normal_start() {
            self.write_property("PL", [COLOR_LETTERS[start.to_move()]]);
        }
        let result = record.outcome.map(|outcome| match outcome {
            Outcome::Win(winner, WinBy::Resignation) => format!("{}+R", COLOR_LETTERS[winner]),
            Outcome::Win(winner, WinBy::Time) => format!("{}+T", COLOR_LETTERS[winner]),
            Outcome::Win(winner, _) => format!("{}+", COLOR_LETTERS[winner]),
            Outcome::Draw(_) => "0".into(),
        });
        self.write_property("RE", result);
    }

    fn write_notes(&mut self, tree: &MoveTree, id: NodeId) {
        let label = |(spot, text)| format!("{}:{text}", self.coordinates(spot));
        let labels: Vec<_> = tree.labels(id).into_iter().map(label).collect();
        self.write_property("LB", labels);
        self.write_property("HO", tree.is_marked(id).then_some("1"));
        let comment = Some(tree.comment(id)).filter(|comment| !comment.is_empty());
        self.write_property("C", comment);
    }

    /// Writes a property, or nothing if there are no values.
    fn write_property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            let escaped = value.as_ref().replace('\\', "\\\\").replace(']', "\\]");
            let prefix = if index == 0 { name } else { "" };
            self.text.extend([prefix, "[", &escaped, "]"]);
        }
    }

    fn coordinates(&self, spot: Spot) -> String {
        let row_letter = |row| char::from(b'a' + self.size - 1 - row);
        match spot {
            Spot::Gomoku(at) => String::from_iter([at.column_letter(), row_letter(at.row)]),
            Spot::Watermelon(_) => String::new(),
        }
    }
}
