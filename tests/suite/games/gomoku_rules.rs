//! Exact five, renju and swap2.

use recre::Side;
use recre::gomoku::{IllegalMove, Rule, Sheet};

use crate::support::{Folder, Sitting};

/// Black has two pairs that cross at H8. White has a three whose four would need a block there.
const TRAP: &str = "renju setup=G8,I8,H7,H9,C3/D4,E5,F6";

#[test]
fn an_overline_wins_only_where_the_rule_lets_it() {
    for (rule, black, white) in [
        ("freestyle", "winner=1", "winner=2"),
        ("exact", "over=false", "over=false"),
        ("renju", "", "winner=2"),
    ] {
        let mut sitting = Sitting::new(1);
        sitting.ok(&format!("play gomoku rule={rule} setup=/E8,F8,G8,I8,J8 first=2; H8; expect {white}"));
        sitting.ok(&format!("play gomoku rule={rule} setup=E8,F8,G8,I8,J8/"));
        sitting.ok(&match black {
            "" => "!H8; expect refused=forbidden_point".to_owned(),
            _ => format!("H8; expect {black}"),
        });
        sitting.ok(&format!("play gomoku rule={rule} setup=E8,F8,G8,I8/; H8; expect winner=1"));
    }
}

#[test]
fn a_point_is_forbidden_by_the_whole_definition() {
    let cases = [
        ("G8,I8,H7,H9/", Some("un double trois, avec G8 et I8, et avec H7 et H9")),
        ("E8,G8,H6,H5/", Some("un double trois, avec E8 et G8, et avec H5 et H6")),
        ("E8,F8,G8,H5,H6,H7/D8,H4", Some("un double quatre, avec E8, F8 et G8, et avec H5, H6 et H7")),
        ("E8,G8,I8,K8/", Some("un double quatre, avec E8, G8 et I8, et avec G8, I8 et K8")),
        ("E8,F8,G8,I8,J8/", Some("une ligne de six ou plus, avec E8, F8, G8, I8 et J8")),
        // A four and a three, a straight four, and a five beside two threes.
        ("E8,F8,G8,H7,H9/D8", None),
        ("E8,F8,G8/", None),
        ("D8,E8,F8,G8,H7,H9,G7,I9/", None),
        // The row has no room for a straight four, or only for one that an overline would end.
        ("G8,I8,H7,H9/E8,K8", None),
        ("G8,I8,H7,H9,D8,L8/", None),
        // The row's straight four needs F8, which would make two fours.
        ("E8,G8,H6,H5,F9,F10,F11/F12", None),
        // It needs F8, which would make five.
        ("E8,G8,H6,H5,F9,F10,F11,F12/F13", None),
    ];
    for (setup, cause) in cases {
        let mut sitting = Sitting::new(1);
        sitting.ok(&format!("play renju setup={setup}"));
        assert_eq!(sitting.list("forbidden").contains(&"H8".to_owned()), cause.is_some(), "{setup}");
        match cause {
            Some(cause) => assert!(sitting.refused("H8").replace('\n', " ").contains(cause), "{setup}"),
            None => drop(sitting.ok("H8")),
        }
    }
}

#[test]
fn the_library_refuses_a_forbidden_point_to_black_alone() {
    let mut sheet = Sheet::fixed(15, 15, Side::First).under(Rule::Renju);
    let point = |name: &str| name.parse().unwrap();
    "G8 A1 I8 O1 H7 A15 H9 O15".split(' ').for_each(|name| sheet.play(point(name)).unwrap());
    assert_eq!(sheet.forbidden_points(), [point("H8")]);
    assert_eq!(sheet.play(point("H8")), Err(IllegalMove::Forbidden));
    assert_eq!((sheet.play(point("C3")), sheet.play(point("H8"))), (Ok(()), Ok(())));
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    let mut sitting = Sitting::new(1);
    for level in ["easy", "medium", "9", "hard"] {
        sitting.ok(&format!(
            "play {TRAP} first=2 vs={level} time=20; expect moves=G7; !H8; A1; expect winner=2"
        ));
    }
    sitting.ok(&format!(
        "play {TRAP} first=2; solve; expect result.outcome=win result.line.count=3 result.line.3=H8"
    ));
    sitting.ok("G7; solve; expect result.outcome=loss; hint; expect result.move!=H8");
}

#[test]
fn no_computer_plays_a_forbidden_point() {
    let mut with_forbidden_points = 0;
    for (seed, level) in (0..60).zip(["random", "easy", "medium", "3", "9", "hard"].iter().cycle()) {
        let mut sitting = Sitting::new(seed);
        sitting.ok(&format!("demo renju players=@{level},@medium time=2 setup=G8,I8,H7,H9/G7,I9,G9,I7,A1"));
        assert_eq!(sitting.get("over"), true);
        with_forbidden_points +=
            usize::from(sitting.result("review; goto 2")["state"]["forbidden"][0].is_string());
    }
    assert!(with_forbidden_points > 20, "{with_forbidden_points}");
}

#[test]
fn black_begins_in_renju_so_the_colours_change_seats() {
    let mut sitting = Sitting::new(1);
    sitting.ok("play renju; expect black=1 turn=1; H8; resign; expect scores=1,0");
    sitting.ok("again; expect black=2 turn=2 starter=2; G8 A1 I8 O1 H7 A15 H9 O15; !H8; expect cell.G8=black cell.G8=2");
}

#[test]
fn swap2_gives_each_seat_its_turns_and_the_score_follows_the_seat() {
    let mut sitting = Sitting::new(1);
    for (opening, black) in [("black", 2), ("blanc", 1), ("A3; K12; noir", 1), ("A3; K12; white", 2)] {
        sitting
            .ok("play gomoku opening=swap2; H8; expect turn=1; !black; A1; expect turn=1 phase=opening; H9");
        sitting.ok(&format!(
            "expect turn=2 phase=choice black=none; {opening}; expect phase=play black={black}"
        ));
        sitting.ok(&format!("expect turn!={black}; !white; C1; H7; E1; H6; G1"));
        sitting
            .ok(&format!("H5; expect winner={black} scores.{black}=1; again; expect turn=2 phase=opening"));
    }
    sitting.ok("H8 A1 H9 A3; expect turn=1 phase=adding; !black; H10; expect turn=2; !C1; expect refused=wrong_phase");
}

#[test]
fn the_engine_offers_an_even_opening_and_takes_the_better_colour() {
    let mut sitting = Sitting::new(1);
    for (moves, colour) in [("h8a1h9", "black"), ("a1h8o15", "white")] {
        sitting.ok(&format!(
            "play gomoku board=15 opening=swap2 vs=hard time=20 moves={moves}; expect moves.4={colour}"
        ));
    }
    for rule in ["freestyle", "exact", "renju"] {
        sitting.ok(&format!("play gomoku board=15 rule={rule} opening=swap2 vs=hard first=2 time=300"));
        let chance = sitting.result("hint 2")["moves"][0]["value"].as_f64().unwrap();
        assert!((0.5..0.75).contains(&chance), "{rule}: {chance}");
    }
}

#[test]
fn a_manche_comes_back_whole_from_a_save_a_code_and_a_file() {
    let foul = "G8 A1 I8 O1 H7 A15 H9 O15; foul H8";
    for (start, claims) in [
        (format!("play renju; {foul}"), "rule=renju winner=2 moves.9='foul H8'"),
        (format!("play renju first=2; {foul}"), "rule=renju over=true cell.H8=black"),
        ("play gomoku exact board=9; C5 A1 D5 A3 E5 I1 G5 I3 H5 A9 F5".to_owned(), "rule=exact over=false"),
        ("play gomoku board=9 swap2; C5 A1 D5 black A3 E5".to_owned(), "cell.E5=black cell.A3=white"),
        ("play renju swap2; C5 A1 D5 A3 E5 white".to_owned(), "rule=renju cell.E5=black"),
    ] {
        let mut sitting = Sitting::new(1);
        sitting.ok(&start);
        let (code, moves) = (sitting.code(), sitting.list("moves"));
        sitting.ok(&format!("play morpion; open {code}; expect {claims}"));
        assert_eq!(sitting.list("moves"), moves);
        let back = ["load a", "import a.sgf", "import a.psq"].map(|line| format!("{line}; expect {claims}"));
        let line = format!("{start}; save a; export a.sgf; export a.psq; {}", back.join("; "));
        Folder::new().run(&["-c", &line], "").is(0, "");
    }
}

#[test]
fn renju_has_one_board_and_swap2_no_setup() {
    let mut sitting = Sitting::new(1);
    for options in ["renju board=19", "renju size=10x10", "renju grow=yes", "gomoku swap2 setup=H8/"] {
        sitting.ok(&format!("!play {options}; expect refused=conflicting_options"));
    }
    sitting.ok("play renju board=15; A1; expect columns=15");
}
