//! The desktop app.

fn main() -> std::process::ExitCode {
    wuzi::app::run()
}
