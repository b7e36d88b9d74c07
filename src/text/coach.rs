//! Reviews in words.

use std::sync::Arc;

use super::{Language, Worded, say};
use crate::coach::{Explanation, Reason};
use crate::record::{Format, Grade, NodeId, Record, Remark, Seat};
use crate::rules::{ByColor, Color, Position};

impl Language {
    /// What a reason calls a side: "You" if it is the only person at the table.
    pub fn addressee(self, seats: &ByColor<Seat>, color: Color) -> String {
        match seats[color].is_person() && !seats[!color].is_person() {
            true => say!(self, "you"),
            false => self.name("color", color),
        }
    }

    /// Why a move of `color`'s loses, while it can still be taken back.
    pub fn warning_of(self, reason: Reason, color: Color) -> String {
        match reason {
            Reason::UnansweredFour => say!(self, "warning-four"),
            Reason::UnansweredThree => say!(self, "warning-three"),
            _ => self.reason(reason, &self.name("color", color), color),
        }
    }

    /// `who` made the move, and plays `color`.
    fn reason(self, reason: Reason, who: &str, color: Color) -> String {
        let (other, word) = (self.name("color", !color), |mv| self.word(mv));
        match reason {
            Reason::Foul(kind) => say!(self, "reason-foul", foul = self.name("foul", kind)),
            Reason::MissedWin(way, first, moves) => {
                say!(
                    self,
                    &key("missed", way),
                    who = who,
                    moves = moves,
                    first = word(first)
                )
            }
            Reason::UnansweredFour => say!(self, "reason-four"),
            Reason::UnansweredThree => say!(self, "reason-three"),
            Reason::Allows(shape, at) => say!(
                self,
                "reason-allows",
                shape = self.name("shape", shape),
                point = word(at)
            ),
            Reason::ForbiddenBlock(at) => say!(self, "reason-forbidden", point = word(at)),
            Reason::AllowsCapture(mv, count) => say!(
                self,
                "reason-capture",
                other = other,
                first = word(mv),
                count = count
            ),
            Reason::AllowsWin(way, first, moves) => {
                say!(
                    self,
                    &key("allowed", way),
                    other = other,
                    moves = moves,
                    first = word(first)
                )
            }
            Reason::Weaker(better, before, now) => say!(
                self,
                "reason-weaker",
                better = word(better),
                before = before.words(self),
                now = now.words(self)
            ),
        }
    }

    /// Why a move was bad and what was better, or nothing if it was good enough.
    pub fn criticism(self, position: &Position, remark: &Remark, who: &str) -> Option<String> {
        let reason = Explanation::of(position, remark)?.reason;
        let words = self.reason(reason, who, position.to_move());
        Some(match reason {
            Reason::MissedWin(..) | Reason::Weaker(..) => words,
            _ if remark.grade == Grade::Good => say!(
                self,
                "reason-lost-already",
                reason = words,
                better = self.word(remark.best.moves[0])
            ),
            _ => say!(
                self,
                "reason-and-better",
                reason = words,
                better = self.word(remark.best.moves[0])
            ),
        })
    }

    /// The record as a format should get it. Only our own has a place for a review; for the others
    /// it becomes comments and variations.
    pub fn for_format(self, mut record: Record, format: Format) -> Record {
        if format == Format::Wuzi || record.review.is_empty() {
            return record;
        }
        let mut tree = Arc::unwrap_or_clone(record.tree());
        let nodes: Vec<_> = [NodeId::ROOT]
            .into_iter()
            .chain(tree.line_from(NodeId::ROOT))
            .collect();
        for (((position, _), remark), pair) in
            record.steps().zip(&record.review).zip(nodes.windows(2))
        {
            let verdict = remark.words(self);
            let criticism =
                self.criticism(&position, remark, &self.name("color", position.to_move()));
            let lines = [
                Some(tree.comment(pair[1]).to_owned()),
                Some(verdict),
                criticism,
            ];
            let lines: Vec<_> = lines
                .into_iter()
                .flatten()
                .filter(|line| !line.is_empty())
                .collect();
            tree.set_comment(pair[1], lines.join("\n"));
            if remark.grade >= Grade::Inaccuracy {
                remark
                    .best
                    .moves
                    .iter()
                    .fold(pair[0], |node, &mv| tree.add(node, mv));
            }
        }
        (record.study, record.review) = (Some(tree.into()), Vec::new());
        record
    }
}

/// Its grade, and what the move is worth.
impl Worded for Remark {
    fn words(&self, language: Language) -> String {
        say!(
            language,
            "graded",
            grade = language.name("grade", self.grade),
            score = self.played.score.words(language)
        )
    }
}

fn key(family: &str, choice: impl crate::rules::Coded) -> String {
    format!("{family}-{}", choice.code())
}
