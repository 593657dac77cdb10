//! Random openings that the engine finds even.

use rayon::prelude::*;
use recre::gomoku::engine::board::Board;
use recre::gomoku::engine::weights::Weights;
use recre::gomoku::{Point, Rule};

use crate::player::Player;
use crate::rng::Rng;

/// An opening for matches must pass each of these searches: its nodes, and the largest score that counts as even.
/// The short ones spare the long ones most of their work.
const SIEVES: [(u64, i32); 4] = [(2_000, 90), (20_000, 60), (200_000, 45), (2_000_000, 35)];

/// Draws a few marks in a small square.
fn scattered(size: usize, rule: Rule, rng: &mut Rng) -> Board {
    let mut board = Board::new(size, size, rule);
    let spread = 4 + rng.below(6);
    let left = rng.below(size - spread + 1);
    let top = rng.below(size - spread + 1);
    for _ in 0..2 + rng.below(6) {
        let cell = board.cell(left + rng.below(spread), top + rng.below(spread));
        if board.is_playable(cell) {
            board.play(cell);
        }
    }
    board
}

fn is_even(board: &Board, weights: &Weights, (nodes, tolerance): (u64, i32), rng: &mut Rng) -> bool {
    let result = Player::new(weights, nodes, 1).search(board, rng);
    // A forced move is not searched, so its score says nothing.
    result.is_some_and(|result| result.nodes > 0 && result.score.abs() < tolerance)
}

/// Gives an opening for self-play, where neither side is far ahead at a glance. Each failure widens the tolerance.
pub fn roughly_even(weights: &Weights, size: usize, rule: Rule, rng: &mut Rng) -> Board {
    let mut tolerance = 150;
    loop {
        let board = scattered(size, rule, rng);
        tolerance += 30;
        if is_even(&board, weights, (300, tolerance), rng) {
            return board;
        }
    }
}

/// Writes a file for `recre match --openings`.
pub fn write(rule: Rule, count: usize) {
    let opening = |seed| {
        let rng = &mut Rng::new(seed);
        loop {
            let board = scattered(15, rule, rng);
            let passes = |sieve| is_even(&board, Weights::embedded(), sieve, rng);
            if board.moves.len() >= 3 && SIEVES.into_iter().all(passes) {
                return line(&board);
            }
        }
    };
    let lines: Vec<String> = (0..count).into_par_iter().map(opening).collect();
    let rule = format!("{rule:?}").to_lowercase();
    println!("# Openings for 15×15 and rule={rule}, black first, that `tune_gomoku openings` finds even.");
    println!("{}", lines.join("\n"));
}

fn line(board: &Board) -> String {
    let points = board.moves.iter().map(|played| {
        let (column, row) = Board::column_and_row(board.columns, played.cell);
        Point::new(column as i32, row as i32).to_string()
    });
    Vec::from_iter(points).join(" ")
}
