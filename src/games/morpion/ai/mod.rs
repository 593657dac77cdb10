//! The computers and the coach.

pub(super) mod bots;
pub(super) mod solver;
