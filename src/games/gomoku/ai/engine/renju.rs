//! Renju's forbidden points, found from the line keys. `rules/renju.rs` has the plain definition.
//!
//! One look at a cell's counters clears nearly every cell. Only the others have their lines examined.

use super::board::{Board, Cell, for_each_neighbour};
use super::line;
use super::threats::Threats;
use crate::games::gomoku::Rule;
use crate::games::gomoku::rules::shape::{Line, Shape};

pub const BLACK: usize = 0;
pub const WHITE: usize = 1;

#[derive(PartialEq, Eq)]
enum Verdict {
    Five,
    Forbidden,
    Allowed,
}

impl Board {
    /// Whether some cells may be forbidden to a side.
    #[inline]
    pub fn restricts(&self, side: usize) -> bool {
        self.rule == Rule::Renju && side == BLACK
    }

    #[inline]
    pub fn is_forbidden(&self, cell: Cell, side: usize) -> bool {
        self.restricts(side)
            && self.looks_forbidden(cell)
            && self.judge(cell, &mut Vec::new()) == Verdict::Forbidden
    }

    /// Whether the side to move may mark a cell.
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.is_free(cell) && !self.is_forbidden(cell, self.turn)
    }

    /// This holds for every forbidden cell, and for straight fours and false double threes too.
    #[inline]
    fn looks_forbidden(&self, cell: Cell) -> bool {
        self.threats_at(cell, BLACK).has(Threats::DOUBLE_FOUR | Threats::DOUBLE_THREE)
    }

    /// Whether a mark elsewhere might make a cell forbidden to a side, or allow it again. That is so when it has two
    /// threes, since whether they count depends on other cells.
    pub fn is_doubtful(&self, cell: Cell, side: usize) -> bool {
        self.restricts(side) && self.threats_at(cell, side).has(Threats::DOUBLE_THREE)
    }

    /// Whether the side to move is white, and makes a four on that cell which black may not block.
    pub fn is_trap(&mut self, four: Cell) -> bool {
        if !self.restricts(self.opponent()) {
            return false;
        }
        let mut is_possible = false;
        for_each_neighbour(four, self.strides, |_, block, _| {
            is_possible |= self.looks_forbidden(block) && self.threats_at(block, WHITE).has(Threats::FOUR);
        });
        is_possible && {
            self.play(four);
            let blocks = self.find_around(four, WHITE, Threats::FIVE);
            let is_trap = blocks.iter().any(|block| self.is_forbidden(block, BLACK));
            self.undo();
            is_trap
        }
    }

    /// Judges a black mark on a cell, after the black marks that are `supposed`.
    fn judge(&self, cell: Cell, supposed: &mut Vec<Cell>) -> Verdict {
        let lines = [0, 1, 2, 3].map(|line| self.black_line(cell, line, supposed));
        let shapes = lines.map(|line| line.shape(true));
        if shapes.contains(&Shape::Five) {
            return Verdict::Five;
        }
        let fours = |(line, shape): (&Line, &Shape)| match shape {
            Shape::OpenFour if line.length() < 4 => 2,
            Shape::OpenFour | Shape::Four => 1,
            _ => 0,
        };
        if lines.iter().any(|line| line.length() > 5) || lines.iter().zip(&shapes).map(fours).sum::<u32>() > 1
        {
            return Verdict::Forbidden;
        }
        let threes = (0..4).filter(|&line| shapes[line] == Shape::OpenThree);
        if threes.clone().count() < 2 {
            return Verdict::Allowed;
        }
        supposed.push(cell);
        let count = threes
            .filter(|&line| self.is_real_three(cell, lines[line], self.strides[line], supposed))
            .count();
        supposed.pop();
        if count > 1 { Verdict::Forbidden } else { Verdict::Allowed }
    }

    fn is_real_three(&self, cell: Cell, line: Line, stride: isize, supposed: &mut Vec<Cell>) -> bool {
        line.ends().into_iter().filter(|&end| line.is_free(end)).any(|end| {
            let four = line.with_mark(end);
            four.length() == 4
                && four.shape(true) == Shape::OpenFour
                && self.judge(cell.wrapping_add_signed(end as isize * stride), supposed) == Verdict::Allowed
        })
    }

    fn black_line(&self, cell: Cell, line: usize, supposed: &[Cell]) -> Line {
        let real = line::read(self.keys[line][cell], self.outer_keys[line][cell], BLACK);
        let is_supposed =
            |&steps: &i32| supposed.contains(&cell.wrapping_add_signed(steps as isize * self.strides[line]));
        (-5..=5).filter(is_supposed).fold(real, Line::with_mark)
    }
}
