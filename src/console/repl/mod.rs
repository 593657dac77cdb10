//! The interactive prompt.

pub(super) mod editor;
pub(super) mod prompt;
