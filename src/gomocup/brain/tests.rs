//! Tests of whole exchanges between a manager and the engine.

use std::sync::Mutex;

use super::*;

/// The engine's output for commands that are separated by semicolons.
fn all_output(script: &str) -> Vec<String> {
    let output = Arc::new(Mutex::new(Vec::new()));
    let kept = output.clone();
    let collect = move |line: &str| kept.lock().unwrap().push(line.to_owned());
    let mut brain = CommandExecutor::new(1, Arc::new(collect));
    let script = format!("INFO max_node 300;{script}").replace(';', "\r\n");
    for command in parse_commands(script.as_bytes()) {
        brain.execute(command, CommandArrival::now());
    }
    output.lock().unwrap().clone()
}

fn replies(script: &str) -> Vec<String> {
    let mut lines = all_output(script);
    lines.retain(|line| !line.starts_with("MESSAGE"));
    lines
}

fn reply_kinds(script: &str) -> String {
    let kind = |line: &String| match crate::gomocup::parse_numbers::<2>(line) {
        Some(_) => "move".to_owned(),
        None => line.split(' ').next().unwrap().to_owned(),
    };
    let kinds: Vec<_> = replies(script).iter().map(kind).collect();
    kinds.join(" ")
}

#[test]
fn a_game_is_played_taken_back_and_restarted() {
    let game = "start 20;;BEGIN;turn 0, 0;TAKEBACK 0,0;TAKEBACK 0,0;RESTART;TURN 0,0";
    assert_eq!(reply_kinds(game), "OK move move OK ERROR OK move");
    assert_eq!(replies("START 15;BEGIN"), ["OK", "7,7"]);
    assert_eq!(replies("RECTSTART 9,9;PLAY 1,2"), ["OK", "1,2"]);
}

#[test]
fn what_cannot_be_done_is_an_error_and_changes_nothing() {
    for command in [
        "START 4",
        "START 27",
        "START x",
        "RECTSTART 15,20",
        "TURN 15,0",
        "TURN -1,-1",
        "TURN 7,7",
        "TURN 7",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,3;DONE",
        "BOARD;what;DONE",
        "SWAP2BOARD;1,1;DONE",
        "INFO timeout_turn soon;BEGIN",
    ] {
        let kinds = reply_kinds(&format!("START 15;BEGIN;{command};TAKEBACK 7,7"));
        assert_eq!(kinds, "OK move ERROR OK", "{command}");
    }
    let before_start = "BEGIN;RESTART;HELLO;INFO folder C:\\my games;YXSTOP";
    assert_eq!(reply_kinds(before_start), "ERROR ERROR UNKNOWN");
    let unknown_rule = "INFO rule 64;START 15;TURN 1,1;INFO rule 0;TURN 1,1";
    assert_eq!(reply_kinds(unknown_rule), "OK ERROR move");
    assert_eq!(replies("START 15;YXBLOCK;7,7;99,99;DONE;BEGIN")[2], "7,7");
    let unknown_list = "START 15;YXBLOCKPATH;7,7;8,8;DONE;BEGIN";
    assert_eq!(reply_kinds(unknown_list), "OK UNKNOWN move");
}

#[test]
fn the_fields_of_a_board_are_own_and_opponent_in_any_order_even_on_one_line() {
    let board = "board 0,0,2 1,0,2 2,0,2 3,0,2 9,9,2 0,14,1 1,14,1 2,14,1 3,14,1 done";
    assert_eq!(replies(&format!("start 15 15;{board}")), ["OK", "4,14"]);
    let blocked = format!("START 15;yx{board};YXBLOCK;4,14;DONE;YXNBEST 1");
    assert_eq!(replies(&blocked), ["OK", "4,0"]);
    let unblocked = format!("START 15;yx{board};YXBLOCK 4,14 DONE;YXBLOCKUNDO 4,14 DONE;BEGIN");
    assert_eq!(replies(&unblocked), ["OK", "4,14"]);
}

#[test]
fn the_rule_may_come_before_or_after_start() {
    let six = "BOARD 0,0,1 1,0,1 2,0,1 4,0,1 5,0,1 0,9,2 1,9,2 2,9,2 3,9,2 12,12,2 DONE";
    for rule in [0, 1, 2, 4, 8, 9] {
        let overlines_win = matches!(rule, 0 | 8);
        let best = if overlines_win { "3,0" } else { "4,9" };
        let info = format!("INFO rule {rule}");
        assert_eq!(replies(&format!("{info};START 15;{six}"))[1], best);
        assert_eq!(replies(&format!("START 15;{info};{six}"))[1], best);
    }
}

#[test]
fn forbidden_points_have_two_digits_for_each_coordinate() {
    let board = "YXBOARD 7,12,1 0,0,2 8,12,1 0,2,2 9,10,1 0,4,2 9,11,1 0,6,2 DONE;YXSHOWFORBID";
    let renju = format!("START 15;INFO rule 4;{board}");
    assert_eq!(replies(&renju)[1], "FORBID 0912.");
    assert_eq!(replies(&format!("START 15;{board}"))[1], "FORBID .");
}

#[test]
fn after_the_engines_own_move_the_forbidden_points_are_those_of_a_black_opponent() {
    let forbidden = |script: String| replies(&format!("START 15;INFO rule 2;{script}")).pop();
    let as_white = "YXBOARD 7,12,2 0,0,1 8,12,2 0,2,1 9,10,2 0,4,1 9,11,2 DONE;PLAY 0,6";
    let as_black = "YXBOARD 0,0,1 7,12,2 0,2,1 8,12,2 0,4,1 9,10,2 0,6,1 9,11,2 DONE;PLAY 0,8";
    for (script, expected) in [
        (format!("{as_white};YXSHOWFORBID"), "FORBID 0912."),
        (format!("{as_white};TAKEBACK 0,6;YXSHOWFORBID"), "FORBID ."),
        (format!("{as_black};YXSHOWFORBID"), "FORBID ."),
    ] {
        assert_eq!(forbidden(script).unwrap(), expected);
    }
}

#[test]
fn a_game_that_is_over_still_gets_a_move() {
    let lost = "START 15;BOARD 0,0,2 1,0,2 2,0,2 3,0,2 4,0,2 DONE";
    assert_eq!(reply_kinds(lost), "OK move");
}

#[test]
fn swap2_is_opened_with_three_stones_and_the_better_colour_is_taken() {
    assert_eq!(replies("START 15;SWAP2BOARD;DONE")[1].split(' ').count(), 3);
    let three_stones = "START 15;SWAP2BOARD;7,7;0,0;8,8;DONE";
    assert_eq!(reply_kinds(three_stones), "OK SWAP");
    let five_stones = "START 15;SWAP2BOARD;0,0;7,7;14,14;8,8;0,14;DONE";
    assert_eq!(reply_kinds(five_stones), "OK move");
}

/// What follows `MESSAGE` and the name of the opening, in the replies to these commands.
fn opening_messages(name: &str, commands: &str) -> Vec<String> {
    let output = all_output(&format!("INFO rule 2;start 15 15;{commands}"));
    let message = |line: &String| Some(line.strip_prefix(&format!("MESSAGE {name} "))?.into());
    output.iter().filter_map(message).collect()
}

#[test]
fn yixin_boards_swap2_gets_three_stones_and_the_choice_of_the_better_colour() {
    let stones = opening_messages("SWAP2", "BEGIN;yxswap2step1");
    let shapes = stones.iter().map(|it| (&it[..5], it.split(' ').count()));
    assert!(shapes.eq([("MOVE1", 3), ("MOVE2", 3), ("MOVE3", 3)]));
    let three = "yxboard;7,7,2;0,0,1;8,8,2;done;yxswap2step2";
    assert_eq!(opening_messages("SWAP2", three), ["SWAP1 YES"]);
    let five = "yxboard;0,0,2;7,7,1;14,14,2;8,8,1;0,14,2;done;yxswap2step3";
    assert_eq!(opening_messages("SWAP2", five), ["SWAP2 NO"]);
}

#[test]
fn each_step_of_yixin_boards_soosyrv_is_answered_within_the_rule() {
    let step = |commands: &str| opening_messages("SOOSORV", &format!("yxsoosorvstep{commands}"));
    let first = step("1");
    assert_eq!((first.len(), &first[0][..]), (3, "MOVE1 7 7"));
    let three = "7,7;7,6;8,6";
    assert_eq!(step(&format!("2;{three};done")), ["SWAP1 YES"]);
    let fourth = step(&format!("3;{three};done"));
    assert!(fourth[0].starts_with("MOVE4") && fourth[0].split(' ').count() == 4);
    assert_eq!(step(&format!("4 2;{three};0,0;done")), ["SWAP2 NO"]);
    let offers = step(&format!("5 3;{three};6,8;done"));
    assert_eq!([&offers[0], &offers[4]], ["MOVE5 REFRESH", "MOVE5 DONE"]);
    assert_eq!(step(&format!("6;{three};6,8;9,5;0,1;done")), ["MOVE5C 0 1"]);
    for wrong in ["2;7,7;done", "2;0,0;1,1;2,2;done", "4;done", "6;7,7;done"] {
        let kinds = reply_kinds(&format!("START 15;yxsoosorvstep{wrong}"));
        assert_eq!(kinds, "OK ERROR", "{wrong}");
    }
}

#[test]
fn a_scan_for_defences_marks_the_moves_that_lose_and_ends_with_one_that_does_not() {
    let board = "YXBOARD 6,7,2 0,0,1 7,7,2 0,14,1 8,7,2 DONE";
    let settings = "INFO show_detail 1;INFO max_node 20000;INFO max_depth 1";
    let output = all_output(&format!("START 15;{settings};{board};yxsearchdefend"));
    let is_lost = |at| output.contains(&format!("MESSAGE REALTIME LOSE {at}"));
    assert_eq!(
        ["7,8", "4,7", "5,7", "9,7"].map(is_lost),
        [true, true, false, false]
    );
    assert!(["5,7", "9,7"].contains(&output.last().unwrap().as_str()));
}

#[test]
fn several_variations_are_sent_before_the_move_and_balancing_gives_one_point_or_two() {
    let board = "START 15;YXBOARD 7,7,1 8,8,2 DONE";
    let output = all_output(&format!("{board};YXNBEST 3"));
    assert_eq!((output.len(), &output[3][..11]), (5, "MESSAGE (3)"));
    let balanced = replies(&format!("{board};YXBALANCEONE 0;YXBALANCETWO 100"));
    let word_counts = balanced.iter().map(|line| line.split(' ').count());
    assert_eq!(Vec::from_iter(word_counts), [1, 1, 2]);
}

#[test]
fn random_commands_cause_no_panic_and_no_reply_of_two_lines() {
    let words = "START 5|START|RESTART|BEGIN|TURN|BOARD|YXBOARD|DONE|DONE|1,1,1|2,1,2|4,4|0,3|\
        TAKEBACK|SWAP2BOARD|YXNBEST 99|YXBALANCETWO|INFO rule|4|9|-9223372036854775808|YXBLOCK|\
        YXSOOSORVSTEP4|YXSWAP2STEP1|YXSWAP2STEP3|YXSEARCHDEFEND|\u{0}棋|;|;|;|;|;";
    let words: Vec<_> = words.split('|').collect();
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let script: Vec<_> = (0..120).map(|_| *rng.choice(&words).unwrap()).collect();
        let output = all_output(&format!("START 5;{}", script.join(" ")));
        let is_printable = |c: char| c == ' ' || c.is_ascii_graphic();
        assert!(output.concat().chars().all(is_printable));
    }
}
