//! How well `wuzi-cli review` tells mistakes from good moves, in games of Expert against itself
//! into which errors are planted. `cargo bench --bench review -- GAMES` sets the size of the sample.

#[path = "../tests/integration/program/mod.rs"]
mod program;

use program::{Home, words};
use rayon::prelude::*;
use serde_json::Value;

/// The plies within which a win must not be thrown away or walked into.
const SIGHT: u64 = 11;
/// The seconds of the solver on every position: four times what it has in a review.
const PROOF: f64 = 0.25;
/// Ten times the review's search of a position.
const LONG: f64 = 2.5;
/// A position is sound, and a win is gone, if the long search leaves the defender this chance.
const FAIR: f64 = 0.1;
/// The long search is run on all the moves that were blamed, and on one in so many of the others.
const SAMPLE: usize = 20;
const LONGEST_GAME: usize = 30;
/// The moves that are played after the planted ones.
const AFTERMATH: usize = 4;

struct Game {
    start: String,
    moves: Vec<String>,
}

impl Game {
    fn from_opening(rule: &str, opening: &str) -> Self {
        let stones: Vec<_> = opening.split(' ').collect();
        let of = |side: usize| stones[side..].iter().copied().step_by(2);
        let [black, white] = [0, 1].map(|side| of(side).collect::<Vec<_>>().join(" "));
        let mover = ["black", "white"][stones.len() % 2];
        let start = format!(
            "--rule {rule} --black-stones '{black}' --white-stones '{white}' --to-move {mover}"
        );
        Self {
            start,
            moves: Vec::new(),
        }
    }

    fn at(&self, plies: usize) -> String {
        format!("{} --moves '{}'", self.start, self.moves[..plies].join(" "))
    }

    fn end(&self) -> String {
        self.at(self.moves.len())
    }

    /// Adds a move, unless it would end the game or cannot be played.
    fn add(&mut self, home: &Home, word: String) -> bool {
        self.moves.push(word);
        let shown = home.run(&format!("show --json {}", self.end()), "").stdout;
        let shown = serde_json::from_slice::<Value>(&shown);
        let goes_on = shown.is_ok_and(|shown| shown["result"].is_null());
        self.moves
            .truncate(self.moves.len() - usize::from(!goes_on));
        goes_on
    }

    fn choice(&self, home: &Home, skill: &str, seed: usize) -> String {
        let found = home.json(&format!(
            "analyze --skill {skill} --seed {seed} {}",
            self.end()
        ));
        found["best"].as_str().unwrap().into()
    }

    /// Adds the first careless move after which the solver's quick verdict is `wanted`. The weak
    /// skills are asked first, and then points near the last move are tried.
    fn plant(&mut self, home: &Home, seed: usize, wanted: fn(&Value) -> bool) -> bool {
        let (plies, mut rng) = (self.moves.len(), fastrand::Rng::with_seed(seed as u64));
        let (column, row) = self.moves[plies - 1].split_at(1);
        let (column, row) = (column.as_bytes()[0], row.parse::<i8>().unwrap());
        let nearby = |_| {
            format!(
                "{}{}",
                char::from(rng.u8((column - 2).max(b'a')..=column + 2)),
                row + rng.i8(-2..=2)
            )
        };
        let weak = ["casual", "beginner", "novice"].map(|skill| self.choice(home, skill, seed));
        let careless: Vec<_> = weak.into_iter().chain((0..2).map(nearby)).collect();
        careless.into_iter().any(|word| {
            let fits = self.add(home, word)
                && wanted(&home.json(&format!("solve --time 0.03 {}", self.end())));
            self.moves.truncate(plies + usize::from(fits));
            fits
        })
    }

    /// One side walks into a win, the other lets it go, and Expert plays on a little.
    fn play_out(mut self, home: &Home, seed: usize) -> Self {
        let mut last = LONGEST_GAME;
        while self.moves.len() < last {
            let is_due = last == LONGEST_GAME && self.moves.len() >= 3 + seed % 12;
            if is_due && self.plant(home, seed + self.moves.len(), is_a_near_win) {
                self.plant(home, seed, |proof| proof["result"] != "loss");
                last = (self.moves.len() + AFTERMATH).min(LONGEST_GAME - 1);
            } else if !self.add(home, self.choice(home, "expert", seed)) {
                break;
            }
        }
        self
    }
}

/// What is known of one move.
struct Finding {
    is_blamed: bool,
    throws_away: bool,
    walks_in: bool,
    /// By the long search, if it was asked.
    is_preferred: bool,
}

fn main() {
    let count = std::env::args().find_map(|word| word.parse().ok());
    let (count, home): (usize, _) = (count.unwrap_or(200), Home::new());
    let openings = |rule: &str| {
        let found = home.json(&format!(
            "openings --rule {rule} --count {} --nodes 2000",
            count / 2
        ));
        let all = found["openings"].as_array().unwrap().iter();
        all.map(|opening| Game::from_opening(rule, &words(opening)))
            .collect::<Vec<_>>()
    };
    let starts: Vec<_> = ["freestyle", "renju"]
        .into_iter()
        .flat_map(openings)
        .collect();
    let games = starts.into_par_iter().enumerate();
    let games: Vec<_> = games
        .map(|(seed, game)| game.play_out(&home, seed))
        .collect();
    eprintln!("Played {} games", games.len());
    // A review takes every core by itself.
    let review = |game: &Game| home.json(&format!("review {}", game.end()));
    let reviews: Vec<_> = games.iter().map(review).collect();
    eprintln!("Reviewed them");
    let findings: Vec<_> = (games.par_iter().zip(&reviews).enumerate().with_max_len(1))
        .flat_map_iter(|(seed, (game, review))| check(&home, game, review, seed))
        .collect();

    let tally = |is: fn(&Finding) -> bool| {
        let all = || findings.iter().filter(|finding| is(finding));
        (
            all().filter(|finding| finding.is_blamed).count(),
            all().count(),
        )
    };
    println!(
        "{} games, {} moves. Graded mistake or blunder:",
        games.len(),
        findings.len()
    );
    let (caught, all) = tally(|finding| finding.throws_away);
    println!("{caught} of {all} that throw a win away");
    let (caught, all) = tally(|finding| finding.walks_in);
    println!("{caught} of {all} that walk into one");
    let (blamed, asked) = tally(|finding| finding.is_preferred);
    let all = blamed + SAMPLE * (asked - blamed);
    println!("{blamed} of about {all} that the long search prefers");
}

fn check(home: &Home, game: &Game, review: &Value, seed: usize) -> Vec<Finding> {
    let positions = || (0..=game.moves.len()).map(|plies| game.at(plies));
    let solve = |at| home.json(&format!("solve --time {PROOF} {at}"));
    let proofs: Vec<_> = positions().map(solve).collect();
    let search = |at| move || home.json(&format!("analyze --time {LONG} {at}"));
    let searches: Vec<_> = positions()
        .map(|at| std::cell::LazyCell::new(search(at)))
        .collect();
    let is_sound = |plies: usize| match proofs[plies]["result"].as_str() {
        Some("unknown") => searches[plies]["lines"][0]["win_chance"].as_f64() >= Some(FAIR),
        result => result != Some("loss"),
    };
    let find = |(ply, entry): (usize, &Value)| {
        let is_blamed = entry["grade"] == "mistake" || entry["grade"] == "blunder";
        let is_asked = is_blamed || (seed + ply).is_multiple_of(SAMPLE);
        let found = Finding {
            is_blamed,
            throws_away: is_a_near_win(&proofs[ply]) && is_sound(ply + 1),
            walks_in: is_a_near_win(&proofs[ply + 1]) && is_sound(ply),
            is_preferred: is_asked && searches[ply]["best"] == entry["move"],
        };
        let is_an_error = found.throws_away || found.walks_in;
        if is_blamed && found.is_preferred || !is_blamed && is_an_error {
            eprintln!("Misjudged: {} {entry}", game.at(ply + 1));
        }
        found
    };
    review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
        .map(find)
        .collect()
}

fn is_a_near_win(proof: &Value) -> bool {
    proof["result"] == "win" && proof["plies"].as_u64() <= Some(SIGHT)
}
