//! The computers and the coach.

pub(super) mod analysis;
pub(super) mod bench;
pub(super) mod bots;
pub(super) mod coach;
#[doc(hidden)]
pub mod engine;
pub(crate) mod searcher;
#[cfg(test)]
mod tests;
