//! A window with a mouse, a keyboard and an eye on it.

use std::process::Command;
use std::rc::Rc;

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::picture::{Board, Picture, Pixel, Stone};
use super::screen::{Process, Screen, Size, eventually};
use crate::program::Home;

pub const SMALL: Size = (800, 600);

pub struct Window {
    pub program: Process,
    pub screen: Rc<Screen>,
    id: u32,
    size: Size,
}

/// A test that fails leaves a screenshot.
impl Drop for Window {
    fn drop(&mut self) {
        if let Some(picture) = self.snapshot().filter(|_| std::thread::panicking()) {
            let path = format!(
                "{}/window{}.ppm",
                env!("CARGO_TARGET_TMPDIR"),
                &self.screen.display[1..]
            );
            eprintln!(
                "the window: {path} ({:?})",
                std::fs::write(&path, picture.to_ppm())
            );
        }
    }
}

impl Window {
    /// Starts Wuzi at 800×600, on a screen of its own.
    pub fn open(home: &Home) -> Self {
        let screen = Screen::new(SMALL);
        Self::of(&mut screen.wuzi(home), "Wuzi", &screen, SMALL).laid_out(1.0)
    }

    /// Starts a program, and puts its window in the corner.
    pub fn of(program: &mut Command, title: &str, screen: &Rc<Screen>, size: Size) -> Self {
        let program = Process(program.spawn().unwrap());
        let (id, (width, height)) = (eventually("the window", || screen.window(title)), size);
        screen.xdotool(
            &format!(
                "windowmove {id} 0 0 windowsize {id} {width} {height} windowfocus --sync {id}"
            ),
            None,
        );
        Self {
            program,
            screen: screen.clone(),
            id,
            size,
        }
    }

    pub fn laid_out(self, scale: f32) -> Self {
        self.see("the window at its new size", |picture| {
            picture.is_laid_out(scale).then_some(())
        });
        self
    }

    pub fn act(&self, words: &str) {
        self.screen.xdotool(words, None);
    }

    /// The program finds all of this input waiting at once.
    pub fn while_frozen(&self, words: &str) {
        let signal = |name: &str| {
            let order = format!("kill -{name} {}", self.program.0.id());
            let status = Command::new("sh").args(["-c", &order]).status();
            assert!(status.unwrap().success());
        };
        signal("STOP");
        self.act(words);
        signal("CONT");
    }

    pub fn focus(&self) {
        self.act(&format!("windowfocus --sync {}", self.id));
    }

    pub fn title(&self) -> String {
        self.screen
            .xdotool(&format!("getwindowname {}", self.id), None)
    }

    fn snapshot(&self) -> Option<Picture> {
        let (width, height) = self.size;
        let image = self.screen.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.id,
            0,
            0,
            width,
            height,
            !0,
        );
        Some(Picture::new(width.into(), &image.ok()?.reply().ok()?.data))
    }

    pub fn picture(&self) -> Picture {
        eventually("the whole window", || self.snapshot())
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

    pub fn click(&self, (x, y): Pixel) {
        self.act(&format!("mousemove {x} {y} sleep 0.1 click 1"));
    }

    pub fn drag(&self, (x, y): Pixel, (to_x, to_y): Pixel) {
        self.act(&format!(
            "mousemove {x} {y} sleep 0.1 mousedown 1 sleep 0.3"
        ));
        self.act(&format!("mousemove {to_x} {to_y} sleep 0.1 mouseup 1"));
    }

    /// Keys such as `Tab ctrl+s`, each of which must change what is shown.
    pub fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.changing(key, |window| window.act(&format!("key {key}")));
        }
    }

    pub fn write(&self, text: &str) {
        self.changing(text, |window| {
            drop(window.screen.xdotool("type --", Some(text)))
        });
    }

    pub fn board(&self) -> Board {
        self.see("the board", Picture::board)
    }

    pub fn see_stones(&self, board: &Board, points: &str, stone: Option<Stone>) {
        let shows = |picture: &Picture| {
            points
                .split(' ')
                .all(|name| picture.stone(board.point(name)) == stone)
        };
        self.see(&format!("{stone:?} on {points}"), |picture| {
            shows(picture).then_some(())
        });
    }

    /// Clicks a point, or a stone and then its target.
    pub fn play(&self, board: &Board, word: &str, stone: Stone) {
        word.split('-')
            .for_each(|name| self.click(board.point(name)));
        self.see_stones(board, word.rsplit('-').next().unwrap(), Some(stone));
    }

    pub fn take_turns(&self, board: &Board, moves: &str) {
        for (word, stone) in moves
            .split(' ')
            .zip([Stone::Black, Stone::White].repeat(50))
        {
            self.play(board, word, stone);
        }
    }
}
