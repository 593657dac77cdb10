//! The 3×3 grid.

use std::fmt;

use crate::game::{Colour, Impossible, Setup};

/// The eight rows, columns and diagonals, as sets of cells.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

/// A cell of the grid, written `A1` to `C3`: the column's letter, then the row's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in a column and a row, both counted from 0.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < 3 && row < 3).then(|| Self((row * 3 + column) as u8))
    }

    /// The nine cells, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The cell's column, where A is 0.
    pub fn column(self) -> usize {
        usize::from(self.0 % 3)
    }

    /// The cell's row, where row 1 is 0.
    pub fn row(self) -> usize {
        usize::from(self.0 / 3)
    }

    fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ["A", "B", "C"][self.column()], self.row() + 1)
    }
}

/// Why a cell cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    marks: [u16; 2],
    next: Colour,
    is_over: bool,
}

impl Board {
    /// The empty grid.
    pub fn new(starter: Colour) -> Self {
        Self { marks: [0; 2], next: starter, is_over: false }
    }

    /// Gives the grid that has these marks, if a game can go on from it.
    pub(crate) fn set_up(setup: &Setup<Cell>, starter: Colour) -> Result<Self, Impossible<Cell>> {
        let mut board = Self::new(starter);
        for (cell, colour) in setup.marks() {
            if board.at(cell).is_some() {
                return Err(Impossible::Twice(cell));
            }
            board.marks[colour] |= cell.bit();
        }
        match board.marks.into_iter().find_map(line_ends) {
            Some((from, to)) => Err(Impossible::Won(from, to)),
            None if board.legal().next().is_none() => Err(Impossible::Full),
            None => Ok(board),
        }
    }

    /// The colour of the mark on a cell, if there is one.
    pub fn at(&self, cell: Cell) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.marks[colour] & cell.bit() != 0)
    }

    /// Each marked cell with its owner, row by row.
    pub(crate) fn marks(self) -> impl Iterator<Item = (Cell, Colour)> {
        let mut left = self.marks[0] | self.marks[1];
        std::iter::from_fn(move || {
            let cell = (left != 0).then(|| Cell(left.trailing_zeros() as u8))?;
            left &= !cell.bit();
            Some((cell, if self.marks[0] & cell.bit() != 0 { Colour::First } else { Colour::Second }))
        })
    }

    /// The colour to move, until the game is over.
    pub fn turn(&self) -> Option<Colour> {
        (!self.is_over).then_some(self.next)
    }

    /// The colour that has three in a line.
    pub fn winner(&self) -> Option<Colour> {
        let last = self.next.other();
        has_line(self.marks[last]).then_some(last)
    }

    /// The two ends of the line that won.
    pub(crate) fn winning_line(&self) -> Option<(Cell, Cell)> {
        line_ends(self.marks[self.winner()?])
    }

    /// The cells that may be played.
    pub fn legal(&self) -> impl Iterator<Item = Cell> + use<> {
        let closed = if self.turn().is_some() { self.marks[0] | self.marks[1] } else { FULL };
        Cell::all().filter(move |cell| closed & cell.bit() == 0)
    }

    /// The free cells that would give a colour three in a line.
    pub fn threats(&self, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        let marks = self.marks[colour];
        self.legal().filter(move |cell| has_line(marks | cell.bit()))
    }

    /// Marks a cell for the colour to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let colour = self.turn().ok_or(IllegalMove::Over)?;
        if self.at(cell).is_some() {
            return Err(IllegalMove::Taken);
        }
        self.marks[colour] |= cell.bit();
        self.next = colour.other();
        self.is_over = has_line(self.marks[colour]) || self.marks[0] | self.marks[1] == FULL;
        Ok(())
    }

    /// Each legal move, with the position after it.
    pub(crate) fn successors(self) -> impl Iterator<Item = (Cell, Self)> {
        self.legal().filter_map(move |cell| {
            let mut after = self;
            after.play(cell).ok().map(|()| (cell, after))
        })
    }
}

/// Gives the two ends of a line among some marks.
fn line_ends(marks: u16) -> Option<(Cell, Cell)> {
    let line = LINES.into_iter().find(|line| line & !marks == 0)?;
    Some((Cell(line.trailing_zeros() as u8), Cell(line.ilog2() as u8)))
}

fn has_line(marks: u16) -> bool {
    // A cell's bit is `3 * row + column`, so shifts bring a whole row or column onto its first cell.
    let rows = marks & marks >> 1 & marks >> 2 & 0b001_001_001;
    let columns = marks & marks >> 3 & marks >> 6;
    rows | columns != 0 || [0b100_010_001, 0b001_010_100].iter().any(|diagonal| diagonal & !marks == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_find_the_same_lines_as_the_list() {
        for marks in 0..=FULL {
            assert_eq!(has_line(marks), LINES.iter().any(|line| line & !marks == 0), "{marks:09b}");
        }
    }

    #[test]
    fn a_threat_becomes_a_line_from_end_to_end() {
        let mut board = Board::new(Colour::First);
        for cell in [2, 0, 4, 1, 6] {
            assert_eq!(board.winning_line(), None);
            assert_eq!(board.threats(Colour::First).any(|threat| threat == Cell(6)), [1, 6].contains(&cell));
            board.play(Cell(cell)).unwrap();
        }
        assert_eq!(board.winning_line(), Some((Cell(2), Cell(6))));
    }
}
