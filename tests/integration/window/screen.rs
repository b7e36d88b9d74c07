//! An X server of our own, and the programs on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use x11rb::rust_connection::RustConnection;

use crate::program::Home;

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub type Size = (u16, u16);

/// Is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    /// Also returns its first line, in which a server tells its address.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let started = command.stdout(Stdio::piped()).spawn();
        let mut server = Self(started.unwrap_or_else(|error| panic!("{command:?}: {error}")));
        let line = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        (server, line.unwrap().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

pub struct Screen {
    pub connection: RustConnection,
    pub display: String,
    _server: Process,
}

impl Screen {
    pub fn new((width, height): Size) -> Rc<Self> {
        let arguments =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let (server, number) = Process::serve(Command::new("Xvfb").args(arguments.split(' ')));
        let display = format!(":{number}");
        Rc::new(Self {
            connection: x11rb::connect(Some(&display)).unwrap().0,
            display,
            _server: server,
        })
    }

    /// Puts a program on this screen, on a system with no file dialog and no sound.
    pub fn host(&self, mut program: Command, home: &Home) -> Command {
        program
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        program
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("PATH", "")
            .env("HOME", home.path());
        for bus in ["DBUS_SESSION_BUS_ADDRESS", "PULSE_SERVER"] {
            program.env(bus, "unix:path=/dev/null");
        }
        program
    }

    pub fn wuzi(&self, home: &Home) -> Command {
        self.host(home.command(env!("CARGO_BIN_EXE_wuzi")), home)
    }

    /// `words` are split at spaces, and `text` is one more argument.
    pub fn xdotool(&self, words: &str, text: Option<&str>) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .env("DISPLAY", &self.display)
            .args(words.split_whitespace())
            .args(text);
        let output = xdotool.output().expect("xdotool is installed").stdout;
        String::from_utf8(output).unwrap().trim().into()
    }

    pub fn window(&self, title: &str) -> Option<u32> {
        self.xdotool("search --onlyvisible --name --class", Some(title))
            .parse()
            .ok()
    }
}
