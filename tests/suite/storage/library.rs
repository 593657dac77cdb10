//! The library: every match and study is kept, listed, named and deleted, and goes through an archive.

use serde_json::{Value, json};

use crate::storage::ownership::{Person, WIN, friends_code, save_after};
use crate::support::Sitting;
use crate::web::server::Server;

pub fn export(server: &Server, browser: u32) -> Value {
    server.send(browser, json!({"ask": "export"}))["result"]["archive"].take()
}

pub fn import(server: &Server, browser: u32, archive: &Value) -> Value {
    server.send(browser, json!({"ask": "import", "archive": archive}))["result"].take()
}

#[test]
fn no_match_is_dropped_for_its_age_or_their_number() {
    let mut me = Person::new();
    me.ok("play belote target=500; trump ♥; title Dimanche");
    assert_eq!(me.ok("for n in 1..201: play morpion; B2")["notices"], json!([]));
    me.ok(&format!("play morpion players=Ana,Ben {WIN}; play morpion {WIN}; play sutom; demo morpion"));
    me.restart();
    me.ok("games; expect result.games.count=204 result.games.1.result=win result.games.2.result=none text~'games 2'");
    me.ok("expect result.games.2.winner=1 result.games.2.players=Ana,Ben result.games.3.status=unfinished");
    me.ok("games 14; expect text~Dimanche; !games 15; expect refused=bad_value");
    me.ok("games belote; expect result.games.title=Dimanche; resume 1; expect trump=♥");
    me.ok("saves; expect result.unfinished.count=200; resume 1; expect moves=B2");
}

#[test]
fn a_finished_match_is_reviewed_named_and_deleted_without_moving_in_the_list() {
    let me = Person::new();
    me.ok(&format!("play morpion {WIN}; play gomoku; H8; play belote; trump ♠"));
    let ids = || {
        Value::from_iter(
            me.ok("games")["result"]["games"].as_array().unwrap().iter().map(|it| it["id"].clone()),
        )
    };
    let before = ids();
    me.ok("resume 3; expect winner=1; review; analyse; back; share; menu");
    assert_eq!(ids(), before);
    me.ok("resume 3; title 'La belle'; games; expect result.games.3.title='La belle'; games morpion");
    me.ok("!delete 2; expect refused=no_such_game; delete 1; !show; !delete 1; expect refused=no_such_game");
    assert_eq!(ids(), json!([before[0], before[1]]));
    me.ok("stats; expect result.stats.1.won=1; saves; !delete 1; expect refused=no_such_game");
    #[cfg(unix)]
    assert_eq!(me.folder.sh("grep -rl belle home").stdout, "");
}

#[test]
fn a_script_has_no_library() {
    Sitting::new(0).ok("play morpion; A1; title a; play sutom; games; expect result.games=none text~script");
}

#[test]
fn each_round_keeps_its_study_whatever_happens_next() {
    let mut me = Person::new();
    let lines = "variation; expect result.variations.count=2";
    me.ok("play gomoku first=1; H8 I9; try 1; A1 A2; back; resign; again; J10; try 0; B1; play morpion");
    me.ok(&format!(
        "resume; expect moves=J10; {lines}; review 1; try; variation 2; expect moves=H8,A1,A2; C3"
    ));
    me.check_transcript();
    me.restart();
    me.ok(
        "games; expect result.games.1.studies=2; review 1; try; variation 2; expect moves=H8,A1,A2,C3; back",
    );
    let sgf = me.server.send(1, json!({"line": "export a.sgf", "file": ""}))["file"].take();
    assert!(sgf.as_str().unwrap().replace('\n', "").ends_with("(;W[jj])(;W[ba]))"), "{sgf}");
    Sitting::new(0).ok(&format!(
        "open {}; expect moves=J10; {lines}",
        me.ok("share")["result"]["code"].as_str().unwrap()
    ));
}

#[test]
fn a_move_in_another_tab_leaves_a_study_open_and_whole() {
    let me = Person::new();
    let id =
        me.server.send(1, json!({"tab": "a", "line": "play morpion first=1; A1; try; B2"}))["sight"]["match"]
            .take();
    for (tab, line) in [
        ("b", "C3; try; C1"),
        ("a", "expect moves=A1,B2; A3; back; expect moves=A1,C3"),
        ("b", "back; variation; expect result.variations.count=2"),
        ("b", "variation 2; expect moves=A1,B2,A3; games; expect result.games.count=1"),
    ] {
        assert_eq!(
            me.server.send(1, json!({"tab": tab, "match": id, "line": line}))["error"],
            Value::Null,
            "{line}"
        );
    }
}

#[test]
fn supposed_guesses_are_kept_and_get_their_real_marks_once_the_word_is_out() {
    let mut me = Person::new();
    me.ok("play sutom word=poubelle; try; guess personne RBBBBBBB");
    me.restart();
    me.ok("/variation 1; expect marks=RBBBBBBB; back; guess poubelle; /variation 2; expect marks=RJBBJBBR");
}

#[test]
fn an_archive_never_goes_backwards() {
    let me = Person::new();
    me.ok(&format!("play sutom daily; guess proline; play morpion {WIN}"));
    let old = export(&me.server, 1);
    me.ok("undo; title Reprise; play sutom daily; guess piquant");
    assert_eq!(import(&me.server, 1, &old), json!({"added": 0, "faults": []}));
    me.ok("games; expect result.games.status=finished,unfinished; stats; expect result.stats.game=sutom");

    // Another browser gets the old one first.
    import(&me.server, 2, &old);
    import(&me.server, 2, &export(&me.server, 1));
    me.server.ok(2, "games; expect result.games.status=finished,unfinished result.games.2.title=Reprise");
}

#[test]
fn days_and_links_from_before_the_library_join_it_and_stay_finished() {
    let begun = "play sutom daily; guess proline";
    let won = save_after("2026-03-29", &format!("{begun}; guess piquant"));
    let me = Person::with_files(&[
        ("days/88-a.save", &won),
        ("links/0000002a.save", &save_after("2026-03-29", &format!("play morpion {WIN}"))),
    ]);
    let archive = json!([
        {"key": "journals/sutom-0b.journal", "text": save_after("2026-03-29", begun)},
        {"key": "journals/morpion-0c-link0000002a.journal", "text": save_after("2026-03-29", "play morpion first=1; A1")},
        {"key": "days/88-b.save", "text": won},
    ]);
    me.ok("games; expect result.games.status=finished,finished");
    assert_eq!(import(&me.server, 1, &archive)["added"], 0);
    let other_try = json!([{"key": "journals/sutom-0d.journal", "text": save_after("2026-03-29", "play sutom daily; guess parfait")}]);
    assert_eq!(import(&me.server, 1, &other_try)["added"], 1);
    me.ok("resume; expect moves=parfait; resign; stats; expect result.stats=none");
    me.ok("play sutom daily; expect moves=proline,piquant");
}

#[test]
fn each_faulty_entry_of_an_archive_is_named_and_the_others_are_loaded() {
    let me = Person::new();
    let archive = json!([
        {"key": "days/88-a.save", "text": "recre save 1\ngame sutom"},
        {"key": "name", "text": ""},
        {"key": "stats", "text": "1 morpion people win.\nnoise"},
        {"key": "journals/morpion-0a.journal", "text": include_str!("../../formats/morpion-1.save")},
    ]);
    let faults = import(&me.server, 1, &archive)["faults"].to_string();
    assert!(["days/88-a.save", "« name »", "« stats »"].iter().all(|key| faults.contains(key)), "{faults}");
    me.ok("games; expect result.games.count=1; stats; expect result.stats.1.played=1");
}

#[test]
fn the_sample_archive_of_version_2_loads() {
    let me = Person::new();
    let archive: Value = serde_json::from_str(include_str!("../../formats/archive-2.json")).unwrap();
    assert_eq!(import(&me.server, 1, &archive["files"])["faults"], json!([]));
    me.ok("games; expect result.games.2.title=Noël result.games.2.result=win result.games.2.studies=1");
    me.ok("expect result.games.2.date~2026-12-2; stats; expect result.name=Zoé result.stats.1.won=1");
}

#[test]
fn a_full_library_refuses_a_new_match_and_says_what_to_do() {
    let me = Person::with_files(&[("saves/large.save", &"#".repeat((32 << 20) - 100))]);
    me.ok("play gomoku; H8");
    for line in ["play morpion".to_owned(), format!("open {}", friends_code("play morpion; A1"))] {
        let refused = me.server.run(1, &line);
        assert!(
            refused["code"] == "library_full" && refused["cause"].as_str().unwrap().contains("supprimez")
        );
    }
    assert_eq!(me.ok("I9; games; expect result.games.count=1")["notices"], json!([]));
    me.ok("delete 1; play morpion");
}
