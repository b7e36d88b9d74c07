//! On Windows, a program carries its own icon.

fn main() {
    println!("cargo::rerun-if-changed=resources/desktop/wuzi.ico");
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("resources/desktop/wuzi.ico");
        resource
            .set("ProductName", "Wuzi")
            .set("FileDescription", "Wuzi");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
    }
}
