//! The protocols by which other programs talk to this one.

pub(crate) mod bot;
#[cfg(any(feature = "cli", fuzzing))]
pub(crate) mod gomocup;
mod json;
pub(crate) mod manager;
