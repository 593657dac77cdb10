//! The prompt, in a real pseudo-terminal.

use nix::sys::termios::{LocalFlags, tcgetattr};
use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};

use crate::support::Folder;

/// What the line editor sends when it is ready for keys.
const READY: &str = "\x1b[?2004h";

pub struct Terminal(pub PtySession);

impl Terminal {
    pub fn open(folder: &Folder, arguments: &[&str]) -> Self {
        Self(spawn_command(folder.command(arguments), Some(30_000)).unwrap())
    }

    /// Waits for the next prompt, and gives what came before it.
    pub fn screen(&mut self) -> String {
        self.0.exp_string(READY).unwrap()
    }

    pub fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    pub fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.screen()
    }

    /// Whether a shell could use the terminal as it is.
    fn is_usable(&self) -> bool {
        let tty = self.0.process().get_file_handle().unwrap();
        tcgetattr(tty).unwrap().local_flags.contains(LocalFlags::ICANON | LocalFlags::ISIG)
    }

    pub fn leave(mut self) {
        self.press("\x04");
        self.0.exp_eof().unwrap();
        assert!(matches!(self.0.process().wait().unwrap(), WaitStatus::Exited(_, 0)));
    }
}

#[test]
fn a_newcomer_is_told_what_to_type_and_helped_by_the_keys() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["--record", "t.transcript"]);
    assert!(terminal.screen().contains("play morpion"));
    assert!(terminal.enter("pl\tmor\t first=1").contains("Au tour de Joueur 1 (X)"));
    terminal.press("nonsense\x03");
    terminal.screen();
    assert!(terminal.enter("A1").contains("\x1b[1;31mX"));
    assert!(terminal.enter("Z9").contains("Erreur"));
    assert!(terminal.enter("\x1b[200~A2\nB1\r\nB2\nC1\x1b[201~").contains("Joueur 1 (X) a gagn"));
    terminal.leave();
    assert!(!folder.read("t.transcript").contains("nonsense"));
    folder.run(&["check", "t.transcript"], "").is(0, "ok");
}

#[test]
fn lines_that_arrive_together_all_run() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["play", "morpion", "first=1"]);
    terminal.screen();
    terminal.press("A1\rA2\rB1\rB2\rC1\r");
    terminal.0.exp_string("a gagn").unwrap();
}

#[test]
fn the_history_and_the_name_outlive_the_program() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["play", "sutom"]);
    assert!(terminal.screen().contains("Entrez votre nom"));
    terminal.enter("Pierre");
    terminal.enter("play sutom word=poubelle");
    terminal.leave();

    let mut terminal = Terminal::open(&folder, &["--record", "t.transcript"]);
    terminal.screen();
    assert!(terminal.enter("\x1b[A").contains("Bienvenue dans le jeu SUTOM Pierre !"));
    terminal.leave();
    assert!(folder.read("t.transcript").contains("# name Pierre\n"));
    assert_eq!(folder.read("home/name"), include_str!("../../formats/name-1"));
    Folder::new().run(&["check", folder.path("t.transcript").to_str().unwrap()], "").is(0, "ok");
    folder.run(&[], "play sutom").is(0, "Entrez votre nom");
}

#[test]
fn no_color_and_a_dumb_terminal_get_plain_text() {
    for (variable, value) in [("NO_COLOR", "1"), ("TERM", "dumb")] {
        let folder = Folder::new();
        let mut command = folder.command(&["-c", "play morpion; A1"]);
        command.env(variable, value);
        let screen = spawn_command(command, Some(30_000)).unwrap().exp_eof().unwrap();
        assert!(screen.contains("A B C") && !screen.contains('\x1b'));
    }
}

#[test]
fn a_signal_leaves_the_terminal_usable() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let folder = Folder::new();
        let mut terminal = Terminal::open(&folder, &[]);
        terminal.screen();
        assert!(!terminal.is_usable());
        terminal.0.process_mut().signal(signal).unwrap();
        terminal.0.exp_eof().unwrap();
        assert!(terminal.is_usable());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let folder = Folder::new();
    // Only a shell with job control lets a program suspend itself.
    let shell = folder.shell("set -m; recre play morpion first=1; echo suspended; read _; fg");
    let mut terminal = Terminal(spawn_command(shell, Some(30_000)).unwrap());
    terminal.screen();
    terminal.press("A\x1a");
    terminal.0.exp_string("suspended").unwrap();
    assert!(terminal.is_usable());
    terminal.enter("");
    assert!(terminal.enter("1").contains("Au tour de Joueur 2"));
    terminal.leave();
}

#[test]
fn a_line_is_coloured_and_hinted_before_enter() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &[]);
    terminal.screen();
    terminal.press("play ");
    terminal.0.exp_string("\x1b[1mplay\x1b[0m \x1b[2mJEU [options]").unwrap();
    terminal.press("xyz");
    terminal.0.exp_string("\x1b[4;31mxyz").unwrap();
}

#[test]
fn tab_completes_any_file_name_into_a_line_that_runs() {
    let folder = Folder::new();
    let names =
        ["a b.recre", "b'c.recre", "c \"d\" l'e.recre", "d[1] (2).recre", "e;#,f.recre", "f g/h i.recre"];
    for (seed, name) in names.iter().enumerate() {
        folder.write(name, format!("seed 10{seed}"));
    }
    folder.write("user/g h.recre", "seed 106");
    let mut command = folder.command(&[]);
    command.env("HOME", folder.path("user"));
    let mut terminal = Terminal(spawn_command(command, Some(30_000)).unwrap());
    terminal.screen();
    for (seed, keys) in ["a\t", "b\t", "c\t", "d\t", "e\t", "f\t\t", "~/g\t"].iter().enumerate() {
        assert!(terminal.enter(&format!("source {keys}")).contains(&format!("Graine : 10{seed}")), "{keys}");
    }
    terminal.enter("demo morpion; save ~/m.save");
    assert!(folder.read("user/m.save").starts_with("recre save"));
    terminal.leave();
}

#[test]
fn a_french_prompt_letters_its_cards_in_french_and_its_transcript_says_so() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["--record", "t.transcript"]);
    terminal.screen();
    assert!(terminal.enter("rules belote").contains("V 20"));
    assert!(terminal.enter("lang en; rules belote").contains("J 20"));
    assert!(terminal.enter("cards jqk; lang fr; rules belote").contains("J 20"));
    terminal.leave();
    assert!(folder.read("t.transcript").contains("# cards vdr\n"));
    folder.run(&["check", "t.transcript"], "").is(0, "ok");
    folder.run(&["-c", "rules belote"], "").is(0, "J 20");
}
