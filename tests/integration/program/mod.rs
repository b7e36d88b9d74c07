//! Runs the built command line in a home of its own.

// Each benchmark uses a part of this.
#![allow(dead_code)]

pub mod player;
pub mod reference;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

pub struct Home {
    folder: tempfile::TempDir,
    /// A command that every program is started through.
    pub wrapper: Vec<String>,
}

impl Home {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            wrapper: Vec::new(),
        }
    }

    /// With a copy of every file in `tests/samples`.
    pub fn of_samples() -> Self {
        let (home, samples) = (
            Self::new(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"),
        );
        for path in files_in(&samples) {
            let copy = home.path().join(path.strip_prefix(&samples).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(path, copy).unwrap();
        }
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// The number of moves in each game that is not over.
    pub fn unfinished(&self) -> Vec<usize> {
        let all = files_in(&self.file("unfinished")).into_iter();
        let games = all.filter(|path| path.extension().is_some_and(|own| own == "wuzi"));
        games.map(|path| self.plies(&path)).collect()
    }

    pub fn plies(&self, game: &Path) -> usize {
        self.json(&format!("show '{}'", game.display()))["moves"]
            .as_array()
            .unwrap()
            .len()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut words = self.wrapper.iter().map(String::as_str).chain([program]);
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .env("WUZI_HOME", self.path())
            .current_dir(self.path());
        command.env("XDG_DATA_HOME", self.file("share"));
        command.env("WUZI_MDNS", "off").args(["--lang", "en"]);
        command
    }

    /// Arguments are split at spaces, except between single quotes.
    pub fn start(&self, arguments: &str) -> Child {
        let parts = arguments.split('\'').enumerate();
        let words = parts.flat_map(|(place, part)| match place % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let mut command = self.command(env!("CARGO_BIN_EXE_wuzi-cli"));
        command.args(words).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    /// Starts it with all that it will be told. A comma ends a line.
    pub fn start_with(&self, arguments: &str, lines: &str) -> Child {
        let mut child = self.start(arguments);
        let input = lines.replace(", ", "\n") + "\n";
        // It may have ended without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child
    }

    pub fn run(&self, arguments: &str, lines: &str) -> Output {
        self.start_with(arguments, lines)
            .wait_with_output()
            .unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.typing(arguments, "")
    }

    pub fn typing(&self, arguments: &str, lines: &str) -> Value {
        answer(self.start_with(&format!("{arguments} --json"), lines))
    }

    /// What it says when it fails with status 1.
    pub fn error(&self, arguments: &str) -> String {
        let output = self.run(arguments, "");
        assert_eq!(output.status.code(), Some(1), "{arguments}: {output:?}");
        assert!(output.stdout.is_empty(), "{arguments}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Such as `Bo 0-1-0, Lin 1-0-0`.
    pub fn statistics(&self) -> String {
        let line = |player: &Value| {
            let [wins, losses, draws] = ["wins", "losses", "draws"].map(|key| &player[key]);
            format!(
                "{} {wins}-{losses}-{draws}",
                player["name"].as_str().unwrap()
            )
        };
        let stats = self.json("stats");
        let lines: Vec<_> = stats["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect();
        lines.join(", ")
    }
}

/// The JSON object of a run that succeeds.
pub fn answer(child: Child) -> Value {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A list of strings, with spaces between them.
pub fn words(list: &Value) -> String {
    let words = list
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word.as_str().unwrap());
    words.collect::<Vec<_>>().join(" ")
}

/// In its folders too.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect();
    files.sort();
    files
}
