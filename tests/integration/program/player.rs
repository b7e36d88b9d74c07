//! A `wuzi-cli play` that is spoken to as the game goes on.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Home;

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Is killed when it is dropped.
pub struct Player {
    child: Child,
    lines: Receiver<String>,
}

fn forward(output: impl Read + Send + 'static, lines: Sender<String>) {
    let read = BufReader::new(output).lines().map_while(Result::ok);
    std::thread::spawn(move || read.for_each(|line| drop(lines.send(line))));
}

impl Player {
    pub fn start(home: &Home, arguments: &str) -> Self {
        Self::watch(home.start(&format!("play {arguments}")))
    }

    #[cfg_attr(not(all(feature = "internet", target_os = "linux")), allow(dead_code))]
    pub fn spawn(mut command: Command) -> Self {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Self::watch(command.spawn().unwrap())
    }

    fn watch(mut child: Child) -> Self {
        let (sender, lines) = mpsc::channel();
        forward(child.stdout.take().unwrap(), sender.clone());
        forward(child.stderr.take().unwrap(), sender);
        Self { child, lines }
    }

    /// Also returns where it can be joined.
    pub fn host(home: &Home, arguments: &str) -> (Self, String) {
        let host = Self::start(home, arguments);
        let place = host.hears("--join ").rsplit(' ').next().unwrap().into();
        (host, place)
    }

    /// A comma ends a line.
    pub fn types(&mut self, lines: &str) {
        let lines = lines.replace(", ", "\n") + "\n";
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(lines.as_bytes())
            .unwrap();
    }

    /// The next line that holds these words.
    pub fn hears(&self, words: &str) -> String {
        let mut passed = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) if line.contains(words) => return line,
                Ok(line) => passed.push(line),
                Err(_) => panic!("waited in vain for {words:?} in:\n{}", passed.join("\n")),
            }
        }
    }

    pub fn ends_with(mut self, words: &str) {
        self.hears(words);
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
