//! How long large files take to open. Each sample is a whole run of `wuzi-cli show`.

#[path = "../tests/integration/program/mod.rs"]
mod program;

use std::fs;

use divan::Bencher;
use program::Home;

/// A subtree in RenLib's form, with no labels, so that the file has as many nodes as it can.
fn branch(depth: u8, left: &mut usize, has_sibling: bool, point: u8, bytes: &mut Vec<u8>) {
    *left = left.saturating_sub(1);
    let is_leaf = depth == 15 || *left == 0;
    bytes.extend([
        point,
        0x80 * u8::from(has_sibling) + 0x40 * u8::from(is_leaf),
    ]);
    for column in (1..=3).filter(|_| !is_leaf) {
        branch(
            depth + 1,
            left,
            column < 3,
            16 * depth + column + depth % 4 * 3,
            bytes,
        );
    }
}

#[divan::bench(args = [2_200_000, 22_000_000], sample_count = 5)]
fn open_a_library_of_so_many_bytes(bencher: Bencher, size: usize) {
    let (home, mut bytes) = (Home::new(), b"\xffRenLib\xff\x03\x04".to_vec());
    bytes.resize(20, 0xff);
    branch(0, &mut (size / 2), false, 0, &mut bytes);
    fs::write(home.file("large.lib"), &bytes).unwrap();
    bencher
        .bench_local(|| assert_eq!(home.json("show large.lib")["nodes"], (bytes.len() - 22) / 2));
}

#[divan::bench(args = [15_000, 150_000], sample_count = 5)]
fn open_a_database_of_so_many_games(bencher: Bencher, games: usize) {
    let moves: String = (0..35_u8)
        .map(|n| format!("{}{} ", char::from(b'a' + n % 7 * 2), 1 + n / 7 * 2))
        .collect();
    let players: String = (0..5_000)
        .map(|id| format!("<player id='{id}' name='Ann' surname='No. {id}'/>\n"))
        .collect();
    let game = |id| {
        format!(
            "<game id='{id}' black='{}' white='{}' bresult='1'><move>{moves}</move></game>\n",
            id % 5_000,
            id % 4_999
        )
    };
    let (home, all) = (Home::new(), String::from_iter((0..games).map(game)));
    fs::write(
        home.file("large.rif"),
        format!("<database><players>{players}</players><games>{all}</games></database>"),
    )
    .unwrap();
    bencher.bench_local(|| assert_eq!(home.json("show large.rif")["games"], games));
}

fn main() {
    divan::main();
}
