//! Ways to drive the shell and the program.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use recre::{Lang, NoHost, Reply, Shell, Text};
use serde_json::Value;
use tempfile::TempDir;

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
        let mut command = Command::new(env!("CARGO_BIN_EXE_recre"));
        command.args(arguments).current_dir(self.0.path()).env("RECRE_HOME", self.path("home"));
        command.env_remove("NO_COLOR").env_remove("RECRE_LINK_BASE").env("TERM", "xterm");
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
        let (mut pipe, input) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
        // The program may end without reading it all.
        let feeder = std::thread::spawn(move || drop(pipe.write_all(&input)));
        let output = child.wait_with_output().unwrap();
        feeder.join().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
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
