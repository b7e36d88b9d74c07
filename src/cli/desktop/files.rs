//! The files to install under `share/`, in the freedesktop.org layout.

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::{CliArguments, WindowArguments};
use crate::gomocup;

/// A file's path relative to `share/`, and its content.
pub type InstalledFile = (String, Vec<u8>);

const DESKTOP_ENTRY: &str = include_str!("../../../resources/desktop/wuzi.desktop");

/// The file `$name` in `resources/desktop`, installed as `$path`.
macro_rules! resource {
    ($path:literal, $name:literal) => {
        (
            $path,
            include_bytes!(concat!("../../../resources/desktop/", $name)),
        )
    };
}

const STATIC_FILES: [(&str, &[u8]); 5] = [
    resource!("icons/hicolor/scalable/apps/wuzi.svg", "wuzi.svg"),
    resource!("icons/hicolor/48x48/apps/wuzi.png", "wuzi-48.png"),
    resource!("icons/hicolor/256x256/apps/wuzi.png", "wuzi-256.png"),
    resource!("mime/packages/wuzi.xml", "wuzi.xml"),
    resource!(
        "metainfo/app.wuzi.Wuzi.metainfo.xml",
        "app.wuzi.Wuzi.metainfo.xml"
    ),
];

/// All the files. Without `program`, the menu entry finds the GUI executable on the PATH.
pub fn files_to_install(program: Option<&str>) -> Vec<InstalledFile> {
    let mut files = vec![(
        "applications/wuzi.desktop".into(),
        desktop_entry(program).into(),
    )];
    files.extend(STATIC_FILES.map(|(name, bytes)| (name.into(), bytes.into())));
    for program in [WindowArguments::command(), CliArguments::command()] {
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
    let value = |text: &str| {
        escaped(text, "\\")
            .replace('\n', "\\n")
            .replace('\r', "\\r")
    };
    let command = value(&escaped(program, "\\\"`$")).replace('%', "%%");
    // With TryExec, the entry hides itself once the program is gone.
    let keys = format!("TryExec={}\nExec=\"{command}\"", value(program));
    DESKTOP_ENTRY.replace("Exec=wuzi", &keys)
}

fn completions(program: &Command) -> [InstalledFile; 3] {
    let name = program.get_name();
    let paths = [
        (Shell::Bash, format!("bash-completion/completions/{name}")),
        (
            Shell::Fish,
            format!("fish/vendor_completions.d/{name}.fish"),
        ),
        (Shell::Zsh, format!("zsh/vendor-completions/_{name}")),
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
        page.render(&mut text)
            .expect("writing to memory cannot fail");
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
