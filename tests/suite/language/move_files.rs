//! Move files and word lists, as people and their spreadsheets write them.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::support::{Folder, Sitting};

#[test]
fn every_way_of_listing_moves_plays_the_same() {
    let games = [
        ("play morpion first=1", ["A1", "B2", "A2", "C3"]),
        ("play gomoku", ["H8", "I9", "J10", "G7"]),
        ("play sutom word=poubelle", ["personne", "pantalon", "papillon", "poubelle"]),
        ("play belote players=A,B,C,D first=1; trump ♥", ["", "", "", ""]),
    ];
    let forms = [
        "a b\nc d",
        "a, b\nc, d",
        "a,b\nc,d,",
        "a\tb\nc\td",
        "1. a b\n2. c d",
        "1.a b 2.c d",
        "1) a\n2) b\n3) c\n4) d",
        "Tour;X;O\n1;a;b\n2;c;d",
        "\u{feff}\"N\",\"Eux\",\"Nous\"\r\n1,\"a\",\"b\"\r\n2,\"c\",\"d\"\r\n",
        "1. a b 3. c d",
        "sep=;\nN;Eux;Nous\n\n1;a;b\n;;\n2;\"c\";\"d\"",
        "n\tblanc\tnoir\n1\ta\tb\n2\tc\td",
    ];
    let folder = Folder::new();
    for (opening, mut moves) in games.map(|(opening, moves)| (opening, moves.map(str::to_owned))) {
        if moves[0].is_empty() {
            let mut sitting = Sitting::new(0);
            sitting.ok(opening);
            for card in &mut moves {
                card.clone_from(&sitting.list("legal")[0]);
                sitting.ok(card);
            }
        }
        for form in forms {
            let words = form.split_inclusive(|c: char| !c.is_alphabetic());
            let fill = |word: &str| match word.as_bytes() {
                [letter @ b'a'..=b'd'] | [letter @ b'a'..=b'd', _] => {
                    moves[usize::from(letter - b'a')].clone() + &word[1..]
                }
                _ => word.to_owned(),
            };
            folder.write("opening", opening);
            folder.write("moves", String::from_iter(words.map(fill)));
            folder
                .run(&["run", "opening", "moves", "-c", &format!("expect moves={}", moves.join(","))], "")
                .is(0, "");
        }
    }
}

#[test]
fn a_list_with_a_fault_names_the_item() {
    let folder = Folder::new();
    for (list, words) in [("A1 Z9", "« Z9 »"), ("1. A1 A1", "A1"), ("A1, pomme", "pomme")] {
        assert!(folder.run(&["play", "morpion"], list).is(1, "").stderr.contains(words), "{list}");
    }
}

#[test]
fn a_word_list_gives_its_first_column() {
    let folder = Folder::new();
    for list in [
        "maison,12\nmouton,3\n",
        "maison\t12\nmouton\t3\n",
        "\"maison\";\"nom\"\n\"mouton\";\"nom\"\n",
        "2\nmaison/S\nmouton/S() po:nom\n",
        "sep=;\n;maison;\"a; b\"\n;;\n;mouton;c\n",
        "maison po:nom\nmouton is:1pl\n",
        "lexeme,nombre\nmaison,12\nmouton,3\n",
    ] {
        folder.write("list", list);
        let outcome = folder.run(&["-c", "play sutom dict=list; solve; expect result.candidates=2"], "");
        assert!(!outcome.is(0, "").stdout.contains("ignorée"), "{list}");
    }
    folder.write("list", "frequence,mot\n12,maison\n");
    folder.run(&["-c", "play sutom dict=list"], "").is(1, "en première colonne");
    folder.write("list", "maison,mouton\n");
    folder.run(&["-c", "play sutom dict=list"], "").is(0, "seule la première est lue");
}

#[test]
fn a_word_list_tells_of_each_line_that_gives_no_word() {
    let folder = Folder::new();
    for (list, notice) in [
        ("lexeme,nombre\nmaison,12\n", "« lexeme,nombre » est prise pour des titres"),
        ("Mes mots\n\nlexeme;nombre\nmaison;12\n", "« lexeme;nombre » est prise pour des titres"),
        ("lexeme,nombre\nmaison,\nmot,3\n", "« lexeme,nombre » est prise pour des titres"),
        ("mot,nombre\nmaison,n/a\nmot,3\n", "« mot,nombre » est prise pour des titres"),
        ("maison\nchemin de fer: train\n", "1 ligne ignorée"),
        ("maison\n\"mouton, bouton\";3\n", "1 ligne ignorée"),
        ("maison\n/mouton\n", "1 ligne ignorée"),
    ] {
        folder.write("list", list);
        folder.run(&["-c", "play sutom dict=list; solve; expect result.candidates=1"], "").is(0, notice);
    }
}

#[test]
fn a_number_that_is_not_a_rows_is_refused_and_nothing_is_played() {
    let belote = "play belote rules=classique players=A,B,C,D turned=7♠";
    for (opening, line, words) in [
        (belote, "40 pique", "écrivez « pique »"),
        (belote, "80, pique", "écrivez « pique »"),
        (belote, "80;pique", "écrivez « pique »"),
        (belote, "80\tpique", "écrivez « pique »"),
        (belote, "7, pique", "« 7 pique »"),
        (belote, "7;pique", "« 7 pique »"),
        ("play morpion", "1 A1 B2", "écrivez « 1. A1 B2 »"),
        ("play morpion", "11. A1", "écrivez « A1 »"),
        ("play morpion", "1. A1 1. B2", "écrivez « A1, B2 »"),
        ("play morpion", "1. A1 3. B2", "3 ne peut être"),
        ("play morpion", "99999999999999999999999. A1", "ne peut être"),
        ("play morpion", "1. A1 2.", "aucun coup ne suit le numéro 2"),
        ("play morpion", "1. 2. A1", "aucun coup ne suit le numéro 1"),
        ("play morpion", "1.", "aucun coup"),
        ("play morpion", "1,,", "aucun coup"),
        ("play sutom word=maison", "1 mouton", "écrivez « 1. mouton »"),
    ] {
        let mut sitting = Sitting::new(0);
        sitting.ok(opening);
        let before = ["moves", "bids"].map(|key| sitting.get(key));
        let (reply, text) = sitting.run(line);
        assert!(reply.code == Some("row_number") && text.contains(words), "{line}: {text}");
        assert_eq!(["moves", "bids"].map(|key| sitting.get(key)), before, "{line}");
    }
    let mut sitting = Sitting::new(0);
    sitting.ok("play morpion");
    for line in ["1", "1;", "1;;", "1 2", "1,2,A1", "1;2;A1", "A1 2", "A1, 2, B2"] {
        sitting.refused(line);
    }
    sitting.ok("expect moves=none; 10. A1");
}

#[test]
fn a_recording_of_a_file_with_tabs_replays() {
    let folder = Folder::new();
    folder.run(&["--record", "t", "play", "morpion"], "n\tX\tO\n1\tA1\tB2\n\"2\"\tC3\n").is(0, ">> 1. A1 B2");
    folder.run(&["check", "t"], "").is(0, "ok t");
    folder.run(&["run", "t", "-c", "expect moves=A1,B2,C3"], "").is(0, "");
}

#[test]
fn a_command_is_never_skipped_as_titles() {
    let folder = Folder::new();
    folder.run(&["play", "gomoku"], "try; G7\nexpect moves=G7\n").is(0, ">> try; G7");
    folder.run(&["play", "gomoku"], "try; expect turn=9\n1;H8\n").is(1, "stdin:1:");
    folder.run(&[], "plya morpion; exepct over=true\n1;A1\n").is(1, "stdin:1:");
    folder.run(&[], "play morpion\nTour;X;O\n1;A1\n").is(1, "stdin:2:");
}

#[test]
fn under_json_each_line_gets_its_answer_before_the_next_is_sent() {
    let dialogues: [&[(&str, bool)]; 3] = [
        &[("sep=;", true), ("Tour;X;O", true), (";", true), ("; # a", true), ("1;", false), ("1.", false)],
        &[("n;X;O", false), ("1;A1", true), ("Tour;X;O", false)],
        &[("# recre transcript 1\n\n>> A1", false), ("A1", true), (">>", false)],
    ];
    let folder = Folder::new();
    for dialogue in dialogues {
        let mut program = folder.piped(&["--json", "play", "morpion"]);
        let mut input = program.stdin.take().unwrap();
        let output = BufReader::new(program.stdout.take().unwrap());
        let (sender, answers) = channel();
        thread::spawn(move || output.lines().skip(1).try_for_each(|answer| sender.send(answer.unwrap())));
        for (line, is_ok) in dialogue {
            writeln!(input, "{line}").unwrap();
            let answer = answers.recv_timeout(Duration::from_secs(30)).expect(line);
            assert_eq!(serde_json::from_str::<Value>(&answer).unwrap()["ok"], *is_ok, "{line}");
        }
        drop(input);
        assert_eq!(answers.iter().count(), 0);
        program.wait().unwrap();
    }
}
