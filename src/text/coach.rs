//! Reviews in words.

use std::sync::Arc;

use super::{Language, Localize, say};
use crate::coach::{Explanation, MistakeReason};
use crate::record::{Annotation, Format, Grade, NodeId, Record, Seat};
use crate::rules::{ByColor, Color, Position};

impl Language {
    /// What a reason calls a side: "You" if it is the only person at the table.
    pub fn you_or_color(self, seats: &ByColor<Seat>, color: Color) -> String {
        match seats[color].is_person() && !seats[!color].is_person() {
            true => say!(self, "you"),
            false => self.name("color", color),
        }
    }

    /// Why a move of `color`'s loses, while it can still be taken back.
    pub fn move_warning(self, reason: MistakeReason, color: Color) -> String {
        match reason {
            MistakeReason::UnansweredFour => say!(self, "warning-four"),
            MistakeReason::UnansweredThree => say!(self, "warning-three"),
            _ => self.describe_reason(reason, &self.name("color", color), color),
        }
    }

    /// `who` made the move, and plays `color`.
    fn describe_reason(self, reason: MistakeReason, who: &str, color: Color) -> String {
        let (other, word) = (self.name("color", !color), |mv| self.move_text(mv));
        match reason {
            MistakeReason::Foul(kind) => say!(self, "reason-foul", foul = self.name("foul", kind)),
            MistakeReason::MissedWin(method, first, moves) => {
                say!(
                    self,
                    &message_key("missed", method),
                    who = who,
                    moves = moves,
                    first = word(first)
                )
            }
            MistakeReason::UnansweredFour => say!(self, "reason-four"),
            MistakeReason::UnansweredThree => say!(self, "reason-three"),
            MistakeReason::AllowsFork(shape, at) => say!(
                self,
                "reason-allows",
                shape = self.name("shape", shape),
                point = word(at)
            ),
            MistakeReason::ForbiddenBlock(at) => say!(self, "reason-forbidden", point = word(at)),
            MistakeReason::AllowsCapture(mv, count) => say!(
                self,
                "reason-capture",
                other = other,
                first = word(mv),
                count = count
            ),
            MistakeReason::AllowsWin(method, first, moves) => {
                say!(
                    self,
                    &message_key("allowed", method),
                    other = other,
                    moves = moves,
                    first = word(first)
                )
            }
            MistakeReason::Weaker(better, before, now) => say!(
                self,
                "reason-weaker",
                better = word(better),
                before = before.localize(self),
                now = now.localize(self)
            ),
        }
    }

    /// Why a move was bad and what was better, or nothing if it was good enough.
    pub fn explain_mistake(
        self,
        position: &Position,
        annotation: &Annotation,
        who: &str,
    ) -> Option<String> {
        let reason = Explanation::for_annotation(position, annotation)?.reason;
        let words = self.describe_reason(reason, who, position.to_move());
        Some(match reason {
            MistakeReason::MissedWin(..) | MistakeReason::Weaker(..) => words,
            _ if annotation.grade == Grade::Good => say!(
                self,
                "reason-lost-already",
                reason = words,
                better = self.move_text(annotation.best.moves[0])
            ),
            _ => say!(
                self,
                "reason-and-better",
                reason = words,
                better = self.move_text(annotation.best.moves[0])
            ),
        })
    }

    /// The record as a format should get it. Only our own has a place for a review; for the others
    /// it becomes comments and variations.
    pub fn export_review(self, mut record: Record, format: Format) -> Record {
        if format == Format::Wuzi || record.review.is_empty() {
            return record;
        }
        let mut tree = Arc::unwrap_or_clone(record.tree());
        let nodes: Vec<_> = [NodeId::ROOT]
            .into_iter()
            .chain(tree.line_from(NodeId::ROOT))
            .collect();
        for (((position, _), annotation), pair) in record
            .positions_and_moves()
            .zip(&record.review)
            .zip(nodes.windows(2))
        {
            let verdict = annotation.localize(self);
            let explanation = self.explain_mistake(
                &position,
                annotation,
                &self.name("color", position.to_move()),
            );
            let lines = [
                Some(tree.comment(pair[1]).to_owned()),
                Some(verdict),
                explanation,
            ];
            let lines: Vec<_> = lines
                .into_iter()
                .flatten()
                .filter(|line| !line.is_empty())
                .collect();
            tree.set_comment(pair[1], lines.join("\n"));
            if annotation.grade >= Grade::Inaccuracy {
                annotation
                    .best
                    .moves
                    .iter()
                    .fold(pair[0], |node, &mv| tree.find_or_add_child(node, mv));
            }
        }
        (record.move_tree, record.review) = (Some(tree.into()), Vec::new());
        record
    }
}

/// Its grade, and what the move is worth.
impl Localize for Annotation {
    fn localize(&self, language: Language) -> String {
        say!(
            language,
            "graded",
            grade = language.name("grade", self.grade),
            score = self.played.score.localize(language)
        )
    }
}

fn message_key(family: &str, choice: impl crate::rules::Coded) -> String {
    format!("{family}-{}", choice.code())
}
