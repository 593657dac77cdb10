//! `recre gomocup`, under the kind of name that tournament managers look for.

fn main() -> std::process::ExitCode {
    recre::main(["recre", "gomocup"].map(Into::into))
}
