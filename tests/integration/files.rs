//! Files as players really have them: nothing is lost, misread or destroyed unseen.

use std::fs;

use crate::program::reference::{data, rows};
use crate::program::{Home, words};

impl Home {
    /// The SGF that a file becomes by way of `.wuzi`.
    fn as_sgf(&self, arguments: &str) -> String {
        self.json(&format!("convert {arguments} via.wuzi"));
        assert_eq!(self.json("convert via.wuzi out.sgf")["whole"], true);
        fs::read_to_string(self.file("out.sgf")).unwrap()
    }

    fn messages(&self, arguments: &str) -> String {
        String::from_utf8(self.run(arguments, "").stderr).unwrap()
    }
}

#[test]
fn what_was_not_read_is_replaced_only_by_force() {
    let (home, damaged) = (Home::new(), "(;B[hh];W[hh];B[aa]C[unread])");
    for command in [
        "convert a.sgf a.sgf",
        "review a.sgf --time 0.01 --out a.sgf",
        "match novice novice --games 1 --size 5 --out a.sgf",
    ] {
        fs::write(home.file("a.sgf"), damaged).unwrap();
        assert!(home.error(command).contains("--force"), "{command}");
        assert_eq!(fs::read_to_string(home.file("a.sgf")).unwrap(), damaged);
        home.json(&format!("{command} --force"));
        assert_ne!(fs::read_to_string(home.file("a.sgf")).unwrap(), damaged);
    }
}

#[test]
fn a_second_review_replaces_the_comments_of_the_first() {
    let home = Home::new();
    fs::write(home.file("a.sgf"), "(;B[hh]C[mine])").unwrap();
    for _ in 0..2 {
        home.json("review a.sgf --time 0.01 --out a.sgf");
    }
    let sgf = fs::read_to_string(home.file("a.sgf")).unwrap();
    assert_eq!(
        (sgf.matches(" – Wuzi").count(), sgf.matches("mine").count()),
        (1, 1)
    );
}

#[test]
fn flags_settle_what_a_file_leaves_open_and_keep_the_rest() {
    let home = Home::new();
    fs::write(
        home.file("a.sgf"),
        b"(;RE[W+R];B[jj]C[\xf5\xee\xe4](;W[aa])(;W[bb]))",
    )
    .unwrap();
    let messages = home.messages("show a.sgf");
    assert!(
        messages.contains("--rule") && messages.contains("--encoding"),
        "{messages}"
    );
    let flags = "a.sgf --size 19 --rule renju --encoding koi8-r";
    assert_eq!(home.messages(&format!("show {flags}")), "");
    let sgf = home.as_sgf(flags);
    assert!(
        sgf.ends_with("SZ[19]RU[renju]RE[W+R];B[jj]C[УНД]\n(;W[aa])\n(;W[bb]))\n"),
        "{sgf}"
    );
    assert!(
        home.as_sgf("out.sgf --size 20")
            .ends_with(";B[jk]C[УНД]\n(;W[ab])\n(;W[bc]))\n")
    );
    assert!(
        home.error("convert out.sgf small.sgf --size 15")
            .contains("a19")
    );
}

#[test]
fn moves_may_be_a_typed_list_or_a_link() {
    let home = Home::new();
    for moves in [
        "1. h8 i9 2. j7",
        "https://www.gomocalc.com/#/h8i9j7",
        "v1.renjuportal.com/board/?mv=778698",
    ] {
        assert_eq!(
            words(&home.json(&format!("show --moves '{moves}'"))["moves"]),
            "h8 i9 j7"
        );
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn every_form_that_people_bring_is_read_rightly() {
    let home = Home::new();
    for row in rows("records/cases/expected.tsv", |row| {
        !row["file"].ends_with(".db")
    }) {
        let file = data("records/cases").join(&row["file"]);
        let shown = home.json(&format!("show '{}' {}", file.display(), row["flags"]));
        let read = [
            shown["rule"].as_str().unwrap().into(),
            shown["size"].to_string(),
            shown["games"].to_string(),
            words(&shown["moves"]),
            shown["result"].as_str().unwrap_or("none").into(),
        ];
        assert_eq!(
            read,
            ["rule", "size", "games", "moves", "result"].map(|key| row[key].clone()),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn a_database_of_positions_gives_its_line_in_some_orientation() {
    let home = Home::new();
    for row in rows("records/cases/expected.tsv", |row| {
        row["file"].ends_with(".db")
    }) {
        let file = data("records/cases").join(&row["file"]);
        std::fs::write(home.file("line.txt"), &row["moves"]).unwrap();
        home.json(&format!("merge both.wuzi line.txt '{}'", file.display()));
        let shown = home.json(&format!("show '{}'", file.display()));
        assert_eq!(shown["rule"], *row["rule"]);
        assert_eq!(shown["nodes"], row["moves"].split(' ').count());
        assert_eq!(shown["nodes"], home.json("show both.wuzi")["nodes"]);
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn nothing_is_lost_of_the_files_on_which_something_once_was() {
    let home = Home::new();
    let expected: [(&str, &str, &[&str]); 12] = [
        ("big5.sgf", "", &["C[因為黑棋先手];W[hg]"]),
        ("coll-bracket-second.sgf", "--index 4", &[";B[cc]"]),
        ("cp1251-hod-declared.sgf", "", &["C[Ход];W[ii]"]),
        ("cp1251.lib", "--encoding windows-1251", &["Чёрные"]),
        ("cp1252-quotes-declared.sgf", "", &["it’s", ";W[ii]"]),
        ("euckr.sgf", "", &["김철수", ";W[ii]"]),
        (
            "late-setup.sgf",
            "",
            &[";W[hg];AB[aa]C[diagram];B[ii]C[long analysis];W[jj];B[kk])"],
        ),
        ("old.lib", "", &["C[Black wins]"]),
        ("overline-white-won.sgf", "", &["RU[renju]", "RE[W+]"]),
        (
            "override.sgf",
            "--size 19",
            &["RE[W+R]", "C[my note]", "C[side line]"],
        ),
        (
            "ranks.sgf",
            "",
            &[
                "RU[Soosyrv-8]",
                "BR[5d]",
                "OT[30 fischer]",
                "BL[3590]TE[1];",
                "AR[aa:bb]",
            ],
        ),
        (
            "resigned-study.wuzi",
            "--rule renju",
            &["RE[W+R]", "C[side line]"],
        ),
    ];
    for (name, flags, parts) in expected {
        let sgf = home.as_sgf(&format!(
            "'{}' {flags}",
            data("records/losses").join(name).display()
        ));
        assert!(parts.iter().all(|part| sgf.contains(part)), "{name}: {sgf}");
    }
}
