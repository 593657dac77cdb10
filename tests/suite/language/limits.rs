//! Each limit that the manual gives is tested at its value and just above, with memory and CPU time capped.
//!
//! The limits of the sheet, of `source` and of the server are tested in the files for those features.

use crate::support::{Folder, Outcome};

/// Runs a script with 400 MB of memory and 20 seconds of CPU time.
fn capped(folder: &Folder, script: &str) -> Outcome {
    folder.write("script", script);
    // macOS cannot cap memory.
    folder.sh("ulimit -v 400000; ulimit -t 20; recre script")
}

#[test]
fn a_line_may_reach_each_limit_and_not_pass_it() {
    type Line = fn(usize) -> String;
    // The limit, how the refusal names it, and a line of a given size.
    let limits: [(usize, &str, Line); 8] = [
        (64 << 10, "64 Kio", |n| "#".repeat(n)),
        (32, "32", |n| format!("name {}", "é".repeat(n))),
        (99, "99", |n| format!("play gomoku manches={n}")),
        (99, "99", |n| format!("play gomoku sets={n}")),
        (999, "999", |n| format!("play sutom series={n}")),
        (1_000_000, "1000000", |n| format!("play belote rules=classique target={n}")),
        (600_000, "600000", |n| format!("play gomoku time={n}")),
        (40, "40", |n| format!("play morpion; save {}", "é".repeat(n))),
    ];
    let folder = Folder::new();
    for (limit, words, line) in limits {
        capped(&folder, &line(limit)).is(0, "");
        let outcome = capped(&folder, &line(limit + 1));
        assert!(outcome.is(1, "").stderr.contains(words), "{}", outcome.stderr);
    }
}

#[test]
fn a_word_list_has_at_most_two_million_lines() {
    let folder = Folder::new();
    folder.write("list", "abcdef\n".repeat(2_000_000));
    capped(&folder, "play sutom dict=list").is(0, "");
    folder.write("list", "abcdef\n".repeat(2_000_001));
    capped(&folder, "play sutom dict=list").is(1, "2000000 lignes");
}

#[test]
fn a_save_has_at_most_64_mebibytes() {
    let folder = Folder::new();
    let save = include_str!("../../formats/morpion-1.save");
    let blank = " ".repeat(1023) + "\n";
    let padded = save.to_owned() + &blank.repeat(64 << 10);
    folder.write("big.save", &padded[..64 << 20]);
    capped(&folder, "load big.save").is(0, "");
    folder.write("big.save", &padded[..=64 << 20]);
    capped(&folder, "load big.save").is(1, "64 Mio");
}

#[test]
fn a_game_too_long_for_a_code_is_told_to_use_a_save() {
    let folder = Folder::new();
    let letter = |n: u32| char::from(b'a' + (n % 26) as u8);
    let words = (0..20_000)
        .map(|n| format!("mot{}\n", String::from_iter([n, n / 26, n / 676, n / 17_576].map(letter))));
    folder.write("list", String::from_iter(words));
    capped(&folder, "play sutom dict=list; share").is(1, "save");
    capped(&folder, &format!("open R1zzz{}", "0".repeat(60_000))).is(1, "code");
}
