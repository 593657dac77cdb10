//! Morpion's rules, its computers and its solver.

use recre::Side;
use recre::morpion::{Board, Cell, IllegalMove};
use serde_json::json;

use crate::support::Sitting;

/// Games won by the starter, won by the other, and drawn.
fn count_games(mut board: Board) -> [u32; 3] {
    let mut counts = [0; 3];
    if board.turn().is_none() {
        counts[board.winner().map_or(2, Side::index)] = 1;
        assert_eq!(board.play(Cell::new(0, 0).unwrap()), Err(IllegalMove::Over));
    }
    for cell in board.legal() {
        let mut after = board;
        after.play(cell).unwrap();
        for (sum, more) in counts.iter_mut().zip(count_games(after)) {
            *sum += more;
        }
    }
    counts
}

#[test]
fn there_are_255_168_games() {
    assert_eq!(count_games(Board::new(Side::First)), [131_184, 77_904, 46_080]);
}

#[test]
fn the_first_starter_is_drawn() {
    let starts = |seed| {
        let mut sitting = Sitting::new(seed);
        sitting.ok("play morpion");
        sitting.get("turn") == 1
    };
    assert!((70..130).contains(&(0..200).filter(|&seed| starts(seed)).count()));
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in ["@easy,@random", "@medium,@easy", "@hard,@medium"] {
        let mut wins = [0, 0];
        for seed in 0..300 {
            let mut sitting = Sitting::new(seed);
            sitting.ok(&format!("demo morpion players={pair}"));
            if let Some(seat) = sitting.get("winner").as_u64() {
                wins[seat as usize - 1] += 1;
            }
        }
        assert!(wins[0] > wins[1] * 3 / 2, "{pair}: {wins:?}");
    }
}

#[test]
fn solve_gives_a_line_that_ends_as_it_says() {
    for (moves, outcome, winner) in
        [("", "draw", json!(null)), ("A1; B1", "win", json!(1)), ("A1; B1; B2", "loss", json!(1))]
    {
        let mut sitting = Sitting::new(0);
        let result = sitting.result(&format!("play morpion first=1; {moves}; solve"));
        assert_eq!(result["outcome"], outcome);
        for cell in result["line"].as_array().unwrap() {
            sitting.ok(cell.as_str().unwrap());
        }
        assert_eq!(sitting.get("over"), true);
        assert_eq!(sitting.get("winner"), winner);
    }
}
