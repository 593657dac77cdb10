//! The `png` command, which draws a game as a PNG or an SVG file.

use crate::support::Folder;

/// The width and the height, from the file's header.
fn size(png: &[u8]) -> [u32; 2] {
    assert!(png.starts_with(b"\x89PNG"));
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

#[test]
fn every_game_has_a_picture_in_which_names_stay_text() {
    let folder = Folder::new();
    for game in ["morpion", "gomoku", "sutom", "belote"] {
        let lines = format!("play {game} players='<b>&\" Zoé 李'; png a.png; png a.svg");
        folder.run(&["-c", &lines], "").is(0, "a.png");
        assert!(size(&std::fs::read(folder.path("a.png")).unwrap())[0] >= 1000);
        assert!(folder.read("a.svg").contains("&lt;b&gt;&amp;\" Zoé 李"), "{game}");
    }
}

#[test]
fn a_picture_shows_the_reviewed_position_and_no_hidden_card() {
    let folder = Folder::new();
    folder.run(&["-c", "play gomoku; H8; A1; I8; png now.svg; review; next; png then.svg"], "").is(0, "then");
    let dots = |name| folder.read(name).matches("fill='#1d2230'/>").count();
    assert_eq!(dots("now.svg"), 2);
    assert_eq!(dots("then.svg"), 1);
    folder
        .run(&["-c", "play belote trump=h; png now.svg; demo belote; review; png then.svg"], "")
        .is(0, "then");
    let aces = |name| folder.read(name).matches(">A</text>").count();
    let faces = |name| folder.read(name).matches("font-size='36.0'").count();
    assert_eq!(faces("now.svg"), 8);
    assert_eq!(faces("then.svg"), 32);
    assert_eq!(aces("then.svg"), 4);
}

#[test]
fn a_huge_sheet_is_bounded_in_pixels() {
    let folder = Folder::new();
    let letter = |n: usize| char::from(b'A' + (n % 26) as u8);
    let column = |n: usize| {
        if n < 26 { letter(n).to_string() } else { format!("{}{}", letter(n / 26 - 1), letter(n)) }
    };
    // Marks along a diagonal, too far apart to make five.
    let moves: String = (14..600).step_by(3).map(|n| format!("{}{}\n", column(n), n + 1)).collect();
    folder.run(&["play", "gomoku"], moves + "png big.png; png big.svg").is(0, "big.png");
    assert!(size(&std::fs::read(folder.path("big.png")).unwrap()).into_iter().all(|side| side <= 2400));
    assert!(folder.read("big.svg").contains("EXTRAIT"));
}

#[test]
fn a_picture_replaces_only_a_picture_of_ours() {
    let folder = Folder::new();
    folder.write("photo.png", b"\x89PNG a holiday");
    folder
        .run(&["-c", "play morpion; !png photo.png; !png nowhere/a.png; png a.png; png a.png"], "")
        .is(0, "force");
    assert_eq!(std::fs::read(folder.path("photo.png")).unwrap(), b"\x89PNG a holiday");
}
