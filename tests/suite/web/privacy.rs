//! A data folder is its owner's alone, has one server, and holds no cookie.

use serde_json::Value;

use crate::support::Folder;
use crate::web::server::Server;
use crate::web::tables::{open, with_sample};

#[test]
fn every_file_is_private_the_older_ones_too_and_no_other_is_touched() {
    let open_to_others = |folder: &Folder| folder.sh("find home -perm /077 | sort").stdout;
    let folder = with_sample();
    folder.write("home/browsers/00000000000000000000000000000001/saves/a.save", "");
    folder.sh("chmod -R a+rX home").is(0, "");
    let server = Server::start(&folder, &[]);
    open(&server, "name Ana; play morpion; save; resign; again; invite", 1);
    assert_eq!(open_to_others(&folder), "");

    let shared = Folder::new();
    shared.write("home/notes.txt", "");
    shared.sh("chmod -R a+rX home; umask 022; recre -c 'play morpion; save; save ./b.save'; find b.save -perm 644").is(0, "b.save\n");
    assert_eq!(open_to_others(&shared), "home\nhome/notes.txt\n");
}

#[test]
fn the_server_stores_no_cookie_and_older_ones_still_open_their_games() {
    const COOKIE: u32 = 987_654_321;
    let number = u128::from_str_radix(&COOKIE.to_string(), 16).unwrap();
    let folder = Folder::new();
    let table =
        include_str!("../../formats/table-1.table").replace("\"member\":2", &format!("\"member\":{number}"));
    folder.write("home/tables/0123456789abcdefghjkmnpqrs.table", table);
    folder.write(&format!("home/browsers/{number:032x}/name"), "recre name 1\nBen\n");
    let server = Server::start(&folder, &[]);
    server.ok(COOKIE, "table; expect result.seat=2; stats; expect result.name=Ben; play morpion; invite");
    assert_eq!(
        folder.sh(&format!("(find home; cat home/tables/*) | grep -e {COOKIE} -e {number}")).stdout,
        ""
    );
}

#[test]
fn behind_a_proxy_the_cookie_goes_only_to_the_public_address() {
    let folder = Folder::new();
    let server = Server::start(&folder, &["--url", "https://jeux.example/recre"]);
    let cookie = |origin: &str| {
        let response = server.request("POST /api", &[&format!("Origin: {origin}")], r#"{"ask": "look"}"#);
        response.lines().find(|line| line.starts_with("set-cookie")).unwrap().to_owned()
    };
    let (public, direct) = (cookie("https://jeux.example"), cookie(&format!("http://{}", server.address)));
    assert!(public.contains("Path=/recre/;") && public.ends_with("; Secure"), "{public}");
    assert!(direct.contains("Path=/;") && !direct.contains("Secure"), "{direct}");
}

#[test]
fn a_second_server_on_a_folder_is_refused() {
    let folder = Folder::new();
    let first = Server::start(&folder, &[]);
    folder.run(&["serve", "--port", "0"], "").is(2, "un autre serveur");
    drop(first);
    Server::start(&folder, &[]).ok(1, "play morpion");
}

#[test]
fn strangers_keep_no_returning_player_out_and_empty_folders_fill_no_server() {
    let folder = Folder::new();
    let start = || Server::start(&folder, &["--browsers", "2"]);
    start().ok(1, "play morpion; A1");
    let server = start();
    for request in [r#"{"ask": "hello"}"#; 5].into_iter().chain([r#"{"line": "play morpion; A1"}"#; 2]) {
        assert!(server.request("POST /api", &[], request).contains("\"error\":null"));
    }
    server.ok(1, "expect moves=A1");
    drop(server);
    for browser in 2..50 {
        assert_eq!(start().run(browser, "play gomoku")["error"], Value::Null);
    }
    start().ok(1, "expect moves=A1");
}
