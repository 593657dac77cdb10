//! `import` and `export`.

use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Folder, Outcome, cases};

fn import(file: impl AsRef<[u8]>, then: &str) -> Outcome {
    let folder = Folder::new();
    folder.write("game", file);
    folder.run(&["-c", &format!("import game; {then}")], "")
}

#[test]
fn files_are_read_as_programs_write_them() {
    for (file, claims) in [
        (
            "Piskvorky 20x20, 11:11, 0\r\n8,8,0\r\n9,10,1250\r\nA.zip\r\nB.zip\r\n-1\r\n1,1,1\r\n",
            "moves=H8,I10 columns=20",
        ),
        ("\u{feff}Piskvorky 15x10, 0:0, 0\n15,10,0", "moves=O10 columns=15 rows=10"),
        ("(;GM[4]FF[4]SZ[15];B[hh];W[ij])", "moves=H8,I10 columns=15 turn=1"),
        ("(;B[hh]C[a \\] (comment;)]\n;W[ii];B[])", "moves=H8,I9"),
        ("From: a friend\n\n(;GM[1]SZ[15];W[aa];B[bb])\nBye", "moves=A1,B2 turn=2"),
        ("(;GM[Gomoku];B[hh]W[ig]B[gj])", "moves=H8,I7,G10"),
        ("(;GM[4]SZ[15:9];B[oi])", "moves=O9 rows=9"),
        ("(;GM[1]SZ[19];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])", "winner=1"),
        (
            "(;GM[4]AB[cc][aa:ba]AW[ss][hh]SZ[19];W[ii])",
            "setup.first=A1,B1,C3 setup.second=H8,S19 moves=I9 turn=1",
        ),
        ("(;GM[4];B[hh](;W[ii](;B[aa])(;B[bb]))(;W[jj]))", "moves=H8,I9,A1 result.variations=3"),
        ("(;GM[4];B[hh])(;GM[4];B[aa])", "moves=H8 result.games=2"),
        ("(;GM[4]SZ[30];B[DA])", "moves=AD27"),
    ] {
        import(file, &format!("expect {claims}")).is(0, "");
    }
    import(b"(;GM[4]PB[Zo\xe9]PW[\x1b@hard];B[hh])", "score").is(0, "Zoé – ");
}

#[test]
fn a_faulty_file_is_refused_with_its_cause_and_the_game_stays() {
    let long = format!("(;GM[4]{})", ";".repeat(6000));
    let deep = format!("{}{}", "(;".repeat(100_000), ")".repeat(100_000));
    let huge = format!("(;GM[4]C[{}])", "x".repeat(1 << 20));
    for (file, code, cause) in [
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n8,8,0\n", "taken", "le coup 3 (H8)"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0\n", "off_board", "le coup 2 (P1)"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", "damaged", "il manque la fin"),
        ("Piskvorky 15x", "damaged", "il manque la fin"),
        ("Piskvorky 900x900, 0:0, 0\n", "bad_value", "de 5 à 52"),
        ("(;GM[4];B[hh](;W[ii])(;W[jj];B[hh]))", "taken", "le coup 3 (H8)"),
        ("(;GM[4];B[hh];B[ii])", "not_your_turn", "le coup 2 (I9)"),
        ("(;GM[4];B[hh];W[];B[ii])", "bad_notation", "le coup 2"),
        ("(;GM[4];B[hh];AB[aa])", "bad_value", "en cours de partie"),
        ("(;GM[4]AB[aa:ea])", "bad_value", "déjà gagnée, de A1 à E1"),
        ("(;GM[4]AB[aa]AW[aa])", "taken", "deux marques en A1"),
        ("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])", "other_game", "autre jeu"),
        ("(;SZ[19];B[pd];W[dp])", "other_game", "autre jeu"),
        ("(;GM[2]SZ[15];B[aa])", "other_game", "autre jeu"),
        ("(;GM[4];B[hh];W[i", "damaged", "il manque la fin"),
        ("(;GM[4];B[hh](;W[ii])(;W[jj]", "damaged", "il manque la fin"),
        ("(;GM[4];B[hh](;W[ii])", "damaged", "il manque la fin"),
        ("", "damaged", "vide"),
        ("1. e4 e5", "foreign", "ni un fichier"),
        (&long, "too_large", "6000"),
        (&deep, "too_large", "6000"),
        (&huge, "too_large", "1 Mio"),
    ] {
        let folder = Folder::new();
        folder.write("game", file);
        let outcome = folder.run(&["--json"], "play morpion first=1; B2\nimport game\n");
        let reply: Value = serde_json::from_str(outcome.stdout.lines().last().unwrap()).unwrap();
        assert!(
            reply["code"] == code && reply["error"].as_str().unwrap().contains(cause),
            "{file:.60}: {reply}"
        );
        assert_eq!(reply["state"]["moves"][0], "B2");
    }
}

#[test]
fn both_formats_are_written_as_specified() {
    let folder = Folder::new();
    let line = r"play gomoku players=A]\,1 board=15 moves=h8i10; try 1; A2; export a.sgf; export a.psq";
    folder.run(&["-c", line], "").is(0, "que la variante en cours");
    assert!(folder.read("a.sgf").ends_with("SZ[15]PB[A\\]\\\\]PW[1]\n;B[hh](;W[ij])\n(;W[ab]))\n"));
    assert!(folder.read("a.psq").starts_with("Piskvorky 15x15, 11:11, 0\n8,8,0\n1,2,0\nA]\\\n1\n-1\n"));
}

#[test]
fn a_sheet_that_has_grown_is_shifted_onto_a_board() {
    let line = "play gomoku; A1; -B-1; export a.sgf; import a.sgf; expect moves=C2,A1 columns=17 rows=16";
    Folder::new().run(&["-c", line], "").is(0, "");
}

#[test]
fn export_replaces_only_its_own_files() {
    let folder = Folder::new();
    for (name, theirs) in
        [("a.sgf", "(;GM[4];B[aa]C[Precious])"), ("a.psq", "Piskvorky 15x15, 0:0, 0\n1,1,900\n")]
    {
        folder.write(name, theirs);
        folder.run(&["-c", &format!("import {name}; export {name}")], "").is(1, "existe déjà");
        assert_eq!(folder.read(name), theirs);
        folder.run(&["-c", &format!("import {name}; export {name} force; H8; export {name}")], "").is(0, "");
    }
}

proptest! {
    #![proptest_config(cases(25))]

    #[test]
    fn every_variation_comes_back_from_sgf(steps in prop::collection::vec((0..6u8, 1..7u8, 0..4u8), 1..60)) {
        let line = |&(column, row, back): &(u8, u8, u8)| match back {
            0 => "prev\nprev\n".to_owned(),
            _ => format!("{}{row}\n", char::from(b'A' + column)),
        };
        let moves = String::from_iter(steps.iter().map(line));
        let script = format!("play gomoku board=6 first=2; try\n{moves}export a.sgf; variation\nimport a.sgf; variation\n");
        let stdout = Folder::new().run(&["--json"], script).stdout;
        let mut listed = stdout.lines().rev().map(|line| serde_json::from_str::<Value>(line).unwrap()["result"]["variations"].take());
        let imported = listed.next().unwrap();
        prop_assert!(imported.is_array());
        prop_assert_eq!(Some(imported), listed.next());
    }
}
