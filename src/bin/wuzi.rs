//! The desktop app.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    wuzi::app::run()
}
