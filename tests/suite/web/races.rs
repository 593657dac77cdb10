//! Races that people join late, leave and return to, and resignations out of turn.

use serde_json::{Value, json};

use crate::support::{Folder, Sitting};
use crate::web::server::Server;
use crate::web::tables::{open, state};

/// Ana and Ben race for the only word of the list. Gives the code.
fn race(server: &Server, options: &str) -> String {
    let line = format!("name Ana; play sutom dict=words {options}; invite");
    let opened = server.send(1, json!({"line": line, "file": "poubelle"}));
    let code = opened["result"]["code"].as_str().unwrap().to_owned();
    server.ok(2, &format!("name Ben; join {code}"));
    code
}

fn table(server: &Server, browser: u32) -> Value {
    server.ok(browser, "/table")["result"].take()
}

#[test]
fn a_latecomer_is_shown_nobodys_grid() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = race(&server, "");
    server.ok(1, "poubelle");
    server.ok(2, "/resign");
    for (browser, wish, ending) in
        [(3, "", "Vous jouerez le suivant."), (4, "watch", "le mot était poubelle.")]
    {
        let sight = server.ok(browser, &format!("join {code} {wish}"))["sight"].take();
        assert_eq!(sight["state"]["moves"], json!([]));
        assert!(sight["board"]["status"].as_str().unwrap().ends_with(ending), "{sight}");
    }
    assert_eq!(table(&server, 1)["seats"][1]["race"]["has_resigned"], true);
}

#[test]
fn the_winner_of_a_series_is_named_and_stays_first_after_leaving() {
    let folder = Folder::new();
    let mut server = Server::start(&folder, &[]);
    race(&server, "series=2");
    let words = [
        ("Ben mène la course (essais : 1).", (1, "/again")),
        ("Ben gagne la course (essais : 2) !", (2, "/leave")),
    ];
    for (verdict, (browser, sequel)) in words {
        server.ok(2, "poubelle");
        assert_eq!(table(&server, 1)["verdict"], Value::Null);
        server.ok(1, "/resign");
        assert_eq!(table(&server, 1)["verdict"], verdict);
        server.ok(2, "/again");
        server.ok(browser, sequel);
    }
    server.restart(&folder);
    let view = table(&server, 1);
    assert_eq!([&view["seats"][0]["race"]["rank"], &view["departed"][0]["race"]["rank"]], [2, 1]);
    assert_eq!(view["verdict"], "Ben gagne la course (essais : 2) !");
    server.ok(1, "/again");
    assert_eq!(table(&server, 1)["departed"], json!([]));
}

#[test]
fn a_racer_who_returns_has_their_grid_back_unless_the_word_has_been_told() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = race(&server, "series=3");
    server.ok(2, &format!("poubelle; /leave; join {code}; expect moves=poubelle"));
    server.ok(1, "poubelle; /again");
    server.ok(2, "/again; /leave");
    server.ok(1, "poubelle");
    server.ok(2, &format!("join {code}; !poubelle; expect refused=round_over total=8"));
    let view = table(&server, 1);
    assert_eq!([&view["seats"][0]["race"]["tries"], &view["seats"][1]["race"]["tries"]], [2, 8]);
}

#[test]
fn a_person_resigns_out_of_turn_and_each_copy_has_the_right_loser() {
    let folder = Folder::new();
    let mut server = Server::start(&folder, &[]);
    for start in [
        "play morpion first=1; B2; invite",
        "play gomoku first=1; H8; invite",
        "play belote classique first=2 players=A,B; invite 2",
    ] {
        open(&server, start, 1);
        assert_eq!(state(&server, 1)["turn"], 2);
        server.ok(1, "resign; expect winner=2 text~' abandonne'");
        server.restart(&folder);
        let code = server.ok(2, "expect winner=2; save a; share")["result"]["code"].take();
        Sitting::new(0).ok(&format!("open {}; expect winner=2 text~'par abandon'", code.as_str().unwrap()));
        server.ok(2, "leave; load a; expect winner=2");
        server.ok(1, "leave");
    }
    open(&server, "play belote; invite 3", 1);
    server.ok(1, "!resign; expect refused=at_table");
}
