//! An external engine's process. It ends when dropped, or if Wuzi is killed.

use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::watchdog::Watchdog;
use super::{LineSink, nonempty_lines};

/// How long the engine gets to exit after `END`, before it is killed.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct EngineProcess {
    process: process::Child,
    watchdog: Option<Watchdog>,
    /// Feeds a writer thread, since an engine that does not read would block a direct write.
    input: Sender<String>,
    pub output: Receiver<String>,
    log: Option<LineSink>,
}

impl EngineProcess {
    /// The log gets `>` and what is sent, `<` and the output, and `!` and the standard error.
    pub fn start(program: &Path, log: Option<LineSink>) -> io::Result<Self> {
        let program = std::path::absolute(program)?;
        let mut command = Command::new(&program);
        // Engines look for their files where they run.
        command.current_dir(program.parent().unwrap_or(&program));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log.as_ref().map_or_else(Stdio::null, |_| Stdio::piped()));
        let (mut process, watchdog) = Watchdog::spawn(&mut command)?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (mut stdin, stdout) = pipes.expect("both were asked for");
        let (input, to_write) = mpsc::channel::<String>();
        let (read, output) = mpsc::sync_channel(256);
        std::thread::spawn(move || {
            let write = |text: String| stdin.write_all(text.as_bytes());
            to_write.iter().try_for_each(write)
        });
        let output_log = log.clone();
        std::thread::spawn(move || {
            nonempty_lines(stdout).try_for_each(|line| {
                if let Some(log) = &output_log {
                    log(&format!("< {line}"));
                }
                read.send(line)
            })
        });
        if let Some((stderr, log)) = process.stderr.take().zip(log.clone()) {
            let copy = move || nonempty_lines(stderr).for_each(|line| log(&format!("! {line}")));
            std::thread::spawn(copy);
        }
        Ok(Self {
            process,
            watchdog,
            input,
            output,
            log,
        })
    }

    /// Ignores errors: if the engine has exited, `output` is disconnected.
    pub fn send(&self, lines: &str) {
        if let Some(log) = &self.log {
            lines.lines().for_each(|line| log(&format!("> {line}")));
        }
        let _ = self.input.send(lines.replace('\n', "\r\n") + "\r\n");
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        self.send("END");
        let asked = Instant::now();
        while matches!(self.process.try_wait(), Ok(None)) && asked.elapsed() < EXIT_TIMEOUT {
            std::thread::sleep(Duration::from_millis(2));
        }
        drop(self.watchdog.take());
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
