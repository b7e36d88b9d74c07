//! Importing and exploring: `cargo bench --profile dist --bench database -- FILE.renju [COPIES]`.
//! It needs GNU time. Each copy after the first has some moves in another order.

#[path = "../tests/integration/program/mod.rs"]
mod program;

use std::io::{BufWriter, Write};
use std::time::Instant;

use program::Home;

/// Exchanges early moves with later ones of the same side, so that the game passes through new positions.
fn vary(line: &str, rng: &mut fastrand::Rng) -> String {
    let mut words = Vec::from_iter(line.split(' '));
    for _ in 0..2 {
        let one = rng.usize(4..12);
        let other = one + 2 * rng.usize(1..12);
        if other + 1 < words.len() {
            words.swap(one, other);
        }
    }
    words.join(" ")
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|it| !it.starts_with("--"));
    let Some(path) = arguments.next() else {
        return eprintln!("name a .renju file");
    };
    let copies = arguments.next().map_or(1, |it| it.parse().unwrap());
    let (text, mut home) = (std::fs::read_to_string(path).unwrap(), Home::new());
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut file = BufWriter::new(std::fs::File::create(home.file("games.renju")).unwrap());
    write!(file, "{text}").unwrap();
    for line in (1..copies).flat_map(|_| text.lines()) {
        writeln!(file, "{}", vary(line, rng)).unwrap();
    }
    drop(file);

    home.wrapper = ["time", "-o", "memory", "-f", "%M"]
        .map(String::from)
        .into();
    let began = Instant::now();
    let report = home.json("database add games.renju");
    let peak = std::fs::read_to_string(home.file("memory")).unwrap();
    let size = home.file("games.sqlite").metadata().unwrap().len() >> 20;
    println!(
        "{report} in {:.1?}, {} KiB of memory, {size} MiB on disk",
        began.elapsed(),
        peak.trim()
    );

    home.wrapper.clear();
    let lines = Vec::from_iter(text.lines());
    let explore = |plies: usize| {
        let moves = Vec::from_iter(
            lines[rng.usize(..lines.len())]
                .split(' ')
                .skip(1)
                .take(plies),
        );
        let began = Instant::now();
        home.json(&format!(
            "explore --rule renju --moves '{}'",
            moves.join(" ")
        ));
        began.elapsed()
    };
    let mut times = Vec::from_iter((0..15).cycle().take(600).map(explore));
    times.sort_unstable();
    println!(
        "a whole run of explore: median {:.1?}, 99% {:.1?}, longest {:.1?}",
        times[300], times[594], times[599]
    );
}
