//! `recre join`, and several people at one prompt.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::console::prompt::Terminal;
use crate::console::window;
use crate::support::Folder;
use crate::web::server::Server;
use crate::web::tables::{SAMPLE, open, state, with_sample};

fn link(server: &Server, code: &str) -> String {
    format!("http://{}/#join={code}", server.address)
}

#[test]
fn a_move_is_printed_above_the_line_being_typed() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play morpion players=Ana,Ben first=1; invite", 0);
    let mut terminal = Terminal::open(&folder, &["join", &link(&server, &code), "--lang", "en"]);
    assert!(terminal.screen().contains("You have seat 2."));
    assert!(terminal.enter("A1").contains("not your turn"));
    terminal.press("C");
    terminal.0.exp_string("C").unwrap();
    server.ok(1, "B2");
    terminal.0.exp_string("Ana plays B2.").unwrap();
    terminal.0.exp_string(">> C").unwrap();
    terminal.enter("3");
    assert_eq!(state(&server, 1)["moves"], json!(["B2", "C3"]));
    assert!(terminal.enter("tab\t").contains("#join="));
    terminal.leave();
}

#[test]
fn a_table_is_drawn_as_at_home_and_pushed_moves_are_too() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play belote players=Ana,Ben first=1; invite", 0);
    let mut terminal = window::open(&folder, &format!("recre join '{}'", link(&server, &code)));
    let arrival = terminal.screen();
    assert!(
        arrival.contains("Margot") && arrival.contains("Donne 1") && !arrival.contains("@medium"),
        "{arrival}"
    );
    assert!(terminal.enter("b").contains("Erreur"));
    server.ok(1, "trump ♠; $legal.1");
    terminal.0.exp_string("Tapez la lettre d'une carte").unwrap();
    let plain = terminal.enter("ecran simple");
    assert!(plain.contains("Votre main") && !plain.contains("Margot"), "{plain}");
    terminal.leave();
    assert!(folder.read("home/display").contains("plain"));
}

#[test]
fn a_dumb_terminal_plays_and_hears_the_others() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let code = open(&server, "play morpion players=Ana first=1; invite", 0);
    let mut terminal = window::open(&folder, &format!("TERM=dumb recre join '{}'", link(&server, &code)));
    terminal.0.exp_string("Quel est votre nom ?").unwrap();
    terminal.0.exp_string(">> ").unwrap();
    server.ok(1, "B2");
    terminal.0.exp_string("Ana joue B2.").unwrap();
    terminal.press("A1\r");
    terminal.0.exp_string("1 O|_|_").unwrap();
    terminal.leave();
}

#[test]
fn a_proxy_is_used_only_for_its_own_scheme_and_hosts() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let link = link(&server, &open(&server, "play morpion; invite", 0));
    // Nothing listens at this address once the listener is dropped.
    let proxy =
        format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    for (variables, status) in [
        (format!("HTTPS_PROXY={proxy}"), 0),
        (format!("http_proxy={proxy} no_proxy='example.org, 127.0.0.0/8'"), 0),
        (format!("http_proxy={proxy} no_proxy=example.org"), 2),
    ] {
        let call =
            format!("env -i PATH=\"$PATH\" RECRE_HOME=home {variables} recre join '{link}' </dev/null");
        folder.sh(&call).is(status, if status == 0 { "siège 2" } else { "ne répond pas" });
    }
    folder.run(&["join", &link.replace("/#", "/index.html?seed=1#")], "").is(0, "siège 2");
}

#[test]
fn each_move_of_a_piped_file_waits_for_its_turn() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let link = link(&server, &open(&server, "play morpion first=1; invite", 0));
    let mut guest = folder.piped(&["join", &link]);
    guest.stdin.take().unwrap().write_all(b"B1; B2\n# Lost.\nagain\n").unwrap();
    let mut feed = server.feed(1, link.split('=').nth(1).unwrap());
    for step in ["A1", "A2", "A3"] {
        feed.find(|frame| {
            frame["sight"]["table"]["may_move"] == true && server.run(1, step)["error"].is_null()
        });
    }
    let guest = guest.wait_with_output().unwrap();
    let dialogue = String::from_utf8(guest.stdout).unwrap();
    assert!(
        guest.status.success() && dialogue.contains(">> B2\n") && !dialogue.contains("Erreur"),
        "{dialogue}"
    );
    assert_eq!(server.ok(1, "again")["sight"]["round"], 2);
}

#[test]
fn a_program_hears_of_each_move_and_keeps_its_seat_through_a_restart() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let link = link(&server, &open(&server, "play morpion first=1; invite", 0));
    let mut program = folder.piped(&["--json", "join", &link]);
    let mut input = program.stdin.take().unwrap();
    let lines = BufReader::new(program.stdout.take().unwrap()).lines();
    let mut objects = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    assert_eq!(objects.next().unwrap()["result"]["seat"], 2);
    writeln!(input, "A1").unwrap();
    assert_eq!(objects.find(|object| object["pushed"] == false).unwrap()["code"], "not_your_turn");
    writeln!(input, ";").unwrap();
    assert_eq!(objects.find(|object| object["pushed"] == false).unwrap()["ok"], true);
    // A second program is a second person.
    folder.run(&["join", &link], "").is(0, "Vous regardez");

    let port = server.address.split(':').nth(1).unwrap().to_owned();
    drop(server);
    let server = Server::of(folder.piped(&["serve", "--port", &port]));
    server.ok(1, "B2");
    assert_eq!(
        objects.find(|object| object["table"]["may_move"] == true).unwrap()["state"]["moves"],
        json!(["B2"])
    );
    writeln!(input, "A1").unwrap();
    drop(input);
    assert_eq!(objects.last().unwrap()["state"]["moves"], json!(["B2", "A1"]));
    assert_eq!(program.wait().unwrap().code(), Some(1));
    folder.run(&["join", &link], "").is(0, "Vous avez le siège 2");
}

#[test]
fn a_seat_of_version_1_is_taken_back_and_a_wrong_call_says_why() {
    let folder = with_sample();
    let server = Server::start(&folder, &[]);
    let good = link(&server, SAMPLE);
    folder.run(&["join", &good, "1"], "").is(2, "siège 1 est pris");
    folder.write(&format!("home/seats/{SAMPLE}-2"), include_str!("../../formats/seat-1"));
    folder.run(&["join", &good], "").is(0, "Vous avez le siège 2");
    folder.run(&["join", SAMPLE], "").is(2, "pas le lien d'une table");
    folder.run(&["join", &link(&server, &"1".repeat(26))], "").is(2, "aucune table");
    drop(server);
    folder.run(&["join", &good], "").is(2, "ne répond pas");
}

#[test]
fn at_one_prompt_a_hand_waits_for_its_owner_and_the_transcript_is_as_ever() {
    const WIPE: &str = "\x1b[2J\x1b[3J";
    let folder = Folder::new();
    let lines = ["play belote rules=classique players=Ana,Ben", "show", "pass", "pass"];
    let mut terminal = Terminal::open(&folder, &["--seed", "1", "--color", "never", "--record", "t"]);
    terminal.screen();
    for line in &lines[..2] {
        let screen = terminal.enter(line);
        assert!(screen.contains("Ana. Entr") && !screen.contains("Votre main"), "{screen}");
    }
    assert!(terminal.enter("").contains("Votre main"));
    let screen = terminal.enter(lines[2]);
    let (_, left) = screen.split_once(WIPE).unwrap();
    assert!(
        left.contains("Ana passe.") && left.contains("Ben. Entr") && !screen.contains("Votre main"),
        "{screen}"
    );
    assert!(terminal.enter("").contains("Votre main"));
    terminal.enter(lines[3]);
    terminal.leave();
    folder.run(&["check", "t"], "").is(0, "ok");
    assert_eq!(folder.read("t").matches("Votre main").count(), 4);
}
