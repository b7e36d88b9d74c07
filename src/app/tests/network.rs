//! Two windows against each other, on loopback.

use iced::Task;

use super::driver::Driver;
use super::start;
use crate::app::action::{Action, NetworkAction};
use crate::app::model::Message;
use crate::net::{Meeting, Route, Terms};
use crate::record::{Name, Record};
use crate::rules::{Position, Rule};

/// Lets both windows run until `ui` shows the words.
fn see<'a>(ui: &'a mut Driver, other: &mut Driver, words: &str) -> &'a mut Driver {
    ui.wait(words, |ui| {
        other.run(Task::none());
        ui.shows(words).then_some(())
    });
    ui
}

#[test]
fn two_windows_meet_toss_chat_take_back_a_move_and_count_the_result() {
    let ((mut host, _one), (mut guest, _other)) = (start(""), start(""));
    let (host, guest) = (&mut host, &mut guest);
    // The dialog's own ways of hosting would listen on every address.
    host.click("Network")
        .click("Invite from afar")
        .click("Continue");
    let terms = Terms::new(
        &Name::new("Mei").unwrap(),
        &Record::new(Position::start(Rule::Watermelon)),
        None,
    );
    let listen = NetworkAction::Connect(
        Meeting::host(terms, None).into(),
        Route::Listen("127.0.0.1:0".parse().ok()),
    );
    host.run(Task::done(Message::Perform(vec![Action::Network(listen)])));
    guest.clipboard = host.click("Copy").see("Copied").clipboard.clone();
    guest
        .click("Network")
        .click("Join")
        .click("Continue")
        .click("Paste")
        .click("Connect");
    see(guest, host, "Mei offers a game").click("Join");
    see(host, guest, "Lin asks to join").click("Accept");

    see(host, guest, "choose your hand").keys("2");
    see(guest, host, "choose your hand").keys("1");
    see(host, guest, "Mei starts").click("Start").play("13-17");
    see(guest, host, "Mei starts")
        .click("Start")
        .click("Say something")
        .write("hello")
        .keys("Enter");
    see(host, guest, "hello").click("Undo");
    see(guest, host, "asks to take back").click("Accept");
    see(host, guest, "Taken back").click("Resign").keys("Enter");
    see(guest, host, "1 : 0");
    see(host, guest, "0 : 1");
}
