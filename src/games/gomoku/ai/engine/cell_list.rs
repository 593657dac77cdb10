//! A short list of cells that needs no allocation.

use super::board::Cell;

/// Cells pushed past its capacity, which no real position reaches, are dropped.
/// A caller that needs every cell checks [`CellList::is_full`].
#[derive(Clone, Copy)]
pub struct CellList {
    cells: [u16; Self::CAPACITY],
    len: usize,
}

impl CellList {
    const CAPACITY: usize = 63;
    pub const EMPTY: Self = Self { cells: [0; Self::CAPACITY], len: 0 };

    pub fn push(&mut self, cell: Cell) {
        if !self.is_full() {
            self.cells[self.len] = cell as u16;
            self.len += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_full(&self) -> bool {
        self.len >= Self::CAPACITY
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.iter().any(|listed| listed == cell)
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.cells[..self.len].iter().map(|&cell| cell.into())
    }

    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }
}
