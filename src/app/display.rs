//! Finds out whether a window can be opened, since iced would only panic.

use crate::text::Language;

#[cfg(not(target_os = "linux"))]
pub fn check_available(_: Language) -> Result<(), String> {
    Ok(())
}

#[cfg(target_os = "linux")]
pub fn check_available(language: Language) -> Result<(), String> {
    use std::os::unix::net::UnixStream;
    use std::path::Path;

    use crate::text::say;

    /// The libraries that iced loads at run time, each with its Debian package.
    const X11: &[(&str, &str)] = &[
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];
    const WAYLAND: &[(&str, &str)] = &[
        ("libwayland-client.so.0", "libwayland-client0"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
    ];

    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let (libraries, is_reachable) = if variable("WAYLAND_SOCKET").is_some() {
        (WAYLAND, true)
    } else if let Some(socket) = variable("WAYLAND_DISPLAY") {
        let folder = variable("XDG_RUNTIME_DIR").unwrap_or_default();
        let socket = Path::new(&folder).join(socket);
        (WAYLAND, UnixStream::connect(socket).is_ok())
    } else {
        // The connection stays open: a bare X server restarts when its last client leaves.
        let connect = || x11rb::connect(None).map(std::mem::forget).is_ok();
        (X11, variable("DISPLAY").is_some() && connect())
    };
    if !is_reachable {
        return Err(say!(language, "no-display"));
    }

    #[allow(unsafe_code)]
    // SAFETY: loading runs a library's initialisers, and iced is about to load the same ones.
    let is_missing = |name: &str| unsafe { libloading::Library::new(name) }.is_err();
    let missing = libraries.iter().filter(|(name, _)| is_missing(name));
    let (names, packages): (Vec<_>, Vec<_>) = missing.copied().unzip();
    if names.is_empty() {
        return Ok(());
    }
    let (names, packages) = (names.join(", "), packages.join(" "));
    let error = say!(language, "no-library", names = names, packages = packages);
    Err(error)
}
