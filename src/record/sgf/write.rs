//! Writes SGF, version 4, in UTF-8.

use super::game::key_of;
use crate::record::{Misfit, NodeId, Record, Tree};
use crate::rules::{ByColor, Coded, Color, Outcome, Spot, WinBy};

const LETTERS: ByColor<&str> = ByColor::new("B", "W");

struct Writer {
    text: String,
    size: u8,
}

pub(in crate::record) fn write(record: &Record) -> Result<Vec<u8>, Misfit> {
    let size = record.start.size().ok_or(Misfit::Game)?;
    let mut writer = Writer {
        text: format!("(;GM[4]FF[4]CA[UTF-8]AP[Wuzi]SZ[{size}]"),
        size,
    };
    writer.heading(record);
    let (tree, first) = (record.tree(), record.start.to_move());
    // The depth at which each variation that is still open has begun.
    let mut open = Vec::new();
    for (id, depth) in tree.walk() {
        while open.pop_if(|&mut begun| begun >= depth).is_some() {
            writer.text.push(')');
        }
        if let Some(parent) = tree.parent(id) {
            if tree.children(parent).nth(1).is_some() {
                open.push(depth);
                writer.text += "\n(";
            }
            let point = tree.mv(id).to.map(|spot| writer.word(spot));
            writer.text.push(';');
            writer.property(
                LETTERS[[!first, first][depth % 2]],
                [point.unwrap_or_default()],
            );
        }
        writer.notes(&tree, id);
    }
    Ok((writer.text + &")".repeat(open.len() + 1) + "\n").into_bytes())
}

impl Writer {
    fn heading(&mut self, record: &Record) {
        let start = &record.start;
        self.property("RU", [start.rule().code()]);
        for (&fact, text) in &record.heading.facts {
            self.property(key_of(fact), [text]);
        }
        for color in Color::all() {
            self.property(
                &format!("P{}", LETTERS[color]),
                record.seats[color].public_name(),
            );
            let stones: Vec<_> = start
                .stones(color)
                .into_iter()
                .map(|spot| self.word(spot))
                .collect();
            self.property(&format!("A{}", LETTERS[color]), stones);
        }
        self.property(
            "PL",
            (start.to_move() == Color::White || !start.is_normal_start())
                .then_some(LETTERS[start.to_move()]),
        );
        self.property(
            "RE",
            record.outcome.map(|outcome| match outcome {
                Outcome::Win(winner, WinBy::Resignation) => format!("{}+R", LETTERS[winner]),
                Outcome::Win(winner, WinBy::Time) => format!("{}+T", LETTERS[winner]),
                Outcome::Win(winner, _) => format!("{}+", LETTERS[winner]),
                Outcome::Draw(_) => "0".into(),
            }),
        );
    }

    fn notes(&mut self, tree: &Tree, id: NodeId) {
        let labels: Vec<_> = tree
            .labels(id)
            .iter()
            .map(|&(spot, text)| format!("{}:{text}", self.word(spot)))
            .collect();
        self.property("LB", labels);
        self.property("HO", tree.is_marked(id).then_some("1"));
        self.property(
            "C",
            Some(tree.comment(id)).filter(|comment| !comment.is_empty()),
        );
    }

    /// Without values there is none.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (place, value) in values.into_iter().enumerate() {
            let escaped = value.as_ref().replace('\\', "\\\\").replace(']', "\\]");
            self.text
                .extend([if place == 0 { name } else { "" }, "[", &escaped, "]"]);
        }
    }

    fn word(&self, spot: Spot) -> String {
        match spot {
            Spot::Grid(point) => {
                String::from_iter([point.letter(), char::from(b'a' + self.size - 1 - point.row)])
            }
            Spot::Round(_) => String::new(),
        }
    }
}
