//! Assertions: `expect` and `!`.

use crate::support::{Folder, Sitting};

/// The code that a line gets, in a game of morpion where A1 has been played.
fn code(line: &str) -> Option<&'static str> {
    let mut sitting = Sitting::new(0);
    sitting.ok("play morpion first=1; A1");
    sitting.run(line).0.code
}

#[test]
fn each_sign_holds_on_one_side_and_fails_on_the_other() {
    let pairs = [
        ("expect turn!=1", "expect turn!=2"),
        ("expect turn<3", "expect turn<2"),
        ("expect turn<=2", "expect turn<=1"),
        ("expect turn > 1", "expect turn > 2"),
        ("expect turn>=2", "expect turn>=3"),
        ("expect legal~B1", "expect legal~A1"),
        ("expect legal~b1,c3", "expect legal~B"),
        ("expect legal!~A1", "expect legal!~B1"),
        ("expect game~orp", "expect game~oku"),
        ("expect legal.count=8 moves.1=A1", "expect moves.2=A1"),
        ("expect text~\"tour de Joueur 2\"", "expect text~\"Joueur 1\""),
        ("solve; expect result.outcome=draw", "solve; expect result.outcome=win"),
        ("solve; expect turn=2; expect result.line.count=8", "solve; show; expect result!=none"),
        ("!A1; expect refused=taken", "!A1; expect refused=off_board"),
        ("B1; expect refused=none", "!A1; B1; expect refused=taken"),
        ("A2; B1; B2; C1; expect text~gagne", "A2; B1; B2; C1; show; score; expect text~gagne"),
    ];
    for (true_line, untrue_line) in pairs {
        assert_eq!(code(true_line), None, "{true_line}");
        assert_eq!(code(untrue_line), Some("assertion_failed"), "{untrue_line}");
    }
}

#[test]
fn a_faulty_assertion_fails_under_a_negation_too() {
    for claims in [
        "",
        "turn",
        "tunr=1",
        "turn==2",
        "turn=9 tunr=1",
        "game<3",
        "turn<x",
        "turn~2",
        "result.x=1",
        "moves.0=A1",
    ] {
        for negation in ["", "!"] {
            assert_eq!(
                code(&format!("{negation}expect {claims}")),
                Some("bad_assertion"),
                "{negation}{claims}"
            );
        }
    }
    assert_eq!(code("!expect turn=9"), None);
}

#[test]
fn a_failure_shows_what_was_expected_and_what_was_there() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play morpion first=1; A1; A2");
    assert_eq!(sitting.refused("expect turn>=2"), "turn vaut 1, et l'on attendait >= 2.");
    assert_eq!(sitting.refused("expect moves~C3"), "moves ne contient pas « C3 » ; il vaut : A1,A2");
}

#[test]
fn a_file_that_sources_itself_under_a_negation_is_refused() {
    let folder = Folder::new();
    folder.write("f", "!source f\n".repeat(3));
    assert!(folder.run(&["f"], "").is(1, "plus de 16").stdout.lines().count() < 100);
}
