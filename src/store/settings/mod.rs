//! The user's preferences.

mod json;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{AppDirs, FileError, FileErrorKind, NewGameOptions, disk};
use crate::gomocup::EngineProgram;
use crate::play::EngineMoveBudget;
use crate::record::{PlayerName, Seat};
use crate::rules::coded_enum;
use json::{SettingsJson, VERSION, drop_bad_values};

const MAX_RECENT_FILES: usize = 8;
const ON_BY_DEFAULT: [Switch; 3] = [Switch::Coordinates, Switch::ForbiddenPoints, Switch::Sound];

/// A percentage from 100 to 200.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TextSize {
    percent_above_normal: u16,
}

impl TextSize {
    pub fn new(percent: u16) -> Self {
        Self {
            percent_above_normal: percent.clamp(100, 200) - 100,
        }
    }

    pub fn percent(self) -> u16 {
        100 + self.percent_above_normal
    }
}

/// In the desktop's logical pixels. The size is the one that the window has when not maximised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub is_maximized: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    /// A language's code, or `None` to follow the system.
    pub language: Option<String>,
    pub text_size: TextSize,
    pub window: Option<WindowSize>,
    pub appearance: Appearance,
    pub board_theme: BoardTheme,
    /// The switches that differ from their defaults.
    flipped: BTreeSet<Switch>,
    pub new_game: NewGameOptions,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    pub move_budget: EngineMoveBudget,
    /// The external engines that the user has added. No other program is ever run.
    pub engines: BTreeMap<PlayerName, EngineProgram>,
}

coded_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum Appearance {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

coded_enum! {
    /// The look of the board.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum BoardTheme {
        #[default]
        Kaya = "kaya",
        Walnut = "walnut",
        Celadon = "celadon",
        /// Flat colours and heavy lines, in the rest of the window too.
        HighContrast = "high-contrast",
    }
}

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) enum Switch {
        Coordinates = "coordinates",
        MoveNumbers = "move-numbers",
        /// A hint shows the value of every move, where that is known.
        MoveValues = "move-values",
        /// A stone goes down on a second click.
        ConfirmMoves = "confirm-moves",
        ForbiddenPoints = "forbidden-points",
        /// A foul loses, instead of being refused.
        StrictFouls = "strict-fouls",
        Sound = "sound",
        /// Threats, warnings and gentler hints in games against the computer.
        Coach = "coach",
    }
}

impl Settings {
    /// The defaults if there is no file yet.
    pub fn load(home: &AppDirs) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct VersionOnlyJson {
            version: u64,
        }

        let path = home.settings_path();
        let bytes = match disk::read(&path) {
            Err(error) if error.is_missing() => return Ok(Self::default()),
            read => read?,
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let damaged = |_| FileErrorKind::DamagedSettings.at(&path);
        let VersionOnlyJson { version } = serde_json::from_slice(bytes).map_err(damaged)?;
        if version > VERSION {
            return Err(FileErrorKind::NewerSettings.at(&path));
        }
        let mut values: Map<String, Value> = serde_json::from_slice(bytes).map_err(damaged)?;
        values.retain(drop_bad_values);
        Ok(SettingsJson::deserialize(values).map_err(damaged)?.into())
    }

    /// Makes a change in the file. What another window has stored there meanwhile stays.
    pub fn update_file(home: &AppDirs, change: impl Fn(&mut Self)) -> Result<(), FileError> {
        let path = home.settings_path();
        disk::create_parent_dir(&path)?;
        // Without a lock, as on some network drives, saving is still better than not.
        let _lock = File::create(path.with_extension("lock")).and_then(|f| f.lock().map(|()| f));
        let mut stored = Self::load(home)?;
        change(&mut stored);
        let bytes = serde_json::to_vec_pretty(&SettingsJson::from(&stored));
        disk::write_atomically(&path, &bytes.expect("it is plain data"))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        ON_BY_DEFAULT.contains(&switch) != self.flipped.contains(&switch)
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        if self.is_on(switch) != on && !self.flipped.remove(&switch) {
            self.flipped.insert(switch);
        }
    }

    /// The name of the engine at `path`. A new one gets `wanted`, with a number if that is taken.
    pub fn unique_engine_name(&self, wanted: &PlayerName, path: &Path) -> PlayerName {
        match self.engines.iter().find(|(_, known)| known.path == path) {
            Some((name, _)) => name.clone(),
            None => wanted.numbered_until(|name| !self.engines.contains_key(name)),
        }
    }

    /// The choices of the start dialog follow a new name.
    pub fn replace_engine(&mut self, old: &PlayerName, new: PlayerName, program: EngineProgram) {
        let choices = &mut self.new_game;
        if choices.engine.as_ref() == Some(old) {
            choices.engine = Some(new.clone());
        }
        for seat in choices.watched.iter_mut() {
            if seat.engine_name() == Some(old) {
                *seat = Seat::Engine(new.clone());
            }
        }
        self.engines.remove(old);
        self.engines.insert(new, program);
    }

    pub fn add_recent_file(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        self.recent_files.retain(|known| *known != path);
        self.recent_files.insert(0, path);
        self.recent_files.truncate(MAX_RECENT_FILES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Skill;
    use crate::rules::GameKind;

    #[test]
    fn two_windows_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().join("new"));
        let mut one = Settings::load(&home).unwrap();
        let choose = |settings: &mut Settings| {
            settings.new_game.names[1] = PlayerName::new("小林 \"}");
            settings.new_game.skills = [(GameKind::Watermelon, Skill::Unlimited)].into();
            settings.add_recent_file(Path::new("game.wuzi"));
            settings.new_game.watched[1] = Seat::Engine(PlayerName::new("expert").unwrap());
        };
        choose(&mut one);
        Settings::update_file(&home, choose).unwrap();
        Settings::update_file(&home, |settings| settings.set(Switch::Sound, false)).unwrap();
        let stored = Settings::load(&home).unwrap();
        assert_eq!(stored.new_game, one.new_game);
        assert_eq!(stored.recent_files, one.recent_files);
        assert!(!stored.is_on(Switch::Sound) && stored.is_on(Switch::Coordinates));
    }

    #[test]
    fn an_engines_options_are_stored_and_follow_it_to_a_new_name() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        let content = r#"{"version": 1, "engines": {"old": "/a"}, "engine": "old"}"#;
        std::fs::write(home.settings_path(), content).unwrap();
        let [old, new] = ["old", "new"].map(|name| PlayerName::new(name).unwrap());
        let plain = EngineProgram::new("/a".into());
        assert_eq!(Settings::load(&home).unwrap().engines[&old], plain);
        let program = EngineProgram {
            time: Some(std::time::Duration::from_millis(500)),
            threads: Some(2),
            memory_mb: 64,
            knows_swap2: true,
            ..plain
        };
        let edit = |it: &mut Settings| it.replace_engine(&old, new.clone(), program.clone());
        Settings::update_file(&home, edit).unwrap();
        let stored = Settings::load(&home).unwrap();
        assert_eq!(stored.new_game.engine.as_ref(), Some(&new));
        assert_eq!(stored.engines, [(new, program)].into());
    }

    #[test]
    fn a_bad_value_costs_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        let content = r#"{"version": 1, "size": "big", "threads": -1, "appearance": "dark",
            "switches": {"coach": "yes", "sound": false}, "recent": [3, "/a.wuzi"]}"#;
        std::fs::write(home.settings_path(), content).unwrap();
        let settings = Settings::load(&home).unwrap();
        assert_eq!(
            (settings.new_game.size, settings.appearance),
            (15, Appearance::Dark)
        );
        assert!(!settings.is_on(Switch::Sound) && !settings.is_on(Switch::Coach));
        assert_eq!(settings.recent_files, [Path::new("/a.wuzi")]);
    }

    #[test]
    fn a_damaged_or_newer_file_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let home = AppDirs::at(folder.path().into());
        for content in ["{\"version\": 1, \"si", "{\"version\": 2, \"size\": []}"] {
            std::fs::write(home.settings_path(), content).unwrap();
            assert!(Settings::update_file(&home, |s| s.set(Switch::MoveNumbers, true)).is_err());
            let after = std::fs::read_to_string(home.settings_path());
            assert_eq!(after.unwrap(), content);
        }
    }
}
