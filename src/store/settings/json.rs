//! `settings.json` as it is on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{MAX_RECENT_FILES, Settings, Switch, TextSize, WindowSize};
use crate::engine::MAX_THREADS;
use crate::gomocup::EngineProgram;
use crate::play::EngineMoveBudget;
use crate::record::{PlayerName, Seat, Skill, TimeControl};
use crate::rules::{Coded, GameKind, gomoku};
use crate::store::NewGameOptions;

pub(super) const VERSION: u64 = 1;
const MAX_MOVE_MS: u64 = 3_600_000;

/// Version 1 on disk. A value that is missing, unknown or of the wrong type stands for the default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SettingsJson {
    version: u64,
    language: Option<String>,
    text_percent: u16,
    /// The width and the height.
    window: Option<[u16; 2]>,
    maximized: bool,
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
    opponent_clock_seconds: Option<u32>,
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
    engine_options: BTreeMap<String, EngineOptionsJson>,
    engine: String,
    /// Each a skill, or `engine:` and a name.
    watched: [String; 2],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct EngineOptionsJson {
    move_ms: Option<u64>,
    threads: Option<usize>,
    memory_mb: Option<u32>,
    swap2: bool,
}

impl EngineOptionsJson {
    fn of(program: &EngineProgram) -> Self {
        Self {
            move_ms: program.time.map(|time| time.as_millis() as u64),
            threads: program.threads,
            memory_mb: Some(program.memory_mb),
            swap2: program.knows_swap2,
        }
    }

    fn to_program(self, path: PathBuf) -> EngineProgram {
        let plain = EngineProgram::new(path);
        EngineProgram {
            time: self
                .move_ms
                .map(|millis| Duration::from_millis(millis.min(MAX_MOVE_MS))),
            threads: self.threads.map(|threads| threads.clamp(1, MAX_THREADS)),
            memory_mb: self.memory_mb.unwrap_or(plain.memory_mb),
            knows_swap2: self.swap2,
            ..plain
        }
    }
}

/// Removes what has the wrong type from a map or a list. Returns whether the rest can be read.
pub(super) fn drop_bad_values(key: &String, value: &mut Value) -> bool {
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
        let engines = || {
            settings
                .engines
                .iter()
                .map(|(name, it)| (name.to_string(), it))
        };
        let switches = Switch::all().map(|switch| (switch.code().into(), settings.is_on(switch)));
        Self {
            version: VERSION,
            language: settings.language.clone(),
            text_percent: settings.text_size.percent(),
            window: settings.window.map(|size| [size.width, size.height]),
            maximized: settings.window.is_some_and(|size| size.is_maximized),
            appearance: settings.appearance.code().into(),
            board: settings.board_theme.code().into(),
            switches: switches.collect(),
            rule: options.rule.code().into(),
            opponent: options.opponent.code().into(),
            names: options.names.each_ref().map(name),
            size: options.size,
            first: options.first.code().into(),
            clock_seconds: options.clock.map(seconds),
            opponent_clock_seconds: options.opponent_total.map(|total| total.as_secs() as u32),
            middle_game: options.middle_game,
            opening: options.opening.map_or("", Coded::code).into(),
            network: options.connect_mode.code().into(),
            relay: options.relay.clone(),
            skills: encode_by_game_kind(&options.skills),
            sides: encode_by_game_kind(&options.sides),
            move_ms: settings.move_budget.time.as_millis() as u64,
            threads: settings.move_budget.threads,
            engines: engines()
                .filter_map(|(name, it)| Some((name, path(&it.path)?)))
                .collect(),
            engine_options: engines()
                .map(|(name, it)| (name, EngineOptionsJson::of(it)))
                .collect(),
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
        let engine = |(name, path): (String, String)| {
            let options = file.engine_options.get(&name).copied().unwrap_or_default();
            Some((PlayerName::new(&name)?, options.to_program(path.into())))
        };
        let recent = file.recent.into_iter().take(MAX_RECENT_FILES);
        let mut settings = Self {
            language: file.language,
            text_size: TextSize::new(file.text_percent),
            window: file.window.map(|[width, height]| WindowSize {
                width,
                height,
                is_maximized: file.maximized,
            }),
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
                opponent_total: file
                    .opponent_clock_seconds
                    .map(|total| clock([total, 0]).total),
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
