//! A recording passes `check`, or was warned of. And neither recording nor `source` destroys anything.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::console::prompt::Terminal;
use crate::support::{Folder, cases};
use crate::web::server::Server;

const LINES: &[&str] = &[
    "play sutom daily",
    "play sutom daily",
    "play morpion",
    "play gomoku vs=easy",
    "play belote",
    "guess personne",
    "B2",
    "H8",
    "again",
    "hint",
    "menu",
    "Pierre",
    "lang en",
    "save",
    "save kept",
    "load kept",
    "!load kept",
    "load ./g.save",
    "save ./g.save",
    "save out/h.save",
    "load out/h.save",
    "resume",
    "stats",
    "saves",
    "source a.recre",
    "source out/b.recre",
    "png p.svg",
    "png notes.txt",
    "record out/late.transcript",
];

fn furnished() -> Folder {
    let folder = Folder::new();
    folder.write("a.recre", "play morpion\nA1\n");
    folder.write("out/b.recre", "play gomoku\n");
    folder.write("notes.txt", "mine");
    folder.run(&["-c", "play morpion; C3; save ./g.save; save kept"], "").is(0, "");
    folder
}

fn is_warning(text: &str) -> bool {
    ["Attention : ", "Note: "].iter().any(|start| text.contains(start))
}

fn sittings() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    prop::collection::vec(prop::collection::vec(select(LINES), 1..8), 2)
}

proptest! {
    #![proptest_config(cases(40))]

    /// The second sitting starts from what the first has left.
    #[test]
    fn at_the_prompt(sittings in sittings(), path in select(&["t.transcript", "out/t.transcript"][..])) {
        let folder = furnished();
        for lines in sittings {
            let mut terminal = Terminal::open(&folder, &["--seed", "1", "--date", "2026-12-25", "--record", path]);
            terminal.screen();
            terminal.press(&format!("{}\r/quit\r", lines.join("\r")));
            let screen = terminal.0.exp_eof().unwrap();
            let check = folder.run(&["check", path], "");
            prop_assert!(check.code == 0 || is_warning(&screen), "{}", check.stdout);
        }
    }

    #[test]
    fn on_the_page(sittings in sittings()) {
        let folder = furnished();
        for lines in sittings {
            let server = Server::start(&folder, &["--date", "2026-12-25"]);
            for line in lines {
                server.run(1, line);
            }
            let result = server.frames(1, json!({"ask": "transcript"})).pop().unwrap()["result"].take();
            folder.write("t.transcript", result["transcript"].as_str().unwrap());
            let check = folder.run(&["check", "t.transcript"], "");
            prop_assert!(check.code == 0 || is_warning(&result["warning"].to_string()), "{}", check.stdout);
        }
    }
}

#[test]
fn a_warning_is_given_only_where_the_check_fails() {
    for (path, lines, repeats) in [
        ("t.transcript", "play sutom daily\nguess personne\nplay morpion\nplay sutom daily", true),
        ("t.transcript", "source a.recre\nload ./g.save\nload kept\nB2\nsave", true),
        ("t.transcript", "load ./g.save\nB2\nsave", false),
        ("out/t.transcript", "source a.recre", false),
        ("out/t.transcript", "play morpion\nsave out/h.save", false),
        ("out/t.transcript", "record out/t.transcript\nplay morpion\nsave h.save\nload h.save", true),
    ] {
        let folder = furnished();
        let recorded = folder.run(&["--record", path], lines);
        assert_eq!(is_warning(&recorded.stderr), !repeats, "{lines}");
        assert_eq!(folder.run(&["check", path], "").code == 0, repeats, "{lines}");
    }
}

#[test]
fn record_names_the_lines_that_a_later_release_may_answer_otherwise() {
    let lines = "help\nplay morpion vs=hard first=1\nA1\nshow\nhint\nrecord t.transcript\n";
    let folder = Folder::new();
    let stderr = folder.run(&[], lines).is(0, "").stderr.clone();
    assert!(stderr.ends_with(": 1 (help), 3 (A1), 5 (hint)\n") && stderr.lines().count() == 1, "{stderr}");
    folder.run(&["check", "t.transcript"], "").is(0, "ok");
}

#[test]
fn an_older_recording_stays_until_a_command_is_accepted() {
    let folder = Folder::new();
    folder.run(&["--record", "keep.transcript"], "seed").is(0, "");
    let older = folder.read("keep.transcript");
    for call in ["play morpoin", "-c 'play morpoin'", "run nowhere", "< /dev/null"] {
        folder.sh(&format!("recre --record keep.transcript {call}"));
        assert_eq!(folder.read("keep.transcript"), older, "{call}");
    }
    Terminal::open(&folder, &["--record", "keep.transcript", "play", "morpoin"]).0.exp_eof().unwrap();
    assert_eq!(folder.read("keep.transcript"), older);
    folder.run(&["--record", "keep.transcript"], "plya\nplay morpion; Z9").is(1, "");
    assert!(folder.read("keep.transcript").contains(">> plya\n"));
    folder.run(&["check", "keep.transcript"], "").is(0, "ok");
}

#[test]
fn an_edited_transcript_is_replaced_only_with_force() {
    let folder = Folder::new();
    folder.run(&["--record", "t.transcript"], "# typed\nseed\nrecord t.transcript\n").is(0, "");
    let recorded = folder.read("t.transcript");
    for edited in [
        recorded.replace("transcript 1", "transcript 2"),
        recorded.replace("# lang", "# Why this seed.\n# lang"),
        recorded.replace("Graine : 0", "..."),
        recorded.replace("Graine : 0", "Graine : [..]"),
        format!("{recorded}{}# The end.\n", ">> seed\nGraine : 0\n".repeat(5000)),
    ] {
        folder.write("t.transcript", &edited);
        folder
            .run(&["--record", "t.transcript"], "seed")
            .is(2, "retouchée")
            .is(2, "« record t.transcript force »");
        folder.run(&["-c", "record t.transcript"], "").is(1, "retouchée").is(1, "« force »");
        assert_eq!(folder.read("t.transcript"), edited);
        folder.run(&["-c", "record t.transcript force"], "").is(0, "enregistrée");
        assert!(folder.read("t.transcript").contains(">> record t.transcript force"));
    }
    folder.write("t.transcript", recorded.replace("transcript 1", "transcript 2") + "# The end.\n");
    folder.run(&["check", "t.transcript"], "").is(0, "ok");
    folder.write("t.transcript", recorded.replace('\n', "\r\n"));
    folder.run(&["--record", "t.transcript"], "seed 5").is(0, "");
    assert!(folder.read("t.transcript").contains(">> seed 5\n"));
}

#[test]
fn no_name_makes_a_reply_read_back_as_a_command() {
    for name in
        ["\u{feff}>> seed 9", "\u{feff}\u{feff} >> seed 9", "\u{200b}>> seed 9", ">> seed 9", "\u{feff}Léa"]
    {
        let folder = Folder::new();
        let lines = format!("play morpion first=1 players=\"{name}\",B\nA1 A2 B1 B2 C1\n");
        let played = folder.run(&["--record", "t.transcript"], lines);
        assert_eq!(folder.run(&["t.transcript"], "").is(0, "a gagné").stdout, played.stdout);
        folder.run(&["check", "t.transcript"], "").is(0, "ok");
    }
}

#[test]
fn a_transcript_sourced_at_the_prompt_touches_nothing_of_mine() {
    let folder = Folder::new();
    let theirs = "# recre transcript 1\n# date 2026-03-01\n# name Eve\n>> name Zoé\n>> play sutom word=poubelle\n\
                  >> guess poubelle\n>> save kept\n>> save notes.txt force\n>> lang en\n";
    folder.write("theirs.transcript", theirs);
    folder.write("notes.txt", "mine");
    let mut terminal = Terminal::open(&folder, &["--date", "2026-12-25"]);
    terminal.screen();
    terminal.enter("name Pierre");
    assert!(terminal.enter("source theirs.transcript").contains("Vous avez trouv"));
    assert!(terminal.enter("stats").contains("Aucune partie termin"));
    assert!(!terminal.enter("play sutom daily; expect day=359; expect text~Pierre").contains("vaut"));
    terminal.leave();
    assert!(folder.read("home/name").contains("Pierre") && !folder.path("home/saves").exists());
    assert_eq!(folder.read("notes.txt"), "mine");
}

#[test]
fn ctrl_c_stops_a_long_source() {
    let folder = Folder::new();
    folder.write("inner", "seed\n".repeat(10_000));
    folder.write("outer", "source inner\n".repeat(10_000));
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.screen();
    terminal.press("source outer\r");
    terminal.0.exp_string("Graine").unwrap();
    terminal.press("\x03");
    assert!(terminal.screen().contains("la suite est abandonn"));
    terminal.leave();
}
