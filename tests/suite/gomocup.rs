//! The Gomocup protocol.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::Folder;

/// The answers to some lines, separated by `|`. Moves are made at once.
fn answers(lines: &str) -> Vec<String> {
    let outcome =
        Folder::new().run(&["gomocup"], format!("INFO timeout_turn 0|{lines}|").replace('|', "\r\n"));
    outcome.is(0, "").stdout.split_terminator("\r\n").map(str::to_owned).collect()
}

#[test]
fn a_manager_can_talk_to_pbrain_recre_line_by_line() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-recre"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |lines: &str| {
        write!(input, "{lines}\r\n").unwrap();
        output.next().map(Result::unwrap)
    };
    assert!(ask("ABOUT").unwrap().starts_with(r#"name="recre", version=""#));
    assert_eq!(ask("START 20").unwrap(), "OK");
    // With no time left in the match, the turn limit does not count.
    let limits = "INFO timeout_turn 9999999\r\nINFO time_left -5\r\nINFO max_memory 1\r\nINFO folder C:\\a b";
    assert!(ask(&format!("{limits}\r\nTURN 19,19")).unwrap().starts_with('1'));
    assert_eq!(ask("END"), None);
    assert!(child.wait().unwrap().success());
}

#[test]
fn pbrain_recre_refuses_binary_input_as_recre_gomocup_does() {
    let folder = Folder::new();
    folder.write("input", b"\0");
    let run =
        |command: &mut Command| command.stdin(File::open(folder.path("input")).unwrap()).output().unwrap();
    let pbrain = run(&mut Command::new(env!("CARGO_BIN_EXE_pbrain-recre")));
    assert_eq!(pbrain.status.code(), Some(2));
    assert_eq!(pbrain, run(&mut folder.command(&["gomocup"])));
}

#[test]
fn stones_come_in_any_order_on_any_rectangle() {
    let four = "BOARD|27,4,2|0,0,1|29,4,2|26,4,2|28,4,2|DONE";
    assert_eq!(answers(&format!("RECTSTART 30,5|{four}")), ["OK", "25,4"]);
    assert_eq!(answers(&format!("rectstart 30, 1000||{}", four.to_lowercase())), ["OK", "25,4"]);
    let own_five_first = "START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|0,9,1|1,9,1|3,9,1|4,9,1|DONE";
    assert_eq!(answers(own_five_first), ["OK", "2,9"]);
}

#[test]
fn moves_can_be_taken_back_and_a_game_restarted() {
    let lines = "START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|DONE|TURN 4,0|TAKEBACK 4,0|TAKEBACK 3,0|TAKEBACK 3,0|TURN 4,0|\
                 RESTART|PLAY 4,0|PLAY 4,0";
    let taken = "ERROR that point is taken";
    assert_eq!(
        answers(lines),
        ["OK", "4,0", taken, "OK", "OK", "ERROR that point is free", "3,0", "OK", "4,0", taken]
    );
}

#[test]
fn tiny_and_full_boards_are_no_trouble() {
    let full = "ERROR the board is full";
    assert_eq!(answers("START 1|BEGIN|BEGIN|RESTART|TURN 0,0"), ["OK", "0,0", full, "OK", full]);
    assert_eq!(answers("RECTSTART 2,1|TURN 0,0"), ["OK", "1,0"]);
}

#[test]
fn a_bad_line_gets_the_protocols_error_and_changes_nothing() {
    let cases = [
        ("TURN 15,0", "ERROR that point is off the board"),
        ("TURN -1,3", "ERROR that point is off the board"),
        ("TURN 3", "ERROR bad parameters"),
        ("TURN 99999999999,1", "ERROR bad parameters"),
        ("START 0", "ERROR a board has 1 to 2000 columns and rows"),
        ("START 2001", "ERROR a board has 1 to 2000 columns and rows"),
        ("BOARD|1,1,1|1,1,2|2,2,1|DONE", "ERROR that point is taken"),
        ("BOARD|1,1,3|DONE", "ERROR a stone belongs to 1 or 2: continuous games are not supported"),
        ("INFO rule 4|TURN 4,0|INFO rule 0", "ERROR only the freestyle rule (0) is supported"),
        ("SWAP2BOARD", "UNKNOWN command"),
        ("DONE", "UNKNOWN command"),
    ];
    for (line, error) in cases {
        let said = answers(&format!("START 15|PLAY 0,0|PLAY 1,0|PLAY 2,0|PLAY 3,0|{line}|TURN 9,9"));
        assert_eq!(said[5..], [error, "4,0"], "{line}");
    }
    assert_eq!(answers("BEGIN|RESTART"), ["ERROR START must come first"; 2]);
}
