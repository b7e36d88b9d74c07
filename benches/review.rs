//! How well `wuzi-cli review` tells mistakes from good moves, in games between the skills into
//! which errors are planted. `cargo bench --bench review -- GAMES SECONDS` sets the size of the
//! sample, and the review's time for a move.

#[path = "../tests/program/mod.rs"]
mod program;

use program::{Home, words};
use serde_json::Value;

/// One move in so many is the one that Novice would make.
const PLANT_EVERY: usize = 7;
const LONGEST_GAME: usize = 40;
/// The plies within which a win must not be thrown away or walked into.
const SIGHT: u64 = 11;
/// The truth about a position is what the solver can prove in so many seconds.
const TRUTH: f64 = 0.5;
/// The long search is run on all the moves that were blamed, and on one in so many of the others.
const SAMPLE: usize = 8;

#[derive(Debug, Default)]
struct Counts {
    errors: usize,
    caught: usize,
    preferred_and_blamed: usize,
    preferred_in_the_sample: usize,
}

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<f64>().ok());
    let (games, time) = (
        numbers.next().unwrap_or(200.0) as usize,
        numbers.next().unwrap_or(0.75),
    );
    let (home, mut counts) = (Home::new(), Counts::default());
    let openings = home.json(&format!("openings --count {games} --nodes 2000"));
    for (seed, opening) in openings["openings"].as_array().unwrap().iter().enumerate() {
        let moves = play(&home, words(opening), seed);
        let review = home.json(&format!(
            "review --time {time} --moves '{}'",
            moves.join(" ")
        ));
        let at = |plies: usize| format!("--moves '{}'", moves[..plies].join(" "));
        let truths: Vec<_> = (0..=moves.len())
            .map(|plies| home.json(&format!("solve --time {TRUTH} {}", at(plies))))
            .collect();
        for (ply, entry) in review["moves"].as_array().unwrap().iter().enumerate() {
            let is_blamed = entry["grade"] == "mistake" || entry["grade"] == "blunder";
            if is_an_error(&truths[ply], &truths[ply + 1]) {
                counts.errors += 1;
                counts.caught += usize::from(is_blamed);
                (!is_blamed).then(|| eprintln!("Missed: {} {entry}", at(ply + 1)));
            }
            // A review's search has a third of its time for a move.
            let is_preferred = || {
                home.json(&format!("analyze --time {} {}", 10.0 * time / 3.0, at(ply)))["best"]
                    == entry["move"]
            };
            match is_blamed {
                true => counts.preferred_and_blamed += usize::from(is_preferred()),
                false => {
                    counts.preferred_in_the_sample +=
                        usize::from((seed + ply).is_multiple_of(SAMPLE) && is_preferred())
                }
            }
        }
    }
    let preferred = counts.preferred_and_blamed + SAMPLE * counts.preferred_in_the_sample;
    println!(
        "Errors graded mistake or blunder: {} of {}",
        counts.caught, counts.errors
    );
    println!(
        "Preferred moves graded so: {} of about {preferred}",
        counts.preferred_and_blamed
    );
}

fn play(home: &Home, opening: String, seed: usize) -> Vec<String> {
    let mut moves: Vec<_> = opening.split(' ').map(String::from).collect();
    while moves.len() < LONGEST_GAME {
        let skill = if (seed + moves.len()).is_multiple_of(PLANT_EVERY) {
            "novice"
        } else {
            "master"
        };
        let found = home.json(&format!(
            "analyze --skill {skill} --seed {seed} --moves '{}'",
            moves.join(" ")
        ));
        let line = &found["lines"][0];
        if line["win_chance"] == 1.0 && line["moves"][1].is_null() {
            break;
        }
        moves.push(found["best"].as_str().unwrap().into());
    }
    moves
}

/// Whether a move between two positions throws a near win away, or walks into one.
fn is_an_error(before: &Value, after: &Value) -> bool {
    let is_near_win =
        |truth: &Value| truth["result"] == "win" && truth["plies"].as_u64() <= Some(SIGHT);
    is_near_win(before) && after["result"] != "loss"
        || is_near_win(after) && before["result"] != "loss"
}
