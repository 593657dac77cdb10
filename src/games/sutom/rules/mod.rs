//! The rules. They are pure: no input or output, no clock and no wording.

pub(crate) mod daily;
pub(super) mod dictionary;
pub(super) mod grid;
pub(super) mod word;
