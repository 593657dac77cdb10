//! A person's days, games and statistics stay theirs. These go through the server, whose sittings are a person's.

use serde_json::{Value, json};

use crate::support::Folder;
use crate::web::server::Server;

const WIN: &str = "first=1; A1 A2 B1 B2 C1";

/// One browser, whose server can be restarted.
struct Person {
    server: Server,
    folder: Folder,
}

impl Person {
    /// The word of day 88 is `piquant`.
    fn new() -> Self {
        let folder = Folder::new();
        Self { server: Server::start(&folder, &[]), folder }
    }

    fn restart(&mut self) {
        self.server = Server::start(&self.folder, &[]);
    }

    #[track_caller]
    fn on(&self, date: &str, line: &str) -> Value {
        let frame = self.server.frames(1, json!({"line": line, "today": date})).pop().unwrap();
        assert_eq!(frame["error"], Value::Null, "{line}");
        frame
    }

    #[track_caller]
    fn ok(&self, line: &str) -> Value {
        self.on("2026-03-29", line)
    }

    fn unfinished(&self) -> Vec<String> {
        serde_json::from_value(self.ok("saves")["result"]["unfinished"].take()).unwrap()
    }

    fn file(&self, key: &str) -> String {
        format!("home/browsers/{:032x}/{key}", 1)
    }

    /// Checks that the sitting's transcript repeats.
    #[track_caller]
    fn check_transcript(&self) {
        let result = self.server.frames(1, json!({"ask": "transcript"})).pop().unwrap()["result"].take();
        self.folder.write("t.transcript", result["transcript"].as_str().unwrap());
        self.folder.run(&["check", "t.transcript"], "").is(0, "ok");
    }
}

/// The code that a friend gets after some lines.
fn friends_code(lines: &str) -> String {
    let reply =
        Folder::new().run(&["--json", "--date", "2026-03-29", "-c", &format!("{lines}; share")], "").stdout;
    serde_json::from_str::<Value>(&reply).unwrap()["result"]["code"].as_str().unwrap().to_owned()
}

#[test]
fn a_friends_grid_is_never_my_day() {
    let unfinished = friends_code("play sutom daily; guess parfait");
    let finished = friends_code("play sutom daily; guess parfait; guess piquant");
    let mut me = Person::new();
    me.ok(&format!("open {finished}; play sutom daily; expect moves=none; guess proline"));
    me.ok(&format!("open {unfinished}; play sutom daily; expect moves=proline"));
    me.ok(&format!("open {unfinished}"));
    me.check_transcript();
    me.restart();
    me.ok("expect moves=parfait; guess piquant; stats; expect result.daily=none result.stats=none");
    me.ok("play sutom daily; expect moves=proline; guess piquant; stats; expect result.daily.played=1");
}

#[test]
fn every_day_is_kept_for_each_person_who_has_played_it() {
    let mut me = Person::new();
    me.folder.write(&me.file("daily.save"), {
        let older = Folder::new();
        older
            .run(&["--date", "2026-03-30", "-c", "play sutom daily; guess coiffeur; save d.save"], "")
            .is(0, "");
        older.read("d.save")
    });
    me.ok("name Papa; play sutom daily; guess piquant");
    me.on("2026-03-28", "play sutom daily; guess maitrise");
    me.ok("name Léa; play sutom daily; expect moves=none; guess proline");
    me.restart();
    me.ok(
        "name papa; play sutom daily; expect moves=piquant; again same; play sutom daily; expect over=true",
    );
    me.on("2026-03-28", "play sutom daily; expect moves=maitrise");
    me.on("2026-03-30", "play sutom daily; expect moves=coiffeur");
    me.ok("name Lea; play sutom daily; expect moves=proline; stats; expect result.daily=none");
    me.ok("stats Papa; expect result.daily.streak=2");
}

#[test]
fn again_after_the_day_gives_a_new_word_each_time() {
    let mut me = Person::new();
    me.ok("play sutom daily; guess piquant");
    let mut challenges = Vec::new();
    for visit in 0..4 {
        if visit == 2 {
            me.check_transcript();
            me.restart();
        }
        let state = me.ok("play sutom daily; again; solve")["result"].take();
        challenges.push(state["move"].to_string());
    }
    challenges.sort();
    challenges.dedup();
    assert_eq!(challenges.len(), 4);
}

#[test]
fn a_round_counts_once_and_a_known_deal_not_at_all() {
    let me = Person::new();
    me.ok("play morpion first=1; A1 A2 B1 B2; save; C1; load morpion; C1; load morpion; C1; stats");
    me.ok(
        "expect result.stats.1.played=1; again same; A1 A2 B1 B2 C1; stats; expect result.stats.1.played=2",
    );
    me.ok("play sutom word=piquant; guess piquant; again same; save known; load known; guess piquant");
    me.ok("stats; expect result.stats.2.played=1");
    me.ok("play belote; trump ♥");
    for deal in ["again same; trump ♥", "stats; expect result.stats.3.played=1"] {
        let mut state = me.ok("show")["sight"]["state"].take();
        while let Some(card) = state["legal"][0].as_str() {
            state = me.ok(card)["sight"]["state"].take();
        }
        me.ok(deal);
    }
}

#[test]
fn a_link_opened_again_takes_up_my_copy() {
    let code = friends_code("play morpion first=1; A1");
    let mut me = Person::new();
    me.ok("play belote; trump ♥; save kept");
    me.ok(&format!("open {code}; A2"));
    for _ in 0..21 {
        me.ok(&format!("open {code}; expect moves=A1,A2; load kept"));
    }
    me.check_transcript();
    assert_eq!(me.unfinished().len(), 1);
    me.restart();
    me.ok(&format!("open {code}; B1 B2 C1; play gomoku; open {code}; expect winner=1"));
    assert!(matches!(&me.unfinished()[..], [only] if only.starts_with("belote")));
}

#[test]
fn no_unfinished_game_is_dropped_without_notice() {
    let me = Person::new();
    me.ok("play sutom daily; guess proline; play belote; trump ♥");
    for _ in 0..200 {
        assert_eq!(me.ok("play gomoku; H8")["notices"], json!([]));
    }
    let notice = me.ok("play sutom length=7 letter=p; guess proline")["notices"][0].to_string();
    assert!(notice.contains("effacée : belote"), "{notice}");
    me.ok("play morpion");
    let listed = me.unfinished();
    assert!(listed[0].ends_with("1 coup, P en 7 lettres, à l'instant"), "{}", listed[0]);
    assert!(listed[1].contains("score 0–0") && listed[200].contains("mot du jour n° 88"));
}

#[test]
fn statistics_are_by_person_with_a_head_to_head() {
    let mut me = Person::new();
    me.ok(&format!("play morpion players=Papa,Léa {WIN}; play morpion players=lea,Papa {WIN}"));
    me.ok(&format!("play morpion players=Léa,Papa {WIN}; play morpion {WIN}"));
    let figures = |line| {
        let result = me.ok(line)["result"].take();
        json!([
            result["name"],
            result["stats"][0]["played"],
            result["stats"][0]["won"],
            result["stats"][0]["streak"]
        ])
    };
    assert_eq!(figures("stats"), json!(["Papa", 4, 2, 1]));
    assert_eq!(figures("stats LEA"), json!(["Léa", 3, 2, 2]));
    let duel = json!({"game": "morpion", "name": "Léa", "opponent": "Papa", "played": 3, "won": 2, "drawn": 0, "lost": 1});
    assert_eq!(me.ok("stats Léa")["result"]["head_to_head"], json!([duel]));
    me.ok("!stats Zoé; expect refused=unknown_person text~\"Papa, Léa\"; name Léa");
    me.restart();
    me.ok("stats; expect result.name=Léa; play morpion vs=easy first=1; expect text~Léa");
}

#[test]
fn the_sample_of_statistics_gives_each_person_their_side() {
    let me = Person::new();
    me.folder.write(&me.file("stats"), include_str!("../../formats/stats-people-1"));
    me.ok("stats Léa B.; expect result.stats.1.played=1 result.stats.1.won=0");
    me.ok("stats Papa; expect result.stats.3.game=belote result.stats.3.against=hard result.tries=0,0,1,0,0,0,0");
}
