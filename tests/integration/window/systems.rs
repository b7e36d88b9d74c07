//! The same game at other scales, and on Wayland.

use std::process::{Command, Stdio};

use super::desktop::{SMALL, Window};
use super::screen::{Process, Screen, eventually};
use crate::program::Home;

fn play_a_game(window: &Window, home: &Home) {
    window.press("Tab Tab Tab Tab Right");
    window.press("Return");
    window.take_turns(&window.board(), "a1 o15 b2 o14 c3 o13 d4 o12 e5");
    super::await_statistics(home, "Player 1 1-0-0, Player 2 0-1-0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_meet_their_points_on_sharp_screens() {
    for scale in [1.5, 2.0] {
        let size = [SMALL.0, SMALL.1]
            .map(|side| (f32::from(side) * scale) as u16)
            .into();
        let (home, screen) = (Home::new(), Screen::new(size));
        let mut wuzi = screen.wuzi(&home);
        wuzi.env("WINIT_X11_SCALE_FACTOR", scale.to_string());
        play_a_game(
            &Window::of(&mut wuzi, "Wuzi", &screen, size).laid_out(scale),
            &home,
        );
    }
}

/// Weston's one output is a window of Xvfb, through which it gets the clicks and keys.
#[test]
#[ignore = "needs Xvfb, xdotool and weston"]
fn a_game_is_played_on_wayland() {
    let (home, screen) = (Home::new(), Screen::new((SMALL.0 + 100, SMALL.1)));
    let mut weston = Command::new("weston");
    weston.args(
        "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config".split(' '),
    );
    weston
        .args(["--width=800", "--height=600", "--socket=wayland"])
        .stderr(Stdio::null());
    weston
        .env("DISPLAY", &screen.display)
        .env("XDG_RUNTIME_DIR", home.path());
    let window = Window::of(&mut weston, "Weston Compositor", &screen, SMALL);
    eventually("Weston's socket", || {
        home.file("wayland").exists().then_some(())
    });

    let mut wuzi = screen.wuzi(&home);
    wuzi.env_remove("DISPLAY")
        .env("WAYLAND_DISPLAY", "wayland")
        .env("XDG_RUNTIME_DIR", home.path());
    let _wuzi = Process(wuzi.spawn().unwrap());
    let window = window.laid_out(1.0);
    // Weston adds up the pointer's motions from where it entered, and can miss that while it starts.
    window.act("mousemove 850 300 sleep 0.1 mousemove 700 300");
    play_a_game(&window, &home);
}
