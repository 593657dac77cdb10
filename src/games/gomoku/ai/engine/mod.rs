//! The five-in-a-row engine. It knows a rectangle of cells and two sides, and nothing of the rest of the
//! program, so that the tuning script can build it alone. All its arithmetic is on integers.

pub mod board;
mod fours;
pub mod network;
pub mod prover;
pub mod search;
mod table;

/// Given the nodes searched, how many thousandths of the allowance are used.
pub type Meter<'a> = &'a dyn Fn(u64) -> u32;
pub const SPENT: u32 = 1000;

/// Mixes the bits of a number (SplitMix64's finaliser).
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Builds the tables now, so that the first move need not wait for them.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub fn prepare() {
    board::Board::new(1, 1);
    network::Weights::learned();
}
