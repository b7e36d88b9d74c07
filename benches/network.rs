//! How long a move takes from one program's input to the other's board, on loopback.

#[path = "../tests/integration/program/mod.rs"]
mod program;

use divan::Bencher;
use program::Home;
use program::player::Player;

/// Fills the board row by row, in pairs of stones that never make five.
fn point(ply: u8) -> String {
    let (row, place) = (ply / 24, ply % 24);
    let column = (place / 4 * 4 + [0, 2, 1, 3][usize::from(place % 4)] + row % 2 * 2) % 24;
    format!("{}{}", char::from(b'a' + column), row + 1)
}

/// Host and guest take turns. Each writes the move down before it sends or shows it.
#[divan::bench(sample_count = 200, sample_size = 1)]
fn a_move_reaches_the_other_board(bencher: Bencher) {
    let homes = [Home::new(), Home::new()];
    let (host, place) = Player::host(&homes[0], "--size 26 --white remote --host 127.0.0.1:0");
    let mut players = [host, Player::start(&homes[1], &format!("--join {place}"))];
    players
        .iter()
        .for_each(|player| drop(player.hears("Connected")));
    let mut plies = 0..;
    bencher.bench_local(|| {
        let word = point(plies.next().unwrap());
        players[0].types(&word);
        players.swap(0, 1);
        players[0].hears(&format!("played {word}"))
    });
}

fn main() {
    divan::main();
}
