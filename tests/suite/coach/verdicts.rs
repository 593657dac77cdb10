//! Verdicts and words that a player must be able to trust.

use serde_json::json;

use crate::support::{Folder, Sitting};

#[test]
fn a_team_that_takes_no_trick_hands_over_its_declarations() {
    // Seat 1 takes every trick with its trumps and aces. Seat 2 declares four queens, and holds belote.
    let hands =
        "J♥,9♥,A♥,10♥,8♥,A♠,A♦,10♠/Q♥,K♥,Q♠,Q♦,Q♣,7♠,7♦,7♣/7♥,8♠,J♠,8♦,10♦,8♣,10♣,K♣/9♠,K♠,9♦,J♦,K♦,9♣,J♣,A♣";
    for (taker, contract) in [(1, "made"), (2, "failed")] {
        let mut sitting = Sitting::new(0);
        sitting.ok(&format!(
            "play belote rules=classique players=A,B,C,D first=1 trump=♥ taker={taker} hands={hands}"
        ));
        while let Some(card) = sitting.list("legal").first() {
            sitting.ok(card);
        }
        sitting.ok(&format!("expect points=252,0 contract={contract} scores=352,20"));
    }
}

fn losing_moves(sitting: &mut Sitting) -> Vec<u64> {
    let winner = sitting.get("winner");
    let mistakes = sitting.result("analyse")["mistakes"].take();
    let of_loser = mistakes.as_array().unwrap().iter().filter(|mistake| mistake["seat"] != winner);
    of_loser.map(|mistake| mistake["number"].as_u64().unwrap()).collect()
}

#[test]
fn an_ignored_open_three_is_named() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play gomoku first=1; H8; G9; C3; I9; M3; H9; C13; F9; M13; E9");
    assert_eq!(losing_moves(&mut sitting).last(), Some(&7));
}

#[test]
fn a_decided_manche_has_its_losing_move_named() {
    for seed in 0..30 {
        let mut sitting = Sitting::new(seed);
        sitting.ok("demo gomoku players=@easy,@medium time=30");
        assert!(sitting.get("winner").is_null() || !losing_moves(&mut sitting).is_empty(), "seed {seed}");
    }
}

#[test]
fn the_assistant_weighs_every_accepted_word_and_the_common_ones_first() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play sutom assist length=8 letter=p; guess personne RJBBJBBB");
    let hint = sitting.ok("hint");
    assert!(
        hint.starts_with("Il reste 24 mots possibles, dont 1 courant.\nConseil : « paquebot » peut"),
        "{hint}"
    );
    sitting.ok("solve; expect result.candidates=24 result.common=1");
    assert!(sitting.ok("play sutom word=paquebot; guess personne; hint").contains("le seul mot courant"));
}

#[test]
fn luck_has_one_sign_in_the_table_the_sum_and_the_result() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play sutom word=poubelle; guess poubelle; lang en");
    let (reply, text) = sitting.run("analyse");
    let luck = format!("+{:.2}", reply.result.unwrap()["luck"].as_f64().unwrap());
    assert_eq!(text.matches(&luck).count(), 2, "{text}");
    assert_eq!(text.matches("Expected").count(), 1);
}

#[test]
fn a_withdrawn_word_gives_way_to_its_stand_in_and_stays_playable() {
    let folder = Folder::new();
    folder
        .run(
            &[
                "--date",
                "2027-03-01",
                "-c",
                "play sutom daily; guess travesti; expect over=false; guess toboggan; expect winner=1",
            ],
            "",
        )
        .is(0, "");
    folder
        .run(&["-c", "play sutom word=gigolo; save; load sutom; guess gigolo; expect winner=1"], "")
        .is(0, "");

    let mut sitting = Sitting::new(0);
    sitting.ok("demo sutom length=6 letter=j");
    let mut secrets = Vec::new();
    for _ in 0..200 {
        sitting.ok("again");
        secrets.push(sitting.get("secret"));
    }
    assert!(secrets.contains(&json!("judoka")) && !secrets.contains(&json!("junkie")));
}

#[test]
fn a_move_that_ignores_an_open_three_is_a_blunder_and_the_three_is_named() {
    let mut sitting = Sitting::new(0);
    let story = sitting.result("play gomoku first=1 moves=h8g7h9h6h7g8i8g6j9g9k10g10; analyse");
    let points = story["turning_points"].as_array().unwrap();
    let ignoring = points.iter().find(|point| point["move"] == "J9").unwrap();
    assert_eq!(ignoring["grade"], "blunder");
    assert!(
        ignoring["reason"].as_str().unwrap().contains("G6, G7 et G8 forment un trois ouvert"),
        "{ignoring}"
    );
}

#[test]
fn following_a_hint_is_never_a_mistake() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play sutom assist length=8 letter=p; guess personne RJBBJBBR");
    let hint = sitting.result("hint")["move"].take();
    let story = sitting.result(&format!("guess {} RRRRRRRR; analyse", hint.as_str().unwrap()));
    assert!(story["turning_points"].as_array().unwrap().iter().all(|point| point["number"] == 1), "{story}");

    // A hint of a millisecond is far weaker than the analysis.
    for game in ["gomoku first=1 vs=12", "belote vs=medium"] {
        sitting.ok(&format!("/play {game} time=1"));
        while sitting.get("over") == false {
            let hint = sitting.result("hint")["move"].take();
            sitting.ok(hint.as_str().unwrap());
        }
        let story = sitting.result("analyse");
        assert!(
            story["turning_points"].as_array().unwrap().iter().all(|point| point["seat"] != 1),
            "{story}"
        );
    }
}
