//! The user's preferences.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{AppDirs, FileError, FileErrorKind, NewGameOptions, disk};
use crate::engine::MAX_THREADS;
use crate::play::EngineMoveBudget;
use crate::record::{PlayerName, Seat, Skill, TimeControl};
use crate::rules::{Coded, GameKind, coded_enum, gomoku};

const VERSION: u64 = 1;
const MAX_RECENT_FILES: usize = 8;
const MAX_MOVE_MS: u64 = 3_600_000;
const ON_BY_DEFAULT: [Switch; 3] = [Switch::Coordinates, Switch::ForbiddenPoints, Switch::Sound];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    /// A language's code, or `None` to follow the system.
    pub language: Option<String>,
    pub appearance: Appearance,
    pub board_theme: BoardTheme,
    /// The switches that differ from their defaults.
    flipped: BTreeSet<Switch>,
    pub new_game: NewGameOptions,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    pub move_budget: EngineMoveBudget,
    /// The external engines that the user has added. No other program is ever run.
    pub engines: BTreeMap<PlayerName, PathBuf>,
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
        if let Some((name, _)) = self.engines.iter().find(|(_, known)| *known == path) {
            return name.clone();
        }
        let numbered = (2..).filter_map(|number| PlayerName::new(&format!("{wanted} {number}")));
        let mut names = [wanted.clone()].into_iter().chain(numbered);
        let free = names.find(|name| !self.engines.contains_key(name));
        free.expect("some number is free")
    }

    pub fn add_recent_file(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        self.recent_files.retain(|known| *known != path);
        self.recent_files.insert(0, path);
        self.recent_files.truncate(MAX_RECENT_FILES);
    }
}

/// Version 1 on disk. A value that is missing, unknown or of the wrong type stands for the default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SettingsJson {
    version: u64,
    language: Option<String>,
    appearance: String,
    board: String,
    switches: BTreeMap<String, bool>,
    rule: String,
    opponent: String,
    names: [Option<String>; 2],
    size: u8,
    first: String,
    /// The total and the increment.
    clock_seconds: Option<[u32; 2]>,
    middle_game: bool,
    opening: String,
    network: String,
    relay: String,
    skills: BTreeMap<String, String>,
    sides: BTreeMap<String, String>,
    recent: Vec<String>,
    move_ms: u64,
    threads: usize,
    engines: BTreeMap<String, String>,
    engine: String,
    /// Each a skill, or `engine:` and a name.
    watched: [String; 2],
}

/// Removes what has the wrong type from a map or a list. Returns whether the rest can be read.
fn drop_bad_values(key: &String, value: &mut Value) -> bool {
    let is_valid = |value: &Value| SettingsJson::deserialize(json!({ key: value })).is_ok();
    match value {
        _ if is_valid(value) => return true,
        Value::Object(entries) => entries.retain(|name, entry| is_valid(&json!({ name: entry }))),
        Value::Array(items) => items.retain(|item| is_valid(&json!([item]))),
        _ => {}
    }
    is_valid(value)
}

fn encode_seat(seat: &Seat) -> String {
    seat.engine_name().map_or_else(
        || seat.skill().map_or("", Skill::code).into(),
        |name| format!("engine:{name}"),
    )
}

fn decode_seat(text: &str) -> Option<Seat> {
    match text.strip_prefix("engine:") {
        Some(name) => PlayerName::new(name).map(Seat::Engine),
        None => Skill::from_code(text).map(Seat::computer),
    }
}

fn encode_by_game_kind<T: Coded>(by_game: &BTreeMap<GameKind, T>) -> BTreeMap<String, String> {
    let entry = |(kind, value): (&GameKind, &T)| (kind.code().into(), value.code().into());
    by_game.iter().map(entry).collect()
}

fn decode_by_game_kind<T: Coded>(by_game: &BTreeMap<String, String>) -> BTreeMap<GameKind, T> {
    let entry =
        |(rule, value): (&String, &String)| GameKind::from_code(rule).zip(T::from_code(value));
    by_game.iter().filter_map(entry).collect()
}

impl From<&Settings> for SettingsJson {
    fn from(settings: &Settings) -> Self {
        let options = &settings.new_game;
        let seconds =
            |clock: TimeControl| [clock.total, clock.increment].map(|time| time.as_secs() as u32);
        let name = |name: &Option<PlayerName>| name.as_ref().map(PlayerName::to_string);
        let path = |path: &PathBuf| path.to_str().map(String::from);
        let engine = |(name, file): (&PlayerName, _)| Some((name.to_string(), path(file)?));
        let switches = Switch::all().map(|switch| (switch.code().into(), settings.is_on(switch)));
        Self {
            version: VERSION,
            language: settings.language.clone(),
            appearance: settings.appearance.code().into(),
            board: settings.board_theme.code().into(),
            switches: switches.collect(),
            rule: options.rule.code().into(),
            opponent: options.opponent.code().into(),
            names: options.names.each_ref().map(name),
            size: options.size,
            first: options.first.code().into(),
            clock_seconds: options.clock.map(seconds),
            middle_game: options.middle_game,
            opening: options.opening.map_or("", Coded::code).into(),
            network: options.connect_mode.code().into(),
            relay: options.relay.clone(),
            skills: encode_by_game_kind(&options.skills),
            sides: encode_by_game_kind(&options.sides),
            move_ms: settings.move_budget.time.as_millis() as u64,
            threads: settings.move_budget.threads,
            engines: settings.engines.iter().filter_map(engine).collect(),
            engine: name(&options.engine).unwrap_or_default(),
            watched: options.watched.each_ref().map(encode_seat),
            recent: settings.recent_files.iter().filter_map(path).collect(),
        }
    }
}

impl From<SettingsJson> for Settings {
    fn from(file: SettingsJson) -> Self {
        let defaults = NewGameOptions::default();
        let clock = |[total, increment]: [u32; 2]| TimeControl {
            total: Duration::from_secs(total.max(1).into()),
            increment: Duration::from_secs(increment.into()),
        };
        let size = Some(file.size).filter(|size| gomoku::SIZES.contains(size));
        let engine = |(name, path): (String, String)| Some((PlayerName::new(&name)?, path.into()));
        let recent = file.recent.into_iter().take(MAX_RECENT_FILES);
        let mut settings = Self {
            language: file.language,
            appearance: Coded::from_code(&file.appearance).unwrap_or_default(),
            board_theme: Coded::from_code(&file.board).unwrap_or_default(),
            flipped: BTreeSet::new(),
            new_game: NewGameOptions {
                rule: Coded::from_code(&file.rule).unwrap_or(defaults.rule),
                opponent: Coded::from_code(&file.opponent).unwrap_or(defaults.opponent),
                names: file.names.map(|name| PlayerName::new(&name?)),
                size: size.unwrap_or(defaults.size),
                first: Coded::from_code(&file.first).unwrap_or(defaults.first),
                clock: file.clock_seconds.map(clock),
                middle_game: file.middle_game,
                opening: Coded::from_code(&file.opening),
                connect_mode: Coded::from_code(&file.network).unwrap_or(defaults.connect_mode),
                relay: file.relay,
                skills: decode_by_game_kind(&file.skills),
                sides: decode_by_game_kind(&file.sides),
                engine: PlayerName::new(&file.engine),
                watched: [0, 1].map(|side| {
                    decode_seat(&file.watched[side]).unwrap_or(defaults.watched[side].clone())
                }),
            },
            move_budget: EngineMoveBudget {
                time: match file.move_ms {
                    0 => EngineMoveBudget::default().time,
                    millis => Duration::from_millis(millis.min(MAX_MOVE_MS)),
                },
                threads: file.threads.clamp(1, MAX_THREADS),
            },
            engines: file.engines.into_iter().filter_map(engine).collect(),
            recent_files: recent.map(PathBuf::from).collect(),
        };
        for switch in Switch::all() {
            if let Some(&on) = file.switches.get(switch.code()) {
                settings.set(switch, on);
            }
        }
        settings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
