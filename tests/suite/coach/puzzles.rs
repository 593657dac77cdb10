//! Which puzzle is given, and what is kept of it.

use serde_json::Value;

use crate::storage::ownership::Person;
use crate::support::{Folder, Sitting};

#[test]
fn a_mistake_is_given_back_and_a_missed_one_returns_after_three_others() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play morpion vs=hard first=1 moves=B2A1C1A3; C2; expect winner=2");
    sitting.ok("puzzle; expect result.source=mistake result.goal=hold moves=B2,A1,C1,A3 puzzle=open");
    sitting.ok("B1; expect puzzle=failed");
    for _ in 0..3 {
        sitting.ok("puzzle morpion; expect result.source=new");
    }
    sitting.ok("puzzle morpion; expect result.source=mistake moves=B2,A1,C1,A3; A2; expect puzzle=solved");
    for _ in 0..6 {
        sitting.ok("puzzle morpion; expect result.source=new");
    }
}

#[test]
fn a_puzzle_solved_with_a_hint_comes_back() {
    let mut sitting = Sitting::new(0);
    sitting.ok("puzzle morpion");
    let moves = sitting.get("moves");
    while sitting.get("puzzle") == "open" {
        let hint = sitting.result("hint")["move"].take();
        sitting.ok(hint.as_str().unwrap());
    }
    sitting.ok("expect puzzle=solved; puzzle; puzzle; puzzle; puzzle; expect result.source=again");
    assert_eq!(sitting.get("moves"), moves);
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_date_alone() {
    let state = |seed: &str, date: &str| {
        let outcome = Folder::new().run(&["--json", "--seed", seed, "--date", date], "puzzle daily\n");
        serde_json::from_str::<Value>(&outcome.stdout).unwrap()["state"].take()
    };
    assert_eq!(state("1", "2027-01-05"), state("2", "2027-01-05"));
    assert_ne!(state("1", "2027-01-05"), state("1", "2027-01-09"));
}

#[test]
fn a_shared_puzzle_is_open_and_shows_nothing_of_the_answer() {
    for game in ["morpion", "gomoku", "sutom", "belote"] {
        let (mut sender, mut friend) = (Sitting::new(1), Sitting::new(2));
        sender.ok(&format!("puzzle {game}"));
        let state = sender.shell.state();
        sender.ok("/resign; expect puzzle=failed");
        friend.ok(&format!("open {}", sender.code()));
        assert_eq!(friend.shell.state(), state);
    }
}

#[test]
fn a_closed_puzzle_takes_no_move_and_a_puzzle_counts_in_no_statistics() {
    let mut sitting = Sitting::new(3);
    sitting.ok("puzzle morpion; expect moves=A3,C3,B1,A1; A2; expect puzzle=failed");
    assert!(sitting.refused("B2").contains("exercice"));
    sitting.ok("again same; expect puzzle=open; B2");
    assert_eq!(sitting.result("stats")["stats"], serde_json::json!([]));
}

#[test]
fn a_mistake_is_found_in_the_library_after_a_restart_and_only_once() {
    let mut me = Person::new();
    me.ok("play morpion vs=hard first=1 moves=B2A1C1A3; C2; play belote");
    me.restart();
    me.ok("puzzle; expect result.source=mistake moves=B2,A1,C1,A3; A2; expect puzzle=solved");
    me.restart();
    me.ok("for n in 1..5: puzzle morpion; expect result.source=new");
    me.ok("games; expect result.games.count=1");
}

#[test]
fn the_sample_of_puzzles_of_version_1_opens() {
    let me = Person::with_files(&[("puzzles", include_str!("../../formats/puzzles-1"))]);
    me.ok("puzzle; expect result.source=mistake moves=B2,A1,C1,A3");
}
