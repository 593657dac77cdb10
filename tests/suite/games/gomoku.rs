//! The rules of five in a row.

use proptest::prelude::*;
use recre::Side;
use recre::gomoku::{IllegalMove, MAX_LINES, Point, Sheet};
use serde_json::json;

use crate::support::{Sitting, cases};

/// Plays the dots' moves, with crosses far apart in between.
fn dots(options: &str, moves: &str) -> Sitting {
    let mut sitting = Sitting::new(0);
    sitting.ok(&format!("play gomoku {options}"));
    for (number, (dot, cross)) in
        moves.split(' ').zip(["", "M3", "K5", "M7", "K9", "M11", "K13", "I13"]).enumerate()
    {
        sitting.ok(&format!("{cross}; {dot}"));
        assert!(sitting.get("over") == false || number + 1 == moves.split(' ').count(), "over at {dot}");
    }
    sitting
}

#[test]
fn lines_win_in_every_direction_and_on_new_sheet() {
    let lines = [
        "B8 A8 -A8 -B8 -C8",
        "D2 D1 D-1 D-2 D-3",
        "B2 A1 -A-1 -B-2 -C-3",
        "A2 B1 C-1 -A3 D-2",
        "N14 O15 P16 Q17 R18",
        "C8 D8 E8 G8 H8 F8",
        "C3 D4 E5 G7 H8 I9 F6",
    ];
    for line in lines {
        assert_eq!(dots("", line).get("winner"), 1, "{line}");
    }
}

#[test]
fn a_line_does_not_wrap_from_one_edge_to_the_other() {
    for line in
        ["M1 N1 O1 A1 B1", "M1 N1 O1 A2 B2", "A13 A14 A15 A1 A2", "A13 A14 A15 B1 B2", "N1 O2 A3 B4 C5"]
    {
        assert_eq!(dots("grow=no", line).get("over"), false, "{line}");
    }
}

#[test]
fn only_the_two_outer_lines_grow_the_sheet() {
    for (point, columns, rows) in
        [("C3", 15, 15), ("B8", 18, 15), ("H14", 15, 18), ("M13", 15, 15), ("O1", 18, 18)]
    {
        let sitting = dots("", point);
        assert_eq!((sitting.get("columns"), sitting.get("rows")), (json!(columns), json!(rows)), "{point}");
    }
}

#[test]
fn growth_stops_at_2000_lines() {
    let mut sheet = Sheet::growing(15, 15, Side::First);
    while sheet.area().columns() < MAX_LINES {
        sheet.play(sheet.area().min).unwrap();
    }
    let full = sheet.area();
    assert_eq!((full.columns(), full.rows(), full.min.to_string()), (2000, 2000, "-BXI-1985".to_owned()));
    sheet.play(full.min).unwrap();
    sheet.play(full.max).unwrap();
    assert_eq!(sheet.area(), full);
    assert_eq!(sheet.play(Point::new(full.max.x + 1, 0)), Err(IllegalMove::OffSheet));
    assert_eq!(sheet.play(Point::new(i32::MIN, i32::MAX)), Err(IllegalMove::OffSheet));
}

#[test]
fn every_name_reads_back_and_the_window_keeps_its_size() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play gomoku size=20x10");
    for step in 0..660 {
        let point = Point::new(-3 * step, -3 * step).to_string();
        let screen = sitting.ok(&point.to_lowercase());
        assert_eq!(sitting.list("moves").last(), Some(&point));
        let rows = screen.lines().filter(|line| line.contains('·'));
        assert_eq!(rows.map(|row| row.matches(['·', '●', 'X']).count()).collect::<Vec<_>>(), [21; 11]);
        assert!(screen.contains("[●]") || screen.contains("[X]"), "{screen}");
        assert!(
            screen.lines().count() <= 15 && screen.lines().all(|line| line.chars().count() <= 80),
            "{screen}"
        );
    }
}

#[test]
fn a_finished_manche_has_no_threats() {
    assert_eq!(dots("", "C8 D8 E8 F8 G8").result("threats")["threats"], json!([[], []]));
}

#[test]
fn a_full_sheet_is_a_draw() {
    let mut sheet = Sheet::fixed(4, 4, Side::First);
    for n in 0..16 {
        sheet.play(Point::new(n % 4, n / 4)).unwrap();
    }
    assert_eq!((sheet.turn(), sheet.winner()), (None, None));
}

/// Makes a seat win the manche, whoever starts.
fn win(sitting: &mut Sitting, seat: u64) {
    if sitting.get("turn") != seat {
        sitting.ok("M13");
    }
    sitting.ok("C3; C5; D3; D5; E3; E5; F3; F5; G3");
}

#[test]
fn losing_a_set_resets_the_streak() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play gomoku manches=2 sets=2");
    let manches = [
        (1, "1,0", "0,0"),
        (1, "2,0", "1,0"),
        (2, "0,1", "1,0"),
        (1, "1,1", "1,0"),
        (2, "1,2", "0,1"),
        (2, "0,1", "0,1"),
    ];
    for (number, (winner, scores, streaks)) in manches.into_iter().enumerate() {
        assert_eq!(sitting.get("turn"), 1 + number % 2);
        win(&mut sitting, winner);
        sitting.ok(&format!("expect scores={scores} streaks={streaks} match_winner=none; again"));
    }
    win(&mut sitting, 2);
    sitting.ok("expect streaks=0,2 match_winner=2; again; expect scores=0,0 streaks=0,0 match_winner=none");
}

#[test]
fn two_computers_stop_at_400_moves() {
    let mut sitting = Sitting::new(0);
    sitting.ok("demo gomoku vs=random; expect over=true winner=none");
    assert_eq!(sitting.list("moves").len(), 400);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_win_is_found_exactly_when_a_scan_finds_five(points in prop::collection::vec((-3..5, -3..5), 0..120)) {
        let mut sheet = Sheet::growing(5, 5, Side::First);
        for (x, y) in points {
            let _ = sheet.play(Point::new(x, y));
            let five = |from: &Point, (dx, dy): (i32, i32)| {
                (1..5).all(|n| sheet.at(Point::new(from.x + n * dx, from.y + n * dy)) == sheet.at(*from))
            };
            let start = sheet.moves().iter().find(|from| [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|way| five(from, way)));
            prop_assert_eq!(sheet.winner(), start.and_then(|&from| sheet.at(from)));
        }
    }
}
