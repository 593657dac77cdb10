//! A network that searches for a fixed number of nodes, and so plays alike on every machine.

use std::ops::ControlFlow;

use recre::gomoku::engine::FULL_BUDGET;
use recre::gomoku::engine::board::Board;
use recre::gomoku::engine::deepening::{Root, SearchResult};
use recre::gomoku::engine::transposition::TranspositionTable;
use recre::gomoku::engine::weights::Weights;

use crate::rng::Rng;

pub struct Player<'a> {
    weights: &'a Weights,
    nodes: u64,
    table: TranspositionTable,
}

impl<'a> Player<'a> {
    /// The player's table has room for about `searches` searches.
    pub fn new(weights: &'a Weights, nodes: u64, searches: u64) -> Self {
        Self { weights, nodes, table: TranspositionTable::new((8 * nodes * searches).max(1 << 12) as usize) }
    }

    pub fn search(&self, board: &Board, rng: &mut Rng) -> Option<SearchResult> {
        let budget_used = |searched| (searched * u64::from(FULL_BUDGET) / self.nodes) as u32;
        let seed = rng.below(1 << 30) as u64;
        let root = Root { board, weights: self.weights, table: &self.table, is_allowed: &|_| true, seed };
        root.search(1, &budget_used, &mut |_| ControlFlow::Continue(()))
    }
}
