//! Games of the engine against itself.

use std::ops::Range;

use rayon::prelude::*;
use recre::gomoku::Rule;
use recre::gomoku::engine::board::{Board, Cell};
use recre::gomoku::engine::score::WIN;
use recre::gomoku::engine::threats::Threats;
use recre::gomoku::engine::weights::Weights;

use crate::game::{Game, Step};
use crate::openings;
use crate::player::Player;
use crate::rng::Rng;

const NODES: u64 = 500;

/// Exact five is much like freestyle, so it needs few games of its own.
pub fn pick_rule(rng: &mut Rng) -> Rule {
    match rng.below(8) {
        0 => Rule::Exact,
        1 | 2 => Rule::Renju,
        _ => Rule::Freestyle,
    }
}

/// Plays one game for each seed.
pub fn play_games(weights: &Weights, seeds: Range<usize>) -> Vec<Game> {
    seeds.into_par_iter().map(|seed| play_game(weights, &mut Rng::new(seed))).collect()
}

fn play_game(weights: &Weights, rng: &mut Rng) -> Game {
    // A crowded board teaches little.
    let max_moves = rng.pick(&[44, 56, 70, 120]);
    let rule = pick_rule(rng);
    let size = if rule == Rule::Renju { 15 } else { rng.pick(&[15, 15, 15, 15, 15, 20, 20, 11]) };
    let mut board = openings::roughly_even(weights, size, rule, rng);
    let player = Player::new(weights, NODES, 40);
    let mut steps: Vec<Step> =
        board.moves.iter().map(|opening| Step { played: opening.cell, best: None, score: 0 }).collect();
    while steps.len() < max_moves
        && let Some(result) = player.search(&board, rng)
    {
        // A five or a double four is there to play.
        if result.score >= WIN - 3 {
            return Game { size, rule, is_won: true, steps };
        }
        let played = exploration_move(&board, weights, rng).unwrap_or(result.cell);
        let was_searched = result.nodes > 0;
        steps.push(Step { played, best: was_searched.then_some(result.cell), score: result.score as i16 });
        board.play(played);
    }
    Game { size, rule, is_won: false, steps }
}

/// Now and then a hasty move, or a random one. The network must judge what follows those too, and without
/// them both sides learn only to defend.
fn exploration_move(board: &Board, weights: &Weights, rng: &mut Rng) -> Option<Cell> {
    let threats = board.threats().opponent;
    match rng.below(16) {
        0 if !threats.has(Threats::FIVE) => Some(Player::new(weights, 1, 1).search(board, rng)?.cell),
        1 if !threats.has(Threats::FIVE | Threats::DOUBLE_FOUR) => {
            let is_candidate = |&cell: &Cell| board.is_near(cell, 1) && board.is_playable(cell);
            let near = Vec::from_iter(board.cells().filter(is_candidate));
            near.get(rng.below(near.len().max(1))).copied()
        }
        _ => None,
    }
}
