//! Nodes a second, for each rule and each kind of vector. Every kind must search the same nodes.

use std::time::Instant;

use fearless_simd::Level;
use recre::gomoku::Rule;
use recre::gomoku::engine::RULES;
use recre::gomoku::engine::weights::Weights;

use crate::openings;
use crate::player::Player;
use crate::rng::Rng;

const OPENINGS: usize = 10;
const MOVES: usize = 12;
const NODES: u64 = 50_000;

/// The kinds of vector that this processor has, the widest first.
fn levels() -> Vec<(&'static str, Level)> {
    let widest = Level::new();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        ("AVX-512", widest.as_avx512().map(Level::Avx512)),
        ("AVX2", widest.as_avx2().map(Level::Avx2)),
        ("SSE4.2", widest.as_sse4_2().map(Level::Sse4_2)),
        ("SSE2", widest.as_sse2().map(Level::Sse2)),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [("Native", Some(widest))];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

/// Plays the first moves of a few games, and gives the nodes searched.
fn search(rule: Rule, level: Level) -> u64 {
    let (weights, rng) = (Weights::embedded(), &mut Rng::new(0));
    let mut nodes = 0;
    for _ in 0..OPENINGS {
        let mut board = openings::roughly_even(weights, 15, rule, rng);
        board.simd_level = level;
        let player = Player::new(weights, NODES, MOVES as u64);
        for _ in 0..MOVES {
            let Some(result) = player.search(&board, rng).filter(|result| result.score.abs() < 1000) else {
                break;
            };
            nodes += result.nodes;
            board.play(result.cell);
        }
    }
    nodes
}

pub fn report() {
    recre::gomoku::engine::prepare();
    for rule in RULES {
        for (name, level) in levels() {
            let began = Instant::now();
            let nodes = search(rule, level);
            let speed = nodes as f64 / began.elapsed().as_secs_f64() / 1e6;
            println!("{:10} {name:8} {nodes} nodes, {speed:.2} million a second", format!("{rule:?}"));
        }
    }
}
