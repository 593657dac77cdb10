//! The rules. They are pure: no input or output, no clock and no wording.

pub(super) mod point;
pub(super) mod round;
pub(super) mod score;
pub(super) mod shape;
pub(super) mod sheet;
pub(super) mod window;
