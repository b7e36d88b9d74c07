//! Localized error messages.

use std::path::Path;
use std::{error, fmt, io};

use super::{Language, Localize, say};
use crate::play::Refusal;
use crate::record::{FormatLimitation, ParseError, ReadError, WriteError, printable};
use crate::rules::{BadNotation, Coded, IllegalMove, IllegalReason, SetupError, gomoku};
use crate::session::JobCrash;
use crate::store::{FileError, FileErrorKind};

impl Localize for BadNotation {
    fn localize(&self, language: Language) -> String {
        let is_slide = self.rule.is_watermelon();
        let key = if is_slide { "bad-slide" } else { "bad-point" };
        say!(language, key, word = printable(&self.word))
    }
}

impl Localize for IllegalMove {
    fn localize(&self, language: Language) -> String {
        let key = match self.reason {
            IllegalReason::GameOver => "game-over",
            IllegalReason::OffBoard => "off-board",
            IllegalReason::Occupied => "occupied",
            IllegalReason::NotOwnStone => "not-own-stone",
            IllegalReason::NotAdjacent => "not-adjacent",
            IllegalReason::NoPassing => "no-passing",
        };
        let [from, point] = [self.mv.origin(), self.mv.target()]
            .map(|spot| spot.map(|spot| spot.to_string()).unwrap_or_default());
        say!(language, key, from, point)
    }
}

impl Localize for SetupError {
    fn localize(&self, language: Language) -> String {
        let (least, most) = gomoku::SIZES.into_inner();
        match *self {
            Self::Size(size) => say!(language, "bad-size", size, least, most),
            Self::FixedSize => say!(language, "fixed-size"),
            Self::OffBoard(spot) => say!(language, "off-board", point = spot.to_string()),
            Self::DuplicateStone(spot) => say!(language, "two-stones", point = spot.to_string()),
            Self::BothHaveWon => say!(language, "both-have-won"),
            Self::TooManyStones(color) => {
                let color = language.name("color", color);
                say!(language, "too-many-stones", color)
            }
            Self::NoLiberty(spot) => say!(language, "no-liberty", point = spot.to_string()),
            Self::Diagram => say!(language, "bad-diagram"),
        }
    }
}

impl Localize for Refusal {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Illegal(illegal) => illegal.localize(language),
            Self::Opening(error) => error.localize(language),
            Self::NoHintInOpening => say!(language, "no-hint-yet"),
            Self::Foul(mv, kind) => {
                let foul = language.name("foul", *kind);
                say!(language, "forbidden", point = mv.to_string(), foul)
            }
            Self::GameOver => say!(language, "game-over"),
            Self::NotYourTurn => say!(language, "not-your-turn"),
            Self::OfferOpen => say!(language, "offer-open"),
            Self::NoOffer => say!(language, "no-offer"),
            Self::NothingToUndo => say!(language, "nothing-to-undo"),
            Self::NothingToRedo => say!(language, "nothing-to-redo"),
            Self::NoDrawWithEngine => say!(language, "no-draw-with-an-engine"),
            Self::NoPassWithEngine => say!(language, "no-pass-with-an-engine"),
            Self::NoDrawYet => say!(language, "no-draw-yet"),
            Self::NoComputer => say!(language, "no-computer"),
            Self::NotOver => say!(language, "not-over"),
            Self::AskedTooOften => say!(language, "asked-too-often"),
            Self::NothingToClaim => say!(language, "nothing-to-claim"),
            Self::OfflineOnly => say!(language, "not-over-the-network"),
            Self::AwaitingRemote => say!(language, "awaited"),
            Self::RemoteAbsent => say!(language, "absent"),
            Self::NetworkOnly => say!(language, "no-chat"),
            Self::ChatLimit => say!(language, "chat-too-long"),
        }
    }
}

impl Localize for ParseError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, "file-empty"),
            Self::UnknownFormat => say!(language, "file-foreign"),
            Self::TooLarge => say!(
                language,
                "file-too-large",
                limit = crate::record::MAX_FILE_MIB
            ),
            Self::OtherStart => say!(language, "other-start"),
            Self::Truncated => say!(language, "file-truncated"),
            Self::NewerVersion(version) => {
                say!(language, "file-newer", version = version.to_string())
            }
            &Self::Syntax { line, column } => {
                say!(language, "file-syntax", line, column)
            }
            Self::BadField(field) => say!(language, "file-field", field = *field),
            Self::Notation(error) => error.localize(language),
            Self::Setup(error) => error.localize(language),
            &Self::Illegal { number, cause } => {
                let (word, cause) = (cause.mv.to_string(), cause.localize(language));
                say!(language, "illegal-move", number, word, cause)
            }
            Self::NoGames => say!(language, "file-no-games"),
            Self::Xml => say!(language, "file-xml"),
            Self::Unexpected(text) => {
                let text = printable(text);
                say!(language, "file-unexpected", text = text.trim_end())
            }
            Self::TrailingBytes(count) => say!(language, "file-leftover", count = *count),
            &Self::AtLine(line, ref error) => {
                say!(language, "at-line", line, cause = error.localize(language))
            }
            &Self::BadSize(width, height) => {
                say!(language, "file-size", width, height)
            }
            &Self::OffBoard { number, ref word } => {
                say!(language, "move-off-board", number, word = printable(word))
            }
            Self::MoveNumber(number) => say!(language, "bad-move-number", number = *number),
            Self::OtherGame(name) => say!(language, "other-game", name = printable(name)),
            Self::LinkWithoutMoves => say!(language, "link-without-moves"),
            Self::TooLong(limit) => say!(language, "line-too-long", limit = *limit),
            Self::WzqLine(line) => say!(language, "wzq-line", line = *line),
            Self::WzqLength(lines) => say!(language, "wzq-length", lines = *lines),
        }
    }
}

impl Localize for ReadError {
    fn localize(&self, language: Language) -> String {
        self.0.localize(language)
    }
}

impl Localize for WriteError {
    fn localize(&self, language: Language) -> String {
        let format = self.format.code();
        match self.cause {
            FormatLimitation::GomokuOnly => say!(language, "misfit-game", format),
            FormatLimitation::WrongSize(only, size) => {
                say!(language, "misfit-size", format, only, size)
            }
            FormatLimitation::Passes => say!(language, "misfit-passes", format),
        }
    }
}

impl Localize for io::Error {
    fn localize(&self, language: Language) -> String {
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

impl Localize for JobCrash {
    fn localize(&self, language: Language) -> String {
        say!(language, "internal-error", cause = printable(&self.0))
    }
}

impl Localize for FileError {
    fn localize(&self, language: Language) -> String {
        use FileErrorKind::*;
        let (open, save, settings) = ("cannot-open", "cannot-save", "unusable-settings");
        let (key, cause) = match &self.kind {
            Reading(error) => (open, error.localize(language)),
            &TooLarge(limit) => (open, say!(language, "file-too-large", limit)),
            &WouldBeTooLarge(limit) => (save, say!(language, "file-too-large", limit)),
            NotAGame(error) => (open, error.localize(language)),
            Writing(error) => (save, error.localize(language)),
            Deleting(error) => ("cannot-delete", error.localize(language)),
            UnfitForFormat(error) => (save, error.localize(language)),
            UnknownExtension => (save, say!(language, "unknown-extension")),
            WouldReplaceNewer => (save, say!(language, "would-replace-newer")),
            &WouldReplaceMany(count) => (save, say!(language, "would-replace-many", count)),
            WouldReplaceUnread => (save, say!(language, "would-replace-unread")),
            UnusableStudyLog => (open, say!(language, "unusable-study-log")),
            DamagedSettings => (settings, say!(language, "settings-damaged")),
            NewerSettings => (settings, say!(language, "settings-newer")),
            DatabaseBusy => (open, say!(language, "database-busy")),
            DamagedDatabase => (open, say!(language, "database-damaged")),
            NewerDatabase(version) => (
                open,
                say!(language, "file-newer", version = version.to_string()),
            ),
            Database(cause) => (open, printable(cause)),
            NotEditable => (save, say!(language, "edit-copy-text")),
            ChangedOnDisk => (save, say!(language, "collection-changed")),
            NotAShard => (open, say!(language, "not-a-shard")),
            MismatchedShard => (save, say!(language, "other-shard")),
            #[cfg(feature = "train")]
            WouldReplaceOther => (save, say!(language, "not-to-be-replaced")),
            NotWeights => (open, say!(language, "not-weights")),
            UnusableNetLog => (open, say!(language, "unusable-link-file")),
            &SkippedLines(count) => ("partly-read", say!(language, "skipped-lines", count)),
        };
        let file = printable(&self.path.to_string_lossy());
        say!(language, key, file, cause)
    }
}

impl Language {
    /// Why a game was read only in part.
    pub fn partial_read_warning(self, path: &Path, error: &ParseError) -> String {
        let file = printable(&path.to_string_lossy());
        say!(self, "read-in-part", file, cause = error.localize(self))
    }
}

/// The public errors display themselves in English.
macro_rules! public_errors {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.localize(Language::English))
            }
        }

        impl error::Error for $name {}
    )*};
}
public_errors!(BadNotation, IllegalMove, ReadError, WriteError);
