//! Victory by continuous fours (VCF): each four leaves the defender one reply, until a double four leaves none.
//! In renju a four whose block is forbidden leaves none either.
//!
//! Each four must be in line with the one before, and make a three as well. That is much faster than trying
//! them all, and misses little.

use super::board::{Board, Cell};
use super::cell_list::CellList;
use super::threats::Threats;

pub struct Vcf<'a> {
    pub board: &'a mut Board,
    /// The caller's node count, and the count at which to give up.
    pub nodes: &'a mut u64,
    pub node_limit: u64,
    /// Whether a cell may be marked in the course of the attack.
    pub is_allowed: &'a dyn Fn(Cell) -> bool,
    /// After a win: both sides' moves in reverse order, the unstoppable four first.
    pub line: &'a mut Vec<Cell>,
}

impl Vcf<'_> {
    /// Whether the side to move wins with at most `max_fours` fours. Neither side may have a five to make.
    pub fn wins(&mut self, max_fours: u32) -> bool {
        self.line.clear();
        let fours = self.board.find(self.board.turn, Threats::FOUR);
        self.try_fours(&fours, max_fours)
    }

    fn try_fours(&mut self, fours: &CellList, max_fours: u32) -> bool {
        let attacker = self.board.turn;
        for cell in fours.iter() {
            if self.is_unstoppable(cell) {
                self.line.push(cell);
                return true;
            }
        }
        if max_fours <= 1 {
            return false;
        }
        // The fours that also make an open three are the likeliest to win, so they go first.
        for cell in fours.iter() {
            let threats = self.board.threats_at(cell, attacker);
            if threats.has(Threats::OPEN_THREE) && self.try_four(cell, max_fours - 1) {
                return true;
            }
        }
        fours.iter().any(|cell| {
            let threats = self.board.threats_at(cell, attacker);
            threats.has(Threats::THREE)
                && !threats.has(Threats::OPEN_THREE)
                && self.try_four(cell, max_fours - 1)
        })
    }

    #[inline]
    fn is_unstoppable(&mut self, four: Cell) -> bool {
        self.board.threats_at(four, self.board.turn).has(Threats::DOUBLE_FOUR) || self.board.is_trap(four)
    }

    /// Whether a four wins, with at most `max_fours` more after it.
    fn try_four(&mut self, four: Cell, max_fours: u32) -> bool {
        if *self.nodes >= self.node_limit || !(self.is_allowed)(four) {
            return false;
        }
        *self.nodes += 1;
        self.board.play(four);
        let wins = self.wins_after_block(four, max_fours);
        self.board.undo();
        wins
    }

    /// Plays the defender's only reply to a four, and goes on with the attack.
    fn wins_after_block(&mut self, four: Cell, max_fours: u32) -> bool {
        let attacker = self.board.opponent();
        let Some(block) = self.board.find_around(four, attacker, Threats::FIVE).first() else {
            return false;
        };
        let counter = self.board.threats_at(block, self.board.turn);
        if counter.has(Threats::DOUBLE_FOUR) || !(self.is_allowed)(block) {
            return false;
        }
        self.board.play(block);
        let wins = if counter.has(Threats::FOUR) {
            self.wins_after_counter_four(block, max_fours)
        } else {
            let fours = self.board.find_around(four, attacker, Threats::FOUR);
            self.try_fours(&fours, max_fours)
        };
        self.board.undo();
        if wins {
            self.line.extend([block, four]);
        }
        wins
    }

    /// The defender's block made a four too. The attack goes on only if stopping that makes another four.
    fn wins_after_counter_four(&mut self, block: Cell, max_fours: u32) -> bool {
        let Some(forced) = self.board.find_around(block, self.board.opponent(), Threats::FIVE).first() else {
            return false;
        };
        let threats = self.board.threats_at(forced, self.board.turn);
        if !threats.has(Threats::FOUR) || self.board.is_forbidden(forced, self.board.turn) {
            return false;
        }
        if self.is_unstoppable(forced) {
            self.line.push(forced);
            return true;
        }
        max_fours > 1 && self.try_four(forced, max_fours - 1)
    }
}
