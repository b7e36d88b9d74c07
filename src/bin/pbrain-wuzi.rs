//! Wuzi's engine, for programs that speak the Gomocup protocol.

fn main() -> std::process::ExitCode {
    wuzi::gomocup::run()
}
