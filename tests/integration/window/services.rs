//! The window with a desktop's services: clipboard, sound, file dialog, input method and menu.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::rc::Rc;

use super::desktop::{SMALL, Window};
use super::picture::{Picture, Stone};
use super::screen::{Process, Screen, eventually};
use crate::program::{Home, words};

/// A screen, a home, and a session bus that serves only them.
struct Desktop {
    _bus: Process,
    bus_address: String,
    screen: Rc<Screen>,
    home: Home,
}

impl Desktop {
    fn new() -> Self {
        let (home, screen) = (Home::new(), Screen::new((1_280, 1_024)));
        // With no folders of services, the bus starts nothing that would outlive the test.
        let config = format!(
            r#"<busconfig><type>session</type><listen>unix:dir={}</listen><policy context="default">
            <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"#,
            home.path().display()
        );
        fs::write(home.file("bus.conf"), config).unwrap();
        let mut bus = Command::new("dbus-daemon");
        bus.args(["--print-address", "--config-file=bus.conf"]);
        let (_bus, bus_address) = Process::serve(bus.current_dir(home.path()));
        Self {
            _bus,
            bus_address,
            screen,
            home,
        }
    }

    fn join(&self, mut program: Command) -> Command {
        let home = self.home.path();
        let folders = ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"];
        program.envs(folders.map(|name| (name, home))).envs([
            ("PATH", "/usr/bin:/bin"),
            ("LC_ALL", "C.UTF-8"),
            ("XMODIFIERS", "@im=fcitx"),
            ("XDG_CURRENT_DESKTOP", "GNOME"),
            ("DBUS_SESSION_BUS_ADDRESS", &self.bus_address),
            (
                "PULSE_SERVER",
                &format!("unix:{}/pulse/native", home.display()),
            ),
        ]);
        program
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = self.join(self.screen.host(Command::new(program), &self.home));
        command.env("XDG_DATA_HOME", self.home.file("share"));
        command.args(arguments).stderr(Stdio::null());
        command
    }

    /// Starts a service, and waits until it has its name on the bus.
    fn serve(&self, program: &str, name: &str) -> Process {
        let service = Process(self.command(program, &[]).spawn().unwrap());
        let bus = ["--print-reply", "--dest=org.freedesktop.DBus", "/"];
        let mut list = self.command("dbus-send", &bus);
        list.arg("org.freedesktop.DBus.ListNames");
        eventually(name, || {
            let names = String::from_utf8(list.output().unwrap().stdout).unwrap();
            names.contains(&format!("\"{name}\"")).then_some(())
        });
        service
    }

    fn open_wuzi(&self) -> Window {
        let mut wuzi = self.join(self.screen.wuzi(&self.home));
        Window::of(&mut wuzi, "Wuzi", &self.screen, SMALL).laid_out(1.0)
    }

    fn answer_file_dialog(&self, title: &str, name: &str) {
        let dialog = eventually(title, || self.screen.window(&format!("^{title}")));
        let focus = format!("windowfocus --sync {dialog} sleep 1 key ctrl+l ctrl+a type");
        self.screen.xdotool(&focus, self.home.file(name).to_str());
        self.screen.xdotool("sleep 1 key Return", None);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus and xclip"]
fn moves_are_pasted_from_another_program_and_copied_to_it() {
    let desktop = Desktop::new();
    let mut copy = desktop.command("xclip", &["-quiet", "-selection", "clipboard"]);
    let mut copy = Process(copy.stdin(Stdio::piped()).spawn().unwrap());
    let text = "黑H8，白I9".as_bytes();
    copy.0.stdin.take().unwrap().write_all(text).unwrap();
    let window = desktop.open_wuzi();
    window.press("Return ctrl+v");
    let board = window.board();
    window.see_stones(&board, "i9", Some(Stone::White));
    window.play(&board, "g7", Stone::Black);
    window.press("ctrl+c");
    let mut paste = desktop.command("xclip", &["-out", "-selection", "clipboard"]);
    eventually("the copy", || {
        (paste.output().unwrap().stdout == b"h8i9g7").then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus and PulseAudio"]
fn a_new_game_is_heard() {
    let desktop = Desktop::new();
    let modules = ["-n", "-Lmodule-null-sink", "-Lmodule-native-protocol-unix"];
    let mut server = desktop.command("pulseaudio", &modules);
    let _server = Process(server.arg("--exit-idle-time=-1").spawn().unwrap());
    let mut info = desktop.command("pactl", &["info"]);
    eventually("the server", || {
        info.output().unwrap().status.success().then_some(())
    });
    let mut record = desktop.command("parec", &["--device=null.monitor"]);
    record.args(["--latency-msec=20", "--format=s16le"]);
    let mut record = Process(record.stdout(Stdio::piped()).spawn().unwrap());
    let (mut heard, mut sample) = (record.0.stdout.take().unwrap(), [0; 2]);
    let mut next_level = || {
        heard.read_exact(&mut sample).unwrap();
        i16::from_le_bytes(sample).unsigned_abs()
    };
    assert_eq!(next_level(), 0);
    let window = desktop.open_wuzi();
    window.press("Return");
    // A minute of samples, in two channels.
    assert!((0..60 * 2 * 44_100).any(|_| next_level() > 1_000));
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus and the GTK portal"]
fn a_game_is_saved_and_opened_through_the_portal() {
    let desktop = Desktop::new();
    let _portals = [
        ("-gtk", "org.freedesktop.impl.portal.desktop.gtk"),
        ("", "org.freedesktop.portal.Desktop"),
    ]
    .map(|(kind, name)| desktop.serve(&format!("/usr/libexec/xdg-desktop-portal{kind}"), name));
    let window = desktop.open_wuzi();
    let await_title = |title: &str| eventually(title, || (window.title() == title).then_some(()));
    window.press("Tab Tab Tab Tab Right Return");
    window.take_turns(&window.board(), "h8 i9");
    window.press("ctrl+s Return");
    desktop.answer_file_dialog("Save", "evening");
    await_title("evening.wuzi – Wuzi");
    let saved = desktop.home.json("show evening.wuzi");
    assert_eq!(words(&saved["moves"]), "h8 i9");

    fs::write(desktop.home.file("other.sgf"), "(;B[aa])").unwrap();
    window.focus();
    window.press("ctrl+o");
    desktop.answer_file_dialog("Open", "other.sgf");
    await_title("other.sgf – Wuzi");
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus and fcitx5 with Pinyin"]
fn a_chinese_name_is_typed_in_pinyin() {
    let desktop = Desktop::new();
    let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n\
        [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=Default\n";
    fs::create_dir(desktop.home.file("fcitx5")).unwrap();
    fs::write(desktop.home.file("fcitx5/profile"), profile).unwrap();
    let _input_method = desktop.serve("fcitx5", "org.fcitx.Fcitx5");
    let window = desktop.open_wuzi();
    window.press("Tab Tab Tab Return");
    window.see("the name's field", Picture::shows_a_field);
    window.act("sleep 1 key ctrl+space sleep 3");
    window.write("xiaoming ");
    window.press("Return");
    eventually("the name", || {
        let settings = fs::read_to_string(desktop.home.file("settings.json")).ok()?;
        settings.contains("\"小明\"").then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_first_start_offers_a_menu_entry() {
    let (home, screen) = (Home::new(), Screen::new(SMALL));
    let mut wuzi = screen.wuzi(&home);
    let window = Window::of(
        wuzi.env("XDG_DATA_DIRS", home.path()),
        "Wuzi",
        &screen,
        SMALL,
    );
    let window = window.laid_out(1.0);
    window.press("shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return");
    let entry = home.file("share/applications/wuzi.desktop");
    let entry = eventually("the entry", || fs::read_to_string(&entry).ok());
    assert!(entry.contains(env!("CARGO_BIN_EXE_wuzi")), "{entry}");
}
