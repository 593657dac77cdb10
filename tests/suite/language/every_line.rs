//! What holds for every line, in every game.

use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::support::{Sitting, WORDS, assert_safe, cases};

const STARTS: &[&str] = &[
    "",
    "play morpion",
    "play morpion vs=medium",
    "play gomoku size=20x10 vs=easy time=1",
    "play gomoku time=1 players=李李李李李李李李李李李李李李李李李李李李李李李李李李李李李李李李,>>",
    "play sutom word=quitter",
    "play sutom word=poubelle players=Zoé",
    "play belote time=1",
    "play belote time=1 rules=classique players=李李李李李李李李李李李李李李李李李李李李李李李李李李李李李李李李,b",
    "play belote time=1 players=a,b,c,d trump=♥",
    "demo morpion",
    "lang en; play belote time=1 trump=s first=2",
];

fn line() -> impl Strategy<Value = String> {
    let word = prop::sample::select(WORDS.split(' ').collect::<Vec<_>>());
    let words = |joint| prop::collection::vec(word.clone(), 1..4).prop_map(move |words| words.join(joint));
    prop_oneof![3 => word.clone().prop_map(str::to_owned), 4 => words(" "), 1 => words(""), 1 => "\\PC{0,12}", 1 => ".{0,90}"]
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn any_line_gets_a_safe_reply(start in prop::sample::select(STARTS), lines in prop::collection::vec(line(), 1..12)) {
        let mut sitting = Sitting::new(1);
        for line in std::iter::once(start).chain(lines.iter().map(String::as_str)) {
            let (_, text) = sitting.run(line);
            sitting.shell.complete(line);
            assert_safe(&text);
        }
    }

    /// A twin that is spared the refused commands must never be told apart.
    #[test]
    fn a_refused_command_changes_nothing(start in prop::sample::select(STARTS), lines in prop::collection::vec(line(), 1..12)) {
        let mut sitting = Sitting::new(1);
        let mut twin = Sitting::new(1);
        let lines = lines.iter().map(String::as_str).filter(|line| !line.contains(';'));
        for line in std::iter::once(start).chain(lines).chain(["Alice", "non", "show", "play belote", "play sutom"]) {
            let (reply, text) = sitting.run(line);
            // The one thing that a refusal leaves behind is its question.
            if reply.error.is_some() && ["Vouliez-vous dire", "Did you mean"].iter().any(|question| text.contains(question)) {
                sitting.run("non");
            }
            if reply.error.is_none() {
                prop_assert_eq!(text, twin.ok(line));
            } else if sitting.shell.state() != twin.shell.state() {
                // Only a list of moves is several commands, of which those before the refused one stand.
                prop_assert!(line.contains(' '));
                prop_assert_eq!(twin.run(&line.replace(' ', "; ")).0.code, reply.code);
            }
            prop_assert_eq!(sitting.shell.state(), twin.shell.state());
        }
    }
}

#[test]
fn every_screen_fits_24_lines() {
    for lang in ["fr", "en"] {
        let mut sitting = Sitting::new(5);
        sitting.ok(&format!("lang {lang}"));
        let topics = sitting.shell.complete("help ").1;
        let mut screens: Vec<String> =
            topics.iter().map(|topic| sitting.ok(&format!("help {topic}"))).collect();
        screens.extend(["help", "menu"].map(|line| sitting.ok(line)));
        for start in [
            "play morpion vs=easy",
            "play gomoku vs=medium time=2",
            "play renju swap2 vs=medium time=2",
            "play belote time=2",
            "play belote time=2 rules=classique",
            "play contree time=2",
            "play sutom",
        ] {
            screens.push(sitting.ok(start));
            while sitting.get("over") == false {
                let hint = sitting.result("hint");
                screens.extend([hint["move"].as_str().unwrap(), "show"].map(|line| sitting.ok(line)));
            }
            screens.extend(["analyse", "review", "goto 1", "stats"].map(|line| sitting.run(line).1));
        }
        for screen in screens {
            // The line typed and the next prompt take two more.
            assert!(screen.lines().count() <= 22, "{screen}");
            assert!(screen.lines().all(|line| line.width() <= 80), "{screen}");
        }
    }
}

#[test]
fn a_seed_starts_all_randomness_afresh() {
    let games = "demo belote; again; demo sutom; demo gomoku";
    let mut used = Sitting::new(1);
    used.ok("demo morpion; again; seed 9");
    assert_eq!(used.ok(games), Sitting::new(9).ok(games));
    assert_ne!(used.ok(games), Sitting::new(9).ok(games));
}

#[test]
fn a_hint_does_not_change_what_computers_play() {
    let play = |hint: &str| {
        let mut sitting = Sitting::new(4);
        sitting.ok(&format!("play gomoku vs=hard time=5; {hint}; C3; {hint}; M13; {hint}; C13"));
        sitting.list("moves")
    };
    assert_eq!(play("hint"), play(""));
}

#[test]
fn tab_knows_the_game() {
    let mut sitting = Sitting::new(0);
    let offers = |sitting: &Sitting, line: &str| sitting.shell.complete(line).1.join(" ");
    assert_eq!(offers(&sitting, "pl"), "play");
    assert_eq!(offers(&sitting, "seed 1; jouer g"), "gomoku");
    assert_eq!(offers(&sitting, "play gomoku s"), "size= sets= setup=");
    assert_eq!(offers(&sitting, "play gomoku size=1"), "size=14x14 size=10x10 size=12x12");
    assert_eq!(offers(&sitting, "play belote players=Zoé,@h"), "players=Zoé,@hard");
    sitting.ok("play morpion; A1; B2; C3; A2");
    assert_eq!(offers(&sitting, ""), "B1 C1 C2 A3 B3");
    sitting.ok("play belote");
    assert_eq!(offers(&sitting, "atout "), "♠ ♥ ♦ ♣");
    sitting.ok("play belote first=2 trump=♥");
    assert_eq!(sitting.shell.complete("card "), (5, sitting.list("legal")));
}
