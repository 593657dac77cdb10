//! The drawn layout, in a pseudo-terminal that has a size.

use std::process::Command;

use rexpect::session::spawn_command;

use super::prompt::Terminal;
use crate::support::Folder;

/// The top of the card table, which only the drawn layout has.
const FELT: &str = "╭─────────";

/// `call` is a shell's line.
pub fn open(folder: &Folder, call: &str) -> Terminal {
    let command = folder.shell(&format!("stty rows 24 cols 80; exec env {call}"));
    Terminal(spawn_command(command, Some(30_000)).unwrap())
}

/// Types a line, and gives the reply. rexpect hands each byte over as one character.
fn enter(terminal: &mut Terminal, line: &str) -> String {
    String::from_utf8_lossy(&Vec::from_iter(terminal.enter(line).chars().map(|byte| byte as u8))).into_owned()
}

fn draws(folder: &Folder, call: &str) -> bool {
    let mut terminal = open(folder, call);
    terminal.screen();
    let screen = enter(&mut terminal, "play belote");
    terminal.leave();
    assert_ne!(screen.contains(FELT), screen.contains("Votre main"), "{screen}");
    screen.contains(FELT)
}

#[test]
fn the_choice_of_layout_is_remembered() {
    let folder = Folder::new();
    let choose = |line| {
        let mut terminal = open(&folder, "recre");
        terminal.screen();
        terminal.enter(line);
        terminal.leave();
    };
    assert!(draws(&folder, "recre"));
    assert!(!draws(&folder, "ACCESSIBLE=1 recre"));
    choose("ecran simple");
    assert_eq!(folder.read("home/display"), include_str!("../../formats/display-1"));
    assert!(!draws(&folder, "recre"));
    folder.run(&[], "display drawn; play belote").is(0, "Votre main");
    assert!(!draws(&folder, "recre"));
    choose("display drawn");
    assert!(draws(&folder, "ACCESSIBLE=1 recre"));
}

#[test]
fn a_dumb_terminal_gets_the_plain_layout() {
    let folder = Folder::new();
    let mut terminal = open(&folder, "TERM=dumb recre");
    terminal.0.exp_string("play morpion").unwrap();
    terminal.press("display drawn; play belote\r\x04");
    let screen = terminal.0.exp_eof().unwrap();
    assert!(
        screen.contains("Votre main") && screen.contains("TERM=dumb") && !screen.contains('\x1b'),
        "{screen}"
    );
}

#[test]
fn a_drawn_sitting_is_recorded_plain_and_passes_check() {
    let folder = Folder::new();
    let mut terminal = open(&folder, "recre --seed 1 --record t.transcript");
    terminal.screen();
    for line in
        ["9", "b", "e", "score", "aide", "menu", "7", "contre l'ordinateur", "$legal.1", "ecran simple"]
    {
        assert!(!terminal.enter(line).contains("Erreur"), "{line}");
    }
    terminal.leave();
    let transcript = folder.read("t.transcript");
    assert!(transcript.contains("@medium 2") && !transcript.contains("Gaston") && !transcript.contains(FELT));
    folder.run(&["check", "t.transcript"], "").is(0, "ok");
}

#[test]
fn the_drawing_follows_a_resize() {
    let folder = Folder::new();
    let mut terminal = open(&folder, "NO_COLOR=1 recre play belote");
    terminal.screen();
    for (columns, expected) in [(45, 45), (120, 65)] {
        let tty = terminal.0.process().get_file_handle().unwrap();
        assert!(
            Command::new("stty").args(["cols", &columns.to_string()]).stdin(tty).status().unwrap().success()
        );
        let screen = enter(&mut terminal, "show");
        let row = screen.lines().find(|row| row.contains("Donne 1")).unwrap();
        assert_eq!(row.trim_end().chars().count(), expected);
    }
}

#[test]
fn a_long_search_shows_a_spinner_until_it_ends() {
    let folder = Folder::new();
    let mut terminal = open(&folder, "recre play gomoku vs=hard time=600000 first=1 moves=h8i9h9i10");
    terminal.screen();
    terminal.press("J8\r");
    terminal.0.exp_regex(r" \ds").unwrap();
    terminal.press("\x03");
    let (before, after) =
        terminal.screen().rsplit_once("Gaston joue").map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    // The spinner's row is cleared, then the sketch above it.
    assert!(
        before.contains("\x1b[2K") && before.ends_with("\x1b[J") && !after.contains("\x1b[2K"),
        "{before:?}"
    );
}

#[test]
fn tab_and_the_hint_speak_french() {
    let folder = Folder::new();
    let mut terminal = open(&folder, "recre");
    terminal.screen();
    terminal.press("1");
    terminal.0.exp_string("jouer morpion contre=moyen").unwrap();
    terminal.enter("\x15jouer gomoku tai\t10\t contre=fa\t");
    terminal.leave();
    assert!(folder.read("home/history").contains("jouer gomoku taille=10x10 contre=facile"));
}
