//! The cells, with what a mark on each would make, kept up to date move by move.
//!
//! A cell has one key for each of its four lines: two bits for each of the eight cells within four steps.
//! A table turns a key into a [`Tally`] for each side, and a move only adds differences of tallies,
//! without a branch. Questions about the whole board are then answered by scanning one small array.

use std::ops::Range;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x16};

use super::scramble;
use crate::games::gomoku::rules::shape::Shape;

/// The most columns, and the most rows.
pub const LARGEST: usize = 56;
pub const CELLS: usize = 4096;
/// The walls around the board are as thick as a cell can see.
const SIGHT: usize = 4;
/// The cells scanned at once.
const LANES: usize = 16;
pub const WALL: u16 = 3;
/// The steps to the cells that a key describes, from its lowest bits. Slots `n` and `n ^ 4` face each other.
const STEPS: [isize; 8] = [-1, -2, -3, -4, 1, 2, 3, 4];

pub type Cell = usize;

/// For one side, how many of a cell's lines a mark there would turn into each shape.
/// Tallies can be or-ed together, and still tell whether any of them has a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally(pub u16);

impl Tally {
    pub const FIVE: u16 = 0b111;
    /// An open four counts as two.
    pub const FOUR: u16 = 0b1111 << 3;
    /// Two ways to make five, which cannot both be stopped.
    pub const DOUBLE_FOUR: u16 = 0b1110 << 3;
    pub const OPEN_THREE: u16 = 0b111 << 7;

    pub const THREE: u16 = 0b111 << 10;
    pub const OPEN_TWO: u16 = 0b111 << 13;

    pub fn has(self, shapes: u16) -> bool {
        self.0 & shapes != 0
    }

    fn of(shape: Shape) -> u32 {
        match shape {
            Shape::Five => 1,
            Shape::OpenFour => 2 << 3,
            Shape::Four => 1 << 3,
            Shape::OpenThree => 1 << 7,
            Shape::Three => 1 << 10,
            Shape::OpenTwo => 1 << 13,
            Shape::Two | Shape::Nothing => 0,
        }
    }

    fn half(both: u32, side: usize) -> Self {
        Self((both >> (16 * side)) as u16)
    }
}

/// What a mark of `side` makes of the line that a key describes.
pub fn shape(key: u16, side: usize) -> Shape {
    let (mut own, mut blocked) = (0, 0);
    for (bit, slot) in [3, 2, 1, 0, 4, 5, 6, 7].into_iter().enumerate() {
        let content = usize::from(key >> (2 * slot) & 3);
        own |= u8::from(content == side + 1) << bit;
        blocked |= u8::from(content != 0 && content != side + 1) << bit;
    }
    Shape::of(own, blocked)
}

static TALLIES: LazyLock<Box<[u32; 1 << 16]>> =
    LazyLock::new(|| boxed(|key| Tally::of(shape(key as u16, 0)) | Tally::of(shape(key as u16, 1)) << 16));

/// An array made on the heap, never on the stack.
pub fn boxed<T, const N: usize>(item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    (0..N).map(item).collect::<Box<[T]>>().try_into().unwrap_or_else(|_| unreachable!())
}

/// Each cell that sees `cell`: which line it is on, the cell, and the place of `cell` in its key.
#[inline(always)]
pub fn for_star(cell: Cell, lines: [isize; 4], mut visit: impl FnMut(usize, Cell, usize)) {
    for (line, stride) in lines.into_iter().enumerate() {
        for (slot, step) in STEPS.into_iter().enumerate() {
            // The modulo changes nothing, and spares a bounds check.
            visit(line, cell.wrapping_add_signed(step * stride) % CELLS, 2 * (slot ^ 4));
        }
    }
}

/// The low bit of each slot of a key that is at most so many steps away.
fn slots_within(steps: usize) -> u16 {
    0x0101 * (0x55 >> (2 * (SIGHT - steps)))
}

/// The cells of a block whose bits are set.
#[inline(always)]
fn cells_of(mut bits: u64, start: Cell) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| start + bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(cell)
    })
}

/// A short list of cells. Past its capacity, which no real position reaches, it says that it is full.
#[derive(Clone, Copy)]
pub struct Few {
    cells: [u16; Self::CAPACITY],
    len: usize,
}

impl Few {
    const CAPACITY: usize = 63;
    const NONE: Self = Self { cells: [0; Self::CAPACITY], len: 0 };

    pub fn push(&mut self, cell: Cell) {
        if !self.is_full() {
            self.cells[self.len] = cell as u16;
            self.len += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_full(&self) -> bool {
        self.len >= Self::CAPACITY
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.cells[..self.len].iter().map(|&cell| cell.into())
    }

    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }
}

#[derive(Clone)]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
    /// From a cell to the next, along each line: across, down, and the two diagonals.
    pub lines: [isize; 4],
    /// By line, then by cell.
    pub keys: Box<[[u16; CELLS]; 4]>,
    tallies: Box<[u32; CELLS]>,
    /// All ones for a free cell, so that it can mask the tally.
    free: Box<[u32; CELLS]>,
    table: &'static [u32; 1 << 16],
    /// The marks in the order made, each with its side.
    pub marks: Vec<(Cell, usize)>,
    /// The lowest and highest marked cell, after each mark.
    bounds: Vec<(Cell, Cell)>,
    pub turn: usize,
    pub hash: u64,
    /// The vector instructions that this processor has.
    pub level: Level,
}

impl Board {
    pub fn new(columns: usize, rows: usize) -> Self {
        assert!(columns <= LARGEST && rows <= LARGEST);
        let stride = (columns + SIGHT) as isize;
        let mut board = Self {
            columns,
            rows,
            lines: [1, stride, stride + 1, stride - 1],
            keys: boxed(|_| [0; CELLS]),
            tallies: boxed(|_| 0),
            free: boxed(|_| 0),
            table: &TALLIES,
            marks: Vec::new(),
            bounds: Vec::new(),
            turn: 0,
            hash: 0,
            level: Level::new(),
        };
        let cells: Vec<Cell> = board.cells().collect();
        cells.iter().for_each(|&cell| board.free[cell] = u32::MAX);
        for cell in cells {
            for (line, stride) in board.lines.into_iter().enumerate() {
                for (slot, step) in STEPS.into_iter().enumerate() {
                    if board.free[cell.wrapping_add_signed(step * stride)] == 0 {
                        board.keys[line][cell] |= WALL << (2 * slot);
                    }
                }
            }
        }
        board
    }

    pub fn cell(&self, column: usize, row: usize) -> Cell {
        (row + SIGHT) * (self.columns + SIGHT) + column + SIGHT
    }

    /// Where a cell lies, on a board of so many columns.
    pub fn column_and_row(columns: usize, cell: Cell) -> (usize, usize) {
        (cell % (columns + SIGHT) - SIGHT, cell / (columns + SIGHT) - SIGHT)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| self.cell(column, row)))
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.free[cell % CELLS] != 0
    }

    pub fn is_full(&self) -> bool {
        self.marks.len() == self.columns * self.rows
    }

    /// Whether a free cell is in line with a mark, at most `steps` from it.
    pub fn is_near(&self, cell: Cell, steps: usize) -> bool {
        // A mark is the only content whose two bits differ.
        self.is_free(cell)
            && self.keys.iter().any(|keys| (keys[cell] ^ keys[cell] >> 1) & slots_within(steps) != 0)
    }

    /// Visits every such cell.
    #[inline(always)]
    pub fn for_near<S: Simd>(&self, simd: S, steps: usize, mut visit: impl FnMut(Cell)) {
        for start in self.span(steps).step_by(LANES) {
            let mut marks = u16x16::splat(simd, 0);
            for keys in &*self.keys {
                let keys = u16x16::from_slice(simd, &keys[start..start + LANES]);
                marks |= keys ^ keys >> 1;
            }
            let free = u32x16::from_slice(simd, &self.free[start..start + LANES]).simd_ne(0).to_bitmask();
            for cell in cells_of((marks & slots_within(steps)).simd_ne(0).to_bitmask() & free, start) {
                visit(cell);
            }
        }
    }

    /// Marks a free cell for the side to move.
    pub fn play(&mut self, cell: Cell) {
        let (low, high) = self.bounds.last().copied().unwrap_or((cell, cell));
        self.bounds.push((low.min(cell), high.max(cell)));
        self.marks.push((cell, self.turn));
        self.flip(cell, self.turn);
        self.pass();
    }

    /// Takes back the last mark, and gives its side the turn.
    pub fn undo(&mut self) {
        let Some((cell, side)) = self.marks.pop() else { return };
        self.bounds.pop();
        self.flip(cell, side);
        self.give_turn(side);
    }

    pub fn pass(&mut self) {
        self.turn ^= 1;
        self.hash = !self.hash;
    }

    pub fn give_turn(&mut self, side: usize) {
        if self.turn != side {
            self.pass();
        }
    }

    /// Puts a mark on, or takes it off.
    fn flip(&mut self, cell: Cell, side: usize) {
        self.free[cell % CELLS] ^= u32::MAX;
        self.hash ^= scramble((2 * cell + side) as u64);
        let (keys, tallies, table) = (&mut *self.keys, &mut *self.tallies, self.table);
        for_star(cell, self.lines, |line, other, shift| {
            let old = keys[line][other];
            let new = old ^ (side as u16 + 1) << shift;
            keys[line][other] = new;
            tallies[other] =
                tallies[other].wrapping_add(table[usize::from(new)]).wrapping_sub(table[usize::from(old)]);
        });
    }

    /// Nothing, unless the cell is free.
    pub fn tally(&self, cell: Cell, side: usize) -> Tally {
        Tally::half(self.tallies[cell % CELLS] & self.free[cell % CELLS], side)
    }

    /// The cells from `rows` above the first mark to as many below the last.
    pub fn span(&self, rows: usize) -> Range<Cell> {
        let margin = rows * (self.columns + SIGHT + 1);
        self.bounds.last().map_or(0..0, |&(low, high)| low - margin..high + margin + 1)
    }

    /// The tallies of some cells in a row, or nothing for those that are not free.
    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, start: Cell) -> u32x16<S> {
        u32x16::from_slice(simd, &self.tallies[start..start + LANES])
            & u32x16::from_slice(simd, &self.free[start..start + LANES])
    }

    /// The fours and fives that are to be had anywhere: by the side to move, and by the other.
    pub fn survey(&self) -> (Tally, Tally) {
        let all = dispatch!(self.level, simd => {
            let mut lanes = u32x16::splat(simd, 0);
            for start in self.span(2).step_by(LANES) {
                lanes |= self.block(simd, start);
            }
            lanes.to_array().into_iter().fold(0, |all, lane| all | lane)
        });
        (Tally::half(all, self.turn), Tally::half(all, self.turn ^ 1))
    }

    /// The cells where a side makes one of the shapes, which must be fours or better.
    pub fn find(&self, side: usize, shapes: u16) -> Few {
        let (mask, mut found) = (u32::from(shapes) << (16 * side), Few::NONE);
        dispatch!(self.level, simd => for start in self.span(2).step_by(LANES) {
            cells_of((self.block(simd, start) & mask).simd_ne(0).to_bitmask(), start).for_each(|cell| found.push(cell));
        });
        found
    }

    /// The same, among the cells that see one cell.
    pub fn find_around(&self, cell: Cell, side: usize, shapes: u16) -> Few {
        let mut found = Few::NONE;
        for_star(cell, self.lines, |_, other, _| {
            if self.tally(other, side).has(shapes) {
                found.push(other);
            }
        });
        found
    }

    /// The cells where the side to move leaves the other no double four, and those where it makes a four.
    /// If the other has a double four to play, every move but these loses at once.
    pub fn defences(&self) -> Few {
        let (own, other) = (self.turn, self.turn ^ 1);
        let (threats, mut found) = (self.find(other, Tally::DOUBLE_FOUR), self.find(own, Tally::FOUR));
        let Some(first) = threats.first() else { return found };
        let mut consider = |cell| {
            let is_new = self.is_free(cell) && !self.tally(cell, own).has(Tally::FOUR);
            if is_new && threats.iter().all(|threat| self.spoils(cell, threat)) {
                found.push(cell);
            }
        };
        consider(first);
        for (line, stride) in self.lines.into_iter().enumerate() {
            if Tally::half(self.table[usize::from(self.keys[line][first])], other).has(Tally::FOUR) {
                STEPS.into_iter().for_each(|step| consider(first.wrapping_add_signed(step * stride)));
            }
        }
        found
    }

    /// Whether a mark of the side to move on `cell` takes away the other's double four at `threat`.
    fn spoils(&self, cell: Cell, threat: Cell) -> bool {
        let offset = cell as isize - threat as isize;
        let mut tally = self.tallies[threat];
        for (line, stride) in self.lines.into_iter().enumerate() {
            if let Some(slot) = STEPS.iter().position(|step| step * stride == offset) {
                let old = self.keys[line][threat];
                let new = old | (self.turn as u16 + 1) << (2 * slot);
                tally = tally
                    .wrapping_add(self.table[usize::from(new)])
                    .wrapping_sub(self.table[usize::from(old)]);
            }
        }
        cell == threat || !Tally::half(tally, self.turn ^ 1).has(Tally::DOUBLE_FOUR)
    }
}
