//! The crate's build script.

fn main() {
    // The server embeds the page's whole folder, so a file that is added there calls for a new build.
    println!("cargo::rerun-if-changed=src/web/page");
    // Without Python, the tests of the example bots are ignored.
    if std::process::Command::new("python3").arg("--version").output().is_ok() {
        println!("cargo::rustc-cfg=has_python");
    }
}
