//! `pbrain-wuzi` as a process, and other engines as players in a match.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::program::Home;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuzi");

#[test]
fn the_engine_says_nothing_unasked_can_be_stopped_and_ends_in_the_middle_of_a_search() {
    let mut engine = Command::new(BRAIN)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (
        engine.stdin.take().unwrap(),
        BufReader::new(engine.stdout.take().unwrap()),
    );
    let mut say = |lines: &str| input.write_all(lines.as_bytes()).unwrap();
    let mut lines = output.lines().map(Result::unwrap);
    say("ABOUT\r\n");
    assert!(lines.next().unwrap().starts_with("name=\"Wuzi\", version="));
    say("START 20\r\nINFO timeout_turn 100000000\r\nINFO show_detail 1\r\nTURN 9,9\r\n");
    assert_eq!(lines.next().unwrap(), "OK");
    assert!(lines.any(|line| line.starts_with("MESSAGE REALTIME BEST")));
    say("yxstop\n");
    assert!(
        lines
            .find(|line| !line.starts_with("MESSAGE"))
            .unwrap()
            .contains(',')
    );
    say("TURN 0,0\n");
    assert!(lines.next().unwrap().starts_with("MESSAGE"));
    say("END\n");
    assert!(engine.wait().unwrap().success());
}

#[test]
fn the_engine_plays_a_match_from_openings_under_every_rule() {
    let home = Home::new();
    std::fs::write(home.file("openings"), "e5 f6 a1\n").unwrap();
    for rule in ["freestyle", "standard", "renju", "caro"] {
        let arguments =
            format!("--rule {rule} --size 9 --openings openings --time 0.02 --out games --force");
        home.json(&format!("match '{BRAIN}' novice --games 2 {arguments}"));
        let games = std::fs::read_to_string(home.file("games")).unwrap();
        assert_eq!(games.matches("\"engine\":\"wuzi\"").count(), 2);
        assert!(
            !games.contains("forfeit") && !games.contains("foul"),
            "{games}"
        );
    }
}

#[test]
fn a_round_robin_with_swap2_and_clocks_goes_on_after_an_interruption() {
    let home = Home::new();
    let players = format!("'{BRAIN},time=0.02,threads=1,memory=64' novice '{BRAIN},time=0.02'");
    let command = |rest: &str| {
        format!(
            "match {players} --opening swap2 --size 9 --time 0.02 --clock 600 --increment 2 --games 2 --out games {rest}"
        )
    };
    home.json(&command("--log log"));
    let read = |name| std::fs::read_to_string(home.file(name)).unwrap();
    let (games, log) = (read("games"), read("log"));
    assert!(!games.contains("forfeit"), "{games}");
    for line in [
        "1 wuzi > SWAP2BOARD",
        "3 wuzi 2 < OK",
        "timeout_match 600000",
        "time_left 59",
        "time_increment 2000",
        "max_memory 67108864",
        "thread_num 1",
    ] {
        assert!(log.contains(line), "{line}");
    }

    let first_three = String::from_iter(games.split_inclusive('\n').take(3));
    std::fs::write(home.file("games"), &games[..first_three.len() + 40]).unwrap();
    let result = home.json(&command("--resume"));
    assert!(read("games").starts_with(&first_three) && read("games").lines().count() == 6);
    for player in result["players"].as_array().unwrap() {
        let counts = ["wins", "losses", "draws"].map(|key| player[key].as_u64().unwrap());
        assert_eq!(counts.iter().sum::<u64>(), 4);
    }
    for other in [
        command("--resume --rule renju"),
        command("--resume").replace("--time 0.02", "--time 7"),
    ] {
        let error = home.error(&other);
        assert!(error.contains("Game 1 of games"), "{error}");
    }
}

#[test]
fn an_engine_that_cannot_be_run_is_refused_before_any_game() {
    let home = Home::new();
    assert!(home.error("match ./nothing novice").contains("not found"));
    assert!(
        home.error(&format!("match '{BRAIN}' expert --rule watermelon"))
            .contains("Gomoku only")
    );
    std::fs::write(home.file("openings"), "h8 a1 i9 pass\n").unwrap();
    for (flags, cause) in [
        ("--opening rif", "Swap2 is the only"),
        ("--rule renju --openings openings", "without a pass"),
    ] {
        assert!(
            home.error(&format!("match '{BRAIN}' expert {flags}"))
                .contains(cause)
        );
    }
    assert_eq!(
        home.run("match grandmaster novice", "").status.code(),
        Some(2)
    );
}

#[cfg(target_os = "linux")]
mod misbehaving {
    use std::fs;
    use std::time::Duration;

    use super::*;

    /// An engine that leaves a child behind, answers `START`, and then does `command`.
    fn install(home: &Home, command: &str) {
        let script = format!(
            "#!/bin/sh\nsleep 600 >/dev/null &\necho $$ $! >>pids\nread _\necho Welcome\necho OK\n{command}\n"
        );
        write_script(home, &script);
    }

    fn write_script(home: &Home, script: &str) {
        // Written by another process, since a file that this one has open for writing cannot be run.
        let mut writer = Command::new("sh");
        writer.args([
            "-c",
            r#"printf %s "$0" >pbrain-bad && chmod +x pbrain-bad"#,
            script,
        ]);
        assert!(writer.current_dir(home.path()).status().unwrap().success());
    }

    fn await_that(what: &str, is_so: impl Fn() -> bool) {
        let pause = || std::thread::sleep(Duration::from_millis(10));
        assert!(
            (0..3_000).any(|_| is_so() || {
                pause();
                false
            }),
            "{what}"
        );
    }

    fn all_are_gone(home: &Home) -> bool {
        let lives = |pid| {
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
        };
        !fs::read_to_string(home.file("pids"))
            .unwrap()
            .split_whitespace()
            .any(lives)
    }

    #[test]
    fn it_loses_with_a_clear_message_and_leaves_no_process() {
        for (command, message) in [
            ("kill -s SEGV $$", "bad crashed"),
            ("sleep 600", "bad did not answer within 1.0 s"),
            ("yes MESSAGE thinking", "bad did not answer"),
            ("printf 'la\\033[2Jla\\n'; sleep 600", "not a move: la[2Jla"),
            (
                "echo ERROR no weights; sleep 600",
                "reported an error: no weights",
            ),
            ("yes 7,7", "bad played 7,7, which is taken"),
            ("yes 15,0", "bad played 15,0"),
        ] {
            let home = Home::new();
            install(&home, command);
            let output = home.run("match ./pbrain-bad novice --games 1 --time 0.01 --json", "");
            let [said, told] =
                [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
            assert!(
                said.contains("\"losses\":1") && told.contains(message),
                "{command}: {output:?}"
            );
            await_that(command, || all_are_gone(&home));
        }
    }

    /// It ends its lines with CR, is slow to take its settings, drops two lines after each of its
    /// moves, and dies of a second `START`.
    const FUSSY: &str = r#"#!/bin/sh
        x=0 deaf=0
        while read -r word _; do
            [ $deaf -gt 0 ] && deaf=$((deaf - 1)) && continue
            case $word in
            ABOUT?) printf 'name="fussy"\r' ;;
            START) [ "$started" ] && exit; started=1; echo loaded >&2; printf 'OK\r' ;;
            INFO) [ "$loaded" ] || sleep 1.2; loaded=1 ;;
            RESTART?) printf 'ANSWER\r' ;;
            SWAP2BOARD?) printf 'UNKNOWN\r' ;;
            BEGIN? | TURN | DONE?) printf "$x,0\r"; x=$((x + 2)) deaf=2 ;;
            END?) exit ;;
            esac
        done"#;

    #[test]
    fn it_does_not_lose_by_how_it_is_talked_to() {
        for answer in ["OK", "UNKNOWN"] {
            let home = Home::new();
            write_script(&home, &FUSSY.replace("ANSWER", answer));
            let game = home.typing(
                "play --white ./pbrain-bad --time 0.1",
                "h8\nundo\nh9\nh10\n",
            );
            assert_eq!(game["moves"].as_array().unwrap().len(), 4, "{game}");
            let log = fs::read_to_string(home.file("engines.log")).unwrap();
            assert!(log.contains("white bad ! loaded"), "{log}");
            assert_eq!(
                log.matches("> START").count(),
                1 + usize::from(answer != "OK")
            );
            assert!(
                home.error("play --white ./pbrain-bad --opening swap2")
                    .contains("does not know Swap2")
            );
        }
    }

    #[test]
    fn it_is_given_the_owners_of_swap2s_stones_if_it_refuses_bare_points() {
        let home = Home::new();
        let script = r#"#!/bin/sh
            reply='7,7 7,8 7,9'
            while read -r word _; do
                case $word in
                START) echo OK ;;
                *,*,*) reply=SWAP ;;
                *,*) reply='ERROR no colour' ;;
                DONE?) echo "$reply" ;;
                END?) exit ;;
                esac
            done"#;
        write_script(&home, script);
        home.run("play --white ./pbrain-bad --opening swap2", "h8\nh9\nh10\n");
        let log = fs::read_to_string(home.file("engines.log")).unwrap();
        assert!(log.contains("> 7,6,1") && log.contains("< SWAP"), "{log}");
    }

    #[test]
    fn it_does_not_outlive_a_match_that_is_killed() {
        let home = Home::new();
        install(&home, "read word; test \"$word\" && touch asked; sleep 600");
        let mut contest = home.start("match ./pbrain-bad novice --time 600");
        await_that("it is asked", || home.file("asked").exists());
        contest.kill().unwrap();
        contest.wait().unwrap();
        await_that("it is gone", || all_are_gone(&home));
    }
}
