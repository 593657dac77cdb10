//! Saves, share codes and review.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{Folder, Sitting, cases};

const STARTS: &[&str] = &[
    "play morpion",
    "play morpion players=Zoé,@random",
    "play gomoku vs=medium manches=1 sets=2",
    "play gomoku size=20x10 grow=no players=@easy,'A <b>&\" 李' first=2",
    "play gomoku vs=random size=10x10",
    "play gomoku exact swap2 vs=random board=7",
    "play sutom length=7 letter=b players=Al",
    "play belote",
    "play belote rules=classique undertrump=no target=200 vs=easy",
    "play belote rules=classique declarations=no players=a,b,c,d",
    "play coinche scoring=federation rounding=yes target=500",
    "play belote players=a,@random,c,@easy trump=♥ taker=2 first=3",
];

pub fn played(start: &str, seed: u64, picks: &[usize]) -> Sitting {
    let mut sitting = Sitting::new(seed);
    sitting.ok(start);
    for &pick in picks {
        let line = sitting.any_move(pick);
        sitting.ok(&line);
    }
    sitting
}

pub fn picks(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000usize, 0..most)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_save_and_a_code_go_on_as_the_original_does(
        start in prop::sample::select(STARTS), seed: u64, before in picks(40), after in picks(30),
    ) {
        let mut original = played(start, seed, &before);
        let mut loaded = played(start, seed, &before);
        loaded.ok("save x; play morpion; seed 5; load x");
        let mut opened = Sitting::new(1);
        opened.ok(&format!("open {}", original.code()));
        prop_assert_eq!(loaded.ok("review 1; auto; back"), original.ok("review 1; auto; back"));
        for pick in [0].into_iter().chain(after) {
            prop_assert_eq!(loaded.shell.state(), original.shell.state());
            prop_assert_eq!(opened.shell.state(), original.shell.state());
            let line = format!("show; {}", original.any_move(pick));
            let text = original.ok(&line);
            // The original may still be at its greeting, which holds back one more screen.
            prop_assert!(text.ends_with(&loaded.ok(&line)) || start.contains("sutom"));
            opened.ok(&line);
        }
        prop_assert_eq!(opened.code(), original.code());
    }

    #[test]
    fn a_review_shows_each_position_as_it_was_and_changes_nothing(seed: u64, picks in picks(30)) {
        let mut sitting = Sitting::new(seed);
        let mut states = Vec::new();
        sitting.ok("play gomoku size=10x10");
        for pick in picks {
            states.push(sitting.shell.state());
            let line = sitting.any_move(pick);
            prop_assume!(line != "again");
            sitting.ok(&line);
        }
        let state = sitting.shell.state();
        let code = sitting.code();
        sitting.ok("review; auto");
        for expected in states.iter().rev() {
            prop_assert_eq!(&sitting.result("prev")["state"], expected);
            sitting.ok("threats; show");
        }
        sitting.refused("F6");
        prop_assert_eq!((sitting.shell.state(), sitting.code()), (state, code));
    }

    #[test]
    fn sixty_moves_and_two_names_fit_in_140_characters(seed: u64, picks in prop::collection::vec(0..1000usize, 60), stride in 0..4usize) {
        let mut sitting = Sitting::new(seed);
        sitting.ok("play gomoku players=Amélie,Jérôme");
        for (number, pick) in picks.into_iter().enumerate() {
            // Anywhere on the first sheet, anywhere on the screen, or always at the far edge.
            let first_sheet = format!("{}{}", char::from(b'A' + (pick % 15) as u8), 1 + pick / 15 % 15);
            let edge = sitting.shell.complete("").1.into_iter().nth_back(pick % 4 + number % 2 * 15).unwrap_or_default();
            let anywhere = sitting.any_move(pick);
            prop_assume!(anywhere != "again");
            if sitting.run([&first_sheet, &first_sheet, &anywhere, &edge][stride]).0.error.is_some() {
                sitting.ok(&anywhere);
            }
        }
        prop_assert_eq!(sitting.list("moves").len(), 60);
        prop_assert!(sitting.code().len() <= 140, "{}", sitting.code());
    }
}

#[test]
fn a_code_survives_a_chat() {
    let mut original = played("play gomoku vs=easy", 3, &[7, 90, 33, 121]);
    let code = original.code();
    let (a, b) = code.split_at(17);
    let pastes = [
        format!("open {code}."),
        format!("open ({a} {b}) !"),
        format!("load <http://localhost:8080/#{code}>"),
        format!("open [ma partie](https://example.org/recre/#{a}%20{b})"),
        format!("open « {a}\u{200b}{b} »"),
        format!("open {a}\n{b}"),
    ];
    for paste in pastes {
        let mut sitting = Sitting::new(0);
        sitting.ok(&paste);
        assert_eq!(sitting.shell.state(), original.shell.state(), "{paste}");
    }
    let mut sitting = Sitting::new(0);
    assert!(sitting.refused(&format!("open {a}")).contains("il manque la fin"));
    sitting.ok(b);
    assert_eq!(sitting.shell.state(), original.shell.state());
}

#[test]
fn any_cut_or_slip_in_a_code_is_refused_and_the_game_stays() {
    let code = played("play belote", 3, &[0, 1, 2]).code();
    let mut sitting = played("play morpion", 0, &[4]);
    let state = sitting.shell.state();
    for at in 1..code.len() {
        assert!(sitting.refused(&format!("open {}", &code[..at])).contains("il manque la fin"));
        sitting.refused(&format!(
            "open {}{}{}",
            &code[..at],
            if &code[at..=at] == "x" { "y" } else { "x" },
            &code[at + 1..]
        ));
    }
    assert!(sitting.refused(&format!("open {code}x")).contains("modifié"));
    assert!(sitting.refused(&format!("open R4{}", &code[2..])).contains("plus récente"));
    assert!(sitting.refused("open ''").contains("vide"));
    assert_eq!(sitting.shell.state(), state);
}

#[test]
fn secrets_do_not_show_to_the_eye() {
    let folder = Folder::new();
    let shared = folder.run(&["-c", "play sutom word=poubelle; save s; png s.svg; review; share"], "").stdout;
    for text in [shared.split_once('\n').unwrap().1, &folder.read("home/saves/s.save"), &folder.read("s.svg")]
    {
        assert!(!text.to_lowercase().contains("oubel"), "{text}");
    }
}

#[test]
fn a_belote_review_shows_one_hand_until_the_deal_is_over() {
    let mut sitting = played("play belote", 2, &[0, 0, 0]);
    let cards = |text: String| text.matches(['♠', '♥', '♦', '♣']).count() - 1; // One sign names the trump.
    assert_eq!(cards(sitting.ok("review")), 8);
    sitting.ok("back");
    while sitting.get("over") == false {
        let line = sitting.any_move(0);
        sitting.ok(&line);
    }
    assert_eq!(cards(sitting.ok("review")), 32);
    assert_eq!(sitting.result("goto 8")["steps"], 8);
}

#[test]
fn threats_are_the_winning_points_of_each_side() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play gomoku; D8; D4; E8; E4; F8; G4; G8; H4");
    assert_eq!(sitting.result("threats")["threats"], json!([["C8", "H8"], ["F4"]]));
    assert_eq!(sitting.result("review; goto 7; threats")["threats"], json!([["C8", "H8"], []]));
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.run(&["-c", "play morpion first=1; A1; B2; save ./good"], "");
    let good = folder.read("good");
    let cases = [
        (String::new(), "vide"),
        ("bonjour".to_owned(), "ne vient pas de recre"),
        (good.replace("save 3", "save 4"), "plus récente"),
        (good.replace("B2", "C3"), "modifié"),
        (good.replace("B2", "A1"), "le coup 2 (A1) est illégal"),
        (good.replace("first=1", "first=3"), "impossibles"),
        (good.replace("seed", "count 1000000000\nseed"), "ligne 5"),
        (good.replace("moves", "round first=2\nmoves"), "n'a pas de fin"),
        (good.replace("morpion", "sutom\noptions dict=good").replacen("person\n", "", 1), "impossibles"),
    ];
    let cuts = (1..good.len() - 1).step_by(7).map(|at| (good[..at].to_owned(), "il manque la fin"));
    for (text, cause) in cases.into_iter().chain(cuts) {
        folder.write("bad.save", &text);
        folder.run(&[], "play gomoku; H8\n!load bad.save\nexpect moves=H8").is(0, cause);
    }
    folder.write("crlf.save", format!("\u{feff}{}", good.replace('\n', " \r\n")));
    folder.run(&["-c", "load crlf.save; expect moves=A1,B2"], "").is(0, "Reprise");
}

#[test]
fn a_save_destroys_nothing_that_is_not_a_sound_save() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    folder.write("home/saves/cut.save", "recre save 1\ngame mor");
    folder.write("home/saves/later.save", "recre save 4\n");
    let lines = "play morpion; !save notes.txt; !save later; !save 'a:b'; !save nul; save cut; save cut; save; save ./x";
    folder.run(&["-c", lines], "").is(0, "mis de côté");
    assert_eq!(folder.read("notes.txt"), "mine");
    assert_eq!(folder.read("home/saves/later.save"), "recre save 4\n");
    assert_eq!(folder.read("home/saves/cut.save.damaged"), "recre save 1\ngame mor");
    folder
        .run(&["-c", "play morpion; save; play morpion; save; save notes.txt force"], "")
        .is(0, "load morpion-2");
    assert!(folder.read("notes.txt").starts_with("recre save 3"));
    folder.run(&["-c", "play morpion; !save rehearsed"], "").is(1, "aurait dû être refusée");
    assert!(!folder.path("home/saves/rehearsed.save").exists());
}

#[test]
fn a_guess_that_is_also_a_command_comes_back_as_a_guess() {
    for word in ["proposer", "quitter", "prendre", "passer", "charger", "rejouer", "suivant"] {
        let assisted = format!(
            "assist length={} letter={}; guess {word} {}",
            word.len(),
            &word[..1],
            "R".repeat(word.len())
        );
        for game in [format!("word={word}; guess {word}"), assisted] {
            let mut sitting = Sitting::new(0);
            sitting.ok(&format!("play sutom {game}; save kept"));
            let state = sitting.shell.state();
            let code = sitting.code();
            for line in ["load kept".to_owned(), format!("open {code}")] {
                sitting.ok(&line);
                assert_eq!(sitting.shell.state(), state, "{game}");
            }
        }
    }
}

#[test]
fn a_word_list_travels_with_its_game() {
    let folder = Folder::new();
    folder.write("mots.txt", "zorglub\nzantafio\nzzzzzzz\n");
    let shared =
        folder.run(&["--json", "-c", "play sutom dict=mots.txt word=zorglub; zzzzzzz; save z; share"], "");
    std::fs::remove_file(folder.path("mots.txt")).unwrap();
    let reply: serde_json::Value = serde_json::from_str(&shared.stdout).unwrap();
    let open = format!("open {}; zorglub; load z; zorglub", reply["result"]["code"].as_str().unwrap());
    folder.run(&["-c", &open], "").is(0, "trouvé le mot secret en 2");
}

#[test]
fn a_transcript_carries_what_it_took_from_the_data_folder() {
    let folder = Folder::new();
    folder.run(&["-c", "play belote; trump h; save b"], "");
    let mut command =
        folder.command(&["-c", "!load c\nload b\nsave ./c\nload ./c; share; record t.transcript"]);
    command.env("RECRE_LINK_BASE", "https://example.org/jeu/").output().unwrap();
    assert!(folder.read("t.transcript").contains("https://example.org/jeu/#R3"));
    let elsewhere = Folder::new();
    elsewhere.write("t.transcript", folder.read("t.transcript"));
    elsewhere.run(&["check", "t.transcript"], "").is(0, "ok");
    assert!(!elsewhere.path("c").exists() && !elsewhere.path("home").exists());
}

/// Each sample was written by the release that brought its format, and is never changed.
#[test]
fn each_version_of_each_format_still_opens() {
    let samples = std::path::absolute("tests/formats/open-all.recre").unwrap();
    Folder::new().run(&[samples.to_str().unwrap()], "").is(0, "Reprise");
}
