//! `recre match` between the built-in computers.

use serde_json::{Value, json};

use crate::support::Folder;

/// The report of a match, without its times.
#[track_caller]
pub fn report(folder: &Folder, words: &str, more: &[&str]) -> Value {
    let arguments =
        Vec::from_iter(["match", "--json"].into_iter().chain(words.split(' ')).chain(more.iter().copied()));
    let mut report: Value = serde_json::from_str(&folder.run(&arguments, "").is(0, "").stdout).unwrap();
    for player in report["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().retain(|key, _| !key.contains("ms"));
    }
    report
}

/// Each player's wins, draws, losses and forfeits.
pub fn results(report: &Value) -> Vec<[u64; 4]> {
    let row = |player: &Value| ["won", "drawn", "lost", "forfeits"].map(|key| player[key].as_u64().unwrap());
    report["players"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_round_robin_is_the_same_for_any_jobs_and_ranks_the_levels() {
    let folder = Folder::new();
    for game in [
        "morpion",
        "gomoku",
        "sutom",
        "belote",
        "belote rules=classique target=300 --whole",
        "coinche --whole",
    ] {
        let words = format!("{game} @medium easy @random --rounds 61");
        let one = report(&folder, &words, &["--jobs", "1"]);
        assert_eq!(one, report(&folder, &words, &["--jobs", "5"]), "{game}");
        assert_ne!(one["players"], report(&folder, &words, &["--seed", "1"])["players"], "{game}");
        let rows = results(&one);
        assert!(rows.iter().all(|row| row.iter().sum::<u64>() == 122), "{one}");
        assert_eq!(rows.iter().map(|row| row[0]).sum::<u64>(), rows.iter().map(|row| row[2]).sum::<u64>());
        assert!(one["players"][0]["elo_low"].as_f64() > one["players"][2]["elo_high"].as_f64(), "{one}");
    }
}

#[test]
fn luck_is_cancelled_between_equals() {
    for game in ["morpion", "gomoku board=9", "sutom", "belote rules=classique"] {
        let report = report(&Folder::new(), &format!("{game} @random @random --rounds 40"), &[]);
        assert_eq!(
            (&report["players"][1]["name"], &report["players"][1]["points"]),
            (&json!("@random 2"), &json!(20.0))
        );
    }
}

#[test]
fn one_player_alone_gives_the_known_odds_of_morpion() {
    let [won, drawn, lost, _] = results(&report(&Folder::new(), "morpion @random --rounds 126000", &[]))[0];
    // 737, 160 and 363 games in 1,260.
    for (count, exact) in [(won, 73_700), (drawn, 16_000), (lost, 36_300)] {
        assert!(count.abs_diff(exact) < 600, "{count}");
    }
}

#[test]
fn each_opening_is_played_by_all_and_each_game_is_kept_for_review() {
    for (game, file, claims) in [
        ("morpion", "B2 A1\nc3", ["moves.1=B2 moves.2=A1", "moves.1=C3"]),
        ("gomoku", "\u{feff}# Mine\r\nh8i9\r\n\r\nA1, B2 # edge\r\n", ["moves.2=I9", "moves.2=B2"]),
        (
            "gomoku board=20",
            "0,0, 1,0, 1,2\r\n-1,3,-10,-10,\r\n",
            ["moves.1=K11 moves.2=L11 moves.3=L13", "moves.1=J14 moves.2=A1"],
        ),
        ("sutom", "dict=one\ndict=two", ["secret=poubelle", "secret=paquebot"]),
        ("sutom", "Poubelle\nword=paquebot", ["secret=poubelle", "secret=paquebot"]),
        ("belote", "trump=♠\ntrump=♥ first=3", ["trump=♠ move_seats.1=1", "trump=♥ move_seats.1=3"]),
    ] {
        let folder = Folder::new();
        folder.write("openings", file);
        folder.write("one", "poubelle");
        folder.write("two", "paquebot");
        let words = format!("{game} @medium @easy --rounds 4 --openings openings --games kept");
        report(&folder, &words, &[]);
        let mut saves = Vec::from_iter(folder.path("kept").read_dir().unwrap().map(|it| it.unwrap().path()));
        saves.retain(|path| path.extension().is_some_and(|it| it == "save"));
        saves.sort();
        assert_eq!(saves.len(), if game == "sutom" { 8 } else { 4 });
        assert!(saves[1].to_str().unwrap().contains("kept/002-easy") || cfg!(windows));
        for (index, save) in saves.iter().enumerate() {
            let line = format!(
                "load '{}'; expect over=true {}; review; next",
                save.display(),
                claims[index / 2 % 2]
            );
            folder.run(&["-c", &line], "").is(0, "");
        }
        std::fs::remove_file(folder.path("kept/tournament")).unwrap();
        folder.run(&Vec::from_iter(["match"].into_iter().chain(words.split(' '))), "").is(2, "contient déjà");
    }
}

#[test]
fn the_sprt_stops_at_the_same_round_for_any_jobs() {
    let folder = Folder::new();
    for (players, accepted) in [("@medium @easy", "elo1"), ("@easy @medium", "elo0"), ("@easy @easy", "elo0")]
    {
        let words = format!("morpion {players} --sprt");
        let one = report(&folder, &words, &["--jobs", "1"]);
        assert_eq!(one, report(&folder, &words, &["--jobs", "4"]));
        assert!(
            one["sprt"]["accepted"] == accepted && one["players"][0]["rounds"].as_u64() < Some(500),
            "{one}"
        );
    }
    assert!(
        report(&folder, "morpion @medium @easy --rounds 4 --sprt 0,5", &[])["sprt"]["accepted"].is_null()
    );
}

#[test]
fn identical_games_count_once_in_intervals_and_tests() {
    let folder = Folder::new();
    // After this opening, the side to move wins at once.
    let words = |more| format!("morpion @hard @medium moves=a1b1a2b2 {more}");
    let [two, many] =
        ["--rounds 2", "--rounds 100 --sprt -5,5"].map(|more| report(&folder, &words(more), &[]));
    assert_eq!(
        (&many["games"], &many["distinct"], &many["sprt"]["elo0"]),
        (&json!(100), &json!(2), &json!(-5.0))
    );
    for key in ["distinct", "score_low", "score_high"] {
        assert_eq!(many["players"][0][key], two["players"][0][key]);
    }
    let endless = report(&folder, &words("--sprt"), &[]);
    assert!(endless["sprt"]["accepted"].is_null() && endless["interrupted"] == false, "{endless}");
}

#[test]
fn a_tournament_resumes_from_its_folder_with_the_same_table() {
    let folder = Folder::new();
    let words = "belote @medium @easy @random --rounds 6 --seed random --games kept";
    let whole = report(&folder, words, &[]);
    let [journal, index] = ["kept/tournament", "kept/index.csv"].map(|name| folder.read(name));
    assert!(
        index.lines().count() == 19 && index.contains("\n2,002-medium-random.save,medium,random,"),
        "{index}"
    );
    for length in [journal.len(), journal.len() - 1, journal.len() / 2] {
        folder.write("kept/tournament", &journal[..length]);
        assert_eq!(report(&folder, words, &["--jobs", "3"]), whole);
        assert_eq!(
            (folder.read("kept/index.csv"), folder.read("kept/tournament").lines().count()),
            (index.clone(), 20)
        );
    }
    for (old, new, cause) in [
        ("6", "8", "un autre --rounds"),
        ("@easy", "@hard", "d'autres joueurs"),
        ("seed random", "seed 0", "graine"),
    ] {
        let words = format!("match {}", words.replace(old, new));
        folder.run(&Vec::from_iter(words.split(' ')), "").is(2, cause);
    }
    for (player, points) in
        whole["players"].as_array().unwrap().iter().zip(whole["crosstable"].as_array().unwrap())
    {
        assert_eq!(
            player["points"],
            points.as_array().unwrap().iter().filter_map(Value::as_f64).sum::<f64>()
        );
    }
}

#[test]
fn a_tournament_of_version_1_resumes() {
    let folder = Folder::new();
    folder.write("kept/tournament", include_str!("../../formats/tournament-1"));
    let words = "morpion @medium @random --rounds 4";
    let resumed = report(&folder, words, &["--games", "kept"]);
    assert_eq!(results(&resumed), results(&report(&folder, words, &["--seed", "7"])));
    assert!(resumed["seed"] == 7 && !folder.path("kept/002-random-medium.save").exists());
}

#[test]
fn the_table_is_in_order_and_its_csv_starts_no_formula() {
    let folder = Folder::new();
    let call = ["match", "morpion", "@random", "@hard", "--rounds", "10"];
    let table = folder.run(&call, "").stdout;
    assert!(
        table.lines().nth(2).unwrap().starts_with("@hard ")
            && table.lines().all(|it| it.chars().count() <= 80)
    );
    let csv = folder.run(&[&call[..], &["--csv"]].concat(), "").stdout;
    assert!(csv.starts_with("name,rounds,won,drawn,lost,points,forfeits,"));
    assert!(csv.lines().nth(1).unwrap().starts_with("hard,10,"));
    assert!(
        csv.lines()
            .skip(1)
            .flat_map(|line| line.split(',').skip(1))
            .all(|it| it.is_empty() || it.parse::<f64>().is_ok())
    );
}

#[test]
fn a_wrong_call_names_its_fault_and_plays_nothing() {
    let folder = Folder::new();
    folder.write("taken", "h8\nh8i9h8\n");
    folder.write("blank", "# Nothing\n");
    folder.write("won", "a1b1a2b2a3\n");
    for (words, cause) in [
        ("chess @hard", "jeu inconnu"),
        ("morpion", "il manque les joueurs"),
        ("morpion @hrad @easy", "« @hard »"),
        ("morpion @hard vs=easy", "ni players= ni vs="),
        ("morpion @hard @easy size=3", "option inconnue"),
        ("sutom @hard daily", "pour une personne"),
        ("morpion @hard --rounds 0", "--rounds"),
        ("morpion @hard @easy @random --sprt", "deux joueurs"),
        ("morpion @hard @easy --sprt 5,5", "--sprt"),
        ("morpion @hard @easy --odds medium=2", "--odds"),
        ("morpion @hard @easy --clock 1s", "--clock"),
        ("morpion @hard @easy --csv --json", "ensemble"),
        ("gomoku @easy --openings taken", "taken, ligne 2 : le coup 3 (H8)"),
        ("gomoku @easy --openings blank", "aucune ouverture"),
        ("morpion @easy --openings won", "rien à jouer"),
        ("morpion --bot a", "NOM=COMMANDE"),
        ("morpion --bot +1=x", "ne peut pas nommer"),
        ("morpion --bot Facile=x", "déjà un joueur"),
        ("morpion --bot a=x --engine A=y", "déjà un joueur"),
        ("morpion @easy @a --engine a=x", "cinq en ligne"),
        ("gomoku @easy @a grow=yes --engine a=x", "qui grandit"),
    ] {
        let call = Vec::from_iter(["match", "--games", "kept"].into_iter().chain(words.split(' ')));
        assert_eq!(folder.run(&call, "").is(2, cause).stdout, "");
        assert!(!folder.path("kept").exists());
    }
}

#[test]
fn words_prints_both_lists() {
    let folder = Folder::new();
    let [accepted, secrets] = [&["words"][..], &["words", "secrets"]].map(|call| folder.run(call, "").stdout);
    assert_eq!(accepted.lines().count(), 152_130);
    assert!(
        secrets.contains("\npoubelle\n")
            && !secrets.contains("\npommelat\n")
            && accepted.contains("\npommelat\n")
    );
}
