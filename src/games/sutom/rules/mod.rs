//! The rules. They are pure: no input or output, no clock and no wording.

pub(super) mod assist;
pub(super) mod daily;
pub(super) mod dictionary;
pub(super) mod grid;
pub(super) mod round;
pub(super) mod strict;
pub(super) mod withdrawn;
pub(super) mod word;
