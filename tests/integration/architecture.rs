//! The code is laid out as `docs/architecture.md` says: one package, whose folders depend one way.

use std::fs::read_to_string;
use std::path::Path;

use crate::program::files_in;

/// The name after each `crate::`, which is empty where several are imported at once.
fn rooms_named(code: &str) -> impl Iterator<Item = &str> {
    let name = |rest: &'_ str| rest.find(|sign: char| !sign.is_alphanumeric()).unwrap_or(0);
    code.split("crate::")
        .skip(1)
        .map(move |rest| &rest[..name(rest)])
}

#[test]
fn each_folder_uses_only_those_above_it_and_only_the_app_knows_the_toolkit() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = read_to_string(root.join("docs/architecture.md")).unwrap();
    let listed = page
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    let rooms: Vec<_> = listed.map(|(room, _)| room).collect();
    for path in files_in(&root.join("src")) {
        let folder = path
            .strip_prefix(root.join("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap();
        if folder == "bin" || folder == "lib.rs" {
            continue;
        }
        let place = rooms
            .iter()
            .position(|room| folder == *room)
            .expect("every folder is listed");
        let code = read_to_string(&path).unwrap();
        for used in rooms_named(&code).filter(|&name| name != "test") {
            assert!(rooms[..=place].contains(&used), "{path:?} uses {used:?}");
        }
        let knows_the_toolkit = code.contains("iced::") || code.contains("rfd::");
        assert!(folder == "app" || !knows_the_toolkit, "{path:?}");
    }
}

/// It looks into every folder but `target` and the hidden ones, and refuses to choose among two.
#[test]
fn cargo_install_from_git_finds_one_package() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).read_dir().unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap().to_string_lossy();
        if folder.is_dir() && name != "target" && !name.starts_with('.') {
            let mut files = files_in(&folder).into_iter();
            assert_eq!(files.find(|path| path.ends_with("Cargo.toml")), None);
        }
    }
}
