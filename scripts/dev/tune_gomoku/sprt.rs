//! The match that a new network must win to replace the best one. It has the SPRT of `recre match --sprt`.

use std::fmt;

use rayon::prelude::*;
use recre::elo::{Samples, Test, elo};
use recre::gomoku::Rule;
use recre::gomoku::engine::RULES;
use recre::gomoku::engine::board::Board;
use recre::gomoku::engine::score::is_decisive;
use recre::gomoku::engine::weights::Weights;

use crate::player::Player;
use crate::rng::Rng;
use crate::{openings, self_play};

/// A late generation gains about 10 Elo, so the test only asks which of the two networks is the stronger.
const HYPOTHESES: [f64; 2] = [-8.0, 8.0];
const NODES: u64 = 4_000;
/// A game that lasts this long is a draw.
const MAX_MOVES: usize = 110;
/// The test looks at its result after each batch of openings, and gives up after `MAX_BATCHES`.
const BATCH: usize = 200;
const MAX_BATCHES: usize = 10;

/// The new network's scores.
#[derive(Default)]
pub struct Trial {
    games: usize,
    all: Samples,
    by_rule: [Samples; RULES.len()],
}

impl Trial {
    fn verdict(&self) -> Option<bool> {
        Test::new(HYPOTHESES, self.all).verdict()
    }

    pub fn is_passed(&self) -> bool {
        self.verdict() == Some(true)
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = self.verdict().map_or("undecided", |passed| if passed { "passed" } else { "failed" });
        write!(f, "SPRT {verdict} after {} games. Elo:", self.games)?;
        for (rule, scores) in RULES.iter().zip(self.by_rule) {
            let [low, high] = scores.score_interval().map(elo);
            write!(f, " {rule:?} {:+.0} ({low:+.0} to {high:+.0})", elo(scores.mean()))?;
        }
        Ok(())
    }
}

/// Each `generation` has its own openings, which self-play never has.
pub fn run(new: &Weights, best: &Weights, generation: usize) -> Trial {
    let mut trial = Trial::default();
    let mut seeds = (generation << 32..).step_by(BATCH).take(MAX_BATCHES);
    while trial.verdict().is_none()
        && let Some(first) = seeds.next()
    {
        let pair = |seed| play_pair(new, best, &mut Rng::new(seed));
        for (rule, points) in (first..first + BATCH).into_par_iter().map(pair).collect::<Vec<_>>() {
            trial.games += 2;
            trial.all.add(points, 2);
            trial.by_rule[rule as usize].add(points, 2);
        }
    }
    trial
}

/// Gives the rule, and the new network's points over both sides of an opening.
fn play_pair(new: &Weights, best: &Weights, rng: &mut Rng) -> (Rule, f64) {
    let rule = self_play::pick_rule(rng);
    let board = openings::roughly_even(best, 15, rule, rng);
    (rule, play(board.clone(), [new, best], rng) + 1.0 - play(board, [best, new], rng))
}

/// Gives the points of side 0. The game ends as soon as a search sees the win.
fn play(mut board: Board, networks: [&Weights; 2], rng: &mut Rng) -> f64 {
    let players = networks.map(|weights| Player::new(weights, NODES, 20));
    while board.moves.len() < MAX_MOVES
        && let Some(result) = players[board.turn].search(&board, rng)
    {
        if result.score > 0 && is_decisive(result.score) {
            return f64::from(board.turn == 0);
        }
        board.play(result.cell);
    }
    0.5
}
