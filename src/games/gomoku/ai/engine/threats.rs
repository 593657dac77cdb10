//! The threats that a mark on a cell would make, as small counters packed in one word.

use std::sync::OnceLock;

use super::line;
use crate::game::Colour;
use crate::games::gomoku::Rule;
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
    /// The [`Self::OPEN_THREE`] counter without its lowest bit.
    pub const DOUBLE_THREE: u16 = 0b110 << 7;
    pub const THREE: u16 = 0b111 << 10;
    pub const OPEN_TWO: u16 = 0b111 << 13;

    /// Whether any of the shapes is counted.
    pub fn has(self, shapes: u16) -> bool {
        self.0 & shapes != 0
    }

    /// Takes the double fours out of side 0's half of a word, and leaves a simple four.
    pub(super) fn without_double_fours(both_sides: u32) -> u32 {
        both_sides & !u32::from(Self::DOUBLE_FOUR) | count(Shape::Four)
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

/// Gives both sides' threats along one line, by [`table_index`]. Freestyle has no outer keys, so its table is smaller.
pub(super) fn threats_by_key(rule: Rule) -> &'static [u32] {
    static TABLES: [OnceLock<Vec<u32>>; 3] = [const { OnceLock::new() }; 3];
    TABLES[rule as usize].get_or_init(|| build_table(rule))
}

#[inline(always)]
pub(super) fn table_index(key: u16, outer_key: u8) -> usize {
    usize::from(outer_key) << 16 | usize::from(key)
}

fn build_table(rule: Rule) -> Vec<u32> {
    let outer_keys: &[u8] = if rule == Rule::Freestyle { &[0] } else { &[0, 1, 2, 4, 5, 6, 8, 9, 10] };
    let arms = Vec::from_iter((0..=u8::MAX).filter(|&arm| line::is_possible_arm(arm)));
    // The keys that cannot occur are never written, and so take no memory.
    let mut table = vec![0; table_index(u16::MAX, outer_keys[outer_keys.len() - 1]) + 1];
    for &outer_key in outer_keys {
        for key in arms.iter().flat_map(|&b| arms.iter().map(move |&a| u16::from_le_bytes([a, b]))) {
            let [first, second] = Colour::BOTH.map(|colour| {
                let line = line::read(key, outer_key, colour.index());
                // No counter is left for overlines. One counts as two fours, which are forbidden too.
                let is_overline = rule.restricts(colour) && line.length() > 5;
                count(if is_overline { Shape::OpenFour } else { line.shape(rule.needs_exactly_five(colour)) })
            });
            table[table_index(key, outer_key)] = first | second << 16;
        }
    }
    table
}
