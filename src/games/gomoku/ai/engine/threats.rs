//! The threats that a mark on a cell would make, as small counters packed in one word.

use std::sync::LazyLock;

use super::{boxed_array, line};
use crate::games::gomoku::rules::shape::Shape;

/// For one side, how many of a cell's four lines a mark there would turn into each shape.
///
/// Each constant masks one counter. Adding the words of four lines gives the cell's counts, and or-ing the
/// words of many cells still tells whether any of them has a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threats(u16);

impl Threats {
    pub const FIVE: u16 = 0b111;
    /// Counts the ways to make five on the next move, so an open four counts as two.
    pub const FOUR: u16 = 0b1111 << 3;
    /// The [`Self::FOUR`] counter without its lowest bit: two ways or more.
    pub const DOUBLE_FOUR: u16 = 0b1110 << 3;
    pub const OPEN_THREE: u16 = 0b111 << 7;
    pub const THREE: u16 = 0b111 << 10;
    pub const OPEN_TWO: u16 = 0b111 << 13;

    /// Whether any of the shapes is counted.
    pub fn has(self, shapes: u16) -> bool {
        self.0 & shapes != 0
    }

    /// One side's half of a word that holds the threats of both, side 0 in its low bits.
    pub(super) fn unpack(both_sides: u32, side: usize) -> Self {
        Self((both_sides >> (16 * side)) as u16)
    }
}

/// One line's contribution to the counters.
fn count(shape: Shape) -> u32 {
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

/// Both sides' threats along one line, by the line's key.
pub(super) static THREATS_BY_KEY: LazyLock<Box<[u32; 1 << 16]>> = LazyLock::new(|| {
    boxed_array(|key| count(line::shape(key as u16, 0)) | count(line::shape(key as u16, 1)) << 16)
});
