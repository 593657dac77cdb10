//! The page's buttons: a snapshot says which commands would be accepted, and a study keeps the person's side.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::support::{Folder, Sitting};
use crate::web::server::Server;

#[test]
fn a_command_is_offered_exactly_when_it_would_be_accepted() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let mut chance = ChaCha8Rng::seed_from_u64(26);
    let lines = [
        "$legal.1",
        "$legal.1",
        "hint; $result.move",
        "review",
        "next",
        "back",
        "try",
        "resign",
        "again",
        "undo",
    ];
    let starts = [
        "morpion vs=easy",
        "belote time=1",
        "belote classique time=1",
        "contree time=1",
        "sutom time=1",
        "belote time=1; invite 2",
    ];
    for start in starts.into_iter().chain(["morpion; invite", "morpion; invite coach"]) {
        server.ok(1, &format!("seed 1; play {start}"));
        for _ in 0..30 {
            let line = lines[chance.next_u32() as usize % lines.len()];
            let sight = server.run(1, &format!("/{line}").replace("/$", "$"))["sight"].take();
            for command in ["undo", "resign", "try", "hint", "solve", "analyse"] {
                let is_accepted = server.run(1, &format!("!/{command}"))["code"] == "not_refused";
                assert_eq!(sight["may"][command], is_accepted, "{start}, after {line}: {command}");
            }
        }
    }
    for (line, is_open) in [("play belote players=A,B", true), ("trump ♠", false)] {
        assert_eq!(server.ok(1, line)["sight"]["may"]["invite"], is_open);
    }
}

#[test]
fn a_person_keeps_their_side_when_a_computer_joins_their_study() {
    for (start, better) in
        [("morpion vs=easy", "$legal.2"), ("gomoku vs=easy", "C3"), ("belote vs=easy", "$legal.2")]
    {
        let mut sitting = Sitting::new(3);
        sitting.ok(&format!("play {start} first=1 time=1; hint; $result.move; resign"));
        sitting.ok(&format!("try 0; {better}; until turn=2: $legal.1"));
        sitting.ok("try vs=easy; expect turn=1");
    }
    Sitting::new(0).ok("play morpion first=2; A1 B1 A2; try 2; C3; try vs=easy; expect turn=2 moves.count=4");
}

#[test]
fn a_study_and_an_export_keep_the_names_and_the_scores_of_the_match() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    server.ok(1, "name Ana; play gomoku vs=easy manches=1 sets=1 first=1 setup=A1,A2,A3,A4/C1");
    let export = server.send(1, json!({"line": "export a.sgf", "file": ""}));
    assert!(export["file"].as_str().unwrap().contains("PW[Gaston]"));
    let sight =
        server.ok(1, "try; try vs=easy; try; A5; expect winner=1 streaks=0,0 match_winner=none")["sight"]
            .take();
    assert_eq!([&sight["players"][0]["name"], &sight["players"][1]["name"]], ["Ana", "Gaston"]);
    assert_eq!(sight["board"]["status"], "Ana (●) gagne la manche !");
}
