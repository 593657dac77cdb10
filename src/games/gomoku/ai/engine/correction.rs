//! Correction history: where searches keep finding more or less than the network said, its value is corrected.
//!
//! The network cannot see far, so it misjudges the same move in every line that holds it. Positions are therefore
//! grouped by their last moves.

use super::board::Board;
use super::history::{HistoryTable, MAX_HISTORY};
use super::network::BIT;
use super::params::{CORRECTION_MAX_BONUS, CORRECTION_WEIGHT};

pub struct Corrections(HistoryTable<{ 1 << 16 }>);

impl Corrections {
    pub fn new() -> Self {
        Self(HistoryTable::new())
    }

    /// What must be added to the network's value.
    #[inline]
    pub fn get(&self, board: &Board) -> i32 {
        let sum: i32 = groups(board).into_iter().map(|group| self.0.get(group)).sum();
        sum * CORRECTION_WEIGHT / MAX_HISTORY
    }

    /// Learns that a search scored so much more than the corrected value. A deeper one is believed more.
    pub fn record(&mut self, board: &Board, error: i32, depth: i32) {
        let bonus = (error * (depth + BIT) / BIT).clamp(-CORRECTION_MAX_BONUS, CORRECTION_MAX_BONUS);
        for group in groups(board) {
            self.0.update(group, bonus);
        }
    }
}

/// By the last move, by the one before it, and by both.
#[inline]
fn groups(board: &Board) -> [usize; 3] {
    let [last, before] = board.last_move_hashes();
    [last, before, last ^ before]
}
