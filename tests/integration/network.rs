//! Two programs on loopback, and peers that misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use crate::program::Home;
use crate::program::player::Player;
use serde_json::{Value, json};

const HOST: &str = "--black human:Lin --white remote --host 127.0.0.1:0";

fn guest(home: &Home, place: &str) -> Player {
    Player::start(home, &format!("--join {place} --name 小波"))
}

/// A client written from `docs/protocol.md`.
struct Client(BufReader<TcpStream>);

impl Client {
    fn new(stream: TcpStream) -> Self {
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        Self(BufReader::new(stream))
    }

    fn call(place: &str) -> Self {
        Self::new(TcpStream::connect(place).unwrap())
    }

    fn greeting(place: &str, seat: &str, resume: bool) -> Self {
        let mut client = Self::call(place);
        client.send(json!({"type": "hello", "version": 1, "name": "Eve\u{1b}[2J", "seat": seat.repeat(64), "resume": resume}));
        client
    }

    fn send(&mut self, message: Value) {
        self.write(format!("{message}\n").as_bytes());
    }

    /// The other end may have hung up.
    fn write(&mut self, bytes: &[u8]) {
        let _ = self.0.get_mut().write_all(bytes);
    }

    fn next(&mut self, kind: &str) -> Value {
        let parse =
            |line: std::io::Result<String>| serde_json::from_str::<Value>(&line.unwrap()).unwrap();
        self.0
            .by_ref()
            .lines()
            .map(parse)
            .find(|message| message["type"] == kind)
            .expect(kind)
    }

    fn gets_dropped(mut self) {
        let end = self.0.read_to_end(&mut Vec::new());
        assert!(end.is_ok() || end.unwrap_err().kind() == std::io::ErrorKind::ConnectionReset);
    }
}

#[test]
fn a_game_of_gomoku_with_chat_an_undo_and_a_declined_draw_counts_once_on_each_side() {
    let homes = [Home::new(), Home::new()];
    let (mut host, place) = Player::host(&homes[0], &format!("{HOST} --size 9 --clock 600"));
    let mut guest = guest(&homes[1], &place);
    host.types("a1, hint, i9, yes, i1, a2, no, a3, g5");
    guest.types("say 你好 \u{1b}[2J, e5, undo, b1, b2, draw, b3, b4, b5");
    guest.hears("Lin · Gomoku 9×9 · You play White, and Black moves first · 10:00 each");
    host.hears("小波: 你好 [2J");
    guest.hears("Lin declines the draw");
    host.ends_with("wins");
    guest.ends_with("wins");
    assert_eq!(
        homes.each_ref().map(Home::statistics),
        ["Lin 0-1-0, 小波 1-0-0"; 2]
    );
}

#[test]
fn a_game_of_watermelon_chess_is_played_out_over_ipv6() {
    let home = Home::new();
    let address = TcpListener::bind("[::1]:0").map_or("127.0.0.1:0", |_| "[::1]:0");
    let (mut host, place) = Player::host(
        &home,
        &format!("--rule watermelon --black remote --host {address}"),
    );
    let mut guest = guest(&home, &place);
    guest.types("13-17, 1-12, 17-16, 16-19, 12-11, 5-14, 14-7");
    host.types("11-0, 0-1, 1-0, 7-6, 0-1, 1-0");
    host.ends_with("took 4 stones");
    guest.ends_with("took 4 stones");
    assert_eq!(home.statistics(), "Player 1 0-1-0, 小波 1-0-0");
}

#[test]
fn the_computer_can_take_the_hosts_seat() {
    let home = Home::new();
    let (host, place) = Player::host(&home, "--black beginner --white remote --host 127.0.0.1:0");
    let mut guest = guest(&home, &place);
    guest.types("a1, undo, draw, resign");
    guest.hears("Taken back");
    guest.hears("Wuzi (beginner) declines the draw");
    host.ends_with("Computer wins");
}

fn survives_two_crashes(hosting: &str) {
    let homes = [Home::new(), Home::new()];
    let (mut host, place) = Player::host(&homes[0], hosting);
    let mut visitor = guest(&homes[1], &place);
    host.types("a1, a2");
    visitor.types("b1");
    visitor.hears("Black played a2");
    drop(visitor);
    visitor = guest(&homes[1], &place);
    visitor.types("b2");
    host.hears("White played b2");
    drop(host);
    host = Player::start(&homes[0], hosting);
    host.types("a3, a4, a5");
    visitor.types("b3, b4");
    host.ends_with("Lin wins");
    visitor.ends_with("Lin wins");
    for home in homes {
        assert_eq!(home.statistics(), "Lin 1-0-0, 小波 0-1-0");
        assert_eq!(home.file("unfinished").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_game_goes_on_after_either_program_is_killed() {
    survives_two_crashes(&HOST.replace("127.0.0.1", LONE_LOOPBACK));
}

#[cfg(feature = "internet")]
#[test]
fn a_game_by_invitation_goes_on_after_either_program_is_killed() {
    survives_two_crashes(&format!("{HOST} --invite --relay none"));
}

/// Nobody waits a minute here: each side is killed, and its claim is added to its files.
#[test]
fn two_claimed_wins_become_a_draw_in_both_histories() {
    let (homes, hosting) = (
        [Home::new(), Home::new()],
        HOST.replace("127.0.0.1", CLAIM_LOOPBACK),
    );
    let (mut host, place) = Player::host(&homes[0], &hosting);
    let mut visitor = guest(&homes[1], &place);
    host.types("h8");
    visitor.types("i9");
    host.hears("White played i9");
    visitor.hears("White played i9");
    drop((host, visitor));
    let games = homes.each_ref().map(|home| {
        let game = home
            .file("unfinished")
            .read_dir()
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        let link = std::fs::File::options()
            .append(true)
            .open(game.with_extension("link"));
        link.unwrap().write_all(b"\"claimed\"\n").unwrap();
        format!("'{}'", game.with_extension("wuzi").display())
    });
    for (home, game) in homes.iter().zip(&games) {
        Player::start(home, game).hears("left and did not return");
    }
    let statistics = || homes.each_ref().map(Home::statistics);
    assert_eq!(
        statistics(),
        ["Lin 1-0-0, 小波 0-1-0", "Lin 0-1-0, 小波 1-0-0"]
    );
    let players = [0, 1].map(|side| Player::start(&homes[side], &games[side]));
    for player in players {
        player.ends_with("raw");
    }
    assert_eq!(statistics(), ["Lin 0-0-1, 小波 0-0-1"; 2]);
    for home in homes {
        assert_eq!(home.file("unfinished").read_dir().unwrap().count(), 0);
    }
}

/// The relay and the proxy accept connections and never answer.
#[cfg(all(feature = "internet", target_os = "linux"))]
#[test]
fn a_relay_is_sought_through_the_proxy_and_a_game_is_played_without_it() {
    let [relay, proxy] = [(); 2].map(|()| TcpListener::bind("127.0.0.7:0").unwrap());
    let _relays_quic_port = std::net::UdpSocket::bind("127.0.0.7:7842");
    let [relay_at, proxy_at] = [&relay, &proxy].map(|server| server.local_addr().unwrap());
    let homes = [Home::new(), Home::new()];
    let mut command = homes[0].command(env!("CARGO_BIN_EXE_wuzi-cli"));
    command
        .env("HTTP_PROXY", format!("http://{proxy_at}"))
        .env("NO_PROXY", "");
    command.args(format!("play {HOST} --invite --relay http://{relay_at}").split(' '));
    let mut host = Player::spawn(command);
    let place = host.hears("--join ").rsplit(' ').next().unwrap().to_owned();
    host.hears("The relay cannot be reached");
    let mut request = String::new();
    for server in [&relay, &proxy] {
        server.set_nonblocking(true).unwrap();
    }
    BufReader::new(proxy.accept().unwrap().0)
        .read_line(&mut request)
        .unwrap();
    assert!(request.contains(&relay_at.to_string()), "{request}");
    assert!(relay.accept().is_err());
    let mut command = homes[1].command(env!("CARGO_BIN_EXE_wuzi-cli"));
    command
        .env("NO_PROXY", "*")
        .args(["play", "--join", &place, "--name", "Bo"]);
    let mut guest = Player::spawn(command);
    host.types("h8");
    guest.types("resign");
    host.ends_with("Bo resigned");
}

/// No other test takes a port here while the host is away.
const LONE_LOOPBACK: &str = if cfg!(target_os = "linux") {
    "127.0.0.5"
} else {
    "127.0.0.1"
};

const CLAIM_LOOPBACK: &str = if cfg!(target_os = "linux") {
    "127.0.0.6"
} else {
    "127.0.0.1"
};

#[test]
fn each_failure_to_meet_has_its_own_message() {
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let place = taken.local_addr().unwrap();
    let fails = |arguments: &str, cause: &str| {
        let error = home.error(&format!("play {arguments}"));
        assert!(error.contains(cause), "{arguments}: {error}");
    };
    fails(&format!("--white remote --host {place}"), "is in use");
    fails("--host 127.0.0.1:0", "exactly one of");
    fails("--join 'two words'", "neither an invitation nor an address");
    fails(
        &format!("--join wuzi1{}", "a".repeat(90)),
        "incomplete or has been changed",
    );
    fails("--white remote --invite --relay ftp", "is not a relay");
    for (answer, cause) in [
        (
            json!({"type": "refused", "why": "declined", "version": 1}),
            "has declined",
        ),
        (
            json!({"type": "refused", "why": "full", "version": 1}),
            "two players already",
        ),
        (
            json!({"type": "refused", "why": "version", "version": 2}),
            "speaks version 2",
        ),
        (
            json!({"type": "terms", "name": "Lin", "side": "black", "game": {"rule": "go"}}),
            "does not know",
        ),
        (json!("SSH-2.0"), "does not understand"),
    ] {
        let guest = guest(&home, &place.to_string());
        let mut host = Client::new(taken.accept().unwrap().0);
        assert_eq!(host.next("hello")["name"], "小波");
        host.send(answer);
        guest.hears(cause);
    }
    drop(taken);
    fails(&format!("--join {place}"), "Nobody is hosting");
}

fn misbehave(place: &str) -> Vec<Client> {
    let silent: Vec<_> = (0..100).map(|_| Client::call(place)).collect();
    for bytes in [
        &b"GET / HTTP/1.1\r\n\r\n"[..],
        &[b'['; 1 << 20],
        b"{\"type\":\"join\"}\n",
        b"\xff\0\n",
    ] {
        let mut client = Client::call(place);
        client.write(bytes);
        client.gets_dropped();
    }
    let mut flooder = Client::greeting(place, "f", false);
    flooder.write(&b"{\"type\":\"ping\"}\n".repeat(10_000));
    flooder.gets_dropped();
    let mut newer = Client::call(place);
    newer.send(json!({"type": "hi", "version": 2}));
    assert_eq!(
        newer.next("refused"),
        json!({"type": "refused", "why": "version", "version": 1})
    );
    silent
}

#[test]
fn strangers_disturb_neither_the_wait_nor_the_game() {
    let home = Home::new();
    let (mut host, place) = Player::host(&home, HOST);
    let _silent = misbehave(&place);
    let mut guest = guest(&home, &place);
    host.types("h8");
    guest.hears("Black played h8");
    let silent = misbehave(&place);
    assert_eq!(
        Client::greeting(&place, "e", false).next("refused")["why"],
        "full"
    );
    assert_eq!(
        Client::greeting(&place, "e", true).next("refused")["why"],
        "gone"
    );
    silent.into_iter().for_each(Client::gets_dropped);
    guest.types("resign");
    host.ends_with("小波 resigned");
}

#[test]
fn a_guest_who_cheats_or_falls_silent_gets_dropped_and_can_come_back() {
    let home = Home::new();
    let (mut host, place) = Player::host(&home, HOST);
    let sync = |count| json!({"type": "sync", "count": count, "heard": 0});
    let propose = |deed| json!({"type": "propose", "count": 1, "deed": deed});
    let mut client = Client::greeting(&place, "a", false);
    assert_eq!(client.next("terms")["side"], "black");
    client.send(json!({"type": "join"}));
    client.next("welcome");
    client.send(sync(0));
    host.types("h8");
    assert_eq!(client.next("entries")["entries"][0]["deed"]["move"], "h8");
    client.send(propose(json!({"do": "move", "move": "h8", "ms": 0})));
    client.gets_dropped();
    host.hears("broke the rules");

    client = Client::greeting(&place, "a", true);
    client.send(sync(1));
    host.hears("stopped answering");

    client = Client::greeting(&place, "a", true);
    client.send(sync(1));
    client.send(propose(json!({"do": "resign"})));
    client.next("entries");
    client.send(json!({"type": "seen", "count": 2}));
    host.ends_with("Eve[2J resigned");
}

#[test]
fn a_pipe_can_quit_on_its_turn_while_the_other_side_is_away() {
    let home = Home::new();
    let (mut host, place) = Player::host(&home, HOST);
    let mut guest = guest(&home, &place);
    host.types("h8");
    guest.types("i9");
    host.hears("White played i9");
    drop(guest);
    host.hears("Waiting for the connection");
    host.types("quit");
    host.ends_with("The unfinished game is kept");
}
