//! The computers and the coach.

mod batches;
pub(super) mod bench;
mod bidding;
pub(super) mod bots;
pub(super) mod coach;
#[doc(hidden)]
pub mod engine;
pub(super) mod expert;
pub(super) mod inference;
pub(super) mod layout;
#[cfg(test)]
mod tests;
