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
    assert!(run_calls(|line| !line.contains("python3")) >= 8);
}

#[test]
#[cfg_attr(not(has_python), ignore = "the example bots need python3")]
fn each_call_of_an_example_bot_in_the_manual_runs() {
    assert!(run_calls(|line| line.contains("python3")) >= 1);
}

/// Runs some of the manual's calls in one folder, and counts them.
fn run_calls(is_wanted: fn(&&str) -> bool) -> usize {
    let folder = Folder::new();
    std::os::unix::fs::symlink(std::path::absolute("scripts").unwrap(), folder.path("scripts")).unwrap();
    for name in ["ana", "ben"] {
        folder.write(&format!("class/{name}.sh"), crate::programs::bots::FIRST);
    }
    let blocks = blocks("sh").concat();
    let mut calls = 0;
    for line in blocks.lines().map(|line| line.split(" #").next().unwrap()).filter(is_wanted) {
        if line.starts_with("recre serve") {
            let mut server =
                folder.shell(&format!("exec {line} --port 0")).stdout(Stdio::piped()).spawn().unwrap();
            let first = BufReader::new(server.stdout.as_mut().unwrap()).lines().next();
            server.kill().unwrap();
            server.wait().unwrap();
            assert!(first.unwrap().unwrap().contains("http://"), "{line}");
        } else if line.contains("recre join") {
            // It needs a table, and has tests of its own.
        } else if ["recre ", "echo ", "mkdir "].iter().any(|start| line.starts_with(start)) {
            folder.sh(&format!("HOME=$PWD; {line}")).is(0, "");
            calls += 1;
        }
    }
    calls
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

/// Each call, with the shared flags that it obeys.
const OBEYED_FLAGS: [(&str, &str); 12] = [
    ("play", ALL_FLAGS),
    ("demo", ALL_FLAGS),
    ("run", ALL_FLAGS),
    ("check", "--seed --date --lang --color --bail --json"),
    ("serve", "--seed --date --lang"),
    ("join", "--lang --color --bail --json"),
    ("match", "--seed --lang --json --bot --engine"),
    ("words", "--lang --json"),
    ("gomocup", ""),
    ("bench", "--lang --json"),
    ("completions", "--lang"),
    ("man", "--lang"),
];
const ALL_FLAGS: &str = "-c --seed --date --lang --color --record --bail --json --bot --engine";

/// The shared flags that a text names, in the order of `ALL_FLAGS`.
fn shared_flags_in(text: &str) -> String {
    let words: Vec<&str> = text.split([' ', '\n', ',', '.']).collect();
    let flags: Vec<&str> = ALL_FLAGS.split(' ').filter(|flag| words.contains(flag)).collect();
    flags.join(" ")
}

#[test]
fn the_help_the_completions_and_the_man_page_list_only_the_flags_that_a_call_obeys() {
    let folder = Folder::new();
    assert_eq!(shared_flags_in(&folder.run(&["--help"], "").stdout), ALL_FLAGS);
    folder.sh("recre completions bash > c").is(0, "");
    let page = folder.run(&["man"], "").stdout.replace("\\-", "-");
    assert_eq!(page.matches(".SS recre ").count(), OBEYED_FLAGS.len());
    for (call, flags) in OBEYED_FLAGS {
        let help = folder.run(&[call, "--help"], "");
        assert_eq!(shared_flags_in(&help.is(0, "--help").stdout), flags, "help of {call}");

        let tab = format!("COMP_WORDS=(recre {call} -); COMP_CWORD=2; _recre recre - {call}");
        let offered = folder.sh(&format!("bash -c '. ./c; {tab}; echo \"${{COMPREPLY[*]}}\"'"));
        assert_eq!(shared_flags_in(&offered.is(0, "--help").stdout), flags, "completions of {call}");

        let (_, rest) = page.split_once(&format!(".SS recre {call}\n")).unwrap();
        let (section, _) = rest.split_once("\n.S").unwrap();
        assert_eq!(shared_flags_in(section), flags, "man page of {call}");
    }
}

#[test]
fn every_shared_flag_is_accepted_before_and_after_every_call() {
    let folder = Folder::new();
    let flags = "-c seed --seed 1 --date 2026-12-25 --lang en --color never --record t --bail --json --bot a=b --engine c=d";
    for (call, _) in OBEYED_FLAGS {
        // clap stops at `--help`, so no server starts, but it has refused any unknown flag by then.
        folder.sh(&format!("recre {flags} {call} --help")).is(0, "Shows this help");
        folder.sh(&format!("recre {call} {flags} --help")).is(0, "Shows this help");
        folder.sh(&format!("recre {call} --unknown --help")).is(2, "--unknown");
    }
    folder.write("seed.transcript", ">> seed\nGraine : 0\n");
    folder.sh(&format!("recre {flags} check seed.transcript")).is(0, "");
    folder.sh(&format!("recre check seed.transcript {flags}")).is(0, "");
    assert!(!folder.path("t").exists());
}

#[test]
fn bash_completes_a_game() {
    let tab = "COMP_WORDS=(recre play mo); COMP_CWORD=2; _recre recre mo play; echo \"[$COMPREPLY]\"";
    Folder::new().sh(&format!("recre completions bash > c; bash -c '. ./c; {tab}'")).is(0, "[morpion]");
}
