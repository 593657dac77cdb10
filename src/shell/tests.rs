//! A person's data folder, with each of its files cut at every length and then padded, as a power cut may leave it.

use super::*;
use crate::record::Name;

const PADDINGS: [&[u8]; 4] = [b"", &[0; 20], b"\xe9\xff", b"\0\0\0\nnoise"];

/// Runs a test on every damaged form of a file. It gets a sitting, and the part of the file that is left.
fn on_every_damage(key: &str, whole: &str, test: impl Fn(&mut Shell, &[u8])) {
    for length in 0..=whole.len() {
        for padding in PADDINGS {
            let left = &whole.as_bytes()[..length];
            let mut store = Memory::default();
            store.write(key, &[left, padding].concat()).unwrap();
            let date = Some(jiff::civil::date(2026, 3, 29));
            let header =
                Header { name: crate::storage::stored_name(&store), date, ..Header::new(0, Lang::En) };
            test(&mut Shell::with_store(&header, Box::new(store), User::Person), left);
        }
    }
}

fn run(shell: &mut Shell, line: &str) -> Reply {
    shell.run(line, &mut NoHost, &mut Text::new())
}

#[test]
fn the_statistics_keep_every_whole_line_and_the_next_round() {
    let sample = include_str!("../../tests/formats/stats-people-1");
    on_every_damage("stats", sample, |shell, left| {
        let reply = run(shell, "play morpion players=Papa; A1 A2 B1 B2 C1; stats Papa");
        let rows = reply.result.unwrap()["stats"].take();
        let played: u64 = rows.as_array().unwrap().iter().filter_map(|row| row["played"].as_u64()).sum();
        assert_eq!(played, 1 + left.iter().filter(|&&byte| byte == b'.').count() as u64, "{left:?}");
    });
}

#[test]
fn a_journal_opens_at_its_last_whole_addition_or_is_set_aside() {
    let sample = include_str!("../../tests/formats/journal-1.journal");
    let first_end = sample.find("\nend ").unwrap() + "\nend 12345678\n".len();
    on_every_damage("journals/a.journal", sample, |shell, left| {
        let reply = run(shell, "resume");
        assert!(
            reply.error.is_none() || (left.len() < first_end && reply.code == Some("nothing_to_resume")),
            "{left:?}"
        );
    });
}

#[test]
fn a_save_opens_whole_or_is_refused() {
    let sample = include_str!("../../tests/formats/morpion-1.save");
    let mut whole = Shell::new(0, Lang::En);
    whole.storage.save("a", sample).unwrap();
    run(&mut whole, "load a");
    on_every_damage("saves/a.save", sample, |shell, left| match run(shell, "load a").error {
        None => assert_eq!(shell.state(), whole.state()),
        Some(_) => assert!(shell.state().is_null() && run(shell, "saves").error.is_none(), "{left:?}"),
    });
}

#[test]
fn a_damaged_day_name_or_log_does_not_stop_play() {
    for (key, sample) in [
        ("days/88-a.save", include_str!("../../tests/formats/sutom-daily-1.save")),
        ("name", include_str!("../../tests/formats/name-1")),
        ("stats", include_str!("../../tests/formats/stats-2")),
    ] {
        on_every_damage(key, sample, |shell, _| {
            assert_eq!(run(shell, "play sutom daily; expect day=88").error, None);
        });
    }
}

#[test]
fn a_name_is_whole_or_absent() {
    on_every_damage("name", "recre name 1\nZoé Léa\n", |shell, left| {
        assert_eq!(shell.name().map(Name::as_str), left.ends_with(b"a\n").then_some("Zoé Léa"), "{left:?}");
    });
}

/// Gives the files of a sitting in which every name has an accent.
fn accented_files() -> Box<dyn Store> {
    let mut shell = Shell::with_store(&Header::new(0, Lang::En), Box::<Memory>::default(), User::Person);
    run(
        &mut shell,
        "play belote players=Zoé,Léa,Noé,Éva; trump ♥; save é; resign; title Noël; try 0; trump ♠; back; again; games",
    );
    shell.storage.into_store()
}

#[test]
fn an_accent_cut_in_two_loses_no_more_than_any_other_cut() {
    let store = accented_files();
    let text = |key: &str| std::io::read_to_string(store.open(key).unwrap()).unwrap();
    let key = &store.list("journals")[0];
    let journal = text(key);
    let first_end = journal.find("\nend ").unwrap() + "\nend 12345678\n".len();
    on_every_damage(key, &journal, |shell, left| {
        let claims = "games; expect result.games.1.players=Zoé,Léa,Noé,Éva result.games.1.title=Noël";
        assert!(run(shell, claims).error.is_none() || left.len() < first_end, "{left:?}");
    });
    let save = text("saves/é.save");
    on_every_damage("saves/é.save", &save, |shell, left| {
        assert!(run(shell, "load é").error.is_some() || left.len() >= save.trim_end().len(), "{left:?}");
    });
    let index = text("index");
    for length in 0..index.len() {
        let mut damaged = Memory::default();
        damaged
            .write(key, journal.as_bytes())
            .and_then(|()| damaged.write("index", &index.as_bytes()[..length]))
            .unwrap();
        let mut shell = Shell::with_store(&Header::new(0, Lang::En), Box::new(damaged), User::Person);
        assert_eq!(run(&mut shell, "games; expect result.games.title=Noël").error, None);
    }
}
