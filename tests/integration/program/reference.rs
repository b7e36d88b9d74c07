//! Data that other programs have worked out. `WUZI_TEST_DATA` names its folder.

use std::collections::HashMap;
use std::path::PathBuf;

pub type Row = HashMap<String, String>;

pub fn data(name: &str) -> PathBuf {
    let folder = std::env::var_os("WUZI_TEST_DATA").expect("WUZI_TEST_DATA is set");
    std::path::absolute(folder).unwrap().join(name)
}

/// The rows of a table that are `wanted`, of which there must be some.
pub fn rows(name: &str, wanted: impl Fn(&Row) -> bool) -> Vec<Row> {
    let text = std::fs::read_to_string(data(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let heading = lines.next().unwrap();
    let rows: Vec<_> = lines
        .map(|cells| heading.clone().zip(cells).collect())
        .filter(wanted)
        .collect();
    assert!(!rows.is_empty(), "{name}");
    rows
}

/// The arguments for the position in a row of `wins.tsv`.
pub fn position(row: &Row) -> String {
    let [rule, black, white, mover] = ["rule", "black", "white", "to_move"].map(|key| &row[key]);
    format!("--rule {rule} --black-stones '{black}' --white-stones '{white}' --to-move {mover}")
}

impl super::Home {
    /// Whether `solve` proves the row's win. It panics at any answer that is wrong.
    pub fn is_proved(&self, row: &Row, proof: &serde_json::Value) -> bool {
        if row["kind"] == "none" || proof["result"] == "unknown" {
            assert_ne!(proof["result"], "win", "{row:?}");
            return proof["result"] == "none";
        }
        let line = super::words(&proof["line"]);
        let end = self.json(&format!("show {} --moves '{line}'", position(row)));
        assert_eq!(end["result"], row["to_move"], "{row:?}");
        assert_eq!(proof["plies"], line.split(' ').count(), "{row:?}");
        if row["kind"] == "VCF" {
            assert_eq!(proof["plies"].to_string(), row["plies"], "{row:?}");
            assert!(
                row["first_moves"]
                    .split(' ')
                    .any(|first| proof["line"][0] == first),
                "{row:?}"
            );
        }
        true
    }
}
