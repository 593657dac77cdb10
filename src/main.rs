//! The `recre` program.

fn main() -> std::process::ExitCode {
    recre::main(std::env::args_os())
}
