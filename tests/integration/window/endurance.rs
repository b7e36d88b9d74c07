//! The window is killed, and clicked at random. `WUZI_ENDURANCE=50` makes it fifty times as long.

use std::fs;
use std::time::Duration;

use fastrand::Rng;

use super::desktop::{SMALL, Window};
use super::picture::Stone;
use super::screen::{Screen, eventually};
use crate::program::Home;

const GAME: [&str; 9] = ["a1", "c1", "a2", "c2", "a3", "c3", "a4", "c4", "a5"];
const KEYS: &str = "Return Return Return Return Escape Escape Escape Tab Tab shift+Tab space Left Right \
    Up Down Home End Delete BackSpace h 8 1 2 minus F1 F2 F10";
/// All the shortcuts but Quit.
const CHORDS: &str = "n n o u s S t e E g w c C v z y i d p r l k M A R P";

fn rounds(usual: u64) -> u64 {
    usual * std::env::var("WUZI_ENDURANCE").map_or(1, |times| times.parse().unwrap())
}

fn finished(home: &Home) -> usize {
    let player = home.json("stats")["players"][0].clone();
    ["wins", "losses"]
        .iter()
        .filter_map(|key| player[key].as_u64())
        .sum::<u64>() as usize
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_window_loses_no_finished_game_and_at_most_its_last_move() {
    let (home, screen, mut rng) = (Home::new(), Screen::new(SMALL), Rng::with_seed(1));
    let settings = r#"{"version": 1, "opponent": "person"}"#;
    fs::write(home.file("settings.json"), settings).unwrap();
    let (mut games, mut plies, mut known) = (0, 0, None);
    for _ in 0..rounds(4) {
        let window = Window::of(&mut screen.wuzi(&home), "Wuzi", &screen, SMALL).laid_out(1.0);
        if plies == 0 {
            window.press("Return");
        }
        let board = known.get_or_insert_with(|| window.board());
        let seen = (plies + rng.usize(1..4)).min(GAME.len() - 1);
        for (ply, word) in GAME.iter().enumerate().take(seen).skip(plies) {
            window.play(board, word, [Stone::Black, Stone::White][ply % 2]);
        }
        let (x, y) = board.point(GAME[seen]);
        window.act(&format!(
            "mousemove {x} {y} mousedown 1 sleep 0.05 mouseup 1"
        ));
        std::thread::sleep(Duration::from_micros(rng.u64(..3_000)));
        drop(window);
        eventually("the window's end", || {
            screen.window("Wuzi").is_none().then_some(())
        });

        let counted = finished(&home) - games;
        plies = if counted == 1 {
            GAME.len()
        } else {
            home.unfinished().into_iter().sum()
        };
        assert!(
            counted <= 1 && [seen, seen + 1].contains(&plies),
            "{plies} of {seen}"
        );
        if counted == 1 {
            (games, plies) = (games + 1, 0);
            fs::remove_dir_all(home.file("unfinished")).unwrap();
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_study_comes_back_with_at_most_its_last_move_missing() {
    let (screen, mut rng) = (Screen::new(SMALL), Rng::with_seed(1));
    // Neighbours differ in colour, so nobody makes five.
    let point = |ply: usize| format!("{}1", char::from(b'a' + ply as u8));
    let stone = |ply: usize| [Stone::Black, Stone::White][ply % 2];
    for _ in 0..rounds(1) {
        let home = Home::new();
        let open = || Window::of(&mut screen.wuzi(&home), "Wuzi", &screen, SMALL).laid_out(1.0);
        let mut window = open();
        window.press("Return ctrl+e");
        let (board, mut plies) = (window.board(), 0);
        for _ in 0..4 {
            let seen = plies + rng.usize(1..3);
            (plies..seen).for_each(|ply| window.play(&board, &point(ply), stone(ply)));
            window.click(board.point(&point(seen)));
            std::thread::sleep(Duration::from_micros(rng.u64(..3_000)));
            drop(window);
            eventually("the window's end", || {
                screen.window("Wuzi").is_none().then_some(())
            });

            window = open();
            (0..seen).for_each(|ply| window.see_stones(&board, &point(ply), Some(stone(ply))));
            let last = window.picture().stone(board.point(&point(seen)));
            plies = seen + usize::from(last.is_some());
        }
    }
}

/// Random clicks also save files, start programs and call other players. So the window gets no
/// network, no programs, and nothing to write to but its home.
fn confined() -> Home {
    let mut home = Home::new();
    let (folder, program) = (home.path().to_str().unwrap(), env!("CARGO_BIN_EXE_wuzi"));
    let mut words = vec![
        "/usr/bin/bwrap",
        "--unshare-net",
        "--unshare-pid",
        "--die-with-parent",
    ];
    for shared in [
        "/lib",
        "/lib64",
        "/usr/lib",
        "/usr/share",
        "/etc/fonts",
        "/tmp/.X11-unix",
        program,
    ] {
        words.extend(["--ro-bind-try", shared, shared]);
    }
    words.extend(["--dev", "/dev", "--bind", folder, folder]);
    home.wrapper = words.into_iter().map(String::from).collect();
    home
}

fn random_input(rng: &mut Rng) -> String {
    let mut one_of = |words: &'static str| {
        rng.choice(words.split_whitespace().collect::<Vec<_>>())
            .unwrap()
    };
    let (key, chord) = (one_of(KEYS), one_of(CHORDS));
    // The side panel has the most buttons for its size.
    let (x, y) = (rng.u16(0..800), rng.u16(0..600));
    match rng.u8(..20) {
        0 => format!("key --delay 0 ctrl+{chord}"),
        1..7 => format!("key --delay 0 {key}"),
        7 => format!("mousemove {x} {y} mousedown 5 mouseup 5"),
        8 => format!("mousedown 1 mousemove {x} {y} mouseup 1"),
        9..12 => format!("mousemove {} {y} mousedown 1 mouseup 1", 545 + x / 4),
        _ => format!("mousemove {x} {y} mousedown 1 mouseup 1"),
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and bubblewrap"]
fn random_clicks_and_keys_cause_no_panic_and_leave_a_way_back_to_a_game() {
    let (home, screen, mut rng) = (confined(), Screen::new(SMALL), Rng::with_seed(1));
    let log = tempfile::NamedTempFile::new().unwrap();
    let open = || {
        Window::of(
            screen.wuzi(&home).stderr(log.reopen().unwrap()),
            "Wuzi",
            &screen,
            SMALL,
        )
    };
    let mut window = open();
    for round in 0..rounds(2) {
        for _ in 0..20 {
            window.act(&String::from_iter(
                (0..50).map(|_| random_input(&mut rng) + " sleep 0.004 "),
            ));
            assert_eq!(fs::read_to_string(log.path()).unwrap(), "");
            // The menu has Quit.
            if let Some(status) = window.program.0.try_wait().unwrap() {
                assert!(status.success());
                window = open();
            }
        }
        let name = format!("{round}.wuzi");
        fs::write(
            home.file(&name),
            r#"{"format": "wuzi", "version": 1, "rule": "renju", "moves": []}"#,
        )
        .unwrap();
        eventually("a way back to a game", || {
            if window.program.0.try_wait().unwrap().is_some() {
                window = open();
            }
            // The second Tab reaches “Don’t save”, if a study asks.
            window.act("sleep 0.5 key Escape Escape Escape Escape ctrl+w sleep 0.2 key Tab Tab Return sleep 0.2");
            window.act("key Escape Escape ctrl+o sleep 0.5");
            screen.xdotool("type --", home.file(&name).to_str());
            window.act("key Return sleep 0.5");
            window.title().starts_with(&name).then_some(())
        });
    }
}
