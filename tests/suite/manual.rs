//! The examples in the docs, and the help, the completions and the man page.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::support::Folder;

fn files(folder: &str) -> Vec<PathBuf> {
    let paths = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    paths.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect()
}

/// The fenced blocks of one kind, in the README and the manual.
fn blocks(kind: &str) -> Vec<String> {
    let pages = [files("."), files("docs")].concat();
    let pages = pages.iter().filter(|path| path.extension().is_some_and(|it| it == "md"));
    let text = String::from_iter(pages.map(|path| std::fs::read_to_string(path).unwrap()));
    let fence = format!("```{kind}\n");
    text.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn each_call_in_the_manual_runs() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(std::path::absolute("scripts").unwrap(), folder.path("scripts")).unwrap();
    let blocks = blocks("sh").concat();
    let mut calls = 0;
    for line in blocks.lines().map(|line| line.split(" #").next().unwrap()) {
        if line.starts_with("recre serve") {
            let mut server =
                folder.shell(&format!("exec {line} --port 0")).stdout(Stdio::piped()).spawn().unwrap();
            let first = BufReader::new(server.stdout.as_mut().unwrap()).lines().next();
            server.kill().unwrap();
            server.wait().unwrap();
            assert!(first.unwrap().unwrap().contains("http://"), "{line}");
        } else if ["recre ", "echo ", "mkdir "].iter().any(|start| line.starts_with(start)) {
            folder.sh(&format!("HOME=$PWD; {line}")).is(0, "");
            calls += 1;
        }
    }
    assert!(calls >= 8);
}

#[test]
fn the_manuals_save_loads() {
    let folder = Folder::new();
    folder.write("example.save", blocks("save").concat());
    folder.run(&["-c", "load example.save; expect game=gomoku turn=1"], "").is(0, "Amélie");
}

#[test]
fn the_example_scripts_run_as_programs() {
    let scripts = files("scripts");
    assert!(scripts.len() >= 4);
    for script in scripts {
        let outcome = Folder::new().sh(&format!("'{}'", script.display()));
        assert!(!outcome.is(0, ">> expect").stdout.contains("#!"));
    }
}

#[test]
fn completions_and_the_man_page_cover_every_call_and_flag() {
    let folder = Folder::new();
    let help = folder.run(&["--help"], "").stdout;
    let calls =
        help.split("Commandes:\n").nth(1).unwrap().lines().map_while(|line| line.split_whitespace().next());
    let words =
        Vec::from_iter(calls.chain(help.split_whitespace().filter_map(|word| word.strip_prefix("--"))));
    assert!(words.contains(&"gomocup") && words.contains(&"bail"));
    for call in ["man", "completions bash", "completions zsh", "completions fish", "completions powershell"] {
        let text = folder.sh(&format!("recre {call}")).is(0, "").stdout.clone();
        assert_eq!(words.iter().find(|word| !text.contains(*word)), None, "{call}");
    }
    folder.run(&["man", "--lang", "en"], "").is(0, "EXIT STATUS");
    folder.run(&["completions", "cmd"], "").is(2, "zsh");
}

#[test]
fn bash_completes_a_game() {
    let tab = "COMP_WORDS=(recre play mo); COMP_CWORD=2; _recre recre mo play; echo \"[$COMPREPLY]\"";
    Folder::new().sh(&format!("recre completions bash > c; bash -c '. ./c; {tab}'")).is(0, "[morpion]");
}
