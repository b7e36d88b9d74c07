//! A screen of its own for each test, with a mouse, a keyboard and an eye.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::picture::{Picture, Pixel};
use crate::program::Home;

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const SIZE: (u16, u16) = (800, 600);

/// Is killed when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Window {
    _program: Process,
    connection: RustConnection,
    display: String,
    id: u32,
    _server: Process,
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

/// A test that fails leaves a screenshot.
impl Drop for Window {
    fn drop(&mut self) {
        if std::thread::panicking() && self.id != 0 {
            let path = format!(
                "{}/window{}.ppm",
                env!("CARGO_TARGET_TMPDIR"),
                &self.display[1..]
            );
            eprintln!(
                "the window: {path} ({:?})",
                std::fs::write(&path, self.picture().to_ppm())
            );
        }
    }
}

impl Window {
    /// Starts Wuzi at 800×600, on a system with no file dialog and no sound.
    pub fn open(home: &Home, arguments: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1000x800x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process(
            xvfb.stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.unwrap().unwrap());

        let mut wuzi = home.command(env!("CARGO_BIN_EXE_wuzi"));
        wuzi.args(arguments)
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY");
        wuzi.env("WINIT_X11_SCALE_FACTOR", "1")
            .env("PATH", "")
            .env("HOME", home.path());
        for bus in ["DBUS_SESSION_BUS_ADDRESS", "PULSE_SERVER"] {
            wuzi.env(bus, "unix:path=/dev/null");
        }
        let mut window = Self {
            _program: Process(wuzi.spawn().unwrap()),
            connection: x11rb::connect(Some(&display)).unwrap().0,
            display,
            id: 0,
            _server: server,
        };
        let find = || {
            window
                .xdotool(&["search", "--onlyvisible", "--name", "Wuzi"])
                .trim()
                .parse()
                .ok()
        };
        window.id = eventually("the window", find);
        let [id, width, height] = [window.id, SIZE.0.into(), SIZE.1.into()].map(|n| n.to_string());
        window.xdotool(&[
            "windowmove",
            &id,
            "0",
            "0",
            "windowsize",
            "--sync",
            &id,
            &width,
            &height,
        ]);
        window.xdotool(&["windowfocus", "--sync", &id]);
        window.see("the window at its new size", |picture| {
            picture.is_laid_out().then_some(())
        });
        window
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments)
            .output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }

    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.id.to_string()])
            .trim()
            .into()
    }

    pub fn picture(&self) -> Picture {
        let image =
            self.connection
                .get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, SIZE.0, SIZE.1, !0);
        Picture::new(SIZE.0.into(), &image.unwrap().reply().unwrap().data)
    }

    /// Waits until the window shows something, and holds still.
    pub fn see<T>(&self, what: &str, look: impl Fn(&Picture) -> Option<T>) -> T {
        let mut last = None;
        eventually(what, || {
            let found = look(&self.picture());
            let is_still = std::mem::replace(&mut last, found.as_ref().map(drop)).is_some();
            found.filter(|_| is_still)
        })
    }

    /// Does something, and waits until that shows.
    pub fn changing(&self, what: &str, act: impl FnOnce(&Self)) {
        let before = self.picture();
        act(self);
        self.see(what, |picture| (*picture != before).then_some(()));
    }

    fn point_at(&self, (x, y): Pixel) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "sleep", "0.1"]);
    }

    pub fn click(&self, pixel: Pixel) {
        self.point_at(pixel);
        self.xdotool(&["click", "1"]);
    }

    pub fn drag(&self, from: Pixel, to: Pixel) {
        self.point_at(from);
        self.xdotool(&["mousedown", "1", "sleep", "0.3"]);
        self.point_at(to);
        self.xdotool(&["mouseup", "1"]);
    }

    /// Keys such as `Tab ctrl+s`, each of which must change what is shown.
    pub fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.changing(key, |window| drop(window.xdotool(&["key", key])));
        }
    }

    pub fn write(&self, text: &str) {
        self.changing(text, |window| drop(window.xdotool(&["type", "--", text])));
    }
}
