//! Outside programs as players. Those that misbehave are shell scripts.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::programs::tournaments::{report, results};
use crate::support::Folder;

/// Plays the first legal move, and logs what each of its processes is sent.
pub const FIRST: &str = r#"while read -r line; do
    printf '%s\n' "$line" >> "sent-$$"
    case $line in *'"over":true'*) eval "$1" ;; *) move=${line#*'"legal":["'}; echo "${move%%'"'*}" ;; esac
done"#;

fn with_first() -> Folder {
    let folder = Folder::new();
    folder.write("first", FIRST);
    folder
}

/// The messages of each process.
fn sent(folder: &Folder) -> Vec<Vec<Value>> {
    let names = folder.path("").read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let read =
        |name: String| folder.read(&name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    names.filter(|name| name.starts_with("sent-")).map(read).collect()
}

fn example(name: &str) -> String {
    format!("python3 '{}/scripts/bots/{name}'", env!("CARGO_MANIFEST_DIR"))
}

/// The file has process ids, one a line.
#[track_caller]
fn assert_all_dead(folder: &Folder) {
    let ids = folder.read("ids");
    assert!(!ids.is_empty());
    assert_eq!(ids.lines().find(|id| kill(Pid::from_raw(id.parse().unwrap()), None).is_ok()), None);
}

#[test]
#[cfg_attr(not(has_python), ignore = "the example bots need python3")]
fn each_example_beats_random_without_a_forfeit_and_alike_for_any_jobs() {
    let folder = Folder::new();
    for game in [
        "morpion",
        "gomoku",
        "sutom",
        "belote",
        "belote rules=classique",
        "belote rules=contree",
        "gomoku renju swap2",
    ] {
        let bot = format!("mine={}", example(&format!("{}.py", game.split(' ').next().unwrap())));
        let words = format!("{game} @mine @random time=60000 --rounds 40 --seed 0");
        let one = report(&folder, &words, &["--bot", &bot, "--jobs", "1"]);
        let [won, _, lost, forfeits] = results(&one)[0];
        let is_ahead = one["players"][0]["lead"].as_f64().map_or(won > lost, |lead| lead > 0.0);
        assert!(is_ahead && forfeits == 0, "{one}");
        assert_eq!(one, report(&folder, &words, &["--bot", &bot, "--jobs", "3"]));
    }
}

/// `scripts/dev/bench_match.py` has c-gomoku-cli play these games too.
#[test]
#[cfg_attr(not(has_python), ignore = "the example bots need python3")]
fn two_deterministic_engines_get_the_score_that_c_gomoku_cli_gives_them() {
    let [a, b] = [("a", 7), ("b", 11)].map(|(name, step)| format!("{name}={} {step}", example("engine.py")));
    let openings = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/dev/gomoku_openings.txt");
    let more = ["--engine", &a, "--engine", &b, "--openings", openings];
    assert_eq!(results(&report(&Folder::new(), "gomoku time=60000 --rounds 200", &more))[0], [109, 0, 91, 0]);
}

#[test]
fn a_process_is_sent_one_seats_view_with_its_clock_and_then_the_final_state() {
    let folder = with_first();
    let words = "belote rules=classique @a @easy --rounds 1 --seed 0 --clock 100000+7 --odds a=0.5";
    assert_eq!(results(&report(&folder, words, &["--bot", "a=sh first"]))[0][3], 0);
    let processes = sent(&folder);
    assert_eq!(processes.len(), 2);
    for messages in processes {
        let (last, requests) = messages.split_last().unwrap();
        assert!(last["state"]["over"] == true && last["time_left"].is_null());
        assert_eq!(last["options"], json!(["rules=classique"]));
        assert!(requests.iter().all(|it| it["seat"] == last["seat"] && it["state"]["turn"] == last["seat"]));
        assert!(requests.iter().all(|it| (25_000..50_100).contains(&it["clock"].as_u64().unwrap())));
        let list = |value: &Value| value.as_array().unwrap().clone();
        let cards = list(&last["state"]["moves"]).into_iter().zip(list(&last["state"]["move_seats"]));
        let own = Vec::from_iter(cards.filter(|(_, seat)| *seat == last["seat"]).map(|(card, _)| card));
        let first_card = requests.iter().find(|it| it["state"]["phase"] == "play").unwrap();
        assert!(own.len() == 8 && own.iter().all(|card| list(&first_card["state"]["hand"]).contains(card)));
        assert_eq!(list(&last["state"]["bids"]).len(), list(&last["state"]["bid_seats"]).len());
    }
}

#[test]
fn a_program_that_misbehaves_forfeits_with_its_reason_and_leaves_no_process() {
    for (flag, command, code, reason) in [
        ("--bot", "read x; exit 3", "crashed", "3"),
        ("--bot", "read x; no-such-program", "crashed", "127"),
        ("--bot", "read x; sleep 600 & echo $! >> ids; kill -SEGV $$", "crashed", "SIGSEGV"),
        ("--bot", "exec >&-; sleep 600", "crashed", "fermé"),
        ("--bot", "trap '' TERM INT; sleep 600 & echo $! >> ids; wait", "out_of_time", "50 ms"),
        ("--bot", "yes oops >&2", "out_of_time", "50 ms"),
        ("--bot", "yes", "bad_notation", "« y »"),
        ("--bot", "yes | tr -d '\\n'", "too_large", "1 Mio"),
        ("--bot", "yes H8", "taken", "H8"),
        ("--bot", "echo 'A1; save ./x'; cat", "bad_notation", "un seul coup"),
        ("--bot", r"printf '\033[2J\377\n'; cat", "bad_notation", "␛"),
        ("--engine", "echo ERROR no such size; cat", "engine_error", "no such size"),
        ("--engine", "read x; echo OK; echo UNKNOWN BOARD; cat", "engine_error", "UNKNOWN BOARD"),
        ("--engine", "cat > /dev/null", "out_of_time", "START en 1500 ms"),
        ("--engine", "echo OK; echo 15,0; cat", "off_board", "P1"),
        ("--engine", "echo OK; yes MESSAGE $(seq -s . 99)", "too_large", "1 Mio"),
    ] {
        let folder = Folder::new();
        let time = if code == "out_of_time" || reason.starts_with("UNKNOWN") { 50 } else { 60_000 };
        let program = format!("bad=echo $$ >> ids; echo oops >&2; {command}");
        let report = report(
            &folder,
            &format!("gomoku @bad @medium time={time} --rounds 2 --seed 0 --startup 1500"),
            &[flag, &program],
        );
        assert_eq!(results(&report), [[0, 0, 2, 2], [2, 0, 0, 0]], "{command}");
        let incident = &report["incidents"][1];
        let has = |key: &str, words| incident[key].as_str().unwrap().contains(words);
        assert!(
            incident["code"] == code && has("reason", reason) && has("stderr", "oops"),
            "{command}: {incident}"
        );
        assert_all_dead(&folder);
    }
}

#[test]
fn a_program_that_never_reads_forfeits_once_its_pipe_is_full() {
    let folder = Folder::new();
    let moves = "for row in $(seq 1 3 50); do for column in A C E G I K M O Q S U W Y; do echo $column$row; done; done";
    let [a, b] = [format!("a={moves}; sleep 600"), format!("b={}; sleep 600", moves.replace("1 3", "2 3"))];
    let report = report(&folder, "gomoku board=52 time=500 --rounds 1", &["--bot", &a, "--bot", &b]);
    assert_eq!(report["incidents"][0]["reason"], "il ne lit pas son entrée.");
}

#[test]
fn a_bot_that_ends_or_crashes_on_the_final_state_loses_nothing() {
    let folder = with_first();
    let [steady, brief] = ["a=sh first", "a=sh first 'exit 1'"]
        .map(|bot| report(&folder, "morpion @a @random time=60000 --rounds 12 --seed 0", &["--bot", bot]));
    assert_eq!(steady, brief);
    assert_eq!(steady["incidents"], json!([]));
}

#[test]
fn a_clock_runs_out_over_several_moves() {
    let folder = Folder::new();
    let slow = "a=for point in A1 C1 E1 G1 I1 K1 M1; do read x; sleep 0.2; echo $point; done";
    let words = "gomoku @a @random --rounds 1 --clock 500 --margin 50 --games kept";
    assert_eq!(report(&folder, words, &["--bot", slow])["incidents"][0]["code"], "out_of_time");
    folder
        .run(&["-c", "load kept/001-a-random.save; expect winner=2 moves.count<=6"], "")
        .is(0, "@a perd par forfait : il n'a pas répondu");
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_leaves_no_process_and_ctrl_c_gives_the_table_so_far() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let folder = with_first();
        let bot = "a=sh first 'setsid sleep 600 & echo $! > new; echo $$ >> new; mv new ids; sleep 600'";
        let mut child = folder.piped(&[
            "match",
            "morpion",
            "@a",
            "@hard",
            "time=600000",
            "--jobs",
            "1",
            "--json",
            "--bot",
            bot,
        ]);
        let began = Instant::now();
        while !folder.path("ids").exists() && began.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        let table = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let status = child.wait().unwrap();
        assert_all_dead(&folder);
        if signal == Signal::SIGINT {
            let report: Value = serde_json::from_str(&table.unwrap().unwrap()).unwrap();
            assert_eq!((status.code(), &report["interrupted"]), (Some(130), &json!(true)));
            assert!(
                matches!(results(&report)[0], [0, drawn, lost, 0] if (1..=2).contains(&(drawn + lost))),
                "{report}"
            );
        }
    }
}

#[test]
fn a_program_plays_at_the_prompt_and_only_the_command_line_starts_it() {
    let folder = with_first();
    let line = "play morpion vs=@Léa first=1; B2; expect moves=B2,A1; undo; A1; expect moves=A1,B1; save ./a.save; share";
    folder.run(&["--bot", "léa=sh first", "-c", line], "").is(0, "@léa joue A1.").is(0, "\nR3");
    assert!(folder.read("a.save").contains("\nprogram léa\n"));
    let line = "load a.save; B2; expect moves.count=3; !C3; !play morpion vs=@léa; expect refused=bad_players; save ./a.save";
    folder.run(&["-c", line], "").is(0, "--bot léa=COMMANDE");
    let line = "load a.save; C3; stats; expect winner=1";
    folder.run(&["--bot", "léa=sh first", "-c", line], "").is(0, "");
    let line = "play morpion vs=@a first=2; stats; expect winner=1 result.stats.1.against=program";
    folder
        .run(&["--bot", "a=echo Traceback >&2", "-c", line], "")
        .is(0, "@a perd par forfait")
        .is(0, "| Traceback");
}

#[test]
fn an_engine_is_given_the_whole_board_again_after_a_load() {
    let folder = Folder::new();
    let engine = format!("e=tee -a heard | '{}' gomocup", env!("CARGO_BIN_EXE_recre"));
    let line = "play gomoku vs=@e time=300 moves=a1o15; A3; save x; A5; load x; A7; expect moves.count=6 bounds.left=A";
    folder.run(&["--engine", &engine, "-c", line], "").is(0, "");
    let heard = folder.read("heard").replace('\n', " ");
    let start = "START 15 INFO rule 0 INFO timeout_turn 300 INFO timeout_match 0 BOARD 0,0,2 14,14,1 0,2,2";
    assert!(
        heard.starts_with(&format!("{start} DONE TURN 0,4 RESTART {start} "))
            && heard.ends_with("0,6,2 DONE END "),
        "{heard}"
    );
}

#[test]
fn an_engine_is_told_the_rule_and_asked_for_its_part_of_swap2() {
    for (seat, answer, then, heard) in [
        ("first=2", "7,7 8,7 9,9", "expect moves=H8,I8,J10; black; expect moves.5=A1", "SWAP2BOARD DONE"),
        ("moves=h8i8j10", "SWAP", "expect black=2; B2; expect moves.6=A1", "SWAP2BOARD 7,7 8,7 9,9 DONE"),
        (
            "moves=h8i8j10",
            "2,2",
            "expect moves=H8,I8,J10,white,C3; B2",
            "BOARD 7,7,2 8,7,1 9,9,2 2,2,1 1,1,2 DONE",
        ),
        ("moves=h8i8j10", "2,2 3,3", "expect phase=last_choice moves.5=D4", "INFO rule 4"),
        ("first=2 moves=h8i8j10c3d4", "4,4", "expect black=1 moves.7=E5", "9,9 2,2 3,3 DONE"),
        ("first=2 moves=h8i8j10c3d4", "4,4 5,5", "expect winner=1 text~forfait", "SWAP2BOARD"),
    ] {
        let folder = Folder::new();
        let engine = format!(
            "e=while read -r line; do echo $line >> heard; case $line in START*|RESTART) echo OK ;; \
             SWAP2BOARD) say='{answer}' ;; BOARD) say=0,0 ;; DONE) echo $say ;; esac; done"
        );
        let line = format!("play renju swap2 vs=@e time=60000 {seat}; {then}");
        folder.run(&["--engine", &engine, "-c", &line], "").is(0, "");
        assert!(folder.read("heard").replace('\n', " ").contains(heard), "{}", folder.read("heard"));
    }
}

#[test]
fn engines_play_whatever_their_habits() {
    // This engine fills the first column from the top, and each habit is a case before its usual ones.
    let engine = |habit: &str| {
        format!(
            r#"e=say() {{ printf '%s\r' "$1"; }}; row=0; while read -r line; do case $line in {habit}
            START\ 15|RESTART) row=0; say OK ;; BEGIN|TURN*[0-9]) say 0,$row; row=$((row+1)) ;; esac; done"#
        )
    };
    for habit in [
        "",
        "RESTART) ;;",
        "RESTART) say UNKNOWN ;;",
        "RESTART) say OK ;;",
        "START*) say OK ;;",
        "RESTART) exit 1 ;; START*) [ $row = 0 ] && say OK || say ERROR ;;",
        "INFO*) say UNKNOWN ;;",
        "BEGIN|TURN*) say \"SUGGEST 0,$row\"; row=$((row+1)) ;; PLAY*) say \"${line#PLAY }\" ;;",
    ] {
        let words = "gomoku @e @random time=60000 --rounds 6 --jobs 1 --seed 3";
        assert_eq!(
            results(&report(&Folder::new(), words, &["--engine", &engine(habit)]))[0],
            [6, 0, 0, 0],
            "{habit}"
        );
    }
}

#[test]
fn a_programs_deals_are_fresh_replayable_and_never_met_twice() {
    let words = "belote rules=classique @a @easy @random time=60000 --rounds 4 --jobs 1";
    let play = |more: &[&str]| {
        let folder = with_first();
        (report(&folder, words, &[&["--bot", "a=sh first"], more].concat()), sent(&folder))
    };
    let (first, processes) = play(&[]);
    let key = first["seed"].as_str().unwrap();
    assert_eq!(key.len(), "0x".len() + 128 / 4);
    assert_ne!(play(&["--seed", "random"]).0["players"], first["players"]);
    assert_eq!(play(&["--seed", key]).0, first);
    assert!(!json!(processes).to_string().contains(&key[2..]));
    // Each of two deals is played at four seats, against two rivals.
    let is_end = |message: &&Value| message["state"]["over"] == true;
    assert_eq!(processes.iter().flatten().filter(is_end).count(), 16);
    for messages in &processes {
        let is_first_card = |it: &&Value| it["state"]["hand"].as_array().is_some_and(|hand| hand.len() == 8);
        let hands =
            Vec::from_iter(messages.iter().filter(is_first_card).map(|it| it["state"]["hand"].to_string()));
        assert!(
            messages.iter().filter(is_end).count() <= 2 && hands.len() == BTreeSet::from_iter(&hands).len()
        );
    }

    let folder = Folder::new();
    let bot = r#"a=while read -r line; do case $line in *'"over":true'*) echo end >> "sent-$$" ;; *) echo resign ;; esac; done"#;
    report(&folder, "sutom @a word=poubelle --rounds 3 --jobs 1", &["--bot", bot]);
    assert_eq!(folder.path("").read_dir().unwrap().flatten().filter(|it| it.path().is_file()).count(), 3);
}

#[test]
fn a_folder_of_programs_plays_under_safe_names_and_those_that_cannot_start_are_left_out() {
    let folder = Folder::new();
    for file in ["Zoé d'Arc.sh", "=1+1 <b>.sh", "hard.sh", "$(touch oops).SH"] {
        folder.write(&format!("class/{file}"), FIRST);
    }
    folder.write("class/bare", format!("#!/bin/sh\r\n{FIRST}"));
    folder.write("class/broken.sh", "echo '<script>' >&2; exit 1");
    folder.write("class/rude.sh", "read x; echo '<script>'");
    folder.write("class/README", "Hello");
    let words = "morpion time=60000 --bots class --rounds 2 --games kept --report kept/page.html";
    let report = report(&folder, words, &[]);
    let names = |key: &str, field| {
        Vec::from_iter(report[key].as_array().unwrap().iter().map(|it| it[field].as_str().unwrap()))
    };
    assert_eq!(
        names("players", "name"),
        ["@touch-oops", "@bot-1-1-b", "@Zoé-d-Arc", "@bare", "@hard-2", "@rude"]
    );
    assert_eq!(names("left_out", "player"), ["README", "@broken"]);
    assert!(!folder.path("oops").exists() && results(&report)[..5].iter().all(|row| row[3] == 0));
    let page = folder.read("kept/page.html");
    assert!(!page.contains("<script") && page.contains("« &lt;script&gt; »"));
    let links =
        Vec::from_iter(page.split("<a href=\"http").skip(1).map(|rest| rest.split('"').next().unwrap()));
    assert_eq!(links.len(), 30);
    folder.run(&["-c", &format!("open http{}; expect over=true; review; next", links[0])], "").is(0, "");

    for command in ["no-such-program", "sh class/broken.sh", "true"] {
        let call = ["match", "morpion", "@a", "@easy", "--games", "none", "--bot", &format!("a={command}")];
        assert_eq!(folder.run(&call, "").is(2, "@a ne joue pas : il ne démarre pas").stdout, "");
        assert!(!folder.path("none").exists());
    }
    folder.run(&["match", "morpion", "@easy", "--report", "class/README"], "").is(2, "existe déjà");
}

#[test]
fn a_match_under_nohup_survives_a_hang_up() {
    let call = r#"nohup recre match morpion @a @random time=60000 --rounds 4 --bot "a=exec sh first 'kill -HUP \$PPID'""#;
    with_first().sh(call).is(0, "4 parties par joueur");
}
