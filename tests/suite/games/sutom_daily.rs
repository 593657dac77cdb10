//! SUTOM's word of the day.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::support::Folder;

fn last_reply(output: &str) -> Value {
    serde_json::from_str(output.lines().last().unwrap()).unwrap()
}

/// The day's number and its word, which the coach always finds.
fn day(date: &str, seed: &str) -> (i64, String) {
    let mut shell = Folder::new().piped(&["--json", "--date", date, "--seed", seed]);
    let mut input = shell.stdin.take().unwrap();
    let mut lines = BufReader::new(shell.stdout.take().unwrap()).lines();
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        last_reply(&lines.next().unwrap().unwrap())
    };
    let mut reply = ask("play sutom daily");
    while reply["state"]["over"] == false {
        let hint = ask("/hint");
        reply = ask(&format!("guess {}", hint["result"]["move"].as_str().unwrap()));
    }
    drop(input);
    shell.wait().unwrap();
    (reply["state"]["day"].as_i64().unwrap(), reply["state"]["secret"].as_str().unwrap().to_owned())
}

#[test]
fn each_date_has_its_number_and_its_word_whatever_the_seed() {
    // New Year, both changes of clock time in France, and 29 February.
    let pinned = [
        ("2025-12-31", 0, "esprit"),
        ("2026-01-01", 1, "confirmer"),
        ("2026-03-28", 87, "maitrise"),
        ("2026-03-29", 88, "piquant"),
        ("2026-03-30", 89, "coiffeur"),
        ("2026-10-24", 297, "rechapper"),
        ("2026-10-25", 298, "serieux"),
        ("2026-10-26", 299, "recaler"),
        ("2028-02-28", 789, "violet"),
        ("2028-02-29", 790, "oreiller"),
        ("2028-03-01", 791, "lacerer"),
    ];
    for (seed, (date, number, word)) in pinned.into_iter().enumerate() {
        assert_eq!(day(date, &seed.to_string()), (number, word.to_owned()), "{date}");
    }
}

#[test]
fn without_a_date_the_day_is_the_local_one() {
    let number = |zone| {
        let output =
            Folder::new().command(&["--json", "-c", "play sutom daily"]).env("TZ", zone).output().unwrap();
        last_reply(&String::from_utf8(output.stdout).unwrap())["state"]["day"].as_i64().unwrap()
    };
    // These zones are a whole day apart. Midnight may pass between the two runs.
    let west = number("WEST12");
    let east = number("EAST-12");
    assert!((1..=2).contains(&(east - west)));
}

#[test]
fn a_script_comes_back_to_the_day_and_counts_it_once() {
    let lines = "play sutom daily; guess proline\nplay morpion\nplay sutom daily; expect moves=proline; guess piquant\n\
                 again same; guess piquant\nplay morpion\nplay sutom daily; expect moves=proline,piquant; stats";
    let reply = last_reply(&Folder::new().run(&["--json", "--date", "2026-03-29"], lines).is(0, "").stdout);
    assert_eq!(reply["result"]["tries"].to_string(), "[0,1,0,0,0,0,0]");
    assert_eq!(reply["result"]["daily"].to_string(), r#"{"played":1,"streak":1,"best_streak":1}"#);
}

#[cfg(unix)]
#[test]
fn the_prompt_resumes_the_day_and_keeps_the_streak() {
    let folder = Folder::new();
    let enter_on = |date, line| {
        let mut terminal = crate::console::prompt::Terminal::open(
            &folder,
            &["--date", date, "--color", "never", "--record", "t.transcript"],
        );
        terminal.screen();
        let screen = terminal.enter(line);
        terminal.leave();
        // The statistics depend on earlier sessions, so a transcript that shows them cannot be replayed.
        if !line.contains("stats") {
            folder.run(&["check", "t.transcript"], "").is(0, "ok");
        }
        assert!(!screen.contains("Erreur"), "{screen}");
        screen
    };
    enter_on("2026-03-28", "play sutom daily; guess maitrise");
    enter_on("2026-03-29", "play sutom daily; expect moves=none; guess proline");
    assert!(enter_on("2026-03-29", "stats").contains("rie de 1 jour,"));
    enter_on("2026-03-29", "play sutom daily; expect moves=proline; guess piquant");
    let finished = enter_on("2026-03-29", "play sutom daily; expect over=true moves=proline,piquant");
    assert!(finished.contains("SUTOM #88 2/6"));
    let replayed = enter_on("2026-03-29", "play sutom daily; again same; guess piquant; stats");
    assert!(replayed.contains("rie de 2 jours, record 2"));
    assert!(enter_on("2026-03-31", "stats").contains("rie de 0 jour, record 2"));
}
