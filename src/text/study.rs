//! Sentences about imports, problems, and the swaps and offers of a game.

use super::{Language, Localize, say};
use crate::coach::{Problem, Soundness};
use crate::database::ImportReport;
use crate::record::{OpeningEvent, OpeningEventKind, Seat};
use crate::rules::{ByColor, Move};

/// So many files that could not be read are named.
const MAX_FILES_NAMED: usize = 10;

impl Language {
    /// The counts, and what went wrong or was assumed.
    pub fn describe_import(self, report: &ImportReport) -> (String, Vec<String>) {
        let &ImportReport {
            added,
            duplicates,
            refused,
            ..
        } = report;
        let unread = report.unread.iter().take(MAX_FILES_NAMED);
        let mut remarks = Vec::from_iter(unread.map(|error| error.localize(self)));
        if let Some((path, cause)) = &report.first_damage {
            let file = crate::record::printable(&path.to_string_lossy());
            remarks.push(say!(
                self,
                "import-damage",
                file,
                cause = cause.localize(self)
            ));
        } else if refused > 0 {
            remarks.push(say!(self, "import-no-games"));
        }
        remarks.extend(report.notices.iter().map(|notice| notice.localize(self)));
        (
            say!(self, "import-summary", added, duplicates, refused),
            remarks,
        )
    }

    pub fn problem_task(self, problem: &Problem) -> String {
        let key = if problem.is_to_win() {
            "problem-win"
        } else {
            "problem-find"
        };
        say!(
            self,
            key,
            color = self.name("color", problem.position.to_move())
        )
    }

    /// Such as `Lin: Swap`.
    pub fn describe_opening_event(self, event: &OpeningEvent, seats: &ByColor<Seat>) -> String {
        let name = self.player_name(seats, event.by);
        say!(self, "event-by", name, event = event.kind.localize(self))
    }

    fn move_list_text(self, moves: &[Move]) -> String {
        Vec::from_iter(moves.iter().map(|&mv| self.move_text(mv))).join(" ")
    }
}

impl Localize for OpeningEventKind {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Swap => say!(language, "event-swap"),
            Self::Stay => say!(language, "event-stay"),
            Self::TwoMoreStones => say!(language, "add-two"),
            Self::Offers(moves) => say!(
                language,
                "event-offers",
                moves = language.move_list_text(moves)
            ),
        }
    }
}

impl Localize for Soundness {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Wins(moves) if moves.len() == 1 => say!(language, "sound-unique"),
            Self::Wins(moves) => say!(
                language,
                "sound-several",
                moves = language.move_list_text(moves)
            ),
            &Self::OtherAnswer(mv) => say!(language, "sound-other", point = language.move_text(mv)),
            Self::NoWinFound => say!(language, "sound-none"),
        }
    }
}
