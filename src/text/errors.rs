//! What went wrong, in words that name the cause.

use std::path::Path;
use std::{error, fmt, io};

use super::{Language, Worded, say};
use crate::play::Refusal;
use crate::record::{Flaw, Misfit, ReadError, WriteError, printable};
use crate::rules::{BadNotation, BadSetup, Coded, IllegalMove, Obstacle, gomoku};
use crate::session::JobError;
use crate::store::{Cause, FileError};

impl Worded for BadNotation {
    fn words(&self, language: Language) -> String {
        let key = if self.rule.is_watermelon() {
            "bad-slide"
        } else {
            "bad-point"
        };
        say!(language, key, word = printable(&self.word))
    }
}

impl Worded for IllegalMove {
    fn words(&self, language: Language) -> String {
        let key = match self.obstacle {
            Obstacle::GameOver => "game-over",
            Obstacle::OffBoard => "off-board",
            Obstacle::Occupied => "occupied",
            Obstacle::NotOwnStone => "not-own-stone",
            Obstacle::NotAdjacent => "not-adjacent",
            Obstacle::NoPassing => "no-passing",
        };
        let [from, point] = [self.mv.origin(), self.mv.target()]
            .map(|spot| spot.map(|spot| spot.to_string()).unwrap_or_default());
        say!(language, key, from = from, point = point)
    }
}

impl Worded for BadSetup {
    fn words(&self, language: Language) -> String {
        let (least, most) = gomoku::SIZES.into_inner();
        match *self {
            Self::Size(size) => say!(
                language,
                "bad-size",
                size = size,
                least = least,
                most = most
            ),
            Self::FixedSize => say!(language, "fixed-size"),
            Self::OffBoard(spot) => say!(language, "off-board", point = spot.to_string()),
            Self::Twice(spot) => say!(language, "two-stones", point = spot.to_string()),
            Self::BothHaveWon => say!(language, "both-have-won"),
            Self::TooManyStones(color) => {
                say!(
                    language,
                    "too-many-stones",
                    color = language.name("color", color)
                )
            }
            Self::NoLiberty(spot) => say!(language, "no-liberty", point = spot.to_string()),
            Self::Diagram => say!(language, "bad-diagram"),
        }
    }
}

impl Worded for Refusal {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Illegal(illegal) => illegal.words(language),
            Self::Misstep(misstep) => misstep.words(language),
            Self::NoHintYet => say!(language, "no-hint-yet"),
            Self::Foul(mv, kind) => say!(
                language,
                "forbidden",
                point = mv.to_string(),
                foul = language.name("foul", *kind)
            ),
            Self::GameOver => say!(language, "game-over"),
            Self::NotYourTurn => say!(language, "not-your-turn"),
            Self::OfferOpen => say!(language, "offer-open"),
            Self::NoOffer => say!(language, "no-offer"),
            Self::NothingToUndo => say!(language, "nothing-to-undo"),
            Self::NothingToRedo => say!(language, "nothing-to-redo"),
            Self::NoDrawWithAnEngine => say!(language, "no-draw-with-an-engine"),
            Self::NoComputer => say!(language, "no-computer"),
            Self::NotOver => say!(language, "not-over"),
            Self::AskedTooOften => say!(language, "asked-too-often"),
            Self::NothingToClaim => say!(language, "nothing-to-claim"),
            Self::NotOverTheNetwork => say!(language, "not-over-the-network"),
            Self::Awaited => say!(language, "awaited"),
            Self::Absent => say!(language, "absent"),
            Self::NobodyListens => say!(language, "nobody-listens"),
            Self::SaidTooMuch => say!(language, "said-too-much"),
        }
    }
}

impl Worded for Flaw {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, "file-empty"),
            Self::Foreign => say!(language, "file-foreign"),
            Self::Truncated => say!(language, "file-truncated"),
            Self::Newer(version) => say!(language, "file-newer", version = version.to_string()),
            &Self::Syntax { line, column } => {
                say!(language, "file-syntax", line = line, column = column)
            }
            Self::Field(field) => say!(language, "file-field", field = *field),
            Self::Notation(bad) => bad.words(language),
            Self::Setup(bad) => bad.words(language),
            &Self::Illegal { number, cause } => {
                let (word, cause) = (cause.mv.to_string(), cause.words(language));
                say!(
                    language,
                    "illegal-move",
                    number = number,
                    word = word,
                    cause = cause
                )
            }
            Self::NoGames => say!(language, "file-no-games"),
            Self::Xml => say!(language, "file-xml"),
            Self::Unexpected(text) => say!(
                language,
                "file-unexpected",
                text = printable(text).trim_end()
            ),
            Self::Leftover(count) => say!(language, "file-leftover", count = *count),
            Self::AtLine(line, flaw) => say!(
                language,
                "at-line",
                line = *line,
                cause = flaw.words(language)
            ),
            &Self::Size(width, height) => {
                say!(language, "file-size", width = width, height = height)
            }
            Self::OffBoard { number, word } => say!(
                language,
                "move-off-board",
                number = *number,
                word = printable(word)
            ),
            Self::LateSetUp(number) => say!(language, "late-set-up", number = *number),
            Self::TooLong(limit) => say!(language, "line-too-long", limit = *limit),
            Self::WzqLine(line) => say!(language, "wzq-line", line = *line),
            Self::WzqLength(lines) => say!(language, "wzq-length", lines = *lines),
        }
    }
}

impl Worded for ReadError {
    fn words(&self, language: Language) -> String {
        self.0.words(language)
    }
}

impl Worded for WriteError {
    fn words(&self, language: Language) -> String {
        let format = self.format.code();
        match self.misfit {
            Misfit::Game => say!(language, "misfit-game", format = format),
            Misfit::Size(only, size) => say!(
                language,
                "misfit-size",
                format = format,
                only = only,
                size = size
            ),
            Misfit::Passes => say!(language, "misfit-passes", format = format),
        }
    }
}

impl Worded for io::Error {
    fn words(&self, language: Language) -> String {
        use io::ErrorKind::*;
        match self.kind() {
            NotFound => say!(language, "io-not-found"),
            PermissionDenied => say!(language, "io-denied"),
            ReadOnlyFilesystem => say!(language, "io-read-only"),
            StorageFull | QuotaExceeded => say!(language, "io-full"),
            IsADirectory => say!(language, "io-folder"),
            NotADirectory | AlreadyExists => say!(language, "io-not-a-folder"),
            _ => self.to_string(),
        }
    }
}

impl Worded for JobError {
    fn words(&self, language: Language) -> String {
        say!(language, "internal-error", cause = printable(&self.0))
    }
}

impl Worded for FileError {
    fn words(&self, language: Language) -> String {
        let (key, cause) = match &self.cause {
            Cause::Reading(error) => ("cannot-open", error.words(language)),
            Cause::TooLarge(limit) => (
                "cannot-open",
                say!(language, "file-too-large", limit = *limit),
            ),
            Cause::WouldBeTooLarge(limit) => (
                "cannot-save",
                say!(language, "file-too-large", limit = *limit),
            ),
            Cause::NotAGame(error) => ("cannot-open", error.words(language)),
            Cause::Writing(error) => ("cannot-save", error.words(language)),
            Cause::Deleting(error) => ("cannot-delete", error.words(language)),
            Cause::DoesNotFit(error) => ("cannot-save", error.words(language)),
            Cause::UnknownExtension => ("cannot-save", say!(language, "unknown-extension")),
            Cause::WouldReplaceNewer => ("cannot-save", say!(language, "would-replace-newer")),
            Cause::WouldReplaceMany(count) => (
                "cannot-save",
                say!(language, "would-replace-many", count = *count),
            ),
            Cause::DamagedSettings => ("unusable-settings", say!(language, "settings-damaged")),
            Cause::NewerSettings => ("unusable-settings", say!(language, "settings-newer")),
            Cause::NotAShard => ("cannot-open", say!(language, "not-a-shard")),
            Cause::OtherShard => ("cannot-save", say!(language, "other-shard")),
            Cause::NotToBeReplaced => ("cannot-save", say!(language, "not-to-be-replaced")),
            Cause::NotWeights => ("cannot-open", say!(language, "not-weights")),
            Cause::UnusableNotes => ("cannot-open", say!(language, "unusable-notes")),
            Cause::SkippedLines(count) => (
                "partly-read",
                say!(language, "skipped-lines", count = *count),
            ),
        };
        say!(
            language,
            key,
            file = printable(&self.path.to_string_lossy()),
            cause = cause
        )
    }
}

impl Language {
    /// Why a game was read only in part.
    pub fn warning(self, path: &Path, flaw: &Flaw) -> String {
        say!(
            self,
            "read-in-part",
            file = printable(&path.to_string_lossy()),
            cause = flaw.words(self)
        )
    }
}

/// The public errors display themselves in English.
macro_rules! public_errors {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.words(Language::English))
            }
        }

        impl error::Error for $name {}
    )*};
}
public_errors!(BadNotation, IllegalMove, ReadError, WriteError);
