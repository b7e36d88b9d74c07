//! Game files that the user opens and saves.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{AppDirs, FileError, FileErrorKind, disk};
use crate::record::{Format, MAX_FILE_MIB, Omission, ParseError, ReadError, ReadOptions, Record};
use crate::rules::Coded;

/// A file of the user's, as it was when it was last read or written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SourceFile {
    pub path: PathBuf,
    pub checksum: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SourceFileJson {
    path: String,
    checksum: Option<u32>,
}

impl SourceFile {
    pub fn new(path: &Path, bytes: &[u8]) -> Self {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.into()),
            checksum: Some(crc.sum()),
        }
    }

    /// A file whose content is not known, and so counts as changed.
    pub fn unchecked(path: &Path) -> Self {
        Self {
            checksum: None,
            ..Self::new(path, &[])
        }
    }

    /// Whether it holds something else now. A file that is gone holds nothing to lose.
    pub fn has_changed(&self) -> bool {
        disk::read(&self.path).is_ok_and(|bytes| Self::new(&self.path, &bytes) != *self)
    }

    /// `None` for a path that is not Unicode.
    pub(super) fn to_json(&self) -> Option<SourceFileJson> {
        Some(SourceFileJson {
            path: self.path.to_str()?.into(),
            checksum: self.checksum,
        })
    }
}

impl From<SourceFileJson> for SourceFile {
    fn from(json: SourceFileJson) -> Self {
        Self {
            path: json.path.into(),
            checksum: json.checksum,
        }
    }
}

/// Every game in a file: at least one.
pub(crate) fn read_games(path: &Path, options: ReadOptions) -> Result<Vec<Record>, FileError> {
    parse_games(path, &disk::read(path)?, options)
}

pub(crate) fn parse_games(
    path: &Path,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Vec<Record>, FileError> {
    Record::read_all(bytes, options).map_err(|error| FileErrorKind::NotAGame(error).at(path))
}

pub(crate) fn read_first_game(path: &Path) -> Result<Record, FileError> {
    Ok(read_games(path, ReadOptions::default())?.swap_remove(0))
}

pub(crate) fn has_game_extension(path: &Path) -> bool {
    path.extension().is_some_and(|own| {
        Format::all_readable_extensions().any(|known| own.eq_ignore_ascii_case(known))
    })
}

pub(crate) fn format_of(path: &Path) -> Result<Format, FileError> {
    let extension = path.extension().and_then(OsStr::to_str);
    let format = extension.and_then(Format::from_code);
    format.ok_or_else(|| FileErrorKind::UnknownExtension.at(path))
}

pub(crate) fn is_wuzi_file(path: &Path) -> bool {
    matches!(format_of(path), Ok(Format::Wuzi))
}

/// Whether a game can be saved to this file repeatedly without asking.
pub(crate) fn can_save_in_place(home: &AppDirs, path: &Path) -> bool {
    is_wuzi_file(path) && !home.is_in_unfinished_dir(path)
}

/// A game in the format that a file's extension names, ready to be written there.
pub(crate) struct EncodedGame {
    pub path: PathBuf,
    pub omissions: Vec<Omission>,
    bytes: Vec<u8>,
}

impl EncodedGame {
    pub fn new(path: &Path, record: &Record) -> Result<Self, FileError> {
        let format = format_of(path)?;
        let bytes = record
            .write(format)
            .map_err(|error| FileErrorKind::UnfitForFormat(error).at(path))?;
        if bytes.len() as u64 > MAX_FILE_MIB << 20 {
            return Err(FileErrorKind::WouldBeTooLarge(MAX_FILE_MIB).at(path));
        }
        let omissions = match format {
            Format::Wuzi => Vec::new(),
            _ => record.omissions(&bytes),
        };
        Ok(Self {
            path: path.into(),
            omissions,
            bytes,
        })
    }

    pub fn save(&self, force: bool) -> Result<SourceFile, FileError> {
        check_replaceable(&self.path, force)?;
        disk::write_atomically(&self.path, &self.bytes)?;
        Ok(SourceFile::new(&self.path, &self.bytes))
    }
}

/// Fails if saving one game to `path` would destroy what the user cannot have seen. Even `force`
/// does not replace a file of a newer version.
pub(crate) fn check_replaceable(path: &Path, force: bool) -> Result<(), FileError> {
    let games = path
        .is_file()
        .then(|| read_games(path, ReadOptions::default()));
    let refusal = match games.map(|games| games.map_err(|error| error.kind)) {
        Some(Err(FileErrorKind::NotAGame(ReadError(ParseError::NewerVersion(_))))) => {
            FileErrorKind::WouldReplaceNewer
        }
        _ if force => return Ok(()),
        Some(Err(FileErrorKind::NotAGame(ReadError(
            ParseError::Empty | ParseError::UnknownFormat,
        )))) => return Ok(()),
        Some(Err(FileErrorKind::NotAGame(_) | FileErrorKind::TooLarge(_))) => {
            FileErrorKind::WouldReplaceUnread
        }
        Some(Ok(games)) if games.len() > 1 => FileErrorKind::WouldReplaceMany(games.len()),
        Some(Ok(games)) if !games[0].is_read_whole() => FileErrorKind::WouldReplaceUnread,
        _ => return Ok(()),
    };
    Err(refusal.at(path))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::{Position, Rule};

    fn save_game(path: &Path, record: &Record) -> Result<SourceFile, FileError> {
        EncodedGame::new(path, record)?.save(false)
    }

    #[test]
    fn a_name_of_255_bytes_is_saved_and_a_change_on_disk_is_seen() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("x".repeat(250) + ".wuzi");
        let file = save_game(&path, &game()).unwrap();
        assert!(!file.has_changed());
        fs::write(&path, "h8").unwrap();
        assert!(file.has_changed());
    }

    fn game() -> Record {
        Record::from_moves(Position::start(Rule::Freestyle), "h8 i9")
    }

    #[test]
    fn a_save_that_fails_leaves_the_file_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let newer = r#"{"format": "wuzi", "version": 99}"#;
        for (name, content) in [
            ("a.wuzi", newer),
            ("b.wzq", "x"),
            ("e.sgf", "(;B[aa])(;B[bb])"),
            ("f.sgf", "(;B[aa];W[aa];B[bb])"),
            ("g.sgf", "(;B[aa]C[see [1] here])"),
            ("c.doc", "x"),
            ("d.wuzi", "x"),
        ] {
            let path = folder.path().join(name);
            fs::write(&path, content).unwrap();
            let mut permissions = fs::metadata(&path).unwrap().permissions();
            permissions.set_readonly(name == "d.wuzi");
            fs::set_permissions(&path, permissions).unwrap();
            assert_eq!(save_game(&path, &game()).unwrap_err().path, path);
            assert_eq!(fs::read_to_string(&path).unwrap(), content);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 7);
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_keeps_the_link_and_the_mode_even_if_it_dangles() {
        let folder = tempfile::tempdir().unwrap();
        let [target, link] = ["target.wuzi", "link.WUZI"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("target.wuzi", &link).unwrap();
        save_game(&link, &game()).unwrap();
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o100_640);
        fs::set_permissions(&target, fs::Permissions::clone(&private)).unwrap();
        save_game(&link, &game()).unwrap();
        assert_eq!(target.metadata().unwrap().permissions(), private);
        assert!(link.is_symlink());
        assert_eq!(read_first_game(&target).unwrap(), game());
    }
}
