//! Variations and notes in a `.wuzi` file.

use super::schema::{NoteEntry, TreeEntry};
use crate::record::grower::Grower;
use crate::record::{Flaw, Record, Tree};
use crate::rules::Position;

impl From<&Tree> for TreeEntry {
    fn from(tree: &Tree) -> Self {
        let (mut words, mut notes, mut last_depth) = (String::new(), Vec::new(), 0);
        for (node, (id, depth)) in tree.walk().enumerate() {
            if node > 0 && depth <= last_depth {
                words += &format!("@{} ", depth - 1);
            }
            words.extend((node > 0).then(|| format!("{} ", tree.mv(id))));
            last_depth = depth;
            let labels = tree
                .labels(id)
                .into_iter()
                .map(|(spot, text)| (spot.to_string(), text.into()));
            let note = NoteEntry {
                node,
                comment: tree.comment(id).into(),
                labels: labels.collect(),
                marked: tree.is_marked(id),
            };
            notes.extend(
                Some(note).filter(|note| {
                    note.marked || !note.comment.is_empty() || !note.labels.is_empty()
                }),
            );
        }
        Self {
            moves: words.trim_end().into(),
            notes,
        }
    }
}

impl TreeEntry {
    pub fn record(&self, start: Position) -> Result<Record, Flaw> {
        let (rule, mut grower) = (start.rule(), Grower::new(start));
        let (mut words, mut notes) = (
            self.moves.split_whitespace().peekable(),
            self.notes.iter().peekable(),
        );
        for node in 0.. {
            if let Some(note) = notes.next_if(|note| note.node == node) {
                grower.comment(&note.comment);
                note.marked.then(|| grower.mark());
                for (word, text) in &note.labels {
                    let spot = rule
                        .parse_spot(word)
                        .ok()
                        .filter(|&spot| grower.start().has(spot));
                    grower.label(spot.ok_or(Flaw::Field("labels"))?, text);
                }
            }
            if let Some(fork) = words.next_if(|word| word.starts_with('@')) {
                let depth = fork[1..]
                    .parse()
                    .ok()
                    .filter(|&depth| depth <= grower.depth());
                grower.back_to(depth.ok_or(Flaw::Field("tree"))?);
            }
            let Some(word) = words.next() else { break };
            grower.play(rule.parse_move(word).map_err(Flaw::Notation)?);
        }
        notes
            .next()
            .map_or_else(|| Ok(grower.finish()), |_| Err(Flaw::Field("notes")))
    }
}
