//! Two people play at random in two tabs each, with links, tables, archives and restarts.
//!
//! Each round opens on a point of its own, by which it is recognised wherever it goes, and ends by a resignation.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::storage::library::{export, import};
use crate::support::Folder;
use crate::web::server::Server;

#[derive(Default)]
struct Person {
    /// The match on the screen of each tab.
    tabs: [String; 2],
    /// The first moves of the rounds that they have finished, and of those among them that they have deleted since.
    finished: BTreeSet<String>,
    deleted: BTreeSet<String>,
    /// The ids that have been listed, and not deleted.
    listed: BTreeSet<String>,
    /// All the ids that have been listed, in that order. They are random, so a choice by their names would not repeat.
    arrivals: Vec<String>,
    archive: Option<Value>,
}

struct Sittings {
    folder: Folder,
    server: Server,
    chance: ChaCha8Rng,
    people: [Person; 2],
    points: usize,
    shared: BTreeSet<String>,
    /// The kinds of action that have had an effect.
    done: BTreeSet<&'static str>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Sittings {
    fn send(&mut self, (who, tab): (usize, usize), line: &str) -> Value {
        let (shown, seed) = (&self.people[who].tabs[tab], self.chance.next_u32());
        let frame = self.server.send(
            who as u32 + 1,
            json!({"tab": tab.to_string(), "match": shown, "seed": seed, "line": line}),
        );
        self.people[who].tabs[tab] = text(&frame["sight"]["match"]);
        assert_eq!(
            frame["notices"].as_array().map(Vec::len),
            Some(usize::from(line.starts_with("name") && frame["notices"][0].is_string()))
        );
        frame
    }

    fn attempt(&mut self, action: &'static str, tab: (usize, usize), line: &str) -> Option<Value> {
        let frame = Some(self.send(tab, line)).filter(|frame| frame["error"].is_null())?;
        self.done.insert(action);
        Some(frame)
    }

    fn new_point(&mut self) -> String {
        self.points += 1;
        format!("{}{}", char::from(b'A' + (self.points % 26) as u8), self.points / 26 + 1)
    }

    /// Gives the first move of each finished round in a person's library, with the id of its match.
    fn rounds(&self, who: usize) -> Vec<(String, String)> {
        let mut rounds = Vec::new();
        for file in export(&self.server, who as u32 + 1).as_array().unwrap() {
            let journal = text(&file["text"]);
            let moves =
                journal.lines().filter_map(|line| line.strip_prefix("moves ")?.split_once("; [resign"));
            rounds.extend(moves.map(|(first, _)| (first.to_owned(), text(&file["key"]))));
        }
        rounds
    }

    fn play_on(&mut self, tab: (usize, usize), sight: &Value) -> Option<Value> {
        let seats = sight["table"]["seats"].as_array();
        if seats.is_some_and(|seats| seats.iter().any(|seat| seat["status"] == "free")) {
            return self.attempt("leave", tab, "leave");
        }
        match sight["state"]["moves"][0].as_str() {
            _ if sight["state"]["over"] == true => self.attempt("again", tab, "again"),
            None => {
                let point = self.new_point();
                self.attempt("move", tab, &point)
            }
            Some(first) => {
                let frame =
                    self.attempt(if seats.is_some() { "end at a table" } else { "end" }, tab, "resign")?;
                for who in (0..2).filter(|&who| seats.is_some() || who == tab.0) {
                    self.people[who].finished.insert(first.to_owned());
                }
                Some(frame)
            }
        }
    }

    fn act(&mut self) -> Option<Value> {
        let [action, who, tab, pick] = [24, 2, 2, 1000].map(|bound| self.chance.next_u32() as usize % bound);
        let (tab, friend) = ((who, tab), (1 - who, pick % 2));
        let sight = self.send(tab, "show")["sight"].take();
        let first = text(&sight["state"]["moves"][0]);
        let Person { listed, arrivals, .. } = &self.people[who];
        let id = arrivals.iter().filter(|&id| listed.contains(id)).nth(pick % listed.len().max(1)).cloned();
        match action {
            0 => self.attempt("play", tab, "play gomoku board=26x40"),
            1 | 2 => self.attempt("resume", tab, &format!("resume {}", id?)),
            3 | 4 if sight["table"].is_null() && sight["state"]["over"] == false && !first.is_empty() => {
                let is_new =
                    self.people.iter().all(|it| !it.finished.contains(&first)) && self.shared.insert(first);
                let code = text(&self.attempt("share", tab, "share").filter(|_| is_new)?["result"]["code"]);
                self.attempt("open", friend, &format!("open {code}"))
            }
            5 => {
                let code =
                    text(&self.attempt("invite", tab, "play gomoku board=26x40; invite")?["result"]["code"]);
                self.attempt("join", friend, &format!("join {code}"))
            }
            6 => {
                // Both will have a copy of the round.
                self.shared.insert(first);
                self.attempt("leave", tab, "leave")
            }
            7 => {
                self.server.restart(&self.folder);
                None
            }
            8 => self.people[who].archive.replace(export(&self.server, who as u32 + 1)),
            9 => {
                assert_eq!(
                    import(&self.server, who as u32 + 1, self.people[who].archive.as_ref()?)["faults"],
                    json!([])
                );
                self.done.insert("import");
                None
            }
            10 => {
                let (id, rounds) = (id?, self.rounds(who));
                let frame = self.attempt("delete", tab, &format!("delete {id}"))?;
                self.people[who].listed.remove(&id);
                self.people[who]
                    .deleted
                    .extend(rounds.into_iter().filter(|(_, key)| key.contains(&id)).map(|(first, _)| first));
                Some(frame)
            }
            11 => self.attempt("name", tab, ["name Ana", "name Ben"][pick % 2]),
            12 => self.attempt("study", tab, "try 0; Z40; back"),
            _ if sight.is_null() => self.attempt("play", tab, "play gomoku board=26x40"),
            _ => {
                if sight["table"].is_object() {
                    self.shared.insert(first);
                }
                self.play_on(tab, &sight)
            }
        }
    }

    fn check(&mut self, who: usize) {
        let ask = |request| self.server.send(who as u32 + 1, request)["result"].take();
        let library =
            ask(json!({"ask": "library", "most": 1000, "tab": "checks", "match": ""}))["library"].take();
        let played =
            ask(json!({"ask": "stats", "tab": "checks", "match": ""}))["stats"][0]["played"].as_u64();
        let mut kept = Vec::from_iter(self.rounds(who).into_iter().map(|(first, _)| first));
        let Person { finished, deleted, listed, arrivals, .. } = &mut self.people[who];
        let ids = BTreeSet::from_iter(library.as_array().unwrap().iter().map(|kept| text(&kept["id"])));
        assert!(ids.is_superset(listed), "{:?} has gone", listed.difference(&ids));
        // A table is listed before its first move, and leaves nothing if none comes.
        let has_moves = |kept: &&Value| kept["at_table"] == false || kept["round"] != 1;
        for id in library.as_array().unwrap().iter().filter(has_moves).map(|kept| text(&kept["id"])) {
            if listed.insert(id.clone()) && !arrivals.contains(&id) {
                arrivals.push(id);
            }
        }
        assert_eq!(played.unwrap_or(0), finished.len() as u64);
        kept.sort();
        kept.retain(|first| !deleted.contains(first));
        assert_eq!(kept, Vec::from_iter(finished.difference(deleted).cloned()));
    }
}

#[test]
fn each_finished_round_is_in_one_place_and_nothing_listed_disappears() {
    let mut done = BTreeSet::new();
    for seed in 0..4 {
        let folder = Folder::new();
        let (server, chance) = (Server::start(&folder, &[]), ChaCha8Rng::seed_from_u64(seed));
        let (people, points, shared) = Default::default();
        let mut sittings = Sittings { folder, server, chance, people, points, shared, done };
        for _ in 0..200 {
            sittings.act();
            (0..2).for_each(|who| sittings.check(who));
        }
        done = sittings.done;
    }
    assert_eq!(done.len(), 15, "{done:?}");
}
