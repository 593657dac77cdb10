//! Line keys: what surrounds a cell along one of its four lines, in 16 bits.
//!
//! A key has eight slots of two bits, one for each cell within four steps. A slot holds 0 for a free cell,
//! a side's [`mark`], or [`WALL`]. Each byte is an *arm*: the four cells on one side, the nearest first.
//!
//! Where an overline is no five, an *outer key* adds two slots, for the marks that lie five steps away.

use crate::games::gomoku::rules::shape::{Line, Shape};

/// How many cells a key covers on each side.
pub const RADIUS: usize = 4;
/// The steps from a cell to the cell in each slot. Slots `n` and `n ^ 4` are opposite each other.
pub const STEPS: [isize; 8] = [-1, -2, -3, -4, 1, 2, 3, 4];
/// The same for the slots of an outer key.
pub(super) const OUTER_STEPS: [isize; 2] = [-5, 5];
/// The content of a slot that lies off the board.
pub const WALL: u16 = 3;
/// The low bit of every slot.
const LOW_BITS: u16 = 0x5555;

/// The content of a slot that a side has marked.
#[inline]
pub fn mark(side: usize) -> u16 {
    side as u16 + 1
}

pub const fn content(key: u16, slot: usize) -> u16 {
    key >> (2 * slot) & 3
}

/// The key with each side's marks given to the other.
pub fn swap_sides(key: u16) -> u16 {
    (key & LOW_BITS) << 1 | key >> 1 & LOW_BITS
}

/// The key without its marks.
pub fn walls_only(key: u16) -> u16 {
    (key & key >> 1 & LOW_BITS) * WALL
}

/// The low bit of each slot that is within the given distance.
#[inline]
pub fn slots_within(steps: usize) -> u16 {
    0x0101 * (0x55 >> (2 * (RADIUS - steps)))
}

/// Whether an arm can occur on a board: there is only wall behind a wall.
pub fn is_possible_arm(arm: u8) -> bool {
    let is_wall = |slot| content(arm.into(), slot) == WALL;
    (1..RADIUS).all(|slot| is_wall(slot) || !is_wall(slot - 1))
}

/// The line that a key and its outer key describe, around a mark of `side`.
pub(super) fn read(key: u16, outer_key: u8, side: usize) -> Line {
    let inner = STEPS.into_iter().enumerate().map(|(slot, steps)| (steps, content(key, slot)));
    let outer =
        OUTER_STEPS.into_iter().enumerate().map(|(slot, steps)| (steps, content(outer_key.into(), slot)));
    let mut line = Line::ALONE;
    for (steps, content) in inner.chain(outer) {
        line.own |= u16::from(content == mark(side)) * Line::bit(steps as i32);
        line.blocked |= u16::from(content != 0 && content != mark(side)) * Line::bit(steps as i32);
    }
    line
}

/// The shape that a mark of `side` makes on the line that a key describes, if five or more win.
pub fn shape(key: u16, side: usize) -> Shape {
    read(key, 0, side).shape(false)
}
