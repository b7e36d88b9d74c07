//! Game files that the user opens and saves.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::{AppDirs, FileError, FileErrorKind, disk};
use crate::record::{Format, Omission, ParseError, ProgressFn, ReadError, Record};
use crate::rules::Coded;

/// Every game in a file: at least one.
pub(crate) fn read_games(path: &Path, progress: ProgressFn) -> Result<Vec<Record>, FileError> {
    Record::read_all(&disk::read(path)?, progress)
        .map_err(|error| FileErrorKind::NotAGame(error).at(path))
}

pub(crate) fn read_first_game(path: &Path) -> Result<Record, FileError> {
    Ok(read_games(path, &|_| ())?.swap_remove(0))
}

pub(crate) fn has_game_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| Format::extensions().any(|known| own.eq_ignore_ascii_case(known)))
}

pub(crate) fn format_of(path: &Path) -> Result<Format, FileError> {
    let extension = path.extension().and_then(OsStr::to_str);
    let format = extension.and_then(Format::from_code);
    format.ok_or_else(|| FileErrorKind::UnknownExtension.at(path))
}

pub(super) fn is_wuzi_file(path: &Path) -> bool {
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
        if bytes.len() as u64 > disk::MAX_FILE_MIB << 20 {
            return Err(FileErrorKind::WouldBeTooLarge(disk::MAX_FILE_MIB).at(path));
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

    pub fn save(&self) -> Result<(), FileError> {
        match count_games_to_overwrite(&self.path)? {
            count @ 2.. => Err(FileErrorKind::WouldReplaceMany(count).at(&self.path)),
            _ => disk::write_atomically(&self.path, &self.bytes),
        }
    }
}

/// How many games writing to `path` would replace. Fails if the file is of a newer version.
pub(crate) fn count_games_to_overwrite(path: &Path) -> Result<usize, FileError> {
    if !path.is_file() {
        return Ok(0);
    }
    match read_games(path, &|_| ()).map_err(|error| error.kind) {
        Err(FileErrorKind::NotAGame(ReadError(ParseError::NewerVersion(_)))) => {
            Err(FileErrorKind::WouldReplaceNewer.at(path))
        }
        games => Ok(games.map_or(0, |games| games.len())),
    }
}

/// Returns what the format leaves out.
pub(crate) fn save_game(path: &Path, record: &Record) -> Result<Vec<Omission>, FileError> {
    let encoded = EncodedGame::new(path, record)?;
    encoded.save().map(|()| encoded.omissions)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::{Position, Rule};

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
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let [target, link] = ["target.wuzi", "link.WUZI"].map(|name| folder.path().join(name));
        fs::write(&target, "").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        save_game(&link, &game()).unwrap();
        assert!(link.is_symlink());
        assert_eq!(read_first_game(&target).unwrap(), game());
    }
}
