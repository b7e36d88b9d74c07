//! Wuzi without a window.

fn main() -> std::process::ExitCode {
    wuzi::cli::run()
}
