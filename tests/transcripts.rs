//! Golden transcripts: one test for each `tests/transcripts/*.transcript`, and for each manual page,
//! whose `transcript` blocks are replayed too.
//!
//! `INSTA_UPDATE=always cargo test --test transcripts` rewrites the transcripts, the blocks and the snapshots.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let goldens = files("tests/transcripts", "transcript");
    let goldens = goldens.into_iter().map(|path| Trial::test(name(&path), move || golden(&path)));
    let pages = [files(".", "md"), files("docs", "md")].concat().into_iter();
    let pages = pages.filter(|path| fs::read_to_string(path).unwrap().contains(FENCE));
    let pages = pages.map(|path| Trial::test(name(&path), move || page(&path)));
    libtest_mimic::run(&Arguments::from_args(), goldens.chain(pages).collect()).exit_code()
}

const FENCE: &str = "```transcript\n";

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

/// The byte-exact comparison is `recre check`'s own, since insta trims and normalises.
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
    check(path)?;
    let scratch = tempfile::tempdir()?;
    let output = recre(scratch.path(), &["--color", "always", "run"], path);
    let coloured = String::from_utf8(output.stdout)?.replace('\x1b', "␛");
    let name = path.file_stem().unwrap().to_string_lossy().into_owned();
    // A recording that was just dropped in has nothing to differ from yet.
    let snapshot = PathBuf::from(format!("tests/snapshots/{name}.snap"));
    if !snapshot.exists() {
        fs::write(snapshot, format!("---\nsource: tests/transcripts.rs\n---\n{coloured}"))?;
    }
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, coloured);
    });
    Ok(())
}

fn page(path: &Path) -> Result<(), Failed> {
    let (text, scratch) = (fs::read_to_string(path)?, tempfile::tempdir()?);
    let mut parts = text.split(FENCE);
    let mut updated = parts.next().unwrap().to_owned();
    for part in parts {
        let (block, after) = part.split_once("```").ok_or("a block is not closed")?;
        let file = scratch.path().join("example.transcript");
        fs::write(&file, block)?;
        check(&file)?;
        updated += &format!("{FENCE}{}```{after}", fs::read_to_string(file)?);
    }
    if updated != text {
        fs::write(path, updated)?;
    }
    Ok(())
}
