//! The Gomocup protocol.

use std::fs::File;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::support::Folder;

/// The answers to some lines, separated by `|`. Moves are made at once.
fn answers(lines: &str) -> Vec<String> {
    let outcome =
        Folder::new().run(&["gomocup"], format!("INFO timeout_turn 0|{lines}|").replace('|', "\r\n"));
    outcome.is(0, "").stdout.split_terminator("\r\n").map(str::to_owned).collect()
}

/// A position in which the search goes on for as long as it is let.
const QUIET: &str = "BOARD|2,3,2|5,4,1|3,8,2|DONE";
/// An hour a move: a test that waited for it would never end.
const NO_HURRY: &str = "INFO timeout_turn 3600000";

/// `pbrain-recre`, talked to line by line.
struct Engine {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn new() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-recre"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, input, output }
    }

    /// Sends lines separated by `|`, and reads one.
    fn ask(&mut self, lines: &str) -> Option<String> {
        write!(self.input, "{}\r\n", lines.replace('|', "\r\n")).unwrap();
        self.output.next().map(Result::unwrap)
    }

    /// The same, past any messages.
    fn answer(&mut self, lines: &str) -> Option<String> {
        let first = self.ask(lines);
        first
            .into_iter()
            .chain((&mut self.output).map(Result::unwrap))
            .find(|line| !line.starts_with("MESSAGE"))
    }
}

fn is_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}

#[test]
fn a_manager_can_talk_to_pbrain_recre_line_by_line() {
    let mut engine = Engine::new();
    assert!(engine.ask("ABOUT").unwrap().starts_with(r#"name="recre", version=""#));
    assert_eq!(engine.ask("START 20").unwrap(), "OK");
    // With no time left in the match, the turn limit does not count.
    let limits = "INFO timeout_turn 9999999|INFO time_left -5|INFO max_memory 1|INFO folder C:\\a b";
    assert!(engine.ask(&format!("{limits}|TURN 19,19")).unwrap().starts_with('1'));
    assert_eq!(engine.ask("END"), None);
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn time_left_outlives_start_but_not_the_game_that_drew_on_it() {
    let said =
        answers(&format!("{NO_HURRY}|INFO max_depth 2|INFO time_left 0|START 15|{QUIET}|RESTART|{QUIET}"));
    // Only a move that is given time has a message.
    assert!(
        is_move(&said[1]) && said[2] == "OK" && said[said.len() - 2].starts_with("MESSAGE depth 2 "),
        "{said:?}"
    );
}

#[test]
fn end_and_yxstop_are_heard_during_a_search_on_any_number_of_threads() {
    for threads in [1, 3] {
        let mut engine = Engine::new();
        engine.ask(&format!("{NO_HURRY}|INFO thread_num {threads}|START 15"));
        assert!(engine.ask(QUIET).unwrap().starts_with("MESSAGE depth "));
        assert!(is_move(&engine.answer("YXSTOP").unwrap()));
        assert!(is_move(&engine.answer(&format!("{QUIET}|YXSTOP")).unwrap()));

        // A `YXSTOP` between two searches stops neither.
        assert!(engine.ask(&format!("YXSTOP|{QUIET}")).unwrap().starts_with("MESSAGE depth "));
        assert_eq!(engine.answer("END"), None);
        assert!(engine.child.wait().unwrap().success());
    }
}

#[test]
fn the_end_of_a_script_waits_for_the_moves_before_it() {
    let said = answers(&format!("START 15|INFO timeout_turn 100|INFO show_detail 0|{QUIET}|END|ABOUT"));
    assert!(said.len() == 2 && is_move(&said[1]), "{said:?}");
}

#[test]
fn messages_tell_the_depth_the_value_and_the_best_line() {
    let said = answers(&format!("START 15|{NO_HURRY}|INFO max_depth 4|{QUIET}"));
    let [.., message, point] = &said[..] else { panic!("{said:?}") };
    let (value, line) = message.strip_prefix("MESSAGE depth 4 value ").unwrap().split_once(" line ").unwrap();
    assert!(
        value.parse::<i32>().is_ok()
            && line.starts_with(&format!("{point} "))
            && line.split(' ').all(is_move)
    );

    let open_three =
        |owner| format!("BOARD|5,5,{owner}|6,5,{owner}|7,5,{owner}|5,9,{owner}|6,9,{owner}|7,9,{owner}|DONE");
    let said = answers(&format!("START 15|{NO_HURRY}|{}|{}", open_three(1), open_three(2)));
    assert!(said[1].starts_with("MESSAGE depth 0 value win line 4,5 "), "{said:?}");
    assert!(said[said.len() - 2].contains(" value loss line "), "{said:?}");
}

#[test]
fn yixin_board_can_drive_it() {
    let opening = "info show_detail 1|yxshowinfo|START 20 9|INFO max_node 3000|INFO timeout_match 100000000|\
                   INFO time_left 100000000|INFO timeout_turn 2000000|INFO max_depth 180|INFO thread_num 1|\
                   INFO hash_size 1024|INFO rule 0|yxstop|yxquerydatabaseall|8,19|done|yxhashclear|yxblockreset";
    // Its points are a row and then a column, here of 9 rows and 20 columns.
    let said = answers(&format!("{opening}|yxboard|8,19,2|8,18,2|8,17,2|done|turn 8,16|turn 9,0|turn 4,4"));
    let start = ["MESSAGE INFO MAX_THREAD_NUM 256", "MESSAGE INFO MAX_HASH_SIZE 20", "OK", "8,15"];
    assert_eq!(said[..4], start);
    assert_eq!(said[4], "ERROR that point is off the board");
    let [.., best, value, point] = &said[..] else { panic!("{said:?}") };
    assert_eq!(*best, format!("MESSAGE REALTIME BEST {point}"));
    assert!(value.starts_with("MESSAGE REALTIME VAL "));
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
fn the_rule_decides_what_an_overline_is_worth() {
    // The engine has five stones that 3,0 would join, and the opponent a four that 4,9 stops.
    let [own, other] = ["0,0,1|1,0,1|2,0,1|4,0,1|5,0,1", "0,9,2|1,9,2|2,9,2|3,9,2|9,9,2"];
    for (rule, first, second, answer) in
        [(0, own, other, "3,0"), (1, own, other, "4,9"), (4, own, other, "4,9"), (4, other, own, "3,0")]
    {
        let said = answers(&format!("START 15|INFO rule {rule}|BOARD|{first}|{second}|DONE"));
        assert_eq!(said, ["OK", answer], "rule {rule}, from {first}");
    }
}

#[test]
fn forbidden_points_are_shown_when_black_is_to_move() {
    let stones = "6,7,1|0,0,2|8,7,1|14,0,2|7,6,1|0,14,2|7,8,1";
    for (rule, last, shown) in
        [(4, "|14,14,2", "0707"), (2, "|14,14,2", "0707"), (4, "", ""), (1, "|14,14,2", "")]
    {
        let said = answers(&format!("START 15|INFO rule {rule}|YXBOARD|{stones}{last}|DONE|YXSHOWFORBID"));
        assert_eq!(said, ["OK".to_owned(), format!("FORBID {shown}.")]);
    }
}

#[test]
fn swap2_is_answered_with_an_opening_a_swap_or_a_move() {
    let answer = |stones: &str| answers(&format!("START 15|SWAP2BOARD|{stones}|DONE")).remove(1);
    assert_eq!(answer("").split(' ').filter(|point| is_move(point)).count(), 3);
    assert_eq!([answer("7,7|0,0|7,8"), answer("7,7|0,0|7,8|14,14|8,8")], ["SWAP"; 2]);
    assert!(is_move(&answer("0,0|7,7|14,14")) && is_move(&answer("0,0|7,7|14,14|7,8|0,14")));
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
        (
            "INFO rule 8|TURN 4,0|INFO rule 0",
            "ERROR the rules are freestyle (0), exact five (1) and renju (4)",
        ),
        ("SWAP2BOARD|7,7|DONE", "ERROR a swap2 opening has 0, 3 or 5 stones"),
        ("SWAP2BOARD|7,7|8,8|7,7|DONE", "ERROR that point is taken"),
        ("SWAP3BOARD", "UNKNOWN command"),
        ("DONE", "UNKNOWN command"),
    ];
    for (line, error) in cases {
        let said = answers(&format!("START 15|PLAY 0,0|PLAY 1,0|PLAY 2,0|PLAY 3,0|{line}|TURN 9,9"));
        assert_eq!(said[5..], [error, "4,0"], "{line}");
    }
    assert_eq!(answers("BEGIN|RESTART"), ["ERROR START must come first"; 2]);
}

#[test]
fn an_unknown_block_is_answered_once() {
    for block in ["SWAP3BOARD|DONE", "SWAP3BOARD|7,7|8,7|9,9|DONE", "YXBLOCKUNDO|1,1|DONE", "HELLO"] {
        assert_eq!(answers(&format!("START 15|{block}|RESTART")), ["OK", "UNKNOWN command", "OK"], "{block}");
    }
}
