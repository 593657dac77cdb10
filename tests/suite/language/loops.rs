//! `for`, `until` and `$KEY`.

use crate::support::{Folder, Sitting};

fn code(line: &str) -> Option<&'static str> {
    Sitting::new(0).run(line).0.code
}

#[test]
fn a_loop_says_what_its_turns_would_say_one_by_one() {
    let cases = [
        (
            "for s in 1..3: seed $s; demo morpion",
            "seed 1; demo morpion; seed 2; demo morpion; seed 3; demo morpion",
        ),
        (
            "pour a dans 1, 2 : for b in 7..8,0:seed $a$b",
            "seed 17; seed 18; seed 10; seed 27; seed 28; seed 20",
        ),
        ("for n in 2..3: for s in 2..$n: seed ${s}0", "seed 20; seed 20; seed 30"),
        ("for n in -1..0: name \"n $n\"; name x$n.y", "name \"n -1\"; name x-1.y; name \"n 0\"; name x0.y"),
        ("for g in morpion,gomoku: play $g; for r in 1..2: A$r", "play morpion; A1; A2; play gomoku; A1; A2"),
        ("play morpion; until moves.count=3: $legal.1", "play morpion; A1; B1; C1"),
        ("play morpion; jusqu'à moves~B1 over=faux: $legal.1", "play morpion; A1; B1"),
        ("demo morpion; until over=true: hint", "demo morpion"),
        ("play morpion moves=a1b2; for m in $moves: name $m", "play morpion moves=a1b2; name A1; name B2"),
        ("for s in 1..9: seed $s; quit", "seed 1; quit"),
    ];
    for (looped, flat) in cases {
        let [looped_text, flat_text] = [looped, flat].map(|line| Sitting::new(0).ok(line));
        assert_eq!(looped_text, flat_text, "{looped}");
    }
}

#[test]
fn the_coach_plays_a_whole_round_of_each_game() {
    for game in [
        "morpion",
        "gomoku board=7 time=1",
        "sutom",
        "belote time=1",
        "belote classique time=1",
        "coinche time=1",
    ] {
        let mut sitting = Sitting::new(3);
        sitting.ok(&format!("play {game}; until over=true: hint; $result.move"));
        assert_eq!(sitting.get("over"), true, "{game}");
    }
}

#[test]
fn a_failure_stops_the_loops_and_gives_their_values() {
    let mut sitting = Sitting::new(0);
    let (reply, text) = sitting.run("for a in x,y: for s in 1..5: seed $s; name $a$s; expect text!~y3");
    assert_eq!(
        reply.error.unwrap(),
        "text contient « y3 » ; il vaut : Bonjour, y3 ! Dans la boucle : a=y, s=3."
    );
    assert!(reply.assertion_failed && text.ends_with("Dans la boucle : a=y, s=3.\n") && !text.contains("y4"));
    assert!(
        sitting.refused("play morpion; until over=true: A1").ends_with("Dans la boucle : tour 2 de until.")
    );
}

#[test]
fn a_sourced_file_sees_the_loop_and_is_named_with_its_values() {
    let folder = Folder::new();
    folder.write("case", "play sutom word=$w\nguess garage\nexpect over=true\n");
    let outcome = folder.run(&["-c", "for w in garage,gamelle,glace: source case"], "");
    assert!(outcome.is(1, "").stderr.starts_with("case:2: "), "{}", outcome.stderr);
    assert!(outcome.stderr.lines().all(|line| line.ends_with("Dans la boucle : w=gamelle.")));
}

#[test]
fn a_value_is_never_read_again_as_syntax() {
    for name in ["x; quit", "a,b", "first=2", "$turn", "#1", "!x", "quit", "l'a b"] {
        let mut sitting = Sitting::new(0);
        sitting.ok(&format!("name \"{name}\"; stats"));
        let (reply, text) = sitting.run("play morpion first=1 players=$result.name,Bob");
        assert!(!reply.quit && text.starts_with(&format!("Au tour de {name} (X)")), "{name}: {text}");
        sitting.ok(
            "stats; expect result.name=$result.name; for n in $result.name: name $n; expect text~\", $n !\"",
        );
        assert_eq!(sitting.run("stats; $result.name").0.code, Some("unknown_command"), "{name}");
        assert_eq!(sitting.run("stats; play morpion $result.name").0.code, Some("unknown_option"), "{name}");
    }
    let mut sitting = Sitting::new(0);
    sitting.ok("play sutom word=annuler; for w in annuler: $w");
    assert_eq!(sitting.get("winner"), 1);
}

#[test]
fn a_dollar_that_is_no_reference_stays_text() {
    for name in ["Ke$ha", "5$", "$5", "$"] {
        assert_eq!(Sitting::new(0).ok(&format!("name {name}")), format!("Bonjour, {name} !\n"));
    }
    assert_eq!(Sitting::new(0).ok("play morpion; name '$turn'").lines().last(), Some("Bonjour, $turn !"));
    assert_eq!(code("play morpion first=1; expect text!~\"Joueur $turn\""), Some("assertion_failed"));
}

#[test]
fn a_faulty_loop_or_reference_is_refused() {
    let deep = |depth| "for x in 1: ".repeat(depth) + "seed";
    let wide = format!("for x in {}: name {}", "a".repeat(1000), "$x".repeat(66));
    let cases = [
        ("for x in 1..3", "missing_command"),
        ("for x in 1..3; seed", "missing_command"),
        ("for x in 1..3: # nothing", "missing_command"),
        ("for x 1..3: seed", "missing_argument"),
        ("for x in a,,b: seed", "missing_argument"),
        ("for x in a b: seed", "extra_argument"),
        ("for x in 3..1: seed", "bad_value"),
        ("for x in 1..z: seed", "bad_value"),
        ("for 1 in 1: seed", "bad_value"),
        ("for x in 0..1000000: seed", "too_large"),
        (&wide, "too_large"),
        (&deep(17), "too_deep"),
        ("!for x in 1: plya", "bad_assertion"),
        ("play morpion; until over=ture: hint", "bad_assertion"),
        ("demo morpion; until over=true: expect turn=1", "assertion_failed"),
        ("seed $x", "bad_variable"),
        ("for x in 1: seed 1$y", "bad_variable"),
        ("play morpion; !seed $tunr", "bad_variable"),
        ("play morpion; seed ${turn", "bad_variable"),
        ("play morpion; seed $winner", "bad_variable"),
        ("play morpion; hint; name $result", "bad_variable"),
        ("play morpion; for m in $moves: seed", "bad_variable"),
    ];
    for (line, expected) in cases {
        assert_eq!(code(line), Some(expected), "{line}");
    }
    assert_eq!(code(&deep(16)), None);
}

#[test]
fn until_gives_up_after_ten_thousand_turns() {
    let (reply, text) = Sitting::new(0).run("play morpion; until over=true: seed");
    assert!(reply.assertion_failed);
    assert_eq!(reply.error.unwrap(), "après 10000 tours, over vaut false, et non true.");
    assert_eq!(text.matches("Graine").count(), 10_000);
}

#[test]
fn json_gives_one_answer_for_a_whole_loop() {
    let outcome = Folder::new().run(&["--json"], "for s in 1..50: seed $s; demo morpion\nseed\n");
    assert_eq!(outcome.is(0, "Graine : 50").stdout.lines().count(), 2);
}

#[test]
#[cfg(unix)]
fn ctrl_c_stops_a_loop_at_the_prompt() {
    let folder = Folder::new();
    let mut terminal = crate::console::prompt::Terminal::open(&folder, &[]);
    terminal.screen();
    terminal.press("for a in 1..1000000: for b in 1..1000000: seed $b\r");
    terminal.0.exp_string("Graine").unwrap();
    terminal.press("\x03");
    assert!(terminal.screen().contains("la suite est abandonn"));
    terminal.leave();
}

#[test]
fn a_server_stops_a_loop_at_the_limit_of_a_reply() {
    let folder = Folder::new();
    let server = crate::web::server::Server::start(&folder, &[]);
    let request = serde_json::json!({"line": "for a in 1..1000000: for b in 1..1000000: help"});
    assert_eq!(server.frames(1, request).pop().unwrap()["code"], "too_large");
}
