//! A table's results and its match go to those who played it.

use serde_json::{Value, json};

use crate::storage::library::export;
use crate::support::Folder;
use crate::web::server::Server;
use crate::web::tables::{open, state};

#[test]
fn a_guest_with_no_name_has_their_own_record_even_while_away() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    open(&server, "name Ana; play morpion players=Ana first=1; invite", 1);
    server.ok(2, "resign");
    server.ok(1, "again");
    server.ok(2, "again");
    server.ok(1, "B2; play gomoku");
    server.ok(2, "resign; stats; expect result.name=none result.stats.1.played=2 result.stats.1.won=0");
    server.ok(1, "stats; expect result.stats.1.played=2 result.stats.1.won=2");
    server.ok(1, "games morpion; expect result.games.result=win result.games.at_table=true; !delete 1; expect refused=at_table");
    server.ok(1, "resume 1; table; title Revanche; leave; games morpion; expect result.games.title=Revanche");
}

#[test]
fn whoever_sits_down_late_gets_no_result() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play morpion players=Ana,Ben first=2; invite", 1);
    for (browser, line) in [(2, "A1"), (1, "A2"), (2, "B1"), (1, "B2"), (2, "leave")] {
        server.ok(browser, line);
    }
    server.ok(3, &format!("name Cy; join {code}; C1; leave; stats; expect result.stats=none"));
    server.ok(
        4,
        &format!("name Dan; join {code}; stats; expect result.stats=none; show; expect text~Cy text!~Dan"),
    );
    server.ok(2, "stats; expect result.stats.1.won=1; games; expect result.games.result=win");
    server.ok(1, "stats Ben; expect result.stats.1.won=1");
}

#[test]
fn the_scores_follow_people_who_change_places() {
    let folder = Folder::new();
    let mut server = Server::start(&folder, &[]);
    let code = open(&server, "play morpion players=Ana,Ben first=1; invite", 1);
    server.ok(2, "resign");
    server.ok(2, "leave");
    server.ok(1, &format!("join {code} 2; again"));
    server.ok(2, &format!("join {code}"));
    server.restart(&folder);
    assert_eq!(state(&server, 1)["scores"], json!([0, 25]));
    server.ok(2, "resign");
    server.ok(1, "expect scores=0,50; stats; expect result.stats.1.played=2 result.stats.1.won=2");
    server.ok(2, "stats; expect result.stats.1.played=2 result.stats.1.won=0");
}

#[test]
fn a_table_leaves_its_match_and_its_studies_in_each_library_and_no_secret_before_its_time() {
    let folder = Folder::new();
    let mut server = Server::start(&folder, &[]);
    let code = open(&server, "play belote players=Ana,Ben; invite", 1);
    server.ok(1, "trump ♠");
    server.ok(2, "games; expect result.games.at_table=true");
    assert!(!export(&server, 2).to_string().contains("pack="));
    while let Some(turn) = state(&server, 1)["turn"].as_u64() {
        server.ok(turn as u32, state(&server, turn as u32)["legal"][0].as_str().unwrap());
    }
    server.ok(2, "try 0; trump ♥; back; again");
    server.ok(1, "again; trump ♦");
    assert_eq!(export(&server, 2).to_string().matches("pack=").count(), 1);

    let eight_days_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(8 * 24 * 3600);
    let file = std::fs::File::options().append(true).open(folder.path(&format!("home/tables/{code}.table")));
    file.unwrap().set_modified(eight_days_ago).unwrap();
    server.restart(&folder);
    server.ok(2, "games; expect result.games.at_table=false result.games.round=2 result.games.studies=1");
    server.ok(
        1,
        "games; expect result.games.count=1; resume 1; expect trump=♦; stats; expect result.stats.1.played=1",
    );
}

#[test]
fn a_racer_who_leaves_keeps_their_word() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    open(&server, "play sutom; invite", 1);
    server.ok(2, "resign; leave");
    assert_eq!(export(&server, 2), json!([]));
    server.ok(1, "resign");
    server.ok(2, "games; expect result.games.result=loss; stats; expect result.stats.1.played=1");
}

#[test]
fn the_sample_table_of_version_2_opens() {
    let folder = Folder::new();
    folder.write("home/tables/0123456789abcdefghjkmnpqrs.table", include_str!("../../formats/table-2.table"));
    let sight: Value = Server::start(&folder, &[]).ok(1, "show")["sight"].take();
    assert_eq!(
        (&sight["state"]["scores"], &sight["table"]["seats"][1]["name"]),
        (&json!([0, 25]), &json!("Zoé"))
    );
}
