//! Wins by fours alone (VCF): each move leaves the defender one reply, until he has two to make.

use super::board::{Board, Cell, Few, Tally};

pub struct Fours<'a> {
    pub board: &'a mut Board,
    pub nodes: &'a mut u64,
    /// The node count at which to give up.
    pub last_node: u64,
    /// Whether a cell may be marked in the course of the attack.
    pub allows: &'a dyn Fn(Cell) -> bool,
    /// Whether each four must be in line with the one before. That is much faster, and misses little.
    pub is_hasty: bool,
    /// After a win: its moves, last first, from the double four.
    pub line: &'a mut Vec<Cell>,
}

impl Fours<'_> {
    /// Whether the side to move wins with at most `fours` fours. Neither side may have a five to make.
    pub fn wins(&mut self, fours: u32) -> bool {
        self.line.clear();
        let cells = self.board.find(self.board.turn, Tally::FOUR);
        self.try_each(&cells, fours)
    }

    fn try_each(&mut self, cells: &Few, fours: u32) -> bool {
        let side = self.board.turn;
        if let Some(double) = cells.iter().find(|&cell| self.board.tally(cell, side).has(Tally::DOUBLE_FOUR))
        {
            self.line.push(double);
            return true;
        }
        // A four leads somewhere only if it also makes a three, and most surely if that is open.
        let rank = |tally: Tally| match () {
            () if tally.has(Tally::OPEN_THREE) => 0,
            () if tally.has(Tally::THREE) => 1,
            () => 2,
        };
        let ranks = if self.is_hasty { 0..2 } else { 0..3 };
        fours > 1
            && ranks.into_iter().any(|wanted| {
                cells.iter().any(|cell| {
                    rank(self.board.tally(cell, side)) == wanted && self.try_four(cell, fours - 1)
                })
            })
    }

    fn try_four(&mut self, cell: Cell, fours: u32) -> bool {
        if *self.nodes >= self.last_node || !(self.allows)(cell) {
            return false;
        }
        *self.nodes += 1;
        let side = self.board.turn;
        self.board.play(cell);
        let block = self.board.find_around(cell, side, Tally::FIVE).first();
        let wins = block.is_some_and(|block| {
            let counter = self.board.tally(block, side ^ 1);
            if counter.has(Tally::DOUBLE_FOUR) || !(self.allows)(block) {
                return false;
            }
            self.board.play(block);
            let wins = self.go_on(cell, block, counter.has(Tally::FOUR), fours);
            self.board.undo();
            self.line.extend([block, cell].into_iter().filter(|_| wins));
            wins
        });
        self.board.undo();
        wins
    }

    fn go_on(&mut self, four: Cell, block: Cell, is_counter: bool, fours: u32) -> bool {
        let side = self.board.turn;
        if is_counter {
            // The block made a four too: the attack goes on only if stopping it makes another.
            let Some(forced) = self.board.find_around(block, side ^ 1, Tally::FIVE).first() else {
                return false;
            };
            let tally = self.board.tally(forced, side);
            if tally.has(Tally::DOUBLE_FOUR) {
                self.line.push(forced);
                return true;
            }
            return tally.has(Tally::FOUR) && fours > 1 && self.try_four(forced, fours - 1);
        }
        let cells = if self.is_hasty {
            self.board.find_around(four, side, Tally::FOUR)
        } else {
            self.board.find(side, Tally::FOUR)
        };
        self.try_each(&cells, fours)
    }
}
