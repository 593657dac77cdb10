//! The server embeds the page's whole folder, so a file that is added there calls for a new build.

fn main() {
    println!("cargo::rerun-if-changed=src/web/page");
}
