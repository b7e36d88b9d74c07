//! Tests of reading and writing every format.

mod foreign;

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::rules::*;

fn random_record(rng: &mut Rng, start: Position) -> Record {
    let mut position = start.clone();
    let mut record = Record::new(start);
    for _ in 0..rng.usize(..80) {
        if let Some(mv) = rng.choice(position.legal_moves()) {
            position.play(mv).unwrap();
            let spent = Duration::from_millis(rng.u64(..90_000));
            record.moves.push(TimedMove { mv, spent });
        }
    }
    record.undone = record.moves.split_off(rng.usize(..=record.moves.len()));
    let resigned = Some(Outcome::Win(Color::White, WinBy::Resignation)).filter(|_| rng.bool());
    record.outcome = record.end().outcome().or(resigned);
    record.seats = ByColor::new(Seat::person("林 \"}\\"), Seat::computer(Skill::Expert));
    record.thinking_time = Duration::from_millis(rng.u64(..9_000));
    record.metadata.id = Some(GameId(rng.u64(..)));
    record.metadata.had_result = record.outcome.is_some() || rng.bool();
    record.metadata.assists = Assist::all().filter(|_| rng.bool()).collect();
    record.metadata.clock = rng.bool().then_some(TimeControl {
        total: Duration::from_secs(300),
        increment: Duration::from_millis(2500),
    });
    record
}

fn reread(record: &Record, format: Format) -> Record {
    Record::read(&record.write(format).unwrap()).unwrap()
}

fn start_positions() -> [Position; 4] {
    [
        Position::start(Rule::Freestyle),
        Position::with_stones(6, "a1 b2", "c3", Color::White),
        Position::start(Rule::Watermelon),
        Position::from_diagram("wwb....www.b....b.... w"),
    ]
}

#[test]
fn wuzi_round_trips_everything() {
    let mut rng = Rng::with_seed(1);
    for start in start_positions().iter().cycle().take(200) {
        let record = random_record(&mut rng, start.clone());
        assert_eq!(reread(&record, Format::Wuzi), record);
    }
}

#[test]
fn wzq_round_trips_the_position() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..50 {
        let record = random_record(&mut rng, Position::with_stones(19, "", "", Color::White));
        let read = reread(&record, Format::Wzq);
        assert_eq!(read.end().to_setup(), record.end().to_setup());
    }
}

#[test]
fn a_file_truncated_anywhere_is_refused() {
    let mut rng = Rng::with_seed(3);
    let record = random_record(&mut rng, Position::with_stones(19, "a1", "", Color::White));
    for format in [Format::Wuzi, Format::Wzq, Format::Sgf] {
        let bytes = record.write(format).unwrap();
        for length in 0..bytes.trim_ascii_end().len() {
            let read = Record::read(&bytes[..length]);
            assert!(read.is_err(), "{format:?} {length}");
        }
    }
}

#[test]
fn a_corrupted_file_is_refused_or_is_a_legal_game() {
    let mut rng = Rng::with_seed(4);
    let mut refused = 0;
    for start in start_positions().iter().cycle().take(2000) {
        let record = random_record(&mut rng, start.clone());
        let mut bytes = record.write(Format::Wuzi).unwrap();
        let index = rng.usize(..bytes.len());
        bytes[index] = *rng.choice(b"0189-az\"{[, \xff").unwrap();
        match Record::read(&bytes) {
            Ok(read) => assert!(read.end().outcome().is_none_or(|o| read.outcome == Some(o))),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 900);
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let record = random_record(&mut Rng::with_seed(5), Position::start(Rule::Freestyle));
    let text = String::from_utf8(record.write(Format::Wuzi).unwrap()).unwrap();
    let with_bom = format!("\u{feff}{text}");
    let utf16: Vec<u8> = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Record::read(with_bom.as_bytes()).as_ref(), Ok(&record));
    assert_eq!(Record::read(&utf16), Ok(record));
}

const TEXTS: [&str; 7] = [
    "a]b[c\\",
    "\\]",
    "黑棋必胜：(;B[aa])",
    "two\n\nlines\n",
    "<b>&amp;\"",
    "한글 😀",
    "x:y",
];

fn random_tree_record(rng: &mut Rng, start: Position) -> Record {
    let mut tree = MoveTree::from_moves([]);
    let mut nodes = vec![(NodeId::ROOT, start.clone())];
    let texts = &TEXTS[..rng.usize(1..=TEXTS.len())];
    for _ in 0..rng.usize(..60) {
        let recent = &nodes[nodes.len().saturating_sub(4)..];
        let (id, mut position) = recent[rng.usize(..recent.len())].clone();
        let Some(mv) = rng.choice(position.legal_moves()) else {
            continue;
        };
        match rng.u8(..8) {
            0 => tree.set_comment(id, rng.choice(texts).unwrap().to_string()),
            1 => {
                if let Some(spot) = mv.target() {
                    tree.set_label(id, spot, &rng.choice(texts).unwrap().replace('\n', ""));
                }
            }
            2 => tree.promote_to_main_line(id),
            _ => {
                position.play(mv).unwrap();
                nodes.push((tree.find_or_add_child(id, mv), position));
            }
        }
    }
    Record::from_tree(start, tree.into())
}

#[test]
fn variations_comments_and_labels_round_trip_in_every_format_that_has_them() {
    let mut rng = Rng::with_seed(6);
    let renju = Position::start(Rule::Renju);
    let problem = Position::with_stones(20, "t1 a20", "b2", Color::White).with_rule(Rule::Caro);
    let cases = [
        (Format::Wuzi, Position::start(Rule::Watermelon)),
        (Format::Wuzi, problem.clone()),
        (Format::Sgf, problem),
        (Format::Sgf, renju.clone()),
        (Format::Lib, renju),
    ];
    for (format, start) in cases.iter().cycle().take(crate::test_cases(50, 500)) {
        let mut record = random_tree_record(&mut rng, start.clone());
        if *format != Format::Lib {
            record.seats[Color::White] = Seat::person(TEXTS[0]);
            record.metadata.set_tag(MetadataTag::Event, TEXTS[2]);
        }
        let written = record.write(*format).unwrap();
        assert_eq!(Record::read(&written).as_ref(), Ok(&record), "{format:?}");
        assert_eq!(record.omissions(&written), []);
    }
}

#[test]
fn a_move_list_round_trips_the_main_line_and_reports_what_it_omits() {
    let mut rng = Rng::with_seed(7);
    let standard = Position::with_stones(20, "", "", Color::Black).with_rule(Rule::Standard);
    let cases = [
        (Format::Psq, standard),
        (Format::Text, Position::start(Rule::Freestyle)),
        (Format::Text, start_positions()[3].clone()),
    ];
    let mut omitted = BTreeSet::new();
    for (format, start) in cases.iter().cycle().take(300) {
        let mut record = random_tree_record(&mut rng, start.clone());
        record.seats = ByColor::new(Seat::person("3,4"), Seat::person("-1"));
        let written = record.write(*format).unwrap();
        if !record.moves.is_empty() {
            let read = Record::read(&written).unwrap();
            assert_eq!((&read.start, &read.moves), (start, &record.moves));
            assert_eq!(read.warning, None);
        }
        omitted.extend(record.omissions(&written).into_iter().map(Omission::code));
    }
    let expected = ["comments", "labels", "players", "variations"];
    assert_eq!(Vec::from_iter(omitted), expected);
}

#[test]
fn a_set_up_becomes_moves_where_a_format_has_none() {
    let start = Position::with_stones(15, "a1 b2 c3", "d4", Color::White);
    let record = Record::from_moves(start, "h8");
    for format in [Format::Lib, Format::Text] {
        let written = record.write(format).unwrap();
        let read = Record::read(&written).unwrap();
        assert_eq!(read.end().to_setup().stones, record.end().to_setup().stones);
        assert!(record.omissions(&written).contains(&Omission::Setup));
    }
    let error = record.write(Format::Psq).unwrap_err();
    assert_eq!(error.cause, FormatLimitation::Passes);
}

const SAMPLES: [&[u8]; 9] = [
    b"(;GM[1]\r\nSZ[15];B[hh]C[x];W[ig](;B[gi])(;B[aa]))",
    b"From: a (friend)\n( ;b[HH]w[IG]\nB[GI];)\ntrailing (text)",
    b"Piskvorky 15x15, 0:0, 0\r\n8,8,5\r\n9,7\r\n7,9,0\r\nA\r\nB\r\n-1\r\n1,Standard1\r\n",
    b"15\n15\n3\n7 7\n6 8\n8 6\n",
    b"H8 I9\r\n\r\ng7",
    b"\x03\x70\x62\x7e",
    b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x20ok\x80\x00\x69\x00\x87\x40",
    b"\x78\x00\x69\x00\x87\x40",
    b"<database><players><player id='1' name='A &amp; B'/></players><games><game black='1'><move>h8 i9\ng7</move></game></games></database>",
];

fn main_line_text(record: &Record) -> String {
    record.main_line().map(|mv| mv.to_string()).collect()
}

#[test]
fn each_format_is_detected_by_content_and_read_in_its_own_coordinates() {
    for sample in SAMPLES {
        let record = Record::read(sample).unwrap();
        let name = sample.escape_ascii();
        assert_eq!(main_line_text(&record), "h8i9g7", "{name}");
        assert_eq!(record.warning, None, "{name}");
    }
    let moves_in = |bytes| main_line_text(&Record::read(bytes).unwrap());
    assert_eq!(moves_in(b"Ann\nBo\n0,0,5\n19,19,5"), "a20t1");
    assert_eq!(moves_in(b"0,0, -10,9"), "k10a1");
    assert_eq!(
        Record::read_all(b"h8i9\nh8h9\n", ReadOptions::default())
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_game_opens_up_to_an_illegal_move_with_a_warning_that_names_it() {
    let psq = |third| format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n{third}\n1,1,0");
    let wuzi = r#"{"format":"wuzi","version":1,"rule":"renju","moves":["h8","i9","h8"]}"#;
    for (file, warning) in [
        ("(;B[hh];W[ig];B[hh];W[aa])", "Move 3 (h8)"),
        ("(;B[hh];W[ig];B[zz];W[aa])", "Move 3 (zz)"),
        ("(;B[hh];W[ig];AB[zz];B[bb])", "AB[zz]"),
        (&psq("0,0,0"), "Move 3 (0,0)"),
        (&psq("7,x,0"), "Line 4"),
        ("h8i9h8a1", "Move 3 (h8)"),
        ("(;B[hh];W[ig]);B[aa])", "“;B[aa])”"),
        (wuzi, "Move 3 (h8)"),
    ] {
        let record = Record::read(file.as_bytes()).unwrap();
        assert_eq!(main_line_text(&record), "h8i9");
        let message = ReadError(record.warning.unwrap()).to_string();
        assert!(message.contains(warning), "{message}");
    }
}

#[test]
fn a_parse_error_names_its_location() {
    for (file, error) in [
        (&b"(;B[hh]\n;W[ig"[..], "Line 2: The file is truncated"),
        (b"(;B[hh]\n\n;W=ig)", "Line 3: “W=ig)”"),
        (b"(;SZ[19:13])", "19×13"),
        (b"<database>\n<games></game>", "Line 2"),
        (b"<database></database>", "no games"),
        (b"h8 i9 xx g7", "“xx” is not a point"),
        (b"15\n15\n3\n7 7\n", "truncated"),
        (&SAMPLES[6][..26], "truncated"),
        (b"\x89PNG\r\n\x1a\n", "not a game"),
    ] {
        let message = Record::read(file).unwrap_err().to_string();
        assert!(message.contains(error), "{message}");
    }
}

#[test]
fn a_bad_game_does_not_affect_the_rest_of_a_collection() {
    let games = Record::read_all(
        b"(;SZ[30](;B[aa]))\n(;B[hh])\n(;B[h",
        ReadOptions::default(),
    )
    .unwrap();
    let summary = |game: &Record| (game.moves.len(), game.warning.is_some());
    let read: Vec<_> = games.iter().map(summary).collect();
    assert_eq!(read, [(0, true), (1, false), (0, true)]);
}

#[test]
fn a_label_that_a_later_size_leaves_off_the_board_is_dropped() {
    let record = Record::read(b"(;LB[aa:x][ao:y];SZ[5])").unwrap();
    assert_eq!(record.tree().labels(NodeId::ROOT).len(), 1);
    assert_eq!(reread(&record, Format::Wuzi), record);
}

#[test]
fn moves_past_a_five_are_kept() {
    let record = Record::read(b"a1b1a2b2a3b3a4b4a5c1").unwrap();
    assert_eq!((record.moves.len(), record.outcome), (10, None));
    assert_eq!(reread(&record, Format::Wuzi), record);
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let deep = format!("(;{}{})", "(;B[]".repeat(200_000), ")".repeat(200_000));
    let record = Record::read(deep.as_bytes()).unwrap();
    assert_eq!(record.warning, Some(ParseError::TooLong(2_000)));
}

#[test]
fn whatever_is_read_from_a_damaged_file_can_be_written_and_read_again() {
    let mut rng = Rng::with_seed(8);
    for sample in SAMPLES.iter().cycle().take(5_000) {
        let mut bytes = sample.to_vec();
        for _ in 0..rng.usize(1..4) {
            let (index, other) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
            bytes[index] = if rng.bool() { bytes[other] } else { rng.u8(..) };
        }
        if let Ok(mut record) = Record::read(&bytes) {
            let again = Record::read(&record.write(Format::Wuzi).unwrap());
            record.warning = None;
            assert_eq!(again, Ok(record), "{}", bytes.escape_ascii());
        }
    }
}
