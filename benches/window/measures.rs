//! The measures, each taken from outside the program.

use std::collections::HashSet;
use std::fs;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt, ImageFormat, MapState};
use x11rb::protocol::xtest::ConnectionExt as _;

use crate::desktop::{SMALL, Window};
use crate::picture::{Pixel, Stone};
use crate::program::Home;
use crate::screen::{Process, Screen, Size};

const BOVO: &str = "/usr/games/bovo";
const LARGE: Size = (1_920, 1_080);
/// The panels grow with the window.
const LARGE_ZOOM: f32 = 1.125;
const STARTS: usize = 21;
const IDLE: Duration = Duration::from_secs(10);
const TWO_PEOPLE: &str = r#"{"version": 1, "opponent": "person"}"#;

/// A screen with a session bus, without which Bovo does not start.
struct Desk {
    screen: Rc<Screen>,
    bus: (Process, String),
    home: Home,
}

impl Desk {
    fn new(size: Size, settings: &str) -> Self {
        let mut bus = Command::new("dbus-daemon");
        bus.args(["--session", "--nofork", "--print-address"])
            .stderr(Stdio::null());
        let desk = Self {
            screen: Screen::new(size),
            bus: Process::serve(&mut bus),
            home: Home::new(),
        };
        fs::write(desk.home.file("settings.json"), settings).unwrap();
        desk
    }

    fn command(&self, title: &str) -> Command {
        let mut command = match title {
            "Bovo" => self.screen.host(Command::new(BOVO), &self.home),
            _ => self.screen.wuzi(&self.home),
        };
        command
            .env("DBUS_SESSION_BUS_ADDRESS", &self.bus.1)
            .stderr(Stdio::null());
        command
    }

    fn game(&self, size: Size, file: Option<&str>) -> Window {
        let zoom = if size == LARGE { LARGE_ZOOM } else { 1.0 };
        let window =
            Window::of(self.command("Wuzi").args(file), "Wuzi", &self.screen, size).laid_out(zoom);
        if file.is_none() {
            window.press("Return");
        }
        window
    }

    fn root(&self) -> u32 {
        self.screen.connection.setup().roots[0].root
    }

    fn pixels(&self, (x, y): Pixel, count: u16) -> Vec<u8> {
        let row = self.screen.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.root(),
            x as i16,
            y as i16,
            count,
            1,
            !0,
        );
        row.unwrap().reply().unwrap().data
    }

    fn has_a_window(&self) -> bool {
        let x = &self.screen.connection;
        let attributes = |&id: &u32| x.get_window_attributes(id).unwrap().reply().ok();
        let windows = x.query_tree(self.root()).unwrap().reply().unwrap().children;
        windows
            .iter()
            .filter_map(attributes)
            .any(|own| own.map_state == MapState::VIEWABLE)
    }

    fn input(&self, kind: u8, (x, y): Pixel) {
        let (connection, button) = (
            &self.screen.connection,
            u8::from(kind != xproto::MOTION_NOTIFY_EVENT),
        );
        connection
            .xtest_fake_input(kind, button, 0, self.root(), x as i16, y as i16, 0)
            .unwrap();
        connection.flush().unwrap();
    }

    /// From an input at a point until the screen has changed there.
    fn reaction(&self, kind: u8, (x, y): Pixel) -> Duration {
        sleep(Duration::from_millis(150));
        let (before, began) = (self.pixels((x + 6, y + 4), 1), Instant::now());
        self.input(kind, (x, y));
        until(began, || self.pixels((x + 6, y + 4), 1) != before)
    }
}

fn until(began: Instant, is_so: impl Fn() -> bool) -> Duration {
    while !is_so() {
        assert!(began.elapsed().as_secs() < 60);
        sleep(Duration::from_micros(300));
    }
    began.elapsed()
}

fn tell(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{what}: median {:.1?}, slowest {:.1?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

/// The sum of the numbers after a label, in a status file of `/proc`.
fn status(path: &str, label: &str) -> u64 {
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| line.contains(label));
    lines
        .map(|line| {
            line.split_whitespace()
                .nth(1)
                .unwrap()
                .parse::<u64>()
                .unwrap()
        })
        .sum()
}

fn tell_memory(what: &str, window: &Window) {
    let path = format!("/proc/{}/status", window.program.0.id());
    let [now, most] = ["VmRSS", "VmHWM"].map(|label| status(&path, label) as f64 * 1_024.0 / 1e6);
    println!("{what}: {now:.1} MB resident, at most {most:.1} MB");
}

fn tell_idleness(what: &str, window: &Window) {
    let wakes = || -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", window.program.0.id())).unwrap();
        threads
            .map(|thread| {
                status(
                    &format!("{}/status", thread.unwrap().path().display()),
                    "ctxt_switches",
                )
            })
            .sum()
    };
    sleep(Duration::from_secs(2));
    let before = wakes();
    sleep(IDLE);
    println!(
        "{what}: woke {} times in {IDLE:?}",
        wakes().saturating_sub(before)
    );
}

/// Pairs of stones that never make five, row by row, on a board with an odd number of lines.
fn filling(size: u8) -> Vec<String> {
    let points = (0..size).flat_map(|row| (0..size).map(move |column| (column, row)));
    let (black, white): (Vec<_>, Vec<_>) =
        points.partition(|(column, row)| (column / 2 + row) % 2 == 0);
    let name = |(column, row): (u8, u8)| format!("{}{}", char::from(b'a' + column), row + 1);
    black
        .into_iter()
        .zip(white)
        .flat_map(<[_; 2]>::from)
        .map(name)
        .collect()
}

/// The two take turns. Each first start fills the caches, and does not count.
fn start() {
    let desk = Desk::new((1_280, 1_024), TWO_PEOPLE);
    let mut times = [(); 4].map(|()| Vec::new());
    for round in 0..=STARTS {
        for (place, title) in ["Wuzi", "Bovo"].into_iter().enumerate() {
            let began = Instant::now();
            let program = Process(desk.command(title).spawn().unwrap());
            let mapped = until(began, || desk.has_a_window());
            let shades = || {
                desk.pixels((0, 300), 1_280)
                    .chunks(4)
                    .map(|pixel| pixel[..3].to_vec())
                    .collect::<HashSet<_>>()
                    .len()
            };
            let drawn = until(began, || shades() > 2);
            times[2 * place].extend((round > 0).then_some(mapped));
            times[2 * place + 1].extend((round > 0).then_some(drawn));
            drop(program);
            until(began, || !desk.has_a_window());
            sleep(Duration::from_millis(200));
        }
    }
    let labels = [
        "Wuzi's window",
        "Wuzi's first picture",
        "Bovo's window",
        "Bovo's first picture",
    ];
    labels
        .into_iter()
        .zip(times)
        .for_each(|(what, times)| tell(what, times));
}

fn memory() {
    for (language, name) in [("en", "English"), ("zh", "Chinese")] {
        let desk = Desk::new(SMALL, TWO_PEOPLE);
        let mut wuzi = desk
            .screen
            .host(Command::new(env!("CARGO_BIN_EXE_wuzi")), &desk.home);
        wuzi.args(["--lang", language])
            .env("WUZI_HOME", desk.home.path())
            .env("DBUS_SESSION_BUS_ADDRESS", &desk.bus.1);
        let window = Window::of(&mut wuzi, "Wuzi", &desk.screen, SMALL).laid_out(1.0);
        window.press("Return");
        window.take_turns(&window.board(), &filling(15)[..40].join(" "));
        tell_memory(&format!("Wuzi, 40 moves of two people in {name}"), &window);
    }

    let desk = Desk::new(
        SMALL,
        r#"{"version": 1, "skills": {"freestyle": "expert"}}"#,
    );
    let window = desk.game(SMALL, None);
    let board = window.board();
    let play = |window: &Window| {
        for point in ["h8", "e5", "k11", "e11"] {
            window.click(board.point(point));
            sleep(Duration::from_millis(1_200));
        }
    };
    play(&window);
    tell_memory("Wuzi against Expert", &window);
    tell_idleness("Wuzi, waiting for a move", &window);
    drop(window);

    let window = Window::of(&mut desk.command("Bovo"), "Bovo", &desk.screen, SMALL);
    window.act("sleep 1 key ctrl+n sleep 1");
    play(&window);
    tell_memory("Bovo against its computer", &window);
    tell_idleness("Bovo, waiting for a move", &window);
}

fn redraw() {
    let desk = Desk::new(LARGE, TWO_PEOPLE);
    let moves = filling(19);
    let (early, late) = moves.split_at(320);
    let save = |moves: &[String]| {
        let game = serde_json::json!({"format": "wuzi", "version": 1, "rule": "freestyle", "size": 19, "moves": moves});
        fs::write(desk.home.file("game.wuzi"), game.to_string()).unwrap();
    };
    save(&[]);
    let board = desk.game(LARGE, Some("game.wuzi")).board();
    until(Instant::now(), || !desk.has_a_window());
    save(early);
    let window = desk.game(LARGE, Some("game.wuzi"));
    window.see_stones(&board, "a1", Some(Stone::Black));
    let (mut hovers, mut stones) = (Vec::new(), Vec::new());
    for point in late.iter().map(|name| board.point(name)) {
        hovers.push(desk.reaction(xproto::MOTION_NOTIFY_EVENT, point));
        desk.input(xproto::BUTTON_PRESS_EVENT, point);
        stones.push(desk.reaction(xproto::BUTTON_RELEASE_EVENT, point));
    }
    tell("A hover at 1920×1080", hovers);
    tell("A stone at 1920×1080", stones);
}

fn games() {
    let desk = Desk::new(SMALL, TWO_PEOPLE);
    let window = desk.game(SMALL, None);
    let board = window.board();
    let click = |(x, y)| format!("mousemove {x} {y} mousedown 1 mouseup 1 sleep 0.015 ");
    let game = String::from_iter(
        "a1 c1 a2 c2 a3 c3 a4 c4 a5"
            .split(' ')
            .map(|name| click(board.point(name))),
    );
    for played in 1..=1_000 {
        window.act(&game);
        let lines = || {
            fs::read_to_string(desk.home.file("history.jsonl"))
                .map_or(0, |text| text.lines().count())
        };
        until(Instant::now(), || lines() == played);
        window.act("key --delay 0 Return sleep 0.015");
        if played % 250 == 0 || played == 10 {
            tell_memory(&format!("Wuzi after {played} games"), &window);
        }
    }
}

pub fn run() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, part) in [
        ("start", start as fn()),
        ("memory", memory),
        ("redraw", redraw),
        ("games", games),
    ] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}
