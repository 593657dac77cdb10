//! Positions that are set up: `setup=` on a board, and partial hands, `moves=` and `score=` in belote.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{Folder, Sitting, cases};

const LINES: [&str; 4] = [
    "play morpion setup=A1,B2/C1 first=2",
    "play gomoku setup=H8,I9,J10/A1,-C-3 moves=k11",
    "play belote hands=A♠/7♣,K♥/?/? moves=♥,A♠",
    "play belote rules=classique score=990,980 players=a,b,c,d",
];

#[test]
fn a_set_up_round_is_saved_shared_and_studied() {
    for line in LINES {
        let mut sitting = Sitting::new(1);
        sitting.ok(line);
        let state = sitting.shell.state();
        let mut friend = Sitting::new(2);
        friend.ok(&format!("open {}", sitting.code()));
        assert_eq!(friend.shell.state(), state, "{line}");
        sitting.ok("save it; play sutom; load it; try 0; hint; $result.move; undo; back");
        assert_eq!(sitting.shell.state(), state, "{line}");
    }
}

#[test]
fn a_set_up_round_stays_out_of_the_statistics_and_the_next_one_counts() {
    for line in LINES {
        let mut sitting = Sitting::new(1);
        sitting.ok(&format!("{line}; save it; resign; again same; resign"));
        assert_eq!(sitting.result("load it; resign; stats")["stats"], json!([]), "{line}");
        assert_eq!(sitting.result("again; resign; stats")["stats"][0]["played"], 1, "{line}");
        assert!(sitting.get("setup").is_null());
    }
}

#[test]
fn the_computers_and_the_coach_see_the_marks() {
    for level in ["easy", "medium", "hard"] {
        Sitting::new(1)
            .ok(&format!("play gomoku time=10 setup=H8,I8,J8,K8/G8 first=2 vs={level}; expect moves=L8"));
    }
    let mut sitting = Sitting::new(1);
    sitting.ok("play gomoku time=50 setup=H8,I9,J10/A1; solve; expect result.outcome=win");
    sitting.ok("play gomoku setup=H8,I8,J8,K8/G8,H9,J7,I10; C1; analyse");
    sitting.ok("expect result.mistakes.1.kind=missed_win");
    sitting.ok("play morpion setup=A1,B1/A2,B2 first=2; hint; expect result.move=C2");
}

#[test]
fn a_setup_goes_through_sgf_whole() {
    let folder = Folder::new();
    let claims = "expect setup.first=H8,I9,J10 setup.second=A1 turn=2";
    let there_and_back =
        format!("export a.sgf; import a.sgf; {claims}; !export a.psq; expect refused=bad_value");
    folder
        .run(&["-c", &format!("play gomoku setup=H8,I9,J10/A1 first=2; {there_and_back}")], "")
        .is(0, ".sgf");
    assert!(folder.read("a.sgf").ends_with("AB[hh][ii][jj]AW[aa]PL[W]\n)\n"));
}

#[cfg(unix)]
#[test]
fn an_engine_is_sent_the_marks_as_its_own_and_as_its_opponents() {
    let engine = "e=while read line; do echo $line >> heard; case $line in START*) echo OK;; DONE*) echo 1,1;; esac; done";
    let folder = Folder::new();
    folder
        .run(&["--engine", engine, "-c", "play gomoku setup=H8,I9/A1 vs=@e; C3; expect moves=C3,B2"], "")
        .is(0, "");
    assert!(folder.read("heard").replace('\r', "").contains("BOARD\n7,7,2\n8,8,2\n0,0,1\n2,2,2\nDONE"));
}

proptest! {
    #![proptest_config(cases(100))]

    /// The start of a real deal is always possible, whatever chance then makes of the other cards.
    #[test]
    fn any_real_moves_can_be_set_up(seed: u64, other_seed: u64, length in 0..=32usize, has_bidding: bool) {
        let rules = if has_bidding { "rules=classique turned=A♥" } else { "trump=♠" };
        let mut original = Sitting::new(seed);
        original.ok(&format!("play belote players=a,b,c,d {rules}"));
        let mut moves = if has_bidding { vec!["pass".to_owned(), "take ♥".to_owned()] } else { Vec::new() };
        original.ok(&moves.join("; "));
        for _ in 0..length {
            let legal = original.list("legal");
            moves.push(legal[other_seed as usize % legal.len()].clone());
            original.ok(&moves[moves.len() - 1]);
        }
        prop_assume!(!moves.is_empty());
        let mut copy = Sitting::new(other_seed);
        copy.ok(&format!("play belote players=a,b,c,d {rules} moves=\"{}\"", moves.join(",")));
        for key in ["moves", "move_seats", "points", "turn", "taker"] {
            prop_assert_eq!(copy.get(key), original.get(key));
        }
    }

    #[test]
    fn a_partial_hand_keeps_its_cards_and_is_filled(seed: u64, first in 1..=4usize) {
        let mut sitting = Sitting::new(seed);
        let mut hands = ["?"; 4];
        (hands[first - 1], hands[first % 4]) = ("7♣,K♥", "A♠");
        for (rules, size) in [("trump=♥", 8), ("rules=classique", 5)] {
            sitting.ok(&format!("play belote players=a,b,c,d first={first} {rules} hands={}", hands.join("/")));
            sitting.ok("expect hand~7♣,K♥ hand!~A♠");
            prop_assert_eq!(sitting.list("hand").len(), size);
        }
    }
}
