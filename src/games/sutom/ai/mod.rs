//! The computers and the coach.

pub(super) mod bench;
pub(super) mod bots;
pub(super) mod coach;
pub(super) mod marking;
pub(super) mod solver;
