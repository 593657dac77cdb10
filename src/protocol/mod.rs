//! The protocols by which other programs talk to this one.

#[cfg(any(feature = "cli", fuzzing))]
pub(crate) mod gomocup;
mod json;
