//! Journals and statistics, which only the prompt keeps.

use std::path::PathBuf;

use rexpect::process::Signal;

use crate::console::prompt::Terminal;
use crate::support::Folder;

fn sit(folder: &Folder, lines: &[&str]) -> Terminal {
    let mut terminal = Terminal::open(folder, &["--color", "never", "--record", "t.transcript"]);
    terminal.screen();
    for line in lines {
        let screen = terminal.enter(line);
        assert!(!screen.contains("Erreur"), "{screen}");
    }
    terminal
}

fn journals(folder: &Folder) -> Vec<PathBuf> {
    std::fs::read_dir(folder.path("home/journals")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_kill_loses_nothing_that_was_shown() {
    let folder = Folder::new();
    let mut terminal =
        sit(&folder, &["play morpion first=1; A1; A2; B1; B2; C1; again; B2", "name Zoé; seed 4; A1"]);
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    let mut terminal = Terminal::open(&folder, &["--record", "t.transcript"]);
    assert!(terminal.screen().contains("partie 2, 2 coups"));
    assert!(!terminal.enter("resume; expect moves=B2,A1 scores=25,0; review 1").contains("Erreur"));
    terminal.leave();
    Folder::new().run(&["check", folder.path("t.transcript").to_str().unwrap()], "").is(0, "ok");
    assert_eq!(journals(&folder).len(), 1);
    folder.run(&["-c", "resume"], "").is(1, "aucune autre partie");
}

#[test]
fn a_journal_cut_anywhere_opens_at_its_last_whole_move() {
    let folder = Folder::new();
    sit(&folder, &["play gomoku", "H8", "I9", "J10"]).leave();
    let journal = std::fs::read_to_string(&journals(&folder)[0]).unwrap();
    let ends: Vec<usize> = journal.match_indices("end ").map(|(at, _)| at + "end 12345678".len()).collect();
    let mut script = String::new();
    for cut in ends[0]..=journal.len() {
        folder
            .write(&format!("{cut}.journal"), [&journal.as_bytes()[..cut], &[0; 3][..cut % 2 * 3]].concat());
        let moves = ["none", "H8", "H8,I9", "H8,I9,J10"][ends.iter().filter(|&&end| end <= cut).count() - 1];
        script += &format!("load {cut}.journal; expect moves={moves}\n");
    }
    folder.run(&[], script).is(0, "J10");
}

#[test]
fn only_games_that_have_begun_are_kept_and_only_unfinished_ones_resumed() {
    let folder = Folder::new();
    let left = "play sutom; play belote; demo morpion; play morpion first=1; A1; A2; B1; B2; C1";
    sit(&folder, &["play gomoku players=p1; H8", "play gomoku players=p2; H8", left]).leave();
    assert_eq!(journals(&folder).len(), 3);
    let mut terminal = sit(&folder, &[]);
    assert!(terminal.enter("resume 2").contains("(p1,"));
    assert!(terminal.enter("resume gomoku").contains("(p2,"));
}

#[test]
fn a_start_mends_the_history_and_sweeps_what_a_kill_has_left() {
    let folder = Folder::new();
    folder.write("home/history", b"#V2\nname L\xe9a\n\0\0\0");
    for left in
        ["home/.recre-a1B2c3", "home/journals/.recre-a1B2c3.part", ".recre-a1B2c3.part", ".recre-config"]
    {
        folder.write(left, "half");
    }
    let mut terminal = sit(&folder, &[]);
    let screen = terminal.enter("\x1b[A");
    assert!(screen.contains("Bonjour, L") && !screen.contains("Attention"), "{screen}");
    terminal.leave();
    assert!(folder.read("home/history").contains("name Léa\n"));
    assert_eq!(folder.sh("find . -name '.recre-*'").stdout, "./.recre-config\n");
}

#[test]
fn a_disk_that_takes_no_more_is_not_blamed_on_the_size_of_the_save() {
    let folder = Folder::new();
    folder.run(&["-c", "play morpion; save g"], "").is(0, "");
    let save = folder.read("home/saves/g.save");
    folder.sh("trap '' XFSZ; ulimit -f 0; recre -c 'load g; A1; save'").is(1, "le disque est plein");
    assert_eq!(folder.read("home/saves/g.save"), save);
}

#[test]
fn two_programs_lose_neither_game() {
    let folder = Folder::new();
    let mut first = sit(&folder, &["play gomoku; H8"]);
    let mut second = sit(&folder, &["resume; A1"]);
    first.enter("O15");
    second.enter("B2");
    first.leave();
    second.leave();
    sit(&folder, &["resume 2; expect moves=H8,O15", "resume; expect moves=H8,A1,B2"]).leave();
}

#[test]
fn an_undo_at_one_prompt_erases_no_round_of_another() {
    let folder = Folder::new();
    let mut prompts = [sit(&folder, &["play morpion first=1; A1 A2 B1 B2 C1; undo"]), sit(&folder, &[])];
    prompts[0].press("for n in 1..60: play morpion first=1; A1 A2 B1 B2 C1; undo\r");
    prompts[1].press("for n in 1..60: play gomoku first=1; resign\r");
    // A prompt stops once its terminal is full, so both are read in turn.
    for _ in 0..60 {
        prompts.iter_mut().for_each(|prompt| drop(prompt.0.exp_string("Vous continuez").unwrap()));
    }
    prompts.iter_mut().for_each(|prompt| drop(prompt.screen()));
    let [_, mut second] = prompts;
    assert!(
        !second.enter("stats; expect result.stats.game=gomoku result.stats.1.played=60").contains("Erreur")
    );
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    let folder = Folder::new();
    folder.write("home/journals/a.journal", "recre journal 1\ngame gomoku\nend 00000000\n");
    folder.write("home/journals/b.journal", "recre journal 4\n");
    folder.write("home/stats", "not ours");
    let mut terminal = Terminal::open(&folder, &[]);
    assert!(terminal.screen().contains("a.journal.damaged"));
    assert!(terminal.enter("play morpion; A1; A2; B1; B2; C1").contains("stats.damaged"));
    terminal.leave();
    assert!(folder.read("home/journals/a.journal.damaged").contains("gomoku"));
    assert_eq!(folder.read("home/journals/b.journal"), "recre journal 4\n");
    assert_eq!(folder.read("home/stats.damaged"), "not ours");
}

#[test]
fn without_a_data_folder_play_goes_on_after_one_warning() {
    let folder = Folder::new();
    folder.write("home", "a file in the folder's place");
    let mut terminal = sit(&folder, &[]);
    let screens = ["play morpion", "A1; A2; B1; B2", "C1", "save"].map(|line| terminal.enter(line)).concat();
    assert_eq!(screens.matches("Attention").count(), 1);
    assert!(screens.contains("a gagn") && screens.contains("Erreur : impossible d"));
}

#[test]
fn statistics_add_up_across_sittings() {
    let folder = Folder::new();
    folder.write("home/stats", [include_str!("../../formats/stats-1"), "\nmorpion peo"].concat());
    let win = "play morpion first=1; A1; A2; B1; B2; C1";
    let mut terminal = sit(&folder, &[win, "review; back; save; load morpion"]);
    let table = terminal.enter("stats");
    let row = |start: &str| {
        table.lines().find(|line| line.contains(start)).unwrap().split_whitespace().collect::<Vec<_>>()
    };
    assert_eq!(row("une personne")[3..], ["5", "3", "1", "1", "2"]);
    assert_eq!(row("@hard")[2..], ["1", "0", "0", "0", "0"]);
    assert!(table.contains("1 ligne illisible"));
    folder.run(&["-c", "stats"], "").is(0, "Aucune partie");
}

#[test]
fn a_key_stops_auto() {
    let folder = Folder::new();
    let mut terminal = sit(&folder, &["play morpion first=1; A1; A2; B1; B2; C3; C1; A3; review"]);
    terminal.press("auto\r");
    terminal.0.exp_string("coup 1/7").unwrap();
    terminal.press("x");
    assert!(!terminal.screen().contains("coup 7/7"));
    assert!(!terminal.enter("back").contains("Erreur"));
}
