//! The board, with the threats of every cell kept up to date move by move.
//!
//! Each cell has a [key](super::line) for each of its four lines, and a table turns a key into [`Threats`].
//! A move changes the keys of 32 neighbours and adds the differences to their threats, without a branch.
//! A question about the whole board is then a SIMD scan of one small array.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x16};

use super::cell_list::CellList;
use super::line::{OUTER_STEPS, RADIUS, STEPS, WALL, mark, slots_within};
use super::renju::BLACK;
use super::threats::{Threats, table_index, threats_by_key};
use super::{boxed_array, mix64};
use crate::games::gomoku::Rule;

/// The most columns, and the most rows.
pub const MAX_SIZE: usize = 56;
/// The length of the arrays that are indexed by cell. `cell % CELLS` changes nothing, but spares a bounds check.
pub const CELLS: usize = 4096;
/// The walls around the board are as thick as a key reaches. One wall serves the two rows that it separates.
const PADDING: usize = RADIUS;
/// The cells scanned at once.
const LANES: usize = 16;

/// An index into the padded board, row by row. Cell 0 is in the wall, so it can stand for "no cell".
pub type Cell = usize;

/// A hash of the last move and its side, and an unrelated one of the move before it.
pub(super) type LastMoves = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub cell: Cell,
    pub side: usize,
}

/// The fours and fives that can be made anywhere on the board.
#[derive(Clone, Copy)]
pub struct BoardThreats {
    /// The threats of the side to move.
    pub own: Threats,
    pub opponent: Threats,
}

#[derive(Clone)]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
    pub rule: Rule,
    /// The index offset from a cell to the next, along each line: across, down, and the two diagonals.
    pub strides: [isize; 4],
    /// The line keys, indexed by line and then by cell.
    pub keys: Box<[[u16; CELLS]; 4]>,
    /// The outer keys stay zero under freestyle.
    pub(super) outer_keys: Box<[[u8; CELLS]; 4]>,
    /// Both sides' threats at each cell, free or not.
    threats: Box<[u32; CELLS]>,
    /// All ones for a free cell and zero for any other, so that it can mask `threats`.
    free: Box<[u32; CELLS]>,
    threats_by_key: &'static [u32],
    pub moves: Vec<Move>,
    /// The lowest and highest marked cell, after each move.
    bounds: Vec<(Cell, Cell)>,
    pub turn: usize,
    /// The Zobrist hash of the rule, the marks and the turn.
    pub hash: u64,
    /// The vector instructions that this processor has.
    pub simd_level: Level,
}

impl Board {
    pub fn new(columns: usize, rows: usize, rule: Rule) -> Self {
        assert!(columns <= MAX_SIZE && rows <= MAX_SIZE);
        let width = (columns + PADDING) as isize;
        let mut board = Self {
            columns,
            rows,
            rule,
            strides: [1, width, width + 1, width - 1],
            keys: boxed_array(|_| [0; CELLS]),
            outer_keys: boxed_array(|_| [0; CELLS]),
            threats: boxed_array(|_| 0),
            free: boxed_array(|_| 0),
            threats_by_key: threats_by_key(rule),
            moves: Vec::new(),
            bounds: Vec::new(),
            turn: 0,
            hash: (rule as u64).wrapping_mul(mix64(u64::MAX)),
            simd_level: Level::new(),
        };
        let cells: Vec<Cell> = board.cells().collect();
        for &cell in &cells {
            board.free[cell] = u32::MAX;
        }
        for cell in cells {
            for (line, stride) in board.strides.into_iter().enumerate() {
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
        (row + PADDING) * (self.columns + PADDING) + column + PADDING
    }

    /// A cell's column and row, on a board that is `columns` wide.
    pub fn column_and_row(columns: usize, cell: Cell) -> (usize, usize) {
        let width = columns + PADDING;
        (cell % width - PADDING, cell / width - PADDING)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| self.cell(column, row)))
    }

    /// The side that is not to move.
    pub fn opponent(&self) -> usize {
        self.turn ^ 1
    }

    #[inline]
    pub(super) fn last_moves(&self) -> LastMoves {
        [0, 1].map(|age| {
            let cell = self.moves.iter().nth_back(age).map_or(0, |played| played.cell);
            usize::from(mix64((4 * cell + 2 * age + self.turn) as u64) as u16)
        })
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.free[cell % CELLS] != 0
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() == self.columns * self.rows
    }

    /// Whether a cell is free and in line with a mark, at most `steps` from it.
    #[inline]
    pub fn is_near(&self, cell: Cell, steps: usize) -> bool {
        // A mark is the only content of a slot whose two bits differ.
        self.is_free(cell)
            && self.keys.iter().any(|keys| (keys[cell] ^ keys[cell] >> 1) & slots_within(steps) != 0)
    }

    /// Visits every cell for which [`Self::is_near`] holds.
    #[inline(always)]
    pub fn for_each_near<S: Simd>(&self, simd: S, steps: usize, mut visit: impl FnMut(Cell)) {
        for start in self.span(steps).step_by(LANES) {
            let mut marks = u16x16::splat(simd, 0);
            for keys in &*self.keys {
                let keys = u16x16::from_slice(simd, &keys[start..start + LANES]);
                marks |= keys ^ keys >> 1;
            }
            let free = u32x16::from_slice(simd, &self.free[start..start + LANES]).simd_ne(0).to_bitmask();
            let near = (marks & slots_within(steps)).simd_ne(0).to_bitmask();
            for cell in cells_in_mask(near & free, start) {
                visit(cell);
            }
        }
    }

    /// Marks a free cell for the side to move.
    pub fn play(&mut self, cell: Cell) {
        let (low, high) = self.bounds.last().copied().unwrap_or((cell, cell));
        self.bounds.push((low.min(cell), high.max(cell)));
        self.moves.push(Move { cell, side: self.turn });
        self.toggle(cell, self.turn);
        self.pass();
    }

    /// The hash that the board will have once a cell is played.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        !(self.hash ^ mark_hash(cell, self.turn))
    }

    /// Takes back the last move, and gives its side the turn.
    pub fn undo(&mut self) {
        let Some(Move { cell, side }) = self.moves.pop() else { return };
        self.bounds.pop();
        self.toggle(cell, side);
        self.set_turn(side);
    }

    pub fn pass(&mut self) {
        self.turn ^= 1;
        self.hash = !self.hash;
    }

    pub fn set_turn(&mut self, side: usize) {
        if self.turn != side {
            self.pass();
        }
    }

    /// Puts a mark on, or takes it off.
    fn toggle(&mut self, cell: Cell, side: usize) {
        self.free[cell % CELLS] ^= u32::MAX;
        self.hash ^= mark_hash(cell, side);
        if self.rule == Rule::Freestyle {
            self.toggle_keys::<false>(cell, side);
        } else {
            self.toggle_keys::<true>(cell, side);
        }
    }

    #[inline(always)]
    fn toggle_keys<const HAS_OUTER_KEYS: bool>(&mut self, cell: Cell, side: usize) {
        let (keys, outer_keys, threats) = (&mut *self.keys, &mut *self.outer_keys, &mut *self.threats);
        // With a known length, freestyle needs no bounds checks.
        let by_key = if HAS_OUTER_KEYS { self.threats_by_key } else { &self.threats_by_key[..1 << 16] };
        let mut flip = std::convert::identity(
            #[inline(always)]
            |line: usize, neighbour: Cell, bits: u16, outer_bits: u8| {
                let key = &mut keys[line][neighbour];
                let old = table_index(*key, if HAS_OUTER_KEYS { outer_keys[line][neighbour] } else { 0 });
                let new = old ^ table_index(bits, outer_bits);
                *key ^= bits;
                if HAS_OUTER_KEYS {
                    outer_keys[line][neighbour] ^= outer_bits;
                }
                threats[neighbour] = threats[neighbour].wrapping_add(by_key[new]).wrapping_sub(by_key[old]);
            },
        );
        for_each_neighbour(cell, self.strides, |line, neighbour, slot| {
            flip(line, neighbour, mark(side) << (2 * slot), 0)
        });
        if HAS_OUTER_KEYS {
            // Five steps may jump a wall, but a mark behind a wall changes no shape.
            for (line, stride) in self.strides.into_iter().enumerate() {
                for (slot, steps) in OUTER_STEPS.into_iter().enumerate() {
                    flip(
                        line,
                        cell.wrapping_add_signed(-steps * stride) % CELLS,
                        0,
                        (mark(side) as u8) << (2 * slot),
                    );
                }
            }
        }
    }

    /// The threats that a mark of `side` on a cell would make, even a forbidden one. A cell that is not free has none.
    pub fn threats_at(&self, cell: Cell, side: usize) -> Threats {
        Threats::unpack(self.threats[cell % CELLS] & self.free[cell % CELLS], side)
    }

    /// A range that holds every cell within `steps` of a mark.
    pub fn span(&self, steps: usize) -> Range<Cell> {
        let margin = steps * (self.columns + PADDING + 1);
        self.bounds.last().map_or(0..0, |&(low, high)| low - margin..high + margin + 1)
    }

    /// The threats of [`LANES`] consecutive cells, zero for those that are not free.
    #[inline(always)]
    fn load_threats<S: Simd>(&self, simd: S, start: Cell) -> u32x16<S> {
        u32x16::from_slice(simd, &self.threats[start..start + LANES])
            & u32x16::from_slice(simd, &self.free[start..start + LANES])
    }

    pub fn threats(&self) -> BoardThreats {
        let all = dispatch!(self.simd_level, simd => {
            let mut lanes = u32x16::splat(simd, 0);
            for start in self.span(2).step_by(LANES) {
                lanes |= self.load_threats(simd, start);
            }
            lanes.to_array().into_iter().fold(0, |all, lane| all | lane)
        });
        let is_false = self.restricts(BLACK)
            && Threats::unpack(all, BLACK).has(Threats::DOUBLE_FOUR)
            && self.find(BLACK, Threats::DOUBLE_FOUR).is_empty();
        let all = if is_false { Threats::without_double_fours(all) } else { all };
        BoardThreats { own: Threats::unpack(all, self.turn), opponent: Threats::unpack(all, self.opponent()) }
    }

    /// The cells where a side may make one of the shapes. These must be fours or better, since only cells within
    /// two steps of a mark are sure to be scanned.
    pub fn find(&self, side: usize, shapes: u16) -> CellList {
        self.find_where(side, shapes, |cell| !self.is_forbidden(cell, side))
    }

    /// Like [`Self::find`], with the caller's own test in place of that for forbidden cells.
    #[inline(always)]
    pub(super) fn find_where(&self, side: usize, shapes: u16, is_wanted: impl Fn(Cell) -> bool) -> CellList {
        let mask = u32::from(shapes) << (16 * side);
        let mut found = CellList::EMPTY;
        dispatch!(self.simd_level, simd => {
            for start in self.span(2).step_by(LANES) {
                let matching = (self.load_threats(simd, start) & mask).simd_ne(0).to_bitmask();
                for cell in cells_in_mask(matching, start).filter(|&cell| is_wanted(cell)) {
                    found.push(cell);
                }
            }
        });
        found
    }

    /// Like [`Self::find`], among the neighbours of one cell.
    pub fn find_around(&self, cell: Cell, side: usize, shapes: u16) -> CellList {
        let mut found = CellList::EMPTY;
        for_each_neighbour(cell, self.strides, |_, neighbour, _| {
            if self.threats_at(neighbour, side).has(shapes) && !self.is_forbidden(neighbour, side) {
                found.push(neighbour);
            }
        });
        found
    }

    /// The moves that do not lose at once when the opponent threatens a double four:
    /// making a four of one's own, or stopping every double four.
    pub fn defences(&self) -> CellList {
        let double_fours = self.find(self.opponent(), Threats::DOUBLE_FOUR);
        let mut found = self.find(self.turn, Threats::FOUR);
        let Some(first) = double_fours.first() else { return found };
        let mut consider = |cell| {
            let is_new = self.is_playable(cell) && !self.threats_at(cell, self.turn).has(Threats::FOUR);
            if is_new && double_fours.iter().all(|threat| self.stops_double_four(cell, threat)) {
                found.push(cell);
            }
        };
        // A move that stops them all stops the first, so it lies on that cell or on one of its fours' lines.
        consider(first);
        for (line, stride) in self.strides.into_iter().enumerate() {
            let along_line = self.threats_along(line, first, self.keys[line][first]);
            if Threats::unpack(along_line, self.opponent()).has(Threats::FOUR) {
                for step in STEPS {
                    consider(first.wrapping_add_signed(step * stride));
                }
            }
        }
        found
    }

    /// Both sides' threats at a cell along one line, if that line had the key.
    fn threats_along(&self, line: usize, cell: Cell, key: u16) -> u32 {
        self.threats_by_key[table_index(key, self.outer_keys[line][cell])]
    }

    /// Whether a mark of the side to move on `cell` takes away the opponent's double four at `threat`.
    fn stops_double_four(&self, cell: Cell, threat: Cell) -> bool {
        let offset = cell as isize - threat as isize;
        let mut remaining = self.threats[threat];
        for (line, stride) in self.strides.into_iter().enumerate() {
            if let Some(slot) = STEPS.iter().position(|step| step * stride == offset) {
                let old = self.keys[line][threat];
                let new = old | mark(self.turn) << (2 * slot);
                remaining = remaining
                    .wrapping_add(self.threats_along(line, threat, new))
                    .wrapping_sub(self.threats_along(line, threat, old));
            }
        }
        cell == threat || !Threats::unpack(remaining, self.opponent()).has(Threats::DOUBLE_FOUR)
    }
}

/// Calls `visit(line, neighbour, slot)` for the 32 cells that have `cell` in one of their keys, at that slot.
#[inline(always)]
pub(super) fn for_each_neighbour(cell: Cell, strides: [isize; 4], mut visit: impl FnMut(usize, Cell, usize)) {
    for (line, stride) in strides.into_iter().enumerate() {
        for (slot, step) in STEPS.into_iter().enumerate() {
            visit(line, cell.wrapping_add_signed(step * stride) % CELLS, slot ^ 4);
        }
    }
}

/// The cells whose bits are set, bit 0 being `start`.
#[inline(always)]
fn cells_in_mask(mut mask: u64, start: Cell) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let cell = start + mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(cell)
    })
}

fn mark_hash(cell: Cell, side: usize) -> u64 {
    mix64((2 * cell + side) as u64)
}
