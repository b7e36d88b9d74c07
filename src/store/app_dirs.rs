//! Where the user's files are.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs, UserDirs};

use crate::record::GameId;

#[derive(Clone, Debug)]
pub(crate) struct AppDirs {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl AppDirs {
    /// `WUZI_HOME` if it is set, and otherwise the system's folders.
    pub fn find() -> Self {
        let chosen = std::env::var_os("WUZI_HOME").filter(|folder| !folder.is_empty());
        match (chosen, ProjectDirs::from("", "", "Wuzi")) {
            (Some(folder), _) => Self::at(folder.into()),
            (None, Some(system)) => Self {
                config: system.config_dir().into(),
                data: system.data_dir().into(),
                cache: system.cache_dir().into(),
            },
            (None, None) => Self::at(".wuzi".into()),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self {
            config: folder.clone(),
            cache: folder.join("cache"),
            data: folder,
        }
    }

    /// Where the user's own menu entries go, on the systems that follow freedesktop.org.
    pub fn xdg_data_home() -> Option<PathBuf> {
        let folders = BaseDirs::new().filter(|_| cfg!(all(unix, not(target_os = "macos"))))?;
        Some(folders.data_dir().into())
    }

    /// Where a file dialog begins when nothing else is known.
    pub fn documents_dir(&self) -> PathBuf {
        let own = UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).into());
        own.unwrap_or_else(|| self.data.clone())
    }

    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn history_path(&self) -> PathBuf {
        self.data.join("history.jsonl")
    }

    pub fn games_database_path(&self) -> PathBuf {
        self.data.join("games.sqlite")
    }

    pub fn study_database_path(&self) -> PathBuf {
        self.data.join("study.sqlite")
    }

    pub fn log_path(&self) -> PathBuf {
        self.data.join("wuzi.log")
    }

    pub fn engine_log_path(&self) -> PathBuf {
        self.data.join("engines.log")
    }

    pub fn unfinished_dir(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub fn studies_dir(&self) -> PathBuf {
        self.data.join("studies")
    }

    pub fn is_in_unfinished_dir(&self, path: &Path) -> bool {
        let folder = self.unfinished_dir().canonicalize().ok();
        path.canonicalize()
            .is_ok_and(|path| path.parent() == folder.as_deref())
    }

    pub fn review_cache_path(&self, game: GameId) -> PathBuf {
        self.cache.join(format!("reviews/{game}.wuzi"))
    }

    pub fn tablebase_path(&self) -> PathBuf {
        self.cache.join("watermelon-1.table")
    }
}
