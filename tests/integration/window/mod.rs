//! The real window under Xvfb, driven by real clicks and keys.

mod desktop;
mod endurance;
mod picture;
mod screen;
mod services;
mod systems;

use crate::program::player::Player;
use crate::program::{Home, words};
use desktop::Window;
use picture::{Picture, Stone};
use screen::eventually;

fn await_statistics(home: &Home, expected: &str) {
    eventually(expected, || (home.statistics() == expected).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_people_play_to_five_across_a_save_a_crash_and_an_open() {
    let home = Home::new();
    let window = Window::open(&home);
    window.press("Tab Tab Tab Return");
    window.write("Lin");
    window.press("Return Tab Tab Tab Tab Right Return");
    let board = window.board();
    window.take_turns(&board, "h8 a1 i8 a2 j8 a3");
    window.drag(board.point("c12"), board.point("e12"));
    window.press("ctrl+s Return");
    window.see("the file dialog", Picture::shows_a_field);
    window.write("evening");
    window.press("Return");
    eventually("the save", || {
        (window.title() == "evening.wuzi – Wuzi").then_some(())
    });
    assert_eq!(
        words(&home.json("show evening.wuzi")["moves"]),
        "h8 a1 i8 a2 j8 a3"
    );
    window.play(&board, "o15", Stone::Black);
    drop(window);

    let window = Window::open(&home);
    window.see_stones(&board, "h8 i8 j8 o15", Some(Stone::Black));
    window.press("ctrl+o");
    window.see("the file dialog", Picture::shows_a_field);
    window.write("evening.wuzi");
    window.press("Return");
    window.board();
    window.see_stones(&board, "o15", None);
    window.take_turns(&board, "k8 a4 l8");

    await_statistics(&home, "Lin 1-0-0, Player 2 0-1-0");

    window.press("Return");
    window.see_stones(&board, "h8 a1", None);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_busy_window_takes_a_click_where_it_was_made() {
    let home = Home::new();
    let window = Window::open(&home);

    window.press("Return");
    let board = window.board();
    let (x, y) = board.point("k3");
    window.while_frozen(&format!("mousemove {x} {y} click 1 mousemove 100 100"));
    window.see_stones(&board, "k3", Some(Stone::Black));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_computer_answers_each_move_and_beats_a_careless_player() {
    let home = Home::new();
    let window = Window::open(&home);
    window.press("Return");
    let board = window.board();
    let points = |step| {
        (1..=15).step_by(step).flat_map(move |row| {
            ('a'..='o')
                .step_by(step)
                .map(move |column| format!("{column}{row}"))
        })
    };
    let stone = |picture: &Picture, name: &String| picture.stone(board.point(name));
    let mut moves = 0;
    while home.statistics().is_empty() {
        let picture = window.picture();
        let free = points(3).find(|name| stone(&picture, name).is_none());
        window.play(&board, &free.unwrap(), Stone::Black);
        moves += 1;
        window.see("the computer's move", |picture| {
            let white = points(1).filter(|name| stone(picture, name) == Some(Stone::White));
            (white.count() == moves).then_some(())
        });
        std::thread::sleep(std::time::Duration::from_millis(300));
    }
    await_statistics(&home, "Player 1 0-1-0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_of_watermelon_chess_is_won_by_capturing_a_group() {
    let home = Home::new();
    let window = Window::open(&home);
    window.press("Tab Right Tab Tab Tab Right");
    window.press("Return");
    // Paper wraps rock.
    window.press("2 1");
    window.press("Return");
    let board = window.board();
    window.drag(board.point("13"), board.point("17"));
    window.see_stones(&board, "17", Some(Stone::Black));
    window.play(&board, "11-0", Stone::White);
    window.take_turns(&board, "1-12 0-1 17-16 1-0 16-19 7-6 12-11 0-1 5-14 1-0");
    window.see_stones(&board, "8 9 10 15", Some(Stone::White));
    window.play(&board, "14-7", Stone::Black);
    window.see_stones(&board, "8 9 10 15", None);
    await_statistics(&home, "Player 1 1-0-0, Player 2 0-1-0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_plays_the_command_line_with_an_undo_and_a_declined_draw() {
    let homes = [Home::new(), Home::new()];
    let (mut host, place) = Player::host(
        &homes[0],
        "--black remote --white human:Lin --host 127.0.0.1:0",
    );
    let window = Window::open(&homes[1]);
    window.press("Tab Tab Tab Tab Right Right Tab Right Right");
    window.press("Return");
    window.see("the address field", Picture::shows_a_field);
    window.write(&place);
    window.press("Return");
    window.see("the host's terms", Picture::shows_wood);
    window.press("Return");
    let board = window.board();
    host.hears("Connected to Player 1");

    host.types("a1, yes, a1, draw, a2, a3, a4");
    window.play(&board, "o15", Stone::Black);
    window.see_stones(&board, "a1", Some(Stone::White));
    window.press("ctrl+z");
    window.see_stones(&board, "a1 o15", None);
    window.play(&board, "h8", Stone::Black);
    window.see_stones(&board, "a1", Some(Stone::White));
    window.play(&board, "i8", Stone::Black);
    host.hears("Lin offers a draw");
    window.act("sleep 1");
    window.press("Escape");
    host.hears("Player 1 declines the draw");
    for (answer, point) in [("a2", "j8"), ("a3", "k8"), ("a4", "l8")] {
        window.see_stones(&board, answer, Some(Stone::White));
        window.play(&board, point, Stone::Black);
    }
    host.ends_with("Player 1 wins");
    for home in &homes {
        await_statistics(home, "Lin 0-1-0, Player 1 1-0-0");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_engine_is_added_through_the_file_dialog_and_answers_a_move() {
    let home = Home::new();
    let settings = r#"{"version": 1, "move_ms": 200}"#;
    std::fs::write(home.file("settings.json"), settings).unwrap();
    let window = Window::open(&home);
    window.press("Tab Tab Tab Tab Right Right Right Tab");
    window.press("Return");
    window.see("the file dialog", Picture::shows_a_field);
    window.write(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    window.press("Return");
    window.see("the start dialog", Picture::shows_a_game_to_choose);
    window.press("Return");
    let board = window.board();
    window.play(&board, "h8", Stone::Black);
    let near = || ('d'..='l').flat_map(|column| (4..=12).map(move |row| format!("{column}{row}")));
    window.see("the engine's move", |picture| {
        near().find(|name| picture.stone(board.point(name)) == Some(Stone::White))
    });
    let settings = std::fs::read_to_string(home.file("settings.json")).unwrap();
    assert!(settings.contains(r#""opponent": "engine""#), "{settings}");
}
