//! Tests of the files and pasted text that come from other programs, sites and people.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::{main_line_text, reread};
use crate::record::encoding::ENCODINGS;
use crate::record::*;
use crate::rules::{Coded, Color};

fn read_all(text: &str) -> Vec<Record> {
    Record::read_all(text.as_bytes(), ReadOptions::default()).unwrap()
}

/// The rule, the moves, the result and the players.
fn summary(record: &Record) -> String {
    let names = Color::all().filter_map(|color| record.seats[color].export_name());
    let result = record.outcome.map_or("-", |end| end.result_code());
    let parts = [
        record.start.rule().code().into(),
        main_line_text(record),
        result.into(),
    ];
    Vec::from_iter(parts.into_iter().chain(names)).join(" ")
}

fn to_sgf(record: &Record) -> String {
    String::from_utf8(record.write(Format::Sgf).unwrap()).unwrap()
}

#[test]
fn lists_and_links_are_read_however_they_are_typed() {
    for (text, expected) in [
        ("1.h8 2.i9 3.g7", "freestyle h8i9g7 -"),
        (
            "Club night, board A1\n1. h8 i9\n2. g7 0-1",
            "freestyle h8i9g7 white",
        ),
        ("1、Ｈ８，2、Ｉ９；3、Ｇ７ 黑胜", "freestyle h8i9g7 black"),
        ("黑H8 白I9\n黑G7", "freestyle h8i9g7 -"),
        ("Black h8\nWhite i9", "freestyle h8i9 -"),
        ("putpos h8-i9_g7 -- a1", "freestyle h8i9g7passa1 -"),
        ("黑 h8 i9 g7", "freestyle h8i9g7 -"),
        ("Opening D4\n1. h8\n1... i9\n------", "freestyle h8i9 -"),
        ("[Rule \"Renju\"]\nh8 i9", "renju h8i9 -"),
        ("(;GN[Final 2:1];B[hh])", "freestyle h8 -"),
        ("{[C5][][][][][杯]B(H,8)\nW(I,9)；B(G,7)}", "renju h8i9g7 -"),
        ("draw h8 i9", "renju h8i9 draw"),
        ("white h8 i9 g7", "renju h8i9g7 white"),
        (
            "see https://playok.com/p/?g=gm%2Bh8i9#1 !",
            "standard h8i9 -",
        ),
        ("playok.com/p/?g=gm.MS4gaDggaTkgMC0x", "standard h8i9 white"),
        (
            "{[C5][甲][乙][后手胜][][];B(H,8)MARK[1];W(I,9)}",
            "renju h8i9 white 甲 乙",
        ),
        ("{[C5];B(H,8)}", "renju h8 -"),
        ("14,14, 3,4", "freestyle o6d16 -"),
    ] {
        let games = read_all(text);
        assert_eq!(
            (summary(&games[0]).as_str(), games.len()),
            (expected, 1),
            "{text}"
        );
        assert_eq!(games[0].warning, None, "{text}");
    }
}

#[test]
fn what_is_no_game_is_refused_with_the_line_and_the_cause() {
    for (text, cause) in [
        ("1. h8 i9\n2. g7 zz", "Line 2: “zz”"),
        ("1. h8 i9\n5. g7", "Line 2: The move number 5"),
        ("black: h8 i9 g7\nwhite: a1 a2", "Line 2"),
        ("{[C6][a][b];B(J,10)}", "Connect6"),
        ("https://www.playok.com/p/?g=gm1234", "holds no moves"),
    ] {
        let message = Record::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_title_between_two_numbered_games_belongs_to_the_second() {
    let games = read_all("Round 1\n1. h8 i9\nRound 2\n1. h8 h9");
    let title = |game: &Record| {
        (
            game.metadata.tags[&MetadataTag::Title].clone(),
            game.warning.is_some(),
        )
    };
    assert_eq!(
        Vec::from_iter(games.iter().map(title)),
        [("Round 1".into(), false), ("Round 2".into(), false)]
    );
}

#[test]
fn brackets_beside_legacy_text_end_a_value_only_where_sgf_goes_on() {
    let read =
        |text| Record::read_all(&WINDOWS_1251.encode(text).0, ReadOptions::default()).unwrap();
    let games =
        read("(;B[hh]C[см. [рис\\])\nи [да\\][нет\\]];W[ii]C[ход]) Game 2 (;B[aa]C[ход]) конец");
    assert_eq!(
        Vec::from_iter(games.iter().map(main_line_text)),
        ["h8i7", "a15"]
    );
    let damaged = Record::read(b"\xef\xbb\xbf(;B[hh]C[\xba\xda])").unwrap();
    assert!(!damaged.is_read_whole());
}

#[test]
fn playok_names_seats_and_not_colours() {
    let tags = "[Black \"First\"]\n[White \"Second\"]\n[GameType \"61,15\"]\n\n1. a1 b1 2. a2";
    let openings = [
        ("white 3. -- b2", "a1b1a2b2 black First Second"),
        ("black 3.\nb2", "a1b1a2b2 white Second First"),
        ("b2 3. a3 -- 4. black b3", "a1b1a2b2a3b3 black First Second"),
        (
            "b2 3. a3 -- 4. white -- 5. b3 --",
            "a1b1a2b2a3b3pass white Second First",
        ),
        ("b2", "a1b1a2b2 black First Second"),
    ];
    let file = String::from_iter(openings.map(|(moves, _)| format!("{tags} {moves} 1-0\n\n")));
    let read = Vec::from_iter(read_all(&file).iter().map(summary));
    assert_eq!(
        read,
        openings.map(|(_, expected)| format!("standard {expected}"))
    );
}

#[test]
fn a_stated_result_chooses_the_rule_and_is_never_reversed() {
    let overline = ";B[aa];W[ao];B[ba];W[co];B[ca];W[eo];B[ea];W[go];B[fa];W[io];B[da])";
    for (head, rule, result) in [
        ("RE[W+]", "renju", "white"),
        ("RE[B+]", "freestyle", "black"),
        ("RE[Draw]", "standard", "draw"),
        ("RU[Renju]RE[B+]", "renju", "black"),
    ] {
        let record = Record::read(format!("(;{head}{overline}").as_bytes()).unwrap();
        assert_eq!(
            (
                record.start.rule().code(),
                record.outcome.unwrap().result_code()
            ),
            (rule, result)
        );
        assert_eq!(reread(&record, Format::Wuzi), record);
    }
    let notices = &read_all("(;RU[Japanese]RE[Maybe];B[hh])")[0].notices.0;
    assert!(matches!(
        &notices[..],
        [ReadNotice::UnknownRule(..), ReadNotice::UnknownResult(_)]
    ));
}

#[test]
fn what_was_read_is_written_back_also_through_wuzi() {
    for body in [
        "RU[Sakata]RE[0:1]GC[about]BR[3d]TM[600]XY[a][b]C[root];B[hh]N[name]BL[5]TR[aa]C[note]",
        "RU[Japanese]RE[Maybe];B[hh];B[ii]",
        "RU[renju];B[hh];W[ii];AB[aa][ab]AE[ii]AW[hh]C[diagram];B[ii];W[cc]",
        "RU[renju]\n(;AB[aa];W[bb])\n(;AW[aa]C[other])",
    ] {
        let record = reread(&read_all(&format!("(;{body})"))[0], Format::Wuzi);
        assert_eq!(
            to_sgf(&record),
            format!("(;GM[4]FF[4]CA[UTF-8]AP[Wuzi]SZ[15]{body})\n")
        );
    }
    let end = read_all("(;B[hh];W[ii];AE[ii]AW[hh];B[aa])")[0].end();
    assert_eq!(
        [end.stone(7, 7), end.stone(8, 6), end.stone(0, 14)],
        [Some(Color::White), None, Some(Color::Black)]
    );
}

#[test]
fn renjunet_keeps_its_rule_swaps_and_offers() {
    let rif =
        "<database><rule id='1' name='Gomoku - Swap 2' category='2'/><tournament id='1' rule='1'/>
        <game tournament='1' swap='R-' alt='a1,b2'><move>h8</move></game></database>";
    let sgf = to_sgf(&reread(&read_all(rif)[0], Format::Wuzi));
    assert!(sgf.contains("RU[Gomoku - Swap 2]5A[ao][bn]SW[R-]"), "{sgf}");
}

#[test]
fn a_syntax_error_costs_one_game_which_keeps_its_name() {
    for damaged in ["C[see [1] here](;W[aa])\n(;W[bb]))", ";W[ii]"] {
        let games = read_all(&format!("(;SZ[9]PB[Ann];B[hh]{damaged}\n(;SZ[9];B[aa])"));
        let warnings = Vec::from_iter(games.iter().map(|game| game.warning.is_some()));
        assert_eq!(warnings, [true, false], "{damaged}");
        assert!(summary(&games[0]).ends_with("Ann"));
    }
}

#[test]
fn text_is_read_in_its_encoding_and_no_encoding_changes_the_moves() {
    for (encoding, declared, text) in [
        (GBK, "CA[UTF-8]", "花月开局，黑棋必胜"),
        (BIG5, "CA[Big5]", "因為許先生的功"),
        (SHIFT_JIS, "", "これは連珠の大会の予定表です"),
        (SHIFT_JIS, "CA[Shift_JIS]", "予定表"),
        (EUC_KR, "", "흑이 이깁니다"),
        (WINDOWS_1251, "", "хороший ход"),
        (WINDOWS_1251, "CA[windows-1251]", "ход"),
        (WINDOWS_1252, "", "très joué"),
    ] {
        let file = format!("(;{declared}C[{text}];B[hh]C[{text}];W[ii]C[{text}])");
        let bytes = encoding.encode(&file).0;
        let record = Record::read(&bytes).unwrap();
        assert_eq!(
            (record.tree().comment(NodeId::ROOT), record.text_encoding()),
            (text, Some(encoding))
        );
        for (other, _) in ENCODINGS {
            let options = ReadOptions {
                encoding: Some(other),
                ..ReadOptions::default()
            };
            assert_eq!(
                main_line_text(&Record::read_all(&bytes, options).unwrap()[0]),
                "h8i7"
            );
        }
    }
}

#[test]
fn a_psq_has_piskvorks_word_for_a_person_where_it_expects_an_engine() {
    let record = &read_all("(;PB[Ann];B[hh])")[0];
    let text = String::from_utf8(record.write(Format::Psq).unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(text.lines().skip(2).take(3)),
        ["homo-1", "homo-2", "-1"]
    );
    assert_eq!(reread(record, Format::Psq).seats, record.seats);
}
