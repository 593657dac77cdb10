//! Ways to drive the shell and the program.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};
use recre::{Lang, NoHost, Reply, Shell, Text};
use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

const PROGRAM: &str = env!("CARGO_BIN_EXE_recre");

/// The makings of lines, valid and not.
pub const WORDS: &str = "play jouer demo again same morpion gomoku sutom belote A1 b2 C3 H8 -A-1 Z99 a0 guess poubelle personne \
    quitter Pierre oui non card 7♠ as Vc valet de pique trump ♥ take pass show score rules help menu seed 7 name lang en \
    fr source record expect over=true turn= hint solve analyse ! / ; ; # \" ' « = , players= vs=easy first=2 size=10x10 word= \
    save load saves games title delete resume stats review next prev goto auto threats back share open png R1000 0 1 \
    undo resign try variation note words cards import export board=9 moves=a1b2 turned=7♥ for until in 1..2: over=true: $turn $moves \
    hands=7♠/ dict=x \u{212a} \u{1b}[31m 99999999999999999999999";

/// The words around the name in SUTOM's welcome, in each language.
const WELCOMES: [(&str, &str); 2] = [
    (
        "Bienvenue dans le jeu SUTOM ",
        " ! Voulez-vous connaitre les règles ? Tapez 'oui' ou 'non' pour passer directement au jeu !",
    ),
    (
        "Welcome to SUTOM, ",
        "! Would you like to know the rules? Type 'yes', or 'no' to go straight to the game!",
    ),
];

/// A reply is whole lines that fit the screen, with nothing that a terminal or a transcript would obey.
#[track_caller]
pub fn assert_safe(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    assert!(text.is_empty() || text.ends_with('\n'), "{text:?}");
    for line in text.lines() {
        assert!(!line.starts_with(">>") && (line.width() <= 80 || is_kept_whole(line)), "{text}");
    }
}

/// Only a share code, its link and SUTOM's fixed welcome are never wrapped.
fn is_kept_whole(line: &str) -> bool {
    let code = line.strip_prefix("http://localhost:8080/#").unwrap_or(line);
    let is_code = code.starts_with('R') && code.chars().all(|c| c.is_ascii_alphanumeric());
    is_code || WELCOMES.iter().any(|(start, end)| line.starts_with(start) && line.ends_with(end))
}

/// Properties run on the same cases every time.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A shell with no files.
pub struct Sitting {
    pub shell: Shell,
}

impl Sitting {
    pub fn new(seed: u64) -> Self {
        Self { shell: Shell::new(seed, Lang::Fr) }
    }

    pub fn run(&mut self, line: &str) -> (Reply, String) {
        let mut out = Text::new();
        let reply = self.shell.run(line, &mut NoHost, &mut out);
        (reply, out.as_str().to_owned())
    }

    /// Runs a line that must be accepted, and gives its text.
    #[track_caller]
    pub fn ok(&mut self, line: &str) -> String {
        let (reply, text) = self.run(line);
        assert_eq!(reply.error, None, "{line}");
        text
    }

    /// Runs a line that must be refused, and gives the reason.
    #[track_caller]
    pub fn refused(&mut self, line: &str) -> String {
        self.run(line).0.error.unwrap_or_else(|| panic!("accepted: {line}"))
    }

    /// Runs a line that must be accepted, and gives its result.
    #[track_caller]
    pub fn result(&mut self, line: &str) -> Value {
        let (reply, text) = self.run(line);
        reply.result.unwrap_or_else(|| panic!("no result: {line}\n{text}"))
    }

    /// The next line of a game: a move that the hint or chance picks, or `again`.
    pub fn any_move(&mut self, pick: usize) -> String {
        if self.get("over") == true {
            return "again".to_owned();
        }
        if self.get("game") == "sutom" {
            return format!("guess {}", self.result("hint")["move"].as_str().unwrap());
        }
        let moves = self.shell.complete("").1;
        moves[pick % moves.len()].clone()
    }

    pub fn code(&mut self) -> String {
        self.result("share")["code"].as_str().unwrap().to_owned()
    }

    pub fn get(&self, key: &str) -> Value {
        self.shell.state()[key].clone()
    }

    pub fn list(&self, key: &str) -> Vec<String> {
        serde_json::from_value(self.get(key)).unwrap()
    }
}

/// An empty working folder with a data folder of its own.
pub struct Folder(TempDir);

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.call(PROGRAM, arguments)
    }

    /// A shell script that finds `recre` on its path.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = self.call("sh", &["-c", script]);
        let folder = std::path::Path::new(PROGRAM).parent().unwrap().display();
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command
    }

    #[cfg(unix)]
    pub fn sh(&self, script: &str) -> Outcome {
        self.shell(script).output().unwrap().into()
    }

    fn call(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.0.path()).env("RECRE_HOME", self.path("home"));
        let screen_reader = ["ACCESSIBLE", "ACCESSIBILITY_ENABLED", "SCREEN_READER"];
        for variable in
            ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "RECRE_LINK_BASE"].iter().chain(&screen_reader)
        {
            command.env_remove(variable);
        }
        command.env("TERM", "xterm").env("NO_PROXY", "*");
        command
    }

    pub fn piped(&self, arguments: &[&str]) -> std::process::Child {
        self.command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.piped(arguments);
        let mut pipe = child.stdin.take().unwrap();
        let input = stdin.as_ref().to_vec();
        // The program may end without reading it all.
        let feeder = std::thread::spawn(move || drop(pipe.write_all(&input)));
        let output = child.wait_with_output().unwrap();
        feeder.join().unwrap();
        output.into()
    }
}

impl From<Output> for Outcome {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code().unwrap(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Outcome {
    /// Checks the exit status, and that stdout or stderr has the words.
    #[track_caller]
    pub fn is(&self, code: i32, words: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(
            self.code == code && all.contains(words),
            "wanted {code} and {words:?}, got {}:\n{all}",
            self.code
        );
        self
    }
}
