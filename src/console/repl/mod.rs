//! The interactive prompt.

mod editor;
pub(super) mod prompt;
