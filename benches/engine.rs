//! How soon `pbrain-wuzi` makes its first move. Each sample is a whole run, under one Gomocup rule.

use std::io::Write;
use std::process::{Command, Stdio};

#[divan::bench(args = [0, 1, 4, 9], sample_count = 30)]
fn start_and_move_at_once_under_rule(rule: u8) {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    let mut engine = engine
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // The default time, so that the default memory is set aside, and a single step of depth.
    let script = format!("START 15\nINFO rule {rule}\nINFO max_depth 1\nTURN 7,7\n");
    engine
        .stdin
        .take()
        .unwrap()
        .write_all(script.as_bytes())
        .unwrap();
    let said = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    assert!(said.lines().last().unwrap().starts_with(char::is_numeric));
}

fn main() {
    divan::main();
}
