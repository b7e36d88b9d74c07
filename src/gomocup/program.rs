//! An external engine's file, and what it may use.

use std::path::PathBuf;
use std::time::Duration;

use crate::record::PlayerName;

/// Gomocup's limit.
const DEFAULT_MEMORY_MB: u32 = 350;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EngineProgram {
    pub path: PathBuf,
    /// Its own time for a move, in place of the common one.
    pub time: Option<Duration>,
    /// Without a number the engine decides.
    pub threads: Option<usize>,
    pub memory_mb: u32,
    /// Whether it has been seen to answer `SWAP2BOARD`.
    pub knows_swap2: bool,
}

impl EngineProgram {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            time: None,
            threads: None,
            memory_mb: DEFAULT_MEMORY_MB,
            knows_swap2: false,
        }
    }

    /// The name of its file, without what every engine's has.
    pub fn default_name(&self) -> PlayerName {
        let file = match self.path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("exe") => self.path.file_stem(),
            _ => self.path.file_name(),
        };
        let file = file.unwrap_or_default().to_string_lossy();
        let name = file.strip_prefix("pbrain-").unwrap_or(&file);
        let short: String = name.chars().take(PlayerName::MAX_CHARS).collect();
        let name = PlayerName::new(&short).or_else(|| PlayerName::new("?"));
        name.expect("that is printable")
    }
}

#[test]
fn an_engine_is_named_after_its_file() {
    for (path, name) in [
        ("a/pbrain-pela.EXE", "pela"),
        ("embryo-2.1", "embryo-2.1"),
        ("pbrain-", "?"),
    ] {
        let program = EngineProgram::new(path.into());
        assert_eq!(program.default_name().as_str(), name);
    }
}
