//! The computers and the coach of five in a row. With no clock, `time=` only scales their work.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use recre::{Clock, Host, Text};
use serde_json::json;

use crate::support::{Folder, Sitting};

fn position(options: &str, moves: &str) -> Sitting {
    let mut sitting = Sitting::new(0);
    sitting.ok(&format!("play gomoku {options}; {}", moves.replace(' ', "; ")));
    sitting
}

#[test]
fn hints_find_the_move_and_give_its_reason() {
    let cases = [
        ("D4 D8 E4 E8 F4 F8 G4 G8", "C4 H4", "aligne cinq"),
        ("C8 D8 M3 E8 K5 G8 M12 H8", "F8", "bloque un quatre"),
        ("M3 E8 K5 F8 M12 G8", "D8 H8", "bloque un trois ouvert"),
        ("M3 E8 K5 F8 M12 H8", "D8 G8 I8", "bloque un trois ouvert"),
        ("E8 M3 F8 K5 G8 M12", "D8 H8", "quatre ouvert"),
        ("F8 A1 G8 O1 H6 A15 H7 O15", "H8", "double trois"),
        // On the edge.
        ("M5 A1 K7 B1 M12 C1 E9 D1", "E1", "bloque un quatre"),
        ("M5 A6 K7 A7 M12 A8", "A5 A9", "bloque un trois ouvert"),
        // Lost, to an open four.
        ("A1 E8 O1 F8 A15 G8 O15 H8", "D8 I8", "bloque un quatre"),
        // The other side has passed over its five.
        ("D8 E8 O1 F8 A15 G8 O15 H8 A1 C3", "I8", "bloque un quatre"),
    ];
    for (moves, answers, reason) in cases {
        let (reply, text) = position("grow=no time=50", moves).run("hint");
        let hint = reply.result.unwrap();
        assert!(
            answers.split(' ').any(|answer| hint["move"] == answer) && text.contains(reason),
            "{moves}: {text}"
        );
    }
}

#[test]
fn the_edge_of_a_growing_sheet_is_no_wall() {
    // A three on A to C, stopped at E, makes an open four only if the sheet goes on past A.
    let moves = "A8 E8 B8 M3 C8 M13";
    let outcome = |options| position(options, moves).result("solve")["outcome"].clone();
    assert_eq!((outcome("time=20"), outcome("grow=no time=20")), (json!("win"), json!("unknown")));
    // Before the sheet has grown, the engine already counts on the points to come.
    let moves = "C3 M3 C4 M13 D5 H13 E5 K8";
    let mut sitting = position("time=50", moves);
    let line: Vec<String> = serde_json::from_value(sitting.result("solve")["line"].clone()).unwrap();
    sitting.ok(&format!("{}; expect winner=1", line.join("; ")));
}

#[test]
fn solve_proves_each_known_win_before_and_after_its_first_move() {
    for game in include_str!("../../data/gomoku_wins.txt").lines().skip(1) {
        let winner = 2 - game.split(' ').count() % 2;
        for (moves, outcome) in [(game, "loss"), (game.rsplit_once(' ').unwrap().0, "win")] {
            let mut sitting = position("grow=no", moves);
            let result = sitting.result("solve");
            assert_eq!(result["outcome"], outcome, "{moves}");
            let line: Vec<String> = serde_json::from_value(result["line"].clone()).unwrap();
            sitting.ok(&format!("{}; expect winner={winner}", line.join("; ")));
        }
    }
}

#[test]
fn analyse_finds_the_win_allowed_and_the_win_missed() {
    let mut sitting = position("time=200", "H8 H9 I8 I9 J8 A1 O15 K8");
    let found = sitting.result("analyse");
    let summary = found["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {} {}", it["number"], it["move"], it["kind"]));
    let summary = summary.collect::<Vec<_>>().join(", ").replace('"', "");
    assert!(summary.contains("7 O15 missed_win") && summary.contains("allowed_win"), "{summary}");
    assert_eq!(position("time=50", "H8 H9").result("analyse")["mistakes"], json!([]));
    assert!(Sitting::new(0).refused("play gomoku; analyse").contains("pas encore de coup"));
}

#[test]
fn each_level_beats_the_one_below() {
    for (strong, weak, games) in
        [("@easy", "@random", 20), ("@medium", "@easy", 100), ("@hard", "@medium", 20)]
    {
        let mut sitting = Sitting::new(0);
        let mut won = 0;
        for game in 0..games {
            sitting.ok(&format!("demo gomoku players={strong},{weak} time=2 first={}", 1 + game % 2));
            won += u32::from(sitting.get("winner") == 1);
        }
        assert!(100 * won >= 85 * games, "{strong} won {won} of {games}");
    }
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_give_others() {
    let game = |seed| {
        let mut sitting = Sitting::new(seed);
        sitting.ok("demo gomoku vs=hard time=1 size=10x10 grow=no");
        sitting.list("moves")
    };
    assert_eq!(game(1), game(1));
    assert_eq!((0..6).map(game).collect::<BTreeSet<_>>().len(), 6);
}

/// A clock that moves on a millisecond at each look, and on which Ctrl-C is pressed after `patience` looks.
struct Impatient {
    looks: AtomicU32,
    patience: u32,
}

impl Clock for Impatient {
    fn now(&self) -> Duration {
        Duration::from_millis(self.looks.fetch_add(1, Ordering::Relaxed).into())
    }

    fn interrupted(&self) -> bool {
        self.looks.load(Ordering::Relaxed) > self.patience
    }
}

impl Host for Impatient {
    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }
}

#[test]
fn a_search_keeps_to_the_clock_and_ctrl_c_keeps_the_game() {
    let run = |sitting: &mut Sitting, line, patience| {
        let mut host = Impatient { looks: AtomicU32::new(0), patience };
        let mut out = Text::new();
        assert_eq!(sitting.shell.run(line, &mut host, &mut out).error, None);
        (host.looks.into_inner(), out.as_str().to_owned())
    };
    let mut sitting = Sitting::new(0);
    assert!((15..40).contains(&run(&mut sitting, "play gomoku vs=hard time=40; H8", u32::MAX).0));
    assert!(run(&mut sitting, "play gomoku vs=hard time=600000; H8", 30).1.contains("@hard joue"));
    assert!(run(&mut sitting, "hint", 30).1.contains("interrompue"));
    sitting.ok("expect over=false turn=1");

    assert!(run(&mut sitting, "demo gomoku vs=hard time=2", 9).1.contains("Partie en pause"));
    let paused = sitting.list("moves");
    assert!(sitting.refused("A1").contains("à l'ordinateur"));
    sitting.ok("resume; expect over=true");
    assert!(sitting.list("moves").starts_with(&paused) && !paused.is_empty());
}

#[test]
fn bench_gives_the_fingerprint_of_the_search() {
    Folder::new().run(&["bench", "gomoku", "--json"], "").is(0, r#""nodes":3407935,"#);
}

/// The defender can play twelve vain fours, in any order, before it loses to two open threes.
#[test]
fn a_proof_keeps_to_its_budget_however_many_fours_the_defender_has() {
    let row = |number| format!("B{number} C{number} M{number} D{number} S{number} E{number} ");
    let rows = String::from_iter((1..=34).step_by(3).map(row));
    let threes = [("M34", "AA20"), ("S34", "AB20"), ("M31", "AA30"), ("S31", "AB30"), ("M28", "AC30")];
    let moves = threes.iter().fold(rows, |moves, (idle, point)| moves.replace(idle, point)) + "AC20";
    let mut sitting = Sitting::new(0);
    sitting.ok(&format!("play gomoku board=40 time=20 moves='{moves}'"));
    assert_ne!(sitting.result("solve")["outcome"], "win");
    sitting.ok("AN40; solve; expect result.outcome=win");
}
