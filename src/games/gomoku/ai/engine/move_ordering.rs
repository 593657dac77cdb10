//! Move ordering: the network's policy, corrected by the history and killer heuristics.

use super::board::{CELLS, Cell};
use super::boxed_array;
use super::network::BIT;
use super::params::{HISTORY_BONUS, HISTORY_MAX_DEPTH, HISTORY_WEIGHT, KILLER_BONUS};

/// The deepest that the search goes.
pub const MAX_PLY: usize = 120;
/// A history score stays within this of zero.
const MAX_HISTORY: i32 = 4096;

/// A priority in the high bits and a cell in the low ones, so that moves compare as plain integers.
#[derive(Clone, Copy)]
pub struct ScoredMove(i32);

impl ScoredMove {
    const CELL_BITS: u32 = CELLS.ilog2();

    pub fn new(cell: Cell, priority: i32) -> Self {
        Self(priority << Self::CELL_BITS | cell as i32)
    }

    pub fn cell(self) -> Cell {
        self.0 as Cell % CELLS
    }

    pub fn priority(self) -> i32 {
        self.0 >> Self::CELL_BITS
    }
}

/// Swaps the best move to the front and returns it. Most nodes try only a few moves, so sorting would be waste.
#[inline]
pub fn pick_best(moves: &mut [ScoredMove]) -> ScoredMove {
    // The first of these two passes vectorises, which a single `max_by_key` would not.
    let best = moves.iter().map(|scored| scored.0).fold(i32::MIN, i32::max);
    let index = moves.iter().position(|scored| scored.0 == best).unwrap_or(0);
    moves.swap(0, index);
    ScoredMove(best)
}

/// What earlier beta cutoffs say of each move.
pub struct History {
    /// By cell, then by side.
    scores: Box<[[i16; 2]; CELLS]>,
    /// The last move to cause a cutoff, at each ply.
    killers: [Cell; MAX_PLY + 1],
}

impl History {
    pub fn new() -> Self {
        Self { scores: boxed_array(|_| [0; 2]), killers: [0; MAX_PLY + 1] }
    }

    /// A function from a cell to what must be added to its logit, for one side at one ply.
    #[inline]
    pub fn bonuses(&self, side: usize, ply: usize) -> impl Fn(Cell) -> i32 {
        let scores = &*self.scores;
        let killer = self.killers[ply];
        move |cell| {
            let history = i32::from(scores[cell % CELLS][side]) * HISTORY_WEIGHT / MAX_HISTORY;
            history + if cell == killer { KILLER_BONUS } else { 0 }
        }
    }

    /// Rewards the move that caused a cutoff, and penalises those that were tried before it.
    pub fn record_cutoff(&mut self, side: usize, ply: usize, depth: i32, best: Cell, earlier: &[ScoredMove]) {
        let bonus = (depth.max(0) + BIT).min(HISTORY_MAX_DEPTH) * HISTORY_BONUS / 16;
        for scored in earlier {
            self.update(scored.cell(), side, -bonus);
        }
        self.update(best, side, bonus);
        self.killers[ply] = best;
    }

    /// History gravity: the nearer a score is to its limit, the less it moves towards it.
    fn update(&mut self, cell: Cell, side: usize, bonus: i32) {
        let score = &mut self.scores[cell % CELLS][side];
        *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
    }
}
