//! Localized explanations of the coach's reviews.

use std::sync::Arc;

use super::{Language, Localize, message_key, say};
use crate::coach::{MistakeExplanation, MistakeReason, PositionalError, WinLength};
use crate::record::{Annotation, Format, Grade, NodeId, Record, Seat};
use crate::rules::{ByColor, Coded, Color, Move, Position};

/// Marks a line of a comment that the next review replaces.
const REVIEW_SIGNATURE: &str = " – Wuzi";

impl Language {
    /// "You" for the only human player, and otherwise the colour.
    pub fn you_or_color(self, seats: &ByColor<Seat>, color: Color) -> String {
        match seats[color].is_person() && !seats[!color].is_person() {
            true => say!(self, "you"),
            false => self.name("color", color),
        }
    }

    /// Why a move of `color`'s loses, while it can still be taken back.
    pub fn losing_move_warning(self, reason: MistakeReason, color: Color) -> String {
        match reason {
            MistakeReason::UnansweredFour => say!(self, "warning-four"),
            MistakeReason::UnansweredThree => say!(self, "warning-three"),
            _ => self.describe_mistake_reason(reason, &self.name("color", color), color),
        }
    }

    /// `who` made the move, and plays `color`.
    fn describe_mistake_reason(self, reason: MistakeReason, who: &str, color: Color) -> String {
        use MistakeReason::*;
        let (other, word) = (self.name("color", !color), |mv| self.move_text(mv));
        match reason {
            Foul(kind) => say!(self, "reason-foul", foul = self.name("foul", kind)),
            MissedWin(method, first, length) => {
                let key = message_key("missed", method.code());
                say!(
                    self,
                    &key,
                    who,
                    length = length.localize(self),
                    first = word(first)
                )
            }
            UnansweredFour => say!(self, "reason-four"),
            UnansweredThree => say!(self, "reason-three"),
            AllowsFork(shape, at) => {
                let shape = self.name("shape", shape);
                say!(self, "reason-allows", shape, point = word(at))
            }
            ForbiddenBlock(at) => say!(self, "reason-forbidden", point = word(at)),
            AllowsCapture(mv, count) => {
                say!(self, "reason-capture", other, first = word(mv), count)
            }
            AllowsWin(method, first, length) => {
                let key = message_key("allowed", method.code());
                say!(
                    self,
                    &key,
                    other,
                    length = length.localize(self),
                    first = word(first)
                )
            }
            Positional(error, better) => self.describe_positional_error(error, better, color),
            Unbalanced(ahead, better) => {
                let color = self.name("color", ahead);
                say!(self, "reason-unbalanced", color, better = word(better))
            }
            Weaker(better, before, now) => {
                let (before, now) = (before.localize(self), now.localize(self));
                say!(self, "reason-weaker", better = word(better), before, now)
            }
        }
    }

    fn describe_positional_error(
        self,
        error: PositionalError,
        better: Move,
        color: Color,
    ) -> String {
        use PositionalError::*;
        let (key, better) = (message_key("reason", error.code()), self.move_text(better));
        let shapes = match error {
            NearEdge | FarFromStones => return say!(self, &key, better),
            Counterattack { made, counter, .. } => [made, counter],
            MissedDoublePurpose { blocked, made } => [blocked, made],
            AllowsCrossing { shapes, .. } | MissedCrossing(shapes) => shapes,
            WrongEnd(shape)
            | WrongBlock(shape)
            | WastedThreat { made: shape, .. }
            | LostInitiative(shape)
            | AllowsThreat { shape, .. }
            | LeavesLine(shape) => [shape; 2],
        };
        let [shape, second] = shapes.map(|shape| self.name("shape", shape));
        let both = match shapes[0] == shapes[1] {
            true => self.name("two-of", shapes[0]),
            false => say!(self, "two-shapes", shape = &shape, second = &second),
        };
        let other = self.name("color", !color);
        let point = error.reply().map(|mv| self.move_text(mv));
        say!(self, &key, shape, second, both, other, better, point)
    }

    /// Why a move was bad and what was better, or nothing if it was good enough.
    pub fn explain_mistake(
        self,
        position: &Position,
        annotation: &Annotation,
        who: &str,
    ) -> Option<String> {
        let reason = MistakeExplanation::for_annotation(position, annotation)?.reason;
        let words = self.describe_mistake_reason(reason, who, position.to_move());
        let key = match reason {
            MistakeReason::MissedWin(..)
            | MistakeReason::Positional(..)
            | MistakeReason::Unbalanced(..)
            | MistakeReason::Weaker(..) => return Some(words),
            _ if annotation.grade == Grade::Good => "reason-lost-already",
            _ => "reason-and-better",
        };
        let better = self.move_text(annotation.best.moves[0]);
        Some(say!(self, key, reason = words, better))
    }

    /// Turns a record's review into comments and variations, for the formats that cannot hold one.
    pub fn convert_review_to_comments(self, mut record: Record, format: Format) -> Record {
        if format == Format::Wuzi || record.review.is_empty() {
            return record;
        }
        let mut tree = Arc::unwrap_or_clone(record.tree());
        let mut parent = NodeId::ROOT;
        let nodes: Vec<_> = tree.main_line_after(parent).collect();
        let annotated = record.positions_and_moves().zip(&record.review);
        for (((position, _), annotation), node) in annotated.zip(nodes) {
            let who = self.name("color", position.to_move());
            let reason = self
                .explain_mistake(&position, annotation, &who)
                .unwrap_or_default();
            let review = format!("{} {reason}", annotation.localize(self));
            let review = review.trim_end().to_owned() + REVIEW_SIGNATURE;
            let own = tree
                .comment(node)
                .lines()
                .filter(|line| !line.ends_with(REVIEW_SIGNATURE));
            let comment = Vec::from_iter(own.chain([review.as_str()])).join("\n");
            tree.set_comment(node, comment);
            if annotation.grade >= Grade::Inaccuracy {
                let mut variation = parent;
                for &mv in &annotation.best.moves {
                    variation = tree.find_or_add_child(variation, mv);
                }
            }
            parent = node;
        }
        (record.move_tree, record.review) = (Some(tree.into()), Vec::new());
        record
    }
}

/// The move's grade and score.
impl Localize for Annotation {
    fn localize(&self, language: Language) -> String {
        let grade = language.name("grade", self.grade);
        let score = self.played.score.localize(language);
        say!(language, "graded", grade, score)
    }
}

impl Localize for WinLength {
    fn localize(&self, language: Language) -> String {
        match *self {
            Self::Exactly(moves) => say!(language, "in-moves", moves),
            Self::AtMost(moves) => say!(language, "in-at-most-moves", moves),
        }
    }
}
