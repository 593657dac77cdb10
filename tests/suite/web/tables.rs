//! Tables, through `POST /api`.

use serde_json::{Value, json};

use crate::support::{Folder, Sitting};
use crate::web::server::Server;

pub const SAMPLE: &str = "0123456789abcdefghjkmnpqrs";

pub fn with_sample() -> Folder {
    let folder = Folder::new();
    folder.write(&format!("home/tables/{SAMPLE}.table"), include_str!("../../formats/table-1.table"));
    folder
}

/// Browser 1 runs the line, and the next browsers join. Gives the code.
pub fn open(server: &Server, line: &str, guests: u32) -> String {
    let code = server.ok(1, line)["result"]["code"].as_str().unwrap().to_owned();
    for guest in 2..2 + guests {
        server.ok(guest, &format!("join {code}"));
    }
    code
}

pub fn state(server: &Server, browser: u32) -> Value {
    server.send(browser, json!({"ask": "look"}))["sight"]["state"].take()
}

fn text(frames: &[Value]) -> String {
    let blocks = frames.iter().flat_map(|frame| frame["blocks"].as_array().unwrap());
    let spans = blocks.flat_map(|block| block["spans"].as_array().unwrap());
    spans.map(|span| span[0].as_str().unwrap()).collect()
}

/// Browser N has seat N.
fn play_deal(server: &Server) {
    while let Some(turn) = state(server, 1)["turn"].as_u64() {
        server.ok(turn as u32, state(server, turn as u32)["legal"][0].as_str().unwrap());
    }
}

#[test]
fn four_browsers_play_a_deal_each_with_their_own_hand_and_go_on_when_all_agree() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play belote rules=classique players=Ana,Ben,Cy,Dan; invite", 3);
    let link = server.ok(1, "invite")["result"]["link"].take();
    assert_eq!(link, format!("http://{}/#join={code}", server.address));
    assert_eq!(server.ok(5, link.as_str().unwrap())["result"]["seat"], Value::Null);
    let mut cards = Vec::from_iter(
        (1..=5).flat_map(|browser| state(&server, browser)["hand"].as_array().unwrap().clone()),
    );
    cards.sort_by_key(Value::to_string);
    cards.dedup();
    assert_eq!(cards.len(), 20);

    play_deal(&server);
    for browser in 1..=3 {
        assert_eq!(server.ok(browser, "again")["sight"]["round"], 1);
    }
    assert_eq!(server.ok(4, "again")["sight"]["round"], 2);
    let won = |browser| server.ok(browser, "stats")["result"]["stats"][0]["won"].as_u64().unwrap();
    assert_eq!((won(1) + won(2), won(1)), (1, won(3)));
    assert_eq!(server.ok(5, "stats")["result"]["stats"], json!([]));
}

#[test]
fn a_bad_request_is_refused_and_changes_nothing() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play belote players=Ana,Ben,Cy; invite", 1);
    server.ok(1, "trump ♠");
    server.ok(9, &format!("join {code} watch"));
    let file = format!("home/tables/{code}.table");
    let before = folder.read(&file);
    let card = state(&server, 1)["legal"][0].as_str().unwrap().to_owned();
    for (browser, line, refusal) in [
        (2, &*card, "not_your_turn"),
        (9, &card, "not_seated"),
        (9, "again", "not_seated"),
        (3, &format!("join {code} 2"), "seat_taken"),
        (3, &format!("join {code} 4"), "seat_taken"),
        (3, &format!("join {code} 5"), "bad_value"),
        (2, &format!("join {code} 3"), "round_begun"),
        (3, &format!("join {SAMPLE}"), "no_such_table"),
        (3, "join ../x", "no_such_table"),
        (3, "leave", "no_table"),
        (2, "seat 3 @easy", "not_host"),
        (1, "seat 2 @easy", "seat_taken"),
        (1, "hint", "coach_off"),
        (1, "share", "hidden_hands"),
        (1, "save", "hidden_hands"),
        (1, "again", "round_not_over"),
        (1, &format!("!{card}"), "not_refused"),
        (1, "!leave", "not_refused"),
        (3, "play belote; ♠; invite", "round_begun"),
        (3, "play morpion; !invite", "not_refused"),
        (3, "demo morpion; invite", "bad_players"),
    ] {
        assert_eq!(server.run(browser, line)["code"], refusal, "{line}");
    }
    assert_eq!(folder.read(&file), before);
    assert_eq!(folder.path("home/tables").read_dir().unwrap().count(), 1);
    assert!(Sitting::new(1).refused("play morpion; invite").contains("recre serve"));
}

#[test]
fn of_two_requests_at_once_only_one_has_the_move_or_the_seat() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play gomoku first=1; invite", 0);
    let race = |requests: [(u32, Value); 2]| {
        std::thread::scope(|scope| {
            let sent = requests.map(|(browser, request)| {
                scope.spawn({
                    let server = &server;
                    move || server.send(browser, request)
                })
            });
            sent.map(|answer| answer.join().unwrap()).iter().filter(|frame| frame["error"].is_null()).count()
        })
    };
    assert_eq!(race([2, 3].map(|browser| (browser, json!({"line": format!("join {code} 2")})))), 1);
    let id = format!("table-{code}");
    assert_eq!(race(["H8", "I9"].map(|point| (1, json!({"line": point, "tab": point, "match": id})))), 1);
    assert_eq!(state(&server, 1)["moves"].as_array().unwrap().len(), 1);
}

#[test]
fn a_move_is_pushed_in_each_language_even_to_someone_who_is_reviewing() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play morpion players=Ana,Ben first=1; invite", 1);
    let status = |frame: &Value| frame["sight"]["table"]["seats"][1]["status"].clone();
    let mut host = server.feed(1, &code);
    assert_eq!(status(&host.next().unwrap()), "away");
    server.ok(2, "lang en; review");
    let mut guest = server.feed(2, &code);
    guest.next();
    assert_eq!(status(&host.next().unwrap()), "connected");
    server.ok(1, "B2");
    let pushed = guest.next().unwrap();
    assert!(pushed["sight"]["review"].is_object());
    assert_eq!(text(&[pushed]), "Ana plays B2.Ben to play.");
    server.ok(2, "back; A1");
    host.find(|frame| text(std::slice::from_ref(frame)).contains("Ben joue A1.")).unwrap();
    drop(guest);
    host.find(|frame| status(frame) == "away").unwrap();
}

#[test]
fn a_restart_gives_each_their_seat_back_and_a_move_sent_again_is_not_doubled() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play belote rules=classique players=Ana,Ben,Cy,Dan; invite", 3);
    let seen = server.ok(1, "show")["sight"].take();
    let pass = json!({"line": "pass", "match": seen["match"], "revision": seen["revision"]});
    server.send(1, pass.clone());
    let before = [1, 2, 3, 4].map(|browser| state(&server, browser));
    drop(server);
    let file = format!("home/tables/{code}.table");
    folder.write(&file, folder.read(&file) + "\n[{\"move\":{\"seat\":1,\"st");
    let server = Server::start(&folder, &[]);
    assert_eq!([1, 2, 3, 4].map(|browser| state(&server, browser)), before);
    assert_eq!(server.send(1, pass)["code"], "stale");
    server.ok(2, "pass");
    drop(server);
    assert_eq!(state(&Server::start(&folder, &[]), 3)["bids"], json!(["pass", "pass"]));
}

#[test]
fn a_table_of_version_1_opens_until_it_expires() {
    let folder = with_sample();
    let sight = Server::start(&folder, &[]).ok(2, "show")["sight"].take();
    assert_eq!(sight["state"]["trump"], "♥");
    assert_eq!(sight["state"]["hand"], json!(["8♥", "10♣", "10♦", "K♦", "Q♦", "J♦", "9♦", "10♠"]));
    assert_eq!(sight["table"]["seats"][0]["has_used_coach"], true);

    let path = folder.path(&format!("home/tables/{SAMPLE}.table"));
    let eight_days_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(8 * 24 * 3600);
    std::fs::File::options().append(true).open(&path).unwrap().set_modified(eight_days_ago).unwrap();
    assert_eq!(Server::start(&folder, &[]).run(2, &format!("join {SAMPLE}"))["code"], "no_such_table");
    assert!(!path.exists());
}

#[test]
fn a_host_has_so_many_tables_and_the_last_to_leave_closes_one() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, &"play morpion; invite;".repeat(50), 1);
    assert_eq!(server.run(1, "play morpion; invite")["code"], "server_full");
    server.ok(1, &format!("join {code}; leave"));
    assert_eq!(server.ok(2, "table")["result"]["seats"][1]["is_host"], true);
    server.ok(2, "leave");
    assert_eq!(server.run(2, &format!("join {code}"))["code"], "no_such_table");
    server.ok(1, "play morpion; invite");
    assert_eq!(folder.path("home/tables").read_dir().unwrap().count(), 50);
}

#[test]
fn nobody_sees_two_hands_of_one_deal() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play belote; invite 2 3 4", 1);
    let first = state(&server, 1)["hand"].take();
    assert_eq!(server.ok(2, &format!("join {code} 3"))["result"]["seat"], 3);
    assert_ne!(state(&server, 1)["hand"], first);
    server.ok(1, "trump ♠");
    assert_eq!(server.run(2, &format!("leave; join {code} 2"))["code"], "round_begun");
    assert_eq!(server.ok(2, &format!("join {code}"))["result"]["seat"], 3);
}

#[test]
fn the_coach_is_used_in_sight_of_all() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    open(&server, "play morpion players=Ana,Ben first=1; invite coach", 1);
    server.ok(2, "hint");
    let frames = server.frames(1, json!({"line": "table"}));
    assert!(text(&frames).contains("Ben a pris conseil."));
    assert_eq!(frames.last().unwrap()["result"]["seats"][1]["has_used_coach"], true);
}

#[test]
fn a_move_at_a_table_is_final_and_a_resignation_reaches_everyone() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    open(&server, "play morpion players=Ana,Ben first=1; invite", 1);
    server.ok(1, "B2");
    for (line, code) in [("undo", "at_table"), ("try", "coach_off")] {
        assert_eq!(server.run(1, line)["code"], code);
    }
    server.ok(2, "resign");
    assert_eq!(state(&server, 1)["winner"], 1);
    server.ok(1, "try 1; A1; back; expect moves=B2 over=true");
}

#[test]
fn eight_race_for_one_word_and_are_ranked_over_a_series() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play sutom players=Ana series=2 length=8 letter=p; invite coach", 7);
    assert_eq!(server.ok(9, &format!("join {code}"))["result"]["seat"], Value::Null);
    for browser in 3..=8 {
        server.ok(browser, "leave");
    }
    for word in 1..=2 {
        assert_eq!(server.ok(2, &"guess paquetes;".repeat(6))["sight"]["state"]["secret"], Value::Null);
        assert_eq!(server.run(2, "again")["code"], "round_not_over");
        let frames = server.frames(1, json!({"line": "table"}));
        assert!(text(&frames).contains("essai 6 : 🟥") && !json!(frames).to_string().contains("paquetes"));
        while state(&server, 1)["over"] == false {
            server.ok(1, &format!("guess {}", server.ok(1, "hint")["result"]["move"].as_str().unwrap()));
        }
        let secret = state(&server, 1)["secret"].take();
        assert!(
            secret.is_string()
                && state(&server, 2)["secret"] == secret
                && state(&server, 9)["secret"] == secret
        );
        let seats = server.ok(9, "table")["result"]["seats"].take();
        assert_eq!((&seats[0]["race"]["rank"], &seats[1]["race"]["rank"]), (&json!(1), &json!(2)));
        assert_eq!(seats[1]["race"]["tries"], 7 * word);
        if word == 1 {
            // A newcomer waits for the next word, and has lost the one that they missed.
            assert_eq!(server.ok(3, &format!("join {code}"))["result"]["seats"][2]["race"], Value::Null);
            let last = [1, 2, 3].map(|browser| server.ok(browser, "again"));
            assert_eq!(
                (&last[2]["sight"]["round"], &last[2]["sight"]["state"]["total"]),
                (&json!(2), &json!(7))
            );
            server.ok(3, "leave");
        }
    }
}

#[test]
fn url_admits_its_name_and_makes_the_links() {
    let folder = Folder::new();
    let server = Server::start(&folder, &["--url", "https://jeux.example/recre"]);
    let invite = r#"{"line": "play morpion; invite"}"#;
    for (headers, wanted) in [
        (["Host: jeux.example", "Origin: https://jeux.example"], "https://jeux.example/recre/#join="),
        (["Host: 127.0.0.1:1", "Origin: https://jeux.example"], "https://jeux.example/recre/#join="),
        (["Host: jeux.example", "Origin: https://jeux.example:8443"], "forbidden"),
        (["Host: other.example", "Origin: https://jeux.example"], "forbidden"),
    ] {
        assert!(server.request("POST /api", &headers, invite).contains(wanted), "{headers:?}");
    }
    folder.run(&["serve", "--url", "jeux.example"], "").is(2, "--url");
}
