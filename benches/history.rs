//! How a long history slows the end of a game and the statistics.
//!
//! Each sample is a whole run of `wuzi-cli`, which reads the history from its first line. The
//! window reads it once, at its start.

#[path = "../tests/integration/program/mod.rs"]
mod program;

use std::fs;

use divan::Bencher;
use program::Home;
use serde_json::{Value, json};

const PAST_GAMES: [u64; 2] = [1_000, 100_000];
const PLAY: &str = "play --black human:Lin --white human:Bo";

/// Copies of one game of 41 moves, among 20 players.
fn home_with(games: u64) -> Home {
    let home = Home::new();
    let scattered = (0..41).map(|n| format!("{}{}, ", char::from(b'a' + n % 7 * 2), 1 + n / 7 * 2));
    home.typing(
        PLAY,
        &scattered.chain(["resign".into()]).collect::<String>(),
    );
    let path = home.file("history.jsonl");
    let mut line: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let copy = |number: u64| {
        line["game"]["id"] = json!(format!("{number:016x}"));
        line["game"]["players"]["white"]["name"] = json!(format!("Player {}", number % 19));
        format!("{line}\n")
    };
    fs::write(path, (0..games).map(copy).collect::<String>()).unwrap();
    assert!(home.statistics().starts_with(&format!("Lin {games}-0-0")));
    home
}

#[divan::bench(args = PAST_GAMES, sample_count = 10)]
fn finish_a_game(bencher: Bencher, games: u64) {
    let home = home_with(games);
    bencher.bench_local(|| home.typing(PLAY, "h8, resign"));
}

#[divan::bench(args = PAST_GAMES, sample_count = 10)]
fn open_the_statistics(bencher: Bencher, games: u64) {
    let home = home_with(games);
    bencher.bench_local(|| home.json("stats"));
}

fn main() {
    divan::main();
}
