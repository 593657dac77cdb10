//! Move files and word lists, as people and their spreadsheets write them.

use crate::support::Folder;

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
        "n\tblanc\tnoir\n1\ta\tb\n2\tc\td",
    ];
    let folder = Folder::new();
    for (opening, mut moves) in games.map(|(opening, moves)| (opening, moves.map(str::to_owned))) {
        if moves[0].is_empty() {
            let mut sitting = crate::support::Sitting::new(0);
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
