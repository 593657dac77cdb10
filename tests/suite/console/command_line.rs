//! The program as scripts and other programs call it.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::Folder;

const WIN: &str = "A1\nA2\nB1\nB2\nC1\nexpect winner=1 scores=25,0\n";

#[test]
fn every_way_in_gives_the_same_dialogue() {
    let folder = Folder::new();
    let script = format!("play morpion first=1\n{WIN}");
    folder.write("game.recre", &script);
    let piped = folder.run(&[], &script);
    piped.is(0, ">> C1\nJoueur 1 (X) a gagné !");
    let calls: [(&[&str], &str); 5] = [
        (&["play", "morpion", "first=1"], WIN),
        (&["run", "game.recre"], ""),
        (&["game.recre"], ""),
        (&["run", "-"], &script),
        (&["-c", &script], ""),
    ];
    for (arguments, stdin) in calls {
        assert_eq!(folder.run(arguments, stdin).is(0, "").stdout, piped.stdout, "{arguments:?}");
    }
    assert!(!folder.path("home").exists());
}

#[test]
fn an_argument_keeps_its_spaces() {
    Folder::new()
        .run(&["play", "morpion", "players=Jean Paul,D'Artagnan", "first=1"], "")
        .is(0, "de Jean Paul (X)");
}

#[test]
fn a_refusal_is_placed_on_stderr_and_bail_stops_there() {
    let folder = Folder::new();
    let script = "play morpion\n\n!Z9\nZ9\nB2\n";
    let outcome = folder.run(&[], script);
    assert!(outcome.is(1, ">> B2").stderr.starts_with("stdin:4: la case « Z9 »"));
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert!(!folder.run(&["--bail"], script).is(1, "").stdout.contains(">> B2"));
}

#[test]
fn wrong_calls_and_unusable_files_give_status_2() {
    let folder = Folder::new();
    folder.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0");
    folder.write("notes.txt", "mine");
    folder.write("newer.transcript", "# recre transcript 3\n>> help\n");
    std::fs::create_dir(folder.path("empty")).unwrap();
    let calls: [(&[&str], &str); 14] = [
        (&["--sed", "1"], "Vouliez-vous dire « --seed »"),
        (&["--seed", "x", "--lang", "en"], "invalid value “x”"),
        (&["--date", "2026-02-30"], "valeur invalide"),
        (&["play"], "il manque"),
        (&["play", "echecs"], "jeu inconnu"),
        (&["morpion"], "recre play morpion"),
        (&["run", "nowhere"], "introuvable"),
        (&["run", "empty"], "dossier"),
        (&["picture.png"], "binaire"),
        (&["check", "empty"], "aucun fichier"),
        (&["check", "notes.txt"], "pas une transcription"),
        (&["check", "newer.transcript"], "plus récente"),
        (&["--record", "notes.txt"], "existe déjà"),
        (&["--record", "nowhere/t"], "impossible d'écrire"),
    ];
    for (arguments, words) in calls {
        assert!(folder.run(arguments, "").is(2, "").stderr.contains(words), "{arguments:?}");
    }
    assert_eq!(folder.read("notes.txt"), "mine");
}

#[test]
fn input_may_end_in_a_question() {
    Folder::new().run(&[], "play sutom").is(0, "Entrez votre nom :");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let folder = Folder::new();
    let mut child = folder.piped(&["-c", &"demo gomoku\n".repeat(500)]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(output.stderr.is_empty());
}

#[test]
fn json_answers_each_line_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child = folder.piped(&["--json", "play", "morpion", "first=1"]);
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut stdin = child.stdin.take().unwrap();
    let mut ask = |lines: &str| {
        stdin.write_all(lines.as_bytes()).unwrap();
        serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask("")["state"]["turn"], 1);
    let reply = ask("# no reply\n\nA1; A2; B1; B2; hint\r\n");
    assert_eq!(reply["ok"], true);
    assert_eq!(reply["error"], Value::Null);
    assert_eq!(reply["result"], json!({"move": "C1"}));
    let reply = ask("C1; C2\n");
    assert_eq!(reply["ok"], false);
    assert_eq!(reply["result"], Value::Null);
    assert!(reply["text"].as_str().unwrap().starts_with("Joueur 1 (X) a gagné"));
    let moves = ["A1", "A2", "B1", "B2", "C1"];
    let state = json!({"game": "morpion", "over": true, "turn": null, "winner": 1, "moves": moves, "scores": [25, 0], "legal": []});
    assert_eq!(reply["state"], state);
    assert_eq!(ask("non\n")["state"], json!(null));
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn source_reports_its_own_lines_and_stops_at_16_deep() {
    let folder = Folder::new();
    folder.write("lib/outer.recre", "source inner.recre\nB2\n");
    folder.write("lib/inner.recre", "play morpion\nZ9\n");
    let outcome = folder.run(&["-c", "source lib/outer.recre"], "");
    assert!(outcome.is(1, ".. B2").stderr.starts_with("inner.recre:2: "));
    assert_eq!(outcome.stderr.lines().count(), 1);
    for depth in 1..17 {
        folder.write(&depth.to_string(), format!("source {}", depth + 1));
    }
    folder.write("17", "seed");
    folder.run(&["-c", "source 2"], "").is(0, "Graine : 0");
    folder.run(&["-c", "source 1"], "").is(1, "plus de 16");
    folder.write("loop", "source loop\n".repeat(10));
    assert!(folder.run(&["-c", "source loop"], "").is(1, "plus de 16").stdout.lines().count() < 30);
}

#[test]
fn a_recording_checks_runs_and_shows_what_changed() {
    let folder = Folder::new();
    let lines = "play morpion\nA1\nA1\n\n# note\nname \x1b[31m\nplay sutom word=poubelle\nguess personne\nplay belote\ntrump ♥\ndemo gomoku\n";
    let played = folder.run(&["--seed", "1", "--date", "2026-12-25", "--record", "t.transcript"], lines);
    let transcript = folder.read("t.transcript");
    assert_eq!(
        transcript,
        format!("# recre transcript 1\n# seed 1\n# lang fr\n# date 2026-12-25\n{}", played.stdout)
    );
    assert!(!transcript.contains('\x1b'));
    folder.run(&["check", "."], "").is(0, "Identiques : 1.");
    assert_eq!(folder.run(&["--seed", "2", "t.transcript"], "").stdout, played.stdout);

    folder.write("t.transcript", format!("\u{feff}{}", transcript.trim_end().replace('\n', "\r\n")));
    folder.run(&["check", "t.transcript"], "").is(0, "ok t.transcript");

    folder.write("t.transcript", transcript.replace("Rouge : p______e", "Rouge : p_______"));
    folder
        .run(&["check", "t.transcript"], "")
        .is(1, ">> guess personne\n")
        .is(1, "- Rouge : p_______\n+ Rouge : p______e\n");
    folder.run(&["check", "--accept", "t.transcript"], "").is(0, "réécrit");
    assert_eq!(folder.read("t.transcript"), transcript);
}

#[test]
fn accept_does_not_bless_a_failed_assertion() {
    let folder = Folder::new();
    for assertion in ["expect over=true", "!A1"] {
        let transcript = format!(">> play morpion\n>> {assertion}\n");
        folder.write("t.transcript", &transcript);
        folder.run(&["check", "--accept", "t.transcript"], "").is(1, "t.transcript:2");
        assert_eq!(folder.read("t.transcript"), transcript);
    }
}

#[test]
fn record_writes_a_long_sitting_from_its_first_line() {
    let folder = Folder::new();
    let lines = format!("demo morpion\n{}record late.transcript\nscore\n", "again\n".repeat(3000));
    let played = folder.run(&[], &lines);
    assert!(played.stdout.len() > 1 << 20 && folder.read("late.transcript").ends_with(&played.stdout));
    std::fs::rename(folder.path("late.transcript"), folder.path("moved.transcript")).unwrap();
    folder.run(&["check", "moved.transcript"], "").is(0, "ok");
    assert!(!folder.path("late.transcript").exists());
}

#[test]
fn record_spares_other_files_and_names_lines_that_cannot_repeat() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    folder.run(&["-c", "record notes.txt"], "").is(1, "force");
    folder.run(&["-c", "!record notes.txt force"], "").is(1, "aurait dû être refusée");
    assert_eq!(folder.read("notes.txt"), "mine");
    folder.run(&[], "seed\ndemo morpion vs=hard time=5\nrecord notes.txt force").is(0, "changer : 2");
    folder.run(&["-c", "record notes.txt"], "").is(0, "enregistrée");
}

#[test]
fn an_overlong_line_is_refused_and_its_recording_checks() {
    let folder = Folder::new();
    folder
        .run(&["--record", "t.transcript"], format!("{}\nseed\n", "é".repeat(1_000_000)))
        .is(1, "64 Kio")
        .is(1, "Graine");
    folder.run(&["check", "t.transcript"], "").is(0, "ok");
}

#[cfg(unix)]
#[test]
fn colour_follows_the_flag_then_the_environment_then_the_terminal() {
    // What comes before `-c`, then whether a terminal and a pipe get colours.
    let cases = [
        ("recre", true, false),
        ("CLICOLOR=1 recre", true, false),
        ("CLICOLOR=0 recre", false, false),
        ("CLICOLOR_FORCE=1 recre", true, true),
        ("CLICOLOR_FORCE=0 recre", true, false),
        ("NO_COLOR= CLICOLOR= CLICOLOR_FORCE= recre", true, false),
        ("CLICOLOR_FORCE=1 CLICOLOR=0 TERM=dumb recre --color auto", true, true),
        ("CLICOLOR_FORCE=1 NO_COLOR=1 recre", false, false),
        ("CLICOLOR_FORCE=1 recre --color never", false, false),
        ("NO_COLOR=1 CLICOLOR=0 recre --color always", true, true),
        ("CLICOLOR_FORCE=1 recre --json", false, false),
        ("recre --color always --json", false, false),
    ];
    let folder = Folder::new();
    // JSON would write the escape character as `\u001b`.
    let has_colour = |output: &str| output.contains('\x1b') || output.contains("\\u001b");
    for (call, in_terminal, in_pipe) in cases {
        let script = format!("{call} -c 'play morpion; A1'");
        let mut terminal = rexpect::session::spawn_command(folder.shell(&script), Some(30_000)).unwrap();
        assert_eq!(has_colour(&terminal.exp_eof().unwrap()), in_terminal, "{call}, in a terminal");
        assert_eq!(has_colour(&folder.sh(&script).is(0, "A1").stdout), in_pipe, "{call}, in a pipe");
    }
}
