//! Variations and notes in a `.wuzi` file.

use super::review::AnnotationJson;
use super::schema::{NodeNotesJson, TreeJson};
use super::{checked_properties, from_millis, to_millis};
use crate::record::ParseError::{BadField, Notation};
use crate::record::builder::RecordBuilder;
use crate::record::{MoveTree, NodeExtras, ParseError, Record};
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
                let (labels, extras) = (tree.labels(id).into_iter(), tree.extras(id));
                let labels = labels.map(|(spot, text)| (spot.to_string(), text.into()));
                notes.push(NodeNotesJson {
                    node,
                    comment: tree.comment(id).into(),
                    labels: labels.collect(),
                    marked: tree.is_marked(id),
                    setup: extras.is_setup,
                    properties: extras.properties.clone(),
                    time_ms: Some(to_millis(extras.spent)).filter(|&millis| millis > 0),
                    review: extras.annotation.as_ref().map(Into::into),
                });
            }
        }
        let moves = words.trim_end().into();
        Self { moves, notes }
    }
}

impl NodeNotesJson {
    fn to_extras(&self, builder: &RecordBuilder) -> Result<NodeExtras, ParseError> {
        let to_annotation = |json: &AnnotationJson| {
            let (tree, mut position) = (&builder.tree, builder.start().clone());
            let mut moves = tree
                .path_to(builder.current()?)
                .into_iter()
                .map(|id| tree.mv(id));
            let mv = moves.next_back()?;
            position.play_all_lenient(moves).ok()?;
            json.to_annotation(&position, mv)
        };
        let annotation = self
            .review
            .as_ref()
            .map(|json| to_annotation(json).ok_or(BadField("review")));
        Ok(NodeExtras {
            properties: checked_properties(&self.properties)?,
            is_setup: self.setup,
            spent: from_millis(self.time_ms.unwrap_or(0)),
            annotation: annotation.transpose()?,
        })
    }
}

impl TreeJson {
    pub fn needs_version_2(&self) -> bool {
        let has_extras = |note: &NodeNotesJson| {
            note.setup
                || !note.properties.is_empty()
                || note.time_ms.is_some()
                || note.review.is_some()
        };
        self.notes.iter().any(has_extras)
    }

    pub fn to_record(&self, start: Position) -> Result<Record, ParseError> {
        let (rule, mut builder) = (start.rule(), RecordBuilder::new(start));
        let mut words = self.moves.split_whitespace().peekable();
        let mut notes = self.notes.iter().peekable();
        for node in 0.. {
            if let Some(note) = notes.next_if(|note| note.node == node) {
                builder.add_comment(&note.comment);
                builder.set_extras(note.to_extras(&builder)?);
                if note.marked {
                    builder.mark();
                }
                for (word, text) in &note.labels {
                    match rule.parse_spot(word) {
                        Ok(spot) if builder.start().is_on_board(spot) => {
                            _ = builder.add_label(spot, text)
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
            builder.play(rule.parse_recorded_move(word).map_err(Notation)?);
        }
        match notes.next() {
            None => Ok(builder.finish()),
            Some(_) => Err(BadField("notes")),
        }
    }
}
