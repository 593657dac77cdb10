//! Games of the engine against itself.

use std::ops::{ControlFlow, Range};

use recre::gomoku::Rule;
use recre::gomoku::engine::FULL_BUDGET;
use recre::gomoku::engine::board::{Board, Cell};
use recre::gomoku::engine::deepening::{Root, SearchResult};
use recre::gomoku::engine::score::WIN;
use recre::gomoku::engine::threats::Threats;
use recre::gomoku::engine::transposition::TranspositionTable;
use recre::gomoku::engine::weights::Weights;

use crate::game::{Game, Step};
use crate::rng::Rng;

/// Plays one game for each seed, on all cores.
pub fn play_games(weights: &Weights, seeds: Range<usize>, nodes: u64) -> Vec<Game> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let mut workers = Vec::new();
        for thread in 0..threads {
            let seeds = seeds.clone().skip(thread).step_by(threads);
            let games = seeds.map(move |seed| play_game(weights, &mut Rng::new(seed), nodes));
            workers.push(scope.spawn(|| games.collect::<Vec<_>>()));
        }
        workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
    })
}

fn play_game(weights: &Weights, rng: &mut Rng, nodes: u64) -> Game {
    // A crowded board teaches little.
    let max_moves = rng.pick(&[44, 56, 70, 120]);
    let size = rng.pick(&[15, 15, 15, 15, 15, 20, 20, 11]);
    let mut board = balanced_opening(weights, size, rng);
    let table = TranspositionTable::new(1 << 19);
    let mut steps: Vec<Step> =
        board.moves.iter().map(|opening| Step { played: opening.cell, best: None, score: 0 }).collect();
    while steps.len() < max_moves
        && let Some(result) = search(&board, weights, &table, nodes, rng)
    {
        // A five or a double four is there to play.
        if result.score >= WIN - 3 {
            return Game { size, is_won: true, steps };
        }
        let played = exploration_move(&board, weights, rng).unwrap_or(result.cell);
        let was_searched = result.nodes > 0;
        steps.push(Step { played, best: was_searched.then_some(result.cell), score: result.score as i16 });
        board.play(played);
    }
    Game { size, is_won: false, steps }
}

/// A few marks at random in a small square, drawn again until neither side is far ahead.
fn balanced_opening(weights: &Weights, size: usize, rng: &mut Rng) -> Board {
    let mut tolerance = 150;
    loop {
        let mut board = Board::new(size, size, Rule::Freestyle);
        let spread = 4 + rng.below(6);
        let left = rng.below(size - spread + 1);
        let top = rng.below(size - spread + 1);
        for _ in 0..2 + rng.below(6) {
            let cell = board.cell(left + rng.below(spread), top + rng.below(spread));
            if board.is_free(cell) {
                board.play(cell);
            }
        }
        tolerance += 30;
        if quick_search(&board, weights, 300, rng).is_some_and(|result| result.score.abs() < tolerance) {
            return board;
        }
    }
}

/// Now and then a hasty move, or a random one. The network must judge what follows those too, and without
/// them both sides learn only to defend.
fn exploration_move(board: &Board, weights: &Weights, rng: &mut Rng) -> Option<Cell> {
    let threats = board.threats().opponent;
    match rng.below(16) {
        0 if !threats.has(Threats::FIVE) => Some(quick_search(board, weights, 1, rng)?.cell),
        1 if !threats.has(Threats::FIVE | Threats::DOUBLE_FOUR) => {
            let near: Vec<Cell> = board.cells().filter(|&cell| board.is_near(cell, 1)).collect();
            near.get(rng.below(near.len().max(1))).copied()
        }
        _ => None,
    }
}

/// A search with a small table of its own.
fn quick_search(board: &Board, weights: &Weights, nodes: u64, rng: &mut Rng) -> Option<SearchResult> {
    search(board, weights, &TranspositionTable::new(1 << 12), nodes, rng)
}

fn search(
    board: &Board,
    weights: &Weights,
    table: &TranspositionTable,
    nodes: u64,
    rng: &mut Rng,
) -> Option<SearchResult> {
    let budget_used = |searched| (searched * u64::from(FULL_BUDGET) / nodes) as u32;
    let root = Root { board, weights, table, is_allowed: &|_| true, seed: rng.below(1 << 30) as u64 };
    root.search(1, &budget_used, &mut |_| ControlFlow::Continue(()))
}
