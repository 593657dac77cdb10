//! Correction history: where searches keep finding more or less than the network said, its value is corrected.
//!
//! The network cannot see far, so it misjudges the same move in every line that holds it. Positions are therefore
//! grouped by their last moves.

use super::board::LastMoves;
use super::history::{HistoryTable, MAX_HISTORY};
use super::network::BIT;
use super::params::{CORRECTION_MAX_BONUS, CORRECTION_WEIGHT};

pub struct Corrections(HistoryTable);

impl Corrections {
    pub fn new(length: usize) -> Self {
        Self(HistoryTable::new(length))
    }

    /// The correction to add to the network's value.
    #[inline]
    pub fn get(&self, last_moves: LastMoves) -> i32 {
        let sum: i32 = groups(last_moves).into_iter().map(|group| self.0.get(group)).sum();
        sum * CORRECTION_WEIGHT / MAX_HISTORY
    }

    /// Records that a search scored `error` more than the corrected value. A deeper search has more weight.
    pub fn record(&mut self, last_moves: LastMoves, error: i32, depth: i32) {
        let bonus = (error * (depth + BIT) / BIT).clamp(-CORRECTION_MAX_BONUS, CORRECTION_MAX_BONUS);
        for group in groups(last_moves) {
            self.0.update(group, bonus);
        }
    }
}

/// The table indices for the last move, for the move before it, and for the two together.
#[inline]
fn groups([last, before]: LastMoves) -> [usize; 3] {
    [last, before, last ^ before]
}
