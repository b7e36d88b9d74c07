//! On Windows, a program carries its own icon and version.

const ICON: &str = "resources/desktop/wuzi.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would tell of the system that builds, which need not be the target.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon(ICON)
            .set("ProductName", "Wuzi")
            .set("FileDescription", "Wuzi")
            .set("CompanyName", env!("CARGO_PKG_AUTHORS"))
            .set("LegalCopyright", "© 2026 The Wuzi authors");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
    }
}
