//! The five-in-a-row engine. It knows a rectangle of cells and two sides, numbered 0 and 1, and nothing of
//! sheets, players or clocks. All its arithmetic is on integers, so it plays alike on every machine.
//!
//! The terms are the usual ones. A *four* is one move short of five, and forces the reply. An *open three* is
//! one move short of a *double four*, which has two ways to make five and so cannot be stopped.

pub mod board;
mod cell_list;
mod correction;
pub mod deepening;
mod history;
pub mod line;
mod move_ordering;
pub mod network;
mod params;
pub mod pattern;
pub mod prover;
mod renju;
pub mod score;
mod search;
pub mod threats;
pub mod transposition;
mod vcf;
pub mod weights;

use crate::games::gomoku::Rule;

/// The rules, in the order of their numbers.
pub const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Exact, Rule::Renju];

/// Given the nodes searched so far, the share of the budget that is used, out of [`FULL_BUDGET`].
pub type BudgetUsed<'a> = &'a dyn Fn(u64) -> u32;
pub const FULL_BUDGET: u32 = 1000;
/// The nodes between two looks at the budget, which may read a clock.
const BUDGET_CHECK_INTERVAL: u64 = 256;

/// Hashes a number (SplitMix64's finaliser).
pub fn mix64(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Builds the lookup tables now, so that the first move need not wait for them.
pub fn prepare() {
    for rule in RULES {
        board::Board::new(1, 1, rule);
    }
    weights::Weights::embedded();
}

/// Like `Box::new(array::from_fn(item))`, without first building the array on the stack.
fn boxed_array<T, const N: usize>(item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    (0..N).map(item).collect::<Box<[T]>>().try_into().unwrap_or_else(|_| unreachable!())
}
