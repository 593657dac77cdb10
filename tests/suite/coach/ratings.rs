//! The ladder, and the level that a person's results lead to.

use serde_json::Value;

use crate::support::{Folder, Sitting};

#[test]
fn each_of_the_lower_rungs_scores_62_to_85_percent_against_the_one_below() {
    let openings = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/dev/gomoku_openings.txt");
    for rung in 2..=9 {
        let (upper, lower) = (format!("@{rung}"), format!("@{}", rung - 1));
        let match_line = ["match", "gomoku", &upper, &lower, "board=15", "--openings", openings];
        let options = ["--rounds", "400", "--seed", "2", "--json"];
        let outcome = Folder::new().run(&[&match_line[..], &options].concat(), "");
        let winner = serde_json::from_str::<Value>(&outcome.stdout).unwrap()["players"][0].take();
        assert_eq!(winner["name"], upper);
        assert!((62.0..=85.0).contains(&winner["score"].as_f64().unwrap()), "{winner}");
    }
}

#[test]
fn a_rung_repeats_from_a_seed() {
    let moves = |seed| {
        let mut sitting = Sitting::new(seed);
        sitting.ok("demo gomoku players=@3,@10");
        sitting.get("moves")
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn vs_auto_steps_down_after_losses() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play gomoku vs=auto; expect text~'@6'");
    for _ in 0..5 {
        while sitting.get("over") == false {
            let corner =
                ["A1", "C1", "E1", "G1", "I1", "K1", "M1", "O1", "A15", "C15", "E15", "G15", "I15", "K15"];
            let moves = sitting.list("moves");
            sitting.ok(corner.iter().find(|it| !moves.iter().any(|played| played == *it)).unwrap());
        }
        sitting.ok("again");
    }
    let rating = sitting.result("stats")["ratings"][0].take();
    let course = Vec::from_iter(rating["course"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap()));
    assert!(course.len() == 5 && course.is_sorted_by(|one, other| one > other), "{rating}");
    sitting.ok("expect result.ratings.1.level=1; score; expect text~'@1'");

    sitting.ok("play morpion vs=auto; expect text~'@medium'");
}
