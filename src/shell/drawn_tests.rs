//! The drawn layout of whole sittings.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::language::respell;
use crate::text::{Piece, Viewport, width};

struct Terminal {
    shell: Shell,
    viewport: Viewport,
}

impl Terminal {
    fn new(seed: u64, lang: Lang, viewport: Viewport) -> Self {
        let header =
            Header { date: Some(jiff::civil::date(2026, 3, 29)), ..Header::new(seed, lang) }.for_person();
        Self { shell: Shell::with_store(&header, Box::<Memory>::default(), User::Person), viewport }
    }

    fn run(&mut self, line: &str) -> (Reply, Text) {
        let mut out = Text::new();
        out.set_viewport(Some(self.viewport), respell);
        (self.shell.run(line, &mut NoHost, &mut out), out)
    }

    /// Gives the rows that a line leaves on the screen.
    fn rows(&mut self, line: &str) -> Vec<String> {
        let mut screen = String::new();
        for piece in self.run(line).1.drawn().unwrap().pieces() {
            match piece {
                Piece::Words(words, _) => screen += words,
                Piece::Sketch(rows) => {
                    screen.truncate(screen.rmatch_indices('\n').nth(rows).map_or(0, |(at, _)| at + 1))
                }
                Piece::Pause(_) => {}
            }
        }
        screen.lines().map(|row| row.trim_end().to_owned()).collect()
    }
}

fn window(columns: usize) -> Viewport {
    Viewport { columns, rows: 24, is_coloured: false }
}

/// A line that starts with a space is run, but left out of the snapshot.
fn snapshot(name: &str, seed: u64, lines: &[&str]) {
    for columns in [40, 80] {
        let mut terminal = Terminal::new(seed, Lang::Fr, window(columns));
        let replies = lines.iter().map(|line| (line, terminal.rows(line).join("\n")));
        let shown = replies.filter(|(line, _)| !line.starts_with(' '));
        let screen: String = shown.map(|(line, reply)| format!(">> {line}\n{reply}\n")).collect();
        let mut settings = insta::Settings::new();
        settings.set_snapshot_path("../../tests/snapshots");
        settings.set_prepend_module_to_snapshot(false);
        settings.bind(|| insta::assert_snapshot!(format!("drawn-{name}-{columns}"), screen));
    }
}

#[test]
fn a_newcomer_is_led_on() {
    let lines = [
        "menu",
        "7",
        "contre l'ordinateur",
        "aide",
        "B2",
        "abandonner",
        "stats",
        "parties",
        "jouer gomoku taile=3",
    ];
    snapshot("newcomer", 1, &lines);
}

#[test]
fn belote_is_a_table() {
    let end = " jusqu'a over=true: $legal.1";
    snapshot(
        "belote",
        4,
        &["3", "prendre 7", "z", "b", end, "afficher", " rejouer", end, "score", " revoir", "suivant"],
    );
}

#[test]
fn contree_shows_its_auction() {
    let end = " jusqu'a over=true: $legal.1";
    snapshot("contree", 5, &["contrée", "85 coeur", "e", "z", end, "afficher", "score"]);
}

#[test]
fn a_redouble_does_not_hide_the_bid_that_it_defends() {
    let mut terminal = Terminal::new(1, Lang::En, window(80));
    let rows = terminal.rows("play contrée players=A,B,C,D moves=80♣,pass,90♥,double,redouble");
    assert!(rows.iter().any(|row| row == "80 ♣ (A), 90 ♥ (C), double (D), redouble (A)"), "{rows:#?}");
    let rows = terminal.rows("play contrée players=A,B,C,D moves=80♣,90♠,100♣,110♠,120♣,pass,pass,pass");
    assert!(rows.iter().any(|row| row == "90 ♠ (B), 100 ♣ (C), 110 ♠ (D), 120 ♣ (A)"), "{rows:#?}");
}

#[test]
fn sutom_is_a_grid() {
    snapshot("sutom", 1, &["jouer sutom mot=source", "Léa", "non", "soleil", "source", "analyser"]);
}

#[test]
fn five_in_a_row_is_squared_paper() {
    let opening = " jouer gomoku 10x10 premier=1; E5 F5 E6 F6 E7 F7";
    snapshot("gomoku", 1, &[opening, "E8", "menaces", "K11", "E9", " revoir", "aller 7"]);
}

#[test]
fn the_coach_marks_its_candidates_on_the_board() {
    let mut terminal = Terminal::new(1, Lang::En, window(80));
    terminal.run("play gomoku 10x10 first=1 time=20; E5 F5 E6 E4 E7 F7 E8");
    assert!(terminal.rows("hint").iter().any(|row| row.starts_with(" 9  ├──┼──┼──┼──1──┼")));
}

const STARTS: [&str; 10] = [
    "play morpion vs=easy players=NAME",
    "play gomoku players=NAME,NAME2 first=1; A1; -C-3; -F-6; -I-9; O15; R18; U21",
    "play gomoku vs=easy 20x10 players=NAME",
    "play sutom players=NAME length=9; no",
    "name NAME; play sutom daily",
    "play belote players=NAME",
    "play belote classique players=NAME,NAME2,NAME3",
    "name NAME; demo belote classique",
    "play contrée time=5 players=NAME first=1; 80♥",
    "play coinche players=NAME,NAME2,NAME3,NAME4; 130♠ 140♥ 150♠ capot♥ contre surcontre",
];
const NAMES: [&str; 4] =
    ["Al", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "李李李李李李李李李李李李李李李", "👨‍👩‍👧‍👦❤️👍🏽e\u{301}\u{301}"];
const LINES: &str = "score|rules|help|help belote|help gomoku|help play|help expect|menu|threats|review|next|back|try|undo|\
    variation|resign|again|stats|games|save NAME|saves|share|title NAME|NAME NAME|play gomoku vs=NAME size=NAME|lang en|words";

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_reply_fits_the_window_and_keeps_its_plain_text(
        (seed, start, name) in (0..1000u64, prop::sample::select(&STARTS[..]), prop::sample::select(&NAMES[..])),
        columns in prop_oneof![40..45usize, 40..=200usize],
        is_coloured: bool,
        picks in prop::collection::vec(any::<(bool, prop::sample::Index)>(), 40),
    ) {
        let viewport = Viewport { is_coloured, ..window(columns) };
        let (mut terminal, mut piped) = (Terminal::new(seed, Lang::Fr, viewport), Terminal::new(seed, Lang::Fr, viewport).shell);
        let mut line = start.to_owned();
        for (is_move, pick) in picks {
            line = line.replace("NAME", name);
            let (out, mut plain) = (terminal.run(&line).1, Text::new());
            piped.run(&line, &mut NoHost, &mut plain);
            prop_assert_eq!(out.as_str(), plain.as_str());
            for row in out.drawn().unwrap().as_str().lines() {
                // The terminal folds a code or a link itself.
                prop_assert!(width(row) <= columns || (line == "share" && !row.contains(' ')), "{line}: {row}");
            }
            let position = terminal.rows("/show");
            piped.run("/show", &mut NoHost, &mut plain);
            prop_assert!(position.len() < viewport.rows, "{line}:\n{}", position.join("\n"));
            let state = terminal.shell.state();
            line = match state["legal"].as_array().filter(|moves| is_move && !moves.is_empty()) {
                Some(moves) => pick.get(moves).as_str().unwrap().to_owned(),
                None => (*pick.get(&Vec::from_iter(LINES.split('|')))).to_owned(),
            };
        }
    }

    #[test]
    fn each_key_on_a_belote_table_plays_what_is_drawn_above_it(seed in 0..1000u64, picks: [prop::sample::Index; 10]) {
        let [mut terminal, mut twin] = [(); 2].map(|()| {
            let mut terminal = Terminal::new(seed, Lang::En, window(40));
            terminal.run("play belote classique vs=random");
            terminal
        });
        for pick in picks {
            let (rows, before) = (terminal.rows("show"), terminal.shell.state());
            let keys = rows.iter().enumerate().flat_map(|(y, row)| row.match_indices('[').map(move |(at, _)| (y, at)));
            let keys = Vec::from_iter(keys);
            prop_assert_eq!(keys.len(), before["legal"].as_array().map_or(0, Vec::len));
            let Some(&(y, at)) = (!keys.is_empty()).then(|| pick.get(&keys)) else { break };
            let offered = match before["trump"].is_null() {
                true => rows[y][at + 4..].split("  ").next().unwrap().to_owned(),
                false => rows[y - 2].chars().skip(width(&rows[y][..at])).take(3).collect(),
            };
            prop_assert_eq!(terminal.run(&rows[y][at + 1..at + 2]).0.error, None);
            prop_assert_eq!(twin.run(&offered).0.error, None);
            prop_assert_eq!(terminal.shell.state(), twin.shell.state());
        }
    }
}
