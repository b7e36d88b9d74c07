//! The files to install under `share/`, in the freedesktop.org layout.

use clap::{Command, CommandFactory};
use clap_complete::Shell::{Bash, Fish, Zsh};
use clap_mangen::Man;

use crate::cli::{CliArguments, GuiArguments};
use crate::gomocup;

/// A file's path relative to `share/`, and its content.
pub type InstalledFile = (String, Vec<u8>);

pub const MENU_ENTRY: &str = "applications/wuzi.desktop";
const DESKTOP_ENTRY: &str = include_str!("../../../resources/desktop/wuzi.desktop");

macro_rules! resource {
    ($name:literal) => {
        include_bytes!(concat!("../../../resources/desktop/", $name)).to_vec()
    };
}

/// Without `program`, the menu entry finds the GUI executable on the PATH.
pub fn files_to_install(program: Option<&str>) -> Vec<InstalledFile> {
    let icon = |size, extension| format!("icons/hicolor/{size}/apps/wuzi.{extension}");
    let entry = desktop_entry(program);
    let metainfo = resource!("app.wuzi.Wuzi.metainfo.xml");
    let mut files = vec![
        (MENU_ENTRY.into(), entry.into()),
        (icon("scalable", "svg"), resource!("wuzi.svg")),
        (icon("48x48", "png"), resource!("wuzi-48.png")),
        (icon("256x256", "png"), resource!("wuzi-256.png")),
        ("mime/packages/wuzi.xml".into(), resource!("wuzi.xml")),
        ("metainfo/app.wuzi.Wuzi.metainfo.xml".into(), metainfo),
    ];
    for program in [GuiArguments::command(), CliArguments::command()] {
        files.extend(completions(&program));
        files.extend(man_pages(program));
    }
    let engine = Command::new("pbrain-wuzi").version(env!("CARGO_PKG_VERSION"));
    let engine = engine.about("A Gomoku engine").long_about(gomocup::USAGE);
    files.extend(man_pages(engine));
    files
}

fn desktop_entry(program: Option<&str>) -> String {
    let Some(program) = program else {
        return DESKTOP_ENTRY.into();
    };
    let escaped = |text: &str, special: &str| {
        let escape = |text: String, c| text.replace(c, &format!("\\{c}"));
        special.chars().fold(text.into(), escape)
    };
    // `Exec` is escaped twice: as a command argument, and then as a desktop-entry value.
    let one_line = |text: String| text.replace('\n', "\\n").replace('\r', "\\r");
    let value = |text: &str| one_line(escaped(text, "\\"));
    let command = value(&escaped(program, "\\\"`$")).replace('%', "%%");
    // With TryExec, the entry hides itself once the program is gone.
    let keys = format!("TryExec={}\nExec=\"{command}\"", value(program));
    DESKTOP_ENTRY.replace("Exec=wuzi", &keys)
}

fn completions(program: &Command) -> [InstalledFile; 3] {
    let name = program.get_name();
    let paths = [
        (Bash, format!("bash-completion/completions/{name}")),
        (Fish, format!("fish/vendor_completions.d/{name}.fish")),
        (Zsh, format!("zsh/vendor-completions/_{name}")),
    ];
    paths.map(|(shell, path)| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program.clone(), name, &mut script);
        // clap_complete 4.6 spells a name with a hyphen in two ways, and then finds no command.
        let script = String::from_utf8_lossy(&script).replace("wuzi__subcmd__cli", "wuzi__cli");
        (path, script.into())
    })
}

/// A page for the program, and one for each of its commands.
fn man_pages(program: Command) -> Vec<InstalledFile> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (mut files, mut commands) = (Vec::new(), vec![&program]);
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands());
        let page = Man::new(command.clone()).source(concat!("Wuzi ", env!("CARGO_PKG_VERSION")));
        let mut text = Vec::new();
        page.render(&mut text).expect("a Vec takes any write");
        files.push((format!("man/man1/{}", page.get_filename()), text));
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_path_is_escaped_in_the_desktop_entry() {
        let entry = desktop_entry(Some("/a b/\"$x\"\\%f\nIcon=x/wuzi"));
        let command = r#"Exec="/a b/\\"\\$x\\"\\\\%%f\nIcon=x/wuzi" %f"#;
        assert!(entry.lines().any(|line| line == command), "{entry}");
        assert_eq!(entry.lines().count(), DESKTOP_ENTRY.lines().count() + 1);
    }
}
