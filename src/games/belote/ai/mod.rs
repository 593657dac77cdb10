//! The computers and the coach.

pub(super) mod bench;
pub(super) mod bots;
pub(super) mod coach;
#[doc(hidden)]
pub mod engine;
pub(super) mod expert;
pub(super) mod inference;
pub(super) mod layout;
#[cfg(test)]
mod tests;
