//! `recre gomocup` as a small program of its own, under the kind of name that tournament managers look for.

fn main() -> std::process::ExitCode {
    recre::pbrain_main()
}
