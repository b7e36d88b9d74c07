//! Writes SGF, version 4, in UTF-8.

use std::collections::BTreeMap;

use super::points::coordinates;
use super::properties::{COMMENT_PARTS, SHAPES, property_name_for_tag};
use crate::record::stated::{parse_result, parse_rule_name, result_text};
use crate::record::{FormatLimitation, MoveTree, NodeId, Properties, Record, Seat};
use crate::rules::{ByColor, Coded, Color, Move, MoveKind, Outcome, Spot};

const COLOR_LETTERS: ByColor<&str> = ByColor::new("B", "W");
const ADD_STONES: ByColor<&str> = ByColor::new("AB", "AW");

struct SgfWriter<'a> {
    text: String,
    size: u8,
    tree: &'a MoveTree,
    /// The set-up stones that will share the next node, each with the name of its property.
    pending_setup: BTreeMap<String, &'static str>,
}

pub(in crate::record) fn write(record: &Record) -> Result<Vec<u8>, FormatLimitation> {
    let size = record.start.size().ok_or(FormatLimitation::GomokuOnly)?;
    let (tree, first) = (record.tree(), record.start.to_move());
    let mut writer = SgfWriter {
        text: format!("(;GM[4]FF[4]CA[UTF-8]AP[Wuzi]SZ[{size}]"),
        size,
        tree: &tree,
        pending_setup: BTreeMap::new(),
    };
    let others = writer.write_game_info(record);
    writer.write_notes(NodeId::ROOT, others);
    // The starting depth of each open variation.
    let mut open = Vec::new();
    for (id, depth) in tree.preorder().skip(1) {
        while open.pop_if(|start| *start >= depth).is_some() {
            writer.text.push(')');
        }
        if tree
            .children(tree.parent(id).unwrap_or_default())
            .nth(1)
            .is_some()
        {
            open.push(depth);
            writer.text += "\n(";
        }
        writer.write_node(id, [!first, first][depth % 2]);
    }
    Ok((writer.text + &")".repeat(open.len() + 1) + "\n").into_bytes())
}

impl SgfWriter<'_> {
    /// Returns the properties that are left to write. The file's own spelling of the rule, the
    /// players and the result is used as long as it is true.
    fn write_game_info(&mut self, record: &Record) -> Properties {
        let (start, mut others) = (&record.start, record.metadata.properties.clone());
        let mut spelling = |name: &str| others.remove(name)?.into_iter().next();
        let rule = spelling("RU")
            .filter(|name| parse_rule_name(name).is_none_or(|rule| rule == start.rule()));
        self.write_property("RU", [rule.unwrap_or_else(|| start.rule().code().into())]);
        for (&tag, text) in &record.metadata.tags {
            self.write_property(property_name_for_tag(tag), [text]);
        }
        for color in Color::all() {
            let (property, seat) = (format!("P{}", COLOR_LETTERS[color]), &record.seats[color]);
            let name = spelling(&property).filter(|name| Seat::person(name) == *seat);
            self.write_property(&property, name.or_else(|| seat.export_name()));
            let stones = start.stones(color).into_iter();
            let stones: Vec<_> = stones.map(|spot| self.coordinates(spot)).collect();
            self.write_property(ADD_STONES[color], stones);
        }
        if start.to_move() == Color::White || !start.is_normal_start() {
            self.write_property("PL", [COLOR_LETTERS[start.to_move()]]);
        }
        let winner = record.outcome.map(Outcome::winner);
        let is_true = |text: &String| match parse_result(text) {
            Some(stated) => Some(stated.winner()) == winner,
            None => record.outcome.is_none_or(Outcome::follows_from_moves),
        };
        self.write_property(
            "RE",
            spelling("RE")
                .filter(is_true)
                .or(record.outcome.map(result_text)),
        );
        others
    }

    fn write_node(&mut self, id: NodeId, color: Color) {
        let (tree, mv) = (self.tree, self.tree.mv(id));
        if let MoveKind::Clear(point) = mv.0 {
            self.pending_setup
                .insert(coordinates(point, self.size), "AE");
        } else if let Some(point) = mv.point().filter(|_| tree.extras(id).is_setup) {
            self.pending_setup
                .insert(coordinates(point, self.size), ADD_STONES[color]);
        }
        let mut children = tree.children(id);
        if let (Some(only), None) = (children.next(), children.next())
            && tree.extras(id).is_setup
            && (tree.extras(only).is_setup || mv == Move::PASS && self.pending_setup.is_empty())
            && !tree.has_shown_notes(id)
            && tree.extras(id).properties.is_empty()
        {
            return;
        }
        self.text.push(';');
        let mut setup = Properties::new();
        for (point, name) in std::mem::take(&mut self.pending_setup) {
            setup.entry(name.into()).or_default().push(point);
        }
        if setup.is_empty() {
            let point = mv.target().map(|spot| self.coordinates(spot));
            self.write_property(COLOR_LETTERS[color], [point.unwrap_or_default()]);
        }
        self.write_notes(id, setup);
    }

    fn write_notes(&mut self, id: NodeId, mut properties: Properties) {
        let tree = self.tree;
        for (spot, text) in tree.labels(id) {
            let (name, value) = match SHAPES.iter().find(|(_, shape)| *shape == text) {
                Some(&(name, _)) => (name, self.coordinates(spot)),
                None => ("LB", format!("{}:{text}", self.coordinates(spot))),
            };
            properties.entry(name.into()).or_default().push(value);
        }
        for (name, values) in &tree.extras(id).properties {
            properties
                .entry(name.clone())
                .or_default()
                .extend_from_slice(values);
        }
        // A part that was edited stays in the comment.
        let mut comment = tree.comment(id);
        for name in COMMENT_PARTS {
            let Some(part) = properties.remove(name).map(|values| values.join("\n")) else {
                continue;
            };
            if let Some(rest) = comment
                .strip_prefix(&part)
                .and_then(|rest| rest.strip_prefix('\n').or(rest.is_empty().then_some("")))
            {
                self.write_property(name, [&part]);
                comment = rest;
            }
        }
        for (name, values) in properties {
            self.write_property(&name, values);
        }
        self.write_property("HO", tree.is_marked(id).then_some("1"));
        self.write_property("C", Some(comment).filter(|comment| !comment.is_empty()));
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
        match spot {
            Spot::Gomoku(point) => coordinates(point, self.size),
            Spot::Watermelon(_) => String::new(),
        }
    }
}
