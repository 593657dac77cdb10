//! Recording transcripts, and checking them.

pub(super) mod check;
pub(super) mod diff;
pub(super) mod recorder;
