//! Refusals, corrections, `!` and `cards`.

use std::collections::BTreeSet;
use std::path::Path;

use proptest::prelude::*;

use crate::support::{Folder, Sitting, WORDS, cases};

/// The first argument of each `refuse!` below a folder.
fn codes_in(folder: &Path, codes: &mut BTreeSet<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            codes_in(&path, codes);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let source = std::fs::read_to_string(path).unwrap();
            let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let calls = code.split("refuse!(").skip(1);
            codes.extend(calls.map(|call| call.split(',').next().unwrap().trim().to_owned()));
        }
    }
}

#[test]
fn the_manual_lists_every_refusal_and_no_other() {
    let mut used = BTreeSet::new();
    codes_in(Path::new("src"), &mut used);
    let rows = include_str!("../../../docs/refusals.md").lines().filter_map(|line| line.strip_prefix("| `"));
    let listed: BTreeSet<String> = rows.map(|row| row.split('`').next().unwrap().to_owned()).collect();
    assert!(used.len() > 40);
    assert_eq!(listed, used);
    let known = include_str!("../../../src/syntax/codes.rs").split('"').skip(1).step_by(2);
    assert_eq!(listed, known.map(str::to_owned).collect());
}

#[test]
fn json_gives_the_same_code_in_both_languages() {
    for lang in ["fr", "en"] {
        let outcome = Folder::new().run(&["--json", "--lang", lang], "A1\nplay morpion; A1\nA1\nplya\n");
        let code = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["code"].to_string();
        let codes: Vec<String> = outcome.stdout.lines().map(code).collect();
        assert_eq!(codes, ["\"no_game\"", "null", "\"taken\"", "\"unknown_command\""]);
    }
}

/// The lines that a refusal tells the user to type.
fn offered(refusal: &str) -> Vec<&str> {
    let leads = [
        "Tapez « ",
        "tapez « ",
        "exemple : « ",
        "comme « ",
        "de jeu : « ",
        "Type “",
        "example: “",
        "such as “",
    ];
    let after_leads = leads.into_iter().flat_map(|lead| refusal.split(lead).skip(1));
    after_leads.map(|rest| rest.split(['»', '”']).next().unwrap().trim()).collect()
}

const STARTS: &[&str] = &[
    "",
    "play morpion",
    "play morpion vs=easy",
    "play gomoku time=1; H8; H7; G8",
    "play renju swap2 time=1",
    "play sutom length=6 letter=z players=Zoé; non",
    "play sutom word=quitter",
    "play sutom assist length=7 letter=b players=Zoé; non",
    "play belote time=1",
    "play belote time=1 rules=classique",
    "play contree time=1 players=a,b,c,d; 100♥",
    "lang en; cards vdr; play belote time=1 rules=classique first=2",
    "play belote time=1; review",
    "demo morpion",
    "demo belote time=1; review",
];

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_line_that_a_refusal_offers_is_accepted(
        start in prop::sample::select(STARTS),
        moves in prop::collection::vec(0..99usize, 0..9),
        lines in prop::collection::vec(prop::collection::vec(prop::sample::select(Vec::from_iter(WORDS.split(' '))), 1..3), 20),
    ) {
        let mut sitting = Sitting::new(1);
        sitting.ok(start);
        for pick in moves {
            let moves = sitting.shell.complete("").1;
            if !start.is_empty() {
                sitting.run(&moves[pick % moves.len()]);
            }
        }
        let usual = ["xyzzy", "card", "trump", "take ♠", "pass", "guess", "guess bonjour", "B2", "7♠", "show x", "prev"];
        for line in usual.map(str::to_owned).into_iter().chain(lines.iter().map(|words| words.join(" "))) {
            let refusal = sitting.run(&line).0.error.unwrap_or_default();
            for offer in offered(&refusal) {
                // `!` tries it without playing it.
                prop_assert_eq!(sitting.run(&format!("!{offer}")).0.code, Some("not_refused"), "{} → {}", line, refusal);
            }
        }
    }
}

#[test]
fn yes_runs_the_correction_and_the_rest_of_its_line_once() {
    let mut sitting = Sitting::new(0);
    sitting.refused("seed 1; play morpoin players=\"Jean Paul\",@esay first=1; A1");
    assert!(sitting.refused("oui").contains("@easy"));
    assert!(sitting.ok("oui").contains("Jean Paul"));
    assert_eq!(sitting.list("moves").len(), 2);
    assert_eq!(sitting.run("oui").0.code, Some("no_question"));
}

#[test]
fn a_correction_comes_before_an_older_question_and_only_at_once() {
    let mut sitting = Sitting::new(0);
    sitting.ok("demo morpion");
    sitting.refused("beloet");
    sitting.ok("non");
    assert_eq!(sitting.get("over"), true);
    sitting.refused("beloet");
    sitting.ok("!xyzzy; oui");
    assert_eq!(sitting.get("game"), "belote");

    sitting.ok("demo morpion");
    sitting.refused("beloet");
    sitting.ok("score; oui");
    assert_eq!(sitting.get("game"), "morpion");
}

#[test]
fn a_word_that_is_both_a_guess_and_a_command_is_refused() {
    for word in ["annuler", "analyser", "cartes", "essayer", "variante", "partir", "importer", "quitter"] {
        let mut sitting = Sitting::new(0);
        sitting.ok(&format!("play sutom word={word}"));
        assert_eq!(sitting.run(word).0.code, Some("ambiguous"), "{word}");
        sitting.ok(&format!("guess {word}; save; load sutom; expect winner=1 moves={word}"));
    }
    let mut sitting = Sitting::new(0);
    sitting.ok("play sutom word=mouette; morpion");
    assert_eq!(sitting.list("moves"), ["morpion"]);
}

#[test]
fn only_a_name_answers_the_name_question() {
    let answer = |line: &str| {
        let mut sitting = Sitting::new(0);
        sitting.ok("play sutom word=poubelle");
        let (reply, text) = sitting.run(line);
        (text.contains(&format!("SUTOM {line} !")), reply.code)
    };
    for name in ["Pierre", "john", "dave martin", "jean paul", "Fin Dupont", "Belote", "R2D2"] {
        assert_eq!(answer(name), (true, None), "{name}");
    }
    for command in ["resign", "Resign", "cards vdr", "words", "try", "belote", "q"] {
        assert_eq!(answer(command), (false, None), "{command}");
    }
    for (line, code) in [
        ("undo", "move_is_final"),
        ("exepct over=true", "unknown_command"),
        ("Expcet text~\"a b\"", "unknown_command"),
        ("over=true", "unknown_command"),
        ("reisgn", "unknown_command"),
        ("hnit", "unknown_command"),
        ("pla morpion", "unknown_command"),
        ("gues poubelle", "unknown_command"),
        ("non", "bad_name"),
        ("name Léa expect turn=1", "bad_name"),
    ] {
        assert_eq!(answer(line), (false, Some(code)), "{line}");
    }
}

#[test]
fn no_word_of_a_command_is_dropped() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play morpion; A1; règles du jeu; play the morpion game; save the game");
    let code = sitting.code();
    for (line, expected) in [
        ("play morpion en", "extra_argument"),
        ("play gomoku niveau", "extra_argument"),
        ("undo un un", "extra_argument"),
        (&format!("open {code} B2"), "extra_argument"),
        (&format!("load {code} {code}"), "extra_argument"),
        ("play sutom vs=hard", "conflicting_options"),
        ("demo sutom players=@easy vs=hard", "conflicting_options"),
        ("review cards", "not_in_this_game"),
    ] {
        assert_eq!(sitting.run(line).0.code, Some(expected), "{line}");
    }
}

#[test]
fn a_dry_run_sees_its_own_files_and_leaves_none() {
    let folder = Folder::new();
    folder.write(
        "f",
        "save a\nsave b.save\npng c.png\nrecord d\nload a\nload b.save\nA1; A2; B1; B2; C1\nxyzzy\n",
    );
    let outcome = folder.run(
        &["-c", "play morpion; !source f; expect refused=unknown_command; stats; expect moves=none"],
        "",
    );
    assert_eq!(outcome.is(0, "Aucune partie terminée").stdout.matches("Erreur").count(), 1);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn court_cards_are_lettered_everywhere_in_text_and_never_in_data() {
    let folder = Folder::new();
    let script = "demo belote rules=classique; analyse; review; auto; goto 1; solve; hint; png a.svg; rules; \
        play belote trump=♥; !card; !rtr; show";
    let courts = |text: &str, letters: &str| {
        let pairs = text.chars().zip(text.chars().skip(1));
        pairs.filter(|&(rank, suit)| letters.contains(rank) && "♠♥♦♣".contains(suit)).count()
    };
    let reply = |cards: &str| {
        let outcome = folder.run(&["--json", "--seed", "3", "-c", &format!("cards {cards}; {script}")], "");
        (serde_json::from_str::<serde_json::Value>(&outcome.stdout).unwrap(), folder.read("a.svg"))
    };
    let (english, english_picture) = reply("jqk");
    let (french, french_picture) = reply("vdr");
    let [english_text, french_text] = [&english, &french].map(|reply| reply["text"].as_str().unwrap());
    assert!(courts(english_text, "JQK") > 100);
    assert_eq!(courts(french_text, "VDR"), courts(english_text, "JQK"));
    assert_eq!(courts(french_text, "JQK"), 0);
    assert_eq!(french["state"], english["state"]);
    assert!(
        english_picture.contains(">Q<") && french_picture.contains(">D<") && !french_picture.contains(">Q<")
    );
}

#[test]
fn moves_are_read_from_text_by_the_library() {
    use recre::belote::{Bid, Card, Cards, Suit};
    use recre::gomoku::Point;
    use recre::morpion::Cell;

    assert!(Cell::all().all(|cell| cell.to_string().parse() == Ok(cell)));
    assert!(Cards::ALL.iter().all(|card| card.to_string().parse() == Ok(card)));
    let mut points = (-30..30).map(|x| Point::new(27 * x, -x));
    assert!(points.all(|point| point.to_string().parse() == Ok(point)));
    assert_eq!("Take hearts".parse(), Ok(Bid::Take(Suit::Hearts)));
    assert!("D4".parse::<Cell>().is_err() && "A0".parse::<Point>().is_err() && "6♠".parse::<Card>().is_err());
}
