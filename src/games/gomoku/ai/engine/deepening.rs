//! Iterative deepening: ever deeper searches of one position, until the budget is spent.
//!
//! On several threads it is *lazy SMP*: each runs its own iterations, and they share only the transposition table.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::board::{Board, Cell};
use super::params::*;
use super::score::{WIN, is_decisive};
use super::search::{RootMove, Search};
use super::threats::Threats;
use super::transposition::TranspositionTable;
use super::weights::Weights;
use super::{BudgetUsed, FULL_BUDGET};

/// The most moves of a principal variation that are reported.
const MAX_LINE: usize = 30;

/// A position to search, and the data that all threads share.
pub struct Root<'a> {
    pub board: &'a Board,
    pub weights: &'a Weights,
    pub table: &'a TranspositionTable,
    /// Whether a cell may be played at the root.
    pub is_allowed: &'a (dyn Fn(Cell) -> bool + Sync),
    /// Seeds the noise in static values.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub cell: Cell,
    pub score: i32,
    /// The iterations that the main thread has finished.
    pub iterations: i32,
    /// The nodes that the main thread has searched.
    pub nodes: u64,
}

/// A callback that receives the result of each iteration, and may end the search.
pub type Observer<'a> = &'a mut dyn FnMut(SearchResult) -> ControlFlow<()>;

impl Root<'_> {
    /// The best move, unless no allowed cell is near a mark. On one thread, it depends only on the budget.
    pub fn search(&self, threads: usize, budget_used: BudgetUsed, observe: Observer) -> Option<SearchResult> {
        if let Some(RootMove { cell, score }) = self.obvious_move() {
            return Some(SearchResult { cell, score, iterations: 0, nodes: 0 });
        }
        let is_over = &AtomicBool::new(false);
        thread::scope(|scope| {
            for helper in 1..threads {
                // Helpers at other depths than the main thread repeat less of its work.
                let offset = ITERATION_DEPTH * helper as i32 / threads as i32;
                // If the system refuses a thread, the search is merely weaker.
                let _ = thread::Builder::new().spawn_scoped(scope, move || self.help(offset, is_over));
            }
            let result = self.deepen(budget_used, observe);
            is_over.store(true, Relaxed);
            result
        })
    }

    /// A move that needs no search: making five, stopping five, or making a double four.
    fn obvious_move(&self) -> Option<RootMove> {
        let board = self.board;
        let find = |side, shape, score| {
            let cell = board
                .find(side, shape)
                .iter()
                .find(|&cell| board.is_playable(cell) && (self.is_allowed)(cell))?;
            Some(RootMove { cell, score })
        };
        find(board.turn, Threats::FIVE, WIN - 1).or_else(|| {
            if board.threats().opponent.has(Threats::FIVE) {
                find(board.opponent(), Threats::FIVE, 0)
            } else {
                find(board.turn, Threats::DOUBLE_FOUR, WIN - 3)
            }
        })
    }

    fn deepen(&self, budget_used: BudgetUsed, observe: Observer) -> Option<SearchResult> {
        let mut search = Search::new(self, budget_used);
        let mut latest: Option<SearchResult> = None;
        // Both counters count consecutive iterations.
        let mut stable = 0;
        let mut decisive = 0;
        for iteration in 1..=MAX_ITERATIONS {
            let RootMove { cell, score } = search.aspiration_search(iteration * ITERATION_DEPTH)?;
            let iterations = iteration - i32::from(search.is_stopped);
            let result = SearchResult { cell, score, iterations, nodes: search.nodes };
            let is_stable = latest
                .replace(result)
                .is_some_and(|previous| cell == previous.cell && score > previous.score - STABILITY_MARGIN);
            stable = if is_stable { stable + 1 } else { 0 };
            decisive = if is_decisive(score) { decisive + 1 } else { 0 };
            let soft_limit = SOFT_LIMIT - STABILITY_DISCOUNT * stable.min(MAX_STABILITY);
            if search.is_stopped
                || observe(result).is_break()
                || decisive >= DECISIVE_ITERATIONS
                || budget_used(search.nodes) > soft_limit
            {
                break;
            }
        }
        latest
    }

    /// Fills the table for the main thread, until the main search ends.
    fn help(&self, depth_offset: i32, is_over: &AtomicBool) {
        let budget_used = |_| if is_over.load(Relaxed) { FULL_BUDGET } else { 0 };
        let mut search = Search::new(self, &budget_used);
        for iteration in 1..=MAX_ITERATIONS {
            if search.aspiration_search(iteration * ITERATION_DEPTH + depth_offset).is_none()
                || search.is_stopped
            {
                break;
            }
        }
    }

    /// The moves that the search expects after one of its own, as far as the table still has them.
    pub fn principal_variation(&self, first: Cell) -> Vec<Cell> {
        let mut board = self.board.clone();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| board.is_playable(cell) && line.len() < MAX_LINE) {
            line.push(cell);
            if board.threats_at(cell, board.turn).has(Threats::FIVE) {
                break;
            }
            board.play(cell);
            let forced = Root { board: &board, is_allowed: &|_| true, ..*self }.obvious_move();
            next = forced.map(|forced| forced.cell).or_else(|| self.table.probe(board.hash)?.best);
        }
        line
    }
}
