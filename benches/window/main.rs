//! How light and quick the window is under Xvfb, beside KDE's Bovo. It needs the Debian packages
//! `xvfb`, `xdotool`, `dbus` and `bovo`. `cargo bench --bench window -- NAME` runs one part.

// The tests use the rest.
#![allow(dead_code)]

#[cfg(target_os = "linux")]
#[path = "../../tests/integration/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../../tests/integration/window/picture.rs"]
mod picture;
#[cfg(target_os = "linux")]
#[path = "../../tests/integration/program/mod.rs"]
mod program;
#[cfg(target_os = "linux")]
#[path = "../../tests/integration/window/screen.rs"]
mod screen;

fn main() {
    #[cfg(target_os = "linux")]
    measures::run();
}
