//! Two windows against each other, on loopback.

use iced::Task;

use super::driver::UiDriver;
use super::start_app;
use crate::app::action::{Action, NetworkAction};
use crate::app::model::Message;
use crate::net::{ConnectionMethod, GameTerms, Handshake};
use crate::record::{PlayerName, Record};
use crate::rules::{Position, Rule};

/// Lets both windows run until `ui` shows the words.
fn await_text<'a>(ui: &'a mut UiDriver, other: &mut UiDriver, words: &str) -> &'a mut UiDriver {
    ui.wait_for(words, |ui| {
        other.run_task(Task::none());
        ui.shows(words).then_some(())
    });
    ui
}

#[test]
fn two_windows_meet_toss_chat_take_back_a_move_and_count_the_result() {
    let ((mut host, _one), (mut guest, _other)) = (start_app(""), start_app(""));
    let (host, guest) = (&mut host, &mut guest);
    // The dialog's own ways of hosting would listen on every address.
    host.click("Network")
        .click("Invite from afar")
        .click("Continue");
    let record = Record::new(Position::start(Rule::Watermelon));
    let terms = GameTerms::new(&PlayerName::new("Mei").unwrap(), &record, None);
    let route = ConnectionMethod::Listen("127.0.0.1:0".parse().ok());
    let listen = NetworkAction::Connect(Handshake::host(terms, None).into(), route);
    host.run_task(Task::done(Message::Actions(vec![Action::Network(listen)])));
    guest.clipboard = host.click("Copy").await_text("Copied").clipboard.clone();
    guest
        .click("Network")
        .click("Join")
        .click("Continue")
        .click("Paste")
        .click("Connect");
    await_text(guest, host, "Mei offers a game").click("Join");
    await_text(host, guest, "Lin asks to join").click("Accept");

    await_text(host, guest, "choose your hand").press("2");
    await_text(guest, host, "choose your hand").press("1");
    host.bottom_side = crate::rules::Color::Black;
    await_text(host, guest, "Mei starts")
        .click("Start")
        .play("13-17");
    await_text(guest, host, "Mei starts")
        .click("Start")
        .click("Say something")
        .type_text("hello")
        .press("Enter");
    await_text(host, guest, "hello").click("Undo");
    await_text(guest, host, "asks to take back").click("Accept");
    await_text(host, guest, "Taken back")
        .click("Resign")
        .press("Enter");
    await_text(guest, host, "1 : 0");
    await_text(host, guest, "0 : 1");
}
