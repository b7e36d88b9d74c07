//! The code is laid out as `docs/architecture.md` says: one package, whose imports go one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use std::path::Path;

use crate::program::files_in;

type ModulePath = Vec<String>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The code of each file in `src/`, without its comments and its tests.
fn modules() -> BTreeMap<ModulePath, String> {
    let source = root().join("src");
    let module = |file: std::path::PathBuf| {
        let name = file.strip_prefix(&source).unwrap().with_extension("");
        let path = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let code = read_to_string(&file).unwrap();
        let lines = code
            .lines()
            .take_while(|line| !line.ends_with("mod tests {"));
        let lines: Vec<_> = lines
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        (
            path.filter(|part| part != "mod").collect(),
            lines.join("\n"),
        )
    };
    let is_product = |(path, _): &(ModulePath, _)| {
        !path
            .iter()
            .any(|part| ["tests", "bin", "lib"].contains(&&**part))
    };
    files_in(&source)
        .into_iter()
        .map(module)
        .filter(is_product)
        .collect()
}

/// Reads `a::{b, c::d}` from the start of `code`, and adds each of its paths to `paths`.
fn read_paths<'a>(code: &'a str, mut path: ModulePath, paths: &mut Vec<ModulePath>) -> &'a str {
    let code = code.trim_start();
    if let Some(mut rest) = code.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_paths(rest, path.clone(), paths);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let (word, rest) = code.split_at(
        code.find(|c: char| !c.is_alphanumeric() && c != '_')
            .unwrap(),
    );
    match word {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(word.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_paths(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

/// For each file, the other files that it names: by `crate::`, by `super::`, or as its children.
fn imports() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let modules = modules();
    let imports_of = |(own, code): (&ModulePath, &String)| {
        let mut paths = Vec::new();
        let follows_a_path =
            |at: usize| code[..at].ends_with(|c: char| c.is_alphanumeric() || "_:".contains(c));
        let children = modules
            .keys()
            .filter(|path| path.len() == own.len() + 1 && path.starts_with(own));
        for first in children
            .map(|path| &*path[own.len()])
            .chain(["crate", "super"])
        {
            for (at, _) in code
                .match_indices(&format!("{first}::"))
                .filter(|&(at, _)| !follows_a_path(at))
            {
                read_paths(&code[at..], own.clone(), &mut paths);
            }
        }
        let file_of = |path: &ModulePath| {
            modules
                .keys()
                .rfind(|module| path.starts_with(module))
                .cloned()
        };
        (
            own.clone(),
            paths
                .iter()
                .filter_map(file_of)
                .filter(|file| file != own)
                .collect(),
        )
    };
    modules.iter().map(imports_of).collect()
}

#[test]
fn each_folder_uses_only_those_above_it_and_only_the_app_knows_the_toolkit() {
    let page = read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    let folders: Vec<_> = rows.map(|(folder, _)| folder).collect();
    let rank = |path: &ModulePath| {
        folders
            .iter()
            .position(|folder| path[0] == *folder)
            .expect("every folder is listed")
    };
    for (file, imported) in imports() {
        for other in imported {
            assert!(rank(&other) <= rank(&file), "{file:?} uses {other:?}");
        }
    }
    for (file, code) in modules() {
        let knows_the_toolkit = code.contains("iced::") || code.contains("rfd::");
        assert!(file[0] == "app" || !knows_the_toolkit, "{file:?}");
    }
}

#[test]
fn no_files_of_the_app_import_each_other_in_a_circle() {
    let mut files = imports();
    files.retain(|file, _| file[0] == "app");
    let path = |text: &str| ModulePath::from_iter(text.split("::").map(String::from));
    assert!(
        files[&path("app::model")].contains(&path("app::stack")),
        "`super::` is followed"
    );
    while !files.is_empty() {
        let left: BTreeSet<_> = files.keys().cloned().collect();
        files.retain(|_, imported| !imported.is_disjoint(&left));
        assert!(files.len() < left.len(), "a circle among {left:?}");
    }
}

#[test]
fn the_model_has_one_impl_and_no_screen_or_dialog_knows_it() {
    let count = |code: &String| code.matches("impl Model").count();
    assert_eq!(modules().values().map(count).sum::<usize>(), 1);
    let imports = imports();
    let users = imports
        .iter()
        .filter(|(_, imported)| imported.iter().any(|file| file == &["app", "model"]));
    let users: Vec<_> = users.map(|(file, _)| file.join("::")).collect();
    assert_eq!(users, ["app", "app::view"]);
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
