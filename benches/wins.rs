//! How many of the known wins `wuzi-cli solve` proves, and how soon. A time is that of a whole run.
//! `WUZI_TEST_DATA` names the folder of reference data.

#[path = "../tests/integration/program/mod.rs"]
mod program;

use std::time::Instant;

use program::Home;
use program::reference::{position, rows};

fn main() {
    if std::env::var_os("WUZI_TEST_DATA").is_none() {
        return eprintln!("Skipped, since WUZI_TEST_DATA is not set.");
    }
    let home = Home::new();
    for (kinds, flags, quick) in [("VCF none", "--vcf", 0.1), ("VCT", "--time 10", 1.0)] {
        let rows = rows("gomoku/wins.tsv", |row| kinds.contains(&row["kind"]));
        let mut times = Vec::new();
        for row in &rows {
            let began = Instant::now();
            let proof = home.json(&format!("solve {flags} {}", position(row)));
            let seconds = began.elapsed().as_secs_f64();
            times.extend(home.is_proved(row, &proof).then_some(seconds));
        }
        let within = times.iter().filter(|&&seconds| seconds <= quick).count();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let (right, all) = (times.len(), rows.len());
        println!(
            "{kinds}: {right} of {all} proved, {within} within {quick} s, the slowest in {slowest:.2} s"
        );
    }
}
