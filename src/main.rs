//! The `recre` program.

/// With the allocator of glibc, a busy server spends a quarter of its time in `malloc`.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    recre::main(std::env::args_os())
}
