//! Golden tests: one for each `tests/transcripts/*.transcript`, one for each page of the docs that has
//! `transcript` blocks, and a snapshot of each game's colours.
//!
//! `INSTA_UPDATE=always cargo test --test transcripts` rewrites the transcripts, the blocks and the snapshots.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};

use libtest_mimic::{Arguments, Failed, Trial};

const FENCE: &str = "```transcript\n";
/// The transcripts whose coloured output has a snapshot.
const COLOURED: [&str; 4] = ["morpion", "gomoku", "sutom", "belote"];

fn main() -> ExitCode {
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut trials = Vec::new();
    for path in files("tests/transcripts", "transcript") {
        trials.push(Trial::test(name(&path), move || golden(&path)));
    }
    for game in COLOURED {
        trials.push(Trial::test(format!("{game}.snap"), move || colours(game)));
    }
    for path in [files(".", "md"), files("docs", "md")].concat() {
        if fs::read_to_string(&path).unwrap().contains(FENCE) {
            trials.push(Trial::test(name(&path), move || check(&path)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    paths.sort();
    paths
}

fn is_updating() -> bool {
    std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always")
}

fn recre(folder: &Path, arguments: &[&str], file: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recre"));
    command.current_dir(folder).env("RECRE_HOME", folder.join("home")).env_remove("RECRE_LINK_BASE");
    command.args(arguments).arg(std::path::absolute(file).unwrap()).output().unwrap()
}

/// Compares with `recre check`, which is exact to the byte. insta would trim the ends and normalise line endings.
fn check(path: &Path) -> Result<(), Failed> {
    let scratch = tempfile::tempdir()?;
    let output = recre(scratch.path(), if is_updating() { &["check", "--accept"] } else { &["check"] }, path);
    let report = [output.stdout, output.stderr].concat();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&report).into()) }
}

fn golden(path: &Path) -> Result<(), Failed> {
    if fs::read_to_string(path)?.lines().any(|line| line.starts_with(">>") && line.contains(" time=")) {
        return Err("with `time=`, the replies depend on the machine's speed".into());
    }
    check(path)
}

fn colours(game: &str) -> Result<(), Failed> {
    let path = PathBuf::from(format!("tests/transcripts/{game}.transcript"));
    let scratch = tempfile::tempdir()?;
    let output = recre(scratch.path(), &["--color", "always", "run"], &path);
    let coloured = String::from_utf8(output.stdout)?.replace('\x1b', "␛");
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(game, coloured);
    });
    Ok(())
}
