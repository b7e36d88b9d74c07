//! A small file of panics, for bug reports.

use super::{AppDirs, AppendOnlyFile};

/// A larger log is renamed to `wuzi.log.old`, replacing the previous one.
const MAX_BYTES: u64 = 128 << 10;

/// Errors are ignored, since there is nowhere left to report them.
pub(crate) fn append(home: &AppDirs, text: &str) {
    let path = home.log_path();
    if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
        let _ = std::fs::rename(&path, path.with_added_extension("old"));
    }
    let (now, version) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
    let _ = AppendOnlyFile::new(path).append(format!("{now:.0} Wuzi {version}: {text}").as_bytes());
}

/// From now on, a panic on any thread is logged as well as printed.
pub(crate) fn log_panics(home: AppDirs) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print(panic);
        let thread = std::thread::current();
        let name = thread.name().unwrap_or("a thread");
        append(&home, &format!("{name} {panic}"));
    }));
}

#[test]
fn the_log_stays_small() {
    let folder = tempfile::tempdir().unwrap();
    let home = AppDirs::at(folder.path().into());
    for letter in ["x", "y", "z"] {
        append(&home, &letter.repeat(100_000));
    }
    let log = std::fs::read_to_string(home.log_path()).unwrap();
    assert!(log.len() < 101_000 && log.ends_with("zz\n"));
}
