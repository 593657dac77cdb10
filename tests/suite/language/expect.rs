//! Assertions: `expect` and `!`.

use serde_json::Value;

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
        ("expect legal~b1,c3", "expect legal~b1,a1"),
        ("expect legal!~A1", "expect legal!~B1"),
        ("expect game~orp", "expect game~oku"),
        ("expect legal.count=8 moves.1=A1", "expect moves.2=A1"),
        ("expect scores.sum=0 moves~\"a 1\"", "expect scores.sum=25"),
        ("expect cell.A1=X cell.a1=1 cell.B2=none", "expect cell.A1=O"),
        ("expect game=tictactoe over=non", "expect game=motus"),
        ("hint 2; expect result.moves.move~B2", "hint 2; expect result.moves.value.sum>1"),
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
        "turn=1 tunr=1",
        "game<3",
        "turn<x",
        "turn~2",
        "result.x=1",
        "moves.0=A1",
        "turn!=9",
        "turn=1.5",
        "over!=ture",
        "over!=none",
        "over=",
        "refused!=takne",
        "refused!~takne",
        "game!=morpoin",
        "legal!~B",
        "legal!~A4",
        "legal!~A1,",
        "moves.9!=Z9",
        "moves.count!=-1",
        "moves.sum=0",
        "scores!=0",
        "scores.3!=0",
        "result!=x",
        "cell=1",
        "cell.D1=none",
        "cell.A1!=3",
    ] {
        for negation in ["", "!"] {
            assert_eq!(
                code(&format!("{negation}expect {claims}")),
                Some("bad_assertion"),
                "{negation}{claims}"
            );
        }
    }
    assert_eq!(code("!expect turn=1"), None);
    assert_eq!(Sitting::new(0).run("!expect turn=1").0.code, Some("no_game"));
}

#[test]
fn a_value_is_read_in_any_spelling_that_a_move_takes() {
    let belote = "play belote classique first=1 turned=7♣ hands=J♠,K♣,A♥,10♦,7♦/?/?/?";
    let cases = [
        (belote, "hand~JS hand~vp,Rtr hand~\"as de cœur\" turned=7tr turned~♣ legal~prendre,\"je passe\""),
        (
            &format!("{belote}; take"),
            "trump=trèfle trump=clubs trump~♧ legal~R♣ legal~\"card KT\" bids=\"prendre à trèfle\"",
        ),
        ("play gomoku; h8; i9", "moves=\"h 8\",i9 cell.H8=dot cell.i9=× bounds.left=a"),
        (
            "play sutom word=élèves; guess écoles; guess eleves",
            "moves~Écoles secret=ÉLÈVES secret~lev marks~🟥🟥🟥🟥🟥🟥",
        ),
    ];
    for (opening, claims) in cases {
        let mut sitting = Sitting::new(0);
        sitting.ok(opening);
        sitting.ok(&format!("expect {claims}"));
        // No sign but a claim's own is followed by a letter or a quote, so this turns each claim into its opposite.
        for (at, _) in claims.match_indices(['=', '~']) {
            let opposite = format!("expect {}!{}", &claims[..at], &claims[at..]);
            assert_eq!(sitting.run(&opposite).0.code, Some("assertion_failed"), "{opposite}");
        }
    }
}

/// The key of each value in a `state` or a `result`, through the first item of each list.
fn keys(prefix: &str, value: &Value, all: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| keys(&format!("{prefix}{name}."), it, all))
        }
        Value::Array(items) if !items.is_empty() => {
            all.extend((!items[0].is_object()).then(|| prefix.trim_end_matches('.').to_owned()));
            keys(&format!("{prefix}1."), &items[0], all);
        }
        _ => all.push(prefix.trim_end_matches('.').to_owned()),
    }
}

#[test]
fn every_key_takes_its_own_value_and_only_free_text_takes_any() {
    let free_text = "emoji title place reason try code link challenge challenge_link name saves people unfinished opponent";
    let lines = "seed; hint; hint 3; solve; threats; words; analyse; share; save; saves; stats; review; next; back; \
        try; variation; undo; back";
    for game in [
        "morpion",
        "gomoku board=7 time=1",
        "renju swap2 time=1",
        "sutom",
        "belote time=1",
        "belote classique time=1",
        "coinche time=1",
    ] {
        let mut sitting = Sitting::new(2);
        sitting.ok(&format!("name Zoé; play {game}"));
        for advance in ["seed", "for i in 1..2: hint; $result.move", "until over=true: hint; $result.move"] {
            sitting.ok(advance);
            for line in lines.split("; ") {
                let mut all = Vec::new();
                keys("result.", &sitting.run(line).0.result.unwrap_or_default(), &mut all);
                keys("", &sitting.shell.state(), &mut all);
                for key in all {
                    sitting.ok(&format!("expect {key}=${{{key}}}"));
                    let is_free = key.split('.').any(|name| free_text.split(' ').any(|free| free == name));
                    let code = sitting.run(&format!("expect {key}!=zz?")).0.code;
                    assert_eq!(code, (!is_free).then_some("bad_assertion"), "{game}, {line}: {key}");
                }
            }
        }
    }
}

#[test]
fn text_is_the_whole_reply_or_is_refused() {
    let folder = Folder::new();
    // A turn says about 2.5 kB.
    for (turns, claim, code, words) in [
        (700, "text!~Graine", 1, "text contient « Graine »"),
        (700, "text~Graine text!~xyzzy", 0, ""),
        (5000, "text!~Graine", 1, "la réponse dépasse 4 Mio"),
        (5000, "text!=Graine", 1, "la réponse dépasse 4 Mio"),
        (5000, "text~Bonjour", 0, ""),
    ] {
        folder.write(
            "long",
            format!("seed\nfor i in 1..{turns}: help; rules belote\nname A\nexpect text!~Graine\n"),
        );
        let outcome = folder.run(&["-c", "source long", "-c", &format!("expect {claim}")], "");
        assert!(
            outcome.code == code && outcome.stderr.contains(words),
            "{turns} {claim}: {}",
            outcome.stderr
        );
    }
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

#[test]
fn a_failed_claim_wraps_a_long_list() {
    let (reply, text) = Sitting::new(0).run("demo belote; expect moves.count=32; expect moves=7♠");
    assert_eq!(reply.code, Some("assertion_failed"));
    crate::support::assert_safe(&text);
}
