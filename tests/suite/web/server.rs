//! `recre serve`, over plain HTTP. The page itself is tested in `tests/browser/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::support::Folder;

pub struct Server {
    child: Child,
    /// Kept open, so that the server's later lines do not meet a closed pipe.
    _output: BufReader<ChildStdout>,
    pub address: String,
}

impl Server {
    pub fn start(folder: &Folder, flags: &[&str]) -> Self {
        Self::of(folder.piped(&[&["serve", "--port", "0", "--seed", "1"], flags].concat()))
    }

    pub fn restart(&mut self, folder: &Folder) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
        *self = Self::start(folder, &[]);
    }

    pub fn of(mut child: Child) -> Self {
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        Self { child, _output: output, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    /// Sends a request. Each of `headers` replaces the default header of the same name.
    fn open(&self, start: &str, headers: &[&str], body: &str) -> TcpStream {
        let defaults = [
            format!("Host: {}", self.address),
            "Content-Type: application/json".to_owned(),
            format!("Content-Length: {}", body.len()),
        ];
        let name = |header: &str| header.split(':').next().map(str::to_owned);
        let mut lines = Vec::new();
        for default in &defaults {
            if headers.iter().all(|header| name(header) != name(default)) {
                lines.push(default.as_str());
            }
        }
        lines.extend(headers);
        let head = lines.join("\r\n");
        let mut stream = TcpStream::connect(&self.address).unwrap();
        // The server may refuse before it has read the whole request.
        let _ = stream.write_all(format!("{start} HTTP/1.0\r\n{head}\r\n\r\n{body}").as_bytes());
        stream
    }

    pub fn request(&self, start: &str, headers: &[&str], body: &str) -> String {
        let mut response = String::new();
        let _ = self.open(start, headers, body).read_to_string(&mut response);
        response
    }

    pub fn frames(&self, browser: u32, request: Value) -> Vec<Value> {
        let response =
            self.request("POST /api", &[&format!("Cookie: recre={browser}")], &request.to_string());
        response
            .split_once("\r\n\r\n")
            .unwrap()
            .1
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The answers that the server pushes about a table, as they come.
    pub fn feed(&self, browser: u32, code: &str) -> impl Iterator<Item = Value> + use<> {
        let request = json!({"ask": "follow", "match": format!("table-{code}")}).to_string();
        let stream = self.open("POST /api", &[&format!("Cookie: recre={browser}")], &request);
        BufReader::new(stream).lines().filter_map(|line| serde_json::from_str(&line.unwrap()).ok())
    }

    /// Runs a line that must be accepted.
    #[track_caller]
    pub fn ok(&self, browser: u32, line: &str) -> Value {
        let frame = self.run(browser, line);
        assert_eq!(frame["error"], Value::Null, "{line}");
        frame
    }

    /// The last frame of the answer.
    pub fn send(&self, browser: u32, request: Value) -> Value {
        self.frames(browser, request).pop().unwrap()
    }

    pub fn run(&self, browser: u32, line: &str) -> Value {
        self.send(browser, json!({"line": line}))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn every_file_that_the_page_needs_is_served() {
    let server = Server::start(&Folder::new(), &[]);
    assert!(server.request("GET /", &[], "").contains("default-src 'self'"));
    let stylesheet = server.request("GET /style.css", &[], "");
    for file in walkdir::WalkDir::new("src/web/page").into_iter().map(Result::unwrap) {
        let Ok(text) = std::fs::read_to_string(file.path()) else { continue };
        let name = file.path().strip_prefix("src/web/page").unwrap().display().to_string().replace('\\', "/");
        assert!(server.request(&format!("GET /{name}"), &[], "").ends_with(&text), "{name}");
        assert_eq!(stylesheet.contains(&text), name.ends_with(".css"), "{name}");
    }
    assert!(server.request("GET /../mod.rs", &[], "")[..20].contains(" 404 "));
}

#[test]
fn a_request_from_elsewhere_or_out_of_bounds_is_refused_with_its_cause() {
    let folder = Folder::new();
    let server = Server::start(&folder, &["--lang", "en", "--browsers", "1"]);
    let play = r#"{"line": "play morpion"}"#;
    let long = " ".repeat((300 << 10) + 1);
    let cases: [(&str, &[&str], &str, &str, &str); 9] = [
        ("POST /api", &["Host: rebound.example"], play, "403", "only to its address"),
        ("GET /", &["Host: localhost.example:80"], "", "403", "only to its address"),
        ("POST /api", &["Host: 192.0.2.7"], play, "403", "only to its address"),
        ("POST /api", &["Origin: http://other.example"], play, "403", "another site"),
        ("POST /api", &["Origin: null"], play, "403", "another site"),
        ("POST /api", &["Content-Type: text/plain"], play, "415", "JSON object"),
        ("POST /api", &[], "[1", "400", "JSON object"),
        ("POST /api", &[], &long, "413", "300 KiB"),
        ("GET /../Cargo.toml", &[], "", "404", "nothing at"),
    ];
    for (start, headers, body, status, cause) in cases {
        let response = server.request(start, headers, body);
        assert!(response[..20].contains(status) && response.contains(cause), "{headers:?}: {response}");
    }
    assert!(!folder.path("home/browsers").exists());
    assert!(
        server.request("POST /api", &["Cookie: recre=../../x"], play).contains("HttpOnly; SameSite=Strict")
    );
    assert_eq!(
        folder.path("home/browsers").read_dir().unwrap().next().unwrap().unwrap().file_name().len(),
        "h-".len() + 32
    );
    assert!(server.run(2, "show")["error"].as_str().unwrap().contains("full (1 browsers)"));
    folder.run(&["serve", "--port", server.address.split(':').nth(1).unwrap()], "").is(2, "déjà pris");
}

#[test]
fn no_line_reaches_a_path() {
    let folder = Folder::new();
    folder.write("words.txt", "secret\n");
    folder.run(&["-c", "play morpion; save game.save"], "").is(0, "");
    let server = Server::start(&folder, &[]);
    server.run(1, "play morpion");
    for line in [
        "source words.txt",
        "play sutom dict=words.txt",
        "load game.save",
        "save new.save",
        "save ../x force",
        "png new.png",
        "record new.transcript",
    ] {
        assert!(server.run(1, line)["error"].as_str().unwrap().starts_with("impossible d"), "{line}");
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 3);
    let saves = Vec::from_iter((0..=100).map(|number| format!("save s{number}"))).join(";");
    assert!(server.run(1, &saves)["error"].as_str().unwrap().contains("« s100 » : la place"));
}

#[test]
fn no_frame_holds_another_hand_or_the_secret() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let mut line = "play belote first=2".to_owned();
    for _ in 0..8 {
        let mut frames = server.frames(1, json!({"line": line}));
        for ask in ["picture", "transcript", "hello"] {
            frames.extend(server.frames(1, json!({"ask": ask})));
        }
        let state = &frames.last().unwrap()["sight"]["state"];
        let known = format!("{}{}", state["hand"], state["moves"]);
        let sent = json!(frames).to_string();
        for card in recre::belote::Cards::ALL.iter().map(|card| card.to_string()) {
            assert!(known.contains(&card) || !sent.contains(&card), "{card} after {line}");
        }
        line = state["legal"][0].as_str().unwrap().to_owned();
    }
    let during = server.run(2, "play sutom length=8 letter=p; guess personne").to_string();
    let secret = server.run(2, &["guess personne"; 5].join(";"))["sight"]["state"]["secret"].clone();
    assert!(!during.contains(secret.as_str().unwrap()));
}

#[test]
fn a_long_search_holds_up_no_other_browser() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let search = server.open("POST /api", &[], r#"{"line": "play gomoku vs=hard time=600000; H8"}"#);
    // The first frame is sent just before the search begins.
    let mut frames = BufReader::new(search).lines().map(Result::unwrap).filter(|line| line.starts_with('{'));
    assert!(frames.next().unwrap().contains("H8"));
    assert_eq!(server.run(2, "play morpion; B2")["sight"]["state"]["moves"], json!(["B2"]));
    drop(server);
    assert!(frames.next().is_none());
}

#[test]
fn a_server_keeps_the_games_of_twenty_browsers_for_each_that_may_play() {
    let folder = Folder::new();
    for browser in 0..19 {
        folder.write(&format!("home/browsers/{:032x}/name", 100 + browser), "");
    }
    let error = |browser| {
        Server::start(&folder, &["--browsers", "1"]).run(browser, "play morpion; A1")["error"].clone()
    };
    assert_eq!(error(1), Value::Null);
    assert!(error(2).as_str().unwrap().contains("20 navigateurs"));
    assert_eq!(error(1), Value::Null);
}

#[test]
fn a_request_for_an_earlier_position_changes_nothing_and_brings_the_present_one() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let seen = server.send(1, json!({"tab": "a", "line": "play sutom word=poubelle"}))["sight"].take();
    let guess =
        json!({"tab": "a", "match": seen["match"], "revision": seen["revision"], "line": "guess personne"});
    assert_eq!(server.send(1, guess.clone())["code"], Value::Null);
    let again = server.send(1, guess);
    assert_eq!(again["code"], "stale");
    assert_eq!(again["sight"]["state"]["moves"], json!(["personne"]));
}

#[test]
fn each_tab_keeps_its_match_and_two_on_one_match_stay_in_step() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let id = server.send(1, json!({"tab": "a", "line": "play morpion first=1; A1"}))["sight"]["match"].take();
    server.send(1, json!({"tab": "b", "match": "", "line": "play gomoku; H8"}));
    let moves = |tab, line| {
        server.send(1, json!({"tab": tab, "match": id, "line": line}))["sight"]["state"]["moves"].take()
    };
    assert_eq!(moves("a", "B2"), json!(["A1", "B2"]));
    assert_eq!(moves("b", "C3"), json!(["A1", "B2", "C3"]));
    assert_eq!(moves("a", "C1"), json!(["A1", "B2", "C3", "C1"]));
    let stranger = server.send(2, json!({"tab": "a", "match": id, "ask": "look"}));
    assert_eq!(stranger["sight"], Value::Null);
}

#[test]
fn a_reply_stops_at_its_limit() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    server.run(1, "play gomoku; H8");
    let frames = server.frames(1, json!({"line": "show;".repeat(13_000)}));
    assert_eq!(frames.last().unwrap()["code"], "too_large");
    assert!(frames.iter().all(|frame| frame.to_string().len() < 2 << 20));
    assert_eq!(server.run(1, "I9")["sight"]["state"]["moves"], json!(["H8", "I9"]));
}

#[cfg(unix)]
#[test]
fn idle_connections_keep_nobody_out() {
    let folder = Folder::new();
    let mut command = folder.shell("ulimit -n 64; exec recre serve --port 0");
    let server = Server::of(command.stdout(std::process::Stdio::piped()).spawn().unwrap());
    let idle = Vec::from_iter((0..70).map(|_| TcpStream::connect(&server.address).unwrap()));
    let frame = server.run(1, "play morpion; A1");
    assert_eq!((&frame["error"], &frame["notices"]), (&Value::Null, &json!([])));
    assert!(std::io::read_to_string(&idle[0]).unwrap().contains("timed_out"));
}

#[test]
fn after_a_restart_the_transcript_keeps_an_unfinished_round_secret() {
    for (line, figure) in [("play sutom word=poubelle; personne", "secret="), ("play belote; ♠", "pack=")] {
        let folder = Folder::new();
        Server::start(&folder, &[]).run(1, line);
        let server = Server::start(&folder, &[]);
        let result = server.send(1, json!({"ask": "transcript"}))["result"].take();
        assert!(result["transcript"].as_str().unwrap().contains("Reprise"));
        assert!(!result["transcript"].as_str().unwrap().contains(figure));
        assert!(result["warning"].as_str().unwrap().contains("dévoiler"));
    }
}

#[test]
fn an_import_reaches_no_other_folder() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let save = include_str!("../../formats/morpion-1.save");
    let keys = ["../x.save", "saves/../../x.save", "/x.save", "other/x.save", "saves/x.save"];
    let archive = keys.map(|key| json!({"key": key, "text": save}));
    let result = server.send(1, json!({"ask": "import", "archive": archive}))["result"].take();
    assert_eq!((&result["added"], result["faults"].as_array().unwrap().len()), (&json!(1), 4));
    assert_eq!(server.run(1, "saves")["result"]["saves"], json!(["x"]));
}
