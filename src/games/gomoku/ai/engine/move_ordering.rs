//! Move ordering: the network's policy, corrected by the history, continuation and killer heuristics.

use fearless_simd::{Level, dispatch};

use super::board::{Board, CELLS, Cell, LastMoves, for_each_neighbour};
use super::boxed_array;
use super::history::{HistoryTable, MAX_HISTORY};
use super::network::{BIT, log_sum_exp};
use super::params::*;

/// The deepest that the search goes.
pub const MAX_PLY: usize = 120;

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

/// The highest priority of a node's moves, and the surprisal of the move that has it.
pub fn likeliest(level: Level, moves: &[ScoredMove]) -> (i32, i32) {
    dispatch!(level, _ => {
        let priorities = moves.iter().map(|scored| scored.priority());
        let top = priorities.clone().fold(i32::MIN, i32::max);
        (top, log_sum_exp(priorities) - top)
    })
}

/// The best move that ranks below `previous`. Most nodes try only a few moves, so sorting would be waste.
pub fn next_best(level: Level, moves: &[ScoredMove], previous: Option<ScoredMove>) -> ScoredMove {
    let ceiling = previous.map_or(i32::MAX, |scored| scored.0 - 1);
    // The gap of a move above the ceiling wraps to a huge number. This vectorises, which a `filter` would not.
    let gap = |scored: &ScoredMove| ceiling.wrapping_sub(scored.0) as u32;
    let least_gap = dispatch!(level, _ => moves.iter().map(gap).fold(u32::MAX, u32::min));
    ScoredMove(ceiling.wrapping_sub_unsigned(least_gap))
}

/// Statistics on the moves that have caused beta cutoffs.
pub struct History {
    /// Each move's history score, indexed by cell and then by side.
    moves: HistoryTable,
    /// Continuation history: by one of the last two moves, then by cell.
    continuations: HistoryTable,
    /// The last move to cause a cutoff, at each ply.
    killers: [Cell; MAX_PLY + 1],
    /// Whether two cells could be in one five, indexed by their difference.
    is_in_line: Box<[bool; CELLS]>,
}

impl History {
    pub fn new(board: &Board, continuations: usize) -> Self {
        let mut is_in_line = boxed_array(|_| false);
        for_each_neighbour(0, board.strides, |_, difference, _| is_in_line[difference] = true);
        Self {
            moves: HistoryTable::new(2 * CELLS),
            continuations: HistoryTable::new(continuations),
            killers: [0; MAX_PLY + 1],
            is_in_line,
        }
    }

    /// A function from a cell to the bonus for its logit, in a position at one ply.
    #[inline]
    pub fn bonuses(&self, board: &Board, [last, before]: LastMoves, ply: usize) -> impl Fn(Cell) -> i32 {
        let side = board.turn;
        let killer = self.killers[ply];
        // A move that has nothing to do with the side's previous one could as well have been tried in its place.
        let (previous, follow_up_bonus) = match board.moves[..] {
            [.., previous, _] if ply >= 2 => (previous.cell, FOLLOW_UP_BONUS),
            _ => (0, 0),
        };
        let (moves, continuations) = (self.moves.reader(), self.continuations.reader());
        let is_in_line = &*self.is_in_line;
        move |cell| {
            let continuation = continuations(last + cell) + continuations(before + cell);
            let history = moves(2 * cell + side) * HISTORY_WEIGHT + continuation * CONTINUATION_WEIGHT;
            let follows_up = is_in_line[cell.wrapping_sub(previous) % CELLS];
            history / MAX_HISTORY
                + i32::from(follows_up) * follow_up_bonus
                + i32::from(cell == killer) * KILLER_BONUS
        }
    }

    /// Rewards the move that caused a cutoff, and penalises those that were tried before it.
    pub fn record_cutoff(
        &mut self,
        side: usize,
        last_moves: LastMoves,
        ply: usize,
        depth: i32,
        best: Cell,
        earlier: &[ScoredMove],
    ) {
        let bonus = (depth.max(0) + BIT).min(HISTORY_MAX_DEPTH) * HISTORY_BONUS / 16;
        let penalties = earlier.iter().map(|scored| (scored.cell(), -bonus));
        for (cell, bonus) in penalties.chain([(best, bonus)]) {
            self.moves.update(2 * cell + side, bonus);
            for last in last_moves {
                // A continuation is seen more rarely, so it learns faster.
                self.continuations.update(last + cell, 2 * bonus);
            }
        }
        self.killers[ply] = best;
    }
}
