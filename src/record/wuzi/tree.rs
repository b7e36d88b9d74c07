//! Variations and notes in a `.wuzi` file.

use super::schema::{NodeNotesJson, TreeJson};
use crate::record::ParseError::{BadField, Notation};
use crate::record::builder::RecordBuilder;
use crate::record::{MoveTree, ParseError, Record};
use crate::rules::Position;

impl From<&MoveTree> for TreeJson {
    fn from(tree: &MoveTree) -> Self {
        let (mut words, mut notes, mut last_depth) = (String::new(), Vec::new(), 0);
        for (node, (id, depth)) in tree.preorder().enumerate() {
            if node > 0 && depth <= last_depth {
                words += &format!("@{} ", depth - 1);
            }
            if node > 0 {
                words += &format!("{} ", tree.mv(id));
            }
            last_depth = depth;
            if tree.has_notes(id) {
                let labels = tree.labels(id).into_iter();
                let labels = labels.map(|(spot, text)| (spot.to_string(), text.into()));
                notes.push(NodeNotesJson {
                    node,
                    comment: tree.comment(id).into(),
                    labels: labels.collect(),
                    marked: tree.is_marked(id),
                });
            }
        }
        let moves = words.trim_end().into();
        Self { moves, notes }
    }
}

impl TreeJson {
    pub fn to_record(&self, start: Position) -> Result<Record, ParseError> {
        let (rule, mut builder) = (start.rule(), RecordBuilder::new(start));
        let mut words = self.moves.split_whitespace().peekable();
        let mut notes = self.notes.iter().peekable();
        for node in 0.. {
            if let Some(note) = notes.next_if(|note| note.node == node) {
                builder.add_comment(&note.comment);
                if note.marked {
                    builder.mark();
                }
                for (word, text) in &note.labels {
                    match rule.parse_spot(word) {
                        Ok(spot) if builder.start().is_on_board(spot) => {
                            builder.add_label(spot, text)
                        }
                        _ => return Err(BadField("labels")),
                    }
                }
            }
            if let Some(branch) = words.next_if(|word| word.starts_with('@')) {
                match branch[1..].parse() {
                    Ok(depth) if depth <= builder.depth() => builder.rewind_to(depth),
                    _ => return Err(BadField("tree")),
                }
            }
            let Some(word) = words.next() else { break };
            builder.play(rule.parse_move(word).map_err(Notation)?);
        }
        match notes.next() {
            None => Ok(builder.finish()),
            Some(_) => Err(BadField("notes")),
        }
    }
}
