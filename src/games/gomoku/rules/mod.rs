//! The rules. They are pure: no input or output, no clock and no wording.

mod lines;
pub(super) mod point;
pub(super) mod renju;
pub(super) mod round;
pub(super) mod rule;
pub(super) mod score;
pub(super) mod shape;
pub(super) mod sheet;
pub(super) mod swap2;
pub(super) mod window;
