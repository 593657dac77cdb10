//! The network's inputs: a number for each [line key](super::line) that can occur on a board.
//!
//! [`pattern_number`] is compact, and orders `weights.bin`. [`lookup_index`] wastes some room, but a move
//! updates it with one addition, so the search uses that.

use super::line::{RADIUS, WALL, content, swap_sides};

/// The ways to fill an arm: 1 + 3 + 9 + 27 + 81, for zero to four cells before the wall.
const ARMS: usize = 121;
/// The patterns of straight lines, then those of diagonals. A line and its mirror image are one pattern.
pub const PATTERNS: usize = ARMS * (ARMS + 1);
pub(super) const LOOKUP_SIZE: usize = 1 << 15;
/// The multiplier of each slot's content in a [`lookup_index`].
pub(super) const SLOT_VALUES: [u16; 8] = [1, 3, 9, 27, 1 << 7, 3 << 7, 9 << 7, 27 << 7];

/// The number of each arm: the count of shorter arms, plus its cells read in base 3.
const ARM_NUMBERS: [u8; 256] = {
    let mut numbers = [0; 256];
    let mut arm = 0;
    while arm < 256 {
        let mut number = 0;
        let mut slot = 0;
        while slot < RADIUS && content(arm, slot) != WALL {
            // The 1 counts the arms that have their wall at this slot.
            number += (1 + content(arm, slot)) * SLOT_VALUES[slot];
            slot += 1;
        }
        numbers[arm as usize] = number as u8;
        arm += 1;
    }
    numbers
};

fn arm_numbers(key: u16) -> [usize; 2] {
    key.to_le_bytes().map(|arm| ARM_NUMBERS[usize::from(arm)].into())
}

/// The number of a pattern as `side` sees it. Lines 0 and 1 are straight, 2 and 3 diagonal.
pub fn pattern_number(key: u16, line: usize, side: usize) -> usize {
    let [a, b] = arm_numbers(if side == 0 { key } else { swap_sides(key) });
    let low = a.min(b);
    let high = a.max(b);
    line / 2 * PATTERNS / 2 + high * (high + 1) / 2 + low
}

/// The index of a pattern's features in memory: a bit for diagonals, then seven for each arm.
pub(super) fn lookup_index(key: u16, line: usize) -> usize {
    let [a, b] = arm_numbers(key);
    (line / 2) << 14 | b << 7 | a
}
