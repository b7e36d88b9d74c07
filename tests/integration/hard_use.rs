//! The command line when the machine lets it down.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::time::Duration;

use crate::program::{Home, answer, files_in};

const PLAY: &str = "play --black human:Lin --white human:Bo";
const GAME: &str = "a1, b1, a2, b2, a3, b3, a4, b4, a5";
const PLIES: usize = 9;

fn contents(home: &Home) -> Vec<Vec<u8>> {
    files_in(home.path())
        .iter()
        .map(|path| fs::read(path).unwrap())
        .collect()
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown_and_spoils_no_file() {
    let mut rng = fastrand::Rng::with_seed(1);
    let is_thorough = std::env::var_os("WUZI_THOROUGH").is_some();
    for _ in 0..if is_thorough { 200 } else { 30 } {
        let home = Home::new();
        let mut child = home.start_with(PLAY, &GAME.replace(", ", ", save game.wuzi, "));
        let lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut moves = lines.filter(|line| line.contains(" played "));
        let mut shown = moves.by_ref().take(rng.usize(1..PLIES)).count();
        std::thread::sleep(Duration::from_micros(rng.u64(..4_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        shown += moves.count();

        let kept = match home.statistics().as_str() {
            "" => home.unfinished(),
            "Bo 0-1-0, Lin 1-0-0" => vec![PLIES],
            other => panic!("{other}"),
        };
        assert!(
            kept == [shown] || kept == [shown + 1],
            "{kept:?} of {shown}"
        );
        if shown > 1 {
            assert!(home.plies(&home.file("game.wuzi")) + 1 >= shown);
        }
    }
}

#[test]
fn four_programs_that_finish_games_at_once_lose_none() {
    let home = Home::new();
    for _ in 0..10 {
        for child in [(); 4].map(|()| home.start_with(&format!("{PLAY} --json"), GAME)) {
            assert_eq!(answer(child)["result"], "black");
        }
    }
    assert_eq!(home.statistics(), "Bo 0-40-0, Lin 40-0-0");
    assert!(home.unfinished().is_empty());
}

/// Plays a game to its end, and returns what was said of the files.
fn play_in_vain(home: &Home) -> String {
    let before = contents(home);
    let output = home.run(PLAY, &GAME.replace("a5", "save game.wuzi, a5"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Lin wins"));
    assert_eq!(contents(home), before);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        said.contains("game.wuzi") && said.contains("history.jsonl"),
        "{said}"
    );
    said
}

fn home_with_a_game() -> Home {
    let home = Home::new();
    home.typing(PLAY, &GAME.replace("b1", "save game.wuzi, b1"));
    home
}

#[test]
fn where_no_file_can_grow_play_goes_on_and_every_file_stays_as_it_was() {
    let mut home = home_with_a_game();
    home.wrapper = ["sh", "-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#]
        .map(String::from)
        .into();
    assert!(play_in_vain(&home).contains("too large"));
    assert_eq!(home.statistics(), "Bo 0-1-0, Lin 1-0-0");
}

#[test]
fn in_a_home_that_cannot_be_written_play_goes_on_and_the_cause_is_named() {
    let mut home = home_with_a_game();
    if home.path().metadata().unwrap().uid() == 0 {
        // Permissions do not bind root until it gives up this right.
        home.wrapper = [
            "setpriv",
            "--bounding-set=-dac_override",
            "--inh-caps=-dac_override",
        ]
        .map(String::from)
        .into();
    }
    let permit = |mode| {
        for name in ["", "unfinished", "history.jsonl"] {
            fs::set_permissions(home.file(name), Permissions::from_mode(mode)).unwrap();
        }
    };
    permit(0o500);
    assert!(play_in_vain(&home).contains("Permission is denied"));
    permit(0o700);
}

#[test]
fn whichever_stored_file_is_damaged_a_game_is_played_and_counted_and_the_file_stays() {
    let samples = Home::of_samples();
    for sample in files_in(samples.path()) {
        let whole = fs::read(&sample).unwrap();
        let newer =
            String::from_utf8_lossy(&whole).replace("\"version\"", "\"version\":99,\"was\"");
        for damaged in [
            &[][..],
            &whole[..whole.len() / 2],
            &[0xff; 99],
            newer.as_bytes(),
        ] {
            let home = Home::of_samples();
            let path = home
                .path()
                .join(sample.strip_prefix(samples.path()).unwrap());
            fs::write(&path, damaged).unwrap();
            let shown = home.run(&format!("show '{}'", path.display()), "");
            assert!(matches!(shown.status.code(), Some(0 | 1)), "{shown:?}");
            home.typing("play --black human:Ann --white human:Zoe", GAME);
            assert!(home.statistics().contains("Ann 1-0-0"), "{path:?}");
            assert!(fs::read(&path).unwrap().starts_with(damaged), "{path:?}");
        }
    }
}
