//! `undo`, `resign`, `try` and variations.

use proptest::prelude::*;
use serde_json::json;

use crate::storage::saves_and_codes::{picks, played};
use crate::support::{Folder, Sitting, cases};

const STARTS: &[&str] = &[
    "play morpion vs=random",
    "play gomoku size=10x10 vs=easy",
    "play gomoku board=7",
    "play renju swap2",
    "play sutom length=6 letter=b players=Al",
    "play belote",
    "play belote rules=classique",
    "play contree",
];

/// Does what a person might in a study. Some of it is refused.
fn wander(sitting: &mut Sitting, picks: &[usize]) {
    for &pick in picks {
        let lines = ["/undo", "prev", "next", "goto 1", "/variation 2", "/try 0", "/try vs=easy", "/try"];
        let line = match lines.get(pick % 20) {
            Some(line) => (*line).to_owned(),
            None if sitting.get("over") == true => "prev".to_owned(),
            None if sitting.get("game") == "sutom" => {
                format!(
                    "guess {} RB{}BBB",
                    ["banane", "bouton", "brique"][pick % 3],
                    ["B", "J", "R"][pick % 7 % 3]
                )
            }
            None => sitting.any_move(pick),
        };
        sitting.run(&line);
    }
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn back_finds_the_game_untouched(start in prop::sample::select(STARTS), seed: u64, before in picks(12), tried in picks(25)) {
        let mut sitting = played(start, seed, &before);
        let mut twin = played(start, seed, &before);
        if sitting.run("/try").0.error.is_none() {
            wander(&mut sitting, &tried);
            sitting.ok("back");
        }
        // A code also has the study, so the two are compared by the games that they open.
        let opened = |sitting: &mut Sitting| {
            let mut friend = Sitting::new(0);
            (friend.ok(&format!("open {}", sitting.code())), friend.shell.state())
        };
        prop_assert_eq!(opened(&mut sitting), opened(&mut twin));
        let line = format!("{}; stats", twin.any_move(1));
        prop_assert_eq!(sitting.result(&line), twin.result(&line));
        prop_assert_eq!(sitting.shell.state(), twin.shell.state());
    }

    #[test]
    fn a_study_comes_back_whole_from_a_save_and_a_code(start in prop::sample::select(STARTS), seed: u64, before in picks(12), tried in picks(25)) {
        let mut sitting = played(start, seed, &before);
        sitting.run("/resign");
        sitting.ok("/try");
        wander(&mut sitting, &tried);
        sitting.ok("/try; save x");
        let look = |sitting: &mut Sitting| (sitting.result("/variation")["variations"].take(), sitting.get("moves"));
        let original = look(&mut sitting);
        let code = sitting.code();
        for line in ["play morpion; load x".to_owned(), format!("open {code}")] {
            sitting.ok(&line);
            prop_assert_eq!(&look(&mut sitting), &original);
        }
    }

    #[test]
    fn undo_returns_to_the_position_before_the_move(
        start in prop::sample::select(&["play morpion vs=random", "play morpion", "play belote", "play belote rules=classique", "play coinche"][..]),
        seed: u64, before in picks(12), pick in 0..99usize,
    ) {
        let mut sitting = played(start, seed, &before);
        prop_assume!(sitting.get("over") == false);
        let (state, stats) = (sitting.shell.state(), sitting.result("stats"));
        let line = sitting.any_move(pick);
        sitting.ok(&line);
        let after = sitting.shell.state();
        sitting.ok("undo; save x; load x");
        prop_assert_eq!(sitting.shell.state(), state);
        sitting.ok(&line);
        prop_assert_eq!(sitting.shell.state(), after);
        prop_assert_eq!(sitting.result("stats"), stats);
    }
}

#[test]
fn only_the_round_with_an_undo_stays_out_of_the_statistics() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play morpion first=1; A1; B1; undo; B1; A2; B2; A3");
    assert_eq!(sitting.result("stats")["stats"], json!([]));
    sitting.ok("again; A1; B1; A2; B2; A3; stats; expect result.stats.1.played=1");
}

#[test]
fn a_move_is_final_in_a_real_manche_and_with_a_real_secret() {
    let mut sitting = Sitting::new(0);
    for start in ["play gomoku vs=easy; H8", "play sutom word=poubelle; guess personne"] {
        sitting.ok(&format!(
            "{start}; !undo; expect refused=move_is_final text~'try 0'; try 0; expect moves.count=0"
        ));
    }
    sitting.ok("play sutom assist length=8 letter=p; guess personne RJBBJBBR; undo; expect moves.count=0");
}

#[test]
fn a_resignation_is_a_loss_that_every_format_keeps() {
    for (start, claims) in [
        ("play morpion first=1; A1", "winner=1 scores=25,0 legal.count=0"),
        ("play gomoku vs=easy; H8", "winner=2 scores=0,1"),
        ("play sutom word=poubelle; guess personne", "winner= secret=poubelle total=7"),
        ("play belote", "winner=2 scores=0,162"),
        ("play belote rules=classique declarations=no trump=♠ taker=2", "winner=2 scores.1=0 scores.2>=162"),
    ] {
        let mut sitting = Sitting::new(0);
        sitting.ok(&format!(
            "{start}; resign; expect over=true {claims}; stats; expect result.stats.1.played=1"
        ));
        let code = sitting.code();
        assert!(code.starts_with("R3"));
        sitting
            .ok(&format!("!resign; save x; load x; expect over=true {claims}; open {code}; expect {claims}"));
        sitting.ok("again; save x; load x; expect over=false; review 1; auto; expect result.state.over=true");
    }
}

#[test]
fn a_study_says_the_same_whatever_the_secret() {
    let study = |word: &str| {
        let mut sitting = Sitting::new(word.len() as u64 + u64::from(word.as_bytes()[2]));
        sitting.ok(&format!("play sutom word={word} players=Al; guess pacifier"));
        sitting.ok("try; share; words; hint 2; guess poubelle RRRRRRRR; analyse")
    };
    assert_eq!(study("poubelle"), study("poulette"));
    Sitting::new(0).ok("play belote; trump ♠; !try; expect refused=hidden_hands; !variation; review; !try; back; resign; try 1");
}

#[test]
fn try_counts_along_the_game_and_goto_along_the_variation() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play gomoku moves=h8i9h9i8; try 1; A1; B1; goto 2; expect moves=H8,A1");
    sitting.ok("try 2; expect moves=H8,I9 result.study.variation=1");
    sitting.ok("back; try; variation 2; expect moves=H8,A1,B1");
}

#[test]
fn every_match_is_written_in_the_current_version() {
    let folder = Folder::new();
    for line in ["play gomoku board=15 moves=h8i9", "play morpion; A1; undo", "play morpion; try"] {
        folder.run(&["-c", &format!("{line}; save ./a.save; share")], "").is(0, "\nR3");
        assert!(folder.read("a.save").starts_with("recre save 3\n"), "{line}");
    }
}

#[test]
fn typed_cards_go_to_their_seats_whoever_deals() {
    for first in 1..=4 {
        let mut sitting = Sitting::new(first);
        let start = format!(
            "play belote players=A,B,C,D first={first} turned=A♥ hands=7♠,8♠,9♠,J♥,9♥/?/7♣,8♣,9♣,10♣,J♣/?"
        );
        sitting.ok(&format!("{start}; expect turned=A♥ phase=bid; !solve"));
        let mut hands = [None, None, None, None];
        for _ in 0..4 {
            hands[sitting.get("turn").as_u64().unwrap() as usize - 1] = Some(sitting.list("hand").join(" "));
            sitting.ok("pass");
        }
        assert_eq!(hands[0].as_deref(), Some("9♠ 8♠ 7♠ J♥ 9♥"));
        assert_eq!(hands[2].as_deref(), Some("J♣ 10♣ 9♣ 8♣ 7♣"));
    }
}
