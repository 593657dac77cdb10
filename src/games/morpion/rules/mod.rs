//! The rules. They are pure: no input or output, no clock and no wording.

pub(super) mod board;
pub(super) mod round;
