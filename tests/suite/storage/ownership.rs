//! A person's days, games and statistics stay theirs. These go through the server, whose sittings are a person's.

use serde_json::{Value, json};

use crate::support::Folder;
use crate::web::server::Server;

pub const WIN: &str = "first=1; A1 A2 B1 B2 C1";

/// One browser, whose server can be restarted.
pub struct Person {
    pub server: Server,
    pub folder: Folder,
}

impl Person {
    /// The word of day 88 is `piquant`.
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    /// The files are where a server kept them before it hashed its cookies.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let folder = Folder::new();
        for (key, text) in files {
            folder.write(&format!("home/browsers/{:032x}/{key}", 1), text);
        }
        Self { server: Server::start(&folder, &[]), folder }
    }

    pub fn restart(&mut self) {
        self.server.restart(&self.folder);
    }

    #[track_caller]
    pub fn on(&self, date: &str, line: &str) -> Value {
        let frame = self.server.frames(1, json!({"line": line, "today": date})).pop().unwrap();
        assert_eq!(frame["error"], Value::Null, "{line}");
        frame
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Value {
        self.on("2026-03-29", line)
    }

    fn unfinished(&self) -> Vec<String> {
        serde_json::from_value(self.ok("saves")["result"]["unfinished"].take()).unwrap()
    }

    /// Checks that the sitting's transcript repeats.
    #[track_caller]
    pub fn check_transcript(&self) {
        let result = self.server.frames(1, json!({"ask": "transcript"})).pop().unwrap()["result"].take();
        self.folder.write("t.transcript", result["transcript"].as_str().unwrap());
        self.folder.run(&["check", "t.transcript"], "").is(0, "ok");
    }
}

/// The code that a friend gets after some lines.
pub fn friends_code(lines: &str) -> String {
    let reply =
        Folder::new().run(&["--json", "--date", "2026-03-29", "-c", &format!("{lines}; share")], "").stdout;
    serde_json::from_str::<Value>(&reply).unwrap()["result"]["code"].as_str().unwrap().to_owned()
}

/// The save of a match after some lines.
pub fn save_after(date: &str, lines: &str) -> String {
    let folder = Folder::new();
    folder.run(&["--date", date, "-c", &format!("{lines}; save d.save")], "").is(0, "");
    folder.read("d.save")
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
    let mut me =
        Person::with_files(&[("daily.save", &save_after("2026-03-30", "play sutom daily; guess coiffeur"))]);
    me.ok("name Papa; play sutom daily; guess piquant");
    me.on("2026-03-28", "play sutom daily; guess maitrise");
    me.ok("play sutom daily players=Léa; expect moves=none; guess proline");
    me.restart();
    me.ok(
        "name Paul; play sutom daily; expect moves=piquant; again same; play sutom daily; expect over=true",
    );
    me.on("2026-03-28", "play sutom daily; expect moves=maitrise");
    me.on("2026-03-30", "play sutom daily; expect moves=coiffeur");
    me.ok(
        "play sutom daily players=Lea; expect moves=proline; resign; stats Léa; expect result.daily.streak=0",
    );
    me.ok("stats; expect result.name=Paul result.daily.streak=2 result.people=Paul,Léa");
}

#[test]
fn a_friends_link_and_a_new_name_leave_my_results_mine() {
    let me = Person::new();
    me.on("2026-03-28", "play sutom daily; guess maitrise");
    me.ok("play sutom daily; guess piquant");
    me.ok(&format!("open {}; B2 C1", friends_code("play morpion players=Bob first=1; A1 A2 B1")));
    let claims =
        "result.daily.streak=2 result.stats.1.game=morpion result.stats.1.played=1 result.stats.1.won=0";
    me.ok(&format!("stats; expect result.name=none result.is_own=true {claims}"));
    for name in ["Ana", "Bob", "Anna"] {
        me.ok(&format!("name {name}; stats; expect result.name={name} {claims}"));
    }
    me.ok(
        "expect result.people=Anna,Bob result.head_to_head.1.lost=1; stats Bob; expect result.stats.1.won=1",
    );
}

#[test]
fn a_seats_default_name_is_nobody() {
    let me = Person::new();
    me.ok(&format!("play morpion players='Joueur 1,Léa' {WIN}; stats"));
    me.ok("expect result.people=Léa result.is_own=true result.stats.1.won=1");
}

#[test]
fn whole_matches_are_counted() {
    let me = Person::new();
    me.ok("play gomoku vs=easy manches=2 sets=1 first=1; resign; stats; expect result.stats.1.matches=0");
    me.ok("again; resign; play gomoku manches=1 sets=1 first=2; resign; stats");
    me.ok("expect result.stats.matches=1,1 result.stats.matches_won=1,0 text~'0 gagné sur 1'");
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
fn statistics_are_by_person_with_a_head_to_head() {
    let mut me = Person::new();
    me.ok(&format!("play morpion players=Papa,Léa {WIN}; play morpion players=lea,Papa {WIN}"));
    me.ok(&format!("play morpion players=Léa,Papa {WIN}; play morpion {WIN}"));
    let figures = |line| {
        let result = me.ok(line)["result"].take();
        let row = &result["stats"][0];
        json!([result["name"], row["played"], row["won"], row["streak"]])
    };
    assert_eq!(figures("stats"), json!([null, 1, 1, 1]));
    assert_eq!(figures("stats Papa"), json!(["Papa", 3, 1, 0]));
    assert_eq!(figures("stats LEA"), json!(["Léa", 3, 2, 2]));
    let duel = json!({"game": "morpion", "name": "Léa", "opponent": "Papa", "played": 3, "won": 2, "drawn": 0, "lost": 1});
    assert_eq!(me.ok("stats Léa")["result"]["head_to_head"], json!([duel]));
    me.ok("!stats Zoé; expect refused=unknown_person text~\"Papa, Léa\"");
    assert_eq!(figures("name Léa; name Lili; stats"), json!(["Lili", 4, 3, 3]));
    me.restart();
    me.ok("stats; expect result.name=Lili; play morpion vs=easy first=1; expect text~Lili");
}

#[test]
fn statistics_of_version_1_keep_every_round_and_give_the_unnamed_ones_to_the_owner() {
    let sample = include_str!("../../formats/stats-people-1");
    let me = Person::with_files(&[("stats", sample)]);
    me.ok("stats Léa B.; expect result.stats.1.played=1 result.stats.1.won=0");
    me.ok("stats Papa; expect result.stats.3.game=belote result.stats.3.against=hard result.tries=0,0,1,0,0,0,0");
    me.ok("stats; expect result.name=none result.stats.game=belote");

    let lea = Person::with_files(&[("stats", sample), ("name", "recre name 1\nLéa B.\n")]);
    for line in ["stats", "name Léa; stats"] {
        lea.ok(&format!("{line}; expect result.stats.game=morpion,belote result.stats.won=0,0"));
    }
    lea.ok("stats Papa; expect result.stats.won=1,1,0");
}

#[test]
fn the_sample_of_statistics_of_version_2_opens() {
    let me = Person::with_files(&[("stats", include_str!("../../formats/stats-2"))]);
    me.ok("stats; expect result.stats.game=gomoku result.stats.1.matches_won=1 result.people=Papa,Léa text!~illisible");
}
