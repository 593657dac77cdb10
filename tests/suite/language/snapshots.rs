//! Snapshots of what transcripts do not show: the data in `--json` replies, and the drawings.
//!
//! `INSTA_UPDATE=always cargo test --test suite snapshots` rewrites them.

use serde_json::Value;

use crate::support::Folder;

/// A belote deal whose first trick is A♠, 7♣, 7♠, 9♠.
const DEAL: &str = "play belote players=Ana,Ben,Chloé,Dan trump=♣ first=1 \
    hands=J♠,A♠,9♥,7♦,J♦,Q♦,K♣,A♣/K♥,10♥,A♥,8♦,9♦,10♦,7♣,8♣/7♠,8♠,Q♠,8♥,Q♥,K♦,J♣,Q♣/9♠,K♠,10♠,7♥,J♥,A♦,9♣,10♣";

#[track_caller]
fn assert_snapshot(name: &str, content: &str) {
    insta::with_settings!({snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, content);
    });
}

/// Runs the lines with `--json`. The snapshot has each line, its result if it has one, and the state if it changed.
#[track_caller]
fn assert_json(name: &str, lines: &[&str]) {
    let outcome = Folder::new().run(&["--json", "--seed", "1", "--date", "2026-12-25"], lines.join("\n"));
    let replies: Vec<&str> = outcome.is(0, "").stdout.lines().collect();
    assert_eq!(replies.len(), lines.len());
    let mut snapshot = String::new();
    let mut state = Value::Null;
    for (line, reply) in lines.iter().zip(replies) {
        let mut reply: Value = serde_json::from_str(reply).unwrap();
        // A share code is already in its link.
        if let Some(result) = reply["result"].as_object_mut() {
            result.shift_remove("code");
        }
        snapshot += &format!(">> {line}\n");
        if !reply["result"].is_null() {
            snapshot += &format!("result: {}\n", reply["result"]);
        }
        if reply["state"] != state {
            state = reply["state"].clone();
            snapshot += &format!("state: {state}\n");
        }
    }
    assert_snapshot(&format!("json-{name}"), &snapshot);
}

#[track_caller]
fn assert_svg(game: &str, line: &str) {
    let folder = Folder::new();
    folder.run(&["-c", line, "-c", "png x.svg"], "").is(0, "x.svg");
    assert_snapshot(&format!("svg-{game}"), &folder.read("x.svg"));
}

#[test]
fn morpion_json() {
    let lines = [
        "play morpion players=Ana,Ben first=1",
        "A1; B1; B2; C3; A2",
        "threats",
        "C2",
        "hint",
        "solve",
        "A3",
        "analyse",
        "review",
        "next",
        "goto 5",
        "prev",
        "auto",
        "back; share",
        "save game",
        "saves",
        "stats",
        "menu",
    ];
    assert_json("morpion", &lines);
}

#[test]
fn gomoku_json() {
    let lines = [
        "play gomoku players=Ana,Ben size=10x10 manches=1 sets=1 first=1",
        "C6; F3; B6; G3; A6; H3; -A6; I3",
        "threats",
        "hint",
        "solve",
        "-B6",
        "analyse",
        "review; goto 3",
        "back; share",
    ];
    assert_json("gomoku", &lines);
}

#[test]
fn sutom_json() {
    let lines = [
        "play sutom players=Ana word=poubelle series=2",
        "guess personne",
        "hint",
        "solve",
        "guess poubelle",
        "analyse",
        "review; next",
        "back; share",
    ];
    assert_json("sutom", &lines);
}

#[test]
fn belote_json() {
    let lines = [
        DEAL,
        "A♠",
        "hint",
        "7♣; 7♠; 9♠",
        "demo belote rules=classique vs=easy",
        "analyse",
        "review; goto 7",
        "solve",
        "back; share",
        "play belote players=Ana,Ben,Chloé,Dan rules=classique first=1",
        "pass",
        "take",
    ];
    assert_json("belote", &lines);
}

#[test]
fn morpion_svg() {
    assert_svg("morpion", "play morpion players=Ana,Ben first=1; A1; B1; B2; C1; C3");
}

#[test]
fn gomoku_svg() {
    assert_svg(
        "gomoku",
        "play gomoku players=Ana,Ben size=10x10 first=1; D6; F3; E6; G3; F6; H3; G6; I3; H6",
    );
}

#[test]
fn sutom_svg() {
    assert_svg("sutom", "play sutom players=Ana word=pierre; guess poires; guess pierre");
}

#[test]
fn belote_svg() {
    assert_svg("belote", &format!("{DEAL}; A♠; 7♣; 7♠; 9♠; A♥"));
}
