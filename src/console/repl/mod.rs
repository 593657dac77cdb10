//! The interactive prompt.

pub(super) mod prompt;
