//! `desktop`: installs the menu entry and related files, for one user or into a package.

mod files;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Subcommand;
use serde_json::json;

use super::{CliContext, CliOutput, CliResult};
use crate::record::printable;
use crate::store::{self, AppDirs, FileError};
use crate::text::say;
use files::{InstalledFile, MENU_ENTRY, files_to_install};

#[derive(Subcommand)]
pub(super) enum DesktopEntryCommand {
    /// Add the menu entry, icons, file types, man pages and shell completions for this user
    Add {
        /// Write them to a package's share folder instead, for programs that are on the PATH
        #[arg(long, value_name = "FOLDER")]
        package: Option<PathBuf>,
    },
    /// Remove the files that add installed; games, statistics and settings stay
    Remove,
}

impl DesktopEntryCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let language = context.language;
        let user_folder = || AppDirs::xdg_data_home().ok_or(say!(language, "no-desktop-menu"));
        let (key, folder, paths) = match self {
            Self::Add { package: Some(dir) } => {
                ("desktop-written", dir.clone(), install(&dir, None)?)
            }
            Self::Add { package: None } => {
                let folder = user_folder()?;
                let paths = add_to_menu(&folder, &gui_program_path(context)?)?;
                ("desktop-added", folder, paths)
            }
            Self::Remove => {
                let folder = user_folder()?;
                let files = files_to_install(None).into_iter();
                let mut paths: Vec<_> = files.map(|(name, _)| folder.join(name)).collect();
                paths.retain(|path| path.exists());
                for path in &paths {
                    store::delete(path)?;
                }
                if paths.is_empty() {
                    ("desktop-absent", folder, paths)
                } else {
                    refresh_caches(&folder);
                    ("desktop-removed", folder, paths)
                }
            }
        };
        let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        let text = say!(language, key, folder = printable(&folder.to_string_lossy()));
        Ok(CliOutput::new(text, json!({ "files": paths })))
    }
}

/// The path of the GUI executable, which is installed beside this one.
fn gui_program_path(context: &CliContext) -> CliResult<String> {
    let path = std::env::current_exe()?.with_file_name("wuzi");
    let found = path.to_str().filter(|_| path.is_file()).map(String::from);
    let file = printable(&path.to_string_lossy());
    Ok(found.ok_or_else(|| say!(context.language, "no-window-program", file = file))?)
}

/// Installs for one user, under `folder`. Returns the files.
pub(crate) fn add_to_menu(folder: &Path, program: &str) -> Result<Vec<PathBuf>, FileError> {
    let paths = install(folder, Some(program))?;
    refresh_caches(folder);
    Ok(paths)
}

/// Whether the desktop has a menu of applications, with no entry of Wuzi in it.
#[cfg(feature = "gui")]
pub(crate) fn is_missing_from_menu() -> bool {
    let system = std::env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
    let system = system.unwrap_or("/usr/local/share:/usr/share".into());
    AppDirs::xdg_data_home().is_some_and(|own| {
        let mut folders = std::env::split_paths(&system).chain([own]);
        !folders.any(|folder| folder.join(MENU_ENTRY).exists())
    })
}

fn install(folder: &Path, program: Option<&str>) -> Result<Vec<PathBuf>, FileError> {
    let write = |(name, bytes): InstalledFile| {
        let path = folder.join(name);
        store::create_parent_dir(&path)?;
        store::write_atomically(&path, &bytes)?;
        Ok(path)
    };
    files_to_install(program).into_iter().map(write).collect()
}

/// Errors are ignored: a desktop without these tools has no such caches.
fn refresh_caches(folder: &Path) {
    for (tool, part) in [
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ] {
        let _ = Command::new(tool)
            .arg(folder.join(part))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }
}
