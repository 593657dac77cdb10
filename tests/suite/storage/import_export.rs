//! `import` and `export`.

use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Folder, Outcome, Sitting, cases};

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
        ("(;GM[4]RU[1];B[hh])", "rule=exact"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\nA.zip\nB.zip\n-1\n0,Standard1\n", "rule=exact"),
        (
            "(;RU[Renju]RE[W+];B[gh];W[aa];B[ih];W[oa];B[hg];W[ao];B[hi];W[oo];B[hh])",
            "rule=renju winner=2 cell.H8=1",
        ),
        ("(;GM[1]SZ[19];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])", "winner=1"),
        (
            "(;GM[4]AB[cc][aa:ba]AW[ss][hh]SZ[19];W[ii])",
            "setup.first=A1,B1,C3 setup.second=H8,S19 moves=I9 turn=1",
        ),
        ("(;GM[4];B[hh](;W[ii](;B[aa])(;B[bb]))(;W[jj]))", "moves=H8,I9,A1 result.variations=3"),
        ("(;GM[4];B[hh])(;GM[4];B[aa])", "moves=H8 result.games=2"),
        ("(;GM[4]SZ[30];B[DA])", "moves=AD27"),
        ("(;\nGM[5]FF[4]AP[ZJRenju];B[hh];W[ig]\n;)", "moves=H8,I7"),
        (
            "(;GM[1]KM[6.5]SZ[15]RU[Japanese];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])",
            "winner=1",
        ),
        ("Bob (club) ;-) [1]\n(;GM[4];B[hh])\nBye (; [see you]", "moves=H8"),
        ("(;GM[4];B[hh];W[];B[tt];W[];C[end])", "moves=H8 result.comments=1"),
        ("(;GM[4]RU[0]RE[W+R];B[hh];W[ii])", "winner=2"),
        ("(;GM[4]RE[B+T];B[hh];W[ii])", "winner=1"),
        ("(;GaMe[4]AddBlack[aa];White[bb])", "setup.first=A1 moves=B2"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n12,12\n1,1,5\n0\n", "moves=H8,L12,A1"),
        ("Piskvorky 20x20, 11:11, 0\n8,8,0\n5star.zip\nB.zip\n-1\n1,Freestyle2\n", "winner=1 text~5star"),
        ("pbrain-a.exe\r\nhomo-2\r\n0,0,10\r\n19,7,0\r\n0\r\n", "moves=A1,T8 columns=20"),
    ] {
        import(file, &format!("expect {claims}")).is(0, "");
    }
    import(b"(;GM[4]PB[Zo\xe9]PW[\x1b@hard];B[hh])", "score").is(0, "Zoé – ");
    import("Piskvorky 15x15, 11:0, 1\n8,8,0\n5star.zip\nhomo-Léa\n", "score").is(0, "Léa – 5star");
    import(format!("(;GM[4]C[{}];B[hh];W[ii])", "x ".repeat(40_000)), "expect moves=H8,I9").is(0, "");
}

#[test]
fn an_sgf_file_is_decoded_by_its_charset() {
    // In each of these charsets, the comment's last byte is a backslash or a bracket.
    for (charset, comment) in [("Shift_JIS", "可能"), ("Big5", "成功"), ("GBK", "廬"), ("UTF-8", "é")] {
        let file = |named| format!("(;GM[4]{named}PB[{comment}];B[hh]C[{comment}];W[ii]C[{comment}];B[gg])");
        let encoding = encoding_rs::Encoding::for_label(charset.as_bytes()).unwrap();
        let named = file(format!("CA[{charset}]"));
        for bytes in [&*encoding.encode(&named).0, named.as_bytes()] {
            import(bytes, &format!("expect moves=H8,I9,G7; try 2; expect result.comment={comment}"))
                .is(0, "");
        }
    }
    import(b"(;GM[4];B[hh]C[\x94\\];W[ii]C[a];B[gg])", "").is(1, "ne dit pas son vrai codage");
    import(b"(;GM[4]CA[Klingon]PB[\xe9];B[hh])", "").is(1, "« Klingon » est inconnu");
    import(b"(;GM[4]CA[Shift_JIS]PB[\xff];B[hh])", "").is(1, "pas dans le codage");
    import(b"(;GM[4]CA[UTF-8]PB[Zo\xe9];B[hh])", "").is(0, "Zoé");
}

#[test]
fn all_that_a_file_says_comes_back_from_a_save_and_an_export() {
    let folder = Folder::new();
    let name = "A name that is longer than any that a seat can have";
    let game = format!(
        "(;GM[4]DT[2024-04-25]PB[{name}]PW[B]EV[Cup \\] 1]RE[W+R]C[Start];LB[aa:x][bb:y]B[hh]C[One\ntwo]\
         (;W[ii];TR[cc])(;W[jj]BM[2]C[Bad]))"
    );
    let filler = "(;GM[4];B[aa];W[bb])\n".repeat(198);
    folder.write("a.sgf", format!("(;GM[4]CA[latin1]PB[Zoé];B[oo])\n{game}{filler}"));
    let line = "!import a.sgf 201; import a.sgf 2; expect result.games=200 winner=2; save kept";
    folder.run(&["-c", line, "-c", "load kept; export b.sgf; import b.sgf 2; export c.sgf"], "").is(0, "");
    let version = env!("CARGO_PKG_VERSION");
    let expected = format!(
        "(;GM[4]CA[UTF-8]PB[Zoé];B[oo])\n(;GM[4]FF[4]CA[UTF-8]AP[recre:{version}]SZ[15]PW[B]\n\
         C[Start]DT[2024-04-25]PB[{name}]EV[Cup \\] 1]RE[W+R];B[hh]C[One\ntwo]LB[aa:x][bb:y]\
         (;W[ii];TR[cc])\n(;W[jj]C[Bad]BM[2]))\n{filler}"
    );
    assert_eq!([folder.read("b.sgf"), folder.read("c.sgf")], [&*expected; 2]);

    let psq = "Piskvorky 20x20, 11:0, 0\n8,8,0\n9,9,1250\n5star.zip\nhomo-Léa\n-1\n";
    folder.write("a.psq", psq);
    folder.run(&["-c", "import a.psq; export d.sgf; import d.sgf; export b.psq"], "").is(0, "");
    assert_eq!(folder.read("b.psq"), format!("{psq}recre\n"));
}

#[test]
fn a_comment_stays_with_its_position_in_every_game() {
    for (game, step) in
        [("morpion first=1", "B2"), ("gomoku", "H8"), ("sutom word=poubelle; Léa; non", "guess personne")]
    {
        let mut sitting = Sitting::new(1);
        sitting.ok(&format!("play {game}; {step}; note C'est joué, \u{1b}[31m; prev; note 'a; $b #c'; back"));
        let mut other = Sitting::new(2);
        other.ok(&format!("open {}", sitting.code()));
        for sitting in [&mut sitting, &mut other] {
            assert_eq!(sitting.result("try")["comment"], "C'est joué, ␛[31m");
            assert!(sitting.ok("prev").contains("\n| a; $b #c\n"));
            assert_eq!(sitting.result("note ''; back; try 0; note")["comment"], "");
            assert_eq!(sitting.result("next; note New; back; note")["comment"], "New");
        }
    }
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
        ("(;GM[4];B[hh]);W[ii])", "damaged", "ligne 1, devant « ;W[ii]"),
        ("(;GM[4];B[hh]\n?;W[ii])", "damaged", "ligne 2"),
        ("(;GM[4]RU[Caro];B[hh])", "other_game", "« Caro »"),
        ("(;GM[4]RU[Renju]SZ[19];B[hh])", "conflicting_options", "15×15"),
        ("(;GM[4]RU[Renju];W[hh])", "not_your_turn", "les noirs commencent"),
        ("(;RU[4];B[gh];W[aa];B[ih];W[oa];B[hg];W[ao];B[hi];W[oo];B[hh];W[bb])", "forbidden_point", "coup 9"),
        ("(;GM[4]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])", "other_game", "contredit"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\nA.zip\nB.zip\n-1\n0,Caro1\n", "other_game", "« Caro1 »"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9;9;0\n7,7,0\n", "damaged", "ligne 4"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n", "damaged", "ligne 3"),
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
    assert!(
        folder.read("a.psq").starts_with("Piskvorky 15x15, 0:0, 0\n8,8,0\n1,2,0\nhomo-A]\\\nhomo-1\n-1\n")
    );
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
    let annotated = folder.read("a.sgf");
    for (ours, theirs) in [(&*annotated, ""), (&*annotated.replace("C[Precious]", ""), "(;GM[4];B[bb])")] {
        folder.write("a.sgf", [ours, theirs].concat());
        folder.run(&["-c", "play gomoku; H8; export a.sgf"], "").is(1, "que cet export perdrait");
        folder.run(&["-c", "import a.sgf; export a.sgf"], "").is(0, "");
        assert_eq!(folder.read("a.sgf").trim(), [ours, theirs].concat().trim());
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
