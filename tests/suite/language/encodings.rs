//! Scripts, word lists and transcripts in each encoding, line ending and spacing that an editor may give them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::support::Folder;
use crate::web::server::Server;

/// The same text in each encoding, with each kind of line ending, and with or without a final one.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let ends = ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end));
    let texts = ends.iter().flat_map(|text| [text, text.trim_end_matches(['\r', '\n'])]);
    let encoded = texts.flat_map(|text| {
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows]
    });
    encoded.collect()
}

/// The same words, with other case, Unicode normalisation or spacing.
fn typings(text: &str) -> Vec<Vec<u8>> {
    let padded = |before, after| text.lines().map(|line| format!("{before}{line}{after}\n")).collect();
    let texts: [String; 8] = [
        text.to_uppercase(),
        text.nfd().collect(),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "\t"),
        text.replace(' ', "  "),
        text.replace('\n', "\n\n"),
        padded("  ", ""),
        padded("", " \t"),
    ];
    texts.map(String::into_bytes).into()
}

#[test]
fn a_script_plays_the_same_games() {
    let script = "# Une partie\njouer morpion first=1\nA1; b2\nrègles\nplay sutom word=élèves\nproposer écoles\nvérifier tries_left=5\n";
    let folder = Folder::new();
    let replies = |bytes: &[u8]| {
        folder.write("game.txt", bytes);
        let file = folder.run(&["--json", "game.txt"], "");
        let pipe = folder.run(&["--json"], bytes);
        assert_eq!(file.is(0, "").stdout, pipe.is(0, "").stdout);
        file.stdout
    };
    let clean = replies(script.as_bytes());
    assert_eq!(clean.lines().count(), 6);
    for form in [encodings(script), typings(script)].concat() {
        assert_eq!(replies(&form), clean, "{}", form.escape_ascii());
    }
}

#[test]
fn a_word_list_gives_the_same_secrets() {
    let folder = Folder::new();
    let list = "cœurs\nélèves\nfaçade\nzzzzzz\n";
    let games = |bytes: &[u8]| {
        folder.write("mots.txt", bytes);
        folder
            .run(&["-c", "demo sutom dict=mots.txt; again; again; again"], "")
            .is(0, "trouvé")
            .stdout
            .clone()
    };
    let clean = games(b"coeurs\neleves\nfacade\nzzzzzz\n");
    for form in [encodings(list), typings(list)].concat() {
        assert_eq!(games(&form), clean, "{}", form.escape_ascii());
    }
}

#[test]
fn a_transcript_checks_or_is_told_what_an_editor_changed() {
    let folder = Folder::new();
    let played =
        folder.run(&["--seed", "7", "--record", "t"], "play morpion\nA1\nA1\nplay morpion\nrésoudre\n");
    let transcript = folder.read("t");
    for form in encodings(&transcript) {
        folder.write("t", form);
        folder.run(&["check", "t"], "").is(0, "ok t");
    }
    for form in typings(&transcript) {
        folder.write("t", form);
        folder
            .run(&["check", "t"], "")
            .is(1, "Seuls les espaces, la casse ou la forme des accents diffèrent");
        let turns = |dialogue: &str| -> String {
            dialogue.lines().filter(|line| line.starts_with("Au tour")).collect()
        };
        assert_eq!(turns(&folder.run(&["t"], "").stdout), turns(&played.stdout));
    }
}

#[test]
fn the_page_imports_a_file_as_the_console_does() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let game = "(;GM[4]PB[Zoé]PW[Léa]\n;B[hh])\n";
    // The page takes 200 kB, which is also more than a line of a script may hold.
    let largest = game.replace('\n', &" ".repeat((200_000 - game.len()) / 2));
    let files = [encodings(game), vec![largest.into()]].concat();
    let sent = files.iter().map(|bytes| ("file_base64", BASE64_STANDARD.encode(bytes)));
    for (field, file) in sent.chain([("file", game.to_owned())]) {
        let frames = server.frames(1, json!({"line": "import a.sgf", field: file}));
        assert_eq!(frames.last().unwrap()["sight"]["state"]["moves"], json!(["H8"]), "{frames:?}");
        assert!(json!(frames).to_string().contains("Léa"), "{frames:?}");
    }
}
