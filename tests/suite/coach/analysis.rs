//! `hint N`, `words` and the story that `analyse` tells.

use serde_json::Value;

use crate::support::{Folder, Sitting};

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn the_ranked_moves_are_legal_different_and_in_order_and_start_with_the_hint() {
    for (start, sign) in [
        ("play morpion first=1; A1", 1.0),
        ("play gomoku time=20", 1.0),
        ("play gomoku time=20 moves=h8i9h9i8", 1.0),
        ("play gomoku time=20 moves=h8h7h9a1h10a3h11", 1.0),
        ("play sutom word=poubelle players=Al", -1.0),
        ("play belote time=20", 1.0),
        ("play belote time=20; trump ♠", 1.0),
    ] {
        let mut sitting = Sitting::new(3);
        sitting.ok(start);
        let ranking = sitting.result("hint 4");
        let moves = items(&ranking["moves"]);
        assert_eq!(moves.len(), 4, "{start}");
        assert_eq!(ranking["move"], sitting.result("hint")["move"], "{start}");
        assert!(
            moves.iter().map(|it| sign * it["value"].as_f64().unwrap()).is_sorted_by(|a, b| a >= b),
            "{start}"
        );
        for (index, ranked) in moves.iter().enumerate() {
            assert!(moves[..index].iter().all(|other| other["move"] != ranked["move"]), "{start}");
            Sitting::new(3).ok(&format!("{start}; {}", ranked["move"].as_str().unwrap()));
        }
    }
}

#[test]
fn only_the_block_of_a_four_has_a_chance() {
    let line = "play gomoku time=20 moves=h8h7h9g7h10f7h11; hint 2";
    Sitting::new(0)
        .ok(&format!("{line}; expect result.move=H12 result.moves.2.value=0 result.moves.1.value>0"));
}

#[test]
fn each_turning_point_can_be_tried_as_told_in_the_game_and_in_a_study() {
    for start in [
        "seed 2; demo morpion",
        "demo gomoku players=@easy,@easy",
        "demo renju swap2 players=@easy,@easy",
        "demo sutom vs=random",
        "demo belote vs=random rules=classique time=20",
        "demo contree vs=random time=20",
    ] {
        for opening in ["show", "/try"] {
            let mut sitting = Sitting::new(1);
            sitting.ok(&format!("{start}; {opening}"));
            let story = sitting.result("analyse");
            assert!(!items(&story["turning_points"]).is_empty(), "{start}");
            for point in items(&story["turning_points"]) {
                let index = point["step"].as_u64().unwrap() - story["first_step"].as_u64().unwrap();
                assert!(index < items(&story["curve"]).len() as u64);
                sitting.ok(point["try"].as_str().unwrap());
                let study = sitting.result("/try")["study"].take();
                assert_eq!(study["step"], point["number"], "{start}: {point}");
                assert_eq!(study["line"][point["number"].as_u64().unwrap() as usize - 1], point["better"]);
                sitting.ok("/variation 1");
            }
        }
    }
}

#[test]
fn the_curve_has_a_chance_for_each_position_and_ends_with_the_result() {
    let mut sitting = Sitting::new(4);
    sitting.ok("demo gomoku players=@easy,@medium; expect winner=2");
    let curve = sitting.result("analyse")["curve"].take();
    assert_eq!(items(&curve).len(), sitting.list("moves").len() + 1);
    assert_eq!(items(&curve).last().unwrap(), 0.0);
    assert!(items(&curve).iter().any(|chance| (0.1..0.9).contains(&chance.as_f64().unwrap())));
}

#[test]
fn whoever_follows_every_hint_has_no_fair_cost() {
    let mut hindsight = 0;
    for seed in 0..8 {
        let mut sitting = Sitting::new(seed);
        sitting.ok(["play belote time=15", "play belote time=15 rules=classique", "play coinche time=15"]
            [seed as usize % 3]);
        while sitting.get("over") == false {
            let hint = sitting.result("hint");
            sitting.ok(hint["move"].as_str().unwrap());
        }
        let analysis = sitting.result("analyse");
        let moves = items(&analysis["cards"]).iter().chain(items(&analysis["bids"]));
        assert!(moves.clone().all(|it| it["fair_cost"] == 0), "{analysis}");
        let cost: i64 = moves.map(|it| it["cost"].as_i64().unwrap()).sum();
        assert_eq!(analysis["luck"], -cost);
        hindsight += cost;
    }
    assert!(hindsight > 20, "{hindsight}");
}

#[test]
fn an_analysis_is_the_same_on_any_number_of_cores() {
    let folder = Folder::new();
    let line = "demo gomoku; analyse; demo belote vs=easy time=20; analyse";
    let [one, five] = ["1", "5"].map(|threads| {
        folder.command(&["--json", "-c", line]).env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    });
    assert!(String::from_utf8_lossy(&one).contains("fair_cost"));
    assert_eq!(one, five);
}

#[test]
fn the_words_are_those_that_fit_with_the_common_ones_first() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play sutom word=paquebot; guess personne");
    let result = sitting.result("words");
    assert_eq!(
        (items(&result["words"]).len(), &result["common"], &result["words"][0]),
        (24, &1.into(), &"paquebot".into())
    );
    for word in items(&result["words"]) {
        let secret: recre::sutom::Word = word.as_str().unwrap().parse().unwrap();
        assert_eq!(secret.mark(&"personne".parse().unwrap()).to_string(), "RJBBJBBB");
    }
}
